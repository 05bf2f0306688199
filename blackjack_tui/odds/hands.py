"""Every hand that can grow from a given one, solved from the high totals down.

Values here are returns: what a stake of one brings back, itself included, so a bust is 0.
After a peek they count only the deals without a dealer's natural, whose chance is `alive`;
a value for the player is then `returns / alive - 1`. Because the hole card is unseen, it can
be treated as dealt after the player's cards, which makes the conditioning exact.
Where a natural is found late but takes only the opening bet, the returns are the same, and a
value is `returns - 1`.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import VALUES, Counts, full_shoe, rank_of
from blackjack_tui.engine.hands import Total
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.answer import Column
from blackjack_tui.odds.dealer import RETURNS, Floats, Ints, finals, natural_maker

Mask = NDArray[np.bool_]

ENDLESS_SHOE = (1,) * 9 + (4,)
# A product with this adds up each row, several times as fast as `sum` does for rows so short.
_EACH = np.ones(len(VALUES))


class _Additions(NamedTuple):
    """All sets of cards worth up to 21, by their worth. Row 0 is the empty set."""

    counts: Ints
    cards: Ints
    worth: Ints
    plus: Ints
    level_starts: list[int]


@cache
def _additions() -> _Additions:
    steps = [1 << 5 * index for index in range(10)]
    levels = [[0]]
    for worth in range(1, 22):
        grown = {s + steps[v - 1] for v in VALUES if v <= worth for s in levels[worth - v]}
        levels.append(sorted(grown))
    packed = np.array([s for level in levels for s in level], dtype=np.int64)
    counts = (packed[:, None] >> 5 * np.arange(10)) & 31
    worths = counts @ np.arange(1, 11)
    order = np.argsort(packed)
    found = np.searchsorted(packed[order], packed[:, None] + steps).clip(max=len(packed) - 1)
    plus = np.where(worths[:, None] + np.arange(1, 11) <= 21, order[found], len(packed))
    return _Additions(
        counts, counts.sum(1), worths, plus, np.searchsorted(worths, np.arange(23)).tolist()
    )


class Hands:
    """Every hand that `held`, row 0, can become. `next[row, value - 1]` has one more card."""

    def __init__(
        self,
        rules: Rules,
        held: tuple[int, ...],
        dealer: tuple[int, ...],
        shoe: Counts | Ints,
        may_stand: Mask | bool = True,
    ) -> None:
        """List the hands. With `may_stand`, only those get the costly value of standing."""
        table, room = _additions(), 21 - sum(held)
        self.rules = rules
        self.levels = [slice(*ends) for ends in pairwise(table.level_starts[: room + 2])]
        self.size = size = self.levels[-1].stop
        self.added = table.counts[:size]
        self.removed = np.zeros_like(self.added) if rules.endless else self.added
        # Row `size` stands for every bust.
        self.next = np.minimum(table.plus[:size], size)
        hard = table.worth[:size] + sum(held)
        self.soft: Mask = (hard <= 11) & ((self.added[:, 0] > 0) | (1 in held))
        self.points: Ints = np.where(self.soft, hard + 10, hard)

        left = np.asarray(shoe) - self.removed
        possible = (left < 0) @ _EACH == 0
        there = np.maximum(left, 0) * possible[:, None]
        self.draw: Floats = there / np.maximum((there @ _EACH)[:, None], 1)
        maker = natural_maker(rules, dealer)
        known = float(rules.dealer_has_natural(tuple(map(rank_of, dealer))))
        self.natural: Floats = self.draw[:, maker - 1] if maker else np.full(size, known)
        self.alive: Floats = 1 - self.natural if rules.natural_takes_one_bet else np.ones(size)
        self.cards: Ints = len(held) + table.cards[:size]
        self.charlie: Mask = (self.cards >= rules.charlie) & bool(rules.charlie)
        self.may_hit: Mask = ((self.points < 21) | (not rules.stand_on_21)) & ~self.charlie

        wanted = ~self.charlie & possible & may_stand
        self.stand: Floats = np.append(np.where(self.charlie, 2 * (1 - self.natural), 0), 0)
        self.ties: Floats = np.zeros(size + 1)
        matching = rules.dealer_draws == "to-match"
        for target in set(self.points[wanted].tolist()) if matching else (0,):
            rows = np.flatnonzero(wanted & (self.points == target) if matching else wanted)
            chances = finals(rules, dealer, target, left[rows])
            self.stand[rows] = np.einsum("ij,ij->i", chances, RETURNS[self.points[rows]])
            self.ties[rows] = chances[np.arange(len(rows)), self.points[rows]]
        self.hit: Floats = np.zeros(size)
        self.hits: Mask = np.zeros(size, dtype=bool)
        self.best = self.stand.copy()

    @staticmethod
    def with_one_more_card(held: tuple[int, ...]) -> Mask:
        table = _additions()
        rows: Mask = table.cards[: table.level_starts[22 - sum(held)]] == 1
        return rows

    def play(self, hits: Mask | None = None) -> None:
        """Fill in `hit`, `hits` and `best`, under best play or else under the given choices."""
        for rows in reversed(self.levels):
            hit = self.hit[rows] = (self.draw[rows] * self.best[self.next[rows]]) @ _EACH
            stand = self.stand[rows]
            self.hits[rows] = (hit > stand) & self.may_hit[rows] if hits is None else hits[rows]
            self.best[rows] = np.where(self.hits[rows], hit, stand)

    def hit_by(self, column: Column) -> Mask:
        """The hands that the chart hits, where it can only hit or stand."""
        by_total = np.ones((2, 22), dtype=bool)
        for soft, kind in enumerate(("hard", "soft")):
            for points, letters in column.letters[kind].items():
                by_total[soft, points] = letters.upper().endswith("H")
        hits: Mask = by_total[self.soft * 1, self.points]
        for cards, (hard_total, soft_total) in column.hit_up_to.items():
            by_cards = self.points <= np.where(self.soft, soft_total, hard_total)
            hits = np.where(self.cards == cards, by_cards, hits)
        return hits & self.may_hit

    def chances_to_reach(self, dealt: Floats, hits: Mask) -> Floats:
        """The chance to hold each hand, from the chance to be `dealt` it and the hands that hit."""
        reached = np.append(dealt, 0)
        for rows in self.levels:
            onward = (reached[rows] * hits[rows])[:, None] * self.draw[rows]
            reached += np.bincount(self.next[rows].ravel(), onward.ravel(), self.size + 1)
        return reached[:-1]

    def row_of(self, row: int) -> tuple[str, int]:
        """The chart's section and total for a hand."""
        return "soft" if self.soft[row] else "hard", int(self.points[row])

    def double(self, rows: Ints) -> Floats:
        one_card: Floats = (self.draw[rows] * self.stand[self.next[rows]]).sum(1)
        return 2 * one_card - self.alive[rows]

    def may_double(self, rows: Ints) -> Mask:
        totals = [Total(int(self.points[row]), bool(self.soft[row])) for row in rows]
        stuck = (self.points[rows] == 21) & self.rules.stand_on_21
        allowed: Mask = np.array([self.rules.may_double(total) for total in totals]) & ~stuck
        return allowed

    def reached(self, starts: Ints) -> Mask:
        """The rows that hitting can lead to from `starts`, those included."""
        reached = np.zeros(self.size + 1, dtype=bool)
        reached[starts] = True
        for rows in self.levels:
            reached[self.next[rows][reached[rows] & self.hits[rows]]] = True
        return reached


def shoe_after(rules: Rules, up: int) -> Ints:
    """A full shoe, less the dealer's up card."""
    shoe = np.array(full_shoe(rules.decks or 1))
    if not rules.endless:
        shoe[up - 1] -= 1
    return shoe
