from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from blackjack_tui.engine.cards import Card, value

Result = Literal["blackjack", "win", "push", "lose", "bust", "surrender"]
Cents = Annotated[int, Meta(ge=0, le=2**62)]


class Total(NamedTuple):
    points: int
    soft: bool


def total(cards: Iterable[str]) -> Total:
    hard, ace = 0, False
    for card in cards:
        points = value(card)
        hard += points
        ace |= points == 1
    soft = ace and hard <= 11
    return Total(hard + 10 if soft else hard, soft)


class Hand(Struct, frozen=True, gc=False):
    cards: tuple[Card, ...] = ()
    bet: Cents = 0
    split: bool = False
    doubled: bool = False
    stood: bool = False
    surrendered: bool = False
    result: Result | None = None
    returned: Cents = 0

    @property
    def total(self) -> int:
        return total(self.cards).points

    @property
    def soft(self) -> bool:
        return total(self.cards).soft

    @property
    def bust(self) -> bool:
        return self.total > 21

    @property
    def pair(self) -> bool:
        return len(self.cards) == 2 and value(self.cards[0]) == value(self.cards[1])

    @property
    def untouched(self) -> bool:
        """Still the two cards that were dealt."""
        return len(self.cards) == 2 and not self.split
