"""A screen of choices, each with a line that explains it."""

from collections.abc import Callable, Sequence
from inspect import isawaitable
from typing import ClassVar, NamedTuple, TypeVar

from textual.app import ComposeResult

from blackjack_tui.ui.canvas import Canvas, Span, clip, paragraph
from blackjack_tui.ui.dialogs import Prompt
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.page import Page
from blackjack_tui.ui.themes import Colour
from blackjack_tui.ui.widgets.drawing import Drawing

T = TypeVar("T")


class Field(NamedTuple):
    """Left and right call `step`. Enter calls `enter`, or without one steps forward."""

    label: str
    value: str
    explanation: str
    step: Callable[[int], object] | None = None
    enter: Callable[[], object] | None = None
    at_fault: bool = False
    # A blank line before it, where there is room.
    apart: bool = False


def cycled(options: Sequence[T], current: T, step: int) -> T:
    return options[(options.index(current) + step) % len(options) if current in options else 0]


class Form(Drawing):
    DEFAULT_CSS = "Form { height: 1fr; }"
    paper = "felt"

    def __init__(self, page: "FormPage") -> None:
        super().__init__()
        self.cursor = 0
        self._page = page

    def paint(self, canvas: Canvas) -> None:
        fields, status = self._page.fields(), self._page.status()
        self.cursor = min(self.cursor, len(fields) - 1)
        columns = 1 + (len(fields) > 13)
        rows = -(-len(fields) // columns)
        gaps = sum(field.apart for field in fields)
        gaps = gaps if columns == 1 and rows + gaps + 4 <= canvas.height else 0
        pad = int(rows + gaps + 7 <= canvas.height)
        width = min(canvas.width - 2 * (canvas.width > 70), 54 if columns == 1 else 84)
        height = rows + gaps + 2 * pad
        left, top = (canvas.width - width) // 2, max(0, (canvas.height - height - 5) // 2)
        canvas.fill(left, top, width, height, "panel")
        y = 0
        for index, field in enumerate(fields):
            y = 0 if index % rows == 0 else y + 1 + (field.apart and gaps > 0)
            x = left + index // rows * (width // columns)
            self._paint_field(canvas, x, top + pad + y, width // columns, index, field)
        notes = [Span(fields[self.cursor].explanation), *status]
        lines = [row for note in notes for row in paragraph(note, canvas.width - 2)]
        first = top + height + (top + height + len(lines) < canvas.height)
        for y, line in enumerate(lines, first):
            canvas.centre(y, [line])

    def _paint_field(
        self, canvas: Canvas, x: int, y: int, width: int, index: int, field: Field
    ) -> None:
        chosen = index == self.cursor
        if chosen:
            canvas.fill(x, y, width, 1, "gold")
        ink: Colour = "black" if chosen else "bad" if field.at_fault else "text"
        canvas.spot(x, y, width, 1, f"{'enter' if field.enter else 'point'}({index})")
        marker = "!" if field.at_fault else "▶" if chosen else " "
        roomy = width > 34
        end = canvas.put(x, y, f"{marker}{' ' * roomy}{field.label}", ink, bold=chosen)
        arrow = 3 if roomy else 1
        right = x + width - 1
        room = min(22 if width > 50 else 10, right - end - 2 * arrow - 1)
        room = max(room, min(len(field.value), right - end - 2 * arrow))
        start = right - arrow - room
        value = Span(clip(field.value, room), "black" if chosen else "accent", bold=True)
        canvas.spot(start, y, room, 1, f"enter({index})")
        canvas.centre(y, [value], start, room)
        for at, sign, step in (
            ((start - arrow, "◀", -1), (right - arrow, "▶", 1)) if field.step else ()
        ):
            action = f"step({step},{index})"
            canvas.write(
                at, y, [Span(sign.center(arrow), "black" if chosen else "print", action=action)]
            )


class FormPage(Page):
    KEYS: ClassVar[Sequence[Key]] = (
        Key("up,shift+tab", "move(-1)"),
        Key("down,tab", "move(1)"),
        Key("left", "step(-1)"),
        Key("right", "step(1)", "Change"),
        Key("enter,space", "enter", "Choose"),
    )

    def body(self) -> ComposeResult:
        self.form = Form(self)
        yield self.form

    def fields(self) -> Sequence[Field]:
        raise NotImplementedError

    def status(self) -> Sequence[Span]:
        return ()

    def changed(self) -> None:
        self.form.redraw()
        self.key_bar.redraw()

    def on_screen_resume(self) -> None:
        self.changed()

    def asking(
        self, title: str, text: str, value: str, accept: Callable[[str], object]
    ) -> Callable[[], object]:
        """A field's `enter` that asks for a typed value."""
        return lambda: self.app.push_screen(Prompt(title, text, value, accept))

    def action_point(self, index: int) -> None:
        self.form.cursor = index
        self.form.redraw()

    def action_move(self, step: int) -> None:
        self.action_point((self.form.cursor + step) % len(self.fields()))

    def _field(self, index: int | None) -> Field:
        fields = self.fields()
        self.form.cursor = min(self.form.cursor if index is None else index, len(fields) - 1)
        return fields[self.form.cursor]

    def action_step(self, step: int, index: int | None = None) -> None:
        if change := self._field(index).step:
            change(step)
        self.changed()

    async def action_enter(self, index: int | None = None) -> None:
        enter = self._field(index).enter
        if enter is None:
            self.action_step(1)
            return
        self.changed()
        if isawaitable(result := enter()):
            await result
        self.changed()
