from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

from msgspec import structs
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import OptionList

from blackjack_tui.engine.view import view
from blackjack_tui.errors import BlackjackError, InvalidInput
from blackjack_tui.log.reader import Recording, read_log
from blackjack_tui.settings import StandardName
from blackjack_tui.strategy.standard import STANDARD_NAMES
from blackjack_tui.study.luck import how_unusual
from blackjack_tui.study.review import Mistake, Review, review_file
from blackjack_tui.study.review_words import mistake_line, parts
from blackjack_tui.text import printable
from blackjack_tui.ui.canvas import Line, Span
from blackjack_tui.ui.form import cycled
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.page import Page
from blackjack_tui.ui.widgets.notes import Notes, progress_line
from blackjack_tui.ui.widgets.plot import Plot
from blackjack_tui.words.worth import amount

_MOST_LISTED = 500


class ReviewScreen(Page):
    DEFAULT_CSS = """
    ReviewScreen > Horizontal { height: 3fr; }
    ReviewScreen #figures { width: 39; height: 1fr; }
    ReviewScreen.-narrow #figures { width: 24; }
    ReviewScreen #caption { height: 1; }
    ReviewScreen OptionList, ReviewScreen OptionList:focus {
        height: 2fr; max-height: 100%; border: none; padding: 0; background-tint: transparent;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    """
    KEYS = (
        Key("enter", "retry", "Try again"),
        Key("v", "replay", "Replay"),
        Key("right", "standard(1)", "Standard"),
        Key("left", "standard(-1)"),
        Key("w", "next_seat", "Seat"),
    )

    def __init__(self, path: Path, seat: int = 0, standard: StandardName | None = None) -> None:
        super().__init__()
        self.figures, self.caption, self.plot = Notes(id="figures"), Notes(id="caption"), Plot()
        self.mistakes = OptionList()
        self.report: Review | None = None
        self._path, self._seat = path, seat
        self._standard: StandardName = standard or self.app.settings.standard

    def body(self) -> ComposeResult:
        yield Horizontal(self.figures, self.plot)
        yield from (self.caption, self.mistakes)

    def bar_keys(self) -> Sequence[Key]:
        several = self.report is not None and self.report.seats > 1
        return [key for key in super().bar_keys() if several or key.action != "next_seat"]

    def enabled(self, action: str) -> bool:
        return action != "retry" or self._mistake is not None

    @cached_property
    def _recording(self) -> Recording:
        return read_log(self._path)

    @property
    def _mistake(self) -> Mistake | None:
        index = self.mistakes.highlighted
        return self.report.mistakes[index] if self.report and index is not None else None

    def on_mount(self) -> None:
        self._start()

    def on_resize(self) -> None:
        if self.report:
            self._show_figures(self.report)

    def _start(self) -> None:
        self.report, self.plot.display = None, False
        self.mistakes.clear_options()
        self.figures.show()
        self.top_bar.show("Review", STANDARD_NAMES[self._standard])
        settings = structs.replace(self.app.settings, standard=self._standard)
        progress = self.reporter(self._show_progress)
        self.in_background(
            partial(review_file, self._path, self._seat, settings, progress), self._show
        )

    def _show_progress(self, done: int, total: int) -> None:
        if self.report is None:
            self.caption.show(
                [*progress_line("Reviewing", done, total), Span("  esc cancels", "muted")]
            )

    def failed(self, problem: BlackjackError) -> None:
        self.figures.show((), Span(printable(str(problem)), "bad"))

    def _show(self, report: Review) -> None:
        self.report, self.table_rules = report, report.rules
        who = f", {report.seat}" if report.seats > 1 else ""
        self.top_bar.show(f"Review: {report.title}{who}", STANDARD_NAMES[self._standard])
        self._show_figures(report)
        listed = report.mistakes[:_MOST_LISTED]
        heading = "MISTAKES, dearest first" if listed else "No mistakes. Well played!"
        more = f" (the first {len(listed)})" if len(listed) < len(report.mistakes) else ""
        self.caption.show(
            Span(
                heading + more if report.rounds else "No round is finished yet.",
                "accent",
                bold=True,
            )
        )
        self.mistakes.add_options(Text(mistake_line(report, mistake)) for mistake in listed)
        self.mistakes.highlighted = 0 if listed else None
        self.plot.display = report.rounds > 0
        self.plot.show(partial(self._draw, report))
        self.key_bar.redraw()

    def _show_figures(self, report: Review) -> None:
        roomy = self.size.width >= 76
        lines: list[Line] = [
            [
                Span(f"{name:<7}", bold=True),
                Span(
                    f"{shown:>11}",
                    "good" if shown[0] == "+" else "bad" if shown[0] == "-" else "text",
                    bold=True,
                ),
                Span(f"  {text}" * roomy, "muted"),
            ]
            for name, shown, text in parts(report)
        ]
        legend = [Span("▄▄ actual ", "accent"), Span("·· no luck", "text")]
        self.figures.show((), *lines, (), Span(how_unusual(report.luck_in_deviations)), (), legend)

    def _draw(self, report: Review) -> None:
        rounds, start = range(report.rounds + 1), report.opening_balance
        actual, expected = (
            [start + n for n in (0, *ys)] for ys in (report.actual, report.expected)
        )
        self.plot.line(rounds, actual, "accent", dotted=False)
        self.plot.line(rounds, expected, "text", dotted=True)
        label = partial(amount, betting=report.betting, signed=False)
        self.plot.ticks(
            rounds, actual + expected, lambda dollars: label(round(dollars))[:-3], start
        )

    def action_standard(self, step: int) -> None:
        self._standard = cycled(list(STANDARD_NAMES), self._standard, step)
        self.app.change_settings(standard=self._standard)
        self._start()

    def action_next_seat(self) -> None:
        if self.report and self.report.seats > 1:
            self._seat = (self._seat + 1) % self.report.seats
            self._start()

    def on_option_list_option_selected(self) -> None:
        self.app.call_next(self.app.run_action, "retry", self)

    async def action_retry(self) -> None:
        from blackjack_tui.ui.screens.retry import RetryScreen

        if (mistake := self._mistake) and self.is_active:
            table = view(self._recording.timeline.state_at(mistake.position))
            if table.round != mistake.round or mistake.best not in table.legal:
                raise InvalidInput("The game has changed since it was reviewed. Open it again.")
            await self.app.push_screen(RetryScreen(table, mistake, STANDARD_NAMES[self._standard]))

    async def action_replay(self) -> None:
        from blackjack_tui.ui.screens.replay import ReplayScreen

        position = self._mistake.position if self._mistake else 0
        await self.app.push_screen(ReplayScreen(self._recording, position))
