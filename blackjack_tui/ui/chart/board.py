"""A board of coloured tiles, under a row of the dealer's cards."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from blackjack_tui.ui.felt.art.look import Look, blend
from blackjack_tui.ui.kit.canvas import Canvas, Span, first_fit, width_of
from blackjack_tui.ui.kit.colours import Colour, Colours
from blackjack_tui.words.chart_marks import column_groups, column_heading


class Shape(NamedTuple):
    """A tile's columns and rows, and whether a board has a row for its title.

    `columns` are the chart's. One is wider than the `pitch` where its heading needs that.
    """

    pitch: int
    tall: int
    titled: bool
    longest_heading: int
    columns: tuple[int, ...]

    @property
    def heading(self) -> int:
        """The columns for the rows' headings."""
        return self.longest_heading + (3 if self.tall > 1 else 1)

    @property
    def width(self) -> int:
        return self.heading + _places(self.columns, self.pitch)[-1].stop

    def place(self, column: int) -> range:
        """Where a column's tiles lie, from the board's left edge."""
        own = _places(self.columns, self.pitch)[column]
        return range(self.heading + own.start, self.heading + own.stop)


@lru_cache(maxsize=64)
def _places(columns: tuple[int, ...], pitch: int) -> list[range]:
    places, x = [], 0
    for group in column_groups(columns).values():
        for up in group:
            places.append(range(x, x := x + max(pitch, len(column_heading(up)) + 1)))
        x += 1 if pitch < 5 else 2
    return places


class Board(NamedTuple):
    """Rows of tiles, each with its heading. `marked` is the row and column of one to point at."""

    name: str
    about: str
    rows: Sequence[tuple[str, Sequence[Span]]]
    marked: tuple[int, int] | None = None

    def height(self, shape: Shape) -> int:
        # Tiles of two rows lie half a row lower, so that their text is in their middle.
        return shape.titled + (1 + len(self.rows)) * shape.tall + (shape.tall == 2)


class BoardPainter(NamedTuple):
    """Paints boards. Tiles in a run whose text is in `words` share that word, if it fits."""

    canvas: Canvas
    shape: Shape
    look: Look
    colours: Colours
    words: Mapping[str, str]

    def paint(self, x: int, y: int, board: Board) -> None:
        canvas, shape, look = self.canvas, self.shape, self.look
        name = Span(board.name.upper(), look.print, bold=True)
        ups = [Span(column_heading(up), "black", "card", True) for up in shape.columns]
        marked_row, marked_column = board.marked or (None, None)
        top = y + shape.titled
        for column in range(len(ups)):
            self._paint_card(x, top, column, "gold" if column == marked_column else "card")
        for number, (_, tiles) in enumerate(board.rows):
            for column, tile in enumerate(tiles):
                paper = self._toned(tile.paper or "panel", number, column)
                paper = "gold" if (number, column) == board.marked else paper
                self._paint_tile(x, top + (number + 1) * shape.tall, column, paper)
        row = top + shape.tall // 2
        if shape.titled:
            self._write_title(x, y, name, board.about)
        corner = Span("Dealer", look.small_print) if shape.titled else name
        canvas.write(max(0, x + shape.heading - 1 - len(corner.text)), row, [corner])
        for column, up in enumerate(ups):
            self._write(x, row, column, 1, up)
        for number, (heading, tiles) in enumerate(board.rows):
            row += shape.tall
            here = marked_column if number == marked_row else None
            ink, behind = ("black", "gold") if here is not None else (look.words, None)
            canvas.put(x + shape.heading - 1 - len(heading), row, heading, ink, behind, True)
            self._write_row(x, row, tiles, here)

    def _write_title(self, x: int, y: int, name: Span, about: str) -> None:
        shape = self.shape
        for caption, group in column_groups(shape.columns).items():
            first, last = (shape.place(shape.columns.index(up)) for up in (group[0], group[-1]))
            title = [name] if group[0] == shape.columns[0] else []
            told = [*title, Span("  " * len(title) + (caption or about), self.look.small_print)]
            line = told if caption else first_fit(last.stop - first.start, told, [name])
            self.canvas.write(min(x + first.start, self.canvas.width - width_of(line)), y, line)

    def _toned(self, paper: Colour, row: int, column: int) -> Colour:
        """A tile's colour, a shade apart from its neighbours' so that the eye can follow a line."""
        if self.look.depth != "true" or self.look.flat:
            return paper
        ground = self.colours.colour(paper)
        towards = "#ffffff" if ground.brightness < 0.15 else "#000000"
        share = (0.02 if paper == "panel" else 0.06) * (row % 2 + column % 2)
        return blend(ground.hex6.lower(), towards, share)

    def _paint_tile(self, x: int, y: int, column: int, paper: Colour) -> None:
        shape = self.shape
        top = 2 * y + (shape.tall == 2 and not self.look.flat)
        place = shape.place(column)
        self.canvas.block(x + place.start, top, len(place), 2 * shape.tall, paper)

    def _paint_card(self, x: int, y: int, column: int, paper: Colour) -> None:
        shape = self.shape
        top, height = (
            (2 * y, 2 * shape.tall)
            if shape.tall == 1 or self.look.flat
            else (2 * y + 1, 2 * shape.tall - 2 + (shape.tall == 2))
        )
        place = shape.place(column)
        self.canvas.block(x + place.start, top, len(place) - 1, height, paper)

    def _write_row(self, x: int, y: int, tiles: Sequence[Span], here: int | None) -> None:
        if here is not None:
            text = tiles[here].text
            pointer = "▶" * (len(text) < len(self.shape.place(here)))
            pointed = Span(pointer + text, "black", bold=True)
            tiles = [*tiles[:here], pointed, *tiles[here + 1 :]]
        column = 0
        groups = [name for name, group in column_groups(self.shape.columns).items() for _ in group]
        for (tile, _), run in groupby(zip(tiles, groups, strict=True)):
            length, word = len(list(run)), self.words.get(tile.text, "")
            # Without colours to show where a run ends, every tile needs its own letter.
            if word and len(word) < self._room(column, length) and not self.look.flat:
                self._write(x, y, column, length, tile._replace(text=word))
            else:
                for each in range(column, column + length):
                    self._write(x, y, each, 1, tile)
            column += length

    def _room(self, column: int, tiles: int) -> int:
        return self.shape.place(column + tiles - 1).stop - self.shape.place(column).start

    def _write(self, x: int, y: int, column: int, tiles: int, span: Span) -> None:
        room = self._room(column, tiles) - (span.paper == "card")
        left = x + self.shape.place(column).start
        indent = (room - len(span.text) + (span.paper == "card")) // 2
        self.canvas.put(left + indent, y, span.text, span.ink, bold=span.bold)
