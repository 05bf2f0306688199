"""A screen that sets up a position and takes one move as the answer."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import only_if
from blackjack_tui.ui.felt.action_bar import ActionBar, Offer, move_state, moves_on_offer
from blackjack_tui.ui.felt.answer_card import AnswerCard
from blackjack_tui.ui.felt.scene import Scene, seat_in_front
from blackjack_tui.ui.felt.stage import Stage
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.kit.notes import Notes


class QuestionPage(Stage):
    DEFAULT_CSS = """
    QuestionPage #side { width: 25; }
    QuestionPage.-narrow #side { width: 22; }
    QuestionPage.-wide #side { width: 32; }
    QuestionPage Notes { background: $panel; height: 1fr; }
    """
    BINDINGS = [*keys.QUESTION]

    def __init__(self, view: TableView, heading: str, table: str) -> None:
        super().__init__(Scene(view), heading, table)
        self.notes, self.buttons = Notes(), ActionBar(view.rules)
        self.answer_card = AnswerCard()
        self.answered = False
        self._asked = 0

    def body(self) -> ComposeResult:
        yield Horizontal(self.felt, Vertical(self.answer_card, self.notes, id="side"))
        yield self.buttons

    def show_heading(self) -> None:
        self.top_bar.show(self.heading)

    def pose(self, view: TableView) -> None:
        """Ask about this position. A verdict that the player has not waited on stays in sight."""
        if self.answered:
            self.answer_card.show(None)
        self.answered = False
        self._asked += 1
        self.show(Scene(view, seat_in_front(view), purses=False))
        self.buttons.fit(view.rules)
        self.buttons.show(moves_on_offer(view), self._asked)

    def wait(self, label: str) -> None:
        self.answered = True
        self.buttons.show(Offer([KeyButton(label, "go-on", "gold")]), self._asked)

    def take_answer(self, move: Move) -> None:
        """Judge the move, and show the verdict on the `answer_card` and in the `notes`."""
        raise NotImplementedError

    def action_go_on(self) -> None:
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "move":
            state = move_state(self.scene.view, Move(str(parameters[0])))
            return None if state and self.answered else state
        return only_if(self.answered) if action == "go_on" else True

    def action_move(self, name: str) -> None:
        if self.app.guard.admits_key(self._asked):
            self.take_answer(Move(name))
