"""Every screen and phase, set up the same each time, for the snapshots and the screenshots."""

import os
from datetime import date, datetime, timedelta
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pytest

from blackjack_tui import Game
from blackjack_tui.engine.commands import Move
from blackjack_tui.game.history import History
from blackjack_tui.modes import daily, match, practice
from blackjack_tui.modes.match import start_match
from blackjack_tui.modes.practice import start_practice
from blackjack_tui.modes.tour.for_stars import start_game
from blackjack_tui.modes.tour.lesson import start_lesson
from blackjack_tui.modes.tour.stop import all_stops
from blackjack_tui.settings import save_settings
from blackjack_tui.storage import places
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.training.results import Day, Progress, save_progress
from blackjack_tui.ui.app import BlackjackApp
from blackjack_tui.ui.chart.screen import ChartScreen
from blackjack_tui.ui.counting.errors import ErrorsScreen
from blackjack_tui.ui.counting.indices import IndicesScreen
from blackjack_tui.ui.counting.practice_setup import PracticeSetup
from blackjack_tui.ui.counting.ramp import RampScreen
from blackjack_tui.ui.counting.screen import CountingScreen
from blackjack_tui.ui.daily.screen import DailyScreen
from blackjack_tui.ui.home.saved_games import SavedGamesScreen
from blackjack_tui.ui.home.screen import HomeScreen
from blackjack_tui.ui.home.welcome import WelcomeScreen
from blackjack_tui.ui.match.setup import MatchSetup
from blackjack_tui.ui.options.house_rules import HouseRulesScreen
from blackjack_tui.ui.options.players import PlayersScreen
from blackjack_tui.ui.replay.screen import ReplayScreen
from blackjack_tui.ui.review.screen import ReviewScreen
from blackjack_tui.ui.review.statistics import StatisticsScreen
from blackjack_tui.ui.simulator import setup as simulator
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.tour.picking import PickingScreen
from blackjack_tui.ui.tour.pocket_card import PocketCardScreen
from blackjack_tui.ui.tour.screen import TourScreen
from blackjack_tui.ui.trainer import count_drill, hand_drill
from blackjack_tui.ui.trainer.menu import TrainerMenu
from blackjack_tui.ui.trainer.results import ResultsScreen
from tests.helpers import begun, count_due, play_daily, play_out, play_rounds
from tests.ui.driving import Player, at_table

SPLIT = {"cards": "8S 6D 8H TS 3H KC AS 9C"}
STRIP = {"table": "strip", "cards": "TS 9S TH 9H JS 8S JH 9D KS 7S KH QS"}
ELEVEN = {"moves": "deal" + ", hit" * 9, "cards": "AS 9S AH 9H 2S 2H 2D 2C 2S AD AC AS AH 2H"}
TOURIST = {"table": "tourist", "cards": "8S KH 5D 6C 8D QH 6H TC 3S 9D TH 4C 2C"}
THREE_SPOTS = "deal 25[pairs=5;21+3=1]/15[lucky-ladies=5]/15[21+3=5], split"
FOUR_HANDS = {
    "moves": "deal 25, split, split, split, hit, hit, stand, double, hit, hit",
    "cards": "8S 6S 8H TS 8D 8C 2S 3H 4D 3S TH 5D 2C KS 2D TC 9S",
}


def long_game():
    path = places.games() / "2026-01-02-203000.jsonl"
    play_rounds(Game.new(seed=3, log=path), 120, slips=0.1).close()
    os.utime(path, (datetime(2026, 1, 2, 21, 15).timestamp(),) * 2)
    return path


def with_games(screen):
    def first():
        broken = long_game().with_name("broken.jsonl")
        broken.write_text("not a game")
        os.utime(broken, (datetime(2026, 1, 1, 9, 0).timestamp(),) * 2)
        return screen()

    return first


def home_screen():
    return HomeScreen()


def slipping(view):
    """Basic strategy, but for the second round."""
    return Move.STAND if view.round == 2 and Move.STAND in view.legal else BASIC.move(view)


def touring():
    for stop in all_stops()[:3]:
        play_out(begun(start_game, stop, "You", seed=1), slipping)
    return TourScreen()


def at_stop(number, lesson=False, finished=False):
    def first():
        stop = all_stops()[number]
        game = (
            begun(start_lesson, stop, "You") if lesson else begun(start_game, stop, "You", seed=1)
        )
        return TableScreen(Game.open(play_out(game, slipping).path) if finished else game)

    return first


def some_days():
    for days_ago in (0, 1, 2, 5):
        play_daily(daily.today() - timedelta(days_ago), slipping)
    return DailyScreen()


def in_a_match(rounds):
    def first():
        with patch.object(match, "fresh_seed", lambda: 3):
            game = begun(start_match, find_table("vegas"), ["Ann", "Bo"], 2, 10)
        return TableScreen(play_rounds(game, rounds, slips=0.1))

    return first


def practising(rounds):
    with patch.object(practice, "fresh_seed", lambda: 42):
        game = play_rounds(begun(start_practice, find_table("vegas"), "You", 2, 5000), 3)
    game.give_count(count_due(game) - 1)
    return play_rounds(game, rounds, slips=0.05)


def some_drilling():
    days = {date(2027, 3, 10 + n): Day(30, 18 + 2 * n, 200 - 17 * n, 14 - 2 * n) for n in range(6)}
    drills = {"running": days, "true": dict(list(days.items())[3:])}
    return ResultsScreen(save_progress(lambda _: Progress(days=drills)), find_table("vegas"))


def with_errors():
    some_drilling()
    practising(180).close()
    return ErrorsScreen(find_table("vegas"))


class Scene(NamedTuple):
    first: object
    keys: str = ""
    size: tuple = (80, 24)
    settings: tuple = ()

    def app(self, theme):
        save_settings(theme=theme, **dict(self.settings))
        return BlackjackApp(self.first, animate=False)

    async def reach(self, pilot):
        player = Player(pilot)
        with (
            patch.object(hand_drill, "Random", lambda: Random(4)),
            patch.object(count_drill, "Random", lambda: Random(4)),
            patch.object(simulator, "fresh_seed", lambda: 1),
        ):
            await player.work_done()
            for key in self.keys.split():
                await player.press(key)
                await player.work_done()


SCENES = {
    "home": Scene(with_games(home_screen)),
    "welcome": Scene(WelcomeScreen),
    "tour": Scene(touring),
    "lesson": Scene(at_stop(2, lesson=True), "space"),
    "stars": Scene(at_stop(3, finished=True)),
    "picking": Scene(lambda: PickingScreen(all_stops()[6]), "right"),
    "casino-night": Scene(at_stop(7), "space"),
    "pocket-card": Scene(lambda: PocketCardScreen(all_stops()[7])),
    "calendar": Scene(some_days),
    "daily-score": Scene(some_days, "space"),
    "match-setup": Scene(MatchSetup),
    "match": Scene(in_a_match(4)),
    "podium": Scene(in_a_match(10)),
    "verdict": Scene(at_table("deal 25", cards="6S 5D 5H TS 2C"), "h"),
    "scorecard": Scene(lambda: TableScreen(Game.open(long_game())), "w"),
    "empty-table": Scene(at_table()),
    "face-down": Scene(at_table("deal 10", "pitch", bots=3, bots_first=2, seed=6)),
    "charlie": Scene(at_table("deal 10", rules={"charlie": 5}, cards="2 T 3 9"), "k c"),
    "side-bets": Scene(at_table(**TOURIST), "tab 2 slash tab tab"),
    "three-spots": Scene(at_table(THREE_SPOTS, **TOURIST)),
    "pay-table": Scene(at_table(**TOURIST), "dollar_sign"),
    "typed-bet": Scene(at_table(), "b"),
    "split": Scene(at_table("deal 25, split, double", **SPLIT)),
    "insurance": Scene(at_table("deal 10", cards="AS AH KS 7S")),
    "win": Scene(at_table("deal 25, stand", cards="TS 6H 8D TC 8S")),
    "four-hands": Scene(at_table(**FOUR_HANDS)),
    "eleven-cards": Scene(
        at_table(**ELEVEN), settings=(("four_colour", True), ("ascii_cards", True))
    ),
    "game-over": Scene(at_table("deal 10, hit", rules={"bankroll": 10}, cards="T T 6 9 K")),
    "simple": Scene(at_table("deal, stand", "simple", cards="TS TH 9S 7S 2S")),
    "strip": Scene(at_table("deal 200, stand", **STRIP)),
    "strip-won": Scene(at_table("deal 200, stand, deal 400, stand, deal 400, stand", **STRIP)),
    "strip-lost": Scene(at_table("deal 200, stand, deal 400, hit", **STRIP)),
    "full-table": Scene(at_table("deal 10 25", players=["Ann", "Bo"], bots=5, seed=2)),
    "coach": Scene(at_table("deal 25, split, double", **SPLIT), "c"),
    "tutor": Scene(at_table("deal 25", cards="T 6 9 T"), "h", settings=(("tutor", 50),)),
    "count-quiz": Scene(
        at_table(cards="T T T 9"), "space s minus 3", settings=(("quiz_every", 1),)
    ),
    "large": Scene(at_table("deal 25, split, double", **SPLIT), "c f x", (140, 40)),
    "flat": Scene(at_table("deal 25, split, double", **SPLIT), settings=(("pixel_art", False),)),
    "compact": Scene(at_table(**FOUR_HANDS), size=(60, 20)),
    "too-small": Scene(at_table(), size=(40, 12)),
    "chart": Scene(at_table("deal", cards="T T 6 9"), "k"),
    "help": Scene(at_table(), "question_mark"),
    "settings": Scene(at_table(), "o"),
    "keys": Scene(at_table(), "o up enter"),
    "themed": Scene(at_table(), "o", settings=(("dark_theme", "nord"),)),
    "players": Scene(PlayersScreen, "right down right right"),
    "house-rules": Scene(HouseRulesScreen, "down down down down down right"),
    "saved-games": Scene(with_games(SavedGamesScreen)),
    "delete-game": Scene(with_games(SavedGamesScreen), "delete"),
    "palette": Scene(at_table(), "ctrl+p"),
    "replay": Scene(lambda: ReplayScreen(History.read(long_game()), 655), "x"),
    "review": Scene(lambda: ReviewScreen(History.read(long_game()))),
    "retry": Scene(lambda: ReviewScreen(History.read(long_game())), "enter h"),
    "statistics": Scene(with_games(StatisticsScreen)),
    "heat-map": Scene(with_games(StatisticsScreen), "k"),
    "trainer": Scene(TrainerMenu),
    "strategy-drill": Scene(TrainerMenu, "enter r"),
    "mastery": Scene(TrainerMenu, "enter r k"),
    "running-count": Scene(TrainerMenu, "down enter"),
    "countdown": Scene(TrainerMenu, "down down enter space"),
    "true-count": Scene(TrainerMenu, "down " * 5 + "enter"),
    "index-plays": Scene(TrainerMenu, "down " * 7 + "enter"),
    "tray": Scene(TrainerMenu, "down " * 4 + "enter 2 full_stop 5"),
    "bet-drill": Scene(TrainerMenu, "down " * 6 + "enter"),
    "drill-results": Scene(some_drilling),
    "counting": Scene(CountingScreen),
    "ramp": Scene(RampScreen),
    "indices": Scene(lambda: IndicesScreen(find_table("vegas"))),
    "index-chart": Scene(lambda: ChartScreen(find_table("vegas").rules, by_count=True)),
    "practice-setup": Scene(lambda: PracticeSetup(find_table("vegas"))),
    "practice": Scene(lambda: TableScreen(practising(5))),
    "shoe-scorecard": Scene(lambda: TableScreen(practising(14)), "w"),
    "errors": Scene(with_errors),
    "counting-stars": Scene(at_stop(10, finished=True)),
    "counting-lesson": Scene(at_stop(9, lesson=True), "space h h s 7 enter 2 enter"),
    "simulator": Scene(simulator.SimulatorSetup),
    "simulation": Scene(simulator.SimulatorSetup, "s"),
}


def in_its_group(name, *more):
    """Tests that run the kernel share a process, which compiles it once."""
    marks = [pytest.mark.xdist_group("kernel")] if name == "simulation" else []
    return pytest.param(name, *more, marks=marks)
