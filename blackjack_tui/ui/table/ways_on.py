"""The ways on from a game that its table and its scorecard share."""

from blackjack_tui.game.game import Game
from blackjack_tui.modes.mode import Visit, Way
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.base.routes import GoHome, LeaveTable


async def go_on(page: Page, game: Game, way: Way) -> None:
    """Visit a place, start the mode's next game, go back, or else leave for the mode's place."""
    if isinstance(way, Visit):
        await page.app.open(*way)
    elif way == "next-game":
        page.begin(game.next_game())
    elif way == "back":
        page.post_message(LeaveTable(game.mode.place))
    else:
        page.post_message(GoHome([game.mode.place] if game.mode.place else []))
