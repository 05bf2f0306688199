"""Chips in casino colours, stacked for an amount."""

from functools import cache
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.ui.felt.art.look import Look, blend
from blackjack_tui.ui.kit.canvas import Canvas, Line, width_of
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
DISC_WIDTH = 7
_SMALL_CHANGE = {250: "fw", 50: "tl", 10: "Gg"}


class ChipSize(NamedTuple):
    """One size of chip. `face` is one from above, and `most` how many a stack shows."""

    face: Drawn
    most: int

    @property
    def rim(self) -> Drawn:
        """A chip's side, of which one pixel shows under the next. Stripes run down the stack."""
        stripes = {x for x, letter in enumerate(self.face[-1]) if letter == "y"}
        return [
            "".join(
                "." if letter == "." else "Z" if x in stripes else "X"
                for x, letter in enumerate(row)
            )
            for row in self.face
        ]


# `x` is the body, `X` its side, `y` a stripe, `Z` the stripe's side and `Y` the inlay.
CHIP_SIZES = {
    5: ChipSize(mirrored(".xy xxx yxY xxx .xy"), 2),
    7: ChipSize(mirrored(".xxy xxYY yxYx xxYY .xxy"), 5),
    9: ChipSize(mirrored("..yxx .xxxx xxxYY yxYxx xxxYY .xxxx ..yxx"), 5),
    13: ChipSize(
        mirrored("...yxxy .xxxxxx xxxxYYY xxxYxxx yxxYxxx xxxYxxx xxxxYYY .xxxxxx ...yxxy"), 7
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
    letters = (CHIPS | _SMALL_CHANGE)[worth]
    # A light green chip would be lost on a light green felt.
    body, stripe = (
        look.inks[each] for each in (letters if look.dark else letters.replace("j", "V"))
    )
    if look.depth != "true":
        return {"x": body, "y": stripe, "Y": body, "X": body, "Z": look.inks["grey"]}
    return {
        "x": body,
        "y": stripe,
        "Y": blend(body, stripe, 0.45),
        "X": blend(body, "#000010", 0.42),
        "Z": blend(stripe, "#000010", 0.3),
    }


@cache
def _part(worth: int, width: int, level: int | None, look: Look) -> Sprite:
    size = CHIP_SIZES[width]
    inks = chip_inks(worth, look)
    if level is not None and level % 2:
        # Every other chip catches the light, so that they can be counted.
        inks |= {"X": blend(inks["X"], inks["x"], 0.55), "Z": inks["y"]}
    return sprite(size.face if level is None else size.rim, inks)


def paint_stack(canvas: Canvas, middle: int, foot: int, cents: int, width: int, look: Look) -> None:
    """Paint a stack of chips on the pixel `foot`. Without betting, it shows as nothing."""
    size, x = CHIP_SIZES[width], middle - width // 2
    # The largest go on top, so that a stack looks like what it is worth.
    chips = chips_for(cents)[: size.most][::-1]
    if look.flat:
        for height, worth in enumerate(chips[-size.most // 2 :]):
            rim = f"({'=' * (width - 2)})"
            canvas.put(x, foot // 2 - height, rim, AUTO, chip_inks(worth, look)["x"])
        return
    top = foot - len(size.face) + 1
    # The smallest have no pixel to spare for the top chip's own rim.
    rims = chips if width > min(CHIP_SIZES) else chips[:-1]
    for height, worth in enumerate(rims):
        canvas.blit(x, top - height, _part(worth, width, height % 2, look))
    if chips:
        canvas.blit(x, top - len(rims), _part(chips[-1], width, None, look))


@cache
def ring(width: int, height: int, line: Colour, floor: Colour) -> Sprite:
    """A betting circle."""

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
    return sprite(mirrored("..Yx .xxx yxxx yxxx .xxx ..Yx"), chip_inks(worth, look))


def paint_one_chip(canvas: Canvas, circle: Region, cents: int, label: Line, look: Look) -> None:
    """Paint a stake as one chip with its amount on it, where a stack would be too small to see."""
    x, row = circle.x + (circle.width - DISC_WIDTH) // 2, circle.y + circle.height // 2
    body = chip_inks(chips_for(cents)[0], look)["x"] if cents else look.pad
    if look.flat or circle.height < 3:
        canvas.put(x, row, f"({' ' * (DISC_WIDTH - 2)})", AUTO, body)
    elif cents:
        canvas.blit(x, 2 * row - 2, disc(chips_for(cents)[0], look))
    else:
        canvas.blit(x, 2 * row - 2, ring(DISC_WIDTH, 6, look.line, look.pad))
    line = [span._replace(paper=span.paper or body) for span in label]
    canvas.write(x + (DISC_WIDTH - width_of(line) + 1) // 2, row, line)
