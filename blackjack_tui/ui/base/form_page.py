"""A screen that is one form."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from textual import on
from textual.app import ComposeResult
from textual.events import ScreenResume
from textual.geometry import Offset, Region

from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.base.themes import HOUSE_DARK, HOUSE_LIGHT
from blackjack_tui.ui.felt.art.look import Look, look_of
from blackjack_tui.ui.felt.art.robot import (
    HOSTS,
    SMALL_ROBOT,
    paint_host,
)
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.kit.bars import SMALLEST
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import Canvas, Span, paragraph
from blackjack_tui.ui.kit.dialogs import Prompt
from blackjack_tui.ui.kit.form import Field, Form, arrange

T = TypeVar("T")
# The columns that the robot needs; the rows kept for its words; and those that the form gains.
_WITH_A_HOST, _ROWS_FOR_WORDS, _NO_NOTES = 76, 6, 3


class FormOnFelt(Form):
    """A form on a table. Where there is room, the robot stands beside it and explains each line."""

    app: Shell

    def paint_form(
        self, canvas: Canvas, fields: Sequence[Field], explanation: Span, status: Sequence[Span]
    ) -> None:
        look = look_of(self.app, "vegas")
        if canvas.width < SMALLEST.width:
            self._paint_in_a_column(canvas, fields, [explanation, *status], look)
            return
        form = min(canvas.width * 3 // 5, 60)
        panel, lines = arrange(fields, form, canvas.height + _NO_NOTES)
        if canvas.width < _WITH_A_HOST or lines[-1].x != panel.x or panel.bottom >= canvas.height:
            # Another theme's inks were not chosen to show on felt.
            if self.app.theme in (HOUSE_DARK, HOUSE_LIGHT) and self.app.depth == "true":
                paint_tabletop(canvas, look)
            super().paint_form(canvas, fields, explanation, status)
            return
        paint_tabletop(canvas, look)
        side = min(canvas.width - form - (7 if canvas.width < 100 else 13), 44)
        shift = Offset((canvas.width - form - side - 1) // 2, 0)
        self.paint_fields(canvas, fields, panel + shift, [line + shift for line in lines])
        area = Region(shift.x + form + 1, 0, side, canvas.height - 2)
        _paint_host(canvas, area, [explanation, *status], look)

    def _paint_in_a_column(
        self, canvas: Canvas, fields: Sequence[Field], says: Sequence[Span], look: Look
    ) -> None:
        """Paint a form that shares its screen, and so has no room for a table around it."""
        canvas.flat = look.flat
        canvas.fill(0, 0, canvas.width, canvas.height, "panel")
        panel, lines = arrange(fields, canvas.width, canvas.height)
        up = Offset(0, -panel.y)
        self.paint_fields(canvas, fields, panel + up, [line + up for line in lines])
        beside = SMALL_ROBOT.width + 1 if canvas.width > 36 else 0
        if beside:
            paint_host(canvas, 1, 2 * panel.height + 2, "calm", SMALL_ROBOT, look)
        card = Region(1 + beside, panel.height, canvas.width - beside - 2, 0)
        _paint_card(canvas, card, _rows_of(says, card.width), look)


def _rows_of(says: Sequence[Span], width: int) -> list[Span]:
    return [row for span in says for row in paragraph(span, width - 2)]


def _paint_card(canvas: Canvas, place: Region, rows: Sequence[Span], look: Look) -> None:
    canvas.block(place.x, 2 * place.y + 1, place.width, 2 * len(rows) + 2, look.inks["ivory"])
    for y, row in enumerate(rows, place.y + 1):
        ink = look.inks["dark-red" if row.ink == "text-error" else "black"]
        canvas.centre(y, [Span(row.text, ink, look.inks["ivory"], row.bold)], place.x, place.width)


def _paint_host(canvas: Canvas, area: Region, says: Sequence[Span], look: Look) -> None:
    """Paint the robot, over a card with its words. Many words take the robot's place."""
    rows = _rows_of(says, area.width)
    free = area.height - max(len(rows), _ROWS_FOR_WORDS) - 2
    fitting = (each for each in HOSTS if each.height <= 2 * free and each.width <= area.width)
    robot = next(fitting, None)
    top = max(0, (free - (robot.height // 2 if robot else 0)) // 2)
    if robot:
        paint_host(canvas, area.x + (area.width - robot.width) // 2, 2 * top, "calm", robot, look)
        top += robot.height // 2
    _paint_card(canvas, area._replace(y=top), rows, look)


class FormPage(Page):
    BUTTONS: Sequence[KeyButton] = ()

    def body(self) -> ComposeResult:
        self.form = FormOnFelt(self.fields, self.status)
        yield self.form
        if self.BUTTONS:
            buttons = Buttons()
            buttons.buttons = self.BUTTONS
            yield buttons

    def fields(self) -> Sequence[Field]:
        raise NotImplementedError

    def status(self) -> Sequence[Span]:
        return ()

    @on(Form.Changed)
    @on(ScreenResume)
    def _on_change(self) -> None:
        self.changed()

    def changed(self) -> None:
        self.form.redraw()
        self.refresh_bindings()

    def asking(
        self,
        title: str,
        text: str,
        value: str,
        parse: Callable[[str], T],
        then: Callable[[T], object],
    ) -> Callable[[], None]:
        """A field's `enter` that asks for a typed value."""

        def answered(answer: T) -> None:
            then(answer)
            self.changed()

        return lambda: self.ask(Prompt(title, text, value, parse), answered)
