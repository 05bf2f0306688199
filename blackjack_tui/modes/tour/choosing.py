"""The tables that a stop offers to choose between, in its lesson and for its stars."""

from collections.abc import Sequence
from typing import TypeVar

from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.shoe import shuffled
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.modes.table_choice import TableChoice, TableOnOffer
from blackjack_tui.modes.tour.stop import Choice, Stop

T = TypeVar("T")
CHOICES_IN_A_GAME = 6
# Shuffle numbers that no shoe, branch or opening has.
_WHICH_CHOICES, _WHICH_SIDES = -98, -99


def lesson_choices(stop: Stop) -> list[TableChoice]:
    return [
        TableChoice(number, len(stop.choices), _tables(stop, choice), choice.then)
        for number, choice in enumerate(stop.choices, 1)
    ]


def game_choices(stop: Stop, seed: int) -> list[TableChoice]:
    """Some of the stop's scored choices. The cheaper table is on the left in just half of them."""
    offered = _mixed(stop.scored_choices, seed, _WHICH_CHOICES)[:CHOICES_IN_A_GAME]
    on_the_right = _mixed([n % 2 == 1 for n in range(len(offered))], seed, _WHICH_SIDES)
    choices = []
    for number, (choice, right) in enumerate(zip(offered, on_the_right, strict=True), 1):
        cheap, dear = sorted(_tables(stop, choice), key=lambda table: table.cost)
        tables = (dear, cheap) if right else (cheap, dear)
        choices.append(TableChoice(number, len(offered), tables, choice.then))
    return choices


def choice_due(stop: Stop, timeline: Timeline) -> TableChoice | None:
    """The next choice of a game for stars. A game that an earlier release began has none."""
    if timeline.state.round or not (stop.scored_choices and timeline.header.notes_choices):
        return None
    return next(iter(game_choices(stop, timeline.header.setup.seed)[len(timeline.choices) :]), None)


def _mixed(things: Sequence[T], seed: int, shuffle: int) -> list[T]:
    """The things in an order that follows from the seed alone, on every Python."""
    return [things[int(n)] for n in shuffled([*map(str, range(len(things)))], seed, shuffle)]


def _tables(stop: Stop, choice: Choice) -> tuple[TableOnOffer, TableOnOffer]:
    left, right = (
        TableOnOffer(stop.rules_of(each), each.side_bet, each.costs * DOLLAR)
        for each in choice.placards
    )
    return left, right
