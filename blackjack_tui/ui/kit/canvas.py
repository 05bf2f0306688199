"""A grid of cells to paint on. Text is only ever text here: nothing is parsed as markup."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from blackjack_tui.ui.kit.colours import AUTO, Colour, Colours


class Span(NamedTuple):
    """With no `paper`, what is already there shows through. With an `action`, it can be clicked."""

    text: str
    ink: Colour = "foreground"
    paper: Colour | None = None
    bold: bool = False
    action: str | None = None


Line = Sequence[Span]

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


def _cells(text: str) -> list[str]:
    """A wide character is followed by an empty cell; a combining one joins the cell before."""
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
    def __init__(self, width: int, height: int, paper: Colour, hovered: str | None = None) -> None:
        self.width, self.height, self.hovered = width, height, hovered
        self.clickables: list[tuple[Region, str]] = []
        blank: tuple[Colour, Colour, bool] = ("foreground", paper, False)
        self._text = [[" "] * width for _ in range(height)]
        self._looks = [[blank] * width for _ in range(height)]

    def put(
        self,
        x: int,
        y: int,
        text: str,
        ink: Colour = "foreground",
        paper: Colour | None = None,
        bold: bool = False,
    ) -> int:
        """Returns the column after the text. What falls outside the canvas is left out."""
        cells = _cells(text)
        start, stop = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < stop:
            row, looks = self._text[y], self._looks[y]
            row[start:stop] = cells[start - x : stop - x]
            looks[start:stop] = [(ink, paper or looks[start][1], bold)] * (stop - start)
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
        for row in range(y, y + height):
            self.put(x, row, " " * width, "foreground", paper)

    def clickable(self, x: int, y: int, width: int, height: int, action: str) -> None:
        self.clickables.append((Region(x, y, width, height), action))

    def action_at(self, x: int, y: int) -> str | None:
        return next((action for area, action in self.clickables[::-1] if area.contains(x, y)), None)

    def same_row(self, other: "Canvas", y: int) -> bool:
        return self._text[y] == other._text[y] and self._looks[y] == other._looks[y]

    def strip(self, y: int, colours: Colours) -> Strip:
        segments, x, text = [], 0, self._text[y]
        for look, run in groupby(self._looks[y]):
            start, x = x, x + len(list(run))
            piece = "".join(text[start:x])
            # Half a wide character, left by clipping or painting over, must not shift the row.
            whole = (
                piece
                if piece.isascii() and len(piece) == x - start
                else set_cell_size(piece, x - start)
            )
            segments.append(Segment(whole, colours.style(*look)))
        return Strip(segments, self.width)
