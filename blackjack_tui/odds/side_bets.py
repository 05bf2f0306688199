"""The side bets' exact odds off the top, from every set of cards that can decide them."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from blackjack_tui.engine.cards import value
from blackjack_tui.engine.pack import cards_of, values_in
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import MISS, PayLine, SideBet, line_made, looks_at_the_up_card

# So many that the cards dealt make no difference that a float could hold.
_ENDLESS_DECKS = 10**18


class SideOdds(NamedTuple):
    """A side bet's chances, and its expectation and variance per unit staked."""

    chances: dict[PayLine, float]
    expectation: float
    variance: float


def side_odds(rules: Rules, kind: SideBet) -> SideOdds:
    lines = rules.lines_of(kind)
    by_name = _chances(kind, rules.pack, rules.decks or _ENDLESS_DECKS, rules.naturals)
    chances = {lines.get(name, MISS): chance for name, chance in by_name.items()}
    expectation = sum(line.pays * chance for line, chance in chances.items())
    squares = sum(line.pays**2 * chance for line, chance in chances.items())
    return SideOdds(chances, expectation, squares - expectation**2)


@lru_cache(maxsize=64)
def _chances(kind: SideBet, pack: str, decks: int, naturals: bool) -> dict[str, float]:
    ways: Counter[str] = Counter()
    for line, count in _deals(kind, pack, decks, naturals):
        ways[line] += count
    return {line: count / ways.total() for line, count in ways.items() if count}


def _deals(kind: SideBet, pack: str, decks: int, naturals: bool) -> Iterator[tuple[str, int]]:
    """A line, and the number of ways in which one set of cards comes to it."""
    shoe = {card: count * decks for card, count in Counter(cards_of(pack)).items()}
    aces, *_, tens = (count * decks for count in values_in(pack))
    for pair in combinations_with_replacement(shoe, 2):
        ways = prod(comb(shoe[card], pair.count(card)) for card in set(pair))
        if looks_at_the_up_card(kind):
            for up, count in shoe.items():
                line = line_made(kind, pair, up, dealer_natural=False)
                yield line, ways * (count - pair.count(up))
            continue
        held = [value(card) for card in pair]
        natural = (aces - held.count(1)) * (tens - held.count(10)) if naturals else 0
        for found, count in ((True, natural), (False, comb(sum(shoe.values()) - 2, 2) - natural)):
            yield line_made(kind, pair, "", dealer_natural=found), ways * count
