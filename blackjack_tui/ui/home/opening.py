"""Sitting down at a table, or opening a saved game, which may be a long one."""

import gc
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from blackjack_tui.engine.rules import contradictions
from blackjack_tui.game.game import Game
from blackjack_tui.log.saved import new_path
from blackjack_tui.progress import OnProgress
from blackjack_tui.tables.table_file import Table
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.base.routes import SitDown

T = TypeVar("T")


def open_saved(page: Page, read: Callable[[OnProgress], T], then: Callable[[T], object]) -> None:
    def work(on_progress: OnProgress) -> T:
        # A closed screen is a ring of widgets, and holds its game until the collector comes by.
        gc.collect()
        return read(on_progress)

    page.wait_for("Opening the game", work, then)


def resume(page: Page, path: Path) -> None:
    open_saved(
        page,
        lambda on_progress: Game.open(path, on_progress=on_progress),
        lambda game: page.post_message(SitDown(game)),
    )


def sit_at(page: Page, table: Table) -> None:
    """Begin a game there, with the people and bots that the settings seat."""
    settings, notice = page.app.settings, ""
    players, bots = settings.players, settings.bots
    if any(contradictions(table.rules, len(players) + bots)):
        players, bots = players[:1], 0
        notice = f"{table.name} has one seat, which goes to the first player."
    first = min(bots, settings.bots_first)
    game = Game.new(table, players=players, bots=bots, bots_first=first, log=new_path())
    page.post_message(SitDown(game, notice))
