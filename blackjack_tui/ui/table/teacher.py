"""The line after each move, and the hint before one. Neither ever holds the game up."""

from collections import Counter
from collections.abc import Callable

from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine.cards import value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.view import TableView
from blackjack_tui.engine.wagers import Wagers
from blackjack_tui.judging.decisions import bet_fault
from blackjack_tui.judging.judge import Slip, Standard
from blackjack_tui.strategy.chart import player_edge
from blackjack_tui.strategy.rows import cards_in, cell_at_fault
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.felt.scene import Note
from blackjack_tui.words.advice import instruction
from blackjack_tui.words.moves import move_label
from blackjack_tui.words.worth import worth

_HAVING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "giving up",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}


class Teacher:
    def __init__(
        self, page: Page, standard: Callable[[], Standard], say: Callable[[Note], None]
    ) -> None:
        self._page, self._standard, self._say = page, standard, say
        self._runs: Counter[str] = Counter()
        # Up cards whose part of the chart is at hand, so that a right move is told at once.
        self._charted: set[tuple[Standard, int]] = set()
        self._waiting: list[tuple[TableView, Move, bool]] = []

    def look_ahead(self, view: TableView) -> None:
        """While the player thinks."""
        standard = self._standard()
        if view.turn and (part := (standard, value(view.dealer.cards[0]))) not in self._charted:

            def read_the_chart() -> None:
                standard.prepare(view.rules, stop_if_cancelled)
                standard.accepted(view)

            self._page.in_background(read_the_chart, lambda _: self._charted.add(part), "chart")

    def judge(self, view: TableView, move: Move, *, helped: bool) -> Note | None:
        """`view` is the table before the move. A verdict that takes work is said later."""
        standard = self._standard()
        charted = (standard, value(view.dealer.cards[0])) in self._charted
        if not standard.counts(view):
            return None
        if charted and not self._waiting and move in standard.accepted(view):
            return self._verdict(view, move, helped, None)
        self._waiting.append((view, move, helped))
        if len(self._waiting) == 1:
            self._page.once_shown(self._judge_waiting)
        return None

    def judge_bet(self, plan: Plan, view: TableView, wagers: Wagers) -> Note:
        seat = view.seats.index(view.humans[0])
        fault = bet_fault(plan, view, seat, max(wager.bet for wager in wagers))
        return Note(f"✗ {fault}", "wrong") if fault else Note("✓ The right bet", "right")

    def _judge_waiting(self) -> None:
        """One run at a time. Moves that are made meanwhile wait for the next."""
        waiting, standard = list(self._waiting), self._standard()

        def tell(slips: list[Slip | None]) -> None:
            del self._waiting[: len(waiting)]
            notes = [self._verdict(*made, slip) for made, slip in zip(waiting, slips, strict=True)]
            self._say(next((note for note in notes if note.tone == "wrong"), notes[-1]))
            if self._waiting:
                self._judge_waiting()

        self._page.in_background(
            lambda: [standard.slip(*made[:2]) for made in waiting], tell, "verdict"
        )

    def _verdict(self, view: TableView, move: Move, helped: bool, slip: Slip | None) -> Note:
        name = view.seat.name
        who = f"{name}: " if len(view.humans) > 1 else ""
        if slip:
            self._runs[name] = 0
            cost = worth(view, slip.cost, signed=False) + ("" if view.rules.betting else " bets")
            better = instruction(view.rules, cell_at_fault(view, move), slip.best)
            if view.rules.charlie and cards_in(view) > 2:
                better += f", with {cards_in(view)} cards"
            if by_count := self._standard().reason_by_count(view, move):
                better = by_count
            return Note(f"✗ {who}{better} · {_HAVING[move]} cost {cost} on average", "wrong")
        self._runs[name] += 0 if helped else 1
        run = self._runs[name]
        return Note(f"✓ {who}{f'{run:,} in a row' if run > 1 and not helped else 'Right'}", "right")

    def hint(self, view: TableView, give: Callable[[Note], None]) -> None:
        """The move first, since its rule may have to wait for the whole chart."""
        standard = self._standard()

        def find_move() -> Move:
            from blackjack_tui.odds.advice import advise

            return next(iter(standard.accepted(view)), None) or advise(view).best

        def find_rule(move: Move) -> str:
            from blackjack_tui.odds.advice import advise
            from blackjack_tui.words.reasons import why

            player_edge(view.rules, stop_if_cancelled)
            return standard.reason_by_count(view, move) or why(view, advise(view), move)

        def found(move: Move) -> None:
            label = move_label(view, move).upper()
            give(Note(label, "hint"))
            self._page.in_background(
                lambda: find_rule(move),
                lambda rule: give(Note(f"{label} · {rule}", "hint")),
                "hint",
            )

        self._page.in_background(find_move, found, "hint")
