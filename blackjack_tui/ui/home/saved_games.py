"""The list of saved games."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import DataTable

from blackjack_tui.errors import InvalidInput
from blackjack_tui.game.history import History
from blackjack_tui.log import saved
from blackjack_tui.modes.catalogue import mode_for
from blackjack_tui.text import clean_name, printable
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.home.opening import open_saved, resume
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import Span, clip, muted
from blackjack_tui.ui.kit.dialogs import Confirm, Prompt
from blackjack_tui.ui.kit.notes import Notes, Working
from blackjack_tui.words.outcome import net_result

_BUTTONS = [
    KeyButton(name.capitalize(), name)
    for name in ("continue", "replay", "review", "rename", "delete")
]


def _each_result(game: saved.Summary) -> str:
    """Each person's own result, where more than one played."""
    nets = game.nets.items() if len(game.nets) > 1 else ()
    return " · ".join(f"{name} {net_result(net, betting=game.betting)}" for name, net in nets)


class SavedGamesScreen(Page):
    HEADING = "Saved games"
    DEFAULT_CSS = """
    SavedGamesScreen DataTable { height: 1fr; overflow-x: hidden; background: $background; }
    SavedGamesScreen Notes { height: 2; }
    """
    BINDINGS = [*keys.SAVED_GAMES]

    def __init__(self) -> None:
        super().__init__()
        self.table: DataTable[Text] = DataTable(cursor_type="row")
        self.notes, self.buttons, self.working = Notes(), Buttons(), Working("Reading games")
        self._games: list[saved.SavedGame] = []

    def body(self) -> ComposeResult:
        yield from (self.working, self.table, self.notes, self.buttons)

    def on_screen_resume(self) -> None:
        self._reload()

    def _reload(self) -> None:
        progress = self.reporter(self.working.show)
        self.in_background(lambda: list(saved.saved_games(on_progress=progress)), self._list)

    def on_resize(self) -> None:
        if self._games:
            self._list(self._games)

    def _list(self, games: list[saved.SavedGame]) -> None:
        self._games, table, row = games, self.table, self.table.cursor_row
        narrow = self.size.width < 80
        # Widths are given: DataTable can draw, and keep, a frame from before it has measured.
        widths = {"Played": 6 if narrow else 16, "Rounds": 7, "Net": 11, "": 10 if narrow else 13}
        room = max(10, min(50, self.size.width - sum(widths.values()) - 12))
        table.clear(columns=True)
        for label, width in {"Game": room, **widths}.items():
            table.add_column(
                label.rjust(width) if label in ("Rounds", "Net") else label, width=width
            )
        self.working.finish()
        self._add_rows(room, widths[""])
        table.move_cursor(row=row)
        self.on_data_table_row_highlighted()

    def _add_rows(self, room: int, state_room: int) -> None:
        table, narrow = self.table, self.size.width < 80
        for game in self._games:
            summary = game.summary
            marks = {"over": summary.over, "branch": summary.branch, "arranged": summary.arranged}
            if label := mode_for(summary.occasion).label:
                marks[label] = True
            state = (
                "unreadable"
                if summary.fault
                else clip(" ".join(m for m in marks if marks[m]), state_room)
            )
            named = "" if summary.title == summary.table or summary.fault else f" ({summary.table})"
            net = net_result(summary.net, betting=summary.betting)
            table.add_row(
                Text(clip(printable(summary.title + named), room)),
                Text(f"{game.played:%b %d}" if narrow else f"{game.played:%Y-%m-%d %H:%M}"),
                Text("" if summary.fault else f"{summary.rounds:,}", justify="right"),
                Text("" if summary.fault else net, justify="right"),
                Text(state),
            )

    @property
    def _game(self) -> saved.SavedGame | None:
        return self._games[self.table.cursor_row] if self._games else None

    def on_data_table_row_highlighted(self) -> None:
        game = self._game
        if game is None:
            self.notes.show(muted("No games yet. Each is saved here as you play it."))
        elif game.summary.fault:
            self.notes.show(Span(printable(game.summary.fault), "text-error"))
        else:
            each = Span(clip(_each_result(game.summary), self.size.width - 4))
            self.notes.show(each, muted(printable(game.path.name)))
        self.buttons.show(_BUTTONS)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("continue", "review", "rename"):
            return only_if(self._game and not self._game.summary.fault)
        return only_if(self._game) if action in ("replay", "delete") else True

    def action_continue(self) -> None:
        if self._game:
            resume(self, self._game.path)

    def action_replay(self) -> None:
        self._look_back(partial(self.app.open, "replay"))

    def action_review(self) -> None:
        self._look_back(self._review)

    def _review(self, history: History) -> None:
        with self.app.refusals_as_notices():
            history.check_may_tell_counts()
            self.app.open("review", history)

    def _look_back(self, then: Callable[[History], object]) -> None:
        if game := self._game:
            open_saved(self, partial(History.read, game.path, self.app.preferences), then)

    def action_rename(self) -> None:
        if game := self._game:
            prompt = Prompt("Rename", "A name for this game:", game.summary.title, clean_name)
            self.ask(prompt, partial(self._rename, game))

    def _rename(self, game: saved.SavedGame, title: str) -> None:
        open_saved(self, partial(saved.rename, game.path, title), lambda _: self._reload())

    def action_delete(self) -> None:
        if game := self._game:
            mode = mode_for(game.summary.occasion)
            if mode.keep:
                raise InvalidInput(mode.keep)
            text = (
                f"{game.summary.title}, played {game.played:%Y-%m-%d %H:%M}, will be gone for good."
            )
            text += f" So will {mode.lost_with_it}." if mode.lost_with_it else ""
            self.ask(Confirm("Delete this game?", text, "Delete"), lambda _: self._delete(game))

    def _delete(self, game: saved.SavedGame) -> None:
        saved.delete(game.path)
        self._reload()
