"""A game scored hand by hand, so that neither luck nor the size of a bet comes into it."""

from collections.abc import Sequence

from blackjack_tui.engine.commands import Command
from blackjack_tui.engine.decide import decide
from blackjack_tui.engine.evolve import fold
from blackjack_tui.engine.view import view
from blackjack_tui.judging.judge import Standard
from blackjack_tui.log.timeline import Timeline

# The per cent of hands played right that each star takes.
STARS_AT = (80, 90, 95)


def marks_of(timeline: Timeline, seat: int, standard: Standard) -> list[bool]:
    return list(marks_by_round(timeline, seat, standard).values())


def marks_by_round(timeline: Timeline, seat: int, standard: Standard) -> dict[int, bool]:
    """For each finished round with a choice that counts: whether all such choices were right."""
    marks: dict[int, bool] = {}
    verdicts: list[bool] = []
    for before, step, after in timeline.steps():
        if before.seat_to_move == seat:
            table, move = view(before, viewer=seat), step.command.move
            if move in table.legal and standard.counts(table):
                verdicts.append(standard.slip(table, move) is None)
        if verdicts and not after.in_round:
            marks[after.round] = all(verdicts)
            verdicts = []
    return marks


def stars_for(marks: Sequence[bool]) -> int:
    return sum(100 * sum(marks) >= needed * len(marks) for needed in STARS_AT)


def right_for_a_star(hands: int, stars: int) -> int:
    """How many of so many hands must be right."""
    return -(-STARS_AT[stars - 1] * hands // 100)


def marks_in_words(marks: Sequence[bool]) -> str:
    return f"{sum(marks)} of {len(marks)} hands played right"


def perfect_result(timeline: Timeline) -> int:
    """What the best move at every turn makes of the same shuffles, over the finished rounds."""
    from blackjack_tui.odds.advice import advise

    start = state = timeline.header.start
    last = timeline.state.round - (1 if timeline.state.in_round else 0)
    while state.in_round or (state.round < last and state.phase != "over"):
        table = view(state)
        move = advise(table).best if state.in_round else table.legal[0]
        state = fold(state, decide(state, Command(move)))
    return state.fortune - start.fortune
