"""A position with everything unseen dealt anew, so that it tells nothing of the original."""

from itertools import combinations

from msgspec.structs import replace

from blackjack_tui.engine import shoe
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.state import State
from blackjack_tui.errors import IllegalMove

# Shuffle numbers. No shuffle in play has a negative one.
_FOR_THE_HOLE, _FOR_THE_SHOE, _FOR_THE_FIRST_SPOT = -1, -2, -3


def reshuffle_unseen(state: State, seed: int) -> State:
    state = replace(state, setup=replace(state.setup, seed=seed, arranged=(), openings=()))
    order, endless, burnt = state.order.split(), state.setup.rules.endless, state.burnt
    pack = state.setup.rules.pack_cards
    dealt, playing = order[: state.dealt], [n for n, s in enumerate(state.spots) if s.hands]
    held = {n: cards for n in playing if (cards := _hidden_at(state, n))}
    unseen = [*order[state.dealt :], *burnt, *(card for cards in held.values() for card in cards)]
    unseen = list(pack) if endless else [*unseen, *filter(None, [state.hole])]
    # Sorted first, so that the new order follows from the seed alone, and can be checked.
    unseen = shoe.shuffled(sorted(unseen), seed, _FOR_THE_HOLE)
    # The new cards, by their place in the round's deal.
    redealt: dict[int, Card] = {}
    if state.hole:
        hole = redealt[2 * len(playing) + 1] = _take_hole(state, unseen)
        state = replace(state, hole=hole)
    spots = list(state.spots)
    for number in held:
        unseen = shoe.shuffled(pack * 2 if endless else unseen, seed, _FOR_THE_FIRST_SPOT - number)
        hand = _take_hand(state, spots[number].hands[0], unseen)
        spots[number], place = replace(spots[number], hands=(hand,)), playing.index(number)
        redealt |= {place: hand.cards[0], len(playing) + 1 + place: hand.cards[1]}
    state = replace(state, spots=tuple(spots))
    if endless:
        return state
    for place, card in () if state.ran_dry else redealt.items():
        dealt[state.discards + place] = card
    # Once more, because passing over the cards that do not fit leaves them on top.
    unseen = shoe.shuffled(unseen, seed, _FOR_THE_SHOE)
    burn = len(burnt)
    return replace(state, order=" ".join([*unseen[:burn], *dealt[burn:], *unseen[burn:]]))


def _hidden_at(state: State, number: int) -> tuple[Card, ...]:
    spot = state.spots[number]
    return state.hidden_from(state.setup.humans, spot, spot.hands[0])


def _take_hole(state: State, unseen: list[Card]) -> Card:
    """Take a new hole card from the unseen ones: after a peek, one that makes no natural."""
    makes_natural = state.setup.rules.dealer_has_natural
    fitting = (c for c in unseen if not (state.peeked and makes_natural((*state.dealer, c))))
    hole = next(fitting, unseen[0])
    unseen.remove(hole)
    return hole


def _take_hand(state: State, hand: Hand, unseen: list[Card]) -> Hand:
    """Two first cards that would still lie face down, and leave a choice if one is to come."""
    hands = (replace(hand, cards=(*pair, *hand.cards[2:])) for pair in combinations(unseen, 2))
    fitting = (each for each in hands if state.is_held(each) and (each.stood or each.total < 21))
    found = next(fitting, None)
    if found is None:
        raise IllegalMove("Too few cards are left to deal the hidden hands anew. Step back.")
    for card in found.cards[:2]:
        unseen.remove(card)
    return found
