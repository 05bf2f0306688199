"""What a way of betting earns and risks, and the best ramp. Amounts are in minimum bets."""

import math
from collections.abc import Callable, Iterator
from statistics import NormalDist
from typing import NamedTuple

from blackjack_tui.counting.at_each_count import EdgesByCount
from blackjack_tui.engine.rules import Rules
from blackjack_tui.settings import USUAL_SPREAD
from blackjack_tui.strategy.ramp import TOP_COUNT, Ramp, most_units, ramp_of


class Outlook(NamedTuple):
    """The win, variance and average bet of one round, counting those that are sat out."""

    win: float
    variance: float
    average_bet: float = 0

    @property
    def score(self) -> float:
        """The dollars that $10,000, bet to grow fastest, wins or loses in 100 rounds."""
        return 1e6 * self.win * abs(self.win) / self.variance if self.variance else 0.0

    @property
    def n0(self) -> float | None:
        return self.variance / self.win**2 if self.win else None

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing the bankroll, which is certain without an edge."""
        if self.win <= 0:
            return 1.0
        return math.exp(-2 * self.win * bankroll / self.variance) if self.variance else 0.0

    def risk_on_a_trip(self, bankroll: float, rounds: int) -> float:
        """The chance of losing the bankroll at any time within so many rounds."""
        if not self.variance:
            return 0.0
        won, luck = self.win * rounds, NormalDist(0, math.sqrt(self.variance * rounds))
        # A path that touches zero and recovers, by the reflection principle.
        recovers = math.exp(min(700, -2 * self.win * bankroll / self.variance))
        return min(1.0, luck.cdf(-bankroll - won) + recovers * luck.cdf(won - bankroll))


def outlook(counts: EdgesByCount, units: Callable[[int], float]) -> Outlook:
    bets = [(units(count), at) for count, at in counts.items()]
    played = sum(at.frequency for bet, at in bets if bet)
    return Outlook(
        sum(at.frequency * bet * at.edge for bet, at in bets),
        sum(at.frequency * bet**2 * at.variance for bet, at in bets),
        sum(at.frequency * bet for bet, at in bets) / played if played else 0,
    )


class Aim(NamedTuple):
    """What the best ramp is sought for. With no `risk`, that is the highest SCORE.

    `bankroll` is in dollars, and None stands for the table's own.
    """

    max_spread: int = USUAL_SPREAD
    sit_out: int | None = None
    bankroll: int | None = None
    risk: float | None = None

    def dollars(self, rules: Rules) -> int:
        return self.bankroll or rules.bankroll

    def is_met(self, rules: Rules, found: Outlook) -> bool:
        if self.risk is None:
            return found.win > 0
        return found.risk_of_ruin(self.dollars(rules) / rules.min_bet) <= self.risk


def best_ramp(rules: Rules, counts: EdgesByCount, aim: Aim) -> Ramp:
    """The one that wins most within the risk; if none is within it, the safest."""

    def merit(ramp: Ramp) -> tuple[int, float]:
        found = outlook(counts, ramp.units)
        if aim.risk is None or found.win <= 0:
            return 0, found.score
        return (2, found.win) if aim.is_met(rules, found) else (1, found.win / found.variance)

    top = min(aim.max_spread, most_units(rules))
    best = max(_in_proportion(counts, top, aim.sit_out), key=merit)
    while (better := max(_neighbours(best, counts, top), key=merit)) != best:
        best = better
    return best


def _in_proportion(counts: EdgesByCount, top: int, sit_out: int | None) -> Iterator[Ramp]:
    """Ramps that bet in proportion to edge over variance, as every best one does."""
    scale = 20.0
    lowest = min(*counts, 1 - TOP_COUNT, 0 if sit_out is None else sit_out)
    while scale < 20_000 * top:
        units, bet = {}, 1
        for count in range(lowest, TOP_COUNT + 1):
            if at := counts.get(count):
                bet = max(bet, min(round(scale * at.edge / at.variance), top))
            units[count] = 0 if sit_out is not None and count <= sit_out else bet
        yield ramp_of(units)
        scale *= 1.04


def _neighbours(ramp: Ramp, counts: EdgesByCount, top: int) -> Iterator[Ramp]:
    """The ramp, then each with one bet a unit away, since whole units leave gaps."""
    yield ramp
    lowest = min(*counts, 1 - TOP_COUNT, *(count for count, _ in ramp.steps))
    units = {count: ramp.units(count) for count in range(lowest, TOP_COUNT + 1)}
    for count in units.keys() & counts.keys():
        low, high = max(1, ramp.units(count - 1)), units.get(count + 1, top)
        for bet in (units[count] - 1, units[count] + 1):
            if units[count] and low <= bet <= high and counts[count].edge > 0:
                yield ramp_of(units | {count: bet})
