"""What can happen at a table. Tags and field names are the log's format: they never change."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from blackjack_tui.engine.cards import RANKS, SUITS, Card
from blackjack_tui.engine.hands import Cents, Result

Index = Annotated[int, Meta(ge=0, le=2**62)]
Order = Annotated[str, Meta(pattern=rf"^(?:[{RANKS}][{SUITS}](?: |\Z))*+\Z")]
Outcome = Literal["win", "lose", "tie"]
Winner = Literal["player", "dealer"]


class _Fact(Struct, frozen=True, gc=False, forbid_unknown_fields=True, tag_field="event"):
    pass


class Shuffled(_Fact, frozen=True, tag="shuffled"):
    order: Order
    source: Literal["shoe", "discards", "pack"]


class RoundStarted(_Fact, frozen=True, tag="round-started"):
    """A bet for each seat; None sits the round out."""

    bets: tuple[Cents | None, ...]


class CardDealt(_Fact, frozen=True, tag="card-dealt"):
    seat: Index
    hand: Index
    card: Card


class DealerDrew(_Fact, frozen=True, tag="dealer-drew"):
    card: Card


class HoleDealt(_Fact, frozen=True, tag="hole-dealt"):
    card: Card


class HoleTurned(_Fact, frozen=True, tag="hole-turned"):
    pass


class InsuranceOffered(_Fact, frozen=True, tag="insurance-offered"):
    seat: Index


class InsuranceTaken(_Fact, frozen=True, tag="insurance-taken"):
    seat: Index
    amount: Cents


class InsuranceDeclined(_Fact, frozen=True, tag="insurance-declined"):
    seat: Index


class DealerPeeked(_Fact, frozen=True, tag="dealer-peeked"):
    pass


class TurnStarted(_Fact, frozen=True, tag="turn-started"):
    seat: Index
    hand: Index


class HandStood(_Fact, frozen=True, tag="hand-stood"):
    seat: Index
    hand: Index


class HandDoubled(_Fact, frozen=True, tag="hand-doubled"):
    seat: Index
    hand: Index


class HandSplit(_Fact, frozen=True, tag="hand-split"):
    seat: Index
    hand: Index


class HandSurrendered(_Fact, frozen=True, tag="hand-surrendered"):
    seat: Index
    hand: Index


class Settlement(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """One seat's round. `returned` is what comes back for each hand, its stake included."""

    seat: Index
    outcome: Outcome
    results: tuple[Result, ...]
    returned: tuple[Cents, ...]
    insurance: Cents


class RoundSettled(_Fact, frozen=True, tag="round-settled"):
    seats: tuple[Settlement, ...]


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
