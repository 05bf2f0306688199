"""A hand of cards, and its total."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from blackjack_tui.engine.cards import FACE_DOWN, Card, value

Result = Literal["blackjack", "win", "push", "lose", "bust", "surrender"]


class Total(NamedTuple):
    points: int
    soft: bool


def total(cards: Iterable[str]) -> Total:
    hard, ace = 0, False
    for card in cards:
        points = 0 if card == FACE_DOWN else value(card)
        hard += points
        ace |= points == 1
    soft = ace and hard <= 11
    return Total(hard + 10 if soft else hard, soft)


class Holding(Struct, frozen=True, gc=False):
    """Cards that are totalled together."""

    cards: tuple[Card, ...] = ()

    @property
    def total(self) -> int:
        return total(self.cards).points

    @property
    def soft(self) -> bool:
        return total(self.cards).soft

    @property
    def bust(self) -> bool:
        return self.total > 21


class Hand(Holding, frozen=True):
    bet: int = 0
    split: bool = False
    doubled: bool = False
    stood: bool = False
    surrendered: bool = False
    result: Result | None = None
    returned: int = 0

    @property
    def finished(self) -> bool:
        """Whether its player has chosen to take no more cards."""
        return self.stood or self.doubled or self.surrendered

    @property
    def pair(self) -> bool:
        return len(self.cards) == 2 and value(self.cards[0]) == value(self.cards[1])

    @property
    def untouched(self) -> bool:
        """Whether it is still the two cards that were dealt."""
        return len(self.cards) == 2 and not self.split
