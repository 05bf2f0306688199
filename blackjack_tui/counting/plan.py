"""A counter's plan: what a player chooses once, and the strategy that it gives at each table."""

from collections.abc import Callable
from functools import lru_cache
from typing import ClassVar

from msgspec import Struct, structs

from blackjack_tui.counting.crossings import computed_indices, ranked
from blackjack_tui.counting.outlook import Aim, best_ramp
from blackjack_tui.counting.solving import edges_by_count, line_gains
from blackjack_tui.counting.system_file import find_system
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import BlackjackError, InvalidInput
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.settings import USUAL_TOP, Settings
from blackjack_tui.strategy.counts import EXACT, HI_LO, Judging, System, why_no_count
from blackjack_tui.strategy.indices import Indices, published_indices, with_edits
from blackjack_tui.strategy.ramp import FLAT, Ramp, parse_ramp
from blackjack_tui.strategy.strategies import BASIC, ChartStrategy
from blackjack_tui.tables.catalogue import DEFAULT_TABLE, all_tables, find_table
from blackjack_tui.tables.table_file import Table
from blackjack_tui.text import quoted


class Plan(Struct, frozen=True):
    """A counting system, its indices, its bets, and how its player judges the decks left.

    The indices are the player's `own`, or else the `published` ones, or else the `top` so many of
    those computed for the table. With no `ramp`, the bets are the best for the `aim`.
    The `notice` is to be told to the player: it names what was left out of their system's file.
    """

    system: System = HI_LO
    own: Indices | None = None
    published: bool = False
    top: int = USUAL_TOP
    edits: tuple[tuple[str, int], ...] = ()
    ramp: Ramp | None = None
    aim: Aim = Aim()
    judging: Judging = EXACT
    notice: str = ""

    name: ClassVar[str] = "my counting plan"

    @property
    def is_computed(self) -> bool:
        return self.own is None and not self.published

    def at(self, rules: Rules, on_progress: OnProgress = unwatched) -> ChartStrategy:
        """The strategy for this table. The first time there, solving it takes a few seconds.

        Where counting is not offered, it is basic strategy.
        """
        if why_no_count(rules):
            return BASIC.at(rules, on_progress)
        if self.is_computed:
            line_gains(rules, self.system, on_progress)
        indices = with_edits(self.learnt(rules), dict(self.edits))
        flat = ChartStrategy(self.system, indices, FLAT, self.judging).at(rules, on_progress)
        if not rules.betting:
            return flat
        if self.ramp is not None:
            return structs.replace(flat, ramp=self.ramp.within_limits(rules))
        edges_by_count(rules, flat, on_progress)
        return structs.replace(flat, ramp=_best_ramp(rules, flat, self.aim))

    def unedited_indices(self, rules: Rules) -> Indices:
        """All the indices that there are to learn here, before the player's edits."""
        if why_no_count(rules):
            return ()
        if self.own is not None:
            return self.own
        return published_indices(rules) if self.published else computed_indices(rules, self.system)

    def learnt(self, rules: Rules) -> Indices:
        """The indices that the plan goes by at this table, before the player's edits."""
        return self.unedited_indices(rules)[: self.top if self.is_computed else None]

    def priced(self, rules: Rules, plays: Indices) -> Indices:
        """These plays as the player has edited them, with their worth, the most valuable first."""
        return ranked(rules, self.system, with_edits(plays, dict(self.edits)))


@lru_cache(maxsize=64)
def _best_ramp(rules: Rules, flat: ChartStrategy, aim: Aim) -> Ramp:
    return best_ramp(rules, edges_by_count(rules, flat), aim)


def plan_for_system(wanted: str) -> Plan:
    """The usual plan for a system that is given by its name or its file."""
    found = find_system(wanted)
    return Plan(found.system, found.indices, ramp=found.ramp, notice=found.notice)


def players_plan(settings: Settings) -> Plan:
    """The plan in the settings. Raises if the player's own system can no longer be read."""
    usual, key = plan_for_system(settings.system), settings.system
    return structs.replace(
        usual,
        published=settings.published_indices and usual.system == HI_LO,
        top=settings.top_indices,
        edits=tuple(settings.index_edits.get(key, {}).items()),
        ramp=parse_ramp(settings.ramps[key]) if key in settings.ramps else usual.ramp,
        aim=Aim(settings.max_spread, settings.sit_out, settings.bankroll, settings.risk),
        judging=Judging(settings.deck_estimate, settings.rounding),
    )


def is_worth_counting(table: Table) -> bool:
    rules = table.rules
    can_vary_bets = rules.has_choice_of_bets and not rules.layers
    return can_vary_bets and rules.penetration > 0 and not why_no_count(rules)


def players_table(settings: Settings, suits: Callable[[Table], bool] = is_worth_counting) -> Table:
    """The table last chosen for the plan and the drills, if it `suits`; and otherwise Vegas."""
    chosen = (table for table in all_tables()[0] if table.key == settings.study_table)
    return next(filter(suits, chosen), None) or find_table(DEFAULT_TABLE)


def check_players_table(settings: Settings) -> None:
    """Raise, with the cause, if the table that was chosen for the plan can no longer be read."""
    if settings.study_table in {table.key for table in all_tables()[0]}:
        return
    cause = f"There is no table {quoted(settings.study_table)}."
    try:
        find_table(settings.study_table)
    except BlackjackError as fault:
        cause = str(fault)
    raise InvalidInput(f"Your plan's table cannot be used. {cause}")
