"""The base of widgets that paint themselves, which is many times quicker than mounting parts."""

from collections.abc import Hashable, Mapping

from textual import events
from textual.filter import ANSIToTruecolor
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.colours import Colour, Colours, colours_of
from blackjack_tui.ui.kit.live_keys import LiveKey, live_keys

_MOST_KEPT = 32


class Drawing(Widget):
    """A widget that paints a canvas. A click's action runs on it, or on `screen.` or `app.`."""

    class Pressed(Message):
        def __init__(self, drawing: "Drawing", action: str) -> None:
            super().__init__()
            self.drawing, self.action = drawing, action

    paper: Colour = "background"
    # What the clickable areas stand for just now. When it changes, they count as new controls.
    context: object = None

    _canvas: Canvas | None = None
    _hovered: str | None = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def colours(self) -> Colours:
        return colours_of(self.app.current_theme)

    def redraw(self) -> None:
        """Paint again, and send the terminal only the rows that changed."""
        if not self.display:
            # Textual would place every widget anew, only to find that this one is not among them.
            self._canvas = None
            return
        old, size = self._canvas, self.size
        if old is None or (old.width, old.height) != size:
            self.invalidate()
            return
        new = self._canvas = self._painted(size)
        if changed := new.changed_rows(old):
            self.refresh(*(Region(0, y, new.width, 1) for y in changed))

    def invalidate(self) -> None:
        self._canvas = None
        self.refresh()

    @property
    def canvas(self) -> Canvas:
        size = self.size
        if self._canvas is None or (self._canvas.width, self._canvas.height) != size:
            self._canvas = self._painted(size)
        return self._canvas

    def render_lines(self, crop: Region) -> list[Strip]:
        # A drawing has no border or padding, so Textual's own pass over styles can be skipped.
        canvas, colours = self.canvas, self.colours
        strips = [
            canvas.strip(y, colours) if y < canvas.height else Strip.blank(canvas.width)
            for y in crop.line_range
        ]
        if crop.width != canvas.width:
            strips = [strip.crop(crop.x, crop.right) for strip in strips]
        for line_filter in self.get_line_filters():
            # A canvas has no ANSI colours to convert.
            if not isinstance(line_filter, ANSIToTruecolor):
                strips = [
                    strip.apply_filter(line_filter, self.styles.background) for strip in strips
                ]
        return strips

    def _painted(self, size: Size) -> Canvas:
        canvas = Canvas(*size, self.paper, self._hovered)
        if size:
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

    def on_click(self, event: events.Click) -> None:
        if event.button <= 1 and (action := self.canvas.action_at(event.x, event.y)):
            event.stop()
            self.post_message(self.Pressed(self, action))

    async def action_press(self, key_id: str) -> None:
        if key := live_keys(self.screen).get(key_id):
            await key.run()


class KeyDrawing(Drawing):
    """A drawing that shows keys, which its screen hands it whenever they may have changed."""

    keys: Mapping[str, LiveKey] = {}

    def show_keys(self, keys: Mapping[str, LiveKey]) -> None:
        self.keys = keys
        self.redraw()


class KeyRow(KeyDrawing):
    """A row of keys that keeps the few pictures which it goes back and forth between."""

    def __init__(self) -> None:
        super().__init__()
        self._kept: dict[Hashable, Canvas] = {}

    @property
    def subject(self) -> Hashable:
        """All that the picture depends on, but for the keys, the size and the settings."""
        return None

    def invalidate(self) -> None:
        self._kept.clear()
        super().invalidate()

    def _painted(self, size: Size) -> Canvas:
        keys = tuple((name, key.enabled, key.binding.key) for name, key in self.keys.items())
        picture = self.subject, keys, size, self._hovered
        if picture not in self._kept:
            if len(self._kept) > _MOST_KEPT:
                self._kept.clear()
            self._kept[picture] = super()._painted(size)
        return self._kept[picture]
