"""Each drill's results, and the chosen one's day by day."""

from datetime import date
from functools import reduce
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Region

from blackjack_tui.counting.players_plan import players_table
from blackjack_tui.tables.table_file import is_ordinary
from blackjack_tui.text import counted
from blackjack_tui.training.results import DRILLS, Day, load_progress
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.felt.art.emblems import EMBLEMS, HEIGHT, WIDTH
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import Canvas, Span, muted
from blackjack_tui.ui.kit.charts import Column, ink_for_share, meter, paint_columns, paint_heading
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.kit.notes import content_of
from blackjack_tui.ui.kit.sprite import sprite, stretched
from blackjack_tui.ui.progress.pages import ProgressPage
from blackjack_tui.ui.trainer.menu import emblem_and_cloth
from blackjack_tui.ui.trainer.starting import start_drill

Days = dict[date, Day]
_COLUMNS_FOR_A_DAY, _METER = 8, 14


def _share(day: Day) -> float:
    return day.right / day.asked


def _pace(day: Day) -> str:
    return f"{day.seconds / day.asked:.1f} s"


class _Record(NamedTuple):
    """A drill's days, and the best time for one that is timed."""

    drill: str
    days: Days
    best: float | None = None


class DrillCard(Panel[_Record]):
    """One drill on its own cloth: its emblem and totals, over a chart of its latest days."""

    DEFAULT_CSS = "DrillCard { width: 1fr; height: 1fr; }"

    def show(self, shown: _Record) -> None:
        self.table = emblem_and_cloth(shown.drill)[1]
        super().show(shown)

    def paint_shown(self, canvas: Canvas, shown: _Record, look: Look) -> None:
        paint_tabletop(canvas, look)
        drill, days, _ = shown
        rail = 6 if canvas.width >= 100 else 4
        area = Region(0, 0, canvas.width, canvas.height).shrink((1, rail, rail // 2, rail))
        scale = 1 + (canvas.height > 28) + (not days and area.width > 40)
        head, chart = area.split_horizontal(scale * HEIGHT // 2)
        head = head if days else head._replace(y=(canvas.height - head.height) // 2 - 1)
        emblem = stretched(EMBLEMS[emblem_and_cloth(drill)[0]], scale * WIDTH, scale * HEIGHT)
        lines = _totals(shown, look)
        x = max(area.x - 1, (canvas.width - scale * WIDTH - 22) // 2)
        canvas.blit(x, 2 * head.y, sprite(emblem, look.inks))
        for y, line in enumerate(lines, head.y + (head.height - len(lines)) // 2):
            canvas.write(x + scale * WIDTH + 2, y, [line])
        if days:
            _paint_days(canvas, chart.shrink((int(chart.height > 9), 0, 0, 0)), days)


def _totals(record: _Record, look: Look) -> list[Span]:
    drill, days, best = record
    texts = [f"best {best:.1f} s" if best else "Not tried yet"]
    if days:
        total = reduce(Day.plus, days.values())
        texts = [f"{total.right:,} of {total.asked:,} right", f"{_pace(total)} an answer"]
        texts.append(f"on {counted(len(days), 'day')}" + (f", best {best:.1f} s" if best else ""))
    return [Span(DRILLS[drill], look.print, bold=True), *(Span(t, look.words) for t in texts)]


def _paint_days(canvas: Canvas, area: Region, days: Days) -> None:
    canvas.fill(*area, "panel")
    inside = paint_heading(canvas, area.shrink((0, 1, 1, 1)), "RIGHT", "and time, by day")
    latest = list(days.items())[-max(1, inside.width // _COLUMNS_FOR_A_DAY) :]
    columns = [
        Column(_share(day), ink_for_share(_share(day)), f"{_share(day):.0%}", f"{on.day} {on:%b}")
        for on, day in latest
    ]
    for (x, width), (_, day) in zip(paint_columns(canvas, inside, columns), latest, strict=True):
        canvas.centre(inside.bottom, [muted(_pace(day))], x, width)


class DrillResults(ProgressPage):
    DEFAULT_CSS = """
    DrillResults > Horizontal { height: 1fr; }
    DrillResults Choices, DrillResults Choices:focus { width: 24; height: 1fr; background: $panel; }
    DrillResults.-wide Choices, DrillResults.-wide Choices:focus { width: 34; padding: 1 4; }
    """
    BINDINGS = [*keys.DRILL_RESULTS]

    def __init__(self) -> None:
        super().__init__()
        self.drills, self.card, self.buttons = Choices(), DrillCard(), Buttons()
        self._days: dict[str, Days] = {}
        self._best_time: float | None = None

    def body(self) -> ComposeResult:
        yield from (Horizontal(self.drills, self.card), self.buttons)

    def on_screen_resume(self) -> None:
        progress, at = load_progress()[0], self.drills.highlighted
        days, self._best_time = progress.days, progress.best_times.get(self.app.settings.system)
        self._days = {
            key: {when: day for when, day in sorted(days.get(key, {}).items()) if day.asked}
            for key in DRILLS
        }
        gap = "\n" * (self.app.size.height > 32)
        self.drills.set_options(_row(key, days) + gap for key, days in self._days.items())
        first = next((n for n, days in enumerate(self._days.values()) if days), 0)
        self.drills.highlighted = first if at is None else at
        self.buttons.show([KeyButton("Drill this", "drill-it", "gold")])

    @property
    def _drill(self) -> str:
        return list(DRILLS)[self.drills.highlighted or 0]

    def on_option_list_option_highlighted(self) -> None:
        best = self._best_time if self._drill == "deck" else None
        self.card.show(_Record(self._drill, self._days[self._drill], best))

    def action_drill(self) -> None:
        start_drill(self, self._drill, players_table(self.app.settings, is_ordinary))


def _row(drill: str, days: Days) -> Content:
    share = _share(reduce(Day.plus, days.values())) if days else 0
    bar = content_of(meter(share, _METER, ink_for_share(share)))
    figure = f" {share:.0%}" if days else ""
    return Content.assemble((f" {DRILLS[drill]}\n ", "bold"), bar, figure)
