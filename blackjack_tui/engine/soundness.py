"""Checks on a state that came from a file. Each raises ValueError with the cause.

Loading makes only the checks that no change to the rules could ever fail.
"""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from blackjack_tui.engine.bets import refusals
from blackjack_tui.engine.cards import PACK
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.setup import check_setup
from blackjack_tui.engine.shoe import size_of
from blackjack_tui.engine.state import Spot, State, check_owners
from blackjack_tui.text import counted


def check_structure(state: State) -> None:
    """Raise unless a state's parts fit each other. It is cheap enough for every log line."""
    rules = state.setup.rules
    if not rules.endless and not state.discards <= state.dealt <= size_of(state.order):
        raise ValueError("more cards are dealt than the shoe holds")
    if state.layers > rules.layers or not 0 <= state.layers + state.layers_sold <= rules.layers:
        raise ValueError("the dealer wears more layers than the costume has")
    if (state.phase == "over") != (state.winner is not None):
        raise ValueError("the game has a winner but is not over, or the reverse")
    if state.turn is not None:
        _check_turn(state, *state.turn)
    elif state.in_round:
        raise ValueError("the round stops on nobody's turn")


def _check_turn(state: State, spot: int, index: int) -> None:
    if spot >= len(state.spots) or index >= len(state.spots[spot].hands):
        raise ValueError("the turn is on a seat or hand that does not exist")
    rules = state.setup.rules
    if not state.in_round or len(state.dealer) != rules.up_cards:
        raise ValueError("a turn is taken outside a round")
    if (state.hole is None) == rules.hides_a_card:
        raise ValueError("the hole card does not fit the rules")
    hand = state.spots[spot].hands[index]
    if len(hand.cards) < 2:
        raise ValueError("the turn is on a hand without two cards")
    if hand.stood or hand.surrendered or hand.bust or (hand.doubled and not rules.rescue):
        raise ValueError("the turn is on a hand that has no choice to make")


def check_start(state: State) -> None:
    """Raise unless a branch starts with its shoe's cards, and hands its bets could make."""
    check_owners([spot.seat for spot in state.spots], len(state.purses))
    check_structure(state)
    if flaw := next(chain(_flaws_in_shoe(state), _flaws_in_hands(state)), None):
        raise ValueError(flaw)


def _flaws_in_shoe(state: State) -> Iterator[str]:
    decks, order = state.setup.rules.decks, state.order.split()
    on_table = [*state.on_table, state.hole] if state.hole else state.on_table
    if not decks or not order:
        if order or state.ran_dry or (decks and on_table):
            yield "its shoe does not fit the number of decks"
        return
    # A shoe that ran dry took the discards back, or else a fresh pack.
    cards = Counter([*on_table, *order[state.dealt :]] if state.ran_dry else order)
    pack = Counter(state.setup.rules.pack_cards)
    packs = max(decks, math.ceil(len(on_table) / pack.total())) if state.ran_dry else decks
    for card in sorted(PACK, key=lambda card: -cards[card]):
        if cards[card] != packs * pack[card]:
            yield (
                f"its shoe holds {cards[card]} of {card}, "
                f"where a shoe of {counted(packs, 'deck')} holds {packs * pack[card]}"
            )
    if not state.ran_dry and Counter(on_table) != Counter(order[state.discards : state.dealt]):
        yield "the cards on its table are not those that were dealt from its shoe"


def _flaws_in_hands(state: State) -> Iterator[str]:
    playing = [spot for spot in state.spots if spot.hands]
    if bool(playing) != bool(state.round) or bool(playing) != bool(state.dealer):
        yield "its round, its hands and the dealer's cards do not fit each other"
    if state.hole and not state.in_round:
        yield "a hole card lies on its table between rounds"
    for spot in state.spots:
        settled = bool(spot.hands) and not state.in_round
        results = [state.purses[spot.seat].outcome, *(hand.result for hand in spot.hands)]
        if any(bool(result) != settled for result in results):
            yield "its results do not fit the phase of the round"
        if any((side.returned is not None) != settled for side in spot.side_bets):
            yield "its side bets do not fit the phase of the round"
        if not _parted_fits(spot):
            yield "its side bets do not fit the cards that were dealt"
        for hand in spot.hands:
            if hand.bet != hand.stake.money * spot.bet:
                yield "a hand's bet is not the one that was made"
            if (hand.free_split and not hand.split) or (hand.free_double and not hand.doubled):
                yield "a hand has a token that no free move gave it"
            if hand.split != (len(spot.hands) > 1) or len(hand.cards) < (1 if hand.split else 2):
                yield "a hand is not one that a deal or a split could leave"


def _parted_fits(spot: Spot) -> bool:
    if not (spot.side_bets and len(spot.hands) > 1):
        return not spot.parted and bool(spot.hands or not spot.side_bets)
    firsts = [card for hand in spot.hands for card in hand.cards[:1]]
    return len(spot.parted) == 2 and not Counter(spot.parted) - Counter(firsts)


def check_playable(state: State) -> None:
    """Raise unless today's rules can take the game on from here."""
    check_setup(state.setup)
    if not all(_allowed(state, seat) for seat in range(len(state.purses))):
        raise ValueError("a bet or a split on the table is one that the rules do not allow")
    if state.turn and len(legal_moves(state)) < 2:
        raise ValueError("the turn is on a hand that has no choice to make")


def _allowed(state: State, seat: int) -> bool:
    rules, played = state.setup.rules, [spot for spot in state.spots_of(seat) if spot.hands]
    if any(len(spot.hands) > rules.max_hands for spot in played):
        return False
    if not rules.betting:
        return len(played) <= 1 and not any(spot.staked for spot in played)
    wagers = tuple(spot.wager for spot in played)
    return not any(refusals(rules, wagers, sum(wager.total for wager in wagers), None))
