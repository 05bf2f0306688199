"""Requests to leave for another screen. The app answers them, so screens need not know it."""

from typing import NamedTuple

from textual.message import Message

from blackjack_tui.game.game import Game
from blackjack_tui.tables.table_file import Table


class Place(NamedTuple):
    """`screen` is a module in `ui` and a class, which are imported when it is first opened."""

    title: str
    screen: str


# Where Home and the palette lead, by the name that `app.open` takes.
PLACES = {
    "tour": Place("The Tour", "tour.screen:TourScreen"),
    "daily": Place("Daily shoe", "daily.screen:DailyScreen"),
    "match": Place("Match", "match.setup:MatchSetup"),
    "trainer": Place("Trainer", "trainer.menu:TrainerMenu"),
    "statistics": Place("Statistics", "review.statistics:StatisticsScreen"),
    "saved_games": Place("Saved games", "home.saved_games:SavedGamesScreen"),
    "counting": Place("Counting", "counting.screen:CountingScreen"),
    "players": Place("Players", "options.players:PlayersScreen"),
    "house_rules": Place("House rules", "options.house_rules:HouseRulesScreen"),
    "simulator": Place("Simulator", "simulator.setup:SimulatorSetup"),
    "settings": Place("Settings", "options.settings:SettingsScreen"),
}


class SitDown(Message):
    def __init__(self, game: Game, notice: str = "") -> None:
        super().__init__()
        self.game, self.notice = game, notice


class GoHome(Message):
    """With the cursor on `table`; and from there on to a `place`, if one is named."""

    def __init__(self, table: Table | None = None, notice: str = "", place: str = "") -> None:
        super().__init__()
        self.table, self.notice, self.place = table, notice, place
