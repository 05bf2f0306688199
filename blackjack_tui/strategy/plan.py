"""A counter's whole way of playing, as the one value that the rest of the program is given."""

from msgspec import Struct, structs

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.settings import Settings
from blackjack_tui.strategy.counting import EXACT, SYSTEMS, Judging, System, count_at, judging_of
from blackjack_tui.strategy.indices import Indices, counted_move, published_indices
from blackjack_tui.strategy.ramp import FLAT, Ramp
from blackjack_tui.strategy.rows import cards_in, cell_of

# The one system whose indices are known.
_INDEXED = SYSTEMS["hi-lo"]


class Plan(Struct, frozen=True):
    """With no indices and a flat ramp it is basic strategy, whatever it counts."""

    system: System = _INDEXED
    indices: Indices = ()
    ramp: Ramp = FLAT
    judging: Judging = EXACT

    def true_count(self, view: TableView) -> int:
        """0 where there is none."""
        count = count_at(view, self.system, self.judging)
        return 0 if count is None or count.true is None else count.true

    def move(self, view: TableView) -> Move:
        return self.move_at(view, self.true_count(view))

    def move_at(self, view: TableView, true_count: int) -> Move:
        cell, cards = cell_of(view), cards_in(view)
        return counted_move(view.rules, self.indices, cell, view.legal, true_count, cards)

    @property
    def judged_exactly(self) -> "Plan":
        return structs.replace(self, judging=EXACT)


BASIC = Plan()


def counting_plan(rules: Rules, ramp: Ramp = FLAT, judging: Judging = EXACT) -> Plan:
    return Plan(_INDEXED, published_indices(rules), ramp, judging)


def players_plan(rules: Rules, settings: Settings) -> Plan:
    return counting_plan(rules, judging=judging_of(settings))
