"""Home's menu: the tables first, and everything else in small beneath them."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import set_cell_size
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Button

from blackjack_tui.ui.kit.canvas import clip
from blackjack_tui.ui.kit.lists import Choices

_ROOM_FOR_EDGES = 72


class Entry(NamedTuple):
    name: str
    text: str
    edge: str = ""
    key: str = ""


def _column(text: str, width: int) -> str:
    return set_cell_size(clip(text, width), width)


class Lobby(Choices):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    Lobby, Lobby:focus {
        width: 76; max-width: 100%; height: auto; max-height: 11; margin-bottom: 1;
        border-top: blank $background; border-bottom: blank $background;
        border-title-color: $foreground-muted; border-title-style: bold;
    }
    .-short Lobby { max-height: 10; margin-bottom: 0; }
    """
    BINDINGS = [*Choices.BINDINGS]

    _entries: Sequence[Entry] = ()

    def show(self, entries: Sequence[Entry]) -> None:
        cursor = self.highlighted if len(entries) == len(self._entries) else 0
        self._entries = entries
        width = min(76, self.app.size.width) - 2
        roomy = width >= _ROOM_FOR_EDGES
        self.border_title = "CHOOSE A TABLE" + ("House edge".rjust(width - 16) if roomy else "")
        self.set_options(self._line(entry, width, roomy) for entry in entries)
        self.highlighted = cursor

    def on_resize(self) -> None:
        self.show(self._entries)

    def _line(self, entry: Entry, width: int, roomy: bool) -> Content:
        name = (_column(entry.name, 13), "bold")
        if not roomy:
            # What makes a table different matters more than its edge.
            return Content.assemble(" ", name, _column(entry.text, width - 13))
        text = _column(entry.text, width - 25)
        return Content.assemble(f"{entry.key:>3} ", name, " ", text, f"{entry.edge:>7}")

    def action_cursor_down(self) -> None:
        if self.highlighted == self.option_count - 1:
            self.screen.focus_next()
        else:
            super().action_cursor_down()


class Place(Button):
    FOCUS_ON_CLICK = False


class Places(Horizontal):
    DEFAULT_CSS = """
    Places { height: 1; align-horizontal: center; }
    Places Label { color: $foreground-muted; }
    Places Button { min-width: 0; background: transparent; text-style: none; }
    """
    BINDINGS = [("down", "app.focus_next"), ("up", "app.focus_previous")]
