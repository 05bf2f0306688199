"""A ramp as stacks of chips, over what it earns and risks."""

import math
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.counting.forecast import Forecast
from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.counts import signed
from blackjack_tui.strategy.ramp import Ramp
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.felt.art.chips import CHIPS, chip_inks
from blackjack_tui.ui.felt.art.look import Look, look_of
from blackjack_tui.ui.kit.canvas import Canvas, Span, clip, muted, paragraph
from blackjack_tui.ui.kit.colours import Colour, ink_for_sign
from blackjack_tui.ui.kit.drawing import Drawing

_NARROWEST_STACK, _WIDEST_STACK, _TALLEST = 4, 8, 20


class ForecastPanel(Drawing):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    ForecastPanel { width: 40; height: 1fr; }
    .-narrow ForecastPanel { width: 27; }
    .-wide ForecastPanel { width: 45%; }
    """
    app: Shell
    paper = "panel"

    forecast: Forecast | None = None
    _done = 0.0

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title

    def show(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.redraw()

    def show_progress(self, done: int, total: int) -> None:
        self.forecast, self._done = None, done / total
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        width = min(canvas.width - 2, 64)
        left, middle = (canvas.width - width) // 2, canvas.height // 2
        if self.forecast is None:
            filled = round(20 * self._done)
            canvas.centre(middle - 1, [muted("Solving this table…")])
            canvas.centre(
                middle, [Span("━" * filled, "text-accent"), Span("─" * (20 - filled), "faint")]
            )
            return
        rules, plan, strategy, _ = self.forecast
        figures = self.forecast.in_words()
        warnings = paragraph(Span(self.forecast.warning, "text-error", bold=True), width)
        rows = min(_TALLEST, canvas.height - len(figures) - len(warnings) - 3)
        top = (canvas.height - rows - len(figures) - len(warnings) - 2) // 2
        canvas.put(left, top, self._title, "text-accent", bold=True)
        by = f"by {plan.system.count_name}" if width > 30 else ""
        canvas.put(left + width - len(by), top, by, "foreground-muted")
        look = look_of(self.app, "vegas")
        _paint_ramp(canvas, Region(left, top + 1, width, rows), rules, strategy.ramp, look)
        for y, line in enumerate(warnings, top + rows + 1):
            canvas.write(left, y, [line])
        for y, (name, figure) in enumerate(figures, top + rows + len(warnings) + 2):
            figure = figure if width > 30 else figure.split()[0]
            canvas.put(left, y, clip(name, width - len(figure) - 1), "foreground-muted")
            canvas.put(left + width - len(figure), y, figure, ink_for_sign(figure), bold=True)


class _Step(NamedTuple):
    """A bet, from its `start` up to the next step. `size` is its share of the tallest stack."""

    start: str
    bet: str
    size: float
    chip: Colour


def _steps(rules: Rules, ramp: Ramp, look: Look) -> list[_Step]:
    starts = [count for count, units in ramp.steps if units != ramp.units(count - 1)] or [1]
    counts, steps = [starts[0] - 1, *starts], []
    at_most, at_least = ("<=", ">=") if look.flat else ("≤", "≥")
    for count in counts:
        units = ramp.units(count)
        beyond = at_most if count == counts[0] else at_least if count == counts[-1] else ""
        chip = chip_inks(max(c for c in CHIPS if c <= max(units, 1) * rules.minimum), look)["x"]
        bet = f"${units * rules.min_bet:,}" if units else "out"
        steps.append(_Step(beyond + signed(count), bet, units / max(ramp.top, 4), chip))
    return steps


def _paint_ramp(canvas: Canvas, area: Region, rules: Rules, ramp: Ramp, look: Look) -> None:
    """Paint every step: as a stack of chips where there is room for them all, or else as a row."""
    steps = _steps(rules, ramp, look)
    pitch = min(_WIDEST_STACK, (area.width + 1) // len(steps))
    canvas.fill(*area, look.felt[-1])
    if any(max(len(step.start), len(step.bet)) >= pitch for step in steps):
        _paint_rows(canvas, area, steps, look)
        return
    left, floor = area.x + (area.width - pitch * len(steps) + 1) // 2, area.bottom - 1
    for number, step in enumerate(steps):
        x, rows = left + number * pitch, math.ceil(step.size * (area.height - 3))
        for y in range(floor - rows, floor):
            canvas.put(x, y, "▁" * (pitch - 1), look.inks["ivory"], step.chip)
        for y, text in ((floor - rows - 1, step.bet), (floor, step.start)):
            canvas.centre(y, [Span(text, look.print, bold=True)], x, pitch - 1)


def _paint_rows(canvas: Canvas, area: Region, steps: list[_Step], look: Look) -> None:
    counts, bets = max(len(step.start) for step in steps), max(len(step.bet) for step in steps)
    rows = max(2, area.height)
    columns = max(1, min(math.ceil(len(steps) / rows), area.width // (counts + bets + 2)))
    if len(steps) > columns * rows:
        steps = [*steps[: columns * rows - 2], _Step("…", "…", 0, look.felt[-1]), steps[-1]]
    width, rows = area.width // columns, math.ceil(len(steps) / columns)
    for number, step in enumerate(steps):
        x, y = area.x + number // rows * width, area.y + (area.height - rows) // 2 + number % rows
        label = f" {step.start:>{counts}} {step.bet:>{bets}}"
        canvas.put(x, y, label, look.print, bold=True)
        length = math.ceil(step.size * max(0, width - len(label) - 2))
        canvas.put(x + len(label) + 1, y, "▁" * length, look.inks["ivory"], step.chip)
