"""How many colours the terminal has, and the filters that fit a screen to it."""

import os
import re
from functools import cache

from rich.segment import Segment
from textual import constants
from textual.color import Color
from textual.filter import LineFilter

from blackjack_tui.ui.base.themes import Depth
from blackjack_tui.ui.kit.palettes import Recolouring, in_16_colours, in_256_colours
from blackjack_tui.words.glyphs import in_ascii

# What `TERM` tells. Over ssh it is all that there is to go by, since `COLORTERM` stays behind.
_TRUE_COLOUR = re.compile(
    r"alacritty|contour|foot|ghostty|iterm2|kitty|wezterm|^rio\b|-(direct|truecolor|24bit)"
)
_256_COLOURS = re.compile(r"256col|^(gnome|iterm|konsole|mintty|mlterm|nsterm|putty|st|tmux|vte)\b")
_OF_RICH: dict[str | None, Depth] = {"standard": "16", "windows": "16", "256": "256"}


def terminals_depth(colour_system: str | None) -> Depth:
    """The colours that the terminal has, given those that Rich takes it to have."""
    depth, term = _OF_RICH.get(colour_system, "true"), os.environ.get("TERM", "").lower()
    if constants.COLOR_SYSTEM != "auto" or re.search(r"-(8|16)color|-(m|mono)$", term):
        return depth
    if term.startswith("screen") and "TMUX" not in os.environ:
        # GNU Screen names the terminal around it, but does not pass true colour on.
        named = _TRUE_COLOUR.search(term) or _256_COLOURS.search(term)
        return "256" if named or (depth == "true" and "STY" in os.environ) else depth
    if depth == "true" or _TRUE_COLOUR.search(term):
        return "true"
    return "256" if _256_COLOURS.search(term) or term.startswith("screen") else depth


class _InAscii(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(in_ascii(text), style) for text, style, _ in segments]


@cache
def filters_for(depth: Depth, *, ascii_only: bool) -> list[LineFilter]:
    change = {"256": in_256_colours, "16": in_16_colours}.get(depth)
    return [*([Recolouring(change)] if change else []), *([_InAscii()] if ascii_only else [])]
