"""Hands against up cards: the strategy chart, and whatever else is laid out like it."""

from collections.abc import Callable, Sequence
from itertools import chain

from blackjack_tui.engine.cards import rank_of
from blackjack_tui.strategy.rows import SECTIONS, UP_CARDS, Cell, Section
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, muted, paragraph
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.words.cards import rank_label

CellMarks = Callable[[Cell], Span]

_HEADING = 5


class Grid(Drawing):
    """The chart's three sections where they fit, and otherwise one at a time."""

    DEFAULT_CSS = "Grid { height: 1fr; }"

    marks: CellMarks | None = None
    legend: Sequence[Line] = ()
    marked: Cell | None = None
    section = 0

    @property
    def paged(self) -> bool:
        return self.size.width < 76 or self.size.height < 22

    def paint(self, canvas: Canvas) -> None:
        if self.marks is None:
            canvas.centre(canvas.height // 2, [muted("Working it out…")])
            return
        pitch = 4 if canvas.width >= 100 else 3
        width = _HEADING + 10 * pitch
        if self.paged:
            self._paint_section(canvas, 0, 0, list(SECTIONS)[self.section], pitch, self.marks)
            room, spans = canvas.width - width - 1, (span for row in self.legend for span in row)
            lines = (paragraph(span, room) if len(span.text) > room else [span] for span in spans)
            for y, span in enumerate(chain(*lines)):
                canvas.write(width + 1, y + 1, [span])
            return
        left, top = (canvas.width - 2 * width - 4) // 2, (canvas.height - 22) // 2
        self._paint_section(canvas, left, top, "hard", pitch, self.marks)
        self._paint_section(canvas, left + width + 4, top, "soft", pitch, self.marks)
        self._paint_section(canvas, left + width + 4, top + 11, "pair", pitch, self.marks)
        for y, line in enumerate(self.legend, top + 22 - len(self.legend)):
            canvas.write(left, y, line)

    def _paint_section(
        self, canvas: Canvas, x: int, y: int, section: Section, pitch: int, marks: CellMarks
    ) -> None:
        canvas.put(x, y, section.upper(), "text-accent", bold=True)
        for column, up in enumerate(UP_CARDS):
            at = x + _HEADING + column * pitch
            canvas.put(at, y, f"{rank_label(rank_of(up)):>2}", "foreground-muted", bold=True)
            for down, row in enumerate(SECTIONS[section], y + 1):
                span = marks(Cell(row, up))
                text = f" {span.text}" if len(span.text) < pitch else span.text
                span = span._replace(text=text.ljust(pitch))
                if (row, up) == self.marked:
                    span = Span(
                        f"▶{text.strip()}".ljust(pitch)[:pitch], "white", "purple", bold=True
                    )
                canvas.write(at, down, [span])
                if column == 0:
                    here = self.marked is not None and self.marked[0] == row
                    heading = ("▶" if here else "") + row.heading.replace("T", "10")
                    canvas.put(
                        x,
                        down,
                        f"{heading:>4}",
                        "text-accent" if here else "foreground-muted",
                        bold=True,
                    )
