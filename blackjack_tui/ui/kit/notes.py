"""Words on a panel, and a bar for work under way."""

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Label, ProgressBar, Static

from blackjack_tui.ui.kit.canvas import Line, Span
from blackjack_tui.ui.kit.colours import AUTO


def content_of(line: Line) -> Content:
    """A line as content for Textual's own widgets. Its text is never read as markup."""
    return Content.assemble(*((span.text, _style_of(span)) for span in line))


def _style_of(span: Span) -> str:
    ink = AUTO if span.ink == AUTO else f"${span.ink}"
    paper = f" on ${span.paper}" if span.paper else ""
    return f"{'bold ' if span.bold else ''}{ink}{paper}"


class Notes(VerticalScroll, can_focus=False):
    DEFAULT_CSS = "Notes { padding: 0 1; scrollbar-size-vertical: 1; }"

    def __init__(self, id: str | None = None) -> None:
        self._text = Static()
        super().__init__(self._text, id=id)

    def show(self, *notes: Span | Line) -> None:
        lines = ([note] if isinstance(note, Span) else note for note in notes)
        self._text.update(Content("\n").join(map(content_of, lines)))


class Working(Horizontal):
    """A progress bar in a line, which is hidden until it is told of some progress."""

    DEFAULT_CSS = """
    Working { height: 1; padding: 0 1; display: none; }
    Working ProgressBar { margin: 0 1; }
    Working Bar { width: 20; }
    """

    def __init__(self, doing: str) -> None:
        super().__init__()
        self._doing = doing
        self._bar = ProgressBar(total=1, show_eta=False)

    def compose(self) -> ComposeResult:
        yield from (Label(self._doing), self._bar)

    def show(self, done: int, total: int) -> None:
        self.display = True
        self._bar.update(total=max(total, 1), progress=done)

    def finish(self) -> None:
        self.display = False
