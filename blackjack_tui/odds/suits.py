"""The chance that a hand is all of one suit, for the bonuses that ask."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import SUITS, Counts, count_by_suit
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.chart_shape import Held
from blackjack_tui.odds.dealer import Floats

MIXED = np.zeros(len(SUITS))


class Suits(NamedTuple):
    """For each suit, the chance that the cards `held` are all of it, and its cards `left` by value.

    The hand has also had the values `drawn` from those, in suits that are not known.
    """

    held: Floats
    left: Floats
    endless: bool
    drawn: Held = ()

    def after(self, more: Held) -> "Suits":
        return self._replace(drawn=(*self.drawn, *more))

    @property
    def all_of_each(self) -> Floats:
        """For each suit, the chance that the whole hand is of it."""
        chances = self.held
        for place, card in enumerate(self.drawn):
            gone = 0 if self.endless else self.drawn[:place].count(card)
            there = self.left[:, card - 1]
            chances = chances * (there - gone).clip(0) / max(there.sum() - gone, 1)
        return chances


@lru_cache(maxsize=32)
def _by_suit(rules: Rules) -> tuple[Counts, ...]:
    return count_by_suit(rules.shoe_cards or rules.pack_cards)


def off_the_top(rules: Rules, drawn: Held) -> Suits:
    """The suits of a hand of these values from a full shoe."""
    return Suits(np.ones(len(SUITS)), np.array(_by_suit(rules), float), rules.endless, drawn)


def suits_in(view: TableView, hands: Sequence[Sequence[str]]) -> Suits | None:
    """The suits of one of these hands, taken at random. None where suits are of no account."""
    rules = view.rules
    if not rules.pays_by_suit:
        return None
    held = [[all(card[1:] == suit for card in cards) for suit in SUITS] for cards in hands]
    left = np.array(view.shoe.suits or _by_suit(rules), float)
    return Suits(np.mean(held, 0), left, rules.endless)
