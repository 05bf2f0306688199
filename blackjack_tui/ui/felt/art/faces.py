"""Small portraits of the players: a robot for each bot, and a friendly face for each person."""

import zlib
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.setup import BOT_NAMES
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.colours import AUTO, Colour
from blackjack_tui.ui.kit.sprite import Drawn, Sprite, mirrored, overlaid, sprite, stretched

# In pixels, at a scale of 1.
FACE_WIDTH, FACE_HEIGHT = 9, 8


class _Portrait(NamedTuple):
    """A face in pixels, where `x` is the ink named `colour`, and its top and eyes in characters."""

    picture: Drawn
    colour: str
    top: str
    eyes: str


def _bot(half: str, colour: str, top: str, eyes: str) -> _Portrait:
    return _Portrait(mirrored(half), colour, top, eyes)


# In the order of the bots' names.
_BOTS = (
    _bot("....g ....l .xxxx lxwwx lxwnx .xxxx .xnxx .xxnn", "orange", "!", "o o"),
    _bot(".r... .l... .xxxx xnnnn xncnn xnnnn xnncc .xxxx", "light-steel", "|   |", "- -"),
    _bot("..x.x .xxxx xxxxx .xnxx xxnxx .xxxx xxfnn ..xxx", "gold", "^ ^ ^", "* *"),
    _bot("..ccl ....l ..xxx .xxww xxxwn xxxww .xxxx ..xnn", "pink", "-+-", "(o)"),
    _bot("g.... .l... .xxxx .xnxx lxxxx .xnxx .xxnn ..xxx", "cyan", "\\   /", "^ ^"),
    _bot("...gg ...gw .xxxx xwwwx xwnwx xxxxx xxwww .xxxx", "purple", "(*)", "O O"),
    _bot("x.... xx... xxxxx xnnxx xgnxx xxxxn .xnxx ..xnn", "mint", "/\\ /\\", "= ="),
    _bot("....w ..lll .xxxx gnnnn gnwnn .xxxx .xwxw .xxxx", "red", "_o_", "# #"),
)

# `x` is the hair, `s` the skin and `y` the shirt.
_HEAD = mirrored("..... ..sss .ssss .ssks .fsss .ssRs ..ssR .yyyy")
_HAIRS = tuple(
    mirrored(half)
    for half in (
        "..xxx .xxxx .x... ..... .....",
        "..xxx .xxxx xx... x.... x.... x.... xx...",
        ".xxxx xxxxx xx... x.... .....",
        "..xxx .xxxx xxx.. x.... x.... y....",
        "..yyy yyyyy .x... ..... .....",
    )
)
# Skin in true colour and in 256 colours, each light enough for dark eyes to show.
_SKINS = (("#f6cfa4", "#ffd7af"), ("#dda377", "#d7af87"), ("#b97f52", "#af875f"))
_HAIR_INKS = ("brown", "charcoal", "gold", "orange", "dark-red")
_SHIRT_INKS = ("cyan", "pink", "mint", "ivory", "coral")


def _number(name: str) -> int:
    return zlib.crc32(name.casefold().encode(errors="replace"))


def _bots_portrait(name: str) -> _Portrait:
    """A bot's own portrait. One of an old log, such as "Bot 2", goes by its number or its name."""
    if name in BOT_NAMES:
        return _BOTS[BOT_NAMES.index(name)]
    return _BOTS[(int(name[-1]) - 1 if name[-1:].isdecimal() else _number(name)) % len(_BOTS)]


def _portrait(name: str, bot: bool, look: Look) -> tuple[_Portrait, dict[str, Colour]]:
    """A player's portrait, and the inks that are its own."""
    if bot:
        portrait = _bots_portrait(name)
        return portrait, {"x": look.inks[portrait.colour], "s": look.inks[portrait.colour]}
    rest, hair = divmod(_number(name), len(_HAIRS))
    rest, ink = divmod(rest, len(_HAIR_INKS))
    rest, shirt = divmod(rest, len(_SHIRT_INKS))
    skin = look.inks["skin"] if look.depth == "16" else _SKINS[rest % 3][look.depth != "true"]
    portrait = _Portrait(overlaid(_HEAD, _HAIRS[hair]), _HAIR_INKS[ink], "", "o o")
    return portrait, {
        "x": look.inks[portrait.colour],
        "s": skin,
        "y": look.inks[_SHIRT_INKS[shirt]],
    }


@lru_cache(maxsize=64)
def _face(name: str, bot: bool, scale: int, look: Look) -> Sprite:
    portrait, inks = _portrait(name, bot, look)
    rows = stretched(portrait.picture, scale * FACE_WIDTH, scale * FACE_HEIGHT)
    return sprite(rows, look.inks | inks)


def paint_face(
    canvas: Canvas, x: int, y: int, name: str, bot: bool, scale: int, look: Look
) -> None:
    """Paint a player's portrait at column `x` and pixel `y`. A name always gets the same one."""
    if not look.flat:
        canvas.blit(x, y, _face(name, bot, scale, look))
        return
    portrait, inks = _portrait(name, bot, look)
    left, top = x + (scale * FACE_WIDTH - 7) // 2, (y + scale * FACE_HEIGHT // 2) // 2 - 2
    if bot:
        canvas.put(left, top, f"{portrait.top:^7}", look.words, bold=True)
    else:
        canvas.fill(left + 1, top, 5, 1, inks["x"])
    sides = "[]" if bot else "()"
    canvas.put(left, top + 1, f"{sides[0]} {portrait.eyes} {sides[1]}", AUTO, inks["s"], True)
    canvas.put(left, top + 2, "  \\_/  ", AUTO, inks["s"], True)
    if not bot:
        canvas.fill(left, top + 3, 7, 1, inks["y"])
