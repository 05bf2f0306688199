"""The felt of the counting drills: flashed cards, or a discard tray."""

from collections.abc import Sequence

from blackjack_tui.strategy.counting import signed
from blackjack_tui.study.count_drills import Flash, Tray
from blackjack_tui.text import counted
from blackjack_tui.ui.felt.art import cards as art
from blackjack_tui.ui.felt.observer import OnFelt
from blackjack_tui.ui.kit.canvas import EIGHTHS, Canvas, Span, paragraph


class CountBoard(OnFelt):
    DEFAULT_CSS = "CountBoard { height: 1fr; }"

    _shown: Flash | Tray | None = None
    _words: Sequence[Span] = ()

    def show(self, shown: Flash | Tray | None, *words: Span) -> None:
        self._shown, self._words = shown, words
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        left = canvas.width // 2 - 4 if isinstance(self._shown, Tray) else 0
        width = min(canvas.width - left - 2, 70)
        lines = [row for span in self._words for row in paragraph(span, width) or [span]]
        top = (canvas.height - len(lines)) // 2
        if isinstance(self._shown, Flash):
            self._paint_cards(canvas, self._shown)
            top = canvas.height - len(lines)
        elif self._shown:
            self._paint_tray(canvas, self._shown, left - 24)
            running = Span(f" Running count {signed(self._shown.running)} ", "black", "gold", True)
            canvas.centre(max(0, top - 2), [running], left, canvas.width - left)
        for y, line in enumerate(lines, top):
            canvas.centre(y, [line], left, canvas.width - left)

    def _paint_cards(self, canvas: Canvas, flash: Flash) -> None:
        rows = [row for row in ((flash.dealer,), flash.hands) if row[0]]
        height = next((h for h in (9, 7, 5) if len(rows) * (h + 1) < canvas.height), 3)
        style = art.card_style(self.app, height + 2, height)
        top = (canvas.height - len(rows) * (height + 1)) // 2
        for number, hands in enumerate(rows):
            share = (canvas.width - 2) // len(hands) - 2
            rooms = [min(share, art.fan_width(len(hand), style.width + 1, style)) for hand in hands]
            x = (canvas.width - sum(rooms) - 2 * len(hands) + 2) // 2
            for hand, room in zip(hands, rooms, strict=True):
                art.paint_fan(canvas, x, top + number * (height + 1), hand, room, style)
                x += room + 2

    def _paint_tray(self, canvas: Canvas, tray: Tray, x: int) -> None:
        rows = min(canvas.height - 2, 16)
        floor = (canvas.height + rows - 2) // 2
        for y in range(floor - rows, floor):
            canvas.put(x, y, "│" + " " * 11 + "│", "steel")
        canvas.put(x, floor, "╰" + "─" * 11 + "╯", "steel")
        canvas.centre(
            floor + 1, [Span(f"holds {counted(tray.decks, 'deck')}", "foreground-muted")], x, 13
        )
        piles = [(x + 1, 11, tray.discarded)]
        if tray.decks > 1:
            piles.append((x + 16, 6, 52))
            canvas.put(x + 16, floor + 1, "1 deck", "foreground-muted")
        for left, width, cards in piles:
            whole, part = divmod(round(8 * rows * cards / (52 * tray.decks)), 8)
            for y in range(floor - whole, floor):
                canvas.put(left, y, "═" * width, "edge", "card")
            canvas.put(left, floor - whole - 1, EIGHTHS[part] * width, "card")
