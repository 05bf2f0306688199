"""What the trainer remembers."""

from collections.abc import Callable
from datetime import date
from operator import add
from typing import Annotated

from msgspec import Meta, Struct, structs

from blackjack_tui.storage import documents, places

MASTERED = 3
_LONGEST = 600
# By the names that results are kept under.
DRILLS = {
    "strategy": "Strategy",
    "running": "Running count",
    "deck": "Count down a deck",
    "shoe": "A whole shoe",
    "tray": "Judge the tray",
    "true": "True count",
    "bet": "Bet for the count",
    "indices": "Index plays",
}

Amount = Annotated[int, Meta(ge=0, le=10**12)]


class Knowledge(Struct, frozen=True):
    """How well one question is known. `game_errors` counts errors in real games seen so far."""

    streak: Amount = 0
    right: Amount = 0
    wrong: Amount = 0
    game_errors: Amount = 0

    @property
    def mastered(self) -> bool:
        return self.streak >= MASTERED

    @property
    def weight(self) -> int:
        """How likely the question is to come up."""
        if self.mastered:
            return 1
        return 40 * (MASTERED - self.streak) if self.wrong or self.game_errors else 4


class Day(Struct, frozen=True):
    """One drill on one day. `off` adds up how far out the wrong numbers were."""

    asked: Amount = 0
    right: Amount = 0
    seconds: Annotated[float, Meta(ge=0, le=10**12)] = 0
    off: Annotated[float, Meta(ge=0, le=10**12)] = 0

    def plus(self, more: "Day") -> "Day":
        return Day(*map(add, structs.astuple(self), structs.astuple(more)))


def one_answer(right: bool, seconds: float, off: float = 0) -> Day:
    """One answer's record. A long pause counts as a break, not as a slow answer."""
    return Day(1, int(right), round(min(seconds, _LONGEST), 1), 0 if right else off)


class Progress(documents.Document, frozen=True, kw_only=True):
    """The drills' results. `known` is by question and answer, so other rules start afresh.

    `best_times` holds seconds to count down a deck, by counting system.
    """

    known: dict[str, Knowledge] = {}
    best_times: dict[str, Annotated[float, Meta(gt=0, le=10**9)]] = {}
    days: dict[str, dict[date, Day]] = {}

    def drilled(self, drill: str, answer: Day) -> "Progress":
        days, today = self.days.get(drill, {}), date.today()
        days = days | {today: days.get(today, Day()).plus(answer)}
        return structs.replace(self, days=self.days | {drill: days})

    def of(self, key: str) -> Knowledge:
        return self.known.get(key, Knowledge())

    def answered(self, key: str, right: bool) -> "Progress":
        old = self.of(key)
        if right:
            new = structs.replace(old, streak=old.streak + 1, right=old.right + 1)
        else:
            new = structs.replace(old, streak=0, wrong=old.wrong + 1)
        return structs.replace(self, known={**self.known, key: new})

    def with_game_errors(self, errors: dict[str, int]) -> "Progress":
        """The progress after these errors at the table. A new one undoes mastery."""
        fresh = {
            key: structs.replace(self.of(key), streak=0, game_errors=count)
            for key, count in errors.items()
            if count > self.of(key).game_errors
        }
        return structs.replace(self, known={**self.known, **fresh})

    def timed(self, system: str, seconds: float) -> "Progress":
        best = min(max(seconds, 0.1), self.best_times.get(system, 10**9))
        return structs.replace(self, best_times={**self.best_times, system: best})


def load_progress() -> tuple[Progress, str | None]:
    return documents.load(places.progress(), Progress)


def save_progress(change: Callable[[Progress], Progress]) -> Progress:
    return documents.update(places.progress(), Progress, change)
