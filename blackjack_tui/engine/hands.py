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


class Stake(NamedTuple):
    """What lies on a hand, in opening bets. Both parts can win, but only the money can be lost."""

    money: int = 1
    tokens: int = 0

    @property
    def whole(self) -> int:
        return self.money + self.tokens

    def doubled(self, *, free: bool) -> "Stake":
        return Stake(self.money + (not free), self.tokens + free)


MONEY, TOKEN = Stake(1, 0), Stake(0, 1)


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
    # Whether it began with a token in place of a bet, and whether a token doubled it.
    free_split: bool = False
    free_double: bool = False

    @property
    def opening_stake(self) -> Stake:
        return TOKEN if self.free_split else MONEY

    @property
    def stake(self) -> Stake:
        opening = self.opening_stake
        return opening.doubled(free=self.free_double) if self.doubled else opening

    @property
    def pair(self) -> bool:
        return len(self.cards) == 2 and value(self.cards[0]) == value(self.cards[1])

    @property
    def untouched(self) -> bool:
        """Whether it is still the two cards that were dealt."""
        return len(self.cards) == 2 and not self.split
