"""Counts are read off the cards that a view has seen, so undo and shuffles need no care here."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from blackjack_tui.engine.cards import Counts, count_values
from blackjack_tui.engine.view import TableView
from blackjack_tui.settings import DeckEstimate, Rounding, Settings, SystemName


class System(NamedTuple):
    """`tags` run from the ace to the ten."""

    name: str
    tags: tuple[int, ...]

    @property
    def per_deck(self) -> int:
        """What a whole deck adds up to: 0 for a balanced system."""
        return 4 * (sum(self.tags) + 3 * self.tags[9])

    def count(self, seen: Counts) -> int:
        return sum(tag * cards for tag, cards in zip(self.tags, seen, strict=True))

    def count_cards(self, cards: Iterable[str]) -> int:
        return self.count(count_values(cards))


SYSTEMS: dict[SystemName, System] = {
    "hi-lo": System("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
    "ko": System("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    "hi-opt-ii": System("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    "omega-ii": System("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    "zen": System("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
}
DECK_ESTIMATES = {"half": "half decks", "whole": "whole decks", "exact": "exact cards"}
ROUNDINGS = {"floor": "rounded down", "truncate": "towards zero", "nearest": "to the nearest"}
NO_COUNT = "The endless deck has no count: every draw has the same chances."


class Count(NamedTuple):
    """`true` is None for an unbalanced system, which is played by its running count."""

    running: int
    true: int | None


class Judging(NamedTuple):
    """How finely the decks left are judged, and how the true count is then rounded."""

    estimate: DeckEstimate = "exact"
    rounding: Rounding = "floor"

    def __str__(self) -> str:
        return f"{DECK_ESTIMATES[self.estimate]}, {ROUNDINGS[self.rounding]}"

    def decks_left(self, cards: int) -> Fraction:
        """Never zero: the last cards count as the smallest step."""
        step = {"whole": 52, "half": 26, "exact": 1}[self.estimate]
        return Fraction(max(1, (2 * cards + step) // (2 * step)) * step, 52)

    def true_count(self, running: int, cards_left: int) -> int:
        return rounded(running / self.decks_left(cards_left), self.rounding)


EXACT = Judging()


def judging_of(settings: Settings) -> Judging:
    return Judging(settings.deck_estimate, settings.rounding)


def rounded(exact: Fraction, rounding: Rounding) -> int:
    if rounding == "nearest":
        return math.trunc(exact + Fraction(1 if exact > 0 else -1, 2))
    return math.floor(exact) if rounding == "floor" else math.trunc(exact)


def count_at(view: TableView, system: System, judging: Judging) -> Count | None:
    """None on the endless deck."""
    if view.rules.endless:
        return None
    # An unbalanced count starts below zero, so that it ends the same for any number of decks.
    running = system.count(view.shoe.seen) - system.per_deck * (view.rules.decks - 1)
    if system.per_deck:
        return Count(running, None)
    return Count(running, judging.true_count(running, sum(view.shoe.unseen)))


def players_count(view: TableView, settings: Settings) -> Count | None:
    return count_at(view, SYSTEMS[settings.system], judging_of(settings))


def signed(count: int) -> str:
    return f"{count:+d}" if count else "0"
