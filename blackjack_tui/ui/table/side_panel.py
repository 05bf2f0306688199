"""Beside a wide table: the bankroll's curve and the last hands."""

from textual.geometry import Region

from blackjack_tui.engine.money import money
from blackjack_tui.game.ledger import Ledger
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, clip, muted, paragraph
from blackjack_tui.ui.kit.curve import paint_curve

_ROWS_FOR_A_CURVE = 14
_INKS = {"win": "text-success", "lose": "text-error", "tie": "foreground-muted"}


class SidePanel(Panel[Ledger]):
    DEFAULT_CSS = "SidePanel { height: 1fr; }"
    paper = "panel"

    def paint_shown(self, canvas: Canvas, ledger: Ledger, look: Look) -> None:
        y, width = 1, canvas.width - 4
        if canvas.height >= _ROWS_FOR_A_CURVE:
            rows = min(10, canvas.height // 4)
            title = "BANKROLL" if ledger.betting else "WINS LESS LOSSES"
            self._heading(
                canvas,
                y,
                title,
                next((text for text in ledger.standing if len(title + text) < width), ""),
                "text-success" if ledger.fortunes[-1] >= ledger.opening else "text-error",
            )
            paint_curve(canvas, Region(2, y + 1, width, rows), ledger.fortunes, ledger.opening)
            canvas.put(2, y + rows + 1, ledger.tally, "foreground-muted")
            y += rows + 3
        self._heading(canvas, y, "LAST HANDS", ledger.name, "foreground-muted")
        if not ledger.rounds:
            for row, span in enumerate(
                paragraph(muted("Each round will be listed here."), width), y + 1
            ):
                canvas.write(2, row, [span])
        for row, past in zip(range(y + 1, canvas.height), ledger.rounds, strict=False):
            result = money(past.net, signed=True) if past.net else past.outcome
            canvas.put(2, row, clip(past.told, width - len(result) - 1))
            canvas.put(2 + width - len(result), row, result, _INKS[past.outcome], bold=True)

    def _heading(self, canvas: Canvas, y: int, title: str, figure: str, ink: str) -> None:
        canvas.put(2, y, title, "text-accent", bold=True)
        figure = clip(figure, canvas.width - 5 - len(title))
        canvas.put(canvas.width - 2 - len(figure), y, figure, ink, bold=True)
