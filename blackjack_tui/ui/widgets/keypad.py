"""A whole number, by mouse or keyboard."""

from collections.abc import Callable
from inspect import isawaitable

from blackjack_tui.ui.canvas import Canvas, Span
from blackjack_tui.ui.keys import Key, bindings
from blackjack_tui.ui.widgets.drawing import Drawing


class Keypad(Drawing, can_focus=True):
    DEFAULT_CSS = "Keypad { height: 4; }"
    BINDINGS = bindings(
        *(Key(str(digit), f"my_digit({digit})") for digit in range(10)),
        Key("minus", "my_sign"),
        Key("up", "my_step(1)"),
        Key("down", "my_step(-1)"),
        Key("backspace", "my_erase"),
        Key("enter", "my_enter"),
    )
    paper = "bar"

    def __init__(self, entered: Callable[[int], object]) -> None:
        super().__init__()
        self._entered = entered
        self._typed = ""

    def paint(self, canvas: Canvas) -> None:
        answer = Span(f" {self._typed or '?':>3} ", "black", "gold", bold=True)
        canvas.centre(0, [Span("Your answer ", "muted"), answer, Span("  then enter", "muted")])
        keys = [("-", "my_sign"), *((str(n), f"my_digit({n})") for n in range(10))]
        pad = " " * (1 + (canvas.width >= 78))
        line = []
        for label, action in (*keys, ("<", "my_erase"), ("OK", "my_enter")):
            line += [Span(f"{pad}{label}{pad}", "white", "button", True, action), Span(" ")]
        canvas.centre(2, line[:-1])

    def _type(self, text: str) -> None:
        self._typed = text
        self.redraw()

    def action_my_digit(self, digit: int) -> None:
        if len(self._typed.lstrip("-")) < 3:
            self._type(self._typed + str(digit))

    def action_my_sign(self) -> None:
        self._type(self._typed[1:] if self._typed.startswith("-") else f"-{self._typed}")

    def action_my_step(self, step: int) -> None:
        self._type(str(int(self._typed if self._typed.strip("-") else 0) + step))

    def action_my_erase(self) -> None:
        self._type(self._typed[:-1])

    async def action_my_enter(self) -> None:
        if self._typed.strip("-"):
            number = int(self._typed)
            self._type("")
            if isawaitable(result := self._entered(number)):
                await result
