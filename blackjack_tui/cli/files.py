"""Commands that read a log and never change it."""

import codecs
import csv
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import click

from blackjack_tui.cli.climb_lines import print_review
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
from blackjack_tui.cli.plan_options import PlanOptions, plan_options, tell_of_unused_settings
from blackjack_tui.cli.state_json import state_json
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine.events import RoundStarted
from blackjack_tui.engine.state import State
from blackjack_tui.engine.view import view
from blackjack_tui.errors import BadFile, BlackjackError
from blackjack_tui.game.history import History
from blackjack_tui.judging.standards import DEFAULTS, Preferences, narrowed, players_preferences
from blackjack_tui.log.frames import frame_of
from blackjack_tui.log.reader import Recording, read_header, read_log
from blackjack_tui.log.records import Annotation, Record, Ruled
from blackjack_tui.log.saved import saved_games, summarise
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.modes.catalogue import mode_for, players_mode
from blackjack_tui.reports.export import COLUMNS, rows_of
from blackjack_tui.reports.verify import verify as verify_log
from blackjack_tui.review import review_words
from blackjack_tui.review.report import Mistake
from blackjack_tui.review.review import find_seat, review_file
from blackjack_tui.settings import StandardName
from blackjack_tui.storage.places import user_path
from blackjack_tui.tables.catalogue import DEFAULT_TABLE
from blackjack_tui.words import history, rules

# What stands for a mode's own review screen, in words or in JSON.
_OWN_REVIEWS = {"climbs-end": print_review}
_NO_TERMINAL = "Add --text or --json."


def _whole(recording: Recording) -> Timeline:
    timeline = recording.whole()
    if recording.torn_line:
        tell(f"{recording.path}, line {recording.torn_line}: the last line is torn, and left out.")
    return timeline


def _screens_preferences() -> Preferences:
    """The preferences as the screens have them, where defaults stand in for damaged ones."""
    try:
        return players_preferences()
    except BlackjackError:
        return DEFAULTS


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
        mode = mode_for(recording.timeline.header.occasion, _screens_preferences())
        try:
            open_screen("replay", History(recording, mode))
        finally:
            # The screen has offered the intact part; the damage is still an error.
            recording.whole()


def _print_states(file: Path, whole: Timeline) -> None:
    timeline = Timeline(whole.header)

    def show() -> None:
        # A line is printed only once the bots have moved.
        if not timeline.state.bot_to_move:
            print_json(state_json(view(timeline.state), climb=timeline.climb))

    def take(_line: int, record: Record, _before: State, _after: State) -> None:
        # A ruling that nobody asked for belongs to the state that is waiting to be shown.
        if not (
            isinstance(record, Annotation)
            or (isinstance(record, Ruled) and not record.ruling.asked)
        ):
            show()
        timeline.apply(record)

    read_log(file, take)
    show()


def _print_history(timeline: Timeline) -> None:
    header = timeline.header
    print(f"{timeline.title}: {rules.summary(header.rules)}.")
    if header.branch_of:
        print(f"A branch of {header.branch_of}, from round {header.start.round}.")
    rulings = mode_for(header.occasion).told_in_replay(timeline)
    for position, (event, state) in enumerate(timeline.events()):
        for sentence in rulings.get(position, ()):
            print(f"  {sentence}")
        if sentence := history.narrate(frame_of(event, state)):
            print(f"\n{sentence}" if isinstance(event, RoundStarted) else f"  {sentence}")
    for sentence in rulings.get(timeline.event_count, ()):
        print(f"  {sentence}")


@click.command()
@file_argument
def verify(file: Path) -> None:
    """Check a game's cards, payouts and bots against its seed and its rules."""
    verified = verify_log(file)
    _whole(verified.recording)
    print("\n".join(verified.sentences()))


@click.command()
@file_argument
@click.option(
    "--against",
    type=LooseChoice(get_args(StandardName)),
    help="The standard of play. Default: what its table judged it by, or else basic.",
)
@click.option("--seat", metavar="NAME", help="Default: the first.")
@text_option
@json_option
def review(
    file: Path, against: StandardName | None, seat: str | None, as_text: bool, as_json: bool
) -> None:
    """Tell luck from skill in a saved game."""
    only_one(text=as_text, json=as_json)
    # The summary is cached, so a sound game that was reviewed before is not read again.
    if (summary := summarise(file)).fault:
        read_log(file).whole()
    index = find_seat(read_header(file), seat)
    if (as_text or as_json) and (own := _OWN_REVIEWS.get(mode_for(summary.occasion).review_screen)):
        own(History.read(file), as_json=as_json)
        return
    if against is None:
        standard = narrowed(
            players_mode(summary.occasion, summary.table).standard, summary.judged_by
        )
    else:
        preferences = players_preferences() if against == "plan" else DEFAULTS
        standard = preferences.at_table(summary.table).chosen.named(against)
    if not (as_text or as_json):
        need_terminal(_NO_TERMINAL)
        game = History.read(file, _screens_preferences())
        game.check_may_be_reviewed()
        open_screen("review", game, index, standard)
    if isinstance(standard, Plan):
        tell_of_unused_settings()
    with ProgressLine("Reviewing") as progress:
        report = review_file(file, index, standard, progress)
    if as_text:
        print("\n".join(review_words.as_text(report, standard)))
        return
    staked, expected, result = report.side_staked, report.side_expected, report.side_result
    print_json(
        {
            "result": report.result,
            "parts": report.parts,
            "side_bets": {"staked": staked, "expected": expected, "result": result},
            "mistakes": _as_json(report.mistakes),
            "departures": _as_json(report.departures, "count", "index"),
        }
    )


def _as_json(moves: Sequence[Mistake], *more_keys: str) -> list[dict[str, object]]:
    keys = ("round", "played", "best", "cost", *more_keys)
    return [{key: getattr(move, key) for key in keys} for move in moves]


@click.command()
@click.argument("files", nargs=-1, type=click.Path(readable=False))
@plan_options("system")
def export(files: Sequence[str], system: str | None) -> None:
    """A row for each round of these logs, or of all saved games, as CSV."""
    (_, plan), status = PlanOptions(DEFAULT_TABLE, system=system).chosen(), 0
    paths = list(map(user_path, files)) or [game.path for game in saved_games()][::-1]
    # Without the byte-order mark, Excel reads the file in its own code page.
    writer = csv.writer(codecs.getwriter("utf-8-sig")(sys.stdout.buffer))
    writer.writerow(COLUMNS)
    for path in paths:
        try:
            writer.writerows(rows_of(path, _whole(read_log(path)), plan))
        except BadFile as fault:
            tell(f"Left out: {fault}")
            status = 1
    sys.stdout.flush()
    raise click.exceptions.Exit(status)
