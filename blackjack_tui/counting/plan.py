"""A counter's whole way of playing, as the one value that the rest of the program is given."""

from functools import lru_cache

from msgspec import Struct, structs

from blackjack_tui.counting.count_odds import count_odds
from blackjack_tui.counting.crossings import computed_indices
from blackjack_tui.counting.outlook import Aim, Counts, Outlook, best_ramp, edges_by_count, outlook
from blackjack_tui.counting.system_file import SystemFile, find_system
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.progress import OnProgress
from blackjack_tui.settings import Settings
from blackjack_tui.strategy.chart import player_edge
from blackjack_tui.strategy.counts import (
    EXACT,
    HI_LO,
    Count,
    Judging,
    System,
    count_at,
    judging_of,
)
from blackjack_tui.strategy.indices import (
    IndexPlay,
    Indices,
    counted_move,
    published_indices,
    with_edits,
)
from blackjack_tui.strategy.ramp import DEFAULT_RAMP, FLAT, Ramp, parse_ramp
from blackjack_tui.strategy.rows import cards_in, cell_of

USUAL_TOP = 18


class Plan(Struct, frozen=True):
    """At one table. With no indices and a flat ramp it is basic strategy, whatever it counts."""

    system: System = HI_LO
    indices: Indices = ()
    ramp: Ramp = FLAT
    judging: Judging = EXACT

    def count(self, view: TableView) -> int:
        """The one that it goes by: the true count, or the running count of an unbalanced system."""
        count = count_at(view, self.system, self.judging)
        return 0 if count is None else count.running if count.true is None else count.true

    def count_to_bet(self, view: TableView) -> int:
        """Between rounds. A shuffle that is due comes before the deal."""
        return self.system.start(view.rules.decks) if view.shoe.shuffle_due else self.count(view)

    def move(self, view: TableView) -> Move:
        return self.move_at(view, self.count(view))

    def move_at(self, view: TableView, count: int) -> Move:
        cell, cards = cell_of(view), cards_in(view)
        return counted_move(view.rules, self.indices, cell, view.legal, count, cards)

    def deciding(self, view: TableView, played: Move) -> IndexPlay | None:
        """The index that lies between the move played and the plan's own, if one does."""
        for play in self.indices:
            sides = {self.move_at(view, play.at - 1), self.move_at(view, play.at)}
            if sides == {play.move, play.otherwise} and play.cell.up == cell_of(view).up:
                without = structs.replace(self, indices=tuple(set(self.indices) - {play}))
                changes = without.move_at(view, play.at - 1) is without.move_at(view, play.at)
                if changes and (played in sides or self.move(view) in sides):
                    return play
        return None

    @property
    def readings(self) -> tuple["Plan", "Plan"]:
        """Right by the exact count, or by the count as this player judges it, is right."""
        return structs.replace(self, judging=EXACT), self

    def accepted(self, view: TableView) -> list[Move]:
        return [each.move(view) for each in self.readings]

    def edges(self, rules: Rules) -> Counts:
        return edges_by_count(rules, self.system, self.indices, self.judging)

    def outlook(self, rules: Rules) -> Outlook:
        return outlook(self.edges(rules), self.ramp.units)

    def with_best_ramp(self, rules: Rules, aim: Aim) -> "Plan":
        return structs.replace(self, ramp=best_ramp(rules, self.edges(rules), aim))


BASIC = Plan()


class PlanChoice(Struct, frozen=True):
    """What a player chooses once, for every table.

    The indices are their `own`, or else the `published` ones, or else the `top` so many of those
    computed for the table. With no `ramp`, it is the one with the best SCORE within `max_spread`.
    """

    system: System = HI_LO
    own: Indices | None = None
    published: bool = False
    top: int = USUAL_TOP
    edits: tuple[tuple[str, int], ...] = ()
    ramp: Ramp | None = None
    max_spread: int = 8
    judging: Judging = EXACT

    @property
    def is_computed(self) -> bool:
        return self.own is None and not self.published

    def prepare(self, rules: Rules, on_progress: OnProgress) -> None:
        """The slow part, the first time at a table. `on_progress` may raise to stop it."""
        player_edge(rules, lambda: on_progress(0, 1))
        if not rules.endless:
            count_odds(rules, self.system, on_progress)

    def prepared(self, rules: Rules, on_progress: OnProgress) -> Plan:
        self.prepare(rules, on_progress)
        return self.at(rules)

    def count_at(self, view: TableView) -> Count | None:
        return count_at(view, self.system, self.judging)

    def for_playing(self, rules: Rules) -> Plan:
        """With flat bets, which may spare working out a ramp."""
        return _for_playing(self, rules)

    def at(self, rules: Rules) -> Plan:
        return _with_ramp(self, rules)


@lru_cache(maxsize=64)
def _for_playing(choice: PlanChoice, rules: Rules) -> Plan:
    if rules.endless or choice.own is not None:
        indices = () if rules.endless else choice.own or ()
    elif choice.published:
        indices = published_indices(rules)
    else:
        indices = computed_indices(rules, choice.system)[: choice.top] if choice.top else ()
    return Plan(choice.system, with_edits(indices, dict(choice.edits)), FLAT, choice.judging)


@lru_cache(maxsize=64)
def _with_ramp(choice: PlanChoice, rules: Rules) -> Plan:
    plan, ramp = choice.for_playing(rules), FLAT if rules.endless else choice.ramp
    if ramp is None:
        return plan.with_best_ramp(rules, Aim(choice.max_spread))
    return structs.replace(plan, ramp=ramp.within_limits(rules))


BASIC_CHOICE = PlanChoice(own=(), ramp=FLAT)
# What `hi-lo` means as a strategy or a standard.
PUBLISHED_HI_LO = PlanChoice(published=True, ramp=DEFAULT_RAMP)


def choice_of(found: SystemFile) -> PlanChoice:
    return PlanChoice(found.system, found.indices, ramp=found.ramp)


def players_choice(settings: Settings) -> PlanChoice:
    """Raises if the player's own system can no longer be read."""
    found, key = find_system(settings.system), settings.system
    return PlanChoice(
        found.system,
        found.indices,
        settings.published_indices and found.system == HI_LO,
        settings.top_indices,
        tuple(settings.index_edits.get(key, {}).items()),
        parse_ramp(settings.ramps[key]) if key in settings.ramps else found.ramp,
        settings.max_spread,
        judging_of(settings),
    )
