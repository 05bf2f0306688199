"""How far a player has come on the Tour, which is read from their logs."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from blackjack_tui.errors import BlackjackError
from blackjack_tui.judging.marks import STARS_AT
from blackjack_tui.log.new_game import NewGame
from blackjack_tui.log.reader import read_log
from blackjack_tui.log.saved import saved_games
from blackjack_tui.modes.tour.for_stars import LOG_PREFIX, start_game
from blackjack_tui.modes.tour.lesson import start_lesson
from blackjack_tui.modes.tour.stars import score_of
from blackjack_tui.modes.tour.stop import Stop, all_stops, find_stop
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.storage.cache import cached, stamp_of


class Journey(NamedTuple):
    """Progress by each stop's key: its best stars, and its latest log if that is unfinished."""

    stars: dict[str, int]
    unfinished: dict[str, Path]
    lessons_done: set[str]

    @property
    def begun(self) -> bool:
        return bool(self.stars or self.unfinished or self.lessons_done)

    def is_open(self, stop: Stop) -> bool:
        """Whether the route has reached a stop. A star leads on to the next one."""
        number = all_stops().index(stop)
        return number == 0 or any(self.stars.get(each.key) for each in all_stops()[number - 1 :])

    def knows(self, stop: Stop) -> bool:
        return stop.key in self.lessons_done or stop.key in self.stars

    @property
    def furthest(self) -> Stop:
        return [stop for stop in all_stops() if self.is_open(stop)][-1]

    @property
    def stars_told(self) -> str:
        won = sum(self.stars.values())
        return f"{won} of {len(STARS_AT) * len(all_stops())} ★" if won else ""

    @property
    def next_stop(self) -> Stop | None:
        """The first stop without a star; and once all have one, the first that lacks any."""
        for wanted in (1, len(STARS_AT)):
            for stop in all_stops():
                if self.stars.get(stop.key, 0) < wanted:
                    return stop
        return None

    def go_on(self, stop: Stop, name: str) -> NewGame | Path:
        if stop.key in self.unfinished:
            return self.unfinished[stop.key]
        return start_game(stop, name) if self.knows(stop) else start_lesson(stop, name)


def read_journey(on_progress: OnProgress = unwatched) -> Journey:
    found, met = Journey({}, {}, set()), set()
    for game in saved_games(LOG_PREFIX, on_progress):
        occasion = game.summary.occasion
        if occasion is None or (stop := find_stop(occasion.name)) is None:
            continue
        if not game.summary.over:
            if stop.key not in met:
                found.unfinished[stop.key] = game.path
        elif occasion.kind == "lesson":
            found.lessons_done.add(stop.key)
        else:
            with suppress(BlackjackError):
                stars = _stars_in(game.path, stop)
                found.stars[stop.key] = max(stars, found.stars.get(stop.key, 0))
        met.add(stop.key)
    return found


def _stars_in(path: Path, stop: Stop) -> int:
    def count() -> int:
        return score_of(stop, read_log(path).whole()).stars

    return cached(int, ("stars by cost", path, stop.star_limits), count, stamp=stamp_of(path))
