"""A position with everything unseen dealt anew, so that it tells nothing of the original."""

from msgspec.structs import replace

from blackjack_tui.engine import shoe
from blackjack_tui.engine.cards import PACK, Card
from blackjack_tui.engine.state import State

# Shuffle numbers. No shuffle in play has a negative one.
_FOR_THE_HOLE, _FOR_THE_SHOE = -1, -2


def reshuffle_unseen(state: State, seed: int) -> State:
    state = replace(state, setup=replace(state.setup, seed=seed, arranged=(), openings=()))
    order = state.order.split()
    dealt, unseen = order[: state.dealt], order[state.dealt :]
    if state.setup.rules.endless:
        unseen = list(PACK)
    elif state.hole:
        unseen.append(state.hole)
    # Sorted first, so that the new order follows from the seed alone, and can be checked.
    unseen = shoe.shuffled(sorted(unseen), seed, _FOR_THE_HOLE)
    hole = _take_hole(state, unseen) if state.hole else None
    if state.setup.rules.endless:
        return replace(state, hole=hole)
    if hole and not state.ran_dry:
        playing = [spot for spot in state.spots if spot.hands]
        dealt[state.discards + 2 * len(playing) + 1] = hole
    # Once more, because passing over the cards that make a natural leaves them on top.
    unseen = shoe.shuffled(unseen, seed, _FOR_THE_SHOE)
    return replace(state, hole=hole, order=" ".join(dealt + unseen))


def _take_hole(state: State, unseen: list[Card]) -> Card:
    """After a peek, everyone knows that the hole card makes no natural."""
    makes_natural = state.setup.rules.dealer_has_natural
    fitting = (c for c in unseen if not (state.peeked and makes_natural((*state.dealer, c))))
    hole = next(fitting, unseen[0])
    unseen.remove(hole)
    return hole
