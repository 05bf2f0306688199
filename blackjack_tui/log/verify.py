"""Decide every recorded command again, and hold the recorded events against the answer."""

from itertools import zip_longest
from pathlib import Path

import msgspec

from blackjack_tui.engine.commands import Command
from blackjack_tui.engine.decide import decide
from blackjack_tui.engine.events import Event, Shuffled
from blackjack_tui.engine.soundness import check_playable
from blackjack_tui.engine.state import State
from blackjack_tui.errors import BadFile, IllegalMove
from blackjack_tui.log.reader import Recording, read_header, read_log
from blackjack_tui.log.records import Record, Step


def verify(path: Path) -> Recording:
    """Raises BadFile for the first line that differs. Undone moves are checked too."""

    def check(line: int, record: Record, before: State, _: State) -> None:
        if isinstance(record, Step) and (cause := _difference(record, before)):
            raise BadFile(path, cause, line)

    try:
        check_playable(read_header(path).start)
    except ValueError as flaw:
        raise BadFile(path, f"the rules refuse the game's start: {flaw}", 1) from flaw
    recording = read_log(path, check)
    recording.whole()
    return recording


def _difference(step: Step, before: State) -> str | None:
    if step.bot != before.bot_to_move:
        return "the move is credited to the wrong player"
    try:
        decided = decide(before, Command(step.command.move, step.command.bets))
    except IllegalMove as refusal:
        return f"the rules refuse this {step.command.move}: {refusal}"
    for recorded, due in zip_longest(step.events, decided):
        if recorded == due:
            continue
        if isinstance(recorded, Shuffled) and isinstance(due, Shuffled):
            return "the recorded shuffle is not the one that the game's seed gives"
        return f"the log has {_shown(recorded)} where the shoe and the rules give {_shown(due)}"
    return None


def _shown(event: Event | None) -> str:
    if event is None or isinstance(event, Shuffled):
        return "a shuffle" if event else "nothing"
    return msgspec.json.encode(event).decode()
