from pathlib import Path

from blackjack_tui.game.game import Game
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.base.routes import SitDown

OPENING = "Opening the game"


def resume(page: Page, path: Path) -> None:
    page.wait_for(
        OPENING,
        lambda progress: Game.open(path, on_progress=progress),
        lambda game: page.post_message(SitDown(game)),
    )
