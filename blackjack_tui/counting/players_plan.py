"""The player's own plans and tables, as their settings have them."""

from collections.abc import Callable

from msgspec import structs

from blackjack_tui.counting.best_ramp import Aim
from blackjack_tui.counting.hours import Pace, Trip
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.system_file import find_system
from blackjack_tui.errors import BlackjackError, InvalidInput
from blackjack_tui.settings import Settings, WayOfCounting
from blackjack_tui.strategy.counts import HI_LO, Judging, why_no_count
from blackjack_tui.strategy.entry import Entry
from blackjack_tui.strategy.ramp_notation import parse_ramp
from blackjack_tui.tables.catalogue import DEFAULT_TABLE, all_tables, find_table
from blackjack_tui.tables.table_file import Table, is_built_in
from blackjack_tui.text import quoted


def plan_for_system(wanted: str) -> Plan:
    """The usual plan for a system that is given by its name or its file."""
    found = find_system(wanted)
    return Plan(found.system, found.indices, ramp=found.ramp, notice=found.notice)


def players_plan(settings: Settings, table: str | None = None) -> Plan:
    """The plan for the table with this key, or else for the one last chosen.

    Raises if the player's own system can no longer be read.
    """
    table = settings.study_table if table is None else table
    as_it_comes, way = plan_for_system(settings.system), settings.way_of_counting
    decks = _table_or_vegas(table).rules.decks if way.start is not None else 1
    usual = as_it_comes.kept_as(WayOfCounting(way.by_running_count), decks)
    own, counts = settings.plan_at(table), settings.count_choices_at(table)
    earlier = structs.replace(
        _counted(as_it_comes, settings, settings.system, settings.ramps.get(settings.system, "")),
        aim=Aim(settings.max_spread),
    )
    return structs.replace(
        _counted(usual, settings, settings.count_key, counts.ramp),
        aim=Aim(own.max_spread, counts.sit_out, own.bankroll, own.risk, own.chip, own.max_spots),
        entry=Entry(counts.enter, counts.leave),
        pace=Pace(own.others, own.per_hour),
        trip=Trip(own.trip_hours, in_hours=True),
        earlier=earlier,
    ).kept_as(way, decks)


def _table_with_key(key: str) -> Table | None:
    return next((table for table in all_tables()[0] if table.key == key), None)


def _table_or_vegas(key: str, suits: Callable[[Table], bool] = lambda _: True) -> Table:
    table = _table_with_key(key)
    return table if table and suits(table) else find_table(DEFAULT_TABLE)


def _counted(plan: Plan, settings: Settings, count_key: str, ramp: str) -> Plan:
    """A system's plan, with the player's indices, their way of judging the decks, and a ramp."""
    return structs.replace(
        plan,
        published=settings.published_indices and plan.system == HI_LO,
        top=settings.top_indices,
        edits=tuple(settings.index_edits.get(count_key, {}).items()),
        ramp=parse_ramp(ramp) if ramp else plan.ramp,
        judging=Judging(settings.deck_estimate, settings.rounding),
    )


def key_of_table(settings: Settings, name: str) -> str:
    """The key of the table that a game's log names, or nothing if there is no such table now.

    Of several with that name, it is the one chosen for the plan, or else one with a plan.
    """
    keys = (table.key for table in all_tables()[0] if table.name == name)
    return max(
        keys, key=lambda key: (key == settings.study_table, key in settings.plans), default=""
    )


def is_worth_counting(table: Table) -> bool:
    rules = table.rules
    can_vary_bets = rules.has_choice_of_bets and not rules.layers
    return can_vary_bets and rules.penetration > 0 and not why_no_count(rules)


def players_table(settings: Settings, suits: Callable[[Table], bool] = is_worth_counting) -> Table:
    """The table last chosen for the plan and the drills, if it `suits`; and otherwise Vegas."""
    return _table_or_vegas(settings.study_table, suits)


def players_tables(settings: Settings) -> list[Table]:
    """The tables to compare: those that the player made or has a plan for, and the one chosen."""
    keys = {*settings.plans, players_table(settings).key}
    own = (table for table in all_tables()[0] if table.key in keys or not is_built_in(table))
    return list(filter(is_worth_counting, own))


def check_players_table(settings: Settings) -> None:
    """Raise, with the cause, if the table that was chosen for the plan can no longer be read."""
    if _table_with_key(settings.study_table):
        return
    cause = f"There is no table {quoted(settings.study_table)}."
    try:
        find_table(settings.study_table)
    except BlackjackError as fault:
        cause = str(fault)
    raise InvalidInput(f"Your plan's table cannot be used. {cause}")
