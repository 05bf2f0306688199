"""The robot dealer: a tin box with lamps, under five layers of costume."""

from collections.abc import Collection
from typing import Literal

from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.colours import Colour

Mood = Literal["calm", "glad", "startled"]
WIDTH, HEIGHT = 15, 7

# Column, row, text, ink, paper.
_Patch = tuple[int, int, str, Colour, Colour | None]

_BODY: list[_Patch] = [
    (7, 0, "●", "text-error", None),
    (7, 1, "│", "steel", None),
    (2, 2, "▐", "steel", None),
    (12, 2, "▌", "steel", None),
    (6, 4, "===", "black", "steel"),
    (0, 5, "╭─", "steel", None),
    (13, 5, "─╮", "steel", None),
    (0, 6, "U", "steel", None),
    (14, 6, "U", "steel", None),
    (2, 5, "   [o*o]   ", "red", "steel"),
    (2, 6, " . ::::: . ", "black", "steel"),
]
_FACES: dict[Mood, tuple[str, str]] = {
    "calm": ("  ◉   ◉  ", "  ╰───╯  "),
    "glad": ("  ^   ^  ", "  ╰───╯  "),
    "startled": ("  O   O  ", "    o    "),
}
# Innermost first, so that each is painted over the one before.
_COSTUME: dict[str, list[_Patch]] = {
    "waistcoat": [(4, 5, " \\ : / ", "black", "gold"), (4, 6, " - : - ", "black", "gold")],
    "tailcoat": [
        (0, 5, "    \\", "white", "purple"),
        (10, 5, "/    ", "white", "purple"),
        (2, 6, "  /", "white", "purple"),
        (10, 6, "\\  ", "white", "purple"),
    ],
    "scarf": [(2, 4, "/ / / / / /", "white", "red"), (11, 5, "//", "white", "red")],
    "bow tie": [(6, 4, "▶●◀", "blue", "white")],
    "top hat": [
        (4, 0, "       ", "white", "back"),
        (2, 1, "▄▄▄▄▄▄▄▄▄▄▄", "back", None),
        (4, 1, "▄▄▄▄▄▄▄", "back", "red"),
    ],
}


def paint_robot(canvas: Canvas, x: int, y: int, worn: Collection[str], mood: Mood) -> None:
    face: list[_Patch] = [(3, 2 + n, text, "black", "steel") for n, text in enumerate(_FACES[mood])]
    costume = [patch for layer, patches in _COSTUME.items() if layer in worn for patch in patches]
    for column, row, text, ink, paper in (*_BODY, *face, *costume):
        canvas.put(x + column, y + row, text, ink, paper, bold=True)
