"""The side bets' exact odds off the top, from every set of cards that can decide them."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from blackjack_tui.engine.cards import PACK, value
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import PayLine, SideBet, pay_line

# So many that the cards dealt make no difference that a float could hold.
_ENDLESS_DECKS = 10**18


class SideOdds(NamedTuple):
    """A side bet's chances, and its expectation and variance per unit staked."""

    chances: dict[PayLine, float]
    expectation: float
    variance: float


def side_odds(rules: Rules, kind: SideBet) -> SideOdds:
    return _side_odds(kind, rules.decks or _ENDLESS_DECKS, rules.naturals)


@lru_cache(maxsize=64)
def _side_odds(kind: SideBet, decks: int, naturals: bool) -> SideOdds:
    ways: Counter[PayLine] = Counter()
    for line, count in _deals(kind, decks, naturals):
        ways[line] += count
    chances = {line: count / ways.total() for line, count in ways.items() if count}
    expectation = sum(line.pays * chance for line, chance in chances.items())
    squares = sum(line.pays**2 * chance for line, chance in chances.items())
    return SideOdds(chances, expectation, squares - expectation**2)


def _deals(kind: SideBet, decks: int, naturals: bool) -> Iterator[tuple[PayLine, int]]:
    """A line, and the number of ways in which one set of cards comes to it."""
    if kind == "21+3":
        for cards in combinations_with_replacement(PACK, 3):
            yield pay_line(kind, cards[:2], cards[2], dealer_natural=False), _ways(cards, decks)
        return
    for pair in combinations_with_replacement(PACK, 2):
        held = [value(card) for card in pair]
        natural = (4 * decks - held.count(1)) * (16 * decks - held.count(10)) if naturals else 0
        for found, count in ((True, natural), (False, comb(52 * decks - 2, 2) - natural)):
            yield pay_line(kind, pair, "", dealer_natural=found), count * _ways(pair, decks)


def _ways(cards: tuple[str, ...], decks: int) -> int:
    return prod(comb(decks, cards.count(card)) for card in set(cards))
