"""Requests to leave for another screen. The app answers them, so screens need not know it."""

from dataclasses import dataclass

from textual.message import Message

from blackjack_tui.game import Game
from blackjack_tui.tables.table_file import Table

# The screens that Home and the palette lead to, by the name that `app.open` takes.
PLACES = {
    "saved_games": "Saved games",
    "players": "Players",
    "house_rules": "House rules",
    "settings": "Settings",
    "trainer": "Trainer",
    "statistics": "Statistics",
    "simulator": "Simulator",
}


@dataclass
class SitDown(Message):
    game: Game
    notice: str = ""


@dataclass
class GoHome(Message):
    """With the cursor on `table`."""

    table: Table | None = None
    notice: str = ""
