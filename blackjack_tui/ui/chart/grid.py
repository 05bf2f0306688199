"""Hands against up cards: the strategy chart, and whatever else is laid out like it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby, product
from typing import Literal, NamedTuple

from textual.geometry import Region

from blackjack_tui.odds.chart_shape import FIRST_PAGE, UP_CARDS
from blackjack_tui.strategy.rows import SECTIONS, Cell, Row, Section
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.chart.board import Board, BoardPainter, Shape
from blackjack_tui.ui.felt.art.look import Look, look_of
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.matchup import paint_matchup
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, paragraph, width_of
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.words.cards import rank_label
from blackjack_tui.words.chart_marks import column_groups
from blackjack_tui.words.near_hands import ONE_CARD_AWAY, NearHand

CellMarks = Callable[[Cell], Span]
# Paints a picture in a region, if it fits.
Picture = Callable[[Canvas, Region, Look], None]

_ABOUT: dict[Section, str] = {
    "hard": "no ace that counts 11",
    "soft": "an ace counts 11",
    "pair": "two of the same value",
}
# A quiet one, on which every move's colour shows.
_CLOTH = "pitch"
_NARROWEST_LEGEND, _NARROWEST_BOARD, _PICTURE_ROWS = 18, 30, 8
# Columns of boards, by their numbers. None stands for the legend.
_Columns = Sequence[Sequence[int | None]]
_TOGETHER: dict[int, Sequence[_Columns]] = {
    3: (((0, None), (1, 2)), ((0, 1), (2, None)), ((0, 1, 2), (None,)), ((0, 1, 2, None),)),
    2: (((0, None), (1,)), ((0, 1, None),), ((0, 1), (None,))),
    1: (((0,), (None,)), ((0, None),)),
}


class _Plan(NamedTuple):
    """Where each board lies, and the legend with the room that is left under it."""

    shape: Shape
    boards: list[tuple[Board, Region]]
    legend: Region


class Grid(Drawing):
    """The chart's sections on a table where they fit, and otherwise one at a time.

    A mark whose text is in `words` is written as that word, across its like neighbours. `shows`
    is every row; the rows with like neighbours "folded" into one; or only those with "colour".
    """

    DEFAULT_CSS = "Grid { height: 1fr; }"
    app: Shell

    marks: CellMarks | None = None
    legend: Sequence[Line] = ()
    words: Mapping[str, str] = {}
    shows: Literal["all", "folded", "colour"] = "all"
    picture: Picture | None = None
    marked: Cell | None = None
    page = FIRST_PAGE
    sections: Mapping[Section, Sequence[Row]] = SECTIONS
    # Rows that take the place of the sections, on one board.
    hands: Sequence[NearHand] = ()
    columns: tuple[int, ...] = UP_CARDS
    # How many steps the player has gone on from the board that has the marked cell, or the first.
    section = 0

    @property
    def paged(self) -> bool:
        boards = self.boards()
        return bool(boards) and self._plan(boards, self.columns) is None

    def boards(self, columns: Sequence[int] = ()) -> list[Board]:
        """A board for each section, with these of its columns or else all."""
        marks, columns = self.marks, columns or self.columns
        if marks and self.hands:
            return [self._board_of_hands(columns, marks)]
        found = [self._board(section, columns, marks) for section in self.sections] if marks else []
        return [board for board in found if board.rows]

    def _board_of_hands(self, columns: Sequence[int], marks: CellMarks) -> Board:
        rows = [(hand.heading, [marks(hand.cell(up)) for up in columns]) for hand in self.hands]
        marked = None
        for number, hand in enumerate(self.hands):
            if (cell := self.marked) and hand.holds(cell) and cell.up in columns:
                marked = number, columns.index(cell.up)
        return Board("two cards", ONE_CARD_AWAY, rows, marked)

    def _board(self, section: Section, columns: Sequence[int], marks: CellMarks) -> Board:
        rows = self.sections[section]
        tiles = {row: [marks(Cell(row, up, self.page)) for up in columns] for row in rows}
        tiles = {row: own for row, own in tiles.items() if any(tile.text for tile in own)}
        if self.shows == "colour":
            tiles = {row: own for row, own in tiles.items() if any(tile.paper for tile in own)}
        folds = self.shows == "folded" and section != "pair"
        runs = [list(run) for _, run in groupby(tiles, lambda row: tiles[row] if folds else row)]
        marked = None
        for number, run in enumerate(runs):
            if (cell := self.marked) and cell.row in run and cell.up in columns:
                marked = number, columns.index(cell.up)
        return Board(
            section, _ABOUT[section], [(_heading(run), tiles[run[0]]) for run in runs], marked
        )

    def paint(self, canvas: Canvas) -> None:
        look = look_of(self.app, _CLOTH)
        if not (boards := self.boards()):
            waiting = "Working it out…" if self.marks is None else "Nothing here changes the chart."
            paint_matchup(canvas, (), "", [waiting], look)
            return
        plan = self._plan(boards, self.columns) or self._one_board()
        if plan.shape.width + 4 <= canvas.width or canvas.width < 76:
            paint_tabletop(canvas, look)
        else:
            # There is no room for a rail.
            canvas.flat = look.flat
            canvas.fill(0, 0, canvas.width, canvas.height, look.felt[-1])
        painter = BoardPainter(canvas, plan.shape, look, self.colours, self.words)
        for board, area in plan.boards:
            painter.paint(area.x, area.y, board)
        x, y, width, rows = plan.legend
        lines = _flowed(self.legend, width - 2)[:rows]
        margin = 1 if rows >= len(lines) + 10 else 0
        height = len(lines) + 2 * margin if lines else 0
        canvas.fill(x, y, width, height, "panel")
        for row, line in enumerate(lines, y + margin):
            canvas.write(x + 1, row, line)
        if self.picture:
            self.picture(canvas, Region(x, y + height, width, rows - height), look)

    def _one_board(self) -> _Plan:
        """The board that is turned to. Where it is too wide, each group of columns has its own."""
        tightest = Shape(2, 1, False, _longest_heading(self.boards()), self.columns)
        fits = tightest.width <= self.size.width
        groups = [self.columns] if fits else column_groups(self.columns).values()
        views = [(board, columns) for columns in groups for board in self.boards(columns)]
        start = next((number for number, (board, _) in enumerate(views) if board.marked), 0)
        board, columns = views[(start + self.section) % len(views)]
        return self._plan([board], columns) or self._squeezed(board, columns)

    def _plan(self, boards: list[Board], ups: tuple[int, ...]) -> _Plan | None:
        """The largest tiles with which these boards and the legend all fit, if any do."""
        least = max(3, self._widest_tile(boards) + 1)
        titles = (True,) if _has_captions(ups) else (True, False)
        talls = range(min(3, max(1, self.size.height // 15)), 0, -1)
        layouts = _TOGETHER[len(boards)]
        # Later pages lie side by side as the first does, even where larger tiles would fit stacked.
        beside = [((0,), (1, None))] if len(boards) == 2 else layouts[:1]
        tries = [layouts] if self.page == FIRST_PAGE else [beside, layouts]
        for each, titled, tall, pitch in product(tries, titles, talls, range(8, least - 1, -1)):
            shape = Shape(pitch, tall, titled, _longest_heading(boards), ups)
            for columns in each:
                fitting = pitch > 1.5 * tall and (pitch <= max(least, 3 * tall + 2))
                if fitting and (plan := self._laid(boards, columns, shape)):
                    return plan
        return None

    def _widest_tile(self, boards: list[Board]) -> int:
        """The longest text of one tile. A row that is all one word is not written tile by tile."""
        words = {} if look_of(self.app, _CLOTH).flat else self.words
        rows = [{tile.text for tile in row} for board in boards for _, row in board.rows]
        apart = (texts for texts in rows if len(texts) > 1 or not texts <= words.keys())
        return max((len(text) for texts in apart for text in texts), default=0)

    def _laid(self, boards: list[Board], columns: _Columns, shape: Shape) -> _Plan | None:
        width, height = self.size
        rail = 4 if width >= 100 else 2 if width >= 76 else 0
        room, rows = width - 2 * rail, height - (rail // 2 if shape.titled else 0)
        widths = [max(shape.width, _NARROWEST_BOARD)] * len(columns)
        if columns[-1] == (None,):
            widths[-1] = min(40, room - widths[0] - 2)
        spare = room - sum(widths)
        if min(widths) < _NARROWEST_LEGEND or spare < 2 * (len(columns) - 1):
            return None
        legend = len(_flowed(self.legend, widths[-1] - 2))
        heights = [
            [legend if n is None else boards[n].height(shape) for n in each] for each in columns
        ]
        if max(map(sum, heights)) > rows:
            return None
        between = min(4, max(2, spare // 3))
        x = (width - sum(widths) - between * (len(columns) - 1)) // 2
        gaps = [1 if sum(each) + len(each) - 1 <= rows else 0 for each in heights]
        tallest = max(
            sum(each) + gap * (len(each) - 1) for each, gap in zip(heights, gaps, strict=True)
        )
        top = max(0, rows - tallest - (_PICTURE_ROWS if self.picture else 0)) // 2
        placed, legends_place = [], Region()
        for column, across, downs, gap in zip(columns, widths, heights, gaps, strict=True):
            y = top
            for number, down in zip(column, downs, strict=True):
                if number is None:
                    legends_place = Region(x, y, across, rows - y)
                else:
                    placed.append((boards[number], Region(x, y, across, down)))
                y += down + gap
            x += across + between
        return _Plan(shape, placed, legends_place)

    def _squeezed(self, board: Board, ups: tuple[int, ...]) -> _Plan:
        """The board as wide as the screen allows, with what fits of the legend under it."""
        width, height = self.size
        heading = _longest_heading([board])
        shapes = [Shape(pitch, 1, _has_captions(ups), heading, ups) for pitch in range(8, 1, -1)]
        shape = next((each for each in shapes if each.width <= width), shapes[-1])
        area = Region(max(0, width - shape.width + 1) // 2, 0, shape.width, board.height(shape))
        top = area.bottom + (height - area.bottom > len(_flowed(self.legend, width - 2)))
        return _Plan(shape, [(board, area)], Region(0, top, width, max(0, height - top)))


def _has_captions(ups: Sequence[int]) -> bool:
    return any(column_groups(ups))


def _longest_heading(boards: Sequence[Board]) -> int:
    return max(len("10,10"), *(len(heading) for board in boards for heading, _ in board.rows))


def _heading(rows: Sequence[Row]) -> str:
    first, last = rows[0], rows[-1]
    if first.kind == "pair":
        return ",".join([rank_label(first.heading)] * 2)
    return first.heading if first == last else f"{first.heading}-{last.heading}"


def _flowed(legend: Sequence[Line], width: int) -> list[Line]:
    """The legend's lines, each broken between its spans, or between words, to fit the width."""
    return [row for line in legend for row in _broken(line, width)]


def _broken(line: Line, width: int) -> Iterator[Line]:
    row: list[Span] = []
    for span in line:
        pieces = paragraph(span, width) if width_of([span]) > width else [span]
        for number, piece in enumerate(pieces):
            if row and (number or width_of([*row, piece]) > width):
                yield row
                row = []
            row.append(piece)
    yield row
