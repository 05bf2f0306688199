"""A game that is about to begin."""

import os
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from blackjack_tui.engine.setup import Setup, check_setup
from blackjack_tui.engine.state import opening_state
from blackjack_tui.log.header import Header, new_header
from blackjack_tui.log.saved import new_path
from blackjack_tui.log.stored import Occasion


class NewGame(NamedTuple):
    """Its first line, and the file to keep it in. Without a file it lives in memory."""

    header: Header
    path: Path | None


def new_game(table: str, setup: Setup, occasion: Occasion | None, path: Path | None) -> NewGame:
    return NewGame(new_header(table, opening_state(check_setup(setup)), occasion=occasion), path)


def rematch(header: Header) -> NewGame:
    """Another game with the same rules, players and mode, and new cards."""
    setup = structs.replace(header.setup, seed=fresh_seed(), arranged=(), openings=())
    return new_game(header.table, setup, header.occasion, new_path())


def fresh_seed() -> int:
    # No more bits than a program that reads JSON numbers as doubles can keep.
    return int.from_bytes(os.urandom(7)) >> 3
