"""The value of a split, from the values of one hand with more and more pair cards removed.

Every split hand follows one strategy: the best with both pair cards removed. The other
hands' cards then average out, except for what is known of their second cards: whether or not
each was a pair card, since that decides the resplits.
"""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from blackjack_tui.engine.cards import Counts
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.answer import Column
from blackjack_tui.odds.first_hands import after_a_split
from blackjack_tui.odds.hands import Hands

# Over the cards in the shoe: more than the pair cards that resplits take out can sway that choice.
_SWAY = 6


def split_gain(
    rules: Rules,
    pair: int,
    up: int,
    shoe: Counts,
    most_hands: int,
    may_double: bool,
    chart: Column | None = None,
) -> float:
    """The gain over all the hands, in stakes, counting only the deals that outlive a peek.

    With a `chart`, the hands are played by that.
    """
    one_hand = _OneHand(rules, pair, up, shoe, may_double, chart)
    never_resplit = 2 * one_hand.gains(0)[1]
    by_chart = not chart or chart.move("pair", pair, (Move.SPLIT,)) is Move.SPLIT
    if most_hands == 2 or (pair == 1 and not rules.resplit_aces) or not by_chart:
        return never_resplit
    step = 0 if rules.endless else 1
    # Where a new pair is plainly worth more played than split, resplitting can only lose.
    if never_resplit + step * _SWAY / sum(shoe) < one_hand.gain_of_the_pair:
        return never_resplit

    @cache
    def weighted(kind: int, pairs: int, others: int) -> float:
        """A hand's gain times the chance of a given run of pair cards and others before it."""
        if others:
            # "Not a pair card" is "any card" less "a pair card".
            return weighted(kind, pairs, others - 1) - weighted(kind, pairs + 1, others - 1)
        chance = 1.0
        for drawn in range(pairs):
            chance *= max(shoe[pair - 1] - drawn * step, 0) / (sum(shoe) - drawn * step)
        return chance * one_hand.gains(pairs * step)[kind] if chance else 0.0

    always_resplit = 0.0
    for pairs, others, waiting in _second_cards(0, 0, 2, most_hands):
        if others:
            always_resplit += others * weighted(0, pairs, others - 1)
        if waiting:
            always_resplit += waiting * weighted(1, pairs, others)
    return max(never_resplit, always_resplit)


def chances_to_resplit(rules: Rules, pair: int, chance: float) -> list[float]:
    """The chance to split again once, and twice, if each second card pairs with this chance."""
    most_hands = 2 if pair == 1 and not rules.resplit_aces else rules.max_hands
    runs = list(_second_cards(0, 0, 2, most_hands))
    return [
        sum(chance**pairs * (1 - chance) ** others for pairs, others, _ in runs if pairs >= times)
        for times in range(1, most_hands - 1)
    ]


def _second_cards(
    pairs: int, others: int, waiting: int, most_hands: int
) -> Iterator[tuple[int, int, int]]:
    """Each run of second cards, up to where no hand waits or no more splits are allowed."""
    if not waiting or 2 + pairs == most_hands:
        yield pairs, others, waiting
    else:
        yield from _second_cards(pairs + 1, others, waiting + 1, most_hands)
        yield from _second_cards(pairs, others + 1, waiting - 1, most_hands)


class _OneHand:
    def __init__(
        self, rules: Rules, pair: int, up: int, shoe: Counts, may_double: bool, chart: Column | None
    ) -> None:
        self.pair, self.up, self.shoe = pair, up, shoe
        self.gains: Callable[[int], tuple[float, float]] = cache(self._gains)
        if pair == 1 and not rules.hit_split_aces:
            self.base = Hands(rules, (pair,), (up,), shoe, Hands.with_one_more_card((pair,)))
            may_double = False
        else:
            self.base = Hands(rules, (pair,), (up,), shoe)
            self.base.play(self.base.hit_by(chart) if chart else None)
        base = self.base
        self.rows = rows = base.next[0]
        if chart:
            moves = after_a_split(base, pair).moves_by(chart)
            pays = np.array([move is Move.DOUBLE for move in moves])
        else:
            pays = base.double(rows) > base.best[rows]
        self.doubles = may_double & base.may_double(rows) & pays
        returns = np.where(self.doubles, base.double(rows), base.best[rows])
        self.gain_of_the_pair = float((returns - base.alive[rows])[pair - 1])
        stops = base.reached(rows[~self.doubles]) & ~np.append(base.hits, True)
        stops[base.next[rows[self.doubles]]] = True
        self.stops = stops[:-1]

    def _gains(self, removed: int) -> tuple[float, float]:
        """A hand's gain with `removed` more pair cards gone: if it makes no pair, and in all."""
        hands, rows = self.base, self.rows
        if removed:
            shoe = np.array(self.shoe)
            shoe[self.pair - 1] -= removed
            hands = Hands(hands.rules, (self.pair,), (self.up,), shoe, self.stops)
            hands.play(self.base.hits)
        returns = np.where(self.doubles, hands.double(rows), hands.best[rows])
        gains = hands.draw[0] * (returns - hands.alive[rows])
        return float(gains.sum() - gains[self.pair - 1]), float(gains.sum())
