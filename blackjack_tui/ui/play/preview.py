"""A look at the table that the cursor is on."""

from typing import NamedTuple

from blackjack_tui.engine.cards import FACE_DOWN
from blackjack_tui.tables.table_file import Table
from blackjack_tui.ui.felt.art.cards import SIZES, TINY, CardSize, paint_card
from blackjack_tui.ui.felt.art.chips import paint_stack
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.robot import (
    HOSTS,
    paint_host,
)
from blackjack_tui.ui.felt.art.room import room
from blackjack_tui.ui.felt.layout import CIRCLES
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, paragraph
from blackjack_tui.words.rules import decks, main_rules, summary, twists


class Glimpse(NamedTuple):
    """A table, and its house edge in words if that is known."""

    table: Table
    edge: str


class Preview(Panel[Glimpse]):
    DEFAULT_CSS = "Preview { width: 1fr; height: 1fr; }"
    paper = "panel"

    def show(self, glimpse: Glimpse) -> None:
        self.table = glimpse.table.name
        super().show(glimpse)

    def paint_shown(self, canvas: Canvas, glimpse: Glimpse, look: Look) -> None:
        width, height, rail = canvas.width, canvas.height, 2 if canvas.height < 24 else 3
        floor, table = look.woodwork[0], glimpse.table
        picture = room(look, width, 2 * height, (min(width // 6, height), height * 2 // 3), rail)
        canvas.lay([["panel" if pixel == floor else pixel for pixel in row] for row in picture])
        lines = paragraph(Span(table.description or table.name, look.print, bold=True), width - 8)
        lines += paragraph(Span(_what_it_costs(glimpse.edge), look.words), width - 8)
        facts = paragraph(Span(f"{summary(table.rules)}.", look.small_print), min(width - 12, 70))
        brief = paragraph(Span(_in_brief(table), look.small_print), min(width - 12, 70))
        lines += next((each for each in (facts, brief) if len(lines + each) + 9 <= height), [])
        free = height - len(lines) - rail
        size = next((s for s in SIZES if 2 * s.rows < free and 3 * s.width + 8 < width), None)
        robot = next((r for r in HOSTS if size and r.height // 2 + size.rows < free), None)
        if table.rules.layers or not (size and robot):
            below = _paint_one_picture(canvas, table, free, look)
        else:
            top = (free - robot.height // 2 - size.rows - 1) // 2
            paint_host(canvas, (width - robot.width) // 2, 2 * top, "calm", robot, look)
            below = _paint_cards(canvas, table, top + robot.height // 2, size, look)
        for y, line in enumerate(lines, below):
            canvas.centre(y, [line])


def _in_brief(table: Table) -> str:
    """What to say of another game where its rules are too long. A description has its twists."""
    rules = table.rules
    told = [decks(rules), *main_rules(rules)] if table.description else twists(rules)
    return f"{', '.join(told).capitalize()}." if twists(rules) else ""


def _what_it_costs(edge: str) -> str:
    if edge.startswith("-"):
        return "Its rules favour you, as no casino's do."
    return edge and f"The house keeps {edge} of your bets."


def _paint_one_picture(canvas: Canvas, table: Table, free: int, look: Look) -> int:
    """Paint the robot where its costume is the prize, or else cards. Return the next free row."""
    if not table.rules.layers:
        size = next((s for s in SIZES if s.rows < free and 2 * s.width + 8 < canvas.width), TINY)
        return _paint_cards(canvas, table, max(0, (free - size.rows) // 2), size, look)
    robot = next((r for r in HOSTS if r.height // 2 <= free), HOSTS[-1])
    top = max(0, (free - robot.height // 2) // 2)
    paint_host(canvas, (canvas.width - robot.width) // 2, 2 * top, "glad", robot, look)
    return top + robot.height // 2


def _paint_cards(canvas: Canvas, table: Table, top: int, size: CardSize, look: Look) -> int:
    """Paint two cards with chips on either side, and return the first free row below."""
    x, chip = (canvas.width - 2 * size.width - 1) // 2, CIRCLES[size].chip
    hole_card = "6D" if table.rules.exposed else FACE_DOWN
    for index, card in enumerate((_showpiece(table.name), hole_card)):
        paint_card(canvas, x + index * (size.width + 1), 2 * top, card, size, look)
    stacks = ((x - chip // 2 - 2, 9900), (x + 2 * size.width + chip // 2 + 2, 2000))
    for middle, cents in stacks if table.rules.betting and x > chip + 3 else ():
        paint_stack(canvas, middle, 2 * (top + size.rows) - 1, cents, chip, look)
    return top + size.rows + 1


def _showpiece(table: str) -> str:
    cards = ("QH", "KS", "JD", "AS", "QC", "KD", "JS")
    return cards[sum(table.encode()) % len(cards)]
