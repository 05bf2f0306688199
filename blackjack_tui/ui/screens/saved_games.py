from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import DataTable

from blackjack_tui.game import Game
from blackjack_tui.log import saved
from blackjack_tui.log.reader import read_log
from blackjack_tui.text import printable
from blackjack_tui.ui.canvas import Span, clip
from blackjack_tui.ui.dialogs import Confirm, Prompt
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.page import Page, checkpoint
from blackjack_tui.ui.widgets.buttons import Button, Buttons
from blackjack_tui.ui.widgets.notes import Notes
from blackjack_tui.words.outcome import net_result

_ACTIONS = {
    "Continue": Key("enter", "continue"),
    "Replay": Key("v", "replay"),
    "Review": Key("e", "review"),
    "Rename": Key("m", "rename"),
    "Delete": Key("delete,backspace", "delete"),
}


class SavedGamesScreen(Page):
    HEADING = "Saved games"
    DEFAULT_CSS = """
    SavedGamesScreen DataTable { height: 1fr; overflow-x: hidden; }
    SavedGamesScreen Notes { height: 2; }
    """
    KEYS = tuple(_ACTIONS.values())

    def __init__(self) -> None:
        super().__init__()
        self.table: DataTable[Text] = DataTable(cursor_type="row")
        self.notes, self.buttons = Notes(), Buttons()
        self._games: list[saved.SavedGame] = []

    def body(self) -> ComposeResult:
        yield from (self.table, self.notes, self.buttons)

    def on_screen_resume(self) -> None:
        self._reload()

    def _reload(self) -> None:
        def read() -> list[saved.SavedGame]:
            games = []
            for game in saved.saved_games():
                checkpoint()
                games.append(game)
            return games

        self.in_background(read, self._list)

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
        for game in games:
            summary = game.summary
            marks = {"over": summary.over, "branch": summary.branch, "arranged": summary.arranged}
            state = (
                "unreadable"
                if summary.fault
                else clip(" ".join(m for m in marks if marks[m]), widths[""])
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
        table.move_cursor(row=row)
        self.on_data_table_row_highlighted()

    @property
    def _game(self) -> saved.SavedGame | None:
        return self._games[self.table.cursor_row] if self._games else None

    def on_data_table_row_highlighted(self) -> None:
        game = self._game
        if game is None:
            self.notes.show(Span("No games yet. Each is saved here as you play it.", "muted"))
        elif game.summary.fault:
            self.notes.show(Span(printable(game.summary.fault), "bad"))
        else:
            self.notes.show((), Span(printable(game.path.name), "muted"))
        readable = bool(game and not game.summary.fault)
        self.buttons.show(
            [
                Button(
                    label,
                    key.shown,
                    key.action,
                    readable or bool(game and label in ("Replay", "Delete")),
                )
                for label, key in _ACTIONS.items()
            ]
        )

    async def action_continue(self) -> None:
        from blackjack_tui.ui.screens.table import TableScreen

        if self._game and self.app.guard.admits_key(self):
            await self.app.go(TableScreen(Game.open(self._game.path)))

    async def action_replay(self) -> None:
        from blackjack_tui.ui.screens.replay import ReplayScreen

        if self._game:
            await self.app.push_screen(ReplayScreen(read_log(self._game.path)))

    async def action_review(self) -> None:
        from blackjack_tui.ui.screens.review import ReviewScreen

        if self._game and not self._game.summary.fault:
            await self.app.push_screen(ReviewScreen(self._game.path))

    async def action_rename(self) -> None:
        if (game := self._game) and not game.summary.fault:
            rename = partial(saved.rename, game.path)
            await self.app.push_screen(
                Prompt("Rename", "A name for this game:", game.summary.title, rename)
            )

    async def action_delete(self) -> None:
        if game := self._game:
            text = (
                f"{game.summary.title}, played {game.played:%Y-%m-%d %H:%M}, will be gone for good."
            )
            delete = partial(self._delete, game)
            await self.app.push_screen(Confirm("Delete this game?", text, "Delete", delete))

    def _delete(self, game: saved.SavedGame) -> None:
        saved.delete(game.path)
        self._reload()
