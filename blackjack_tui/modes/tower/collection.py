"""What a player's climbs have come to: best scores, all that was met, and what is unlocked.

Like the Tour's stars, it is worked out from the logs.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from blackjack_tui.errors import BlackjackError
from blackjack_tui.log.reader import read_log
from blackjack_tui.log.saved import saved_games
from blackjack_tui.modes.tour.journey import read_journey
from blackjack_tui.modes.tower.mode import LOG_PREFIX
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.storage.cache import cached, stamp_of
from blackjack_tui.tower.content import content


class Unlock(Struct, frozen=True, forbid_unknown_fields=True):
    keys: int
    kind: Literal["charms", "felt", "hat", "card_back"]
    key: str
    name: str

    @property
    def told(self) -> str:
        """Its name, with what kind of thing it is where the name does not say."""
        return self.name + {"felt": " felt", "card_back": " cards"}.get(self.kind, "")


@cache
def all_unlocks() -> list[Unlock]:
    data = Path(__file__).with_name("unlocks.toml").read_bytes()
    return msgspec.toml.decode(data, type=dict[str, list[Unlock]])["unlock"]


class Result(Struct, frozen=True):
    """How far one climb has come, with the keys of the `wares` taken and the dealers `beaten`."""

    level: int
    cleared: int
    chips: int
    hearts: int
    over: Literal["won", "lost"] | None
    wares: frozenset[str]
    beaten: frozenset[str]


class Collection(NamedTuple):
    """Each climb's result by its log, the latest played first, and the Tour's stars."""

    results: dict[Path, Result]
    stars: int

    @property
    def keys(self) -> int:
        return self.stars + sum(result.cleared for result in self.results.values())

    @property
    def unlocked(self) -> list[Unlock]:
        return [unlock for unlock in all_unlocks() if unlock.keys <= self.keys]

    @property
    def next_unlock(self) -> Unlock | None:
        return next((unlock for unlock in all_unlocks() if unlock.keys > self.keys), None)

    @property
    def sets(self) -> int:
        """How many sets of wares the shops may sell."""
        return 1 + sum(unlock.kind == "charms" for unlock in self.unlocked)

    @property
    def top_level(self) -> int:
        """The highest level that is open: the first that has not been won, or else the last."""
        won = {result.level for result in self.results.values() if result.over == "won"}
        last = len(content().levels)
        return next((level for level in range(1, last) if level not in won), last)

    @property
    def unfinished(self) -> Path | None:
        """The log of the latest climb that is not over."""
        return next((path for path, result in self.results.items() if not result.over), None)

    @property
    def wares(self) -> frozenset[str]:
        return frozenset(key for result in self.results.values() for key in result.wares)

    @property
    def beaten(self) -> frozenset[str]:
        return frozenset(key for result in self.results.values() for key in result.beaten)

    def best_at(self, level: int) -> Result | None:
        """The finished climb that got highest, and of those the one with the most chips."""
        ended = (each for each in self.results.values() if each.level == level and each.over)
        return max(ended, key=lambda result: (result.cleared, result.chips), default=None)

    def without(self, log: Path | None) -> "Collection":
        """The collection apart from one climb, by which to tell what that climb added."""
        return self._replace(results={p: each for p, each in self.results.items() if p != log})


def read_collection(on_progress: OnProgress = unwatched) -> Collection:
    results = {}
    for game in saved_games(LOG_PREFIX, on_progress):
        with suppress(BlackjackError):
            results[game.path] = _result_in(game.path)
    return Collection(results, sum(read_journey(on_progress).stars.values()))


def _result_in(path: Path) -> Result:
    def read() -> Result:
        if (climb := read_log(path).whole().climb) is None:
            raise BlackjackError(f"{path} holds no climb.")
        return Result(
            climb.book.number,
            climb.cleared,
            climb.chips,
            climb.hearts,
            climb.over,
            frozenset(ware.key for ware in climb.taken),
            frozenset(door.host.key for door in climb.path[: climb.cleared]),
        )

    return cached(Result, ("climb", path), read, stamp=stamp_of(path))
