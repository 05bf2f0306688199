"""The robot's costume changing hands: the moment when a layer comes off, and the player's stand."""

import math

from textual.geometry import Offset

from blackjack_tui.ui.felt.art.festive import paint_confetti, paint_headline, scale_within
from blackjack_tui.ui.felt.art.letters import headline
from blackjack_tui.ui.felt.art.look import Look, blend
from blackjack_tui.ui.felt.art.robot import (
    GIANT_ROBOT,
    HUGE_ROBOT,
    LARGE_ROBOT,
    Mood,
    paint_layer,
    paint_robot,
)
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.payout import eased
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas, Span, wrap
from blackjack_tui.words import costume

# Rows of felt, and the robot that they have room for in the spotlight.
_ROBOTS = ((44, GIANT_ROBOT), (28, HUGE_ROBOT), (0, LARGE_ROBOT))
# The shares of the moment at which the layer pops off, and lands.
_POPS, _LANDS = 0.22, 0.6


def paint_layer_lost(
    canvas: Canvas, scene: Scene, progress: float, layout: Layout, look: Look
) -> None:
    """Paint the robot in a spotlight. It rattles, a layer pops off, and it takes the loss well."""
    layer, *kept = costume.worn((scene.view.dealer.layers or 0) + 1)
    size = next(size for rows, size in _ROBOTS if layout.height >= rows)
    middle, foot = (
        layout.width // 2,
        min(2 * layout.height - 8, layout.height + size.height * 2 // 3),
    )
    foot -= foot % 2
    _paint_spotlight(canvas, middle, foot, size.width, layout, look)
    flown = max(0.0, min((progress - _POPS) / (_LANDS - _POPS), 1))
    rattle = round(math.sin(120 * progress)) if progress < _POPS else 0
    x, y = middle - size.width // 2 + rattle, foot - size.height
    if flown:
        burst = (progress - _POPS) / (1 - _POPS)
        paint_confetti(canvas, Offset(middle, y + size.height // 3), layout.width, burst, look)
    mood: Mood = "sorry" if not flown else "startled" if flown < 1 else "glad"
    paint_robot(canvas, x, y, tuple(kept), mood, size, look)
    across = min(size.width + 6, middle - size.width // 2 - 1) * eased(flown)
    up = size.height * 0.6 * math.sin(math.pi * flown)
    fall = size.height * 2 // 3 * flown**2 if layer == costume.LAYERS[0] and not look.flat else 0
    paint_layer(canvas, x + round(across), y + round(fall - up), layer, size, look)
    if flown:
        title = f"{layer.upper()}!"
        scale = min(scale_within(title, layout.width), 2 if y > len(headline(title, 2)) else 1)
        paint_headline(
            canvas, Offset(middle, max(4, y // 2)), title, ("gold", "orange"), scale, look
        )
        for row, text in enumerate(wrap(f"“{costume.on_losing(layer)}”", layout.width - 4)):
            said = Span(f" {text} ", look.inks["black"], look.inks["ivory"], True)
            canvas.centre(foot // 2 + 1 + row, [said])


def _paint_spotlight(
    canvas: Canvas, middle: int, foot: int, reach: int, layout: Layout, look: Look
) -> None:
    canvas.fill(0, 0, layout.width, layout.height, look.inks["screen"])
    if look.flat:
        return
    beam = look.felt[0] if look.depth != "true" else blend(look.felt[-1], "#000010", 0.3)
    for y in range(foot):
        half = reach // 3 + reach * y // (2 * foot)
        canvas.block(middle - half, y, 2 * half + 1, 1, beam)
    for y, inset in enumerate((2, 0, 3), foot - 1):
        canvas.block(middle - reach + inset, y, 2 * (reach - inset) + 1, 1, look.felt[-1])


def paint_layers_won(canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
    """Paint what a lone player has won of the costume, on a stand beside the cards."""
    view, size = scene.view, layout.scale.robot
    won = costume.worn(view.rules.layers)[: view.rules.layers - (view.dealer.layers or 0)]
    cards_end = layout.width // 2 + layout.cards.width + 2
    x = min(cards_end + size.width // 3, layout.width - size.width - 2 * layout.scale.rail)
    if not won or len(layout.spots) > 1 or x < cards_end or look.flat:
        return
    y = 2 * layout.hands.stop - size.height - 2
    wood, middle = look.woodwork[3], x + size.width // 2
    canvas.block(middle, y + 2, 1, size.height - 2, wood)
    canvas.block(x + 2, y + size.height * 7 // 10, size.width - 4, 1, wood)
    canvas.block(middle - 2, y + size.height, 5, 1, wood)
    for layer in costume.DRESSING_ORDER:
        if layer in won:
            paint_layer(canvas, x, y, layer, size, look)
