"""Moving about in a recorded game, without giving away any of a shoe that is still in play."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.view import view
from blackjack_tui.log.frames import Frame, frame_of
from blackjack_tui.log.timeline import Timeline

CARDS_AHEAD = 8


class Secrets(NamedTuple):
    hole: Card | None
    coming: tuple[Card, ...]


class Replay:
    """A game's views, by position: the number of events shown, from 0 to `end`."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.end = timeline.event_count
        self.rounds, self.rules = timeline.round_numbers, timeline.header.rules
        self._first_open_round = self._find_open_shoe()

    def frame(self, position: int) -> Frame:
        if position == 0:
            return Frame(None, view(self._timeline.header.start))
        index = self._timeline.checkpoint_before(position)
        skip = position - self._timeline.checkpoint(index).event - 1
        event, state = next(islice(self._timeline.events(index), skip, None))
        return frame_of(event, state, position)

    def round_at(self, position: int) -> int:
        """The index of the round that holds the position."""
        return self._timeline.checkpoint_before(position)

    def frames(self, index: int) -> Iterator[tuple[int, Frame]]:
        """Each position in the `index`th round."""
        start = self._timeline.checkpoint(index).event
        events = islice(self._timeline.events(index), self.round_end(index) - start)
        for position, (event, state) in enumerate(events, start + 1):
            yield position, frame_of(event, state, position)

    def round_end(self, index: int) -> int:
        if index + 1 < self._timeline.round_count:
            return self._timeline.checkpoint(index + 1).event
        return self.end

    def next_round(self, position: int) -> int:
        """The end of the round in hand, or from there the end of the next."""
        return self.round_end(self._timeline.checkpoint_before(min(position + 1, self.end)))

    def previous_round(self, position: int) -> int:
        return self._timeline.checkpoint(self._timeline.checkpoint_before(position)).event

    def round_start(self, number: int) -> int:
        """Where the round's cards have just been dealt."""
        index = number - self._timeline.round_numbers.start
        start = self._timeline.checkpoint(index)
        if start.state.in_round:
            return 0
        _, deal, _ = next(self._timeline.steps(index))
        return start.event + len(deal.events)

    def fortune(self, position: int) -> int:
        """The humans' fortune before the round at `position`."""
        state = self._timeline.state
        if position < self.end:
            state = self._timeline.checkpoint(self._timeline.checkpoint_before(position + 1)).state
        return state.fortune

    def secrets(self, position: int) -> Secrets | None:
        """The hole card and the next cards, or None while that shoe is still in play."""
        if self._timeline.checkpoint_before(position) >= self._first_open_round:
            return None
        state = self._timeline.state_at(position)
        if state.setup.rules.endless:
            coming = [state.endless_card(state.dealt + n) for n in range(CARDS_AHEAD)]
        else:
            coming = state.order.split()[state.dealt : state.dealt + CARDS_AHEAD]
        return Secrets(state.hole, tuple(coming))

    def _find_open_shoe(self) -> int:
        """The first round dealt from a shoe that can still yield a card."""
        timeline, last = self._timeline, self._timeline.state
        rounds = timeline.round_count
        if last.phase == "over" or (self.end and not last.in_round and last.shuffle_due):
            return rounds
        if last.setup.rules.endless:
            return 0
        for index in range(rounds - 1, 0, -1):
            if timeline.checkpoint(index).state.shuffle_due:
                return index
        return 0
