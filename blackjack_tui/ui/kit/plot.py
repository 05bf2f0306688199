"""Charts with axes."""

from collections.abc import Callable, Sequence

from textual_plotext import PlotextPlot

from blackjack_tui.ui.kit.colours import Colour, colours_of

_MOST_POINTS = 240


class Plot(PlotextPlot):
    DEFAULT_CSS = "Plot { width: 1fr; height: 1fr; }"

    _draw: Callable[[], None] | None = None

    def __init__(self, *, ascii_only: bool) -> None:
        super().__init__()
        self._marker = "*" if ascii_only else "hd"

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._redraw())

    def on_unmount(self) -> None:
        # The app's signal would otherwise keep this plot alive, and with it its whole screen.
        self.app.theme_changed_signal.unsubscribe(self)

    def _get_plotext_theme_name(self, app_theme_name: str) -> str:
        """The library keeps a theme by its name for good, but ours change with the colours."""
        return "{surface} {foreground}".format_map(self.app.theme_variables)

    def show(self, draw: Callable[[], None]) -> None:
        """Plot with `draw`, which is called again whenever the colours change."""
        self._draw = draw
        self._redraw()

    def _redraw(self) -> None:
        self.plt.clear_figure()
        if self._draw:
            self._draw()
        self.refresh()

    def rgb(self, colour: Colour) -> tuple[int, int, int]:
        colours = colours_of(self.app.current_theme)
        return (colours.colour("background") + colours.colour(colour)).rgb

    def line(
        self, xs: Sequence[float], ys: Sequence[float], colour: Colour, *, dotted: bool
    ) -> None:
        step = -(-len(xs) // _MOST_POINTS)
        marker = "·" if dotted else self._marker
        xs, ys = [*xs[::step], xs[-1]], [*ys[::step], ys[-1]]
        self.plt.plot(xs, ys, color=self.rgb(colour), marker=marker)

    def ticks(
        self, xs: Sequence[float], ys: Sequence[float], y_label: Callable[[float], str], base: float
    ) -> None:
        """Mark whole numbers along the foot, and up the side the extremes and the `base`."""
        first, last, low, high = min(xs), max(xs), min(ys), max(ys)
        along = sorted({round(first + (last - first) * n / 2) for n in range(3)})
        self.plt.xticks([*map(float, along)], [f"{x:,}" for x in along])
        high = high + 1 if low == high else high
        self.plt.ylim(low, high)
        levels = {y_label(y): y for y in (low, high, base)}
        self.plt.yticks(list(levels.values()), list(levels))
