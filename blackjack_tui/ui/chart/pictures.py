"""Pictures for the room that a chart leaves on its table."""

from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.engine.rules import Rules
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.outfits import outfit_at
from blackjack_tui.ui.felt.art.robot import LARGE_ROBOT, ROBOTS_HEAD, SMALL_ROBOT, paint_robot
from blackjack_tui.ui.felt.examples import paint_examples
from blackjack_tui.ui.kit.canvas import Canvas, Span, paragraph
from blackjack_tui.words.guide import Example

_HOW_TO_READ = "Find your hand at the side, and my {} along the top."


def paint_hands(hands: Sequence[Example], canvas: Canvas, area: Region, look: Look) -> None:
    paint_examples(canvas, area.shrink((1 if area.height > 5 else 0, 0, 0, 0)), hands, look)


def paint_how_to_read(rules: Rules, canvas: Canvas, area: Region, look: Look) -> None:
    """Paint the robot, saying how a chart is read."""
    words = _HOW_TO_READ.format("total" if rules.exposed else "card")
    for size in (LARGE_ROBOT, SMALL_ROBOT, ROBOTS_HEAD):
        lines = paragraph(Span(words, look.words, bold=True), area.width - size.width - 4)
        rows = size.height // 2
        if len(lines) <= rows <= area.height and area.width - size.width >= 16:
            y = area.y + (area.height - rows + 1) // 2
            paint_robot(canvas, area.x + 1, 2 * y, outfit_at(look.table).layers, "glad", size, look)
            for row, line in enumerate(lines, y + (rows - len(lines)) // 2):
                canvas.write(area.x + size.width + 3, row, [line])
            return
