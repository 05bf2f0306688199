"""A table solved for a count. This is the door to NumPy, which loads only to fill the cache."""

from msgspec import structs

from blackjack_tui.counting.at_each_count import EdgesByCount, LineGains
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.known_rules import as_a_shoe_is_dealt
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.storage.cache import remembered
from blackjack_tui.strategy.counts import EXACT, System
from blackjack_tui.strategy.strategies import ChartStrategy

# A game that is shuffled sooner has its indices all the same, for a count within the round.
_LEAST_PENETRATION = 0.6


def line_gains(
    rules: Rules, system: System, on_progress: OnProgress = unwatched
) -> list[LineGains]:
    """What every move gains or loses against the chart, by the exact count when it is made."""
    deep = structs.replace(rules, penetration=max(rules.penetration, _LEAST_PENETRATION))
    rules, system = as_a_shoe_is_dealt(deep), System("", system.tags)

    def compute() -> list[LineGains]:
        from blackjack_tui.counting.counted_shoe import counted_shoe

        return list(counted_shoe(rules, system, EXACT, on_progress).gains())

    return remembered(list[LineGains], ("gains", rules, system), compute)


def edges_by_count(
    rules: Rules, strategy: ChartStrategy, on_progress: OnProgress = unwatched
) -> EdgesByCount:
    """How often each count is bet at, and what a round then wins. The ramp plays no part."""
    rules, system = as_a_shoe_is_dealt(rules), System("", strategy.system.tags)
    indices = tuple(play._replace(worth=0) for play in strategy.indices)

    def compute() -> EdgesByCount:
        from blackjack_tui.counting.counted_shoe import counted_shoe

        return counted_shoe(rules, system, strategy.judging, on_progress).edges(indices)

    return remembered(EdgesByCount, ("edges", rules, system, indices, strategy.judging), compute)
