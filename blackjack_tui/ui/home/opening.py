from pathlib import Path

from blackjack_tui.game import Game
from blackjack_tui.ui.page import Page
from blackjack_tui.ui.routes import SitDown

OPENING = "Opening the game"


def resume(page: Page, path: Path) -> None:
    page.wait_for(
        OPENING,
        lambda progress: Game.open(path, on_progress=progress),
        lambda game: page.post_message(SitDown(game)),
    )
