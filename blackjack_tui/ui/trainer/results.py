"""Each drill's results, with their curves over the days."""

import math
from collections.abc import Callable
from datetime import date
from functools import partial, reduce

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from blackjack_tui.tables.table_file import Table
from blackjack_tui.training.results import DRILLS, Day, Progress
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.kit.canvas import accented, muted
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.kit.notes import Notes
from blackjack_tui.ui.kit.plot import Plot
from blackjack_tui.ui.trainer.starting import start_drill

_ROW = " {:<19}{:>8}{:>7}{:>9}{:>13}"


def _share(day: Day) -> float:
    return day.right / day.asked


def _pace(day: Day) -> float:
    return day.seconds / day.asked


class ResultsScreen(Page):
    HEADING = "My results"
    DEFAULT_CSS = f"""
    ResultsScreen Notes {{ height: 1; padding: 0; background: $panel; }}
    ResultsScreen Choices, ResultsScreen Choices:focus {{
        height: {len(DRILLS) + 1}; background: $panel;
    }}
    ResultsScreen > Horizontal {{ height: 1fr; }}
    """

    def __init__(self, progress: Progress, table: Table) -> None:
        super().__init__()
        self._table = table
        self.heading, self.drills, self.note = Notes(), Choices(), Notes()
        self.shares, self.paces = (Plot(ascii_only=self.app.ascii_only) for _ in range(2))
        self._days = [
            {when: day for when, day in sorted(progress.days.get(key, {}).items()) if day.asked}
            for key in DRILLS
        ]

    def body(self) -> ComposeResult:
        yield from (self.heading, self.drills, self.note, Horizontal(self.shares, self.paces))

    def on_mount(self) -> None:
        titles = _ROW.format("DRILL", "ANSWERS", "RIGHT", "SECONDS", "LAST DONE")
        self.heading.show(accented(titles))
        for name, days in zip(DRILLS.values(), self._days, strict=True):
            figures = ["", "", "", "not yet"]
            if days:
                total = reduce(Day.plus, days.values())
                figures = [f"{total.asked:,}", f"{_share(total):.0%}", f"{_pace(total):.1f}"]
                figures.append(max(days).isoformat())
            self.drills.add_option(Content(_ROW.format(name, *figures)))
        self.drills.highlighted = next((n for n, days in enumerate(self._days) if days), 0)

    def on_option_list_option_selected(self) -> None:
        start_drill(self, list(DRILLS)[self.drills.highlighted or 0], self._table)

    def on_option_list_option_highlighted(self) -> None:
        days = self._days[self.drills.highlighted or 0]
        self.shares.visible = self.paces.visible = len(days) > 1
        self.note.display = len(days) < 2
        self.note.show(muted(" Drill this on two days, and its curves begin."))
        if len(days) > 1:
            self.shares.show(partial(_draw, self.shares, "Right", days, _share, "{:.0%}"))
            self.paces.show(partial(_draw, self.paces, "Seconds an answer", days, _pace, "{:g}"))


def _draw(
    plot: Plot, title: str, days: dict[date, Day], measure: Callable[[Day], float], label: str
) -> None:
    numbers, figures = [when.toordinal() for when in days], list(map(measure, days.values()))
    plot.plt.title(title)
    plot.line(numbers, figures, "text-accent", dotted=False)
    reach = [min(*figures, 0.8), 1] if measure is _share else [0, math.ceil(max(*figures, 1))]
    plot.ticks(numbers, reach, label.format, reach[1] if measure is _share else 0)
    ends = min(days), max(days)
    plot.plt.xticks([end.toordinal() for end in ends], [f"{end.day} {end:%b}" for end in ends])
