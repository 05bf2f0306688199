"""Commands that read a log and never change it."""

import csv
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import click

from blackjack_tui.cli.console import ProgressLine, print_json, tell
from blackjack_tui.cli.options import (
    LooseChoice,
    file_argument,
    has_terminal,
    json_option,
    need_terminal,
    only_one,
    open_screen,
    text_option,
)
from blackjack_tui.cli.state_json import state_json
from blackjack_tui.engine.events import RoundStarted
from blackjack_tui.engine.state import State
from blackjack_tui.engine.view import view
from blackjack_tui.errors import BadFile
from blackjack_tui.log.game_log import frame_of
from blackjack_tui.log.reader import Recording, read_header, read_log
from blackjack_tui.log.records import Coached, Quizzed, Record, Renamed
from blackjack_tui.log.saved import saved_games, summarise
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.settings import StandardName, load_settings
from blackjack_tui.storage.places import user_path

_NO_TERMINAL = "Add --text or --json."


def _whole(recording: Recording) -> Timeline:
    timeline = recording.whole()
    if recording.torn_line:
        tell(f"{recording.path}, line {recording.torn_line}: the last line is torn, and left out.")
    return timeline


@click.command()
@file_argument
@text_option
@json_option
def replay(file: Path, as_text: bool, as_json: bool) -> None:
    """Step through a saved game."""
    only_one(text=as_text, json=as_json)
    recording = read_log(file)
    if as_json:
        _print_states(file, _whole(recording))
    elif as_text:
        _print_history(_whole(recording))
    else:
        if not has_terminal():
            recording.whole()
        need_terminal(_NO_TERMINAL)
        from blackjack_tui.ui.replay.screen import ReplayScreen

        try:
            open_screen(lambda: ReplayScreen(recording))
        finally:
            # The screen has offered the intact part; the damage is still an error.
            recording.whole()


def _print_states(file: Path, timeline: Timeline) -> None:
    def show(_line: int, record: Record, _before: State, after: State) -> None:
        # A line is printed only once the bots have moved.
        if not (isinstance(record, Coached | Renamed | Quizzed) or after.bot_to_move):
            print_json(state_json(view(after)))

    if not timeline.header.start.bot_to_move:
        print_json(state_json(view(timeline.header.start)))
    read_log(file, show)


def _print_history(timeline: Timeline) -> None:
    from blackjack_tui.words import history, rules

    header = timeline.header
    print(f"{timeline.title}: {rules.summary(header.rules)}.")
    if header.branch_of:
        print(f"A branch of {header.branch_of}, from round {header.start.round}.")
    for event, state in timeline.events():
        if sentence := history.narrate(frame_of(event, state)):
            print(f"\n{sentence}" if isinstance(event, RoundStarted) else f"  {sentence}")


@click.command()
@file_argument
def verify(file: Path) -> None:
    """Check a game's cards, payouts and bots against its seed and its rules."""
    from blackjack_tui.reports.verify import verify

    verified = verify(file)
    _whole(verified.recording)
    print("\n".join(verified.sentences()))


@click.command()
@file_argument
@click.option(
    "--against",
    type=LooseChoice(get_args(StandardName)),
    default="basic",
    show_default=True,
    help="The standard of play; plan is the one in your settings.",
)
@click.option("--seat", metavar="NAME", help="Default: the first.")
@text_option
@json_option
def review(
    file: Path, against: StandardName, seat: str | None, as_text: bool, as_json: bool
) -> None:
    """Tell luck from skill in a saved game."""
    from blackjack_tui.judging.judge import standard_for
    from blackjack_tui.review import review_words
    from blackjack_tui.review.review import find_seat, review_file

    only_one(text=as_text, json=as_json)
    # The summary is cached, so a sound game that was reviewed before is not read again.
    if summarise(file).fault:
        read_log(file).whole()
    index = find_seat(read_header(file), seat)
    if not (as_text or as_json):
        need_terminal(_NO_TERMINAL)
        from blackjack_tui.ui.review.screen import ReviewScreen

        open_screen(lambda: ReviewScreen(file, index, against))
    settings, notice = load_settings()
    if notice:
        tell(notice)
    progress = ProgressLine("Reviewing")
    try:
        report = review_file(file, index, standard_for(settings, against), progress)
    finally:
        progress.clear()
    if as_text:
        print("\n".join(review_words.as_text(report, against)))
        return
    parts = {part: getattr(report, part) for part in ("result", "table", "skill", "luck")}
    mistakes = [
        {"round": each.round, "played": each.played, "best": each.best, "cost": each.cost}
        for each in report.mistakes
    ]
    side_bets = {
        "staked": report.side_staked,
        "expected": report.side_expected,
        "result": report.side_result,
    }
    departures = [
        {key: getattr(each, key) for key in ("round", "played", "best", "cost", "count", "index")}
        for each in report.departures
    ]
    print_json(
        {
            **parts,
            "parts": report.parts,
            "side_bets": side_bets,
            "mistakes": mistakes,
            "departures": departures,
        }
    )


@click.command()
@click.argument("files", nargs=-1, type=click.Path(readable=False))
@click.option("--system", metavar="NAME_OR_FILE", default="hi-lo", help="For the counts' columns.")
def export(files: Sequence[str], system: str) -> None:
    """A row for each round of these logs, or of all saved games, as CSV."""
    from blackjack_tui.counting.system_file import find_system
    from blackjack_tui.reports.export import COLUMNS, rows_of

    counted_by, status = find_system(system).system, 0
    paths = list(map(user_path, files)) or [game.path for game in saved_games()][::-1]
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(COLUMNS)
    for path in paths:
        try:
            writer.writerows(rows_of(path, _whole(read_log(path)), counted_by))
        except BadFile as fault:
            tell(f"Left out: {fault}")
            status = 1
    sys.stdout.flush()
    raise click.exceptions.Exit(status)
