"""The play of every hand that can grow from a given one, solved from the high totals down.

Values here are returns: what a stake brings back, its own money included, so a bust is 0. A
value for the player is `returns / alive - money` after a peek. Where a natural is found late but
takes only the opening bet, the returns are the same, and a value is `returns - money`.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.hands import MONEY, Stake
from blackjack_tui.engine.payouts import SURRENDER_LOSES
from blackjack_tui.odds.answer import Column
from blackjack_tui.odds.chart_shape import ChartPage, chart_pages, most_cards
from blackjack_tui.odds.dealer import Floats, Ints, Mask
from blackjack_tui.odds.hands import EACH, Hands
from blackjack_tui.odds.pays import returns_of

KEPT_IN_SURRENDER = float(1 - SURRENDER_LOSES)


class Means(NamedTuple):
    """What lies on a hand, whether the table lets it double, and whether its player could pay."""

    stake: Stake = MONEY
    may_double: bool = True
    may_pay: bool = True

    def doubles_in(self, hands: Hands) -> Mask:
        return (hands.may_double if self.may_pay else hands.doubles_free) & self.may_double


class Choices(NamedTuple):
    """The hands that hit and those that double. After a paid double and a free, those rescued."""

    hits: Mask
    doubles: Mask
    rescues: tuple[Mask, Mask]


class Play:
    """Each move's returns on each hand: under the best play, or else under the given `choices`."""

    def __init__(
        self, hands: Hands, prospects: Floats, means: Means, choices: Choices | None = None
    ) -> None:
        self.hands, self.means, self._prospects = hands, means, prospects
        self.stand = returns_of(prospects, means.stake)
        self.double = np.full(hands.size, -np.inf)
        paid, free = (self._double(choices, free=free) for free in (False, True))
        if choices:
            hits, doubles = choices.hits, choices.doubles
        else:
            hits, doubles = np.zeros(hands.size, dtype=bool), self.double > self.stand[:-1]
        self.best = np.append(np.where(doubles, self.double, self.stand[:-1]), 0)
        for rows in reversed(hands.levels):
            if not choices:
                hit = self.hit(rows)
                hits[rows] = (hit > self.best[rows]) & hands.may_hit[rows]
                np.copyto(self.best[rows], hit, where=hits[rows])
            elif hits[rows].any():
                np.copyto(self.best[rows], self.hit(rows), where=hits[rows])
        self.choices = Choices(hits, doubles & ~hits, (paid, free))

    def hit(self, rows: Ints | slice | int) -> Floats:
        returns: Floats = (self.hands.draw[rows] * self.best.take(self.hands.next[rows])) @ EACH
        return returns

    def after_a_double(self, *, free: bool) -> tuple[Floats, Floats]:
        """The returns of standing and of a rescue, for each hand as the end of such a double."""
        stake = self.means.stake.doubled(free=free)
        rescue = stake.money * KEPT_IN_SURRENDER * self.hands.alive
        return returns_of(self._prospects[:-1], stake), rescue

    def _double(self, choices: Choices | None, *, free: bool) -> Mask:
        """Fill in the returns of the doubles of one sort, and give the hands that are rescued."""
        hands = self.hands
        rows = np.flatnonzero(self.means.doubles_in(hands) & (hands.doubles_free == free))
        if not len(rows):
            return np.zeros(hands.size, dtype=bool)
        stand, rescue = self.after_a_double(free=free)
        rescues = (
            choices.rescues[free]
            if choices
            else hands.may_be_rescued(self.means.stake) & (rescue > stand)
        )
        ends = np.append(np.where(rescues, rescue, stand), 0)
        paid_in = 0 if free else hands.alive[rows]
        self.double[rows] = (hands.draw[rows] * ends[hands.next[rows]]) @ EACH - paid_in
        return rescues

    @cached_property
    def stops(self) -> Mask:
        """The hands that the play can end on, if the first takes a card."""
        hands, (hits, doubles, _) = self.hands, self.choices
        reached = np.zeros(hands.size + 1, dtype=bool)
        reached[hands.next[0]] = True
        for rows in (rows for rows in hands.levels if hits[rows].any()):
            reached[hands.next[rows][reached[rows] & hits[rows]]] = True
        stops = reached & ~np.append(hits | doubles, True)
        stops[hands.next[reached[:-1] & doubles]] = True
        last: Mask = stops[:-1]
        return last


def by_the_chart(hands: Hands, column: Column, means: Means) -> Choices:
    """The chart's choices, for hands that neither split nor give up their first two cards."""
    rules, token = hands.rules, not means.stake.money

    def having(letter: str, pages: list[ChartPage], which: Ints | int = 0) -> Mask:
        by_total = np.zeros((len(pages), 2, 22), dtype=bool)
        for number, page in enumerate(pages):
            for soft, kind in enumerate(("hard", "soft")):
                for points, letters in column.pages[page.key][kind].items():
                    by_total[number, soft, points] = letter in letters.upper()
        found: Mask = by_total[which, 1 * hands.soft, hands.points]
        return found

    pages = [ChartPage(cards, token) for cards in range(2, most_cards(rules) + 1)]
    page_of = (hands.cards - 2).clip(0, len(pages) - 1)
    doubles = having("D", pages, page_of) & means.doubles_in(hands)
    hits = (having("H", pages, page_of) | (hands.cards < 2)) & hands.may_hit & ~doubles
    for row, held in () if token else hands.near_a_bonus.items():
        kind, points = hands.row_of(row)
        letters = column.pages[ChartPage(near=held).key][kind][points].upper()
        doubles[row] = "D" in letters and means.doubles_in(hands)[row]
        hits[row] = "H" in letters and hands.may_hit[row] and not doubles[row]
    rescues = np.zeros((2, hands.size), dtype=bool)
    for page in (page for page in chart_pages(rules) if page.doubled):
        rescues[int(page.token)] = having("R", [page]) & hands.may_be_rescued(means.stake)
    return Choices(hits, doubles, (rescues[0], rescues[1]))
