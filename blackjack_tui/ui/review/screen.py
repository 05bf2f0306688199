"""One game's review: the parts of its result, their curve, and its mistakes."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.game.history import History
from blackjack_tui.judging.standards import GameStandard
from blackjack_tui.review.luck import how_unusual
from blackjack_tui.review.report import Mistake, Review
from blackjack_tui.review.review_words import list_heading, mistake_line, parts
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.kit.canvas import Line, Span, accented, muted
from blackjack_tui.ui.kit.colours import ink_for_sign
from blackjack_tui.ui.kit.cycling import cycled
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.kit.notes import Notes, Working
from blackjack_tui.ui.kit.plot import Plot
from blackjack_tui.ui.review.retry import RetryScreen
from blackjack_tui.words.worth import amount

_MOST_LISTED = 500
_FIGURES_END = 20


class ReviewScreen(Page):
    DEFAULT_CSS = """
    ReviewScreen > Horizontal { height: 3fr; }
    ReviewScreen #figures { width: 41; height: 1fr; }
    ReviewScreen.-narrow #figures { width: 24; }
    ReviewScreen #caption { height: 1; }
    ReviewScreen Choices { height: 2fr; }
    """
    BINDINGS = [*keys.REVIEW]

    def __init__(
        self, history: History, seat: int | None = None, standard: GameStandard | None = None
    ) -> None:
        """Review that seat, or the first human's, by that standard, or by the game's own."""
        super().__init__(history.rules)
        self.figures, self.caption = Notes(id="figures"), Notes(id="caption")
        self.plot = Plot(ascii_only=self.app.ascii_only)
        self.mistakes, self.working = Choices(), Working("Reviewing")
        self.report: Review | None = None
        self._history, self._seat = history, history.humans[0] if seat is None else seat
        self._standard = standard or history.standard
        offered = (history.standard, *self.app.preferences.chosen.options.values(), self._standard)
        self._standards = list({each.name: each for each in offered}.values())

    def body(self) -> ComposeResult:
        yield Horizontal(self.figures, self.plot)
        yield from (self.working, self.caption, self.mistakes)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "next_seat":
            return len(self._history.humans) > 1
        return only_if(self._mistake) if action == "retry" else True

    @property
    def _mistake(self) -> Mistake | None:
        index = self.mistakes.highlighted
        return self.report.departures[index] if self.report and index is not None else None

    def on_mount(self) -> None:
        self._start()

    def on_resize(self) -> None:
        if self.report:
            self._show_figures(self.report)

    def _start(self) -> None:
        self.report, self.plot.display = None, False
        self.mistakes.clear_options()
        self.figures.show()
        self.caption.show()
        self.top_bar.show("Review", f"judged by {self._standard.name}")
        progress = self.reporter(self.working.show)
        self.in_background(
            partial(self._history.review, self._seat, self._standard, progress), self._show
        )

    def _show(self, report: Review) -> None:
        self.report = report
        self.working.finish()
        who = f", {report.seat}" if len(self._history.humans) > 1 else ""
        self.top_bar.show(f"Review: {report.title}{who}", f"judged by {self._standard.name}")
        self._show_figures(report)
        listed = report.departures[:_MOST_LISTED]
        heading = list_heading(report) if listed else "No mistakes. Well played!"
        more = f" (the first {len(listed)})" if len(listed) < len(report.departures) else ""
        self.caption.show(
            accented(heading + more if report.rounds else "No round is finished yet.")
        )
        self.mistakes.add_options(Text(mistake_line(report, mistake)) for mistake in listed)
        self.mistakes.highlighted = 0 if listed else None
        self.plot.display = report.rounds > 0
        self.plot.show(partial(self._draw, report))
        self.refresh_bindings()

    def _show_figures(self, report: Review) -> None:
        roomy = self.size.width >= 76
        lines: list[Line] = [
            [
                Span(name, bold=True),
                Span(shown.rjust(_FIGURES_END - len(name)), ink_for_sign(shown), bold=True),
                muted(f"  {text}" if roomy else ""),
            ]
            for name, shown, text in parts(report)
        ]
        legend = [Span("▄▄ actual ", "text-accent"), Span("·· average luck", "foreground")]
        self.figures.show((), *lines, (), Span(how_unusual(report.luck_in_deviations)), (), legend)

    def _draw(self, report: Review) -> None:
        rounds, start = range(report.rounds + 1), report.opening_balance
        actual, expected = (
            [start + n for n in (0, *ys)] for ys in (report.actual, report.expected)
        )
        self.plot.line(rounds, actual, "text-accent", dotted=False)
        self.plot.line(rounds, expected, "foreground", dotted=True)
        label = partial(amount, betting=report.betting, signed=False)
        self.plot.ticks(
            rounds, actual + expected, lambda dollars: label(round(dollars))[:-3], start
        )

    def action_standard(self, step: int) -> None:
        self._standard = cycled(self._standards, self._standard, step)
        self._start()

    def action_next_seat(self) -> None:
        self._seat = cycled(self._history.humans, self._seat, 1)
        self._start()

    def on_option_list_option_selected(self) -> None:
        self.action_retry()

    def action_retry(self) -> None:
        if mistake := self._mistake:
            self.wait_for(
                "Setting the hand up",
                partial(self._history.verdict_at, mistake.position, self._seat, self._standard),
                lambda verdict: self.app.push_screen(RetryScreen(verdict, self._history.table)),
            )

    def action_replay(self) -> None:
        self.app.open("replay", self._history, self._mistake.position if self._mistake else 0)
