"""A standard is what play is judged by: a strategy, or a plan that gives one at each table."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from blackjack_tui.counting.outlook import Aim
from blackjack_tui.counting.plan import Plan, players_plan
from blackjack_tui.log.header import Header
from blackjack_tui.log.stored import StoredIndex, StoredPlan
from blackjack_tui.settings import Settings, StandardName, read_settings
from blackjack_tui.strategy.counts import Judging, System
from blackjack_tui.strategy.indices import IndexPlay
from blackjack_tui.strategy.ramp import Ramp
from blackjack_tui.strategy.rows import Cell, Row
from blackjack_tui.strategy.strategies import BASIC, PERFECT, ChartStrategy, Strategy
from blackjack_tui.text import MAX_NAME, printable

Standard = Strategy | Plan


class Preferences(NamedTuple):
    """The player's settings, with the plan that they describe."""

    settings: Settings
    plan: Plan

    @property
    def standards(self) -> dict[StandardName, Standard]:
        """Those that a player can choose from, by their names in the settings."""
        return {"basic": BASIC, "plan": self.plan, "perfect": PERFECT}

    @property
    def standard(self) -> Standard:
        return self.standards[self.settings.standard]


DEFAULTS = Preferences(Settings(), players_plan(Settings()))


def players_preferences() -> Preferences:
    """The player's own. Raises if the settings or their system cannot be read."""
    settings = read_settings()
    return Preferences(settings, players_plan(settings))


def as_played(standard: Standard, header: Header, noted: StoredPlan | None) -> Standard:
    """The standard, with the plan that a log has `noted` in place of today's."""
    if not isinstance(standard, Plan):
        return standard
    if noted:
        return strategy_from(noted)
    if header.notes_plan_and_day:
        return standard
    # When such a log was played, a plan without a ramp bet for the highest SCORE.
    return structs.replace(standard, aim=Aim(standard.aim.max_spread))


def stored_plan(strategy: ChartStrategy) -> StoredPlan:
    indices = tuple(
        StoredIndex(*play.cell.row, play.cell.up, play.move, play.at, play.otherwise)
        for play in strategy.indices
    )
    return StoredPlan(*strategy.system, indices, strategy.ramp.steps, *strategy.judging)


@lru_cache(maxsize=16)
def strategy_from(plan: StoredPlan) -> ChartStrategy:
    indices = tuple(
        IndexPlay(Cell(Row(play.kind, play.number), play.up), play.move, play.at, play.otherwise)
        for play in plan.indices
    )
    system = System(printable(plan.system[:MAX_NAME]), plan.tags)
    return ChartStrategy(system, indices, Ramp(plan.ramp), Judging(plan.estimate, plan.rounding))
