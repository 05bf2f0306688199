"""The floor, the rail and the lit felt, painted once for each size and look."""

from functools import lru_cache

from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.colours import Colour

# Between an ellipse, 2, and a rectangle.
_SQUARENESS = 2.3
# For a rail of each thickness, which of the woodwork's tones it has, from the outside in.
_RAILS = {2: (2, 3), 3: (2, 3, 4), 4: (1, 2, 3, 4), 5: (1, 2, 3, 2, 4)}


def _inset(y: int, height: int, corner: tuple[int, int], ring: int) -> int | None:
    """How far in from the side a ring's edge lies on one row; None below its foot."""
    across, down = corner[0] - ring, corner[1] - ring
    below = y + 0.5 - (height - corner[1])
    if below <= 0:
        return ring
    if below >= down:
        return None
    reach: float = (1 - (below / down) ** _SQUARENESS) ** (1 / _SQUARENESS)
    return ring + round(across * (1 - reach))


def _lamp(y: int, width: int, height: int, share: float) -> int:
    """Half the width, on one row, of a pool of light that takes in this share of the table.

    Both pixels of a cell get the same, which halves what the terminal is sent.
    """
    off_centre = (y - 0.42 * height) / (0.85 * height * share)
    return round(0.66 * width * share * max(0, 1 - off_centre**2) ** 0.5)  # type: ignore[no-any-return]


@lru_cache(maxsize=16)
def room(
    look: Look, width: int, height: int, corner: tuple[int, int], rail: int
) -> list[list[Colour]]:
    """The table's rows of pixels. `corner` is how far the rail's curve reaches across and up."""
    woodwork, felt, middle = look.woodwork, look.felt, (width + 1) // 2
    under_rail = felt[0] if look.flat else look.shadow(felt[1])
    rings = [woodwork[0], *(woodwork[tone] for tone in _RAILS[rail])]
    if look.depth == "true":
        rings.append(under_rail)
    rows = []
    for y in range(height):
        half = [felt[0]] * middle
        for tone, colour in enumerate(felt[1:], 1):
            lit = min(middle, _lamp(y - y % 2, width, height, 1 - tone / (len(felt) + 2)))
            half[middle - lit :] = [colour] * lit
        for ring in reversed(range(len(rings))):
            inset = _inset(y, height, corner, ring)
            covered = middle if inset is None else min(inset, middle)
            half[:covered] = [rings[ring]] * covered
        rows.append(half + half[width - middle - 1 :: -1])
    return rows


def paint_tabletop(canvas: Canvas, look: Look) -> None:
    """Paint a bare table with tight corners, for a screen to lay something else on."""
    rail = 4 if canvas.width >= 100 else 2
    canvas.flat = look.flat
    canvas.lay(room(look, canvas.width, 2 * canvas.height, (3 * rail, 3 * rail), rail))
