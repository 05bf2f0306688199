"""What there is to say when a game ends or is left."""

from collections import Counter
from typing import NamedTuple

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.view import HandView, TableView, view
from blackjack_tui.judging.judge import Standard
from blackjack_tui.judging.marks import perfect_result
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.review.review import Review, review
from blackjack_tui.strategy.rows import Cell
from blackjack_tui.words.outcome import in_brief

# So that leaving a long game is quick.
MOST_ROUNDS = 300
_MOST_FIXES = 3


class Fix(NamedTuple):
    """`cost` is of all the times together, in dollars."""

    cell: Cell
    best: Move
    times: int
    cost: float


class BestHand(NamedTuple):
    hand: HandView
    told: str


class Scorecard(NamedTuple):
    """`perfect` is what perfect play made of the same cards, where each round has its own."""

    review: Review
    best_hand: BestHand | None
    perfect: int | None

    @property
    def verdicts(self) -> list[bool]:
        """Without help, if any move was made so."""
        return self.review.verdicts or self.review.helped_verdicts

    @property
    def fixes(self) -> list[Fix]:
        """The costliest first."""
        times: Counter[tuple[Cell, Move]] = Counter()
        costs: dict[tuple[Cell, Move], float] = {}
        for mistake in self.review.mistakes:
            key = mistake.cell, mistake.best
            times[key] += 1
            costs[key] = costs.get(key, 0) + mistake.cost
        worst = sorted(costs, key=costs.__getitem__, reverse=True)[:_MOST_FIXES]
        return [Fix(*key, times[key], costs[key]) for key in worst]


def scorecard(
    timeline: Timeline,
    seat: int,
    standard: Standard,
    on_progress: OnProgress = unwatched,
) -> Scorecard:
    first = max(0, timeline.round_count - MOST_ROUNDS)
    settled = (view(after) for _, _, after in timeline.steps(first) if not after.in_round)
    won = [table for table in settled if table.seats[seat].outcome == "win"]
    best = max(won, key=lambda table: _glory(table, seat), default=None)
    return Scorecard(
        review(timeline, seat, standard, on_progress, first),
        _best_hand(best, seat) if best else None,
        perfect_result(timeline) if timeline.header.setup.openings else None,
    )


def _best_hand(table: TableView, seat: int) -> BestHand:
    return BestHand(max(table.seats[seat].hands, key=_gain), in_brief(table, table.seats[seat]))


def _glory(table: TableView, seat: int) -> tuple[float, int, int]:
    """By the bets won, not the dollars; then by the cards that it took."""
    own = table.seats[seat]
    best = max(own.hands, key=_gain)
    return own.net / own.bet if own.bet else best.natural, len(best.cards), best.total


def _gain(hand: HandView) -> tuple[int, bool]:
    return hand.returned - hand.bet, hand.result == "win"
