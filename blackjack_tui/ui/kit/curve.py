"""A small curve in pixels."""

from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.ui.kit.canvas import Canvas, muted


def paint_curve(
    canvas: Canvas,
    area: Region,
    fortunes: Sequence[float],
    opening: float,
    beside: Sequence[float] = (),
) -> None:
    """Paint a bankroll, filled to the level that it began at: green above, and red below.

    A second run of figures, `beside` it, is drawn as dots.
    """
    left, top, width, rows = area
    low, high = min(*fortunes, *beside, opening), max(*fortunes, *beside, opening)

    def pixel(fortune: float) -> int:
        share = (high - fortune) / (high - low) if high > low else 0.5
        return 2 * top + round(share * (2 * rows - 1))

    def at(figures: Sequence[float], column: int) -> float:
        before, part = divmod(column * (len(figures) - 1) / max(1, width - 1), 1)
        pair = figures[int(before) : int(before) + 2]
        return pair[0] + (pair[-1] - pair[0]) * part

    level = pixel(opening)
    canvas.fill(left, top, width, rows, "off")
    if len(fortunes) < 2:
        canvas.centre(top + rows // 2, [muted("Your curve starts here")], left, width)
        return
    before = pixel(fortunes[0])
    for column in range(width):
        fortune = at(fortunes, column)
        y, kind = pixel(fortune), "success" if fortune >= opening else "error"
        canvas.block(left + column, min(y, level), 1, abs(y - level) + 1, f"{kind}-muted")
        if beside and column % 2:
            canvas.block(left + column, pixel(at(beside, column)), 1, 1, "text-accent")
        # The line is drawn up or down to where it was, so that a steep stretch has no gaps.
        joint = before + (y > before) - (y < before)
        canvas.block(left + column, min(y, joint), 1, abs(y - joint) + 1, f"text-{kind}")
        before = y
