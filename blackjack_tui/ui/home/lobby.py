"""Home's two menus: the tables, and under them everything else."""

from collections.abc import Sequence

from rich.cells import set_cell_size
from textual.containers import Grid
from textual.content import Content
from textual.widgets import Button

from blackjack_tui.ui.felt.art.look import look_of
from blackjack_tui.ui.home.preview import Entry
from blackjack_tui.ui.kit.canvas import clip
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.shell import Shell


class Lobby(Choices):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    Lobby, Lobby:focus {
        width: 34; height: auto; margin-right: 1; background: $panel;
        border-top: blank $panel; border-title-color: $text-accent; border-title-style: bold;
    }
    .-narrow Lobby { width: 27; }
    .-wide Lobby { width: 44; }
    """
    BINDINGS = [*Choices.BINDINGS]
    app: Shell

    entries: Sequence[Entry] = ()

    def show(self, entries: Sequence[Entry]) -> None:
        cursor = self.highlighted if len(entries) == len(self.entries) else 0
        self.entries, width = entries, max(self.size.width, 27)
        self.border_title = "CHOOSE A TABLE" + (
            "House edge".rjust(width - 18) if width > 30 else ""
        )
        # With rows to spare, each table gets two.
        roomy = self.app.size.height >= 2 * len(entries) + 20
        self.set_options(self._line(entry, width, roomy) for entry in entries)
        self.highlighted = cursor

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.show(self.entries))

    def on_resize(self) -> None:
        self.show(self.entries)

    def _line(self, entry: Entry, width: int, roomy: bool) -> Content:
        swatch = ("  ", f"on {look_of(self.app, entry.table).felt[-1]}")
        edge = f"{entry.edge:>7}" if width > 30 else ""
        room = width - 8 - len(edge)
        name = set_cell_size(clip(entry.name, room), room)
        line = Content.assemble(f" {entry.key:>1} ", swatch, " ", (name, "bold"), edge)
        below = Content.assemble(
            "\n   ",
            swatch,
            " ",
            (clip(entry.brief or entry.description, width - 7), "not bold dim"),
        )
        return line + below if roomy else line

    def action_cursor_down(self) -> None:
        if self.highlighted == self.option_count - 1:
            self.screen.focus_next()
        else:
            super().action_cursor_down()


class Door(Button):
    FOCUS_ON_CLICK = False


class Doors(Grid):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    Doors { height: 2; grid-size: 4 2; margin: 0 0 1 0; padding-left: 1; }
    .-short Doors { margin: 0; padding: 0; }
    .-wide Doors { height: 1; grid-size: 7 1; margin: 1; }
    Doors Door, Doors Door.-style-default {
        width: 1fr; min-width: 0; background: $panel; text-style: none;
        text-align: left; content-align: left middle; text-wrap: nowrap;
    }
    """
    BINDINGS = [("down", "app.focus_next"), ("up", "app.focus_previous")]
