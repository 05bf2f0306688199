"""A small curve in pixels."""

from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.ui.kit.canvas import Canvas, muted


def paint_curve(canvas: Canvas, area: Region, fortunes: Sequence[float], opening: float) -> None:
    """Paint a bankroll, filled to the level that it began at: green above, and red below."""
    left, top, width, rows = area
    low, high = min(*fortunes, opening), max(*fortunes, opening)

    def pixel(fortune: float) -> int:
        share = (high - fortune) / (high - low) if high > low else 0.5
        return 2 * top + round(share * (2 * rows - 1))

    level, last = pixel(opening), len(fortunes) - 1
    canvas.fill(left, top, width, rows, "off")
    if not last:
        canvas.centre(top + rows // 2, [muted("Your curve starts here")], left, width)
        return
    for column in range(width):
        before, part = divmod(column * last / (width - 1), 1)
        pair = fortunes[int(before) : int(before) + 2]
        fortune = pair[0] + (pair[-1] - pair[0]) * part
        y = pixel(fortune)
        kind = "success" if fortune >= opening else "error"
        canvas.block(left + column, min(y, level), 1, abs(y - level) + 1, f"{kind}-muted")
        canvas.block(left + column, y, 1, 1, f"text-{kind}")
