"""The standard on the Tour: the rules that have been taught so far, and no others."""

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.view import TableView
from blackjack_tui.judging.judge import Standard
from blackjack_tui.modes.openings import kind_of
from blackjack_tui.modes.tour.stop import Saying, Stop, sayings_up_to
from blackjack_tui.strategy.indices import departure
from blackjack_tui.strategy.rows import INSURANCE, Cell, cell_of, total_row


class Taught(Standard, frozen=True):
    sayings: tuple[Saying, ...]

    def counts(self, view: TableView) -> bool:
        return self.saying_for(view) is not None

    def accepted(self, view: TableView) -> list[Move]:
        found = self.saying_for(view)
        if found is None or self.plan is None:
            return [found[1]] if found else []
        plan = self.plan.for_playing(view.rules)
        counts = (each.count(view) for each in plan.readings)
        return [departure(plan.indices, cell_of(view), view.legal, n, found[1]) for n in counts]

    def saying_for(self, view: TableView) -> tuple[Saying, Move] | None:
        """A rule for the pair comes before one for its total, and a later one before an earlier."""
        cell = cell_of(view)
        by_total = [Cell(total_row(view.hand), cell.up)] if view.hand else []
        for each in [cell] if cell.row == INSURANCE else [cell, *by_total]:
            for saying in reversed(self.sayings):
                for name, _, kind in (play.partition(" ") for play in saying.plays):
                    if Move(name) in view.legal and kind_of(kind).holds(each):
                        return saying, Move(name)
        return None


def taught_at(stop: Stop) -> Taught:
    plan = stop.counting.plan if stop.counting else None
    return Taught("what you have been taught", plan, sayings_up_to(stop))
