"""The robot dealer: a tin box with lamps, under five layers of costume."""

from functools import cache
from typing import Literal, NamedTuple

from blackjack_tui.ui.felt.art.hats import HATS, Hat
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.outfits import Outfit, has_own_outfit, outfit_at
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.sprite import (
    Drawn,
    Sprite,
    mirrored,
    overlaid,
    sprite,
    stretched,
    trimmed,
)
from blackjack_tui.words.costume import DRESSING_ORDER

Mood = Literal["calm", "blinking", "glad", "sorry", "startled"]


class _Figure(NamedTuple):
    """The robot's parts. A face or a layer is the row that it starts on, and its picture."""

    body: Drawn
    faces: dict[Mood, tuple[int, Drawn]]
    layers: dict[str, tuple[int, Drawn]]


_SMALL = _Figure(
    body=mirrored("""
        ....... ......r ......T ..lllll ..tnnnn .Ttnnnn .Ttnnnn ..tnnnn ..ttttt
        .....TT .Tltttt T.ttgtr T.ttttt l.TTTTT
    """),
    faces={
        "calm": (5, mirrored("....c.. ....... .....cc")),
        "blinking": (5, mirrored("....T.. ....... .....cc")),
        "glad": (4, mirrored("....c.. ....... ....ccc .....cc")),
        "sorry": (5, mirrored("....c.. ....... ......c")),
        "startled": (4, mirrored("....... ...cc.. ....... ......z")),
    },
    layers={
        "waistcoat": (10, mirrored("...mmww ...mmmw ...mmmg ...mmmm")),
        "tailcoat": (10, mirrored(".ddd... dddd... d.dd... w.dd...")),
        "bow tie": (9, mirrored("....b.. ....bbB ....b..")),
        "scarf": (8, overlaid(mirrored("...rwrr ....... ....... ......."), ["r", "w", "r"], 9, 1)),
        "top hat": (0, mirrored("....TTT ....ddd ....rrr .dddddd")),
    },
)
_LARGE = _Figure(
    body=mirrored("""
        ........... ..........r ..........r ..........T ..........T ....lllllll ...lttttttt
        ...ttnnnnnn .T.ttnnnnnn .TTttnnnnnn .TTttnnnnnn .T.ttnnnnnn ...ttnnnnnn ...Tttttttt
        ........TTT ...llllllll .TTtttttttt TT.tttTTTTT TT.tttTgTcT TT.tttTTTTT ll.tttttttt
        ll..TTTTTTT
    """),
    faces={
        "calm": (8, mirrored("......cc... ......cc... ........... ........c.. .........cc")),
        "blinking": (9, mirrored("......cc... ........... ........c.. .........cc")),
        "glad": (8, mirrored(".......c... ......c.c.. .....f..... ........ccc .........cc")),
        "sorry": (8, mirrored(".......c... ......cc... ........... ........... .........cc")),
        "startled": (
            7,
            mirrored("......www.. ......wnw.. ......www.. ........... ..........z ..........z"),
        ),
    },
    layers={
        "waistcoat": (
            15,
            mirrored("""
            .....mmwwww .....mmmwww .....mmmmww .....mmmmmg .....mggmmm .....mmmmmg .....mmmmm.
        """),
        ),
        "tailcoat": (
            15,
            mirrored("""
            ..ddddT.... .dddddTT... ddddddT.... dd.dddT.... ww.ddd..... ...ddd..... ...dd......
        """),
        ),
        "bow tie": (15, mirrored(".......bb.. .......bbbB .......bb..")),
        "scarf": (
            13,
            overlaid(
                mirrored("........... .....rrwrrw" + " ..........." * 5),
                ["rr", "ww", "rr", "rr", "w."],
                14,
                2,
            ),
        ),
        "top hat": (
            0,
            mirrored("........... ......TTTTT ......ddddd ......ddddd ......rrrrg ...dddddddd"),
        ),
    },
)

# For a flat look: column, row, text, ink and paper.
Patch = tuple[int, int, str, str, str | None]
_FLAT_BODY: list[Patch] = [
    (5, 0, "!", "red", None),
    (1, 1, "[       ]", "black", "steel"),
    (2, 2, "       ", "black", "steel"),
    (4, 3, "===", "black", "steel"),
    (0, 4, "o-[ : : ]-o", "black", "steel"),
]
FLAT_FACES: dict[Mood, tuple[str, str]] = {
    "calm": ("o   o", "\\_/"),
    "blinking": ("-   -", "\\_/"),
    "glad": ("^   ^", "\\_/"),
    "sorry": ("o   o", "---"),
    "startled": ("O   O", " o "),
}
_FLAT_LAYERS: dict[str, list[Patch]] = {
    "waistcoat": [(3, 4, "\\ : /", "black", "gold")],
    "tailcoat": [(0, 4, "  \\", "ivory", "blue"), (8, 4, "/  ", "ivory", "blue")],
    "bow tie": [(4, 3, ">o<", "black", "ivory")],
    "scarf": [(1, 3, "///", "ivory", "red"), (7, 3, "///", "ivory", "red")],
    "top hat": [(2, 0, "_|===|_", "ivory", "black")],
}
_FLAT_WIDTH, _FLAT_ROWS = 11, 5


class RobotSize(NamedTuple):
    """One size of robot, in pixels. The smallest shows only as much as it has room for."""

    width: int
    height: int


ROBOTS_HEAD, SMALL_ROBOT = RobotSize(13, 10), RobotSize(13, 14)
LARGE_ROBOT, HUGE_ROBOT, GIANT_ROBOT = RobotSize(21, 22), RobotSize(29, 30), RobotSize(43, 44)
# The sizes for a robot that hosts a screen, the largest first.
HOSTS = (HUGE_ROBOT, LARGE_ROBOT, SMALL_ROBOT, ROBOTS_HEAD)


def _figure(size: RobotSize) -> _Figure:
    return _SMALL if size.width <= len(_SMALL.body[0]) else _LARGE


def fitted(rows: Drawn, size: RobotSize) -> Drawn:
    return rows[: size.height] if len(rows[0]) == size.width else stretched(rows, *size)


def _layer(layer: str, size: RobotSize, look: Look) -> Drawn:
    figure, outfit = _figure(size), outfit_at(look.table)
    top, picture = figure.layers[layer]
    if layer == "top hat" and outfit.hats:
        picture = mirrored(outfit.hats[0 if figure is _SMALL else 1])
    elif layer != "top hat":
        picture = [
            row.translate(str.maketrans("dm", outfit.coat + outfit.waistcoat)) for row in picture
        ]
    return overlaid(["." * len(figure.body[0])] * len(figure.body), picture, 0, top)


def _chosen_hat(worn: tuple[str, ...], look: Look) -> Hat | None:
    """The wardrobe's hat. It goes only with the everyday outfit, and so is never at stake."""
    is_everyday = worn == Outfit().layers and not (look.is_away or has_own_outfit(look.table))
    return HATS.get(look.attire.hat) if is_everyday else None


@cache
def _robot(worn: tuple[str, ...], mood: Mood, size: RobotSize, look: Look) -> Sprite:
    figure = _figure(size)
    rows = overlaid(figure.body, figure.faces[mood][1], 0, figure.faces[mood][0])
    for layer in DRESSING_ORDER:
        if layer == "top hat" and (hat := _chosen_hat(worn, look)):
            rows = overlaid(rows, hat.small if figure is _SMALL else hat.large)
        elif layer in worn:
            rows = overlaid(rows, _layer(layer, size, look))
    return sprite(fitted(rows, size), look.inks)


def paint_robot(
    canvas: Canvas, x: int, y: int, worn: tuple[str, ...], mood: Mood, size: RobotSize, look: Look
) -> None:
    """Paint the robot at column `x` and pixel `y`."""
    if not look.flat:
        canvas.blit(x, y, _robot(worn, mood, size, look))
        return
    eyes, mouth = FLAT_FACES[mood]
    face: list[Patch] = [(3, 1, eyes, "black", "steel"), (4, 2, mouth, "black", "steel")]
    costume = [patch for layer in DRESSING_ORDER if layer in worn for patch in _FLAT_LAYERS[layer]]
    if hat := _chosen_hat(worn, look):
        costume.append((2, 0, hat.sketch, "black", hat.paper))
    paint_patches(canvas, x, y, [*_FLAT_BODY, *face, *costume], size, look)


def paint_host(canvas: Canvas, x: int, y: int, mood: Mood, size: RobotSize, look: Look) -> None:
    """Paint the robot in the outfit of the place."""
    paint_robot(canvas, x, y, outfit_at(look.table).layers, mood, size, look)


def paint_layer(canvas: Canvas, x: int, y: int, layer: str, size: RobotSize, look: Look) -> None:
    """Paint one layer of the costume, as if on a robot that stood at this place."""
    if look.flat:
        paint_patches(canvas, x, y, _FLAT_LAYERS[layer], size, look)
    else:
        canvas.blit(x, y, sprite(fitted(_layer(layer, size, look), size), look.inks))


def paint_trophy(
    canvas: Canvas, middle: int, foot: int, layer: str, size: RobotSize, look: Look
) -> None:
    """Paint a layer of the costume by itself, standing on pixel `foot`."""
    if look.flat:
        patches = _FLAT_LAYERS[layer]
        x = middle - sum(len(text) for _, _, text, _, _ in patches) // 2
        for _, _, text, ink, paper in patches:
            x = canvas.put(
                x, foot // 2, text, look.inks[ink], paper and look.inks[paper], bold=True
            )
        return
    rows = trimmed(fitted(_layer(layer, size, look), size))
    if layer == "tailcoat":
        # Its two halves fall together.
        side = len(rows[0]) // 3
        rows = [f"{row[:side]}.{row[-side:]}" for row in rows]
    picture = sprite(rows, look.inks)
    canvas.blit(middle - picture.width // 2, foot - picture.height + 1, picture)


def paint_patches(
    canvas: Canvas, x: int, y: int, patches: list[Patch], size: RobotSize, look: Look
) -> None:
    left, top = x + (size.width - _FLAT_WIDTH) // 2, (y + size.height) // 2 - _FLAT_ROWS
    for column, row, text, ink, paper in patches:
        canvas.put(left + column, top + row, text, look.inks[ink], paper and look.inks[paper], True)
