"""Fitting what is drawn to a terminal that has only 256 colours, or 16."""

from collections.abc import Callable
from functools import cache, lru_cache

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as Background
from textual.filter import LineFilter

# Each terminal has its own idea of the 16. These two are far apart, and most others lie between.
_XTERM = (
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
)
_VGA = (
    "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa "
    "555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"
)
_BLACK, _GREY, _WHITE = 0, 8, 15
# What a colour's bright shade adds to its number.
_BRIGHT = 8
# The contrast that WCAG asks of text, and of large text. Other palettes than xterm's get the less.
_LEGIBLE, _LEGIBLE_IF_LARGE = 4.5, 3.0
# What is drawn with these alone is a shape, which may be as faint as it likes.
_SHAPES = " " + "".join(map(chr, range(ord("─"), ord("▟") + 1)))


def _luminance(colour: str) -> float:
    shares = (byte / 255 for byte in bytes.fromhex(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _contrast(ink: int, paper: int, palette: str) -> float:
    darker, lighter = sorted(_luminance(palette.split()[number]) for number in (ink, paper))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _legible(ink: int, paper: int) -> int:
    """The ink if it can be read on the paper; or else its other shade, or black, or white."""

    def margin(choice: int) -> float:
        in_xterm = _contrast(choice, paper, _XTERM) / _LEGIBLE
        return min(1, in_xterm, _contrast(choice, paper, _VGA) / _LEGIBLE_IF_LARGE)

    if ink == _GREY and paper in (_BLACK, _WHITE):
        # This is how a control shows that it cannot be used.
        return ink
    return max((ink, ink ^ _BRIGHT, _BLACK, _WHITE), key=margin)


def _nearest(style: Style, system: ColorSystem) -> list[int | None]:
    """The numbers of the colours that come nearest to a style's ink and paper."""
    return [
        each.downgrade(system).number if each else None for each in (style.color, style.bgcolor)
    ]


@lru_cache(maxsize=2**14)
def in_256_colours(style: Style, _is_text: bool) -> Style:
    numbers = _nearest(style, ColorSystem.EIGHT_BIT)
    return style + Style.from_color(*(None if n is None else Color.from_ansi(n) for n in numbers))


@lru_cache(maxsize=2**12)
def in_16_colours(style: Style, is_text: bool) -> Style:
    ink, paper = _nearest(style, ColorSystem.STANDARD)[:: -1 if style.reverse else 1]
    ink, paper = _WHITE if ink is None else ink, paper or _BLACK
    if is_text:
        # No ink shows well on grey in every palette.
        paper = _BLACK if paper == _GREY else paper
        ink = _legible(ink, paper)
    # Many terminals draw bold in the bright shade, which makes black grey.
    bold = bool(style.bold) and ink >= _BRIGHT
    # Rich sends these as their numbers. What shows behind a dialog comes through here twice,
    # and Textual would recolour a number in between.
    vga = [f"#{colour}" for colour in _VGA.split()]
    return style + Style(color=vga[ink], bgcolor=vga[paper], bold=bold, reverse=False)


class Recolouring(LineFilter):
    """A filter that changes each style, knowing whether text or a mere shape is drawn in it."""

    def __init__(self, change: Callable[[Style, bool], Style]) -> None:
        super().__init__()
        self._change = change

    def apply(self, segments: list[Segment], background: Background) -> list[Segment]:
        return [
            Segment(text, style and self._change(style, bool(text.strip(_SHAPES))))
            for text, style, _ in segments
        ]
