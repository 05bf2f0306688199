from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.decide import decide
from blackjack_tui.engine.evolve import fold
from blackjack_tui.engine.view import view
from tests.helpers import played, timeline_of


def after(state, *commands):
    for command in commands:
        state = fold(state, decide(state, command))
    return state


def test_only_the_viewer_to_move_has_legal_moves():
    dealt = timeline_of(played("deal", bots=1, cards="T T 6 T 5 9")).state
    bots_turn = after(dealt, Command(Move.STAND))
    assert [bool(view(dealt, viewer=seat).legal) for seat in (None, 0, 1)] == [True, True, False]
    assert [bool(view(bots_turn, viewer=s).legal) for s in (None, 0, 1)] == [False, False, True]


def test_spots_draw_on_one_purse_and_their_hands_are_numbered_together():
    moves, cards = "deal 10/25, split, stand, stand", "8 5 6 8 6 T 9 9 T 9"
    state = timeline_of(played(moves, rules={"spots": 2}, cards=cards)).state
    table = view(state)
    assert (table.turn, table.hand.total, table.spot.bet) == ((0, 2), 11, 2500)
    assert table.seat.balance == 100_000 - 4500
    assert view(after(state, Command(Move.DOUBLE))).seat.balance == 100_000 + 7000
