"""A position with everything unseen dealt anew, so that it tells nothing of the original."""

from msgspec.structs import replace

from blackjack_tui.engine import shoe
from blackjack_tui.engine.cards import PACK, Card
from blackjack_tui.engine.state import State


def reshuffle_unseen(state: State, seed: int) -> State:
    state = replace(state, setup=replace(state.setup, seed=seed, arranged=()))
    order = state.order.split()
    dealt, unseen = order[: state.dealt], order[state.dealt :]
    if state.setup.rules.endless:
        unseen = list(PACK)
    elif state.hole:
        unseen.append(state.hole)
    # No shuffle in play has a negative number.
    unseen = shoe.shuffled(unseen, seed, -1)
    hole = _take_hole(state, unseen) if state.hole else None
    if state.setup.rules.endless:
        return replace(state, hole=hole)
    if hole and not state.ran_dry:
        dealt[state.discards + 2 * sum(bool(seat.hands) for seat in state.seats) + 1] = hole
    # Once more, because passing over the cards that make a natural leaves them on top.
    unseen = shoe.shuffled(unseen, seed, -2)
    return replace(state, hole=hole, order=" ".join(dealt + unseen))


def _take_hole(state: State, unseen: list[Card]) -> Card:
    """After a peek, everyone knows that the hole card makes no natural."""
    makes_natural = state.setup.rules.dealer_has_natural
    fitting = (c for c in unseen if not (state.peeked and makes_natural((*state.dealer, c))))
    hole = next(fitting, unseen[0])
    unseen.remove(hole)
    return hole
