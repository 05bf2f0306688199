from collections.abc import Callable
from functools import partial
from pathlib import Path

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.engine.view import view
from blackjack_tui.errors import BlackjackError, InvalidInput
from blackjack_tui.judging.judge import ON_OFFER, STANDARD_NAMES
from blackjack_tui.log.reader import Recording, read_log
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.progress import OnProgress
from blackjack_tui.review.luck import how_unusual
from blackjack_tui.review.review import Mistake, Review, review_file
from blackjack_tui.review.review_words import mistake_line, parts
from blackjack_tui.settings import StandardName
from blackjack_tui.text import printable
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.kit.canvas import Line, Span
from blackjack_tui.ui.kit.cycling import cycled
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.kit.notes import Notes, Working
from blackjack_tui.ui.kit.plot import Plot
from blackjack_tui.ui.letting_go import let_go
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
        self,
        path: Path,
        seat: int | None = None,
        standard: StandardName | None = None,
        *,
        timeline: Timeline | None = None,
    ) -> None:
        """The `timeline` of a game that is open stays its table's."""
        super().__init__()
        self._lent, self._recording = timeline, Recording(path, timeline) if timeline else None
        self.figures, self.caption, self.plot = (
            Notes(id="figures"),
            Notes(id="caption"),
            Plot(ascii_only=self.app.ascii_only),
        )
        self.mistakes, self.working = Choices(), Working("Reviewing")
        self.report: Review | None = None
        self._path, self._seat = path, seat
        self._standard: StandardName = standard or self.app.settings.standard

    def body(self) -> ComposeResult:
        yield Horizontal(self.figures, self.plot)
        yield from (self.working, self.caption, self.mistakes)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "next_seat":
            return self.report is not None and len(self.report.humans) > 1
        return only_if(self._mistake) if action == "retry" else True

    def _with_the_log(self, then: Callable[[Recording], object]) -> None:
        def read(progress: OnProgress) -> Recording:
            self._recording = self._recording or read_log(self._path, on_progress=progress)
            return self._recording

        self.wait_for("Opening the game", read, then)

    @property
    def _mistake(self) -> Mistake | None:
        index = self.mistakes.highlighted
        return self.report.departures[index] if self.report and index is not None else None

    def on_unmount(self) -> None:
        if self._recording and not self._lent:
            let_go(self._recording.timeline)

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
        self.top_bar.show("Review", f"judged by {STANDARD_NAMES[self._standard]}")
        progress, standard = self.reporter(self._show_progress), self.app.standard(self._standard)
        self.in_background(
            partial(review_file, self._path, self._seat, standard, progress, self._lent), self._show
        )

    def _show_progress(self, done: int, total: int) -> None:
        if self.report is None:
            self.working.show(done, total)

    def failed(self, problem: BlackjackError) -> None:
        self.figures.show((), Span(printable(str(problem)), "text-error"))

    def _show(self, report: Review) -> None:
        self.report, self.table_rules = report, report.rules
        self.working.finish()
        who = f", {report.seat}" if len(report.humans) > 1 else ""
        self.top_bar.show(
            f"Review: {report.title}{who}", f"judged by {STANDARD_NAMES[self._standard]}"
        )
        self._show_figures(report)
        listed = report.departures[:_MOST_LISTED]
        heading = "MISTAKES, the costliest first" if listed else "No mistakes. Well played!"
        more = f" (the first {len(listed)})" if len(listed) < len(report.departures) else ""
        self.caption.show(
            Span(
                heading + more if report.rounds else "No round is finished yet.",
                "text-accent",
                bold=True,
            )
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
                Span(
                    shown.rjust(_FIGURES_END - len(name)),
                    "text-success"
                    if shown[0] == "+"
                    else "text-error"
                    if shown[0] == "-"
                    else "foreground",
                    bold=True,
                ),
                Span(f"  {text}" if roomy else "", "foreground-muted"),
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
        self._standard = cycled(ON_OFFER, self._standard, step)
        self.app.change_settings(standard=self._standard)
        self._start()

    def action_next_seat(self) -> None:
        if self.report:
            self._seat = cycled(self.report.humans, self.report.seat_number, 1)
            self._start()

    def on_option_list_option_selected(self) -> None:
        with self.app.refusals_as_notices():
            self.action_retry()

    def action_retry(self) -> None:
        self._with_the_log(self._retry)

    def _retry(self, recording: Recording) -> None:
        from blackjack_tui.ui.review.retry import RetryScreen

        if self.report and (mistake := self._mistake):
            state = recording.timeline.state_at(mistake.position)
            table = view(state, viewer=self.report.seat_number)
            if table.round != mistake.round or mistake.best not in table.legal:
                raise InvalidInput("The game has changed since it was reviewed. Open it again.")
            self.app.push_screen(
                RetryScreen(
                    table,
                    mistake,
                    self.app.standard(self._standard),
                    recording.timeline.header.table,
                )
            )

    def action_replay(self) -> None:
        from blackjack_tui.ui.replay.screen import ReplayScreen

        position = self._mistake.position if self._mistake else 0
        self._with_the_log(lambda log: self.app.push_screen(ReplayScreen(log, position)))
