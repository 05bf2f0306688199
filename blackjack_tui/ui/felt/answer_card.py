"""Beside a question on the felt: the latest verdict as a picture, and the answers before it."""

from blackjack_tui.engine.commands import Move
from blackjack_tui.judging.judge import MoveVerdict
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.felt.action_bar import move_span
from blackjack_tui.ui.felt.art.look import Look, look_of
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, first_fit, muted
from blackjack_tui.ui.kit.colours import AUTO
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.ui.kit.sprite import sprite, stretched
from blackjack_tui.words.moves import move_label

_SIGN = 7
# By whether the answer was right: the sign in pixels and as text, and its ink.
_SIGNS = {
    None: ("..xxx.. .xx.xx. ....xx. ...xx.. ....... ...xx..", "?", "text-accent"),
    True: ("......x .....xx x...xx. xx.xx.. .xxx... ..x....", "✓", "text-success"),
    False: ("xx...xx .xx.xx. ..xxx.. ..xxx.. .xx.xx. xx...xx", "✗", "text-error"),
}


class AnswerCard(Drawing):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    AnswerCard { height: 4; }
    .-wide AnswerCard { height: 8; }
    .-short AnswerCard { display: none; }
    """
    app: Shell
    paper = "panel"

    def __init__(self) -> None:
        super().__init__()
        self._verdict: MoveVerdict | None = None
        self._answers: list[bool] = []

    def show(self, verdict: MoveVerdict | None) -> None:
        """Show the verdict on an answer, or with None that one is awaited."""
        self._verdict = verdict
        self._answers += [verdict.right] if verdict else []
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        look, scale = look_of(self.app, ""), 2 if canvas.height > _SIGN else 1
        canvas.flat = look.flat
        self._paint_sign(canvas, scale, look)
        x = 2 + scale * _SIGN
        room = canvas.width - x - 1
        marks = [
            Span(f"{_SIGNS[right][1]} ", _SIGNS[right][2], bold=True)
            for right in self._answers[-(room // 2) :]
        ]
        for number, line in enumerate([*self._lines(room), marks if len(marks) > 1 else []], 1):
            canvas.write(x, scale * number, line)

    def _paint_sign(self, canvas: Canvas, scale: int, look: Look) -> None:
        drawn, text, ink = _SIGNS[self._verdict.right if self._verdict else None]
        if look.flat:
            canvas.fill(1, scale, scale * _SIGN, 2 * scale + 1, ink)
            canvas.centre(2 * scale, [Span(text, AUTO, bold=True)], 1, scale * _SIGN)
        else:
            rows = drawn.split()
            picture = stretched(rows, scale * _SIGN, scale * len(rows))
            canvas.blit(1, 2 * scale, sprite(picture, {"x": ink}))

    def _lines(self, room: int) -> list[Line]:
        verdict = self._verdict
        if verdict is None:
            return [[Span("Your move", bold=True)], []]

        def line(name: str, move: Move) -> Line:
            label = move_label(verdict.view, move)
            named = ([muted(f"{name:<5}"), move_span(move, text)] for text in (f" {label} ", label))
            return first_fit(room, *named, [move_span(move, label)])

        return [line("You", verdict.played), [] if verdict.right else line("Best", verdict.best)]
