"""The strips at the top and the foot of every screen."""

from collections.abc import Callable, Sequence

from textual.geometry import Size

from blackjack_tui.ui.canvas import Canvas, Line, Span, clip, first_fit, width_of
from blackjack_tui.ui.keys import THEME, Key
from blackjack_tui.ui.widgets.drawing import Drawing

SMALLEST = Size(60, 20)


def too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class TopBar(Drawing):
    DEFAULT_CSS = "TopBar { height: 1; }"
    paper = "bar"

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title, self._detail = title, ""
        self._corner: Sequence[Line] = [()]

    def show(self, title: str, detail: str = "", corner: Sequence[Line] = ((),)) -> None:
        """`corner` is a choice of lines for the right-hand end, the longest first."""
        if (title, detail, corner) != (self._title, self._detail, self._corner):
            self._title, self._detail, self._corner = title, detail, corner
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        other = "Light" if self.app.settings.theme == "dark" else "Dark"
        home = Span(" ⌂ Home ", action="app.home")
        left = canvas.write(0, 0, [home, Span(f" ◐ {other} ", action=THEME.action)]) + 1
        detail = f" · {self._detail}" if self._detail else ""
        corner = first_fit(canvas.width - left - len(detail) - 14, *self._corner)
        right = canvas.width - width_of(corner) - 1
        canvas.write(right, 0, corner)
        title = clip(self._title, right - left - len(detail) - 1)
        line = [Span(title, bold=True), Span(detail, "muted")]
        centred = (canvas.width - width_of(line)) // 2
        canvas.write(max(left, min(centred, right - width_of(line) - 2)), 0, line)


class KeyBar(Drawing):
    """In place of Textual's Footer, which is slow to refresh and leaks when it is."""

    DEFAULT_CSS = "KeyBar { height: 1; }"
    paper = "bar"

    def __init__(self, keys: Callable[[], Sequence[Key]], enabled: Callable[[str], bool]) -> None:
        super().__init__()
        self._keys, self._enabled = keys, enabled

    def paint(self, canvas: Canvas) -> None:
        keys = [key for key in self._keys() if key.label]
        tighter = (self._line(keys, " ", unhinted) for unhinted in range(len(keys)))
        canvas.write(0, 0, first_fit(canvas.width, self._line(keys, "  ", 0), *tighter))

    def _line(self, keys: Sequence[Key], gap: str, unhinted: int) -> Line:
        """The first `unhinted` show only their labels."""
        line = [Span(gap[1:])]
        for index, key in enumerate(keys):
            live = self._enabled(key.action)
            action = key.action if live else None
            if index >= unhinted:
                line.append(
                    Span(f"{key.shown} ", "accent" if live else "off-text", None, live, action)
                )
            line += [Span(key.label, "muted" if live else "off-text", action=action), Span(gap)]
        return line[:-1]


class TooSmall(Drawing):
    DEFAULT_CSS = "TooSmall { layer: notice; dock: top; height: 100%; display: none; }"
    paper = "bar"

    def paint(self, canvas: Canvas) -> None:
        lines = ("Window too small", "Needs {}x{}".format(*SMALLEST), "q quits")
        for row, text in enumerate(lines, max(0, canvas.height // 2 - 2)):
            canvas.centre(row, [Span(text, "accent" if text is lines[0] else "muted")])
