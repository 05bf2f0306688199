"""A grid of cells to paint on. Text is only ever text here: nothing is parsed as markup."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from blackjack_tui.ui.kit.colours import AUTO, Colour, Colours
from blackjack_tui.ui.kit.sprite import Run, Sprite


class Span(NamedTuple):
    """Styled text. With no `paper` what is there shows through; an `action` is for a click."""

    text: str
    ink: Colour = "foreground"
    paper: Colour | None = None
    bold: bool = False
    action: str | None = None


def accented(text: str) -> Span:
    return Span(text, "text-accent", bold=True)


def muted(text: str) -> Span:
    return Span(text, "foreground-muted")


def marked(text: str, *, right: bool) -> Span:
    """A verdict, after its tick or its cross."""
    ink = "text-success" if right else "text-error"
    return Span(f"{'✓' if right else '✗'} {text}", ink, bold=True)


Line = Sequence[Span]
# A colour, and whether it is bold.
_Ink = tuple[Colour, bool]

# A cell filled from the foot, in eighths.
EIGHTHS = " ▁▂▃▄▅▆▇█"


def width_of(line: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in line)


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def first_fit(width: int, *choices: Line) -> Line:
    """The first line that fits, or else the last."""
    return next((line for line in choices if width_of(line) <= width), choices[-1])


def wrap(text: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(clip(word, width))
    return lines


def paragraph(span: Span, width: int) -> list[Span]:
    return [span._replace(text=row) for row in wrap(span.text, width)]


@lru_cache(maxsize=1024)
def _cells(text: str) -> list[str]:
    """Text as cells. A wide character takes two, and a combining one joins the one before."""
    if text.isascii():
        return list(text)
    cells: list[str] = []
    for char in text:
        if size := cell_len(char):
            cells += [char, ""][:size]
        elif cells and char not in "\u200d\ufe0f":
            # Those two would change the width of the character before them.
            cells[-1 if cells[-1] else -2] += char
    return cells


class Canvas:
    """A grid to paint on. A cell is two pixels, one above the other, or else a character.

    Text is placed by rows, and pixel art by pixels. `top` is the row at which the canvas lies in
    a larger picture, in whose rows and pixels everything is then given.
    """

    def __init__(self, width: int, height: int, paper: Colour, hovered: str | None = None) -> None:
        self.width, self.height, self.hovered = width, height, hovered
        self.top = 0
        # Whole cells only, for terminals that cannot draw half blocks well.
        self.flat = False
        self.clickables: list[tuple[Region, str]] = []
        self._pixels = [[paper] * width for _ in range(2 * height)]
        self._strips: dict[int, Strip] = {}
        self._written: set[int] = set()
        self._text = [[" "] * width for _ in range(height)]
        self._inks: list[list[_Ink | None]] = [[None] * width for _ in range(height)]

    def put(
        self,
        x: int,
        y: int,
        text: str,
        ink: Colour = "foreground",
        paper: Colour | None = None,
        bold: bool = False,
    ) -> int:
        """Write text, leaving out what falls outside, and return the column after it."""
        cells, y = _cells(text), y - self.top
        start, stop = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < stop:
            self._written.add(y)
            upper = self._pixels[2 * y]
            if paper:
                upper[start:stop] = [paper] * (stop - start)
            self._pixels[2 * y + 1][start:stop] = upper[start:stop]
            self._text[y][start:stop] = cells[start - x : stop - x]
            self._inks[y][start:stop] = [(ink, bold)] * (stop - start)
        return x + len(cells)

    def write(self, x: int, y: int, line: Iterable[Span]) -> int:
        for text, ink, paper, bold, action in line:
            if action:
                self.clickable(x, y, cell_len(text), 1, action)
                if action == self.hovered:
                    ink, paper = AUTO, "hover"
            x = self.put(x, y, text, ink, paper, bold)
        return x

    def centre(self, y: int, line: Line, left: int = 0, width: int | None = None) -> None:
        room = self.width if width is None else width
        self.write(left + max(0, (room - width_of(line)) // 2), y, line)

    def fill(self, x: int, y: int, width: int, height: int, paper: Colour) -> None:
        self.block(x, 2 * y, width, 2 * height, paper)

    def lay(self, picture: Sequence[list[Colour]]) -> None:
        """Start from this canvas's share of a picture that is as wide."""
        for y, row in enumerate(picture[2 * self.top : 2 * (self.top + self.height)]):
            self._pixels[y][: len(row)] = row[: self.width]

    def block(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        """Paint a rectangle of pixels."""
        colours = [colour] * width
        self._runs(x, y, [(0, down, colours) for down in range(height)])

    def blit(self, x: int, y: int, sprite: Sprite) -> None:
        if -sprite.height < y - 2 * self.top < 2 * self.height:
            self._runs(x, y, sprite.runs)

    def tint(
        self, x: int, y: int, width: int, height: int, mix: Callable[[Colour], Colour]
    ) -> None:
        """Change the pixels of a rectangle, as a shadow or a pane of glass does."""
        start, stop, y = max(x, 0), max(x + width, 0), y - 2 * self.top
        rows = self._pixels[max(y, 0) : max(y + height, 0)]
        # Bare paper, which shows for a moment as a window is resized, is a theme's name and stays.
        mixed = {
            colour: mix(colour) if colour[0] == "#" else colour
            for colour in {c for row in rows for c in row[start:stop]}
        }
        for row in rows:
            row[start:stop] = [mixed[colour] for colour in row[start:stop]]

    def clickable(self, x: int, y: int, width: int, height: int, action: str) -> None:
        self.clickables.append((Region(x, y - self.top, width, height), action))

    def action_at(self, x: int, y: int) -> str | None:
        areas = reversed(self.clickables)
        return next((action for area, action in areas if area.contains(x, y)), None)

    def changed_rows(self, old: "Canvas") -> list[int]:
        """The others keep the strips that `old` has made of them."""
        changed = [y for y in range(self.height) if self._planes(y) != old._planes(y)]
        self._strips |= {y: strip for y, strip in old._strips.items() if y not in changed}
        return changed

    def strip(self, y: int, colours: Colours) -> Strip:
        if y not in self._strips:
            self._strips[y] = Strip(self._segments(y, colours), self.width)
        return self._strips[y]

    def _segments(self, y: int, colours: Colours) -> list[Segment]:
        upper, text, pixels = self._pixels[2 * y], self._text[y], colours.pixels
        lower = upper if self.flat else self._pixels[2 * y + 1]
        if y not in self._written:
            runs = groupby(zip(upper, lower, strict=True))
            return [pixels(*pair, len(list(run))) for pair, run in runs]
        segments, x = [], 0
        for (above, below, ink), run in groupby(zip(upper, lower, self._inks[y], strict=True)):
            length = len(list(run))
            if ink:
                piece = "".join(text[x : x + length])
                if not piece.isascii() or len(piece) != length:
                    # Half a wide character, left by painting over it, must not shift the row.
                    piece = set_cell_size(piece, length)
                segments.append(Segment(piece, colours.style(ink[0], above, ink[1])))
            else:
                segments.append(pixels(above, below, length))
            x += length
        return segments

    def _planes(self, y: int) -> tuple[Sequence[object], ...]:
        return self._pixels[2 * y], self._pixels[2 * y + 1], self._text[y], self._inks[y]

    def _runs(self, x: int, y: int, runs: Iterable[Run]) -> None:
        y, width, height = y - 2 * self.top, self.width, 2 * self.height
        for across, down, colours in runs:
            start, row = x + across, y + down
            if 0 <= row < height:
                if start < 0 or start + len(colours) > width:
                    start, colours = max(start, 0), colours[max(-start, 0) : max(width - start, 0)]
                self._pixels[row][start : start + len(colours)] = colours
                if row // 2 in self._written:
                    self._inks[row // 2][start : start + len(colours)] = [None] * len(colours)
