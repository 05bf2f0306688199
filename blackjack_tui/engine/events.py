"""What can happen at a table. Events are stored as they are, so no tag or stored name may change.

A spot is stored under the name "seat": in format 1 each seat has one spot, with the same number.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from blackjack_tui.engine.cards import RANKS, SUITS, Card
from blackjack_tui.engine.hands import Result
from blackjack_tui.engine.side_bets import SideBet

Index = Annotated[int, Meta(ge=0, le=2**62)]
Cents = Annotated[int, Meta(ge=0, le=2**62)]
Order = Annotated[str, Meta(pattern=rf"^(?:[{RANKS}][{SUITS}](?: |\Z))*+\Z")]
Outcome = Literal["win", "lose", "tie"]
Winner = Literal["player", "dealer"]


class _Fact(Struct, frozen=True, gc=False, forbid_unknown_fields=True, tag_field="event"):
    pass


class Shuffled(_Fact, frozen=True, tag="shuffled"):
    order: Order
    source: Literal["shoe", "discards", "pack"]


class RoundStarted(_Fact, frozen=True, tag="round-started", omit_defaults=True):
    """A bet for each spot; None sits the round out. Without `owners`, each seat has one spot."""

    bets: tuple[Cents | None, ...]
    owners: tuple[Index, ...] = ()
    # The spot, the kind and the stake.
    side_bets: tuple[tuple[Index, SideBet, Cents], ...] = ()


class CardDealt(_Fact, frozen=True, tag="card-dealt"):
    spot: Index = field(name="seat")
    hand: Index
    card: Card


class DealerDrew(_Fact, frozen=True, tag="dealer-drew"):
    card: Card


class HoleDealt(_Fact, frozen=True, tag="hole-dealt"):
    card: Card


class HoleTurned(_Fact, frozen=True, tag="hole-turned"):
    pass


class InsuranceOffered(_Fact, frozen=True, tag="insurance-offered"):
    spot: Index = field(name="seat")


class InsuranceTaken(_Fact, frozen=True, tag="insurance-taken"):
    spot: Index = field(name="seat")
    amount: Cents


class InsuranceDeclined(_Fact, frozen=True, tag="insurance-declined"):
    spot: Index = field(name="seat")


class DealerPeeked(_Fact, frozen=True, tag="dealer-peeked"):
    pass


class TurnStarted(_Fact, frozen=True, tag="turn-started"):
    spot: Index = field(name="seat")
    hand: Index


class HandStood(_Fact, frozen=True, tag="hand-stood"):
    spot: Index = field(name="seat")
    hand: Index


class HandDoubled(_Fact, frozen=True, tag="hand-doubled", omit_defaults=True):
    """It stakes the spot's opening bet again: in money, or if it is `free` as a token."""

    spot: Index = field(name="seat")
    hand: Index
    free: bool = False


class HandSplit(_Fact, frozen=True, tag="hand-split", omit_defaults=True):
    """The new hand stakes the spot's opening bet: in money, or if it is `free` as a token."""

    spot: Index = field(name="seat")
    hand: Index
    free: bool = False


class HandSurrendered(_Fact, frozen=True, tag="hand-surrendered"):
    spot: Index = field(name="seat")
    hand: Index


class Settlement(Struct, frozen=True, gc=False, forbid_unknown_fields=True, omit_defaults=True):
    """One spot's round: what comes back for each hand and each side bet, the stakes included.

    `outcome` is that of its seat's spots together.
    """

    spot: Index = field(name="seat")
    outcome: Outcome
    results: tuple[Result, ...]
    returned: tuple[Cents, ...]
    insurance: Cents
    side_bets: tuple[Cents, ...] = ()


class RoundSettled(_Fact, frozen=True, tag="round-settled"):
    spots: tuple[Settlement, ...] = field(name="seats")


class LayerRemoved(_Fact, frozen=True, tag="layer-removed"):
    price: Cents


class LayerBought(_Fact, frozen=True, tag="layer-bought"):
    price: Cents


class GameEnded(_Fact, frozen=True, tag="game-ended"):
    winner: Winner


Event = (
    Shuffled
    | RoundStarted
    | CardDealt
    | DealerDrew
    | HoleDealt
    | HoleTurned
    | InsuranceOffered
    | InsuranceTaken
    | InsuranceDeclined
    | DealerPeeked
    | TurnStarted
    | HandStood
    | HandDoubled
    | HandSplit
    | HandSurrendered
    | RoundSettled
    | LayerRemoved
    | LayerBought
    | GameEnded
)
