"""What the trainer remembers."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct, structs

from blackjack_tui.storage import documents, places

MASTERED = 3

Amount = Annotated[int, Meta(ge=0, le=10**12)]


class Knowledge(Struct, frozen=True):
    """Of one question. `game_errors` is how many errors in real games it has answered for."""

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


class Progress(documents.Document, frozen=True, kw_only=True):
    """`known` is keyed by question and right answer, so other rules start afresh where they differ.

    `best_times` holds seconds to count down a deck, by counting system.
    """

    known: dict[str, Knowledge] = {}
    best_times: dict[str, Annotated[float, Meta(gt=0, le=10**9)]] = {}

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
        """A new error at the table undoes mastery."""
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
