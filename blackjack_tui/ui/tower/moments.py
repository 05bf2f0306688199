"""A climb's own moments on the felt: a floor that is cleared, and a heart that breaks."""

import math

from textual.geometry import Offset

from blackjack_tui.engine.money import money
from blackjack_tui.ui.felt.art.festive import paint_headline
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.tower.fittings import large_heart_sprite
from blackjack_tui.ui.felt.big_wins import paint_in_lights
from blackjack_tui.ui.felt.flights import rain_chips
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.sprite import Sprite, enlarged

# The share of its moment for which a heart trembles.
_TREMBLING = 0.35


def paint_floor_cleared(
    prize: int, canvas: Canvas, progress: float, layout: Layout, look: Look
) -> None:
    rain_chips(canvas, progress, layout, look)
    caption = f"Prize {money(prize, signed=True)}"
    paint_in_lights(canvas, "CLEARED!", [caption], progress, layout, look)


def paint_breaking_heart(canvas: Canvas, progress: float, layout: Layout, look: Look) -> None:
    """Paint a heart over a darkened table. It trembles, and then falls in two."""
    for _ in range(2 if look.depth == "true" else 0):
        canvas.tint(0, 0, layout.width, 2 * layout.height, look.shadow)
    times = 3 if layout.scale.rail > 2 else 2
    heart = enlarged(large_heart_sprite(look, full=True), times)
    x, y = (layout.width - heart.width) // 2, layout.height - heart.height + 2
    broken = max(0, progress - _TREMBLING) / (1 - _TREMBLING)
    shake = 0 if broken else round(math.sin(70 * progress))
    for side in (-1, 1):
        apart, drop = side * math.ceil(3 * times * broken), round(layout.height * broken**3)
        canvas.blit(x + shake + apart, y + drop, _half(heart, side, times))
    middle = Offset(layout.width // 2, layout.height + 8)
    paint_headline(canvas, middle, "BLUNDER!", ("coral", "red"), 1, look)


def _half(heart: Sprite, side: int, times: int) -> Sprite:
    """What lies to the left (-1) or the right (1) of a jagged crack."""
    runs = []
    for x, y, colours in heart.runs:
        cut = max(0, heart.width // 2 + times * (y // (2 * times) % 2) - times // 2 - x)
        runs.append((x, y, colours[:cut]) if side < 0 else (x + cut, y, colours[cut:]))
    return heart._replace(runs=tuple(runs))
