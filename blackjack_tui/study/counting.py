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
HI_LO = SYSTEMS["hi-lo"]
DECK_ESTIMATES = {"half": "half decks", "whole": "whole decks", "exact": "exact cards"}
NO_COUNT = "The endless deck has no count: every draw has the same chances."


class Count(NamedTuple):
    """`true` is None for an unbalanced system, which is played by its running count."""

    running: int
    true: int | None


def decks_left(cards: int, estimate: DeckEstimate) -> Fraction:
    """Never zero: the last cards count as the smallest step."""
    step = {"whole": 52, "half": 26, "exact": 1}[estimate]
    return Fraction(max(1, (2 * cards + step) // (2 * step)) * step, 52)


def rounded(exact: Fraction, rounding: Rounding) -> int:
    if rounding == "nearest":
        return math.trunc(exact + Fraction(1 if exact > 0 else -1, 2))
    return math.floor(exact) if rounding == "floor" else math.trunc(exact)


def true_count(running: int, cards_left: int, rounding: Rounding, estimate: DeckEstimate) -> int:
    return rounded(running / decks_left(cards_left, estimate), rounding)


def count_at(view: TableView, settings: Settings) -> Count | None:
    """None on the endless deck."""
    if view.rules.endless:
        return None
    system = SYSTEMS[settings.system]
    # An unbalanced count starts below zero, so that it ends the same for any number of decks.
    running = system.count(view.shoe.seen) - system.per_deck * (view.rules.decks - 1)
    if system.per_deck:
        return Count(running, None)
    cards_left = sum(view.shoe.unseen)
    return Count(
        running, true_count(running, cards_left, settings.rounding, settings.deck_estimate)
    )


def signed(count: int) -> str:
    return f"{count:+d}" if count else "0"


def method(settings: Settings) -> str:
    return f"{DECK_ESTIMATES[settings.deck_estimate]}, {settings.rounding}"
