"""A board of coloured tiles, under a row of the dealer's cards."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from blackjack_tui.engine.cards import rank_of
from blackjack_tui.odds.chart_shape import UP_CARDS
from blackjack_tui.ui.felt.art.look import Look, blend
from blackjack_tui.ui.kit.canvas import Canvas, Span, first_fit
from blackjack_tui.ui.kit.colours import Colour, Colours
from blackjack_tui.words.cards import rank_label


class Shape(NamedTuple):
    """A tile's columns and rows, and whether a board has a row for its title."""

    pitch: int
    tall: int
    titled: bool
    longest_heading: int

    @property
    def heading(self) -> int:
        """The columns for the rows' headings."""
        return self.longest_heading + (3 if self.tall > 1 else 1)

    @property
    def width(self) -> int:
        return self.heading + len(UP_CARDS) * self.pitch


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
        ups = [Span(rank_label(rank_of(up)), "black", "card", True) for up in UP_CARDS]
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
            about = Span(f"  {board.about}", look.small_print)
            canvas.write(
                x + shape.heading, y, first_fit(shape.width - shape.heading, [name, about], [name])
            )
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
        left = x + shape.heading + column * shape.pitch
        self.canvas.block(left, top, shape.pitch, 2 * shape.tall, paper)

    def _paint_card(self, x: int, y: int, column: int, paper: Colour) -> None:
        shape = self.shape
        top, height = (
            (2 * y, 2 * shape.tall)
            if shape.tall == 1 or self.look.flat
            else (2 * y + 1, 2 * shape.tall - 2 + (shape.tall == 2))
        )
        self.canvas.block(
            x + shape.heading + column * shape.pitch, top, shape.pitch - 1, height, paper
        )

    def _write_row(self, x: int, y: int, tiles: Sequence[Span], here: int | None) -> None:
        if here is not None:
            pointed = Span(f"▶{tiles[here].text}"[: self.shape.pitch], "black", bold=True)
            tiles = [*tiles[:here], pointed, *tiles[here + 1 :]]
        column = 0
        for tile, run in groupby(tiles):
            length, word = len(list(run)), self.words.get(tile.text, "")
            # Without colours to show where a run ends, every tile needs its own letter.
            if word and len(word) < length * self.shape.pitch and not self.look.flat:
                self._write(x, y, column, length, tile._replace(text=word))
            else:
                for each in range(column, column + length):
                    self._write(x, y, each, 1, tile)
            column += length

    def _write(self, x: int, y: int, column: int, tiles: int, span: Span) -> None:
        room = tiles * self.shape.pitch - (span.paper == "card")
        left = x + self.shape.heading + column * self.shape.pitch
        indent = (room - len(span.text) + (span.paper == "card")) // 2
        self.canvas.put(left + indent, y, span.text, span.ink, bold=span.bold)
