"""Hands that are laid out side by side as examples, each under its caption."""

from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.ui.felt.art.cards import SIZES, CardSize, paint_fan
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.kit.canvas import Canvas, Span
from blackjack_tui.words.guide import Example


def _widths(examples: Sequence[Example], size: CardSize, step: int) -> list[int]:
    fans = (size.width + step * (len(each.cards) - 1) for each in examples)
    return [max(fan, len(each.caption) + 2) for fan, each in zip(fans, examples, strict=True)]


def _step(examples: Sequence[Example], size: CardSize, width: int) -> int | None:
    """The columns from one card to the next: as many as fit, and most of a card's width."""
    for step in range(size.width, max(size.least_step, size.width * 2 // 3) - 1, -1):
        if sum(_widths(examples, size, step)) + 3 * (len(examples) - 1) <= width:
            return step
    return None


def examples_size(examples: Sequence[Example], width: int, rows: int) -> CardSize | None:
    """The largest cards with which the examples and their captions fit, if any do."""
    return next((s for s in SIZES if s.rows < rows and _step(examples, s, width)), None)


def those_that_fit(examples: Sequence[Example], width: int, rows: int) -> Sequence[Example]:
    """As many of the examples, from the first, as there is room for."""
    while examples and examples_size(examples, width, rows) is None:
        examples = examples[:-1]
    return examples


def paint_examples(canvas: Canvas, area: Region, examples: Sequence[Example], look: Look) -> None:
    """Paint the examples in the middle of the area, or nothing if they do not fit."""
    if (size := examples_size(examples, area.width, area.height)) is None:
        return
    step = _step(examples, size, area.width) or size.width
    widths, inks = _widths(examples, size, step), look.inks
    gap = max(3, min(size.width, (area.width - sum(widths)) // (len(widths) + 1)))
    x = area.x + (area.width - sum(widths) - gap * (len(widths) - 1)) // 2
    y = area.y + (area.height - size.rows - 1) // 2
    for (cards, caption, lit), width in zip(examples, widths, strict=True):
        ink, paper = (inks["black"], inks["gold"]) if lit else (inks["ivory"], look.tab)
        left = x + (width - size.width - step * (len(cards) - 1)) // 2
        fan = [(left + number * step, card) for number, card in enumerate(cards)]
        paint_fan(canvas, fan, 2 * y + 2, size, look)
        canvas.centre(y, [Span(f" {caption} ", ink, paper, bold=True)], x, width)
        x += width + gap
