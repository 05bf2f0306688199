from collections.abc import Iterator
from typing import TYPE_CHECKING

from blackjack_tui.engine.view import TableView
from blackjack_tui.strategy.counting import SYSTEMS, judging_of, players_count, signed
from blackjack_tui.study.reasons import why
from blackjack_tui.ui.canvas import Canvas, Line, Span, width_of, wrap
from blackjack_tui.ui.scene import Scene
from blackjack_tui.ui.widgets.observer import SceneDrawing
from blackjack_tui.words.moves import move_label
from blackjack_tui.words.worth import worth

if TYPE_CHECKING:
    from blackjack_tui.odds.advice import Advice

# A row, and how soon it goes when room is short: 0 never does.
Row = tuple[int, Line]


class CoachPanel(SceneDrawing):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    CoachPanel { width: 26; height: 1fr; }
    .-narrow CoachPanel { width: 22; }
    .-wide CoachPanel { width: 32; }
    """

    _answer: "tuple[int, Advice] | None" = None
    quizzing = False

    def advise(self, view: TableView, advice: "Advice") -> None:
        self._answer = (view.sequence, advice)
        self.redraw()

    def advice_for(self, view: TableView) -> "Advice | None":
        """Never an answer for a hand that has moved on."""
        return self._answer[1] if self._answer and self._answer[0] == view.sequence else None

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view, width = scene.view, canvas.width - 2
        advice = self.advice_for(view)
        title = [Span("COACH", "muted", bold=True), Span(" this shoe", "muted")]
        chart = Span("k Chart", "accent", action="chart")
        rows: list[Row] = [
            (6, []),
            (0, _spread(title[: 1 + (width > 22)], [chart], width)),
            (5, []),
        ]
        if advice:
            rows += _advice_rows(view, advice, width)
        else:
            waiting = "Thinking…" if view.turn and not scene.busy else "Waiting for a hand."
            rows += [(0, [Span(waiting, "muted")]), (3, [])]
            rows += [(3, [Span(row, "muted")]) for row in wrap(_ABOUT, width)]
        foot = [(5, ()), *self._count_rows(view, width)]
        for level in range(6, 0, -1):
            if len(rows) + len(foot) > canvas.height:
                rows, foot = ([row for row in part if row[0] != level] for part in (rows, foot))
        for y, (_, line) in enumerate(rows):
            canvas.write(1, y, line)
        bottom = max(len(rows), canvas.height - len(foot) - (canvas.height > 18))
        for y, (_, line) in enumerate(foot, bottom):
            canvas.write(1, y, line)

    def _count_rows(self, view: TableView, width: int) -> Iterator[Row]:
        settings = self.app.settings
        count = players_count(view, settings)
        if count is None:
            yield from ((0, [Span(row, "muted")]) for row in wrap("Endless deck: no count.", width))
            return
        hidden = self.quizzing or not settings.show_count
        switch = Span(f"x {'Show' if hidden else 'Hide'}", "accent", action="switch_count")
        name = Span(SYSTEMS[settings.system].name, "muted", bold=True)
        yield (0 if hidden else 2), _spread([name], [switch], width)
        if not hidden:
            yield 0, _figure("Running count", signed(count.running), width)
            if count.true is None:
                yield 1, [Span("No true count in KO", "muted")]
            else:
                yield 0, _figure("True count", signed(count.true), width)
            if view.shoe.shuffle_due and not view.in_round:
                yield 0, [Span("Resets: shuffle next", "accent", bold=True)]
            elif count.true is not None:
                yield 4, [Span(str(judging_of(settings)), "muted")]


_ABOUT = (
    "Each move's average result, exact for the cards left. Coached rounds stay out of your records."
)


def _spread(left: Line, right: Line, width: int) -> Line:
    return [*left, Span(" " * max(1, width - width_of(left) - width_of(right))), *right]


def _figure(name: str, figure: str, width: int) -> Line:
    return _spread([Span(name, "muted")], [Span(figure, bold=True)], width)


def _advice_rows(view: TableView, advice: "Advice", width: int) -> Iterator[Row]:
    values = advice.values
    low, high = min(*values.values(), 0), max(values.values())
    widest = max(len(move_label(view, move) + worth(view, values[move])) for move in values)
    bar = max(0, min(8, width - widest - 4))
    for move in advice.ranked:
        best = move is advice.best
        name = Span(
            "▶ "[not best] + move_label(view, move), "accent" if best else "text", bold=best
        )
        figure = name._replace(text=worth(view, values[move]))
        filled = 1 + round((bar - 1) * (values[move] - low) / (high - low or 1)) if bar else 0
        gauge = Span(f" {'■' * filled:<{bar}}" * bool(bar), "accent" if best else "muted")
        yield 0, _spread([name], [figure, gauge], width)
    yield 6, []
    yield from ((1, [Span(row)]) for row in wrap(why(view, advice, advice.best), width))
    yield 5, []
    if advice.bust is not None:
        yield 0, _figure("You bust on a hit", f"{advice.bust:.0%}", width)
        yield 0, _figure("Dealer busts", f"{advice.dealer.get('bust', 0):.0%}", width)
    if "blackjack" in advice.dealer:
        yield 2, _figure("Dealer blackjack", f"{advice.dealer['blackjack']:.0%}", width)
    totals = [end for end in advice.dealer if end.isdigit()][-5:]
    if totals:
        step = width // 5
        yield 3, [Span("".join(f"{end:>{step}}" for end in totals).rjust(width), "muted")]
        yield 3, [Span("".join(f"{advice.dealer[end]:>{step}.0%}" for end in totals).rjust(width))]
