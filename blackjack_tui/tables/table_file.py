"""Table files: TOML, or else lines that are nearly TOML, with bare words forgiven."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import partial
from pathlib import Path

from msgspec import Struct, structs

from blackjack_tui.engine.rules import Rules, check_rules
from blackjack_tui.errors import BadFile, InvalidInput
from blackjack_tui.storage.files import read_file
from blackjack_tui.storage.toml_text import checked_lines, parse_toml
from blackjack_tui.tables.shorthand import parse_shorthand, with_implied
from blackjack_tui.tables.values import MAX_VALUE, as_written, rule_key, rule_value, with_changes
from blackjack_tui.text import MAX_NAME, clean_name, printable, quoted, suggestion

FIRST_TABLES = ("vegas", "downtown", "single-deck", "european", "endless", "simple", "strip")
# Players may have had tables of their own under these names, and theirs come first.
LATER_TABLES = ("pitch", "tourist", "spanish", "free-bet", "exposure")
BUILT_IN = (*FIRST_TABLES, *LATER_TABLES)
MAX_LINE = 1000
_WORDS = ("base", "name", "description")
_ONLY_ENTRIES = "A table file has only lines like decks = 2"

# A line's number, its key and its value.
_Entry = tuple[int, str, object]


class Table(Struct, frozen=True):
    """A set of rules with a name. `key` is what `--table` takes."""

    key: str
    name: str
    description: str
    rules: Rules


def table_key(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-")


def built_in(name: str) -> Table:
    if (key := table_key(name)) not in BUILT_IN:
        raise InvalidInput(f"{quoted(name)} is not a built-in table. {suggestion(key, BUILT_IN)}")
    path = Path(__file__).with_name(f"{key}.toml")
    return _parse_table(path, path.read_text(encoding="utf-8"))


def is_built_in(table: Table) -> bool:
    return table.key in BUILT_IN and table == built_in(table.key)


def is_ordinary(table: Table) -> bool:
    return table.rules.ordinary


def read_table(path: Path) -> Table:
    return read_file(path, partial(_parse_table, path))


def _parse_table(path: Path, source: str) -> Table:
    entries: dict[str, object] = {}
    base = Rules()
    lines = checked_lines(path, source)
    for number, written, value in _entries(path, lines):
        try:
            if written.lower() in _WORDS and not isinstance(value, str):
                value = _bare_words(lines[number - 1].partition("=")[2])
            if isinstance(value, dict):
                raise InvalidInput(f"{_ONLY_ENTRIES}, and no section like {quoted(written)}.")
            key = rule_key(written, also=_WORDS)
            if key in entries:
                raise InvalidInput(f"{key} is set twice.")
            entries[key] = _checked(key, _as_text(value))
            if key == "base":
                base = _base_rules(str(value))
        except InvalidInput as error:
            raise BadFile(path, str(error), number) from error
    entries.pop("base", None)
    stem = printable(path.stem)
    name = str(entries.pop("name", stem[:MAX_NAME].strip() or "House rules"))
    description = str(entries.pop("description", ""))
    try:
        return Table(stem, name, description, check_rules(with_changes(base, entries)))
    except InvalidInput as error:
        raise BadFile(path, str(error)) from error


def _base_rules(name: str) -> Rules:
    changes = parse_shorthand(name)
    return with_changes(Rules(), with_implied(changes)) if changes else built_in(name).rules


def _as_text(value: object) -> str:
    if isinstance(value, Decimal) and abs(value.adjusted()) < MAX_VALUE:
        return f"{value:f}"
    return value if isinstance(value, str) else as_written(value)


def _checked(key: str, text: str) -> object:
    if key == "name":
        return clean_name(text)
    return printable(text).strip() if key in _WORDS else rule_value(key, text)


def _read_toml(source: str) -> dict[str, object] | None:
    """The TOML's entries, or None."""
    with suppress(ValueError):
        return parse_toml(source)
    return None


def _entries(path: Path, lines: list[str]) -> Iterator[_Entry]:
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise BadFile(path, f"The line is longer than {MAX_LINE:,} characters.", number)
    if (document := _read_toml("\n".join(lines))) is not None:
        yield from ((_line_of(key, lines), key, value) for key, value in document.items())
        return
    for number, line in enumerate(lines, 1):
        try:
            entry = _read_toml(line.strip())
            entry = _forgiven(line.strip()) if entry is None else entry
        except InvalidInput as error:
            raise BadFile(path, str(error), number) from error
        yield from ((number, key, value) for key, value in entry.items())


def _line_of(key: str, lines: list[str]) -> int:
    starts = re.compile(rf"""[\s\["']*{re.escape(key)}["'\s]*[=.\]]""")
    return next((number for number, line in enumerate(lines, 1) if starts.match(line)), 1)


def _forgiven(line: str) -> dict[str, object]:
    if line.startswith("#"):
        return {}
    key, equals, text = (part.strip() for part in line.partition("="))
    if not equals:
        raise InvalidInput(f"{_ONLY_ENTRIES}, not {quoted(line)}.")
    key = key.strip("\"'")
    if entry := _read_toml(f"value = {text}"):
        return {key: entry["value"]}
    if text.startswith(('"', "'")):
        raise InvalidInput(f"The quotes or backslashes in {quoted(text)} are wrong.")
    if curly := re.fullmatch(r"[“‘](.*)[”’]\s*(#.*)?", text):
        return {key: curly[1]}
    bare = _bare_words(text) if key.lower() in _WORDS else text.partition("#")[0]
    return {key: bare.strip().strip("“”‘’")}


def _bare_words(text: str) -> str:
    """The text up to any comment. A # before a number, as in Table #1, starts none."""
    return re.split(r"(?:^|\s)#(?!\d|\s\d+\s*(?:#|$))", text.strip())[0].strip()


def as_toml(name: str, rules: Rules) -> str:
    # For strings without control characters, booleans, numbers and lists, JSON is TOML.
    entries = {"name": name, **structs.asdict(rules)}
    return "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in entries.items())
