"""The position that a branch starts from, to and from its stored form."""

from collections.abc import Iterable
from typing import Any

from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.setup import Setup
from blackjack_tui.engine.state import Purse, SideStake, Spot, State, Tally
from blackjack_tui.log import stored

# The stored fields that the engine's types have too, under the same names.
_OF_A_POSITION = set(stored.StoredPosition.__struct_fields__) - {"setup", "seats", "spots"}
_OF_A_HAND = stored.StoredHand.__struct_fields__


def _fields(source: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def state_from(position: stored.StoredPosition, setup: Setup) -> State:
    spots = position.spots or [
        stored.StoredSpot(number, seat.bet, seat.hands, seat.insured, seat.insurance)
        for number, seat in enumerate(position.seats)
    ]
    return State(
        setup,
        tuple(Purse(s.balance, s.outcome, s.net, Tally(*s.tally)) for s in position.seats),
        tuple(map(_spot_from, spots)),
        **_fields(position, _OF_A_POSITION),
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
        spots=tuple(map(_stored_spot, state.spots)),
        **_fields(state, _OF_A_POSITION),
    )


def _spot_from(spot: stored.StoredSpot) -> Spot:
    hands = tuple(Hand(**_fields(hand, _OF_A_HAND)) for hand in spot.hands)
    sides = tuple(SideStake(*side) for side in spot.side_bets)
    return Spot(spot.seat, spot.bet, hands, spot.insured, spot.insurance, sides, spot.parted)


def _stored_spot(spot: Spot) -> stored.StoredSpot:
    hands = tuple(stored.StoredHand(**_fields(hand, _OF_A_HAND)) for hand in spot.hands)
    sides = tuple((side.kind, side.bet, side.returned) for side in spot.side_bets)
    return stored.StoredSpot(
        spot.seat, spot.bet, hands, spot.insured, spot.insurance, sides, spot.parted
    )
