"""Colours for drawings. A colour is the name of a theme's variable, or `#rrggbb`."""

from functools import lru_cache

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

Colour = str

# As ink: black or white, whichever shows on the paper.
AUTO = "auto"
# Names that Textual's own themes lack, and the variable that stands in for each.
_STAND_INS = {
    "faint": "foreground-muted",
    "cursor": "primary",
    "button": "primary-muted",
    "hover": "secondary",
    "key": "text-primary",
    "off": "surface",
}


class Colours:
    def __init__(self, theme: Theme) -> None:
        variables = theme.to_color_system().generate() | theme.variables
        self._variables = {name: variables[other] for name, other in _STAND_INS.items()} | variables
        self.style = lru_cache(maxsize=2**14)(self._style)

    def colour(self, name: Colour) -> Color:
        return Color.parse(self._variables.get(name, name))

    def _style(self, ink: Colour, paper: Colour, bold: bool) -> Style:
        if ink[0] == paper[0] == "#":
            # Pixel art has hundreds of these, and the first frame waits for them.
            return Style(color=ink, bgcolor=paper, bold=bold)
        behind = self.colour(paper)
        front = behind.get_contrast_text() if ink == AUTO else self.colour(ink)
        return Style(color=(behind + front).rich_color, bgcolor=behind.rich_color, bold=bold)


_BY_THEME: dict[str, Colours] = {}


def colours_of(theme: Theme) -> Colours:
    if theme.name not in _BY_THEME:
        _BY_THEME[theme.name] = Colours(theme)
    return _BY_THEME[theme.name]
