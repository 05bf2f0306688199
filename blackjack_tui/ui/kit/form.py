"""A list of choices, each with a line that explains it. Drawn: stock widgets open too slowly."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Region
from textual.message import Message

from blackjack_tui.ui.kit.canvas import Canvas, Span, clip, paragraph
from blackjack_tui.ui.kit.colours import AUTO
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.ui.kit.live_keys import widget_key

_MOST_IN_A_COLUMN = 16
_ROWS_FOR_NOTES = 5


class Field(NamedTuple):
    """A line of a form. Left and right call `step`; enter calls `enter`, or steps forward."""

    label: str
    value: str
    explanation: str
    step: Callable[[int], object] | None = None
    enter: Callable[[], object] | None = None
    at_fault: bool = False
    # A blank line before it, where there is room.
    apart: bool = False


def arrange(fields: Sequence[Field], width: int, height: int) -> tuple[Region, list[Region]]:
    """The panel, and each field's line on it, with room below for some notes."""
    columns = 2 if len(fields) > min(_MOST_IN_A_COLUMN, height - 2) else 1
    rows = -(-len(fields) // columns)
    pitch = 2 if 2 * rows + _ROWS_FOR_NOTES + 2 <= height and height > 30 else 1
    gaps = [n for n, field in enumerate(fields) if field.apart]
    if columns > 1 or pitch * rows + len(gaps) + _ROWS_FOR_NOTES - 1 > height:
        gaps = []
    inner = pitch * (rows - 1) + 1 + len(gaps)
    padding = 1 if inner + _ROWS_FOR_NOTES + 2 <= height else 0
    across = min(width - 2 if width > 70 else width, 54 if columns == 1 else 96)
    down = inner + 2 * padding
    panel = Region(
        (width - across) // 2, max(0, (height - down - _ROWS_FOR_NOTES) // 2), across, down
    )
    lines = []
    for index in range(len(fields)):
        column, row = divmod(index, rows)
        y = panel.y + padding + pitch * row + len([gap for gap in gaps if gap <= index])
        lines.append(Region(panel.x + column * (across // columns), y, across // columns, 1))
    return panel, lines


def _paint_notes(canvas: Canvas, top: int, explanation: Span, status: Sequence[Span]) -> None:
    """Where room is short they take the whole width, and then the explanation gives way."""

    def rows_of(notes: Sequence[Span], width: int) -> list[Span]:
        return [row for note in notes for row in paragraph(note, width)]

    rows, room = rows_of([explanation, *status], min(canvas.width - 8, 90)), canvas.height - top
    if len(rows) + 2 <= room:
        top += 1 if len(rows) + 2 < room else 0
    else:
        canvas.fill(0, top, canvas.width, room, "panel")
        rows = rows_of([explanation, *status], canvas.width - 2)
        rows = rows_of(status, canvas.width - 2) if len(rows) > room and status else rows
    for y, row in enumerate(rows, top):
        canvas.centre(y, [row])


class Form(Drawing, can_focus=True):
    DEFAULT_CSS = "Form { height: 1fr; }"
    BINDINGS = [
        widget_key("up,shift+tab", "move(-1)", "move between the lines"),
        widget_key("down,tab", "move(1)", "move between the lines"),
        widget_key("left", "step(-1)", "change the value"),
        widget_key("right", "step(1)", "change the value", "Change"),
        widget_key("enter,space", "enter", "choose the line", "Choose"),
    ]
    paper = "surface"

    class Changed(Message):
        pass

    def __init__(
        self, fields: Callable[[], Sequence[Field]], status: Callable[[], Sequence[Span]]
    ) -> None:
        super().__init__()
        self.cursor = 0
        self._fields, self._status = fields, status

    def paint(self, canvas: Canvas) -> None:
        fields = self._fields()
        self.cursor = min(self.cursor, len(fields) - 1)
        self.paint_form(canvas, fields, Span(fields[self.cursor].explanation), self._status())

    def paint_form(
        self, canvas: Canvas, fields: Sequence[Field], explanation: Span, status: Sequence[Span]
    ) -> None:
        panel, lines = arrange(fields, canvas.width, canvas.height)
        self.paint_fields(canvas, fields, panel, lines)
        _paint_notes(canvas, panel.bottom, explanation, status)

    def paint_fields(
        self, canvas: Canvas, fields: Sequence[Field], panel: Region, lines: Sequence[Region]
    ) -> None:
        canvas.fill(*panel, "panel")
        for index, (field, line) in enumerate(zip(fields, lines, strict=True)):
            self._paint_field(canvas, line, index, field)

    def _paint_field(self, canvas: Canvas, line: Region, index: int, field: Field) -> None:
        chosen, roomy = index == self.cursor, line.width > 34
        ink = "text-error" if field.at_fault else "foreground"
        ink, value_ink, arrow_ink = (AUTO,) * 3 if chosen else (ink, "text-accent", "faint")
        if chosen:
            canvas.fill(*line, "cursor")
        canvas.clickable(*line, f"{'enter' if field.enter else 'point'}({index})")
        marker = "!" if field.at_fault else "▶" if chosen else " "
        label = f"{marker} {field.label}" if roomy else marker + field.label
        label_end = canvas.put(line.x, line.y, label, ink, bold=chosen)
        arrow = 3 if roomy else 1
        value_end = line.right - 1 - arrow
        free = value_end - arrow - label_end
        room = min(
            free,
            max(
                len(field.value),
                min(22 if line.width > 50 else 16 if line.width > 44 else 10, free - 1),
            ),
        )
        start = value_end - room
        canvas.clickable(start, line.y, room, 1, f"enter({index})")
        canvas.centre(line.y, [Span(clip(field.value, room), value_ink, bold=True)], start, room)
        if field.step:
            for x, sign, step in ((start - arrow, "◀", -1), (value_end, "▶", 1)):
                span = Span(sign.center(arrow), arrow_ink, action=f"step({step},{index})")
                canvas.write(x, line.y, [span])

    def _choose(self, index: int | None) -> Field:
        fields = self._fields()
        self.cursor = min(self.cursor if index is None else index, len(fields) - 1)
        self.post_message(self.Changed())
        return fields[self.cursor]

    def action_point(self, index: int) -> None:
        self.cursor = index
        self.redraw()

    def action_move(self, step: int) -> None:
        self.action_point((self.cursor + step) % len(self._fields()))

    def action_step(self, step: int, index: int | None = None) -> None:
        if change := self._choose(index).step:
            change(step)

    def action_enter(self, index: int | None = None) -> None:
        if enter := self._choose(index).enter:
            enter()
        else:
            self.action_step(1)
