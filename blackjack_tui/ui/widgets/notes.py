"""Words on a panel, and a bar for work under way."""

from blackjack_tui.ui.canvas import Canvas, Line, Span, paragraph
from blackjack_tui.ui.widgets.drawing import Drawing


class Notes(Drawing):
    """A lone Span is a paragraph, and wraps; a line of Spans is shown as it is."""

    _notes: tuple[Span | Line, ...] = ()

    def show(self, *notes: Span | Line) -> None:
        self._notes = notes
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        lines: list[Line] = []
        for note in self._notes:
            if isinstance(note, Span):
                lines += [[row] for row in paragraph(note, canvas.width - 2)]
            else:
                lines.append(note)
        if len(lines) > canvas.height:
            lines = [line for line in lines if line]
        for y, line in enumerate(lines):
            canvas.write(1, y, line)


def progress_line(doing: str, done: int, total: int) -> Line:
    filled = 20 * done // max(total, 1)
    return [
        Span(f"{doing} "),
        Span("━" * filled, "accent"),
        Span("─" * (20 - filled), "off-text"),
        Span(f" {done / max(total, 1):.0%}", "muted"),
    ]
