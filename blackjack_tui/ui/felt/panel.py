"""The base of drawings that show one value in a table's colours."""

from typing import Generic, TypeVar

from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.felt.art.look import Look, look_of
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.drawing import Drawing

T = TypeVar("T")


class Panel(Drawing, Generic[T]):
    """A drawing that is blank until it is shown something. `table` chooses its look."""

    app: Shell

    def __init__(self, table: str = "", shown: T | None = None) -> None:
        super().__init__()
        self.table, self.shown = table, shown

    def show(self, shown: T) -> None:
        self.shown = shown
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        look = look_of(self.app, self.table)
        canvas.flat = look.flat
        if self.shown is not None:
            self.paint_shown(canvas, self.shown, look)

    def paint_shown(self, canvas: Canvas, shown: T, look: Look, /) -> None:
        raise NotImplementedError
