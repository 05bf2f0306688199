"""Finding tables by name, and keeping the player's own."""

import os
import re
import sys
from pathlib import Path

from blackjack_tui.engine.rules import Rules, check_rules
from blackjack_tui.errors import BadFile, InvalidInput
from blackjack_tui.storage import places
from blackjack_tui.storage.files import os_errors_as_bad_file, write_atomically
from blackjack_tui.tables.shorthand import parse_shorthand, with_implied
from blackjack_tui.tables.table_file import (
    BUILT_IN,
    FIRST_TABLES,
    LATER_TABLES,
    Table,
    as_toml,
    built_in,
    read_table,
    table_key,
)
from blackjack_tui.tables.values import with_changes
from blackjack_tui.text import MAX_NAME, clean_name, printable, quoted, suggestion

DEFAULT_TABLE = "vegas"


def _saved_files() -> list[Path]:
    try:
        return sorted(places.tables().glob("*.toml"))
    except OSError:
        return []


def _names_of(table: Table) -> set[str]:
    return {table_key(table.key), table_key(table.name)}


def all_tables() -> tuple[list[Table], list[BadFile]]:
    """The built-in tables and the player's; and the files that could not be read."""
    tables, faults = [built_in(key) for key in FIRST_TABLES], []
    for path in _saved_files():
        try:
            tables.append(read_table(path))
        except BadFile as fault:
            faults.append(fault)
    taken = {name for table in tables for name in _names_of(table)}
    later = (each for each in map(built_in, LATER_TABLES) if not taken & _names_of(each))
    return [*tables, *later], faults


def find_table(wanted: str) -> Table:
    """The table that is in this file, has this name, or has these rules in shorthand."""
    path, key = places.user_path(wanted), table_key(wanted)
    # Unlike Path's, this check does not raise on a name that is too long.
    is_file, in_folder = os.path.isfile(path), len(path.parts) > 1  # noqa: PTH113
    if path.suffix.lower() == ".toml" or (in_folder and is_file):
        return read_table(path)
    if key in FIRST_TABLES and not re.match(r"[.~/\\]", wanted):
        return built_in(key)
    saved = {table_key(file.stem): file for file in _saved_files()}
    if key in saved:
        return read_table(saved[key])
    if is_file:
        return read_table(path)
    for table in all_tables()[0][len(FIRST_TABLES) :]:
        if table_key(table.name) == key:
            return table
    if key in LATER_TABLES:
        return built_in(key)
    missing = f"There is no table {quoted(wanted)}."
    try:
        changes = None if path.is_absolute() else parse_shorthand(wanted)
    except InvalidInput as fault:
        raise InvalidInput(f"{missing} {fault}") from fault
    if changes:
        return Table(
            key, clean_name(wanted[:MAX_NAME]), "", with_changes(Rules(), with_implied(changes))
        )
    if in_folder:
        return read_table(path)
    raise InvalidInput(f"{missing} {suggestion(key, [*BUILT_IN, *saved])}")


def saved_path(name: str) -> Path:
    key = table_key(clean_name(name))
    if not key:
        raise InvalidInput("A table's name needs a letter or a digit.")
    if key in FIRST_TABLES:
        raise InvalidInput(f"{quoted(name)} is a built-in table. Choose another name.")
    # Windows keeps these names for devices, whatever follows the dot.
    device = sys.platform == "win32" and re.fullmatch(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", key)
    return places.tables() / f"{key}{'_' if device else ''}.toml"


def save_table(name: str, rules: Rules) -> Table:
    path = saved_path(name)
    write_atomically(path, [as_toml(clean_name(name), check_rules(rules)).encode()])
    return read_table(path)


def delete_table(table: Table) -> None:
    for path in _saved_files():
        if printable(path.stem) == table.key:
            with os_errors_as_bad_file(path):
                path.unlink()
