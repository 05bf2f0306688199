"""What a climb has to show for itself: its best hand, and its blunders."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_tui.engine.view import TableView, view
from blackjack_tui.errors import IllegalMove
from blackjack_tui.judging.judge import MoveVerdict
from blackjack_tui.log.climb import Climb, PricedMove
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.strategy.strategies import PERFECT
from blackjack_tui.tower.code import Code


class Blunder(NamedTuple):
    floor: int
    verdict: MoveVerdict


class Ending(NamedTuple):
    """`best_hand` is the table after the round that won most, of those without a blunder.

    There is no `code` until the climb is over, since its seed tells the cards that are to come.
    """

    climb: Climb
    code: Code | None
    best_hand: TableView | None
    blunders: list[Blunder]


def climb_in(timeline: Timeline) -> Climb:
    if (climb := timeline.climb) is None:
        raise IllegalMove("This climb has not begun.")
    return climb


def verdict_of(move: PricedMove, timeline: Timeline) -> MoveVerdict:
    """A move with the verdict that the log records for it."""
    index = timeline.checkpoint_before(move.position)
    position = timeline.checkpoint(index).event
    for before, step, _ in timeline.steps(index):
        position += len(step.events)
        if position == move.position:
            played, wrong = step.command.move, move.cost > 0
            table = view(before)
            # An edited log may name any move.
            best = move.best if move.best in table.legal else table.legal[0]
            return MoveVerdict(
                table, PERFECT, played, best, played is not best, not wrong, move.cost
            )
    raise ValueError("a verdict follows no move")


def ending_of(climb: Climb, timeline: Timeline) -> Ending:
    blunders = [Blunder(move.floor, verdict_of(move, timeline)) for move in climb.blunders]
    spoilt = {blunder.verdict.view.round for blunder in blunders}
    won = (
        table for table in _settled(timeline) if table.seat.net > 0 and table.round not in spoilt
    )
    book, seed = climb.book, timeline.header.setup.seed
    code = Code(book.number, book.sets, seed) if climb.over else None
    return Ending(climb, code, max(won, key=lambda table: table.seat.net, default=None), blunders)


def _settled(timeline: Timeline) -> Iterator[TableView]:
    return (view(after) for _, _, after in timeline.steps() if not after.in_round)
