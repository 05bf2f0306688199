"""The games in the data folder."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from blackjack_tui.errors import BadFile
from blackjack_tui.log.game_log import GameLog
from blackjack_tui.log.reader import reading
from blackjack_tui.log.stored import MATCH, PRACTICE, Occasion
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.log.writer import LogFile
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.storage import places
from blackjack_tui.storage.cache import cached, stamp_of
from blackjack_tui.storage.disk import sync_folder
from blackjack_tui.storage.files import lock_path, os_errors_as_bad_file
from blackjack_tui.text import clean_name


class Summary(Struct, frozen=True):
    """`net` is in cents, or without betting wins less losses. `seats` has the humans' names."""

    title: str = ""
    table: str = ""
    # Whether anything was ever dealt, even if it is all undone now.
    dealt: bool = False
    rounds: int = 0
    net: int = 0
    betting: bool = True
    over: bool = False
    arranged: bool = False
    branch: bool = False
    occasion: Occasion | None = None
    seats: dict[str, int] = {}
    first_move: datetime | None = None
    fault: str | None = None


class SavedGame(Struct, frozen=True):
    path: Path
    played: datetime
    summary: Summary


def new_path(prefix: str = "") -> Path:
    return places.games() / f"{prefix}{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(3).hex()}.jsonl"


def is_new_path(path: Path) -> bool:
    """Whether it is one of those, which nobody else could know of yet."""
    return path.parent == places.games() and bool(
        re.search(r"-\d{6}-[0-9a-f]{6}\.jsonl$", path.name)
    )


def saved_games(prefix: str = "", on_progress: OnProgress = unwatched) -> Iterator[SavedGame]:
    """The latest played first. Each is read only when it is reached."""
    files, folder = [], places.games()
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(prefix) and entry.name.endswith(".jsonl"):
                with suppress(OSError):
                    files.append((entry.stat(follow_symlinks=False).st_mtime, entry.name))
    for number, (modified, name) in enumerate(sorted(files, reverse=True)):

        def report(*_within: int, number: int = number) -> None:
            on_progress(number, len(files))

        report()
        summary = summarise(folder / name, report)
        if summary.dealt or summary.fault:
            yield SavedGame(folder / name, datetime.fromtimestamp(modified), summary)


def unfinished_game(games: Iterable[SavedGame]) -> SavedGame | None:
    """The Tour and the daily shoe each go on from a place of their own."""
    for game in games:
        if game.summary.occasion in (None, MATCH, PRACTICE) and not (
            game.summary.over or game.summary.fault
        ):
            return game
    return None


def _summary_of(timeline: Timeline) -> Summary:
    header, start, state = timeline.header, timeline.header.start, timeline.state
    return Summary(
        title=timeline.title,
        table=header.table,
        dealt=state.round > 0 or timeline.can_redo,
        rounds=len(timeline.round_numbers),
        net=state.fortune - start.fortune,
        betting=header.rules.betting,
        over=state.phase == "over",
        arranged=bool(header.setup.arranged),
        branch=header.branch_of is not None,
        occasion=header.occasion,
        first_move=next((step.time for _, step, _ in timeline.steps()), None),
        seats={header.setup.seats[seat].name: seat for seat in header.setup.humans},
    )


def keep_summary(path: Path, timeline: Timeline) -> None:
    """So that a game which has just been played need not be read again to be listed."""
    if path.parent == places.games().absolute():
        cached(Summary, path.absolute(), lambda: _summary_of(timeline), stamp=stamp_of(path))


def summarise(path: Path, on_progress: OnProgress = unwatched) -> Summary:
    def compute() -> Summary:
        with reading(path, on_progress) as timeline:
            return _summary_of(timeline)

    try:
        return cached(Summary, path.absolute(), compute, stamp=stamp_of(path))
    except BadFile as fault:
        return Summary(
            path.name, fault=(f"line {fault.line}: " if fault.line else "") + fault.cause
        )


def rename(path: Path, title: str, on_progress: OnProgress = unwatched) -> None:
    title = clean_name(title)
    with closing(LogFile(path)) as file, os_errors_as_bad_file(path):
        before = path.stat()
        log = GameLog(file.resume(on_progress), file)
        log.rename(title)
        file.sync()
        # A new name is no reason to move up the list, or to become the game to continue.
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        keep_summary(path, log.timeline)


def delete(path: Path) -> None:
    with closing(LogFile(path)), os_errors_as_bad_file(path):
        path.unlink()
    sync_folder(path.parent)
    with suppress(OSError):
        lock_path(path).unlink()
