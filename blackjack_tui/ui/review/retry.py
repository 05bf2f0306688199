"""A mistake set up again, to be tried before the answer is shown."""

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.view import TableView
from blackjack_tui.judging.judge import Standard
from blackjack_tui.odds.advice import advise
from blackjack_tui.review.review import Mistake
from blackjack_tui.strategy.counts import signed
from blackjack_tui.ui.felt.question import QuestionPage
from blackjack_tui.ui.kit.canvas import Span
from blackjack_tui.words.moves import move_label
from blackjack_tui.words.reasons import why
from blackjack_tui.words.worth import worth


class RetryScreen(QuestionPage):
    def __init__(self, view: TableView, mistake: Mistake, standard: Standard, table: str) -> None:
        super().__init__(view, f"Try again: round {mistake.round:,}", table)
        self._mistake, self._standard = mistake, standard

    def on_mount(self) -> None:
        view = self.scene.view
        self.pose(view)
        plan, count = self._standard.plan, self._mistake.count
        self.notes.show(
            (),
            Span("What is the best move?", "text-accent", bold=True),
            (),
            Span(f"Judged by {self._standard.name}.", "foreground-muted"),
            Span(
                f"{plan.system.name} {plan.system.count_name} {signed(count)}."
                if plan and count is not None
                else "",
                "foreground-muted",
            ),
        )

    def judge(self, move: Move) -> None:
        view, mistake = self.scene.view, self._mistake
        advice = advise(view)
        values, best = advice.values, move_label(view, mistake.best)
        right = move is not mistake.played and self._standard.slip(view, move) is None
        by_count = self._standard.reason_by_count(view, mistake.played)
        reason = f"{by_count}." if by_count else why(view, advice, mistake.best)
        self.notes.show(
            (),
            Span(
                "✓ Right!" if right else "✗ Not quite.",
                "text-success" if right else "text-error",
                bold=True,
            ),
            Span(f"{best} is the move. {reason}"),
            (),
            *(
                [
                    Span(
                        f"{move_label(view, each):<11}{worth(view, values[each]):>9}",
                        bold=each is mistake.best,
                    )
                ]
                for each in advice.ranked
            ),
            (),
            Span(f"In the game: {move_label(view, mistake.played)}.", "foreground-muted"),
        )
        self.wait("Back")

    def action_go_on(self) -> None:
        self.action_back()
