"""Beside a wide table: the bankroll's curve and the last hands."""

from collections.abc import Sequence

from blackjack_tui.engine.money import money
from blackjack_tui.study.ledger import Ledger
from blackjack_tui.ui.felt.art.look import look_of
from blackjack_tui.ui.kit.canvas import Canvas, Span, clip, paragraph
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.ui.shell import Shell

_ROWS_FOR_A_CURVE = 14
_INKS = {"win": "text-success", "lose": "text-error", "tie": "foreground-muted"}


class SidePanel(Drawing):
    DEFAULT_CSS = "SidePanel { height: 1fr; }"
    app: Shell
    paper = "panel"

    _ledger: Ledger | None = None

    def show(self, ledger: Ledger) -> None:
        if ledger != self._ledger:
            self._ledger = ledger
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        canvas.flat = look_of(self.app, "").flat
        ledger, y, width = self._ledger, 1, canvas.width - 4
        if ledger is None:
            return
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
            _paint_curve(canvas, y + 1, rows, width, ledger.fortunes, ledger.opening)
            canvas.put(2, y + rows + 1, ledger.tally, "foreground-muted")
            y += rows + 3
        self._heading(canvas, y, "LAST HANDS", ledger.name, "foreground-muted")
        if not ledger.rounds:
            for row, span in enumerate(
                paragraph(Span("Each round will be listed here.", "foreground-muted"), width), y + 1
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


def _paint_curve(
    canvas: Canvas, top: int, rows: int, width: int, fortunes: Sequence[int], opening: int
) -> None:
    """Filled to the level that the game began at: green above it, and red below."""
    low, high = min(*fortunes, opening), max(*fortunes, opening)

    def pixel(fortune: float) -> int:
        share = (high - fortune) / (high - low) if high > low else 0.5
        return 2 * top + round(share * (2 * rows - 1))

    level, last = pixel(opening), len(fortunes) - 1
    canvas.fill(2, top, width, rows, "off")
    if not last:
        canvas.centre(top + rows // 2, [Span("Your curve starts here", "foreground-muted")])
        return
    for column in range(width):
        before, part = divmod(column * last / (width - 1), 1)
        pair = fortunes[int(before) : int(before) + 2]
        fortune = pair[0] + (pair[-1] - pair[0]) * part
        y = pixel(fortune)
        kind = "success" if fortune >= opening else "error"
        canvas.block(2 + column, min(y, level), 1, abs(y - level) + 1, f"{kind}-muted")
        canvas.block(2 + column, y, 1, 1, f"text-{kind}")
