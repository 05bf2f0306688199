"""Chips in casino colours, stacked for an amount."""

from functools import cache
from typing import NamedTuple

from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.ui.felt.art.look import Look, blend
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.colours import AUTO, Colour
from blackjack_tui.ui.kit.sprite import Drawn, Sprite, mirrored, sprite

# A chip's worth in cents, and the inks of its body and its stripes. The colours come round
# again with each thousandfold.
_COLOURS = {1: "ib", 5: "rw", 25: "jw", 100: "dw", 500: "pw"}
_HIGH_COLOURS = {1: "gk", 5: "ow", 25: "bw", 100: "mw", 500: "Tw"}
CHIPS: dict[int, str] = {
    DOLLAR * worth * 1000**power: inks
    for power in range(4)
    for worth, inks in (_HIGH_COLOURS if power % 2 else _COLOURS).items()
}
_SMALL_CHANGE = {250: "fw", 50: "tl", 10: "Gg"}


class ChipSize(NamedTuple):
    """`face` is a chip from above; `edges` are the rims that a stack shows in turn."""

    face: Drawn
    edges: tuple[Drawn, ...]
    most: int

    @property
    def width(self) -> int:
        return len(self.face[0])


# `x` is the body, `L` the body in the light, `X` the body in shade, `y` a stripe, `Y` an inlay.
CHIP_SIZES = {
    5: ChipSize(mirrored(".LL"), (mirrored("xyx"), mirrored("xxy")), 3),
    7: ChipSize(mirrored(".LLL LLLL"), (mirrored("XYXX"), mirrored("xyxx")), 6),
    9: ChipSize(
        mirrored("..LLL LLLYY LLLLL"), (mirrored("XXXXX .YXXY"), mirrored("xxxxx .yxxy")), 8
    ),
    13: ChipSize(
        mirrored("...LLLy .yLLYYY LLLYxxx LLLYxxx .yLLYYY ...LLLy"),
        (
            mirrored("xxxxxxx XXXXXXX .XXXXXX ...XXXX"),
            mirrored("xxxxxxx yxxxxxx .xxxxxx ...yxxx"),
        ),
        7,
    ),
}


def chips_for(cents: int) -> list[int]:
    """The fewest that make the amount, the largest first. No stack shows more than a few."""
    chips: list[int] = []
    for worth in sorted([*CHIPS, *_SMALL_CHANGE], reverse=True):
        count, cents = divmod(cents, worth) if worth != 250 or cents % DOLLAR else (0, cents)
        chips += [worth] * min(count, 9)
    return chips


def chip_inks(worth: int, look: Look) -> dict[str, Colour]:
    body, stripe = (look.inks[letter] for letter in (CHIPS | _SMALL_CHANGE)[worth])
    if look.depth != "true":
        return {"x": body, "y": stripe, "Y": stripe, "X": look.inks["black"], "L": body}
    return {
        "x": body,
        "y": stripe,
        "Y": blend(body, stripe, 0.6),
        "X": blend(body, "#000010", 0.4),
        "L": blend(body, "#ffffff", 0.16),
    }


@cache
def _part(worth: int, width: int, edge: int | None, look: Look) -> Sprite:
    size = CHIP_SIZES[width]
    return sprite(size.face if edge is None else size.edges[edge], chip_inks(worth, look))


def paint_stack(canvas: Canvas, middle: int, foot: int, cents: int, width: int, look: Look) -> None:
    """Its lowest pixel is `foot`. Without betting, a stake shows as nothing."""
    size = CHIP_SIZES[width]
    chips, x = chips_for(cents), middle - width // 2
    # The largest go on top, so that a stack looks like what it is worth.
    chips = chips[: size.most][::-1]
    if look.flat:
        for height, worth in enumerate(chips[-size.most // 2 :]):
            rim = f"({'=' * (width - 2)})"
            canvas.put(x, foot // 2 - height, rim, AUTO, chip_inks(worth, look)["x"])
        return
    if chips:
        canvas.tint(x - 1, foot - 1, 2, 1, look.shadow)
        canvas.tint(x, foot, 2, 1, look.shadow)
    # A chip is two pixels thick while the stack is low enough for that.
    thick = 2 if 2 * len(chips) <= size.most and width > 5 else 1
    rims = [worth for worth in chips for _ in range(thick)]
    for height, worth in enumerate(rims):
        edge = _part(worth, width, height % 2, look)
        canvas.blit(x, foot - height - edge.height + 1, edge)
    for worth in chips[-1:]:
        face = _part(worth, width, None, look)
        canvas.blit(x, foot - len(rims) - face.height + 1, face)


@cache
def ring(width: int, height: int, line: Colour, floor: Colour) -> Sprite:
    """A betting circle, seen at a slant."""

    def inside(x: int, y: int) -> bool:
        return ((2 * x + 1) / width - 1) ** 2 + ((2 * y + 1) / height - 1) ** 2 <= 1

    def on_edge(x: int, y: int) -> bool:
        around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        return inside(x, y) and not all(inside(*each) for each in around)

    def letter(x: int, y: int) -> str:
        return "x" if on_edge(x, y) else "o" if inside(x, y) else "."

    rows = ["".join(letter(x, y) for x in range(width)) for y in range(height)]
    return sprite(rows, {"x": line, "o": floor})


@cache
def disc(worth: int, look: Look) -> Sprite:
    """A chip from straight above, three rows high, with room for its worth across the middle."""
    inks = chip_inks(worth, look)
    if look.depth == "true":
        inks |= {
            "y": blend(inks["x"], inks["y"], 0.6),
            "X": blend(inks["x"], look.woodwork[0], 0.6),
        }
    else:
        inks |= {"X": inks["x"]}
    return sprite(mirrored(".Xxy Xxxx yxxx yxxx Xxxx .Xxx"), inks)
