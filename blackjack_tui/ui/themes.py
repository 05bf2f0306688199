"""Colours by what they mean, so that they mean the same on every screen."""

from functools import cache
from typing import Literal

from rich.style import Style
from textual.theme import Theme

Colour = Literal[
    "bar", "felt", "panel", "text", "muted", "print", "accent", "good", "bad",
    "button", "hover", "key", "off", "off-text", "gold", "card", "shade", "edge",
    "white", "black", "red", "blue", "green", "purple", "back", "steel",
]  # fmt: skip

# Dark and light, then the same for terminals of 256 colours and of 16, where the nearest
# match to a true colour is often a muddy one.
PALETTES = ("dark", "light", "dark-256", "light-256", "dark-16", "light-16")
_COLOURS: dict[Colour, str] = {
    "bar":      "101719 f6f3e8 121212 eeeeee 000000 ffffff",
    "felt":     "115234 a9d8b8 005f00 afd7af 0000aa 00aaaa",
    "panel":    "0b3a25 d3ead9 1c1c1c d7ffd7 000000 ffffff",
    "text":     "eef4ee 14231b eeeeee 121212 ffffff 000000",
    "muted":    "9cc4ad 3c5a49 afd7af 444444 aaaaaa 000000",
    "print":    "79b596 356b4c 87af87 005f00 55ffff 000000",
    "accent":   "f3ca5c 7a4300 ffd75f 875f00 ffff55 0000aa",
    "good":     "86e8a4 0a5c2a 87ffaf 005f00 55ff55 000000",
    "bad":      "ff9d92 a3161b ffafaf af0000 ff5555 aa0000",
    "button":   "27764d 1f7048 00875f 00875f 00aa00 0000aa",
    "hover":    "339463 2a8a5a 00af5f 00af5f 00aaaa 5555ff",
    "key":      "ffe08a ffe9a8 ffff87 ffff87 ffffff ffffff",
    "off":      "1d2628 e2dfd2 262626 dadada 000000 ffffff",
    "off-text": "66757a 8b8a7e 6c6c6c 8a8a8a 5555ff 555555",
    "gold":     "f3ca5c f7c948 ffd75f ffd75f ffff55 ffff55",
    "card":     "fcf9f0 ffffff ffffff ffffff ffffff ffffff",
    "shade":    "e3ddcb e8e6df dadada e4e4e4 aaaaaa ffffff",
    "edge":     "a8a290 a3a39b a8a8a8 a8a8a8 555555 555555",
    "white":    "ffffff ffffff ffffff ffffff ffffff ffffff",
    "black":    "16181c 16181c 121212 121212 000000 000000",
    "red":      "c2121f c2121f d70000 d70000 aa0000 aa0000",
    "blue":     "1a56c4 1a56c4 005fd7 005fd7 0000aa 0000aa",
    "green":    "14803a 14803a 008700 008700 00aa00 00aa00",
    "purple":   "7040a8 7040a8 875faf 875faf aa00aa aa00aa",
    "back":     "24417c 2b4d94 005f87 005f87 aa0000 0000aa",
    "steel":    "aab8c2 71838f b2b2b2 808080 aaaaaa aaaaaa",
}  # fmt: skip


def hex_of(palette: str, colour: Colour) -> str:
    return "#" + _COLOURS[colour].split()[PALETTES.index(palette)]


@cache
def style_of(palette: str, ink: Colour, paper: Colour, bold: bool) -> Style:
    return Style(color=hex_of(palette, ink), bgcolor=hex_of(palette, paper), bold=bold)


def palette_for(theme: str, colour_system: str | None) -> str:
    return theme + {"256": "-256", "standard": "-16", "windows": "-16"}.get(colour_system or "", "")


def textual_theme(palette: str) -> Theme:
    """For Textual's own widgets."""

    def of(colour: Colour) -> str:
        return hex_of(palette, colour)

    return Theme(
        name=f"blackjack-{palette}",
        dark=palette.startswith("dark"),
        primary=of("accent"),
        secondary=of("button"),
        accent=of("accent"),
        foreground=of("text"),
        background=of("panel"),
        surface=of("panel"),
        panel=of("bar"),
        success=of("good"),
        warning=of("accent"),
        error=of("bad"),
        variables={
            "block-cursor-background": of("gold"),
            "block-cursor-foreground": of("black"),
            "block-cursor-blurred-background": of("gold"),
            "block-cursor-blurred-foreground": of("black"),
            "input-selection-background": of("button"),
            "input-selection-foreground": of("white"),
            "scrollbar": of("button"),
            "scrollbar-background": of("bar"),
        },
    )
