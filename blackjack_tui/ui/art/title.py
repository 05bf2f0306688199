from blackjack_tui.ui.art.cards import CardStyle, paint_card
from blackjack_tui.ui.canvas import Canvas, Span

_LETTERS = {
    "B": ("█▀▀▄", "█▀▀▄", "█▄▄▀"),
    "L": ("█   ", "█   ", "█▄▄▄"),
    "A": ("▄▀▀▄", "█▄▄█", "█  █"),
    "C": ("▄▀▀▀", "█   ", "▀▄▄▄"),
    "K": ("█ ▄▀", "██  ", "█ ▀▄"),
    "J": ("   █", "   █", "▀▄▄▀"),
}
_WORD = [" ".join(_LETTERS[letter][row] for letter in "BLACKJACK") for row in range(3)]
HEIGHT = 5


def paint_title(canvas: Canvas, y: int, style: CardStyle, *, blocks: bool) -> None:
    width = len(_WORD[0])
    x = (canvas.width - width - 14) // 2
    paint_card(canvas, x, y, "AS", style, showing=4, paper="shade")
    paint_card(canvas, x + 4, y, "JH", style)
    for row, text in enumerate(_WORD if blocks else ("=" * 31, " ".join("BLACKJACK"), "=" * 31)):
        canvas.centre(y + row, [Span(text, "accent", bold=True)], x + 14, width)
    canvas.centre(y + 4, [Span("Play money. Honest cards. Exact odds.", "muted")], x + 14, width)
