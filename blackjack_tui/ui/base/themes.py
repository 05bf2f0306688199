"""The house's two themes, and what every other theme needs of theirs."""

from dataclasses import replace
from typing import Literal

from textual.theme import BUILTIN_THEMES, Theme

Depth = Literal["true", "256", "16"]

HOUSE_DARK, HOUSE_LIGHT = "blackjack-dark", "blackjack-light"

# For buttons and chart cells, which look the same in any theme.
_INKS: dict[Depth, dict[str, str]] = {
    "true": {
        "gold": "#f3ca5c", "card": "#fcf9f0",
        "white": "#ffffff", "black": "#16181c", "red": "#c2121f", "blue": "#1a56c4",
        "green": "#14803a", "purple": "#7040a8", "amber": "#b06a12", "slate": "#566074",
    },
    "256": {
        "gold": "#ffd75f", "card": "#ffffff",
        "white": "#ffffff", "black": "#121212", "red": "#d70000", "blue": "#005fd7",
        "green": "#008700", "purple": "#875faf", "amber": "#af5f00", "slate": "#626262",
    },
    "16": {
        "gold": "#ffff55", "card": "#ffffff",
        "white": "#ffffff", "black": "#000000", "red": "#aa0000", "blue": "#0000aa",
        "green": "#00aa00", "purple": "#aa00aa", "amber": "#aa5500", "slate": "#00aaaa",
    },
}  # fmt: skip

# Each depth has its own, because the nearest match to a true colour is often a muddy one.
_HOUSE: dict[tuple[str, Depth], dict[str, str]] = {
    (HOUSE_DARK, "true"): {
        "panel": "#101719", "surface": "#115234", "background": "#0b3a25",
        "foreground": "#eef4ee", "foreground-muted": "#9cc4ad", "foreground-disabled": "#66757a",
        "text-accent": "#f3ca5c", "text-success": "#86e8a4", "text-error": "#ff9d92",
        "faint": "#79b596", "button": "#27764d", "hover": "#339463", "key": "#ffe08a",
        "off": "#1d2628", "error-muted": "#63292e",
    },
    (HOUSE_LIGHT, "true"): {
        "panel": "#f6f3e8", "surface": "#a9d8b8", "background": "#d3ead9",
        "foreground": "#14231b", "foreground-muted": "#3c5a49", "foreground-disabled": "#8b8a7e",
        "text-accent": "#7a4300", "text-success": "#0a5c2a", "text-error": "#a3161b",
        "faint": "#356b4c", "button": "#1f7048", "hover": "#2a8a5a", "key": "#ffe9a8",
        "off": "#e2dfd2", "error-muted": "#f0b8b0",
    },
    (HOUSE_DARK, "256"): {
        "panel": "#121212", "surface": "#005f00", "background": "#1c1c1c",
        "foreground": "#eeeeee", "foreground-muted": "#afd7af", "foreground-disabled": "#6c6c6c",
        "text-accent": "#ffd75f", "text-success": "#87ffaf", "text-error": "#ffafaf",
        "faint": "#87af87", "button": "#00875f", "hover": "#00af5f", "key": "#ffff87",
        "off": "#262626",
    },
    (HOUSE_LIGHT, "256"): {
        "panel": "#eeeeee", "surface": "#afd7af", "background": "#d7ffd7",
        "foreground": "#121212", "foreground-muted": "#444444", "foreground-disabled": "#8a8a8a",
        "text-accent": "#875f00", "text-success": "#005f00", "text-error": "#af0000",
        "faint": "#005f00", "button": "#00875f", "hover": "#00af5f", "key": "#ffff87",
        "off": "#dadada",
    },
    (HOUSE_DARK, "16"): {
        "panel": "#000000", "surface": "#0000aa", "background": "#000000",
        "foreground": "#ffffff", "foreground-muted": "#aaaaaa", "foreground-disabled": "#555555",
        "text-accent": "#ffff55", "text-success": "#55ff55", "text-error": "#ff5555",
        "faint": "#55ffff", "button": "#00aa00", "hover": "#00aaaa", "key": "#ffffff",
        "off": "#000000", "block-cursor-blurred-background": "#0000aa",
    },
    (HOUSE_LIGHT, "16"): {
        "panel": "#ffffff", "surface": "#aaaaaa", "background": "#ffffff",
        "foreground": "#000000", "foreground-muted": "#000000", "foreground-disabled": "#555555",
        "text-accent": "#0000aa", "text-success": "#000000", "text-error": "#aa0000",
        "faint": "#000000", "button": "#0000aa", "hover": "#5555ff", "key": "#ffffff",
        "off": "#ffffff", "block-cursor-blurred-background": "#ffff55",
    },
}  # fmt: skip


def house_theme(*, dark: bool) -> str:
    return HOUSE_DARK if dark else HOUSE_LIGHT


def all_themes(depth: Depth) -> list[Theme]:
    """Our themes and Textual's, but for its ANSI ones, whose colours we cannot know."""
    others = (theme for theme in BUILTIN_THEMES.values() if not theme.ansi)
    return [
        *(_house(name, depth) for name in (HOUSE_DARK, HOUSE_LIGHT)),
        *(_borrowed(theme, depth) for theme in others),
    ]


def _borrowed(theme: Theme, depth: Depth) -> Theme:
    if depth == "16":
        # Its shades would all come out as one grey, so the house's stand in for them.
        return replace(_house(house_theme(dark=theme.dark), depth), name=theme.name)
    return replace(theme, variables=_INKS[depth] | theme.variables)


def _house(name: str, depth: Depth) -> Theme:
    own = _HOUSE[name, depth] | _INKS[depth]
    return Theme(
        name=name,
        dark=name == HOUSE_DARK,
        primary=own["gold"],
        secondary=own["button"],
        accent=own["text-accent"],
        foreground=own["foreground"],
        background=own["background"],
        surface=own["surface"],
        panel=own["panel"],
        success=own["text-success"],
        warning=own["text-accent"],
        error=own["text-error"],
        variables={
            **own,
            "text-primary": own["text-accent"],
            "markdown-h2-color": own["text-accent"],
            "block-cursor-foreground": own["black"],
            "input-selection-background": own["button"],
            "input-selection-foreground": own["white"],
            "scrollbar": own["button"],
            "scrollbar-background": own["panel"],
        },
    )
