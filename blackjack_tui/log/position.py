"""The position that a branch starts from, to and from its stored form."""

from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.setup import Setup
from blackjack_tui.engine.state import Purse, SideStake, Spot, State, Tally
from blackjack_tui.log import stored


def state_from(position: stored.StoredPosition, setup: Setup) -> State:
    spots = position.spots or [
        stored.StoredSpot(number, seat.bet, seat.hands, seat.insured, seat.insurance)
        for number, seat in enumerate(position.seats)
    ]
    return State(
        setup,
        tuple(Purse(s.balance, s.outcome, s.net, Tally(*s.tally)) for s in position.seats),
        tuple(map(_spot_from, spots)),
        round=position.round,
        phase=position.phase,
        turn=position.turn,
        winner=position.winner,
        dealer=position.dealer,
        hole=position.hole,
        peeked=position.peeked,
        dealer_balance=position.dealer_balance,
        layers=position.layers,
        layers_sold=position.layers_sold,
        order=position.order,
        dealt=position.dealt,
        discards=position.discards,
        shuffles=position.shuffles,
        ran_dry=position.ran_dry,
    )


def stored_position(state: State, setup: stored.StoredSetup) -> stored.StoredPosition:
    seats = tuple(
        stored.StoredSeat(
            player.name,
            player.bot,
            purse.balance,
            bet=0,
            outcome=purse.outcome,
            net=purse.net,
            tally=purse.tally,
        )
        for player, purse in zip(setup.seats, state.purses, strict=True)
    )
    return stored.StoredPosition(
        setup,
        seats,
        round=state.round,
        phase=state.phase,
        turn=state.turn,
        winner=state.winner,
        dealer=state.dealer,
        hole=state.hole,
        peeked=state.peeked,
        dealer_balance=state.dealer_balance,
        layers=state.layers,
        layers_sold=state.layers_sold,
        order=state.order,
        dealt=state.dealt,
        discards=state.discards,
        shuffles=state.shuffles,
        ran_dry=state.ran_dry,
        spots=tuple(map(_stored_spot, state.spots)),
    )


def _spot_from(spot: stored.StoredSpot) -> Spot:
    hands, sides = map(_hand_from, spot.hands), (SideStake(*side) for side in spot.side_bets)
    return Spot(
        spot.seat, spot.bet, tuple(hands), spot.insured, spot.insurance, tuple(sides), spot.parted
    )


def _stored_spot(spot: Spot) -> stored.StoredSpot:
    hands = tuple(map(_stored_hand, spot.hands))
    sides = tuple((side.kind, side.bet, side.returned) for side in spot.side_bets)
    return stored.StoredSpot(
        spot.seat, spot.bet, hands, spot.insured, spot.insurance, sides, spot.parted
    )


def _hand_from(hand: stored.StoredHand) -> Hand:
    return Hand(
        hand.cards,
        bet=hand.bet,
        split=hand.split,
        doubled=hand.doubled,
        stood=hand.stood,
        surrendered=hand.surrendered,
        result=hand.result,
        returned=hand.returned,
    )


def _stored_hand(hand: Hand) -> stored.StoredHand:
    return stored.StoredHand(
        hand.cards,
        hand.bet,
        hand.split,
        hand.doubled,
        hand.stood,
        hand.surrendered,
        hand.result,
        hand.returned,
    )
