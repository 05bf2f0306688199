"""The count at this point of a replay, and what the latest cards did to it."""

from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine.cards import VALUES, rank_of
from blackjack_tui.engine.view import TableView
from blackjack_tui.strategy.counts import count_at, signed
from blackjack_tui.strategy.strategies import ChartStrategy
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.words.cards import rank_label


class CountLine(Drawing):
    DEFAULT_CSS = "CountLine { height: 1; }"
    paper = "panel"

    _count: Line = ()
    _latest = ""

    def show(self, plan: Plan | ChartStrategy, before: TableView, view: TableView) -> None:
        if (count := count_at(view, plan.system, plan.judging)) is None:
            return
        self._count = [
            Span(f" Running count {signed(count.running):>3} ", "black", "gold", bold=True),
            Span("" if count.true is None else f"  True count {signed(count.true):>3}", bold=True),
        ]
        cards = zip(VALUES, plan.system.tags, before.shoe.seen, view.shoe.seen, strict=True)
        self._latest = ", ".join(
            f"{rank_label(rank_of(card))} counts {signed(tag)}"
            for card, tag, earlier, now in cards
            for _ in range(now - earlier)
        )
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        canvas.write(1, 0, [*self._count, Span(f"   {self._latest}", "text-accent")])
