"""Cheap checks on a state that was read from a file, so that play can go on from it."""

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.shoe import size_of
from blackjack_tui.engine.state import State


def sound_moves(state: State) -> tuple[Move, ...]:
    """The legal moves. Raises ValueError, with the cause, if no game could rest here."""
    if reason := _flaw(state):
        raise ValueError(reason)
    moves = legal_moves(state)
    if state.turn and len(moves) < 2:
        raise ValueError("the turn is on a hand that has no choice to make")
    return moves


def _flaw(state: State) -> str | None:
    rules = state.setup.rules
    if not rules.endless and not state.discards <= state.dealt <= size_of(state.order):
        return "more cards are dealt than the shoe holds"
    if state.layers > rules.layers or not 0 <= state.layers + state.layers_sold <= rules.layers:
        return "the dealer wears more layers than the costume has"
    if (state.phase == "over") != (state.winner is not None):
        return "the game has a winner but is not over, or the reverse"
    if state.turn is None:
        return "the round stops on nobody's turn" if state.in_round else None
    seat, hand = state.turn
    if seat >= len(state.seats) or hand >= len(state.seats[seat].hands):
        return "the turn is on a seat or hand that does not exist"
    if not state.in_round or len(state.dealer) != 1:
        return "a turn is taken outside a round"
    if (state.hole is None) != (rules.hole_card == "none"):
        return "the hole card does not fit the rules"
    if len(state.seats[seat].hands[hand].cards) < 2:
        return "the turn is on a hand without two cards"
    return None
