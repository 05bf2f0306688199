"""The shoe and the discard tray."""

import math

from textual.geometry import Region

from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.sprite import sprite


def paint_shoe(
    canvas: Canvas, place: Region, left: float, to_cut: float | None, look: Look
) -> None:
    """Seen from above, with its mouth to the left. Both amounts are shares of a full shoe."""
    inks, (x, row, width, rows) = look.inks, place
    y, height = 2 * row, 2 * rows
    wall = 2 if look.flat else 1
    canvas.tint(x - 1, y + 1, width, height, look.shadow)
    canvas.block(x, y, width, height, inks["screen"])
    canvas.block(x + 1, y + wall, width - 2, height - 2 * wall, inks["charcoal"])
    mouth = max(2, width // 5)
    length = width - mouth - 1
    filled = math.ceil(left * length)
    cut = None if to_cut is None else min(int(to_cut * length), filled - 1)
    edges = "".join("g" if n == cut else "w" if n % 2 else "i" for n in range(filled))
    canvas.blit(x + mouth, y + wall, sprite([edges] * (height - 2 * wall), inks))
    if filled < length:
        # The weight that pushes the cards along.
        canvas.block(x + mouth + filled, y + 2, 1, height - 4, inks["steel"])
    if filled:
        ground, lines = look.cloth.back
        back = [
            "".join(lines if (n + down) % 2 else ground for n in range(mouth))
            for down in range(height - 4)
        ]
        canvas.blit(x, y + 2, sprite(back, inks))


def paint_tray(canvas: Canvas, place: Region, filled: float, look: Look) -> None:
    """Seen from the side. `filled` is a share of a full shoe."""
    inks, (x, row, width, rows) = look.inks, place
    y, height = 2 * row, 2 * rows
    for _ in range(2):
        canvas.tint(x, y, 1, height, look.glass)
        canvas.tint(x + width - 1, y, 1, height, look.glass)
        canvas.tint(x + 1, y + height - 1, width - 2, 1, look.glass)
    if look.depth == "true":
        canvas.tint(x, y, width, height, look.glass)
    pile = max(1, round(filled * (height - 2))) if filled else 0
    for level in range(pile):
        ink = look.cloth.back[1] if level == pile - 1 else "ivory" if level % 2 else "paper-shade"
        canvas.block(x + 1, y + height - 2 - level, width - 2, 1, inks[ink])
