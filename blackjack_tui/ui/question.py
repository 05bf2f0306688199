"""A screen that sets up a position and takes one move as the answer."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.keys import MOVE_KEYS, Key
from blackjack_tui.ui.scene import Scene, seat_in_front
from blackjack_tui.ui.stage import Stage
from blackjack_tui.ui.widgets.buttons import Button, Buttons, move_buttons
from blackjack_tui.ui.widgets.notes import Notes


class QuestionPage(Stage):
    DEFAULT_CSS = """
    QuestionPage Notes { width: 26; height: 1fr; }
    QuestionPage.-narrow Notes { width: 22; }
    QuestionPage.-wide Notes { width: 32; }
    """
    KEYS: ClassVar[Sequence[Key]] = (
        *(key for move, key in MOVE_KEYS.items() if move is not Move.DEAL),
        Key("space,enter", "go_on"),
    )

    def __init__(self, view: TableView, title: str) -> None:
        super().__init__(Scene(view), title)
        self.notes, self.buttons = Notes(), Buttons()
        self.answered = False
        self._asked = 0

    def body(self) -> ComposeResult:
        yield Horizontal(self.felt, self.notes)
        yield self.buttons

    def show_heading(self) -> None:
        self.top_bar.show(self.table_title)

    def pose(self, view: TableView) -> None:
        self.answered = False
        self._asked += 1
        self.show(Scene(view, seat_in_front(view)))
        self.buttons.show(move_buttons(view), self._asked)

    def wait(self, label: str) -> None:
        self.answered = True
        self.buttons.show([Button(label, "space", "go_on", colour="gold")], self._asked)

    def judge(self, move: Move) -> None:
        raise NotImplementedError

    async def go_on(self) -> None:
        raise NotImplementedError

    def action_move(self, name: str) -> None:
        if (
            name in self.scene.view.legal
            and not self.answered
            and self.app.guard.admits_key(self._asked)
        ):
            self.judge(Move(name))

    async def action_go_on(self) -> None:
        if self.answered:
            await self.go_on()
