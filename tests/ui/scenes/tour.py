"""The Tour's scenes."""

from blackjack_tui import Game
from blackjack_tui.modes.tour.for_stars import start_game
from blackjack_tui.modes.tour.lesson import start_lesson
from blackjack_tui.modes.tour.stop import all_stops
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.tour.choices import LessonChoices
from blackjack_tui.ui.tour.pocket_card import PocketCardScreen
from blackjack_tui.ui.tour.screen import TourScreen
from tests.helpers import begun, play_out
from tests.ui.scenes.scene import Scene, slipping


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


def after_costly_tables():
    game = begun(start_game, all_stops()[6], "You", seed=1)
    while game.choice_due:
        game.choose_table(0)
    return TableScreen(Game.open(play_out(game, slipping).path))


SCENES = {
    "tour": Scene(touring),
    "lesson": Scene(at_stop(2, lesson=True), "space"),
    "stars": Scene(at_stop(3, finished=True)),
    "costly-tables": Scene(after_costly_tables),
    "lesson-choices": Scene(lambda: LessonChoices(all_stops()[6]), "right"),
    "place": Scene(at_stop(4), "space"),
    "choosing": Scene(at_stop(6), "space"),
    "hand-signal": Scene(at_stop(7, lesson=True), "space"),
    "casino-night": Scene(at_stop(7), "space"),
    "pocket-card": Scene(lambda: PocketCardScreen(all_stops()[7])),
    "counting-stars": Scene(at_stop(10, finished=True)),
    "counting-lesson": Scene(at_stop(9, lesson=True), "space h h s 7 enter 2 enter"),
}
