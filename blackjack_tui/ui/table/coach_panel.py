"""The coach's panel: the best move for the cards left, its figures, and the count."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.answer import Advice
from blackjack_tui.strategy.counts import count_at, signed, why_no_count
from blackjack_tui.ui.felt.action_bar import move_span
from blackjack_tui.ui.felt.band import SceneDrawing
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, accented, clip, muted, width_of, wrap
from blackjack_tui.ui.kit.drawing import KeyDrawing
from blackjack_tui.ui.kit.live_keys import press
from blackjack_tui.words.moves import move_label
from blackjack_tui.words.worth import worth


class Need(IntEnum):
    """How much a row is needed. When room is short, rows go from the foot of this list up."""

    ALWAYS = auto()
    REASON = auto()
    USEFUL = auto()
    DETAIL = auto()
    FOOTNOTE = auto()
    GAP = auto()
    MARGIN = auto()


Row = tuple[Need, Line]


class Counsel(NamedTuple):
    """The coach's answer. `wins` is the chance that the best move wins, or that insurance does."""

    advice: Advice
    wins: float
    rule: str


class CoachPanel(SceneDrawing, KeyDrawing):
    DEFAULT_CSS = "CoachPanel { height: 1fr; display: none; }"
    paper = "panel"

    _answer: tuple[int, Counsel] | None = None
    quizzing = False

    def watch_scene(self) -> None:
        """Do nothing: it is drawn again with the keys, which follow every scene that matters."""

    def advise(self, view: TableView, counsel: Counsel) -> None:
        self._answer = (view.sequence, counsel)
        self.redraw()

    def counsel_for(self, view: TableView) -> Counsel | None:
        """The answer for this very view, and never one for a hand that has moved on."""
        return self._answer[1] if self._answer and self._answer[0] == view.sequence else None

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view, width = scene.view, canvas.width - 2
        counsel, figures = self.counsel_for(view), self.app.settings.show_figures
        title = Span("COACH", "foreground-muted", bold=True)
        rows: list[Row] = [
            (Need.MARGIN, []),
            (Need.ALWAYS, _spread([title], self._link("chart", "Chart"), width)),
            (Need.GAP, []),
        ]
        if counsel:
            rows += _counsel_rows(view, counsel, width)
            rows += _figure_rows(view, counsel.advice, width) if figures else []
        else:
            waiting = "Thinking…" if view.turn and not scene.busy else "Waiting for a hand."
            rows += [(Need.ALWAYS, [muted(waiting)]), (Need.DETAIL, [])]
            rows += [(Need.DETAIL, [muted(row)]) for row in wrap(_ABOUT, width)]
        heading = [Span("Figures", "foreground-muted", bold=True)]
        switch = _spread(heading, self._link("figures", "Hide" if figures else "Show"), width)
        foot = [(Need.GAP, ()), (Need.USEFUL, switch), *self._count_rows(view, width)]
        for level in sorted(set(Need) - {Need.ALWAYS}, reverse=True):
            if len(rows) + len(foot) > canvas.height:
                rows, foot = ([row for row in part if row[0] != level] for part in (rows, foot))
        for y, (_, line) in enumerate(rows):
            canvas.write(1, y, line)
        margin = 1 if canvas.height > 18 else 0
        bottom = max(len(rows), canvas.height - len(foot) - margin)
        for y, (_, line) in enumerate(foot, bottom):
            canvas.write(1, y, line)

    def _link(self, key_id: str, label: str) -> Line:
        key = self.keys.get(key_id)
        return (
            [Span(f"{key.labels[0]} {label}", "text-accent", action=press(key_id))] if key else []
        )

    def _count_rows(self, view: TableView, width: int) -> Iterator[Row]:
        settings, plan = self.app.settings, self.app.plan
        count = count_at(view, plan.system, plan.judging)
        if count is None:
            yield from _no_count_rows(view, width)
            return
        hidden = self.quizzing or not settings.show_count
        link = self._link("count", "Show" if hidden else "Hide")
        switch = [muted("not in a quiz")] if self.quizzing else link
        name = Span(
            "Count" if hidden else clip(plan.system.name, width - 8), "foreground-muted", bold=True
        )
        yield (Need.ALWAYS if hidden else Need.USEFUL), _spread([name], switch, width)
        if not hidden:
            yield Need.ALWAYS, _figure("Running count", signed(count.running), width)
            if count.true is None:
                yield Need.REASON, [muted("It has no true count")]
            else:
                yield Need.ALWAYS, _figure("True count", signed(count.true), width)
            if plan.system.ace_side_count:
                yield Need.ALWAYS, _figure("With aces, to bet", signed(count.to_bet), width)
            if view.between_shoes:
                yield Need.ALWAYS, [accented("Resets: shuffle next")]
            elif count.true is not None:
                how = wrap(f"By {plan.judging}", width)
                yield from ((Need.FOOTNOTE, [muted(row)]) for row in how)


_ABOUT = "It tells the best move, and why. Coached rounds are counted apart from your own."
_CHANCES = {Move.SPLIT: "Chance to win each hand", Move.SURRENDER: "Chance to win if you play on"}


def _spread(left: Line, right: Line, width: int) -> Line:
    return [*left, Span(" " * max(1, width - width_of(left) - width_of(right))), *right]


def _figure(name: str, figure: str, width: int) -> Line:
    return _spread([muted(name)], [Span(figure, bold=True)], width)


def _no_count_rows(view: TableView, width: int) -> Iterator[Row]:
    endless = view.rules.endless
    brief = "Endless deck: no count." if endless else "No count at this table."
    yield from ((Need.ALWAYS, [muted(row)]) for row in wrap(brief, width))
    reason = "" if endless else (why_no_count(view.rules) or "").rpartition(": ")[2]
    yield from ((Need.FOOTNOTE, [muted(row)]) for row in wrap(reason.capitalize(), width))


def _counsel_rows(view: TableView, counsel: Counsel, width: int) -> Iterator[Row]:
    best = counsel.advice.best
    move = move_span(best, move_label(view, best).upper().center(width))
    yield Need.ALWAYS, [move]
    yield Need.MARGIN, []
    yield from ((Need.ALWAYS, [Span(row, bold=True)]) for row in wrap(counsel.rule, width))
    yield Need.MARGIN, []
    chance = _CHANCES.get(best, "Chance to win")
    if view.phase == "insurance":
        chance = "Chance that the dealer has blackjack"
    elif view.hand and view.hand.doubled:
        chance = "Chance to win if you stand"
    *above, last = wrap(chance, width - len(" 100%"))
    yield from ((Need.ALWAYS, [muted(row)]) for row in above)
    yield Need.ALWAYS, _figure(last, f"{counsel.wins:.0%}", width)
    filled = round(width * counsel.wins)
    yield Need.GAP, [Span("━" * filled, "text-success"), Span("─" * (width - filled), "faint")]


def _figure_rows(view: TableView, advice: Advice, width: int) -> Iterator[Row]:
    yield Need.FOOTNOTE, []
    yield Need.USEFUL, [muted("Result, on average")]
    values = advice.values
    low, high = min(*values.values(), 0), max(values.values())
    widest = max(len(move_label(view, move) + worth(view, values[move])) for move in values)
    bar = max(0, min(8, width - widest - 4))
    for move in advice.ranked:
        best = move is advice.best
        name = Span(
            ("▶" if best else " ") + move_label(view, move),
            "text-accent" if best else "foreground",
            bold=best,
        )
        figure = name._replace(text=worth(view, values[move]))
        filled = 1 + round((bar - 1) * (values[move] - low) / (high - low or 1)) if bar else 0
        gauge = (
            [Span(" "), move_span(move, " " * filled), Span(" " * (bar - filled))] if bar else []
        )
        yield Need.ALWAYS, _spread([name], [figure, *gauge], width)
    yield Need.GAP, []
    if advice.bust is not None:
        yield Need.REASON, _figure("You bust on a hit", f"{advice.bust:.0%}", width)
    if advice.bust is not None or (view.hand and view.hand.doubled):
        yield Need.REASON, _figure("Dealer busts", f"{advice.dealer.get('bust', 0):.0%}", width)
        if "22" in advice.dealer:
            yield Need.REASON, _figure("Dealer's 22 ties", f"{advice.dealer['22']:.0%}", width)
    if "blackjack" in advice.dealer and view.phase != "insurance":
        yield Need.USEFUL, _figure("Dealer blackjack", f"{advice.dealer['blackjack']:.0%}", width)
    totals = [end for end in advice.dealer if end.isdigit() and end != "22"][-5:]
    if totals:
        step = width // 5
        yield Need.DETAIL, [muted("Dealer ends on")]
        yield (
            Need.DETAIL,
            [muted("".join(f"{end:>{step}}" for end in totals).rjust(width))],
        )
        yield (
            Need.DETAIL,
            [Span("".join(f"{advice.dealer[end]:>{step}.0%}" for end in totals).rjust(width))],
        )
