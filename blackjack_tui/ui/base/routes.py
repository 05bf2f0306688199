"""The screens by name, and requests to leave for one, so that no screen need know the app."""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any

from textual.message import Message

from blackjack_tui.game.game import Game

# Every screen that is opened by name, as its module in `ui` and its class. Each is imported when
# it is first opened, so that a table or Home never waits for the others.
SCREENS = {
    "welcome": "home.welcome:WelcomeScreen",
    "waiting": "base.waiting:Waiting",
    "home": "home.screen:HomeScreen",
    "table": "table.screen:TableScreen",
    "tables": "play.screen:PlayScreen",
    "replay": "replay.screen:ReplayScreen",
    "review": "review.screen:ReviewScreen",
    "chart": "chart.screen:ChartScreen",
    "pay-table": "table.pay_table:PayTableScreen",
    "help": "options.help:HelpScreen",
    "tour": "tour.screen:TourScreen",
    "lesson-choices": "tour.choices:LessonChoices",
    "scored-choices": "tour.choices:ScoredChoices",
    "pocket-card": "tour.pocket_card:PocketCardScreen",
    "climb": "tower.table:ClimbScreen",
    "shop": "tower.shop:ShopScreen",
    "doors": "tower.doors:DoorsScreen",
    "build": "tower.build:BuildScreen",
    "climbs-end": "tower.end:EndScreen",
    "daily": "daily.screen:DailyScreen",
    "tower": "tower_hall.lobby:TowerLobby",
    "collection": "tower_hall.collection:CollectionScreen",
    "match": "play.match:MatchSetup",
    "trainer": "trainer.menu:Trainer",
    "puzzles": "puzzles.screen:PuzzleScreen",
    "daily-puzzle": "puzzles.screen:PuzzleOfTheDay",
    "themes": "puzzles.themes:ThemesScreen",
    "challenge": "play.challenge:ChallengeScreen",
    "counting-drills": "trainer.menu:CountingDrills",
    "statistics": "progress.overview:Overview",
    "hands": "progress.hands:Hands",
    "drill-results": "progress.drills:DrillResults",
    "saved-games": "progress.games:SavedGames",
    "workshop": "counting.workshop:WorkshopScreen",
    "practice": "counting.practice_setup:PracticeSetup",
    "price-of-errors": "counting.errors:ErrorsScreen",
    "counting": "counting.screen:CountingScreen",
    "players": "play.players:PlayersScreen",
    "house-rules": "play.house_rules:HouseRulesScreen",
    "simulator": "simulator.setup:SimulatorSetup",
    "simulation": "simulator.results:SimulatorResults",
    "comparison": "simulator.comparison:Comparison",
    "settings": "options.settings:SettingsScreen",
}
# Those that games are played on.
TABLES = ("table", "climb")


def screen_class(name: str) -> type[Any]:
    found: type[Any] = resolve_name(f"blackjack_tui.ui.{SCREENS[name]}")
    return found


def screen_named(name: str, *arguments: Any) -> Any:
    """A new screen. A game's "table" and its "review" are whichever its mode names."""
    if name in ("table", "review"):
        mode = arguments[0].mode
        name = mode.screen if name == "table" else mode.review_screen
    return screen_class(name)(*arguments)


class SitDown(Message):
    """Close every screen, and show this game's table."""

    def __init__(self, game: Game, notice: str = "") -> None:
        super().__init__()
        self.game, self.notice = game, notice


class GoHome(Message):
    """Show Home, and go on from there through these `places`."""

    def __init__(self, places: Sequence[str] = (), notice: str = "") -> None:
        super().__init__()
        self.places, self.notice = places, notice


class LeaveTable(Message):
    """Go back to where the player sat down from; or, if nowhere, to this `place` or Home."""

    def __init__(self, place: str) -> None:
        super().__init__()
        self.place = place


def name_of(screen: object) -> str:
    """The name that a screen is opened by, or nothing if it has none."""
    path = f"{type(screen).__module__}:{type(screen).__name__}"
    return next((name for name, each in SCREENS.items() if path == f"blackjack_tui.ui.{each}"), "")
