"""The few rules that matter most, of those taught up to a stop."""

from textual.app import ComposeResult

from blackjack_tui.modes.tour.stop import Stop, sayings_up_to
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span

_WIDTH, _SUITS = 54, "♠♥♣♦"
_FOOTNOTE = "Sit where blackjack pays 3 to 2. Set a limit."


class PocketCard(Panel[Stop]):
    DEFAULT_CSS = "PocketCard { height: 1fr; }"

    def paint_shown(self, canvas: Canvas, stop: Stop, look: Look) -> None:
        paint_tabletop(canvas, look)
        inks = look.inks
        rules = [saying.say for saying in sayings_up_to(stop) if saying.on_pocket_card]
        pitch = 2 if canvas.height >= 2 * len(rules) + 8 else 1
        margin = 1 if canvas.height >= len(rules) + 7 else 0
        rows = pitch * (len(rules) - 1) + 3 + 2 * margin
        x, y = (canvas.width - _WIDTH) // 2, (canvas.height - 1 - rows) // 2
        canvas.fill(x, y, _WIDTH, rows, inks["ivory"])
        for row, text in ((y, "POCKET CARD"), (y + rows - 1, _FOOTNOTE)):
            canvas.write(x, row, [Span(text.center(_WIDTH), inks["ivory"], inks["dark-red"], True)])
        for number, rule in enumerate(rules):
            suit = Span(f"{_SUITS[number % 4]} ", inks["red" if number % 2 else "black"])
            canvas.write(x + 3, y + 1 + margin + pitch * number, [suit, Span(rule, inks["black"])])


class PocketCardScreen(Page):
    HEADING = "Pocket card"

    def __init__(self, stop: Stop) -> None:
        super().__init__(stop.table_rules)
        self._stop = stop

    def body(self) -> ComposeResult:
        yield PocketCard(self._stop.place, self._stop)
