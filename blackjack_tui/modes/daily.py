"""The daily shoe: ten hands that follow from the date alone."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import NamedTuple

from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.setup import Player, Setup
from blackjack_tui.engine.soundness import check_playable
from blackjack_tui.errors import BadFile, InvalidInput
from blackjack_tui.game.game import Game, begin
from blackjack_tui.judging.judge import BASIC_STRATEGY
from blackjack_tui.judging.marks import marks_in_words, marks_of, perfect_result
from blackjack_tui.log.reader import read_header, read_log
from blackjack_tui.log.saved import saved_games, summarise
from blackjack_tui.log.stored import Occasion
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.log.writer import has_content
from blackjack_tui.modes.openings import openings
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.storage import places
from blackjack_tui.storage.cache import cached, stamp_of

TABLE = "Daily shoe"
# Nothing here may change, or two releases would deal the same day differently.
_KINDS = (
    "hard 12-13 v 2-6",
    "hard 12-16 v 2-8",
    "hard 14-16 v 9-A",
    "hard 9-10 v 2-9",
    "hard 10-11 v 8-A",
    "soft 13-17 v 3-6",
    "soft 18 v 2-A",
    "soft 17-19 v 2-8",
    "pair 2-7 v 2-8",
    "pair 8-9 v 6-A",
)
RULES = Rules(penetration=0, insurance=False, min_bet=10, max_bet=10, rounds=len(_KINDS))
_PREFIX = "daily-"


def today() -> date:
    """By this machine's clock, so a new shoe comes at the player's own midnight."""
    return date.today()


def path_for(day: date) -> Path:
    """One file for each day, so that the first try is the only one."""
    return places.games() / f"{_PREFIX}{day}.jsonl"


def day_of(occasion: Occasion | None) -> date | None:
    with suppress(ValueError):
        if occasion and occasion.kind == "daily":
            return date.fromisoformat(occasion.name)
    return None


def open_daily(day: date | None, name: str, log: Path | None = None) -> Game:
    """Begun or resumed. Without a day it is today's, or whichever the log holds."""
    log = log or path_for(day or today())
    if has_content(log):
        held = day_of(read_header(log).occasion)
        if held is None or day not in (None, held):
            holds = f"the daily shoe of {held}" if held else "a game that is no daily shoe"
            raise InvalidInput(f"{log} already holds {holds}.")
        return Game.open(log)
    day = day or today()
    seed = 10_000 * day.year + 100 * day.month + day.day
    setup = Setup(RULES, (Player(name),), seed, openings=openings(RULES, list(_KINDS), seed))
    return begin(TABLE, setup, Occasion("daily", day.isoformat()), log)


class Score(NamedTuple):
    """Money is in cents."""

    day: date
    marks: list[bool]
    result: int
    perfect: int

    @property
    def told(self) -> str:
        return marks_in_words(self.marks)

    @property
    def beside_perfect(self) -> str:
        return f"You {_fared(self.result)}. On these cards, perfect play {_fared(self.perfect)}."

    def to_share(self, streak: int = 0) -> str:
        """It names no card, move or amount."""
        row = " ".join("✓" if mark else "✗" for mark in self.marks)
        run = [f"{streak} days in a row"] if streak > 1 else []
        return "\n".join([f"Blackjack daily, {self.day}", row, self.told, *run])


def _fared(cents: int) -> str:
    return f"{'won' if cents > 0 else 'lost'} {money(abs(cents))}" if cents else "broke even"


def score_of(timeline: Timeline, day: date) -> Score:
    header = timeline.header
    return Score(
        day,
        marks_of(timeline, 0, BASIC_STRATEGY),
        timeline.state.fortune - header.start.fortune,
        perfect_result(timeline),
    )


def days_played(on_progress: OnProgress = unwatched) -> dict[date, bool]:
    """Whether each is finished."""
    days = ((day_of(game.summary.occasion), game) for game in saved_games(_PREFIX, on_progress))
    return {day: game.summary.over for day, game in days if day and game.path == path_for(day)}


def score_on(day: date) -> Score | None:
    """None for a log that cannot be read, or that the rules could not have dealt."""
    path = path_for(day)

    def score() -> Score:
        timeline = read_log(path).whole()
        check_playable(timeline.header.start)
        return score_of(timeline, day)

    with suppress(BadFile, ValueError):
        return cached(Score, path, score, stamp=stamp_of(path))
    return None


def streak(played: Mapping[date, bool]) -> int:
    """Shoes in a row, each begun on its day, up to today; or yesterday, if today's is to come."""
    day, days = today() if played.get(today()) else today() - timedelta(1), 0
    while played.get(day) and _begun_on_time(day):
        day, days = day - timedelta(1), days + 1
    return days


def _begun_on_time(day: date) -> bool:
    opens, closes = (datetime.combine(d, time()).astimezone() for d in (day, day + timedelta(1)))
    begun = summarise(path_for(day)).first_move
    return begun is not None and opens <= begun < closes
