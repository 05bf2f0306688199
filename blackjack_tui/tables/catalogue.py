"""Finding tables by name, and keeping the player's own."""

import os
from pathlib import Path

from blackjack_tui.engine.rules import Rules, check_rules
from blackjack_tui.errors import BadFile, InvalidInput
from blackjack_tui.storage import places
from blackjack_tui.storage.files import write_atomically
from blackjack_tui.tables.table_file import (
    BUILT_IN,
    Table,
    as_toml,
    built_in,
    read_table,
    table_key,
)
from blackjack_tui.text import clean_name, quoted, suggestion

DEFAULT_TABLE = "vegas"


def _saved_files() -> list[Path]:
    try:
        return sorted(places.tables().glob("*.toml"))
    except OSError:
        return []


def all_tables() -> tuple[list[Table], list[BadFile]]:
    """The built-in tables, then the player's; and the files that could not be read."""
    tables, faults = [built_in(key) for key in BUILT_IN], []
    for path in _saved_files():
        try:
            tables.append(read_table(path))
        except BadFile as fault:
            faults.append(fault)
    return tables, faults


def find_table(name_or_file: str) -> Table:
    path = places.user_path(name_or_file)
    if path.suffix.lower() == ".toml" or len(path.parts) > 1:
        return read_table(path)
    key = table_key(name_or_file)
    if key in BUILT_IN:
        return built_in(key)
    saved = {table_key(file.stem): file for file in _saved_files()}
    if key in saved:
        return read_table(saved[key])
    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return read_table(path)
    for table in all_tables()[0]:
        if table_key(table.name) == key:
            return table
    known = [*BUILT_IN, *saved]
    raise InvalidInput(f"There is no table {quoted(name_or_file)}. {suggestion(key, known)}")


def saved_path(name: str) -> Path:
    key = table_key(clean_name(name))
    if not key:
        raise InvalidInput("A table's name needs a letter or a digit.")
    if key in BUILT_IN:
        raise InvalidInput(f"{quoted(name)} is a built-in table. Choose another name.")
    return places.tables() / f"{key}.toml"


def save_table(name: str, rules: Rules) -> Table:
    path = saved_path(name)
    write_atomically(path, [as_toml(clean_name(name), check_rules(rules)).encode()])
    return read_table(path)
