"""Charts with axes."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from textual.color import Color
from textual_plotext import PlotextPlot

from blackjack_tui.ui.themes import Colour, hex_of

if TYPE_CHECKING:
    from blackjack_tui.ui.app import BlackjackApp

_MOST_POINTS = 240


class Plot(PlotextPlot):
    app: "BlackjackApp"

    DEFAULT_CSS = "Plot { width: 1fr; height: 1fr; }"

    _draw: Callable[[], None] | None = None

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._redraw())

    def show(self, draw: Callable[[], None]) -> None:
        """`draw` is called again when the colours change."""
        self._draw = draw
        self._redraw()

    def _redraw(self) -> None:
        self.plt.clear_figure()
        if self._draw:
            self._draw()
        self.refresh()

    def rgb(self, colour: Colour) -> tuple[int, int, int]:
        return Color.parse(hex_of(self.app.palette, colour)).rgb

    def line(
        self, xs: Sequence[float], ys: Sequence[float], colour: Colour, *, dotted: bool
    ) -> None:
        step = -(-len(xs) // _MOST_POINTS)
        marker = "·" if dotted else "*" if self.app.ascii_only else "hd"
        xs, ys = [*xs[::step], xs[-1]], [*ys[::step], ys[-1]]
        self.plt.plot(xs, ys, color=self.rgb(colour), marker=marker)

    def ticks(
        self, xs: Sequence[float], ys: Sequence[float], y_label: Callable[[float], str], base: float
    ) -> None:
        """Whole numbers along the foot; up the side, the extremes and the level to compare with."""
        first, last, low, high = min(xs), max(xs), min(ys), max(ys)
        along = sorted({round(first + (last - first) * n / 2) for n in range(3)})
        self.plt.xticks([*map(float, along)], [f"{x:,}" for x in along])
        high += low == high
        self.plt.ylim(low, high)
        levels = {y_label(y): y for y in (low, high, base)}
        self.plt.yticks(list(levels.values()), list(levels))
