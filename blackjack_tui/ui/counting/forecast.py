"""A ramp as stacks of chips, over what it earns and risks."""

from textual.geometry import Region

from blackjack_tui.counting.forecast import Forecast
from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.counts import signed
from blackjack_tui.strategy.ramp import Ramp
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.felt.art.chips import CHIPS, chip_inks
from blackjack_tui.ui.felt.art.look import Look, look_of
from blackjack_tui.ui.kit.canvas import Canvas, Span, clip, muted, paragraph
from blackjack_tui.ui.kit.colours import ink_for_sign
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
        _paint_stacks(canvas, Region(left, top + 1, width, rows), rules, strategy.ramp, look)
        for y, line in enumerate(warnings, top + rows + 1):
            canvas.write(left, y, [line])
        for y, (name, figure) in enumerate(figures, top + rows + len(warnings) + 2):
            figure = figure if width > 30 else figure.split()[0]
            canvas.put(left, y, clip(name, width - len(figure) - 1), "foreground-muted")
            canvas.put(left + width - len(figure), y, figure, ink_for_sign(figure), bold=True)


def _counts_to_show(ramp: Ramp, most: int) -> list[int]:
    """The counts to draw: one below the first step, then as many steps as there is room for."""
    steps = [count for count, units in ramp.steps if units != ramp.units(count - 1)] or [1]
    counts = [steps[0] - 1, *steps]
    if len(counts) <= most:
        return counts
    return [counts[round(n * (len(counts) - 1) / (most - 1))] for n in range(most)]


def _paint_stacks(canvas: Canvas, area: Region, rules: Rules, ramp: Ramp, look: Look) -> None:
    counts = _counts_to_show(ramp, area.width // _NARROWEST_STACK)
    pitch, inks = min(_WIDEST_STACK, area.width // len(counts)), look.inks
    left, floor = area.x + (area.width - pitch * len(counts) + 1) // 2, area.bottom - 1
    canvas.fill(*area, look.felt[-1])
    for number, count in enumerate(counts):
        x, units = left + number * pitch, ramp.units(count)
        rows = -(-units * (area.height - 3) // max(ramp.top, 4))
        chip = chip_inks(max(c for c in CHIPS if c <= max(units, 1) * rules.minimum), look)["x"]
        for y in range(floor - rows, floor):
            canvas.put(x, y, "▁" * (pitch - 1), inks["ivory"], chip)
        bet = f"${units * rules.min_bet:,}" if units else "out"
        canvas.centre(floor - rows - 1, [Span(bet, look.print, bold=True)], x, pitch - 1)
        at_most, at_least = ("<=", ">=") if look.flat else ("≤", "≥")
        beyond = at_most if number == 0 else at_least if count == counts[-1] else ""
        canvas.centre(floor, [Span(beyond + signed(count), look.print, bold=True)], x, pitch - 1)
