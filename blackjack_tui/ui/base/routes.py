"""The screens by name, and requests to leave for one, so that no screen need know the app."""

from pkgutil import resolve_name
from typing import Any

from textual.message import Message

from blackjack_tui.game.game import Game
from blackjack_tui.tables.table_file import Table

# Every screen that is opened by name, as its module in `ui` and its class. Each is imported when
# it is first opened, so that a table or Home never waits for the others.
SCREENS = {
    "welcome": "home.welcome:WelcomeScreen",
    "waiting": "base.waiting:Waiting",
    "home": "home.screen:HomeScreen",
    "table": "table.screen:TableScreen",
    "scorecard": "scorecard.screen:ScorecardScreen",
    "replay": "replay.screen:ReplayScreen",
    "review": "review.screen:ReviewScreen",
    "chart": "chart.screen:ChartScreen",
    "pay-table": "table.pay_table:PayTableScreen",
    "help": "options.help:HelpScreen",
    "tour": "tour.screen:TourScreen",
    "picking": "tour.picking:PickingScreen",
    "choosing": "tour.picking:ChoosingScreen",
    "pocket-card": "tour.pocket_card:PocketCardScreen",
    "daily": "daily.screen:DailyScreen",
    "match": "match.setup:MatchSetup",
    "trainer": "trainer.menu:TrainerMenu",
    "results": "trainer.results:ResultsScreen",
    "statistics": "review.statistics:StatisticsScreen",
    "saved-games": "home.saved_games:SavedGamesScreen",
    "counting": "counting.screen:CountingScreen",
    "players": "options.players:PlayersScreen",
    "house-rules": "options.house_rules:HouseRulesScreen",
    "simulator": "simulator.setup:SimulatorSetup",
    "simulation": "simulator.results:SimulatorResults",
    "comparison": "simulator.comparison:Comparison",
    "settings": "options.settings:SettingsScreen",
}


def screen_class(name: str) -> type[Any]:
    found: type[Any] = resolve_name(f"blackjack_tui.ui.{SCREENS[name]}")
    return found


class SitDown(Message):
    """Close every screen, and show this game's table."""

    def __init__(self, game: Game, notice: str = "") -> None:
        super().__init__()
        self.game, self.notice = game, notice


class GoHome(Message):
    """Show Home with the cursor on `table`, and go on from there to `place`, if one is named."""

    def __init__(self, table: Table | None = None, notice: str = "", place: str = "") -> None:
        super().__init__()
        self.table, self.notice, self.place = table, notice, place
