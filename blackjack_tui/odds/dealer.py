"""The dealer's final totals, for many shoes at once."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import VALUES, rank_of
from blackjack_tui.engine.hands import Total
from blackjack_tui.engine.rules import Rules

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

# A dealer's outcome is its total, or one of these.
BUST, NATURAL = 22, 23
OUTCOMES = 24

_MOST_DRAWN = 22
_MOST_CARDS = 10 * 52
# The logarithm of a chance that is nil; not -inf, which would turn to NaN against a zero.
_NEVER = -100.0
# Rows at a time: it stays in the processor's cache, and other threads get their turn.
_CHUNK = 96

# RETURNS[total, outcome] is what a stake of one brings back, itself included.
RETURNS: Floats = np.sign(np.arange(22)[:, None] - np.arange(OUTCOMES)) + 1.0
RETURNS[:, BUST] = 2.0


class Drawings(NamedTuple):
    """Every set of cards that the dealer can end up drawing, whatever their order.

    A factor is "so many cards of one value" or "so many cards in all", and the chance of a
    set is a product of factors: `has` says which.
    """

    factor_value: Ints
    factor_count: Ints
    sizes: Ints
    has: Floats
    outcomes: Ints
    orderings: Floats


def outcome_of(rules: Rules, hard: int, ace: bool, cards: int, player: int) -> int | None:
    """None while the dealer must draw."""
    soft = ace and hard <= 11
    points = hard + 10 if soft else hard
    if points > 21:
        return BUST
    if cards == 2 and points == 21 and rules.naturals:
        return NATURAL
    return None if cards < 2 or rules.dealer_hits(Total(points, soft), player) else points


def natural_maker(rules: Rules, held: tuple[int, ...]) -> int | None:
    """The value of the second card that would give the dealer a natural."""
    cards = tuple(map(rank_of, held))
    return next((v for v in (1, 10) if rules.dealer_has_natural((*cards, rank_of(v)))), None)


def drawings(rules: Rules, held: tuple[int, ...], player: int) -> Drawings:
    matching = rules.dealer_draws == "to-match"
    essentials = Rules(
        hit_soft_17=rules.hit_soft_17, dealer_draws=rules.dealer_draws, naturals=rules.naturals
    )
    return _drawings(essentials, held, player if matching else 0)


@lru_cache(maxsize=256)
def _drawings(rules: Rules, held: tuple[int, ...], player: int) -> Drawings:
    # A set is packed into one number, five bits for each value.
    finished: list[tuple[int, int, int]] = []
    layer, cards = Counter({(0, sum(held), 1 in held): 1}), len(held)
    while layer:
        following: Counter[tuple[int, int, bool]] = Counter()
        for (packed, hard, ace), ways in layer.items():
            outcome = outcome_of(rules, hard, ace, cards, player)
            if outcome is not None:
                finished.append((packed, outcome, ways))
                continue
            for card in VALUES:
                following[packed + (1 << 5 * (card - 1)), hard + card, ace or card == 1] += ways
        layer, cards = following, cards + 1
    sets, ends, ways_to = np.array(finished, dtype=np.int64).T
    counts = (sets[:, None] >> 5 * np.arange(10)) & 31
    factors = [(v, k) for v in range(10) for k in range(1, counts[:, v].max() + 1)]
    values, amounts = np.array(factors, dtype=np.int64).reshape(-1, 2).T
    sizes = np.arange(counts.sum(1).max() + 1)
    has = np.vstack([counts.T[values] == amounts[:, None], counts.sum(1) == sizes[:, None]])
    outcomes = np.flatnonzero(np.bincount(ends))
    orderings = (ends[:, None] == outcomes) * ways_to[:, None].astype(float)
    return Drawings(values, amounts, sizes, has.astype(float), outcomes, orderings)


@cache
def _log_ways(endless: bool) -> Floats:
    """[n, k]: the logarithm of the ways to draw k cards in order from n."""
    drawn = np.zeros(_MOST_DRAWN, dtype=np.int64) if endless else np.arange(_MOST_DRAWN)
    left = np.arange(_MOST_CARDS)[:, None] - drawn
    logs = np.log(np.maximum(left, 1)).cumsum(1)
    return np.hstack([np.zeros((_MOST_CARDS, 1)), np.where(left > 0, logs, _NEVER)])


def finals(rules: Rules, held: tuple[int, ...], player: int, shoes: Ints) -> Floats:
    """[shoe, outcome]: chances. `player` is the total to match, where the dealer does so."""
    if rules.endless and len(shoes) > 1:
        return np.repeat(finals(rules, held, player, shoes[:1]), len(shoes), axis=0)
    sets, log_ways = drawings(rules, held, player), _log_ways(rules.endless)
    of_value = log_ways[shoes[:, sets.factor_value], sets.factor_count]
    in_all = np.maximum(log_ways[shoes.sum(1)[:, None], sets.sizes], 0)
    factors = np.hstack([of_value, -in_all])
    result = np.zeros((len(shoes), OUTCOMES))
    for start in range(0, len(shoes), _CHUNK):
        chances = factors[start : start + _CHUNK] @ sets.has
        result[start : start + _CHUNK, sets.outcomes] = (
            np.exp(chances, out=chances) @ sets.orderings
        )
    return result
