"""Every hand that can grow from a given one, with its prospects if it stands.

After a peek the prospects count only the deals without a dealer's natural, whose chance is
`alive`. Because the hole card is unseen, it can be treated as dealt after the player's cards,
which makes the conditioning exact.
"""

from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from blackjack_tui.engine.cards import VALUES, Counts, count_values, rank_of
from blackjack_tui.engine.hands import Total
from blackjack_tui.engine.payouts import BUST, NATURAL
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.card_sets import card_sets
from blackjack_tui.odds.chart_shape import Held
from blackjack_tui.odds.dealer import Floats, Ints, Mask, chances_of_ends, natural_maker
from blackjack_tui.odds.pays import BUST_KIND, NATURAL_KIND, pays_at, prospects_by_end
from blackjack_tui.odds.suits import Suits, off_the_top

# A product with this adds up each row, several times as fast as `sum` does for rows so short.
EACH = np.ones(len(VALUES))


class Hands:
    """Every hand that `held`, row 0, can become. `next[row, value - 1]` has one more card.

    With no card held they grow from the deal, and with one from a split.
    """

    def __init__(
        self,
        rules: Rules,
        held: Held,
        dealer: Held,
        shoe: Counts | Ints,
        suits: Suits | None = None,
    ) -> None:
        sets, room = card_sets(), 21 - sum(held)
        self.rules, self.dealer = rules, dealer
        self.levels = [slice(*ends) for ends in pairwise(sets.level_starts[: room + 2])]
        self.size = size = self.levels[-1].stop
        self.added = sets.counts[:size]
        self.removed = np.zeros_like(self.added) if rules.endless else self.added
        # Row `size` stands for every bust.
        self.next = np.minimum(sets.plus[:size], size)
        hard = sets.worth[:size] + sum(held)
        self.soft: Mask = (hard <= 11) & ((self.added[:, 0] > 0) | (1 in held))
        self.points: Ints = np.where(self.soft, hard + 10, hard)
        self.cards: Ints = len(held) + sets.cards[:size]

        self._left = np.asarray(shoe) - self.removed
        self.possible: Mask = (self._left < 0) @ EACH == 0
        there = np.maximum(self._left, 0) * self.possible[:, None]
        self.draw: Floats = there / np.maximum((there @ EACH)[:, None], 1)
        maker = natural_maker(rules, dealer)
        known = float(rules.dealer_has_natural(tuple(map(rank_of, dealer))))
        self.natural: Floats = self.draw[:, maker - 1] if maker else np.full(size, known)
        self.alive: Floats = 1 - self.natural if rules.natural_takes_one_bet else np.ones(size)

        self._read_the_pay_table(held, suits)
        self.may_hit: Mask = self.live & ((self.points < 21) | (not rules.stand_on_21))
        self.may_hit |= self.cards < 2
        self.takes_one_card = held == (1,) and not rules.hit_split_aces
        if self.takes_one_card:
            self.may_hit = self.cards < 2

    def _read_the_pay_table(self, held: Held, suits: Suits | None) -> None:
        """Find each hand's kind, whose `shares` it is paid. One that may be suited has its own."""
        pays, sets = pays_at(self.rules), card_sets()
        whole = np.arange(self.size)
        for card in held:
            whole = sets.plus[whole, card - 1]
        self.kinds: Ints = np.append(pays.kinds[whole], BUST_KIND)
        if self.rules.naturals and not held:
            self.kinds[sets.row_of((1, 10))] = NATURAL_KIND
        self.live: Mask = pays.live[self.kinds[:-1]]
        self.shares = pays.shares
        for suited in pays.in_one_suit:
            for row in np.flatnonzero(whole == suited).tolist():
                drawn = (suits or off_the_top(self.rules, held)).after(sets.held_in(row))
                self.kinds[row] = len(self.shares)
                self.shares = np.vstack([self.shares, [pays.shares_of(suited, drawn.all_of_each)]])

    def prospects(self, wanted: Mask | bool = True) -> Floats:
        """Each hand's prospects if it stands, by [row, figure]. Only the `wanted` are found."""
        by_end, found = prospects_by_end(self.shares), np.zeros((self.size + 1, 4))
        wanted = self.possible & wanted & (self.cards == 2 if self.takes_one_card else True)
        rows = np.flatnonzero(wanted & ~self.live)
        natural, paid = self.natural[rows, None], by_end[self.kinds[rows]]
        found[rows] = natural * paid[:, NATURAL] + (1 - natural) * paid[:, BUST]
        wanted, matching = wanted & self.live, self.rules.dealer_draws == "to-match"
        for target in set(self.points[wanted].tolist()) if matching else (0,):
            rows = np.flatnonzero(wanted & (self.points == target) if matching else wanted)
            ends, chances = chances_of_ends(self.rules, self.dealer, target, self._left[rows])
            by_kind = chances @ by_end[:, ends].swapaxes(0, 1).reshape(len(ends), -1)
            found[rows] = by_kind.reshape(-1, len(by_end), 4)[
                np.arange(len(rows)), self.kinds[rows]
            ]
        return found

    @cached_property
    def _doubling(self) -> Ints:
        by_total = _doubling_by_total(self.rules)
        by_row: Ints = by_total[1 * (self.cards > 2), 1 * self.soft, self.points]
        return by_row

    @cached_property
    def may_double(self) -> Mask:
        return (self._doubling > 0) & self.may_hit & (self.cards > 1)

    @cached_property
    def doubles_free(self) -> Mask:
        return self.may_double & (self._doubling > 1)

    @cached_property
    def may_be_rescued(self) -> Mask:
        """The hands that could be rescued, had they come of a double on money."""
        return self.live & (self.points < 21) & self.rules.rescue

    def after_a_card(self, chance: Floats) -> Floats:
        """The chance of each hand, after those of this chance have each taken one card."""
        onward = chance[:, None] * self.draw
        return np.bincount(self.next.ravel(), onward.ravel(), self.size + 1)[:-1].astype(float)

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


@lru_cache(maxsize=64)
def _doubling_by_total(rules: Rules) -> Ints:
    """By [more than two cards, soft, points]: 0 for no double, 1 for a paid one, 2 for a free."""
    totals = [[Total(points, soft) for points in range(22)] for soft in (False, True)]
    return np.array(
        [
            [[rules.may_double(t, n) * (1 + rules.doubles_free(t, n)) for t in ts] for ts in totals]
            for n in (2, 3)
        ]
    )


def shoe_after(rules: Rules, dealer: Held) -> Ints:
    """A full shoe, less the dealer's cards that show."""
    taken = np.array(count_values(map(rank_of, dealer))) * (not rules.endless)
    shoe: Ints = (np.array(rules.full_shoe) - taken).clip(0)
    return shoe
