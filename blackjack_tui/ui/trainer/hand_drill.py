"""The drills that are answered with a move."""

import time
from collections.abc import Callable, Sequence
from random import Random

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import BadFile
from blackjack_tui.judging.judge import judge
from blackjack_tui.judging.standards import DEFAULTS
from blackjack_tui.judging.verdict_words import reason_for_best, shortfall
from blackjack_tui.odds.known_rules import as_the_odds_see
from blackjack_tui.strategy.counts import signed
from blackjack_tui.tables.table_file import Table
from blackjack_tui.text import counted
from blackjack_tui.training.hand_drills import (
    Question,
    Topic,
    ask,
    game_errors,
    missed_topics,
    next_to_learn,
)
from blackjack_tui.training.results import (
    MASTERED,
    Progress,
    load_progress,
    one_answer,
    save_progress,
)
from blackjack_tui.training.statistics import Miss, gather
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.felt.question import QuestionPage
from blackjack_tui.ui.kit.canvas import Line, Span, accented, marked, muted
from blackjack_tui.words.moves import move_label
from blackjack_tui.words.rules import differences
from blackjack_tui.words.worth import situation


class HandDrill(QuestionPage):
    BINDINGS = [*keys.HAND_DRILL]

    def __init__(
        self,
        table: Table,
        heading: str,
        topics: Sequence[Topic],
        first: Sequence[Topic] = (),
        *,
        in_order: bool = False,
    ) -> None:
        """Make a drill that asks the `first` topics in turn, and then draws at random.

        Topics that are `in_order` are taken up a few at a time, as earlier ones are mastered.
        """
        self._in_order, self._asked_at = in_order, time.monotonic()
        self._topics, self._first, self._random = topics, list(first), Random()
        # Hands that were missed in games where they had another answer than here.
        self._missed: list[Topic] = []
        self.progress = load_progress()[0]
        self.question = self._draw(table.rules, None)
        super().__init__(self.question.view, heading, table.name)
        self._right = self._answers = 0

    def on_mount(self) -> None:
        self.pose(self.question.view)
        self._show_notes(accented("What is the best move?"))
        if self.question.true_count is None:
            self.in_background(self._find_misses, self._learn_from_games)

    def _draw(self, rules: Rules, last: Topic | None) -> Question:
        topics = next_to_learn(self._topics, self.progress) if self._in_order else self._topics
        missed = [topic for topic in self._missed if not self.progress.of(topic.key).mastered]
        topics = [self._first.pop(0)] if self._first else [*topics, *missed]
        return ask(rules, topics, self.progress, self._random, last)

    def _find_misses(self) -> tuple[list[Miss], list[Topic]]:
        misses = gather(DEFAULTS, stop_if_cancelled).misses
        return misses, missed_topics(self._topics, misses)

    def _learn_from_games(self, found: tuple[list[Miss], list[Topic]]) -> None:
        misses, self._missed = found
        errors = game_errors([*self._topics, *self._missed], misses)
        if self.progress.with_game_errors(errors) != self.progress:
            self._record(lambda progress: progress.with_game_errors(errors))

    def _record(self, change: Callable[[Progress], Progress]) -> None:
        try:
            self.progress = save_progress(change)
        except BadFile as problem:
            self.progress = change(self.progress)
            self.app.complain(f"Progress is not saved. {problem}")

    def _show_notes(self, *notes: Span | Line) -> None:
        topic, _, count = self.question
        asked: list[Line] = []
        if count is not None:
            name = topic.strategy.system.count_name.capitalize()
            asked = [[Span(f" {name} {signed(count)} ", "black", "gold", bold=True)], ()]
        elif topic.rules:
            rules = differences(as_the_odds_see(topic.rules), as_the_odds_see(self.table_rules))
            where = "Other rules" if rules else "From a game"
            asked = [[Span(f" {where} ", "black", "gold", bold=True)]]
            asked += [[Span(f"{', '.join(rules).capitalize()}.", bold=True)], ()] if rules else [()]
        mastered = sum(self.progress.of(each.key).mastered for each in self._topics)
        tally = [f"{self._right} of {self._answers} right"] if self._answers else []
        tally += [f"{counted(mastered, 'hand')} mastered"] if mastered else []
        goal = f"Get a hand right {MASTERED} times running to master it."
        self.notes.show((), *asked, *notes, (), *(muted(text) for text in tally or [goal]))

    def take_answer(self, move: Move) -> None:
        topic, view, count = self.question
        if (verdict := judge(view, move, self.question.standard)) is None:
            return
        self.answer_card.show(verdict)
        right, lesson = verdict.right, topic.rule
        if count is None and not right:
            lesson = f"That is {shortfall(verdict)}. {reason_for_best(verdict)}"
        elif count is None and verdict.departs:
            lesson = f"The chart says {verdict.best}, but these very cards differ."
        self._right += 1 if right else 0
        self._answers += 1
        drill = "strategy" if count is None else "indices"
        result = one_answer(right, time.monotonic() - self._asked_at)
        system = self.app.plan.system if count is None else topic.strategy.system
        self._record(lambda old: old.answered(topic.key, right).drilled(drill, result, system))
        hand = situation(topic.cell)
        if right:
            self._next(marked("Right!", right=True), muted(f"That was {hand}: {move}. {lesson}"))
        else:
            answer = marked(f"Better: {move_label(view, verdict.best)}", right=False)
            self._show_notes(answer, Span(f"for {hand}."), (), Span(lesson))
            self.wait("Next")

    def _next(self, *notes: Span) -> None:
        self.question = self._draw(self.table_rules, self.question.topic)
        self._asked_at = time.monotonic()
        self.pose(self.question.view)
        self._show_notes(*notes)

    def action_go_on(self) -> None:
        self._next(accented("What is the best move?"))

    def action_mastery(self) -> None:
        self.app.open("hands", self.table_rules)
