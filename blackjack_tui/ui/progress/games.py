"""The list of saved games."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import groupby

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets.option_list import Option

from blackjack_tui.errors import InvalidInput
from blackjack_tui.game.history import History
from blackjack_tui.log import saved
from blackjack_tui.modes.catalogue import mode_for, title_of
from blackjack_tui.text import clean_name, counted
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import only_if
from blackjack_tui.ui.felt.art.look import look_of
from blackjack_tui.ui.home.opening import open_saved, resume
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import clip
from blackjack_tui.ui.kit.dialogs import Confirm, Prompt
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.kit.notes import Working
from blackjack_tui.ui.progress.game_card import NO_GAMES, GameCard, when_played
from blackjack_tui.ui.progress.pages import ProgressPage
from blackjack_tui.words.outcome import net_result

_BUTTONS = [
    KeyButton(name.capitalize(), name, "gold" if name == "continue" else "button")
    for name in ("continue", "replay", "review", "rename", "delete")
]


def _day_in_words(day: date) -> str:
    near = {0: "TODAY", 1: "YESTERDAY"}.get((date.today() - day).days)
    return near or f"{day.day} {day:%B %Y}".upper()


class SavedGames(ProgressPage):
    DEFAULT_CSS = """
    SavedGames > Horizontal { height: 1fr; }
    SavedGames Choices, SavedGames Choices:focus {
        width: 48%; max-width: 60; height: 1fr; background: $panel;
    }
    """
    BINDINGS = [*keys.SAVED_GAMES]

    def __init__(self) -> None:
        super().__init__()
        self.list, self.card = Choices(), GameCard()
        self.buttons, self.working = Buttons(), Working("Reading games")
        self.games: list[saved.SavedGame] = []

    def body(self) -> ComposeResult:
        yield from (self.working, Horizontal(self.list, self.card), self.buttons)

    def on_screen_resume(self) -> None:
        self._reload()

    def _reload(self) -> None:
        progress = self.reporter(self.working.show)

        def read() -> list[saved.SavedGame]:
            games = saved.saved_games(on_progress=progress)
            return [game for game in games if mode_for(game.summary.occasion).shown_in_progress]

        self.in_background(read, self._list)

    def on_resize(self) -> None:
        if self.games:
            self.call_after_refresh(self._list, self.games)

    def _list(self, games: list[saved.SavedGame]) -> None:
        """List the games under their days, with the cursor as far down as it was."""
        at = min(self._index, len(games) - 1)
        self.games, options = games, []
        for day, these in groupby(enumerate(games), lambda each: each[1].played.date()):
            heading = Content.styled(f" {_day_in_words(day)}", "bold $text-accent")
            options.append(Option(heading, disabled=True))
            options += [Option(self._line(game.summary), str(index)) for index, game in these]
        self.list.set_options(options)
        self.list.highlighted = self.list.get_option_index(str(max(0, at))) if games else None
        self.working.finish()
        self.on_option_list_option_highlighted()

    def _line(self, game: saved.Summary) -> Content:
        net = "" if game.fault else net_result(game.net, betting=game.betting)
        rounds = "" if game.fault or self.list.size.width < 48 else counted(game.rounds, "round")
        figures = f"{rounds} {net:>8}" if net else ""
        room = max(8, self.list.size.width - 7 - len(figures))
        swatch = ("  ", f"on {look_of(self.app, game.table).badge}")
        title = set_cell_size(clip(title_of(game), room), room)
        return Content.assemble(" ", swatch, " ", (title, "bold"), " ", figures)

    @property
    def _index(self) -> int:
        option = self.list.highlighted_option
        return int(option.id) if option and option.id else 0

    @property
    def _game(self) -> saved.SavedGame | None:
        return self.games[self._index] if self.games else None

    def on_option_list_option_highlighted(self) -> None:
        self.card.show(self._game or NO_GAMES)
        is_over = self._game is not None and self._game.summary.over
        self.buttons.show(
            [_BUTTONS[0]._replace(label="Open" if is_over else "Continue"), *_BUTTONS[1:]]
        )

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
            history.check_may_be_reviewed()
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
            text = f"{title_of(game.summary)}, of {when_played(game)}, will be gone for good."
            text += f" So will {mode.lost_with_it}." if mode.lost_with_it else ""
            self.ask(Confirm("Delete this game?", text, "Delete"), lambda _: self._delete(game))

    def _delete(self, game: saved.SavedGame) -> None:
        saved.delete(game.path)
        self._reload()
