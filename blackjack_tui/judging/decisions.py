"""A counter's work, item by item: each count given, each bet, each play and each insurance."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.money import money
from blackjack_tui.engine.state import State
from blackjack_tui.engine.view import TableView, view
from blackjack_tui.log.records import Answer
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.strategy.chart import basic_move
from blackjack_tui.strategy.counts import signed
from blackjack_tui.strategy.rows import cell_of
from blackjack_tui.words.worth import situation

Skill = Literal["count", "bets", "plays", "insurance"]
SKILLS: tuple[Skill, ...] = get_args(Skill)


class Item(NamedTuple):
    """`fault` is empty for one that was right. `position` counts the events before it."""

    skill: Skill
    round: int
    position: int
    fault: str = ""
    # Whether it is a play that the count changes.
    by_index: bool = False
    # Of a bet: the count, and how many minimum bets it was off the ramp.
    at: int = 0
    off: float = 0


def bet_fault(plan: Plan, before_deal: TableView, seat: int, bet: int) -> str:
    rules, balance = before_deal.rules, before_deal.seats[seat].balance
    count = plan.count_to_bet(before_deal)
    due = [
        plan.ramp.units(each.count_to_bet(before_deal)) * rules.minimum for each in plan.readings
    ]
    # Someone alone cannot sit out, and nobody can bet more than they have.
    floor = rules.minimum if len(before_deal.seats) == 1 else 0
    if any(bet == max(floor, each) or balance - rules.minimum < bet < each for each in due):
        return ""
    wanted = f"bets {money(due[-1])}" if due[-1] else "sits out"
    return f"At {signed(count)} the ramp {wanted}, not {money(bet)}"


def answer_fault(count: str, answer: Answer | None) -> str:
    if answer is None or answer.is_right:
        return ""
    return f"The {count} count was {signed(answer.due)}, not {signed(answer.given)}"


def quiz_fault(running: Answer, true: Answer | None) -> str:
    return ". ".join(filter(None, (answer_fault("running", running), answer_fault("true", true))))


def items_of(
    timeline: Timeline, seat: int, plan: Plan, first_round: int = 0, *, with_moves: bool = True
) -> Iterator[Item]:
    """From the log's round of that index on. A count is the item of the round that it follows."""
    position = timeline.checkpoint(first_round).event
    for before, step, after in timeline.steps(first_round):
        if not before.in_round and before.setup.rules.betting and plan.ramp.steps:
            bet = max(spot.bet for spot in after.spots_of(seat))
            yield _bet(plan, view(before), seat, bet, position)
        elif with_moves and before.seat_to_move == seat:
            yield _move(plan, before, seat, step.command.move, position)
        position += len(step.events)
        if not after.in_round and (quiz := timeline.quizzes.get(after.round)):
            yield Item("count", after.round, position, quiz_fault(quiz.running, quiz.true))


def _bet(plan: Plan, table: TableView, seat: int, bet: int, position: int) -> Item:
    fault, count = bet_fault(plan, table, seat, bet), plan.count_to_bet(table)
    off = abs(bet / table.rules.minimum - plan.ramp.units(count)) if fault else 0
    return Item("bets", table.round + 1, position, fault, at=count, off=off)


def _move(plan: Plan, state: State, seat: int, played: Move, position: int) -> Item:
    table = view(state, viewer=seat)
    best, fault = plan.move(table), ""
    if played not in plan.accepted(table):
        play = plan.deciding(table, played)
        index = f" (index {signed(play.at)})" if play else ""
        hand = situation(cell_of(table)).capitalize()
        fault = f"{hand} at {signed(plan.count(table))}: {best}, not {played}{index}"
    insuring = table.phase == "insurance" or Move.INSURE in (best, played)
    skill: Skill = "insurance" if insuring else "plays"
    return Item(skill, table.round, position, fault, best is not basic_move(table))


def first_round_of_shoe(timeline: Timeline) -> int:
    """The index of the round that the latest shoe began with."""
    rounds = range(timeline.round_count - 1, 0, -1)
    return next((index for index in rounds if timeline.checkpoint(index).state.shuffle_due), 0)


def last_known(items: list[Item], wrong: Item, start: int) -> int:
    """Where the count was last given right before a wrong one, or else the shoe's `start`."""
    earlier = items[: items.index(wrong)]
    return max((i.position for i in earlier if i.skill == "count" and not i.fault), default=start)
