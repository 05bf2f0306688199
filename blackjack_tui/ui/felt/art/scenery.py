"""Painting a place of the Tour: its sky, its surroundings and its landmark, at any size."""

import re
from functools import lru_cache
from textwrap import dedent

from textual.geometry import Region

from blackjack_tui.ui.felt.art.landmarks import GROUND, HEIGHT, LANDMARKS, WIDTH, Landmark
from blackjack_tui.ui.felt.art.look import Look, blend
from blackjack_tui.ui.felt.art.shapes import drawn
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.kit.sprite import Drawn, Sprite, overlaid

# The sizes that shapes are drawn at, largest first. With room for none, the small picture is used.
_SCALES = (4, 3, 2.5, 2, 1.5, 1.25, 1)
_SKY_BANDS = 5


def is_place(look: Look) -> bool:
    """Whether the look is that of a place on the Tour."""
    return look.table in LANDMARKS


def paint_place(canvas: Canvas, area: Region, look: Look) -> None:
    """Fill the area with the place whose look this is, as in `look_of(app, stop.place)`.

    The whole landmark shows from 18 columns by 5 rows, and in more detail from 30 by 9.
    """
    if look.flat:
        canvas.fill(*area, look.tab)
        paint_sketch(canvas, area, place_sketch(look), look.inks["ivory"])
    elif area:
        rows = place_picture(look, area.width, 2 * area.height, area.width // 2, area.width)
        runs = tuple((0, y, row) for y, row in enumerate(rows))
        canvas.blit(area.x, 2 * area.y, Sprite(area.width, len(rows), runs))


def place_sketch(look: Look) -> str:
    return dedent(LANDMARKS[look.table].sketch)


def paint_sketch(canvas: Canvas, area: Region, sketch: str, ink: Colour) -> None:
    """Paint a picture in plain characters, for terminals that cannot show pixel art."""
    rows = sketch.strip("\n").splitlines()[-area.height :]
    x = area.x + max(0, (area.width - max(map(len, rows), default=0)) // 2)
    for y, row in enumerate(rows, area.y + (area.height - len(rows) + 1) // 2):
        canvas.put(x, y, row[: area.width], ink, bold=True)


@lru_cache(maxsize=64)
def place_picture(
    look: Look, width: int, height: int, middle: int, room: int
) -> list[list[Colour]]:
    """A place's rows of pixels. Its landmark stands on the column `middle`, within `room`."""
    place, scale = LANDMARKS[look.table], height / HEIGHT
    tile = drawn(place.surroundings, round(WIDTH * scale), height, scale)
    start = (len(tile[0]) // 2 - middle) % len(tile[0])
    rows: Drawn = [(row * (width // len(row) + 2))[start : start + width] for row in tile]
    landmark, sunk = _landmark(place, room, height)
    top = height - max(1, round(GROUND * scale)) + sunk - len(landmark)
    left = middle - len(landmark[0]) // 2
    rows = _cleared(rows, slice(max(0, left), left + len(landmark[0])))
    rows = overlaid(rows, landmark, left, top)
    colours = place.sky.split()
    own = [*colours[:2], colours[4]] if look.dark else [*colours[2:4], colours[5]]
    sky = look.sky(own, _SKY_BANDS, height)
    inks = look.inks | _distances(own[1], look)
    return [[inks.get(letter) or sky[y] for letter in row] for y, row in enumerate(rows)]


def _cleared(rows: Drawn, columns: slice) -> Drawn:
    """The surroundings with only haze left in the sky of some columns, so that a landmark shows."""
    horizon = 2 * len(rows) // 3
    sky = [
        row[: columns.start] + re.sub("[^xX]", ".", row[columns]) + row[columns.stop :]
        for row in rows[:horizon]
    ]
    return [*sky, *rows[horizon:]]


def _landmark(place: Landmark, width: int, height: int) -> tuple[Drawn, int]:
    """The largest picture that fits, and how many of its rows lie below the horizon."""
    for scale in _SCALES:
        size = round(WIDTH * scale), round(HEIGHT * scale)
        if size[0] <= width and size[1] <= height:
            return drawn(place.shapes, *size, scale), round(GROUND * scale)
    return place.small.split(), 1


def _distances(horizon: Colour, look: Look) -> dict[str, Colour]:
    """The inks of what is near, of what is far, and of clouds and stars."""
    if look.depth != "true":
        near, far = ("screen", "charcoal") if look.dark else ("dark-steel", "steel")
        return {
            "x": look.inks[near],
            "X": look.inks[far],
            "y": look.inks["grey" if look.dark else "ivory"],
        }
    return {
        "x": blend(horizon, "#10183a", 0.55 if look.dark else 0.36),
        "X": blend(horizon, "#10183a", 0.3 if look.dark else 0.16),
        "y": blend(horizon, "#ffffff", 0.45 if look.dark else 0.85),
    }
