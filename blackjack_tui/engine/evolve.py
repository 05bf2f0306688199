"""The fold from events to state."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.state import Purse, SideStake, Spot, State, check_owners

T = TypeVar("T")


def evolve(state: State, event: Event) -> State:
    """The state after one event. It keeps the books, and never asks what was legal or who won.

    Its bookkeeping is part of the log's format: a double stakes the bet again, a split parts two
    cards, a shuffle burns, and a dealer with a costume matches each stake. Raises ValueError or
    IndexError for an event that cannot follow.
    """
    return _STEPS[type(event)](state, event)


def fold(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = _STEPS[type(event)](state, event)
    return state


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (item,) if len(items) == 1 else (*items[:index], item, *items[index + 1 :])


def _with_hands(state: State, at: int, index: int, *hands: Hand) -> State:
    """Put `hands` in the place of one hand."""
    spot = state.spots[at]
    spot = replace(spot, hands=(*spot.hands[:index], *hands, *spot.hands[index + 1 :]))
    return replace(state, spots=_put(state.spots, at, spot))


def _with_stake(state: State, at: int, stake: int, *, matched: bool = True) -> State:
    """Take a stake from the purse behind a spot, and from a dealer who has to match it."""
    seat = state.spots[at].seat
    purse = replace(state.purses[seat], balance=state.purses[seat].balance - stake)
    dealers_stake = stake if matched and state.setup.rules.layers else 0
    return replace(
        state,
        purses=_put(state.purses, seat, purse),
        dealer_balance=state.dealer_balance - dealers_stake,
    )


def _shuffled(state: State, event: ev.Shuffled) -> State:
    burnt = state.setup.rules.burn if event.source == "shoe" else 0
    return replace(
        state,
        order=event.order,
        dealt=burnt,
        discards=burnt,
        shuffles=state.shuffles + 1,
        ran_dry=event.source != "shoe",
    )


def _round_started(state: State, event: ev.RoundStarted) -> State:
    purses, spots, staked = list(state.purses), [], 0
    seats = range(len(purses))
    if event.owners:
        check_owners(event.owners, len(purses))
    for seat, bet in zip(event.owners or seats, event.bets, strict=True):
        stake, purse = bet or 0, purses[seat]
        spots.append(Spot(seat, stake, () if bet is None else (Hand((), bet),)))
        purses[seat] = Purse(purse.balance - stake, None, purse.net, purse.tally)
        staked += stake
    for at, kind, stake in event.side_bets:
        spot = spots[at]
        if not spot.hands:
            raise ValueError("a side bet lies on a spot that is not played")
        spots[at] = replace(spot, side_bets=(*spot.side_bets, SideStake(kind, stake)))
        purses[spot.seat] = replace(purses[spot.seat], balance=purses[spot.seat].balance - stake)
    return replace(
        state,
        purses=tuple(purses),
        spots=tuple(spots),
        round=state.round + 1,
        phase="playing",
        dealer=(),
        hole=None,
        peeked=False,
        layers_sold=0,
        discards=state.dealt,
        dealer_balance=state.dealer_balance - (staked if state.setup.rules.layers else 0),
    )


def _card_dealt(state: State, event: ev.CardDealt) -> State:
    spot = state.spots[event.spot]
    hand = spot.hands[event.hand]
    hand = replace(hand, cards=(*hand.cards, event.card))
    spot = replace(spot, hands=_put(spot.hands, event.hand, hand))
    return replace(state, spots=_put(state.spots, event.spot, spot), dealt=state.dealt + 1)


def _dealer_drew(state: State, event: ev.DealerDrew) -> State:
    return replace(state, dealer=(*state.dealer, event.card), dealt=state.dealt + 1, turn=None)


def _hole_dealt(state: State, event: ev.HoleDealt) -> State:
    return replace(state, hole=event.card, dealt=state.dealt + 1)


def _hole_turned(state: State, _: ev.HoleTurned) -> State:
    if state.hole is None:
        raise ValueError("there is no hole card to turn")
    return replace(state, dealer=(*state.dealer, state.hole), hole=None, turn=None)


def _insurance_offered(state: State, event: ev.InsuranceOffered) -> State:
    return replace(_with_turn(state, event.spot, 0), phase="insurance")


def _insurance_taken(state: State, event: ev.InsuranceTaken) -> State:
    spot = replace(state.spots[event.spot], insured=True, insurance=event.amount)
    state = replace(state, spots=_put(state.spots, event.spot, spot))
    return _with_stake(state, event.spot, event.amount, matched=False)


def _insurance_declined(state: State, event: ev.InsuranceDeclined) -> State:
    spot = replace(state.spots[event.spot], insured=False)
    return replace(state, spots=_put(state.spots, event.spot, spot))


def _dealer_peeked(state: State, _: ev.DealerPeeked) -> State:
    return replace(state, peeked=True, phase="playing", turn=None)


def _turn_started(state: State, event: ev.TurnStarted) -> State:
    return _with_turn(state, event.spot, event.hand)


def _with_turn(state: State, spot: int, hand: int) -> State:
    if hand >= len(state.spots[spot].hands):
        raise IndexError(hand)
    return replace(state, turn=(spot, hand))


def _hand_stood(state: State, event: ev.HandStood) -> State:
    hand = state.spots[event.spot].hands[event.hand]
    return _with_hands(state, event.spot, event.hand, replace(hand, stood=True))


def _hand_doubled(state: State, event: ev.HandDoubled) -> State:
    hand = state.spots[event.spot].hands[event.hand]
    stake = 0 if event.free else state.spots[event.spot].bet
    doubled = replace(hand, doubled=True, bet=hand.bet + stake, free_double=event.free)
    return _with_stake(_with_hands(state, event.spot, event.hand, doubled), event.spot, stake)


def _hand_split(state: State, event: ev.HandSplit) -> State:
    hand = state.spots[event.spot].hands[event.hand]
    if len(hand.cards) != 2:
        raise ValueError("only two cards can be split")
    if (spot := state.spots[event.spot]).side_bets and not hand.split:
        state = replace(
            state, spots=_put(state.spots, event.spot, replace(spot, parted=hand.cards))
        )
    stake = 0 if event.free else spot.bet
    first = Hand(hand.cards[:1], hand.bet, split=True, free_split=hand.free_split)
    second = Hand(hand.cards[1:], stake, split=True, free_split=event.free)
    return _with_stake(_with_hands(state, event.spot, event.hand, first, second), event.spot, stake)


def _hand_surrendered(state: State, event: ev.HandSurrendered) -> State:
    hand = state.spots[event.spot].hands[event.hand]
    return _with_hands(state, event.spot, event.hand, replace(hand, surrendered=True))


def _round_settled(state: State, event: ev.RoundSettled) -> State:
    purses, spots = list(state.purses), list(state.spots)
    dealer_balance = state.dealer_balance
    for settled in event.spots:
        spot = spots[settled.spot]
        hands, bets = [], 0
        for hand, result, returned in zip(
            spot.hands, settled.results, settled.returned, strict=True
        ):
            hands.append(replace(hand, result=result, returned=returned))
            bets += hand.bet
        paid = sum(settled.returned) + settled.insurance
        net, purse = paid - bets - spot.insurance, purses[spot.seat]
        if spot.side_bets or settled.side_bets:
            sides = zip(spot.side_bets, settled.side_bets, strict=True)
            spot = replace(spot, side_bets=tuple(replace(s, returned=back) for s, back in sides))
            paid += sum(settled.side_bets)
            net = paid - spot.staked
        spots[settled.spot] = replace(spot, hands=tuple(hands))
        # A seat's later spots add to its first.
        earlier, tally = (
            (purse.net, purse.tally) if purse.outcome else (0, purse.tally.after(settled.outcome))
        )
        purses[spot.seat] = Purse(purse.balance + paid, settled.outcome, earlier + net, tally)
        if state.setup.rules.layers:
            dealer_balance += bets - net
    return replace(
        state,
        purses=tuple(purses),
        spots=tuple(spots),
        dealer_balance=dealer_balance,
        phase="betting",
        turn=None,
    )


def _layer_removed(state: State, event: ev.LayerRemoved) -> State:
    if not state.layers:
        raise ValueError("the dealer has no layer to take off")
    return _with_layers_sold(state, 1, event.price)


def _layer_bought(state: State, event: ev.LayerBought) -> State:
    if state.layers >= state.setup.rules.layers:
        raise ValueError("the dealer has no layer to buy back")
    return _with_layers_sold(state, -1, event.price)


def _with_layers_sold(state: State, sold: int, price: int) -> State:
    return replace(
        state,
        layers=state.layers - sold,
        layers_sold=state.layers_sold + sold,
        dealer_balance=state.dealer_balance + sold * price,
    )


def _game_ended(state: State, event: ev.GameEnded) -> State:
    return replace(state, phase="over", winner=event.winner)


# A table, not a `match`: opening a long game folds a million events.
_STEPS: dict[type, Callable[[State, Any], State]] = {
    ev.Shuffled: _shuffled,
    ev.RoundStarted: _round_started,
    ev.CardDealt: _card_dealt,
    ev.DealerDrew: _dealer_drew,
    ev.HoleDealt: _hole_dealt,
    ev.HoleTurned: _hole_turned,
    ev.InsuranceOffered: _insurance_offered,
    ev.InsuranceTaken: _insurance_taken,
    ev.InsuranceDeclined: _insurance_declined,
    ev.DealerPeeked: _dealer_peeked,
    ev.TurnStarted: _turn_started,
    ev.HandStood: _hand_stood,
    ev.HandDoubled: _hand_doubled,
    ev.HandSplit: _hand_split,
    ev.HandSurrendered: _hand_surrendered,
    ev.RoundSettled: _round_settled,
    ev.LayerRemoved: _layer_removed,
    ev.LayerBought: _layer_bought,
    ev.GameEnded: _game_ended,
}
