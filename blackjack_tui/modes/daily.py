"""The daily shoe: ten hands that follow from the date alone."""

import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from blackjack_tui.engine.money import as_dollars, money
from blackjack_tui.engine.soundness import check_playable
from blackjack_tui.engine.view import TableView
from blackjack_tui.errors import BadFile, InvalidInput
from blackjack_tui.judging.decisions import judged_rounds
from blackjack_tui.judging.judge import MoveVerdict
from blackjack_tui.judging.marks import marks_in_words, marks_of, perfect_result
from blackjack_tui.judging.standards import Preferences
from blackjack_tui.log.new_game import NewGame, new_game
from blackjack_tui.log.reader import read_header, read_log
from blackjack_tui.log.records import now
from blackjack_tui.log.saved import saved_games, summarise
from blackjack_tui.log.stored import Occasion
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.modes.mode import DRILL, PLAY_ON, Mode, Remark, Scoring, Visit, WayOn
from blackjack_tui.modes.scorecard import Lights, Marks, News, Scorecard, figures_of
from blackjack_tui.modes.ten_hands import squares, ten_hands
from blackjack_tui.modes.tour.journey import read_journey
from blackjack_tui.modes.tour.lesson import start_lesson
from blackjack_tui.modes.tour.stop import Stop, all_stops
from blackjack_tui.modes.tour.taught import stop_that_teaches
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.puzzles.record import load_record
from blackjack_tui.storage import places
from blackjack_tui.storage.cache import cached, stamp_of
from blackjack_tui.storage.files import has_content
from blackjack_tui.strategy.strategies import BASIC

TABLE = "Daily shoe"
# The day whose number is 1.
_FIRST_DAY = date(2026, 1, 1)
_PREFIX = "daily-"
# A clock that goes forward by this much has crossed the date line, and can pass over a day.
_DATE_LINE = timedelta(hours=14)
_ALL_RIGHT = "Not one slip! Whatever the money did was luck."
_WELCOME = "Ten hands, the same for everyone today. Your moves are scored, and your luck is not."


def today() -> date:
    """The date by this machine's clock, so a new shoe comes at the player's own midnight."""
    return date.today()


def path_for(day: date) -> Path:
    """The day's one file, so that the first try is the only one."""
    return places.games() / f"{_PREFIX}{day}.jsonl"


def daily_game(day: date | None, name: str, log: Path | None = None) -> NewGame | Path:
    """The shoe to begin, or its log to resume. Without a day it is today's, or the log's."""
    log = log or path_for(day or today())
    if has_content(log):
        occasion = read_header(log).occasion
        held = _day_named(occasion.name) if occasion and occasion.kind == "daily" else None
        if held is None or day not in (None, held):
            holds = f"the daily shoe of {held}" if held else "a game that is no daily shoe"
            raise InvalidInput(f"{log} already holds {holds}.")
        return log
    kept_for = _day_kept_in(log)
    day = day or kept_for or today()
    if kept_for and kept_for > today():
        raise InvalidInput(
            f"{kept_for} is still to come, and its one try is kept for then. "
            "To play it now without scoring, save it elsewhere with --log FILE."
        )
    if kept_for not in (None, day):
        raise InvalidInput(f"{log} is kept for the daily shoe of {kept_for}.")
    seed = 10_000 * day.year + 100 * day.month + day.day
    return new_game(TABLE, ten_hands(name, seed), Occasion("daily", day.isoformat()), log)


def _day_kept_in(log: Path) -> date | None:
    """The day whose one file this is, by whatever path it is reached."""
    day = _day_named(Path(real := os.path.realpath(log)).stem.removeprefix(_PREFIX))
    return day if day and real == os.path.realpath(path_for(day)) else None


def _day_named(name: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(name)
    return None


def daily_mode(name: str, _preferences: Preferences) -> Mode | None:
    """The mode of one day's shoe: basic strategy for all, so that scores can be compared."""
    if (day := _day_named(name)) is None:
        return None
    return Mode(
        heading=f"{TABLE}, {day.day} {day:%B}",
        remark=lambda timeline: None if timeline.state.round else Remark(_WELCOME),
        scoring=Scoring(partial(_scorecard, day), partial(_choices, day)),
        place="daily",
        lost_with_it="its day in your streak",
        keep="Today's shoe stays until tomorrow: the first try counts." if day == today() else "",
    )


def _scorecard(day: date, timeline: Timeline, seat: int, on_progress: OnProgress) -> Scorecard:
    score, run = score_of(timeline, day), streak(days_played(on_progress))
    over = timeline.state.phase == "over"
    told = score.told + (" so far" if not over else f" · {run} days in a row" if run > 1 else "")
    as_json = {
        "date": day.isoformat(),
        "score": sum(score.marks),
        "hands": score.marks,
        "result": as_dollars(score.result),
        "perfect": as_dollars(score.perfect),
        "streak": run,
        "share": score.to_share(run),
    }
    figures, is_perfect = figures_of(timeline, seat, BASIC, on_progress), over and all(score.marks)
    lesson = _lesson_for(timeline, on_progress) if over and not is_perfect else None
    lines = [told, *[_ALL_RIGHT] * is_perfect, score.beside_perfect]
    if lesson:
        number = all_stops().index(lesson) + 1
        lines.append(f"Tour stop {number} would help: {lesson.topic.lower()}.")
    return Scorecard(
        News(Lights("PERFECT") if is_perfect else Marks(score.marks), lines, triumph=is_perfect),
        figures,
        to_share=score.to_share(run),
        as_json={"daily": as_json},
        stand_alone=is_perfect,
        lesson=partial(start_lesson, lesson) if lesson else None,
    )


def _lesson_for(timeline: Timeline, on_progress: OnProgress) -> Stop | None:
    """Of the stops that the player has not had, the first that teaches a hand that was missed."""
    verdicts = (d.verdict for each in judged_rounds(timeline, 0, BASIC) for d in each.decisions)
    missed = (each for each in verdicts if isinstance(each, MoveVerdict) and not each.right)
    stops = [stop_that_teaches(each.view, each.best) for each in missed]
    journey = read_journey(on_progress)
    return next((stop for stop in all_stops() if stop in stops and not journey.knows(stop)), None)


def _choices(day: date, table: TableView) -> tuple[WayOn, ...]:
    if table.phase != "over":
        return WayOn("Calendar", "leave"), PLAY_ON
    # A day that is still to come keeps its puzzle for then.
    puzzle = [WayOn("The puzzle", Visit("daily-puzzle", day))] * (day <= today())
    return WayOn("Calendar", "leave"), *puzzle, WayOn("Copy score", "copy"), DRILL


class Score(NamedTuple):
    """How one day's shoe went. Money is in cents."""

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

    def to_share(self, streak: int) -> str:
        """A few lines that name no card, move or amount. Only today's tell of the streak."""
        number = (self.day - _FIRST_DAY).days + 1
        title = f"Blackjack daily{f' #{number}' if number > 0 else ''}, {self.day}"
        solved = load_record()[0].days.get(self.day)
        puzzle = [] if solved is None else [f"Puzzle of the day {squares([solved])}"]
        run = [f"{streak} days in a row"] if streak > 1 and self.day == today() else []
        return "\n".join([title, squares(self.marks), self.told, *puzzle, *run])


def _fared(cents: int) -> str:
    return f"{'won' if cents > 0 else 'lost'} {money(abs(cents))}" if cents else "broke even"


def score_of(timeline: Timeline, day: date) -> Score:
    header = timeline.header
    return Score(
        day,
        marks_of(timeline, 0, BASIC),
        timeline.state.fortune - header.start.fortune,
        perfect_result(timeline),
    )


def days_played(on_progress: OnProgress = unwatched) -> dict[date, bool]:
    """Each day whose shoe was begun, with whether it is finished."""
    games = saved_games(_PREFIX, on_progress)
    days = ((_day_named(g.summary.occasion.name), g) for g in games if g.summary.occasion)
    return {day: game.summary.over for day, game in days if day and game.path == path_for(day)}


def score_on(day: date) -> Score | None:
    """That day's score, or None if its log is unreadable or could not have been dealt."""
    path = path_for(day)

    def score() -> Score:
        timeline = read_log(path).whole()
        check_playable(timeline.header.start)
        return score_of(timeline, day)

    with suppress(BadFile, ValueError):
        return cached(Score, path, score, stamp=stamp_of(path))
    return None


def streak(played: Mapping[date, bool]) -> int:
    """The days in a row up to today, or yesterday, whose shoes were each begun on the day.

    Travel ends none: it takes in a day that came early in the east, and skips one that a flight
    over the date line took away.
    """

    def counts(day: date) -> bool:
        return bool(played.get(day)) and day in summarise(path_for(day)).begun_on

    def clock_on(day: date) -> timedelta | None:
        return summarise(path_for(day)).clock if counts(day) else None

    tomorrow = today() + timedelta(1)
    day = tomorrow if clock_on(tomorrow) is not None else today()
    day, days, later = day if counts(day) else day - timedelta(1), 0, now().utcoffset()
    while True:
        if counts(day):
            days, later = days + 1, clock_on(day)
        else:
            earlier = clock_on(day - timedelta(1))
            if earlier is None or later is None or later - earlier < _DATE_LINE:
                return days
        day -= timedelta(1)
