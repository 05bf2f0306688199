"""The base of widgets that paint themselves, which is many times quicker than mounting parts."""

from typing import TYPE_CHECKING

from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from blackjack_tui.ui.canvas import Canvas
from blackjack_tui.ui.themes import Colour

if TYPE_CHECKING:
    from blackjack_tui.ui.app import BlackjackApp


class Drawing(Widget):
    app: "BlackjackApp"

    paper: Colour = "panel"
    # What the controls stand for just now. When it changes, they count as new controls.
    moment: object = None

    _canvas: Canvas | None = None
    _hovered: str | None = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        """Paint again, and send the terminal only the rows that changed."""
        old = self._canvas
        if old is None or (old.width, old.height) != self.size:
            self.forget()
            return
        new = self._canvas = self._painted()
        if changed := [y for y in range(new.height) if not new.same_row(old, y)]:
            self.refresh(Region(0, changed[0], new.width, changed[-1] - changed[0] + 1))

    def forget(self) -> None:
        self._canvas = None
        self.refresh()

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or (self._canvas.width, self._canvas.height) != self.size:
            self._canvas = self._painted()
        return self._canvas

    def render_lines(self, crop: Region) -> list[Strip]:
        # A drawing has no border or padding, so Textual's own pass over styles can be skipped.
        canvas, palette = self.canvas, self.app.palette
        strips = [
            canvas.strip(y, palette).crop(crop.x, crop.right)
            if y < canvas.height
            else Strip.blank(crop.width)
            for y in crop.line_range
        ]
        if self.app.no_color:
            for line_filter in self.get_line_filters():
                strips = [
                    strip.apply_filter(line_filter, self.styles.background) for strip in strips
                ]
        return strips

    def _painted(self) -> Canvas:
        canvas = Canvas(*self.size, self.paper, self._hovered)
        if self.size:
            self.paint(canvas)
        return canvas

    def _hover(self, action: str | None) -> None:
        if action != self._hovered:
            self._hovered = action
            self.redraw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self.canvas.action_at(event.x, event.y))

    def on_leave(self) -> None:
        self._hover(None)

    async def on_click(self, event: events.Click) -> None:
        action = self.canvas.action_at(event.x, event.y)
        if not action or event.button > 1 or not self.is_attached or not self.screen.is_active:
            return
        event.stop()
        target = self if action.startswith("my_") else self.screen
        # From the app's queue, since the action may remove this very widget.
        self.app.call_next(self.app.click_action, action, target, (self, action, self.moment))
