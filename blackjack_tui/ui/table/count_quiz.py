"""The count, asked between rounds. Its keypad takes the buttons' place, so no bet comes first."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.counting.plan import PlanChoice
from blackjack_tui.game.game import Game
from blackjack_tui.judging.decisions import answer_fault, quiz_fault
from blackjack_tui.log.records import Answer
from blackjack_tui.strategy.counts import EXACT, count_at, signed
from blackjack_tui.ui.felt.scene import Note
from blackjack_tui.ui.kit.canvas import Span
from blackjack_tui.ui.kit.keypad import Keypad


class Quizzing(NamedTuple):
    every: int
    plan: PlanChoice
    asks_true_count: bool = True
    reminder: str = ""


class CountQuiz(Keypad):
    DEFAULT_CSS = "CountQuiz { display: none; }"
    BINDINGS = [*Keypad.BINDINGS]

    def __init__(self, game: Game, answered: Callable[[Note], None]) -> None:
        super().__init__()
        self._game, self._answered = game, answered
        self._last = max(game.log.timeline.quizzes, default=0 if game.occasion else game.view.round)
        self._first_answer: Answer | None = None
        self.asking: Quizzing | None = None

    def follow(self, quizzing: Quizzing | None) -> None:
        """Asks if it is time to, and stops if it no longer is."""
        view = self._game.view
        self._last = min(self._last, view.round)
        since, between = view.round - self._last, view.phase == "betting" and not view.rules.endless
        ends_a_practice = since and view.shoe.shuffle_due and self._game.occasion
        if not (quizzing and between and (since >= quizzing.every or ends_a_practice)):
            self.asking = None
        elif not self.asking:
            self.asking, self._first_answer = quizzing, None
            reminder = Span(quizzing.reminder, "foreground-muted")
            self._pose(f"What is the {quizzing.plan.system.name} running count?", reminder)

    def _pose(self, question: str, remark: Span) -> None:
        self.ask(Span(question, "text-accent", bold=True), remark)

    def on_keypad_entered(self, message: Keypad.Entered) -> None:
        view, given, quizzing = self._game.view, int(message.number), self.asking
        if quizzing is None or (count := quizzing.plan.count_at(view)) is None:
            return
        if self._first_answer:
            exact = count_at(view, quizzing.plan.system, EXACT)
            due = given if exact and exact.true == given else count.true or 0
            self._finish(self._first_answer, Answer(given, due))
            return
        running = Answer(given, count.running)
        if count.true is None or view.shoe.shuffle_due or not quizzing.asks_true_count:
            self._finish(running, None)
            return
        self._first_answer, fault = running, answer_fault("running", running)
        right = Span(f"✓ {signed(given)} is right.", "text-success", bold=True)
        self._pose(
            "And the true count?", Span(f" ✗ {fault} ", "white", "red", True) if fault else right
        )

    def _finish(self, running: Answer, true: Answer | None) -> None:
        self._last, self.asking = self._game.view.round, None
        if self._game.occasion:
            self._game.log.note_quiz(running, true)
        counts = f"Running count {signed(running.due)}"
        counts += f", true count {signed(true.due)}" if true else ""
        fault = quiz_fault(running, true)
        if true and not (running.is_right or true.is_right):
            fault = counts
        self._answered(Note(f"✗ {fault}", "wrong") if fault else Note(f"✓ {counts}", "right"))
