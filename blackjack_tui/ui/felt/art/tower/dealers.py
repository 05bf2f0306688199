"""The Tower's dealers, who stand where the robot does."""

from functools import cache
from typing import NamedTuple

from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.robot import (
    FLAT_FACES,
    SMALL_ROBOT,
    Mood,
    Patch,
    RobotSize,
    fitted,
    paint_host,
    paint_patches,
)
from blackjack_tui.ui.felt.art.tower.expressions import with_a_face
from blackjack_tui.ui.felt.art.tower.figures import LARGE_HALVES, SMALL_HALVES
from blackjack_tui.ui.felt.art.tower.rooms import room_picture, room_sketch
from blackjack_tui.ui.felt.art.tower.sheets import inked
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.kit.sprite import Sprite, mirrored

DEALERS = tuple(SMALL_HALVES)

# For a flat look: the ink of the head, and the rows of the ears, the nose and the body.
_SKETCHES = {
    "magpie": ("steel", r"    \|/    ", "   V   ", r" //( $ )\\ "),
    "fox": ("orange", r"  /\   /\  ", "\\  v  /", r"  /\ : /\~ "),
    "frog": ("jade", r"  (_) (_)  ", "  . .  ", r" _/(   )\_ "),
    "owl": ("orange", r"  \_____/  ", "(_)v(_)", r" ((vvvvv)) "),
    "goat": ("ivory", r"  (\   /)  ", ">  Y  <", r"  / \|/ \  "),
    "bear": ("orange", r" (_)   (_) ", "  (o)  ", r" (( === )) "),
    "tortoise": ("mint", r"    ___    ", "   ..  ", r"o(#|#|#|#)o"),
    "bat": ("lilac", r"  |\   /|  ", "  v.v  ", r"\/\/( )\/\/"),
    "raccoon": ("grey", r"  /\___/\  ", "###v###", r"  /=====\  "),
    "rabbit": ("ivory", r"  (\) (/)  ", " = Y = ", r"  ( >o< )* "),
    "lion": ("gold", r" {\\\|///} ", "=  Y  =", r" {///|\\\} "),
    "penguin": ("ivory", r"   _.o._   ", "  <v>  ", r" </ >o< \> "),
    "bee": ("gold", r"   o\ /o   ", "       ", r"(_)#|#|#(_)"),
    "walrus": ("orange", r"   .ooo.   ", ":::o:::", r" _( V V )_ "),
    "dragon": ("jade", r" \\ ^^^ // ", " (o o) ", r"<\/\===/\/>"),
    "sphinx": ("gold", r"  /==S==\  ", "=  L  =", r"mm|==#==|mm"),
    "kraken": ("pink", r"   \VVV/   ", "       ", r"(_/(/|\)\_)"),
    "yeti": ("cyan", r" (\wwwww/) ", "w  -  w", r"WW(wwwww)WW"),
}


class Dealer(NamedTuple):
    """A dealer as the host of a felt. An unknown one is the robot, before a bare wall."""

    key: str

    @property
    def sketch(self) -> str:
        return room_sketch(self.key)

    def room(
        self, look: Look, width: int, height: int, left: range, right: range
    ) -> list[list[Colour]]:
        return room_picture(self.key, look, width, height, left, right)

    def paint(
        self, canvas: Canvas, x: int, y: int, mood: Mood, size: RobotSize, look: Look
    ) -> None:
        paint_dealer(canvas, x, y, self.key, mood, size, look)


def paint_dealer(
    canvas: Canvas, x: int, y: int, key: str, mood: Mood, size: RobotSize, look: Look
) -> None:
    """Paint a dealer at column `x` and pixel `y`: in characters, where the look is flat."""
    if key not in DEALERS:
        paint_host(canvas, x, y, mood, size, look)
    elif look.flat:
        paint_patches(canvas, x, y, _sketch(key, mood, look), size, look)
    else:
        canvas.blit(x, y, _dealer(key, mood, size, look))


@cache
def _dealer(key: str, mood: Mood, size: RobotSize, look: Look) -> Sprite:
    large = size.width > SMALL_ROBOT.width
    half = with_a_face((LARGE_HALVES if large else SMALL_HALVES)[key], key, mood, large=large)
    return inked(fitted(mirrored(" ".join(half)), size), look)


def _sketch(key: str, mood: Mood, look: Look) -> list[Patch]:
    (fur, ears, nose, body), (eyes, mouth) = _SKETCHES[key], FLAT_FACES[mood]
    lines = fur if look.dark or look.depth == "16" else "black"
    return [
        (0, 0, ears, lines, None),
        (1, 1, f"( {eyes} )", "black", fur),
        (1, 2, f"({nose})", "black", fur),
        (2, 3, mouth.center(7), "black", fur),
        (0, 4, body, lines, None),
    ]
