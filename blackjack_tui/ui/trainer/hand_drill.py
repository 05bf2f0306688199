"""The drills that are answered with a move."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import structs

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import BadFile, InvalidInput
from blackjack_tui.odds.advice import advise
from blackjack_tui.strategy.chart import player_edge
from blackjack_tui.strategy.counting import signed
from blackjack_tui.strategy.plan import Plan
from blackjack_tui.strategy.rows import Cell, Section
from blackjack_tui.study.hand_drills import (
    Question,
    Topic,
    ask,
    game_errors,
    index_topics,
    strategy_topics,
    topics_around,
)
from blackjack_tui.study.progress import MASTERED, Progress, load_progress, save_progress
from blackjack_tui.study.reasons import why
from blackjack_tui.study.statistics import Statistics, gather
from blackjack_tui.tables.table_file import Table
from blackjack_tui.text import counted
from blackjack_tui.ui import keys
from blackjack_tui.ui.chart.screen import GridScreen
from blackjack_tui.ui.felt.question import QuestionPage
from blackjack_tui.ui.kit.canvas import Line, Span
from blackjack_tui.ui.page import Page, stop_if_cancelled
from blackjack_tui.words.moves import move_label
from blackjack_tui.words.worth import situation, worth

_MASTERED = Span("✓", "white", "green")
_LEARNING = Span("~", "black", "gold")
_MISSED = Span("✗", "white", "red")


def mastery_chart(rules: Rules) -> GridScreen:
    progress = load_progress()[0]
    names = {topic.cell: topic.key for topic in strategy_topics(rules)}

    def mark(cell: Cell) -> Span:
        if cell not in names:
            return Span("")
        known = progress.of(names[cell])
        if known.streak:
            return _MASTERED if known.mastered else _LEARNING
        return _MISSED if known.wrong or known.game_errors else Span("·", "faint")

    marks = ((_MASTERED, "mastered"), (_LEARNING, "on the way"), (_MISSED, "missed"))
    legend = [[span._replace(text=f" {span.text} {name} ")] for span, name in marks]
    mastered = sum(progress.of(key).mastered for key in names.values())
    return GridScreen(f"Mastered: {mastered} of {len(names)}", mark, legend, rules)


def strategy_drill(table: Table, sections: Sequence[Section]) -> "HandDrill":
    topics = strategy_topics(table.rules, sections)
    if not topics:
        raise InvalidInput("Pairs cannot be split at this table: they are among the hard hands.")
    return HandDrill(table, "Strategy", topics)


def open_drill_of(page: Page, table: Table, cells: Sequence[Cell], plan: Plan | None) -> None:
    """Once the chart is ready, which the first time takes seconds."""

    def find() -> list[Topic]:
        player_edge(table.rules, stop_if_cancelled)
        return topics_around(table.rules, cells, plan)

    def start(topics: list[Topic]) -> None:
        page.app.clear_notifications()
        if page.is_active:
            first = [topic for cell in cells for topic in topics if topic.cell == cell]
            page.app.push_screen(HandDrill(table, "Things to fix", topics, first))

    page.app.tell("Setting the hands up…")
    page.in_background(find, start, "drill")


def index_drill(table: Table, plan: Plan) -> "HandDrill":
    topics = index_topics(table.rules, plan)
    if table.rules.dealer_draws != "to-17":
        raise InvalidInput(
            "The index plays are for a dealer who draws to 17. Choose another table."
        )
    return HandDrill(table, f"{plan.system.name} index plays", topics)


class HandDrill(QuestionPage):
    BINDINGS = [*keys.HAND_DRILL]

    def __init__(
        self, table: Table, heading: str, topics: Sequence[Topic], first: Sequence[Topic] = ()
    ) -> None:
        """The `first` topics are asked in turn, before the drawing begins."""
        self._topics, self._first, self._random = topics, list(first), Random()
        self.progress = load_progress()[0]
        self.question = self._draw(table.rules, None)
        super().__init__(self.question.view, heading, table.name)
        self._right = self._answers = 0

    def on_mount(self) -> None:
        self.pose(self.question.view)
        self._show_notes(Span("What is the best move?", "text-accent", bold=True))
        if self.question.true_count is None:
            settings = structs.replace(self.app.settings, standard="basic")
            progress = self.reporter(lambda done, total: None)
            self.in_background(lambda: gather(settings, progress), self._learn_from_games)

    def _draw(self, rules: Rules, last: Topic | None) -> Question:
        topics = [self._first.pop(0)] if self._first else self._topics
        return ask(rules, topics, self.progress, self._random, last)

    def _learn_from_games(self, statistics: Statistics) -> None:
        errors = game_errors(self._topics, statistics.errors)
        if self.progress.with_game_errors(errors) != self.progress:
            self._record(lambda progress: progress.with_game_errors(errors))

    def _record(self, change: Callable[[Progress], Progress]) -> None:
        try:
            self.progress = save_progress(change)
        except BadFile as problem:
            self.progress = change(self.progress)
            self.app.complain(f"Progress is not saved. {problem}")

    def _show_notes(self, *notes: Span | Line) -> None:
        count = self.question.true_count
        asked: list[Line] = []
        if count is not None:
            asked = [[Span(f" True count {signed(count)} ", "black", "gold", bold=True)], ()]
        mastered = sum(self.progress.of(topic.key).mastered for topic in self._topics)
        tally = [f"{self._right} of {self._answers} right"] if self._answers else []
        tally += [f"{counted(mastered, 'hand')} mastered"] if mastered else []
        goal = f"Get a hand right {MASTERED} times running to master it."
        self.notes.show(
            (), *asked, *notes, (), *(Span(text, "foreground-muted") for text in tally or [goal])
        )

    def judge(self, move: Move) -> None:
        topic, view, count = self.question
        right, lesson = move is topic.answer, topic.rule
        if not right and count is None:
            advice = advise(view)
            cost = advice.values[topic.answer] - advice.values[move]
            # With a few exact cards the chart's move is not the best, and that is no error.
            right = cost <= 0
            stake = "on a $10 bet" if view.rules.betting else "bets"
            lesson = f"The chart says {topic.answer}, but these very cards differ."
            if not right:
                lesson = (
                    f"{move_label(view, move)} costs {worth(view, cost, signed=False)} {stake}. "
                )
                lesson += why(view, advice, topic.answer)
        self._right += 1 if right else 0
        self._answers += 1
        self._record(lambda progress: progress.answered(topic.key, right))
        hand = situation(topic.cell)
        if right:
            self._next(
                Span("✓ Right!", "text-success", bold=True),
                Span(f"That was {hand}: {move}. {lesson}", "foreground-muted"),
            )
        else:
            answer = Span(
                f"✗ No. Best is {move_label(view, topic.answer)}", "text-error", bold=True
            )
            self._show_notes(answer, Span(f"for {hand}."), (), Span(lesson))
            self.wait("Next")

    def _next(self, *notes: Span) -> None:
        self.question = self._draw(self.table_rules, self.question.topic)
        self.pose(self.question.view)
        self._show_notes(*notes)

    def action_go_on(self) -> None:
        self._next(Span("What is the best move?", "text-accent", bold=True))

    async def action_mastery(self) -> None:
        await self.app.push_screen(mastery_chart(self.table_rules))
