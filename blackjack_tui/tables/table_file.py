"""Flat TOML, read a line at a time, which forgives bare words and names the line of a fault."""

import json
import re
import tomllib
from pathlib import Path

from msgspec import Struct, structs

from blackjack_tui.engine.rules import Rules, check_rules
from blackjack_tui.errors import BadFile, InvalidInput
from blackjack_tui.storage.files import read_text
from blackjack_tui.tables.values import rule_key, rule_value, with_changes
from blackjack_tui.text import MAX_NAME, clean_name, printable, quoted, suggestion

BUILT_IN = ("vegas", "downtown", "single-deck", "european", "endless", "simple", "strip")
MAX_LINE = 1000


class Table(Struct, frozen=True):
    """`key` is what `--table` takes."""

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


def read_table(path: Path) -> Table:
    return _parse_table(path, read_text(path))


def _parse_table(path: Path, source: str) -> Table:
    entries: dict[str, object] = {}
    base = Rules()
    for number, line in enumerate(re.split(r"\r\n?|\n", source), 1):
        try:
            if entry := _entry(line):
                key, text = entry
                if key in entries:
                    raise InvalidInput(f"{key} is set twice.")
                if key == "base":
                    base = built_in(text).rules
                entries[key] = _checked(key, text)
        except InvalidInput as error:
            raise BadFile(path, str(error), number) from error
    entries.pop("base", None)
    name = str(entries.pop("name", printable(path.stem)[:MAX_NAME].strip() or "House rules"))
    description = str(entries.pop("description", ""))
    try:
        return Table(path.stem, name, description, check_rules(with_changes(base, entries)))
    except InvalidInput as error:
        raise BadFile(path, str(error)) from error


def _checked(key: str, text: str) -> object:
    if key == "name":
        return clean_name(text)
    return printable(text) if key in ("base", "description") else rule_value(key, text)


def _entry(line: str) -> tuple[str, str] | None:
    if len(line) > MAX_LINE:
        raise InvalidInput(f"The line is longer than {MAX_LINE:,} characters.")
    line = line.strip()
    if not line or line.startswith("#"):
        return None
    key, equals, text = (part.strip() for part in line.partition("="))
    if not equals:
        raise InvalidInput(f"A table file has only lines like decks = 2, not {quoted(line)}.")
    key = rule_key(key.strip("\"'"), also=("base", "name", "description"))
    if not text.startswith(('"', "'")):
        return key, text.partition("#")[0].strip().strip("“”‘’")
    try:
        return key, tomllib.loads(f"text = {text}")["text"]
    except tomllib.TOMLDecodeError as error:
        raise InvalidInput(f"The quotes or backslashes in {quoted(text)} are wrong.") from error


def as_toml(name: str, rules: Rules) -> str:
    # For strings without control characters, booleans and numbers, JSON is TOML.
    entries = {"name": name, **structs.asdict(rules)}
    return "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in entries.items())
