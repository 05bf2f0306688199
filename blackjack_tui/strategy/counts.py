"""Counts are read off the cards that a view has seen, so undo and shuffles need no care here."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.cards import Counts, count_values, standard_shoe
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.settings import DeckEstimate, Rounding
from blackjack_tui.strategy.ramp import TOP_COUNT


class System(NamedTuple):
    """A counting system. Its `tags` run from the ace to the ten."""

    name: str
    tags: tuple[int, ...]

    @property
    def per_deck(self) -> int:
        """What a whole deck adds up to: 0 for a balanced system."""
        return 4 * (sum(self.tags) + 3 * self.tags[9])

    @property
    def deviation(self) -> float:
        """The standard deviation of one card's tag."""
        return math.sqrt(self.count(self._squares) / 52 - (self.per_deck / 52) ** 2)

    @property
    def _squares(self) -> Counts:
        return tuple(tag * cards for tag, cards in zip(self.tags, standard_shoe(1), strict=True))

    @property
    def count_name(self) -> str:
        """The name of the count that it is played by."""
        return "running count" if self.per_deck else "true count"

    def start(self, decks: int) -> int:
        """The first count of a shoe: below zero if unbalanced, to end alike for any decks."""
        return -self.per_deck * (decks - 1)

    def lowest(self, decks: int) -> int:
        """The lowest count that is told apart. Any below are reckoned with it."""
        return min(0, self.start(decks)) - TOP_COUNT

    def playing_count(self, running: int, cards_left: int, judging: "Judging") -> int:
        return running if self.per_deck else judging.true_count(running, cards_left)

    def count(self, seen: Counts) -> int:
        return sum(tag * cards for tag, cards in zip(self.tags, seen, strict=True))

    def count_cards(self, cards: Iterable[str]) -> int:
        return self.count(count_values(cards))


SYSTEMS: dict[str, System] = {
    "hi-lo": System("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
    "ko": System("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    "hi-opt-ii": System("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    "omega-ii": System("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    "zen": System("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
}
HI_LO = SYSTEMS["hi-lo"]
DECK_ESTIMATES = {"half": "half decks", "whole": "whole decks", "exact": "exact cards"}
ROUNDINGS = {"floor": "rounded down", "truncate": "towards zero", "nearest": "to the nearest"}
NO_COUNT = "The endless deck has no count: every draw has the same chances."


@lru_cache(maxsize=256)
def why_no_count(rules: Rules) -> str | None:
    """Why counting is not offered at a table, if it is not."""
    if rules.endless:
        return NO_COUNT
    if rules.pack != "standard":
        return "Counting is not offered here: the systems are made for a 52-card pack."
    if not rules.ordinary:
        return "Counting is not offered here: the systems are made for ordinary blackjack."
    return None


class Count(NamedTuple):
    """A running count and its true count, which an unbalanced system does not have."""

    running: int
    true: int | None


class Judging(NamedTuple):
    """How finely the decks left are judged, and how the true count is then rounded."""

    estimate: DeckEstimate = "exact"
    rounding: Rounding = "floor"

    def __str__(self) -> str:
        return f"{DECK_ESTIMATES[self.estimate]}, {ROUNDINGS[self.rounding]}"

    def cards_left(self, cards: int) -> int:
        """The cards left as they are judged, and never less than one step."""
        step = {"whole": 52, "half": 26, "exact": 1}[self.estimate]
        return max(1, (2 * cards + step) // (2 * step)) * step

    def true_count(self, running: int, cards_left: int) -> int:
        return rounded(52 * running / self.cards_left(cards_left), self.rounding)


EXACT = Judging()


def rounded(exact: float, rounding: Rounding) -> int:
    if rounding == "nearest":
        return math.trunc(exact + math.copysign(0.5, exact))
    return math.floor(exact) if rounding == "floor" else math.trunc(exact)


def count_at(view: TableView, system: System, judging: Judging) -> Count | None:
    """The count of the cards seen, or None at a table where counting is not offered."""
    if why_no_count(view.rules):
        return None
    running = system.start(view.rules.decks) + system.count(view.shoe.seen)
    if system.per_deck:
        return Count(running, None)
    return Count(running, judging.true_count(running, sum(view.shoe.unseen)))


def signed(count: int) -> str:
    return f"{count:+d}" if count else "0"
