"""Opening a saved game, which may be a long one."""

import gc
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from blackjack_tui.game.game import Game
from blackjack_tui.progress import OnProgress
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
