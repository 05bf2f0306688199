"""Colours for drawings. A colour is the name of a theme's variable, or `#rrggbb`."""

from functools import lru_cache

from rich.segment import Segment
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
        self.pixels = lru_cache(maxsize=2**14)(self._pixels)

    def colour(self, name: Colour) -> Color:
        return Color.parse(self._variables.get(name, name))

    def _pixels(self, above: Colour, below: Colour, length: int) -> Segment:
        if above == below:
            return Segment(" " * length, self.style(None, below, False))
        return Segment("▀" * length, self.style(above, below, False))

    def _style(self, ink: Colour | None, paper: Colour, bold: bool) -> Style:
        # Pixel art has hundreds of plain colours, and the first frame waits for them.
        behind = paper if paper.startswith("#") else self.colour(paper).rich_color
        if ink is None or ink.startswith("#"):
            return Style(color=ink, bgcolor=behind, bold=bold or None)
        ground = self.colour(paper)
        front = ground.get_contrast_text() if ink == AUTO else self.colour(ink)
        return Style(color=(ground + front).rich_color, bgcolor=behind, bold=bold or None)


_BY_THEME: dict[str, tuple[Theme, Colours]] = {}


def colours_of(theme: Theme) -> Colours:
    # A theme is made anew, under the same name, for another number of colours.
    if theme.name not in _BY_THEME or _BY_THEME[theme.name][0] is not theme:
        _BY_THEME[theme.name] = theme, Colours(theme)
    return _BY_THEME[theme.name][1]


def ink_for_sign(figure: str) -> Colour:
    """Green for a gain, red for a loss, and otherwise the usual ink."""
    return {"+": "text-success", "-": "text-error"}.get(figure[0], "foreground")
