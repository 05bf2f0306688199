"""The fold from events to state. It applies no rules: the events say what happened."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.state import Seat, State, Tally

T = TypeVar("T")


def evolve(state: State, event: Event) -> State:
    return _STEPS[type(event)](state, event)


def fold(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = _STEPS[type(event)](state, event)
    return state


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (item,) if len(items) == 1 else (*items[:index], item, *items[index + 1 :])


def _with_hands(state: State, at: int, index: int, *hands: Hand, stake: int = 0) -> State:
    """Put `hands` in the place of one hand. A dealer with a wardrobe matches a new stake."""
    seat = state.seats[at]
    all_hands = (*seat.hands[:index], *hands, *seat.hands[index + 1 :])
    seat = replace(seat, hands=all_hands, balance=seat.balance - stake)
    matched = stake if state.setup.rules.layers else 0
    return replace(
        state, seats=_put(state.seats, at, seat), dealer_balance=state.dealer_balance - matched
    )


def _shuffled(state: State, event: ev.Shuffled) -> State:
    return replace(
        state,
        order=event.order,
        dealt=0,
        discards=0,
        shuffles=state.shuffles + 1,
        ran_dry=event.source != "shoe",
    )


def _round_started(state: State, event: ev.RoundStarted) -> State:
    seats = []
    staked = 0
    for seat, bet in zip(state.seats, event.bets, strict=True):
        hands = () if bet is None else (Hand((), bet),)
        stake = bet or 0
        staked += stake
        seats.append(
            Seat(
                seat.name,
                seat.bot,
                seat.balance - stake,
                stake,
                hands,
                net=seat.net,
                tally=seat.tally,
            )
        )
    return replace(
        state,
        seats=tuple(seats),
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
    seat = state.seats[event.seat]
    hand = seat.hands[event.hand]
    hand = replace(hand, cards=(*hand.cards, event.card))
    seat = replace(seat, hands=_put(seat.hands, event.hand, hand))
    return replace(state, seats=_put(state.seats, event.seat, seat), dealt=state.dealt + 1)


def _dealer_drew(state: State, event: ev.DealerDrew) -> State:
    return replace(state, dealer=(*state.dealer, event.card), dealt=state.dealt + 1, turn=None)


def _hole_dealt(state: State, event: ev.HoleDealt) -> State:
    return replace(state, hole=event.card, dealt=state.dealt + 1)


def _hole_turned(state: State, _: ev.HoleTurned) -> State:
    if state.hole is None:
        raise ValueError("there is no hole card to turn")
    return replace(state, dealer=(*state.dealer, state.hole), hole=None, turn=None)


def _insurance_offered(state: State, event: ev.InsuranceOffered) -> State:
    return replace(state, phase="insurance", turn=(event.seat, 0))


def _insurance_taken(state: State, event: ev.InsuranceTaken) -> State:
    seat = state.seats[event.seat]
    seat = replace(seat, insured=True, insurance=event.amount, balance=seat.balance - event.amount)
    return replace(state, seats=_put(state.seats, event.seat, seat))


def _insurance_declined(state: State, event: ev.InsuranceDeclined) -> State:
    seat = replace(state.seats[event.seat], insured=False)
    return replace(state, seats=_put(state.seats, event.seat, seat))


def _dealer_peeked(state: State, _: ev.DealerPeeked) -> State:
    return replace(state, peeked=True, phase="playing", turn=None)


def _turn_started(state: State, event: ev.TurnStarted) -> State:
    if event.hand >= len(state.seats[event.seat].hands):
        raise IndexError(event.hand)
    return replace(state, turn=(event.seat, event.hand))


def _hand_stood(state: State, event: ev.HandStood) -> State:
    hand = state.seats[event.seat].hands[event.hand]
    return _with_hands(state, event.seat, event.hand, replace(hand, stood=True))


def _hand_doubled(state: State, event: ev.HandDoubled) -> State:
    hand = state.seats[event.seat].hands[event.hand]
    doubled = replace(hand, doubled=True, bet=2 * hand.bet)
    return _with_hands(state, event.seat, event.hand, doubled, stake=hand.bet)


def _hand_split(state: State, event: ev.HandSplit) -> State:
    hand = state.seats[event.seat].hands[event.hand]
    if len(hand.cards) != 2:
        raise ValueError("only two cards can be split")
    halves = [Hand((card,), hand.bet, split=True) for card in hand.cards]
    return _with_hands(state, event.seat, event.hand, *halves, stake=hand.bet)


def _hand_surrendered(state: State, event: ev.HandSurrendered) -> State:
    hand = state.seats[event.seat].hands[event.hand]
    return _with_hands(state, event.seat, event.hand, replace(hand, surrendered=True))


def _round_settled(state: State, event: ev.RoundSettled) -> State:
    seats = list(state.seats)
    dealer_balance = state.dealer_balance
    for settled in event.seats:
        seat = seats[settled.seat]
        hands = []
        bets = 0
        for hand, result, returned in zip(
            seat.hands, settled.results, settled.returned, strict=True
        ):
            hands.append(replace(hand, result=result, returned=returned))
            bets += hand.bet
        paid = sum(settled.returned) + settled.insurance
        net = paid - bets - seat.insurance
        outcome = settled.outcome
        won, lost, tied = seat.tally
        seats[settled.seat] = replace(
            seat,
            hands=tuple(hands),
            balance=seat.balance + paid,
            net=net,
            outcome=outcome,
            tally=Tally(
                won + (outcome == "win"), lost + (outcome == "lose"), tied + (outcome == "tie")
            ),
        )
        if state.setup.rules.layers:
            dealer_balance += bets - net
    return replace(
        state, seats=tuple(seats), dealer_balance=dealer_balance, phase="betting", turn=None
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
