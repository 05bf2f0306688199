from blackjack_tui.ui.felt.art.cards import card_style, paint_card
from blackjack_tui.ui.kit.canvas import Canvas, Span
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.ui.shell import Shell

_LETTERS = {
    "B": ("█▀▀▄", "█▀▀▄", "█▄▄▀"),
    "L": ("█   ", "█   ", "█▄▄▄"),
    "A": ("▄▀▀▄", "█▄▄█", "█  █"),
    "C": ("▄▀▀▀", "█   ", "▀▄▄▄"),
    "K": ("█ ▄▀", "██  ", "█ ▀▄"),
    "J": ("   █", "   █", "▀▄▄▀"),
}
_WORD = [" ".join(_LETTERS[letter][row] for letter in "BLACKJACK") for row in range(3)]


class Title(Drawing):
    app: Shell

    DEFAULT_CSS = "Title { height: 6; }"
    paper = "surface"

    def paint(self, canvas: Canvas) -> None:
        width, style = len(_WORD[0]), card_style(self.app)
        x = (canvas.width - width - 14) // 2
        paint_card(canvas, x, 0, "AS", style, showing=4, paper="shade")
        paint_card(canvas, x + 4, 0, "JH", style)
        plain = ("=" * 31, " ".join("BLACKJACK"), "=" * 31)
        for y, text in enumerate(plain if self.app.ascii_only else _WORD):
            canvas.centre(y, [Span(text, "text-accent", bold=True)], x + 14, width)
        motto = Span("Play money. Honest cards. Exact odds.", "foreground-muted")
        canvas.centre(4, [motto], x + 14, width)
