"""What each move and a whole round are worth at any count: a parabola through three exact shoes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from blackjack_tui.engine.cards import VALUES
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.known_rules import as_the_odds_see
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.storage.cache import cached
from blackjack_tui.strategy.counts import System
from blackjack_tui.strategy.rows import Cell

# The shoes lie this many of a system's tag deviations either side of zero: Hi-Lo's -7 and +7.
_APART = 8

# At the low shoe, the neutral one and the high one.
Three = tuple[float, float, float]


def _between(points: Sequence[float], at: float) -> float:
    """The points stand at -1, 0 and 1. Far beyond them the parabola is not to be trusted."""
    (low, middle, high), at = points, max(-2, min(at, 2))
    return middle + at * (high - low) / 2 + at**2 * ((high + low) / 2 - middle)


class Line(Struct, frozen=True):
    """The hands of one cell: those of two cards, or those that have `drawn`."""

    cell: Cell
    drawn: bool
    weights: Three
    tags: float
    cards: float
    values: dict[Move, Three]


class _Column(Struct, frozen=True):
    expectations: Three
    square: float
    lines: list[Line]


class CountOdds(NamedTuple):
    """A table's odds by count. A `true` count here is exact, and is that before the deal."""

    decks_left: float
    apart: float
    columns: list[_Column]

    @property
    def lines(self) -> list[Line]:
        return [line for column in self.columns for line in column.lines]

    def best_edge(self, true: float) -> float:
        return sum(_between(column.expectations, true / self.apart) for column in self.columns)

    @property
    def variance(self) -> float:
        """The neutral shoe's. The others' take in doubles and splits that few indices make."""
        return sum(column.square for column in self.columns)

    def weight(self, line: Line, true: float) -> float:
        return max(0, _between(line.weights, true / self.apart))

    def value(self, line: Line, move: Move, true: float) -> float:
        return _between(line.values[move], true / self.apart)

    def before_the_deal(self, line: Line, true: float) -> float:
        """The count before the deal, from one that has taken in the hand's own cards."""
        return (true * (self.decks_left - line.cards / 52) - line.tags) / self.decks_left


def _decks_left(rules: Rules) -> float:
    """The decks in the solved shoes: half way to a usual cut, but enough for any hand."""
    return max(1, rules.decks * 2 / 3)


def count_odds(rules: Rules, system: System, on_progress: OnProgress = unwatched) -> CountOdds:
    """Solve a table by count. If `on_progress` raises, the work so far stays in the cache."""
    columns = []
    for up in VALUES:
        on_progress(up - 1, len(VALUES))
        columns.append(_column(as_the_odds_see(rules), System("", system.tags), up))
    return CountOdds(_decks_left(rules), _APART * system.deviation, columns)


@lru_cache(maxsize=256)
def _column(rules: Rules, system: System, up: int) -> _Column:
    def compute() -> _Column:
        from blackjack_tui.odds.by_count import solve_at_count

        low, middle, high = (
            solve_at_count(
                rules, up, system.tags, _decks_left(rules), side * _APART * system.deviation
            )
            for side in (-1, 0, 1)
        )
        lows, highs = ({each[:3]: each for each in shoe.choices} for shoe in (low, high))
        lines = []
        for here in middle.choices:
            if (below := lows.get(here[:3])) and (above := highs.get(here[:3])):
                values = {m: (below.values[m], v, above.values[m]) for m, v in here.values.items()}
                cell = msgspec.convert(((here.kind, here.number), up), Cell)
                weights = below.weight, here.weight, above.weight
                lines.append(Line(cell, here.drawn, weights, here.tags, here.cards, values))
        expectations = low.expectation, middle.expectation, high.expectation
        return _Column(expectations, middle.square, lines)

    return cached(_Column, (rules, system.tags, up), compute)
