from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual.app import ComposeResult
from textual.timer import Timer
from textual.widgets import DataTable

from blackjack_tui.errors import InvalidInput
from blackjack_tui.log import saved
from blackjack_tui.log.reader import Recording, read_log
from blackjack_tui.modes import daily
from blackjack_tui.text import clean_name, printable
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.home.opening import OPENING, resume
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import Span, clip
from blackjack_tui.ui.kit.dialogs import Confirm, Prompt
from blackjack_tui.ui.kit.notes import Notes, Working
from blackjack_tui.ui.letting_go import let_go
from blackjack_tui.words.outcome import net_result

if TYPE_CHECKING:
    from blackjack_tui.ui.replay.screen import ReplayScreen

_GOES_WITH_IT = {"stop": " So will its stars.", "daily": " So will its day in your streak."}
_ROWS_AT_A_TIME = 60
_BUTTONS = [
    KeyButton(name.capitalize(), name)
    for name in ("continue", "replay", "review", "rename", "delete")
]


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
        self._listing: Timer | None = None
        self._replay: ReplayScreen | None = None
        self._games: list[saved.SavedGame] = []

    def body(self) -> ComposeResult:
        yield from (self.working, self.table, self.notes, self.buttons)

    def on_unmount(self) -> None:
        self._forget_the_replay()

    def _forget_the_replay(self) -> None:
        if self._replay:
            let_go(self._replay.replay.timeline)
        self._replay = None

    def on_screen_resume(self) -> None:
        if self._replay not in self.app.screen_stack:
            self._forget_the_replay()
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
        self._add_rows(room, widths[""], row + _ROWS_AT_A_TIME)
        table.move_cursor(row=row)
        self.on_data_table_row_highlighted()

    def _add_rows(self, room: int, state_room: int, count: int) -> None:
        """A few at a time, with keys answered in between."""
        table, narrow = self.table, self.size.width < 80
        if self._listing:
            self._listing.stop()
        for game in self._games[table.row_count : table.row_count + count]:
            summary = game.summary
            marks = {"over": summary.over, "branch": summary.branch, "arranged": summary.arranged}
            if summary.occasion and summary.occasion.kind in ("lesson", "match", "practice"):
                marks[summary.occasion.kind] = True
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
        if table.row_count < len(self._games):
            more = partial(self._add_rows, room, state_room, _ROWS_AT_A_TIME)
            self._listing = self.set_timer(0.04, more)

    @property
    def _game(self) -> saved.SavedGame | None:
        return self._games[self.table.cursor_row] if self._games else None

    def on_data_table_row_highlighted(self) -> None:
        game = self._game
        if game is None:
            self.notes.show(
                Span("No games yet. Each is saved here as you play it.", "foreground-muted")
            )
        elif game.summary.fault:
            self.notes.show(Span(printable(game.summary.fault), "text-error"))
        else:
            self.notes.show((), Span(printable(game.path.name), "foreground-muted"))
        self.buttons.show(_BUTTONS)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("continue", "review", "rename"):
            return only_if(self._game and not self._game.summary.fault)
        return only_if(self._game) if action in ("replay", "delete") else True

    def action_continue(self) -> None:
        if self._game:
            resume(self, self._game.path)

    def action_replay(self) -> None:
        from blackjack_tui.ui.replay.screen import ReplayScreen

        def show(recording: Recording) -> None:
            self._replay = ReplayScreen(recording)
            self.app.push_screen(self._replay)

        if game := self._game:
            reading = partial(read_log, game.path, None)
            self.wait_for(OPENING, reading, show)

    def action_review(self) -> None:
        from blackjack_tui.ui.review.screen import ReviewScreen

        if self._game:
            self.app.push_screen(ReviewScreen(self._game.path))

    def action_rename(self) -> None:
        if game := self._game:
            prompt = Prompt("Rename", "A name for this game:", game.summary.title, clean_name)
            self.ask(prompt, partial(self._rename, game))

    def _rename(self, game: saved.SavedGame, title: str) -> None:
        self.wait_for(OPENING, partial(saved.rename, game.path, title), lambda _: self._reload())

    def action_delete(self) -> None:
        if game := self._game:
            occasion = game.summary.occasion
            if daily.day_of(occasion) == daily.today():
                raise InvalidInput("Today's shoe stays until tomorrow: the first try counts.")
            text = (
                f"{game.summary.title}, played {game.played:%Y-%m-%d %H:%M}, will be gone for good."
            )
            text += _GOES_WITH_IT.get(occasion.kind, "") if occasion else ""
            self.ask(Confirm("Delete this game?", text, "Delete"), lambda _: self._delete(game))

    def _delete(self, game: saved.SavedGame) -> None:
        saved.delete(game.path)
        self._reload()
