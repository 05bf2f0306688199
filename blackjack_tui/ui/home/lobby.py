"""Home's two menus: what to play, and beside it everything else."""

from collections.abc import Sequence

from rich.cells import set_cell_size
from textual.containers import Grid
from textual.content import Content
from textual.widgets import Button
from textual.widgets.option_list import Option

from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.felt.art.look import look_of
from blackjack_tui.ui.home.preview import Entry
from blackjack_tui.ui.kit.canvas import clip
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.kit.live_keys import live_keys


class Lobby(Choices):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    Lobby, Lobby:focus {
        width: 34; height: auto; margin-right: 1; background: $panel;
    }
    .-narrow Lobby { width: 27; }
    .-wide Lobby { width: 44; }
    """
    BINDINGS = [*Choices.BINDINGS]
    app: Shell

    _entries: Sequence[Entry] = ()
    _tables: Sequence[Entry] = ()

    @property
    def entry(self) -> Entry | None:
        option = self.highlighted_option
        chosen = (
            each for each in (*self._entries, *self._tables) if option and each.key == option.id
        )
        return next(chosen, None)

    def show(self, entries: Sequence[Entry], tables: Sequence[Entry], cursor: str | None) -> None:
        """List these, with the cursor on the entry of that key, or else where it was."""
        cursor = cursor or (self.entry.key if self.entry else None)
        self._entries, self._tables, width = entries, tables, max(self.size.width, 27)
        edges = "House edge".rjust(width - 17) if width > 30 else ""
        heading = Option(
            Content.styled(f" CHOOSE A TABLE{edges}", "bold $text-accent"), disabled=True
        )
        # With rows to spare, each table gets two.
        roomy = self.app.size.height * 3 // 5 >= len(entries) + 2 * len(tables) + 2
        hints = {name: key.labels[0] for name, key in live_keys(self.screen).items()}
        above, below = (
            [
                Option(self._line(each, hints.get(each.key, ""), width, roomy), each.key)
                for each in part
            ]
            for part in (entries, tables)
        )
        self.set_options([*above, heading, *below])
        self.highlighted = next(
            (n for n, each in enumerate(self.options) if each.id and each.id == cursor), 0
        )

    def _show_again(self) -> None:
        if self._tables:
            self.show(self._entries, self._tables, None)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._show_again())

    def on_resize(self) -> None:
        self._show_again()

    def _line(self, entry: Entry, hint: str, width: int, roomy: bool) -> Content:
        swatch = ("  ", f"on {look_of(self.app, entry.table).badge}")
        edge = f"{entry.edge:>7}" if width > 30 else ""
        room = width - 8 - len(edge)
        name = set_cell_size(clip(entry.name, room), room)
        line = Content.assemble(f" {hint:>1} ", swatch, " ", (name, "bold"), edge)
        below = Content.assemble(
            "\n   ",
            swatch,
            " ",
            (clip(entry.brief, width - 7), "not bold dim"),
        )
        return line + below if roomy and entry.brief else line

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
    Doors { height: 3; grid-size: 3 3; }
    .-narrow Doors { height: 4; grid-size: 2 4; }
    .-wide Doors { height: 2; grid-size: 4 2; margin: 1 0 1 4; }
    Doors Door, Doors Door.-style-default {
        width: 1fr; min-width: 0; background: $panel; text-style: none;
        text-align: left; content-align: left middle; text-wrap: nowrap;
        /* Folding fails where a shrinking window leaves no width for a moment. */
        text-overflow: clip;
    }
    """
    BINDINGS = [
        ("up", "step(0, -1)"),
        ("down", "step(0, 1)"),
        ("left", "step(-1, 0)"),
        ("right", "step(1, 0)"),
    ]

    def action_step(self, across: int, down: int) -> None:
        """Move among the doors, and off the left or the top back to the list."""
        doors, columns = list(self.query(Door)), self.styles.grid_size_columns
        row, column = divmod(next(n for n, door in enumerate(doors) if door.has_focus), columns)
        row, column = row + down, min(column + across, columns - 1)
        if row < 0 or column < 0:
            self.screen.query_one(Lobby).focus()
        elif row * columns + column < len(doors):
            doors[row * columns + column].focus()
