"""A look at the table that the cursor is on."""

from typing import NamedTuple

from blackjack_tui.engine.cards import FACE_DOWN
from blackjack_tui.ui.felt.art.cards import SIZES, TINY, paint_card
from blackjack_tui.ui.felt.art.chips import paint_stack
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.robot import LARGE_ROBOT, ROBOTS_HEAD, SMALL_ROBOT, paint_host
from blackjack_tui.ui.felt.art.room import room
from blackjack_tui.ui.felt.layout import CIRCLES
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, paragraph

_ROBOTS = (LARGE_ROBOT, SMALL_ROBOT, ROBOTS_HEAD)


class Entry(NamedTuple):
    """A line on Home. `key` is a binding's id, and `table` chooses the cloth."""

    key: str
    name: str
    table: str
    description: str
    edge: str = ""
    brief: str = ""
    facts: str = ""
    chips: bool = True
    # The robot, in place of the cards.
    host: bool = False


class Preview(Panel[Entry]):
    DEFAULT_CSS = "Preview { width: 1fr; height: 1fr; }"
    paper = "panel"

    def show(self, entry: Entry) -> None:
        self.table = entry.table
        super().show(entry)

    def paint_shown(self, canvas: Canvas, entry: Entry, look: Look) -> None:
        width, height, rail = canvas.width, canvas.height, 2 if canvas.height < 16 else 3
        floor = look.woodwork[0]
        picture = room(look, width, 2 * height, (min(width // 6, height), height * 2 // 3), rail)
        canvas.lay([["panel" if pixel == floor else pixel for pixel in row] for row in picture])
        lines = paragraph(Span(entry.description, look.words, bold=True), width - 8)
        facts = paragraph(Span(entry.facts, look.small_print), min(width - 14, 70))
        lines += facts if len(lines) + len(facts) + 9 <= height else []
        free = height - len(lines) - rail + 1 if height < 10 else height - len(lines) - rail
        if entry.host:
            robot = next((r for r in _ROBOTS if r.height // 2 <= free), _ROBOTS[-1])
            top = max(0, (free - robot.height // 2) // 2)
            paint_host(canvas, (width - robot.width) // 2, 2 * top, "glad", robot, look)
            below = top + robot.height // 2
        else:
            below = _paint_cards(canvas, entry, free, rail, look)
        for y, line in enumerate(lines, below):
            canvas.centre(y, [line])


def _paint_cards(canvas: Canvas, entry: Entry, free: int, rail: int, look: Look) -> int:
    """Paint two cards with chips on either side, and return the first free row below."""
    width = canvas.width
    size = next((s for s in SIZES if s.rows + 1 < free and 3 * s.width + 8 < width), TINY)
    top = max(0, (free - size.rows) // 2)
    x = (width - 2 * size.width - 1) // 2
    chip = CIRCLES[size].chip
    for index, card in enumerate((_showpiece(entry.table), FACE_DOWN)):
        paint_card(canvas, x + index * (size.width + 1), 2 * top, card, size, look)
    foot = 2 * (top + size.rows) - 1
    for middle, cents in (
        (x - chip // 2 - 3, 9900),
        (x + 2 * size.width + chip // 2 + 3, 2000),
    ):
        paint_stack(
            canvas,
            middle,
            foot,
            cents if entry.chips and x > chip + rail + 3 else 0,
            chip,
            look,
        )
    return top + size.rows + 1


def _showpiece(table: str) -> str:
    cards = ("QH", "KS", "JD", "AS", "QC", "KD", "JS")
    return cards[sum(table.encode()) % len(cards)]
