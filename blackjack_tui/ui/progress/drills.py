"""Each drill's results, and the chosen one's day by day."""

from collections.abc import Callable
from datetime import date
from functools import reduce

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region

from blackjack_tui.counting.plan import players_table
from blackjack_tui.training.results import DRILLS, Day, load_progress
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, accented, muted
from blackjack_tui.ui.kit.charts import Column, ink_for_share, meter, paint_columns, paint_heading
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.kit.notes import Notes, content_of
from blackjack_tui.ui.progress.pages import ProgressPage
from blackjack_tui.ui.trainer.starting import start_drill

Days = dict[date, Day]


def _share(day: Day) -> float:
    return day.right / day.asked


def _pace(day: Day) -> float:
    return day.seconds / day.asked


def _columns(
    days: Days, measure: Callable[[Day], float], label: str, ink: Callable[[float], Colour]
) -> list[Column]:
    figures = {when: measure(day) for when, day in days.items()}
    most = max(1, *figures.values())
    return [
        Column(figure / most, ink(figure), label.format(figure), f"{when.day} {when:%b}")
        for when, figure in figures.items()
    ]


class DayByDay(Panel[Days]):
    DEFAULT_CSS = "DayByDay { height: 1fr; }"
    paper = "panel"

    def paint_shown(self, canvas: Canvas, days: Days, look: Look) -> None:
        if not days:
            canvas.centre(canvas.height // 2, [muted("Choose a drill to try it.")])
            return
        left, right = Region(1, 1, canvas.width - 2, canvas.height - 1).split_vertical(
            canvas.width // 2
        )
        latest = dict(list(days.items())[-(right.width // 7) :])
        shares = _columns(latest, _share, "{:.0%}", ink_for_share)
        paces = _columns(latest, _pace, "{:.1f}", lambda _: "blue")
        paint_columns(canvas, paint_heading(canvas, left, "RIGHT", "day by day"), shares)
        paint_columns(canvas, paint_heading(canvas, right, "SECONDS", "for an answer"), paces)


class DrillResults(ProgressPage):
    DEFAULT_CSS = """
    DrillResults Notes { height: 1; padding: 0; }
    DrillResults.-tall Notes { margin-top: 1; }
    DrillResults Choices, DrillResults Choices:focus { height: auto; background: $panel; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.heading, self.drills, self.chart = Notes(), Choices(), DayByDay()
        self._days: list[Days] = []

    def body(self) -> ComposeResult:
        yield from (self.heading, self.drills, self.chart)

    def on_screen_resume(self) -> None:
        days = load_progress()[0].days
        self._days = [
            {when: day for when, day in sorted(days.get(key, {}).items()) if day.asked}
            for key in DRILLS
        ]
        self.on_resize()

    def on_resize(self) -> None:
        bar, at = max(4, self.size.width - 56), self.drills.highlighted
        titles = f" {'DRILL':<19}{'RIGHT':<{bar + 5}}{'ANSWERS':>9}{'SECONDS':>9}{'LAST DONE':>12}"
        self.heading.show(accented(titles))
        rows = zip(DRILLS.values(), self._days, strict=False)
        self.drills.set_options(_row(name, days, bar) for name, days in rows)
        first = next((n for n, days in enumerate(self._days) if days), 0)
        self.drills.highlighted = first if at is None else at

    def on_option_list_option_selected(self) -> None:
        table = players_table(self.app.settings, lambda _: True)
        start_drill(self, list(DRILLS)[self.drills.highlighted or 0], table)

    def on_option_list_option_highlighted(self) -> None:
        self.chart.show(self._days[self.drills.highlighted or 0])


def _row(name: str, days: Days, bar: int) -> Content:
    if not days:
        return Content.assemble(f" {name:<19}", ("not tried yet", "dim"))
    total, last = reduce(Day.plus, days.values()), max(days)
    share, when = _share(total), f"{last.day} {last:%b}"
    figures = f"{share:>5.0%}{total.asked:>9,}{_pace(total):>9.1f}{when:>12}"
    return Content.assemble(
        f" {name:<19}", content_of(meter(share, bar, ink_for_share(share))), figures
    )
