"""A row of buttons that show their keys. They take no focus, so `enter` never presses one."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.legal import table_moves
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.canvas import Canvas, Span
from blackjack_tui.ui.keys import MOVE_KEYS
from blackjack_tui.ui.themes import Colour
from blackjack_tui.ui.widgets.drawing import Drawing
from blackjack_tui.words.moves import move_label


class Button(NamedTuple):
    """A `small` one keeps to the width of its label, and shows its key beneath it."""

    label: str
    key: str
    action: str
    enabled: bool = True
    colour: Colour = "button"
    small: bool = False


def move_button(view: TableView, move: Move, *, enabled: bool = True) -> Button:
    key = MOVE_KEYS[move]
    colour: Colour = "gold" if move is Move.DEAL else "button"
    return Button(
        move_label(view, move), key.shown, key.action, enabled and move in view.legal, colour
    )


def move_buttons(view: TableView, *, enabled: bool = True) -> list[Button]:
    moves = (Move.INSURE, Move.DECLINE) if view.phase == "insurance" else table_moves(view.rules)
    extra = [move for move in view.legal if move not in moves and view.turn]
    return [move_button(view, move, enabled=enabled) for move in (*moves, *extra)]


class Buttons(Drawing):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    Buttons { height: 3; }
    .-short Buttons { height: 1; }
    """
    paper = "bar"

    def __init__(self, *buttons: Button) -> None:
        super().__init__()
        self.buttons: Sequence[Button] = buttons

    def show(self, buttons: Sequence[Button], moment: object = None) -> None:
        self.moment = moment
        if buttons != self.buttons:
            self.buttons = buttons
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        tall, room = canvas.height >= 3, canvas.width - len(self.buttons) - 1
        # Keys beside the labels and padding around them go, in turn, as room runs short.
        stacked = tall and any(button.small for button in self.buttons)
        for keys, padding in ((2, 2), (1, 2), (1, 0), (0, 0)):
            inline = [keys > button.small and not stacked for button in self.buttons]
            widths = [
                max(3, cell_len(b.label) + shows * bool(b.key) * (len(b.key) + 1) + padding)
                for b, shows in zip(self.buttons, inline, strict=True)
            ]
            if sum(widths) <= room:
                break
        widest = 14 if canvas.width < 100 else 20
        widest -= 3 * stacked
        for growing in ([b for b in self.buttons if not b.small], self.buttons):
            indices = [n for n, button in enumerate(self.buttons) if button in growing]
            while indices and sum(widths) < room:
                narrowest = min(indices, key=widths.__getitem__)
                if widths[narrowest] >= (8 if self.buttons[narrowest].small else widest):
                    indices.remove(narrowest)
                else:
                    widths[narrowest] += 1
        x = max(0, (room - sum(widths)) // 2 + 1)
        for button, width, shows in zip(self.buttons, widths, inline, strict=True):
            _paint_button(canvas, x, width, button._replace(small=stacked), shows)
            x += width + 1


def _paint_button(canvas: Canvas, x: int, width: int, button: Button, inline_key: bool) -> None:
    paper: Colour = "hover" if button.action == canvas.hovered else button.colour
    ink: Colour = "black" if paper in ("gold", "shade") else "white"
    key_ink: Colour = "black" if ink == "black" else "key"
    if button.enabled:
        canvas.spot(x, 0, width, canvas.height, button.action)
    else:
        paper, ink, key_ink = "off", "off-text", "off-text"
    middle = canvas.height // 2
    canvas.fill(x, middle, width, 1, paper)
    label = [Span(button.label, ink, bold=button.enabled)]
    if inline_key and button.key:
        label.append(Span(f" {button.key}", key_ink))
    canvas.centre(middle, label, x, width)
    if middle:
        canvas.put(x, 0, "▄" * width, paper)
        canvas.put(x, 2, "▀" * width, paper)
        if button.small:
            canvas.fill(x, 2, width, 1, paper)
            canvas.centre(2, [Span(button.key, key_ink)], x, width)
