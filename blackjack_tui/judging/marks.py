"""A game scored hand by hand, so that neither luck nor the size of a bet comes into it."""

from collections.abc import Sequence

from blackjack_tui.engine.commands import Command
from blackjack_tui.engine.decide import decide
from blackjack_tui.engine.evolve import fold
from blackjack_tui.engine.view import view
from blackjack_tui.judging.decisions import judged_rounds
from blackjack_tui.judging.standards import GameStandard
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.strategy.strategies import PERFECT

# The per cent of hands played right that each star takes, where hands are counted.
STARS_AT = (80, 90, 95)


def marks_of(timeline: Timeline, seat: int, standard: GameStandard) -> list[bool]:
    """For each finished round in which something was judged: whether all of it was right."""
    return [
        all(decision.verdict.right for decision in each.decisions)
        for each in judged_rounds(timeline, seat, standard)
        if each.finished and each.decisions
    ]


def stars_for(marks: Sequence[bool]) -> int:
    return sum(100 * sum(marks) >= needed * len(marks) for needed in STARS_AT)


def right_for_a_star(hands: int, stars: int) -> int:
    """How many of so many hands must be right."""
    return -(-STARS_AT[stars - 1] * hands // 100)


def marks_in_words(marks: Sequence[bool]) -> str:
    return f"{sum(marks)} of {len(marks)} hands played right"


def perfect_result(timeline: Timeline) -> int:
    """What the best move at every turn makes of the same shuffles, over the finished rounds."""
    start = state = timeline.header.start
    last = timeline.state.round - (1 if timeline.state.in_round else 0)
    while state.in_round or (state.round < last and state.phase != "over"):
        table = view(state, viewer=state.seat_to_move)
        move = PERFECT.move(table) if state.in_round else table.legal[0]
        state = fold(state, decide(state, Command(move)))
    return state.fortune - start.fortune
