"""How often each count comes up before a round, and what it then says of the shoe."""

import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.counts import Judging, System
from blackjack_tui.strategy.ramp import TOP_COUNT

CARDS_A_HAND = 2.7
# Standard deviations, beyond which nothing is lost by leaving a running count out.
_REACH = 7


class CountMet(NamedTuple):
    """How often a count is met, and the mean exact true count then, as if it were balanced."""

    frequency: float
    true: float


@lru_cache(maxsize=64)
def frequencies(
    rules: Rules, system: System, judging: Judging, hands: int = 1
) -> dict[int, CountMet]:
    """Each count as the player has it, taking the running count as normal at each depth."""
    size, mean = 52 * rules.decks, system.per_deck / 52
    a_round = CARDS_A_HAND * (hands + 1)
    depths = [round(n * a_round) for n in range(max(1, math.ceil(rules.cut / a_round)))]
    weights: defaultdict[int, float] = defaultdict(float)
    moments: defaultdict[int, float] = defaultdict(float)
    for dealt in depths:
        spread = system.deviation * math.sqrt(dealt * (size - dealt) / (size - 1)) or 1e-9
        low, high = (dealt * mean + side * _REACH * spread for side in (-1, 1))
        curve = {
            tags: math.exp(-(((tags - dealt * mean) / spread) ** 2) / 2)
            for tags in range(math.ceil(low), math.floor(high) + 1)
        }
        whole = sum(curve.values()) * len(depths)
        for tags, height in curve.items():
            count = system.playing_count(system.start(rules.decks) + tags, size - dealt, judging)
            count = max(system.lowest(rules.decks), min(count, TOP_COUNT))
            weights[count] += height / whole
            moments[count] += height / whole * (tags - dealt * mean) * 52 / (size - dealt)
    return {
        count: CountMet(weights[count], moments[count] / weights[count])
        for count in sorted(weights)
    }
