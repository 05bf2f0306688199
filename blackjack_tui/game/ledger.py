"""One seat's latest rounds, and its bankroll over them."""

from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.events import Outcome
from blackjack_tui.engine.money import money
from blackjack_tui.engine.state import State
from blackjack_tui.engine.view import view
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.words.outcome import in_brief, net_result, tally

_ROUNDS_LISTED = 40


class PastRound(NamedTuple):
    told: str
    outcome: Outcome
    net: int


class Ledger(NamedTuple):
    """A seat's latest `rounds`, the last first, and its fortunes: cents, or wins less losses."""

    name: str
    tally: str
    betting: bool
    opening: int
    fortunes: list[int]
    rounds: list[PastRound]

    @property
    def standing(self) -> list[str]:
        """The longest way to tell it first."""
        latest = self.fortunes[-1]
        change = net_result(latest - self.opening, betting=self.betting)
        if not self.betting:
            return [change]
        if latest == self.opening:
            return [money(latest)]
        return [f"{money(latest)} ({change})", money(latest)]


def ledger_of(timeline: Timeline, seat: int) -> Ledger:
    count, start = timeline.round_count, timeline.header.start
    states = [timeline.checkpoint(n).state for n in range(max(0, count - _ROUNDS_LISTED), count)]
    if timeline.length and not timeline.state.in_round:
        states.append(timeline.state)
    rounds = [
        PastRound(_told(state, seat), purse.outcome, purse.net)
        for state in reversed(states)
        if (purse := state.purses[seat]).outcome and state is not start
    ]
    name = start.setup.seats[seat].name if start.setup.humans != [seat] else ""
    fortunes = [state.fortune_of(seat) for state in states]
    return Ledger(
        name,
        tally(timeline.state.purses[seat].tally),
        start.setup.rules.betting,
        start.fortune_of(seat),
        fortunes,
        rounds,
    )


@lru_cache(maxsize=4 * _ROUNDS_LISTED)
def _told(state: State, seat: int) -> str:
    table = view(state)
    return in_brief(table, table.seats[seat])
