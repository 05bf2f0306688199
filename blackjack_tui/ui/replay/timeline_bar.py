"""The length of a game, with the balance drawn along it, to click or drag."""

from dataclasses import dataclass

from textual import events
from textual.message import Message

from blackjack_tui.game.replay import Replay
from blackjack_tui.ui.kit.canvas import EIGHTHS, Canvas
from blackjack_tui.ui.kit.drawing import Drawing

# The columns before the curve, which name it.
_LABELS = len(" Balance ")


class TimelineBar(Drawing):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    TimelineBar { height: 2; }
    .-wide TimelineBar { height: 3; }
    """
    paper = "panel"

    @dataclass
    class Sought(Message):
        position: int

    position = 0

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay

    def _position_at(self, column: int) -> int:
        last = max(1, self.size.width - _LABELS - 2)
        return round(max(0, min(column, last)) * self._replay.end / last)

    def paint(self, canvas: Canvas) -> None:
        width, rows = canvas.width - _LABELS - 1, canvas.height - 1
        fortunes = [self._replay.fortune(self._position_at(column)) for column in range(width)]
        low, high = min(fortunes, default=0), max(fortunes, default=0)
        tallest = 8 * rows - 1
        heights = [
            1 + (tallest * (n - low) // (high - low) if high > low else tallest // 2)
            for n in fortunes
        ]
        handle = round(self.position * (width - 1) / max(1, self._replay.end))
        name = "Balance" if self._replay.rules.betting else "Wins"
        canvas.put(1, rows - 1, name, "foreground-muted")
        for row in range(rows):
            floor = 8 * (rows - 1 - row)
            bars = "".join(EIGHTHS[max(0, min(height - floor, 8))] for height in heights)
            canvas.put(_LABELS, row, bars, "foreground-disabled")
            canvas.put(_LABELS, row, bars[: handle + 1], "faint")
        canvas.put(_LABELS, rows, "─" * width, "foreground-disabled")
        canvas.put(_LABELS, rows, "━" * handle + "●", "text-accent")

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        self.post_message(self.Sought(self._position_at(event.x - _LABELS)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self.post_message(self.Sought(self._position_at(event.x - _LABELS)))

    def on_mouse_up(self) -> None:
        self.release_mouse()
