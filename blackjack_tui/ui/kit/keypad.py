"""A whole number, by mouse or keyboard."""

from dataclasses import dataclass

from textual.message import Message

from blackjack_tui.ui.kit.canvas import Canvas, Span
from blackjack_tui.ui.kit.colours import AUTO
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.ui.kit.live_keys import widget_key


class Keypad(Drawing, can_focus=True):
    DEFAULT_CSS = "Keypad { height: 4; }"
    BINDINGS = [
        *(widget_key(str(n), f"digit({n})", "type the answer") for n in range(10)),
        widget_key("minus", "sign", "change its sign"),
        widget_key("plus", "unsign", "change its sign"),
        widget_key("up", "step(1)", "step it up or down"),
        widget_key("down", "step(-1)", "step it up or down"),
        widget_key("backspace", "erase", "erase a digit"),
        widget_key("enter", "enter", "give the answer"),
    ]
    paper = "panel"

    @dataclass
    class Entered(Message):
        number: int

    _typed = ""

    def paint(self, canvas: Canvas) -> None:
        answer = Span(f" {self._typed or '?':>3} ", AUTO, "cursor", bold=True)
        canvas.centre(
            0,
            [
                Span("Your answer ", "foreground-muted"),
                answer,
                Span("  then enter", "foreground-muted"),
            ],
        )
        keys = [("-", "sign"), *((str(n), f"digit({n})") for n in range(10))]
        pad = "  " if canvas.width >= 78 else " "
        line = []
        for label, action in (*keys, ("<", "erase"), ("OK", "enter")):
            line += [Span(f"{pad}{label}{pad}", AUTO, "button", True, action), Span(" ")]
        canvas.centre(2, line[:-1])

    def _type(self, text: str) -> None:
        self._typed = text
        self.redraw()

    def action_digit(self, digit: int) -> None:
        if len(self._typed.lstrip("-")) < 3:
            self._type(self._typed + str(digit))

    def action_sign(self) -> None:
        self._type(self._typed[1:] if self._typed.startswith("-") else f"-{self._typed}")

    def action_unsign(self) -> None:
        self._type(self._typed.removeprefix("-"))

    def action_step(self, step: int) -> None:
        self._type(str(int(self._typed if self._typed.strip("-") else 0) + step))

    def action_erase(self) -> None:
        self._type(self._typed[:-1])

    def action_enter(self) -> None:
        if self._typed.strip("-"):
            number = int(self._typed)
            self._type("")
            self.post_message(self.Entered(number))
