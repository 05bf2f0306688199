"""Bots and their faces, the costume's moment, and buttons that keep their places."""

import pytest
from msgspec import structs

from blackjack_tui import Game
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.setup import BOT_NAMES, seat_players
from blackjack_tui.ui.felt.art.faces import FACE_HEIGHT, FACE_WIDTH, paint_face
from blackjack_tui.ui.felt.balance_bar import BalanceBar
from blackjack_tui.ui.felt.flights import paint_flights
from blackjack_tui.ui.felt.hands_panel import HandsPanel
from blackjack_tui.ui.felt.layout import layout_for
from blackjack_tui.ui.felt.places import face_of, spot_places
from blackjack_tui.ui.felt.scene import Motion, Scene
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.live_keys import press
from blackjack_tui.words.costume import LAYERS, on_losing
from tests.helpers import played
from tests.ui.driving import at_table, playing
from tests.ui.scenes.table import THREE_SPOTS, TOURIST
from tests.ui.test_felt import BLANK, FELTS, LOOK, painted, text_in


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("names", [BOT_NAMES, [f"Bot {n}" for n in range(1, MAX_SEATS)]])
def test_no_two_bots_look_alike(names, flat):
    def face(name):
        canvas = Canvas(FACE_WIDTH, FACE_HEIGHT // 2, BLANK)
        paint_face(canvas, 0, 0, name, True, 1, LOOK._replace(flat=flat))
        return repr([canvas._planes(y) for y in range(canvas.height)])

    assert len(set(map(face, names))) == len(names)


def test_a_bot_never_takes_a_persons_name():
    seats = seat_players(["gizmo", " Rivet"], bots=5)
    assert [seat.name for seat in seats if seat.bot] == list(BOT_NAMES[2:7])


@pytest.mark.parametrize("size", FELTS[1:4])
@pytest.mark.parametrize("bots", range(1, MAX_SEATS))
def test_every_bot_has_a_face_and_a_whole_name(bots, size):
    scene = Scene(Game.new(bots=bots).view)
    canvas, layout = painted([HandsPanel, BalanceBar], scene, size)
    faces = [face_of(layout, scene, spot) for spot in spot_places(layout, scene.view)]
    assert [face is not None for face in faces] == [False, *[True] * bots]
    assert all(name in text_in(canvas) for name in BOT_NAMES[:bots])


def test_a_bots_purse_shows_when_its_seat_is_chosen():
    table = played("deal 25, stand", bots=4, seed=3, rules={"bankroll": 700}).view
    shown = [text_in(painted([BalanceBar], Scene(table, seat), FELTS[1])[0]) for seat in (0, 1)]
    assert [text.count("$") for text in shown] == [1, 2]


@pytest.mark.parametrize("size", FELTS[:2])
def test_three_spots_tell_every_stake_and_side_bet_whole(size):
    text = " ".join(
        text_in(painted([HandsPanel], Scene(played(THREE_SPOTS, **TOURIST).view), size)[0]).split()
    )
    for told in ("Pairs +", "21+3 -$1", "Ladies +", "21+3 -$5", "$15"):
        assert told in text
    assert text.count("$25") == 2


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("lost", range(len(LAYERS)))
def test_the_robot_has_a_word_for_each_layer_as_it_goes(lost, flat, size):
    table = Game.new("strip").view
    table = structs.replace(table, dealer=structs.replace(table.dealer, layers=4 - lost))
    canvas, layout = Canvas(*size, BLANK), layout_for(table, *size)
    paint_flights(canvas, Scene(table), Motion("undress", 0.7), layout, LOOK._replace(flat=flat))
    assert all(word in text_in(canvas) for word in on_losing(LAYERS[lost]).split())


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 40)])
async def test_a_moves_button_is_in_one_place_whatever_else_a_table_offers(size):
    bare = {"double_on": "none", "max_hands": 1, "surrender": "none", "insurance": False}
    places = {}
    for more in ({}, {"double_on": "any"}, {"max_hands": 4}, {"surrender": "late", "max_hands": 4}):
        for stakes in ({}, {"min_bet": 10, "max_bet": 10}):
            table = at_table("deal 10", rules=bare | more | stakes, cards="8 9 8 9")
            async with playing(table, size) as player:
                for area, action in player.screen.buttons.canvas.clickables:
                    places.setdefault(action, set()).add(area)
    moves = ("hit", "stand", "double", "split", "surrender")
    assert {action: len(areas) for action, areas in places.items()} == {press(m): 1 for m in moves}
