"""Painting a dealer's room: its wall, and what stands against it, at any size."""

from blackjack_tui.ui.felt.art.look import Look, blend
from blackjack_tui.ui.felt.art.shapes import drawn
from blackjack_tui.ui.felt.art.tower.furnishings import (
    FURNISHINGS,
    HEIGHT,
    ORNAMENT_WIDTH,
    PROP_WIDTH,
)
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.kit.sprite import Drawn, overlaid

# The name of the Tower's own cloth.
STONE = "the-tower"
# The sizes that shapes are drawn at, largest first.
_SCALES = (3, 2.5, 2, 1.5, 1)
_BOTH = PROP_WIDTH + ORNAMENT_WIDTH + 1


def room_cloth(dealer: str) -> str:
    """The name of the cloth in a dealer's room. An unknown dealer gets the Tower's own."""
    return f"tower-{dealer}" if dealer in FURNISHINGS else STONE


def room_look(dealer: str, look: Look) -> Look:
    return look._replace(table=room_cloth(dealer))


def room_sketch(dealer: str) -> str:
    return "\n".join(FURNISHINGS[dealer].sketch) if dealer in FURNISHINGS else ""


def room_picture(
    dealer: str, look: Look, width: int, height: int, left: range, right: range
) -> list[list[Colour]]:
    """A room's rows of pixels. Its ornament and its prop stand in these columns, if they fit.

    An ornament that has no space on the left joins the prop, where the right is wide enough.
    """
    rows: Drawn = ["." * width] * height
    if room := FURNISHINGS.get(dealer):
        scale = max(1, height // (HEIGHT + 2))
        tile = drawn(room.wall, scale * HEIGHT, scale * HEIGHT, scale)
        rows = [(tile[y % len(tile)] * (width // len(tile) + 1))[:width] for y in range(height)]
        largest = next((each for each in _SCALES if each * HEIGHT <= height), 1)
        if len(left) < ORNAMENT_WIDTH and len(right) >= largest * _BOTH:
            cut = len(right) * PROP_WIDTH // (PROP_WIDTH + ORNAMENT_WIDTH)
            right, left = right[:cut], right[cut:]
        rows = _furnished(rows, room.ornament, ORNAMENT_WIDTH, left)
        rows = _furnished(rows, room.prop, PROP_WIDTH, right)
    inks = look.inks | _wall_inks(room_look(dealer, look))
    return [[inks[letter] for letter in row] for row in rows]


def _furnished(rows: Drawn, shapes: str, width: int, columns: range) -> Drawn:
    for scale in _SCALES:
        across, down = round(width * scale), round(HEIGHT * scale)
        if across <= len(columns) and down <= len(rows):
            x = columns.start + (len(columns) - across + 1) // 2
            return overlaid(rows, drawn(shapes, across, down, scale), x, len(rows) - down)
    return rows


def _wall_inks(look: Look) -> dict[str, Colour]:
    if look.depth != "true":
        wall, pattern = look.felt[-1], look.felt[0]
        return {".": wall, "x": pattern, "X": pattern}
    (rim, lit), bright = look.cloth.dark, look.cloth.light[0]
    # Even in the light theme the wall is darker than the felt, so that the dealer stands out.
    wall, light = (blend(rim, lit, 0.6), lit) if look.dark else (blend(lit, bright, 0.4), bright)
    return {".": wall, "x": blend(wall, "#000010", 0.18), "X": blend(wall, light, 0.55)}
