"""Index plays for any rules and system: where one move overtakes another, and what that earns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import structs

from blackjack_tui.counting.count_odds import CountOdds, Line, count_odds
from blackjack_tui.counting.frequencies import CountMet, frequencies
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.counts import EXACT, SYSTEMS, System
from blackjack_tui.strategy.indices import IndexPlay, Indices, counted_move
from blackjack_tui.strategy.ramp import DEFAULT_RAMP
from blackjack_tui.strategy.rows import INSURANCE, Cell

REACH = 12
# A game that is shuffled sooner has its indices all the same, for a count within the round.
_LEAST_PENETRATION = 0.6


def _counts_met(rules: Rules, system: System) -> dict[int, CountMet]:
    deep = structs.replace(rules, penetration=max(rules.penetration, _LEAST_PENETRATION))
    return frequencies(deep, system, EXACT)


@lru_cache(maxsize=32)
def computed_indices(rules: Rules, system: System) -> Indices:
    """Every crossing within reach, the most valuable first."""
    odds, met = count_odds(rules, system), _counts_met(rules, system)
    lowest = system.lowest(rules.decks) if system.per_deck else -REACH - 1
    trues = {count: met[count].true for count in met if lowest <= count <= REACH}
    by_cell: defaultdict[Cell, list[Line]] = defaultdict(list)
    for line in odds.lines:
        if rules.insurance or line.cell.row != INSURANCE:
            by_cell[line.cell].append(line)
    plays = {
        play.name: play for lines in by_cell.values() for play in _crossings(odds, lines, trues)
    }
    return ranked(rules, system, tuple(plays.values()))


def _crossings(odds: CountOdds, lines: list[Line], trues: dict[int, float]) -> Iterator[IndexPlay]:
    """One cell's index plays: among a first hand's moves, and between hit and stand."""
    cell = lines[0].cell
    contests = [([line], list(line.values)) for line in lines if not line.drawn]
    if cell.row.kind in ("hard", "soft"):
        contests.append((lines, [Move.HIT, Move.STAND]))
    for these, moves in contests:
        best = [(count, _best(odds, these, moves, true)) for count, true in trues.items()]
        for (_, below), (count, above) in pairwise(best):
            if above is not below:
                yield IndexPlay(cell, above, count, below)


def _best(odds: CountOdds, lines: list[Line], moves: list[Move], true: float) -> Move:
    weighted = [(line, line.weights[1], odds.before_the_deal(line, true)) for line in lines]
    return max(moves, key=lambda m: sum(w * odds.value(line, m, at) for line, w, at in weighted))


def gain_at(
    rules: Rules, odds: CountOdds, lines: Sequence[Line], indices: Indices, count: int, true: float
) -> float:
    """What the indices add to basic strategy on these lines, in a round bet at this count."""
    gain = 0.0
    for line in lines:
        legal, cards = tuple(line.values), 3 if line.drawn else 2
        ours, basic = (
            counted_move(rules, each, line.cell, legal, count, cards) for each in (indices, ())
        )
        if ours is not basic:
            at = odds.before_the_deal(line, true)
            gain += odds.weight(line, at) * (
                odds.value(line, ours, at) - odds.value(line, basic, at)
            )
    return gain


def ranked(rules: Rules, system: System, indices: Indices) -> Indices:
    """The plays by worth: what each alone wins in 100 rounds under the default ramp."""
    odds, met = count_odds(rules, system), _counts_met(rules, system)
    by_cell: defaultdict[Cell, list[Line]] = defaultdict(list)
    for line in odds.lines:
        by_cell[line.cell].append(line)
    to_hi_lo = SYSTEMS["hi-lo"].deviation / system.deviation
    stakes = {
        count: frequency * DEFAULT_RAMP.units(int(true * to_hi_lo // 1))
        for count, (frequency, true) in met.items()
    }

    def worth(play: IndexPlay) -> float:
        lines = by_cell[play.cell]
        return 100 * sum(
            stake * gain_at(rules, odds, lines, (play,), count, met[count].true)
            for count, stake in stakes.items()
        )

    valued = (play._replace(worth=worth(play)) for play in indices)
    return tuple(sorted(valued, key=lambda play: -play.worth))
