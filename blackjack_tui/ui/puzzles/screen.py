"""The felt that puzzles are set on. Each is made in the background while the last is in sight."""

import math
from datetime import date
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.pose import bare_table
from blackjack_tui.engine.rules import Rules
from blackjack_tui.judging.verdict_words import cost_of
from blackjack_tui.modes.scorecard import Lights, News
from blackjack_tui.progress import OnProgress
from blackjack_tui.puzzles.puzzle import Puzzle
from blackjack_tui.puzzles.runs import OfTheDay, Outcome, Run, Rush, SecondLook
from blackjack_tui.puzzles.words import reason_for, rules_to_know
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.felt.action_bar import Offer
from blackjack_tui.ui.felt.question import QuestionPage
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.kit.canvas import Line, Span, accented, marked, muted
from blackjack_tui.ui.puzzles.gauges import CardsGone, RushClock, RushState
from blackjack_tui.ui.trainer.finish import DONE, Finish, Onward
from blackjack_tui.words.moves import move_label

_CLOCK_TICK = 0.2
_ABOUT_A_RUSH = (
    "Solve all that you can in three minutes. They get harder, and three misses end it.",
    "",
    "Mind the rules, which are shown here and change as you go.",
)
# So many rules get a line each. More would not fit, and are run together.
_RULES_LISTED = 4


class _Ready(NamedTuple):
    """The next puzzle with its reason; or no puzzle, where the run has no more."""

    puzzle: Puzzle | None
    reason: str = ""


def _make_ready(run: Run, on_progress: OnProgress) -> _Ready:
    puzzle = run.next_puzzle(on_progress)
    return _Ready(puzzle, reason_for(puzzle) if puzzle and not run.is_timed else "")


class PuzzleScreen(QuestionPage):
    DEFAULT_CSS = """
    PuzzleScreen CardsGone, PuzzleScreen RushClock, PuzzleScreen.-rush AnswerCard { display: none; }
    PuzzleScreen.-cards-gone CardsGone, PuzzleScreen.-rush RushClock { display: block; }
    PuzzleScreen.-cards-gone.-narrow #side { width: 24; }
    PuzzleScreen.-cards-gone.-normal #side { width: 32; }
    PuzzleScreen.-wide #side { width: 42; }
    """
    BINDINGS = [*keys.PUZZLES]

    def __init__(self, run: Run) -> None:
        super().__init__(bare_table(Rules()), run.name, "vegas")
        self.run, self._rush = run, run if isinstance(run, Rush) else None
        self.cards_gone, self.clock = CardsGone(), RushClock()
        self.set_class(self._rush is not None, "-rush")
        self._shown = _Ready(None)
        # The puzzle that is to follow, once it is made; and whether the player is waiting for it.
        self._next: _Ready | None = None
        self._is_wanted = self._rush is None
        # What is said in a Rush of the puzzle before.
        self._last: list[Line] = []

    def body(self) -> ComposeResult:
        side = Vertical(self.clock, self.answer_card, self.notes, self.cards_gone, id="side")
        yield from (Horizontal(self.felt, side), self.buttons)

    def on_mount(self) -> None:
        self.show(Scene(self.scene.view, purses=False))
        self._tell_notice()
        self._tick()
        self.wait_for(
            "Setting a puzzle", partial(_make_ready, self.run), self._made, self.action_back
        )
        if self._rush:
            self.notes.show((), *map(Span, _ABOUT_A_RUSH))
            self.set_interval(_CLOCK_TICK, self._tick)

    def show_heading(self) -> None:
        rush = self._rush
        best = f"best {rush.earlier_best}" if rush and rush.earlier_best else ""
        self.top_bar.show(self.heading, best if rush else f"rating {self.run.record.told}")

    def _tell_notice(self) -> None:
        if self.run.notice:
            self.app.complain(self.run.notice)
            self.run.notice = None

    def _made(self, ready: _Ready) -> None:
        self._next = ready
        if self._is_wanted:
            self.action_go_on()
        elif self._shown.puzzle is None:
            self.wait("Start")
        elif self.answered:
            self._offer_the_next()

    def action_go_on(self) -> None:
        ready, self._next, self._is_wanted = self._next, None, self._next is None
        if ready is None:
            self.answered = True
            self.buttons.show(Offer([]))
        elif ready.puzzle is None:
            self.action_back()
        else:
            self._shown = ready
            self._pose(ready.puzzle)
            self.in_background(partial(_make_ready, self.run, stop_if_cancelled), self._made)

    def _pose(self, puzzle: Puzzle) -> None:
        position = puzzle.position
        self.table_rules = position.rules
        self.run.pose(puzzle)
        self.felt.use_cloth(position.table.name)
        self.pose(position.on_the_felt)
        if bool(position.gone) != self.has_class("-cards-gone"):
            self.toggle_class("-cards-gone").repaint_once_laid_out()
        self.cards_gone.show(position)
        rules = rules_to_know(position)
        lines = rules if len(rules) <= _RULES_LISTED else [f"{', '.join(rules)}."]
        told = (Span(line[0].upper() + line[1:]) for line in lines)
        self.notes.show((), *self._last, accented(puzzle.theme.name), *told)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "pay_table":
            return bool(self.table_rules.bonus_lines)
        if action == "go_on" and (self._is_wanted or (self._rush and self._shown.puzzle)):
            return False
        if action == "move" and self._shown.puzzle is None:
            return False
        return super().check_action(action, parameters)

    def take_answer(self, move: Move) -> None:
        if self.run.is_over or (puzzle := self.run.puzzle) is None:
            return
        outcome = self.run.answer(move)
        self._tell_notice()
        self.answer_card.show(outcome.verdict)
        self.app.sound("chip" if outcome.verdict.right else "loss")
        if self._rush:
            right = outcome.verdict.right
            told = "Last one: right" if right else f"You missed {puzzle.best}"
            self._last = [[marked(told, right=right)], ()]
            self._tick()
            if not self._rush.is_over:
                self.action_go_on()
            return
        self.show_heading()
        self.notes.show(*self._verdict_on(puzzle, outcome))
        self._offer_the_next()

    def _offer_the_next(self) -> None:
        self.wait("Done" if self._next and self._next.puzzle is None else "Next")

    def _verdict_on(self, puzzle: Puzzle, outcome: Outcome) -> list[Span | Line]:
        verdict, change = outcome
        told = "Right!" if verdict.right else f"Better: {move_label(verdict.view, verdict.best)}"
        headline = [marked(told, right=verdict.right)]
        if change is not None:
            headline.append(Span(f"  {change:+}", "text-accent", bold=True))
        cost = "" if verdict.right else f"Yours gives up {cost_of(verdict)}. "
        gap: list[Line] = [] if puzzle.position.gone and not self.has_class("-wide") else [()]
        rated = muted(f"{cost}Difficulty {puzzle.difficulty}.")
        return [*gap, headline, Span(self._shown.reason), *gap, rated]

    def _tick(self) -> None:
        if (rush := self._rush) is None:
            return
        state = RushState(math.ceil(rush.seconds_left), rush.score, len(rush.misses))
        if state != self.clock.shown:
            self.clock.show(state)
        if rush.is_over and self.is_active:
            self.app.switch_screen(_end_of(rush))

    def action_pay_table(self) -> None:
        if puzzle := self._shown.puzzle:
            self.app.open("pay-table", self.table_rules, puzzle.position.table.name)


class PuzzleOfTheDay(PuzzleScreen):
    def __init__(self, day: date) -> None:
        super().__init__(OfTheDay(day))
        self.heading = f"{self.run.name}, {day.day} {day:%B}"


def _end_of(rush: Rush) -> Finish:
    look = KeyButton("See the misses", "go", "gold")
    first = Onward(look, lambda: PuzzleScreen(SecondLook(rush.misses)), returns=True)
    again = Onward(KeyButton("Again", "again"), lambda: PuzzleScreen(Rush()))
    news = News(Lights(str(rush.score)), rush.ending, triumph=rush.score > rush.earlier_best)
    return Finish(rush.name, "downtown", news, [first if rush.misses else DONE, again])
