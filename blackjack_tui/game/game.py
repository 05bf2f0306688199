"""The headless game that every front end drives."""

import operator
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec import structs

from blackjack_tui.engine.branch import reshuffle_unseen
from blackjack_tui.engine.commands import Command
from blackjack_tui.engine.decide import decide
from blackjack_tui.engine.evolve import fold
from blackjack_tui.engine.setup import YOU, Setup, check_setup, seat_players
from blackjack_tui.engine.soundness import check_playable
from blackjack_tui.engine.state import State, opening_state
from blackjack_tui.engine.view import TableView, view
from blackjack_tui.errors import BadFile, IllegalMove
from blackjack_tui.log.game_log import Decision, GameLog
from blackjack_tui.log.header import Header, new_header
from blackjack_tui.log.reader import read_header
from blackjack_tui.log.saved import is_new_path, keep_summary
from blackjack_tui.log.stored import MATCH, PRACTICE, Occasion
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.log.writer import LogFile
from blackjack_tui.notation.cards import arranged_cards
from blackjack_tui.notation.commands import parse_command
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.storage.places import user_path
from blackjack_tui.tables.catalogue import DEFAULT_TABLE, find_table
from blackjack_tui.tables.table_file import Table
from blackjack_tui.tables.values import with_changes


def fresh_seed() -> int:
    # No more bits than a program that reads JSON numbers as doubles can keep.
    return int.from_bytes(os.urandom(7)) >> 3


class Game:
    """Start one with `Game.new` or `Game.open`. A refused command raises and changes nothing."""

    def __init__(self, log: GameLog) -> None:
        self.log = log
        self._let_bots_finish()

    @classmethod
    def new(
        cls,
        table: str | Path | Table = DEFAULT_TABLE,
        *,
        rules: Mapping[str, object] | None = None,
        players: Sequence[str] = (YOU,),
        bots: int = 0,
        bots_first: int = 0,
        seed: int | None = None,
        cards: str = "",
        log: str | Path | None = None,
    ) -> Self:
        """Without `log`, the game lives in memory only."""
        table = table if isinstance(table, Table) else find_table(str(table))
        chosen = with_changes(table.rules, rules or {})
        setup = Setup(
            chosen,
            seat_players([players] if isinstance(players, str) else players, bots, bots_first),
            fresh_seed() if seed is None else int(operator.index(seed)),
            arranged_cards(cards, chosen),
        )
        return cls(_start(new_header(table.name, opening_state(check_setup(setup))), log))

    @classmethod
    def open(cls, log: str | Path, *, on_progress: OnProgress = unwatched) -> Self:
        path = user_path(log)
        # First, so that no lock is left beside what is not a log.
        read_header(path)
        return cls(_logged(LogFile(path), lambda file: _resume(file, on_progress)))

    @property
    def view(self) -> TableView:
        return self.log.view

    @property
    def occasion(self) -> Occasion | None:
        return self.log.timeline.header.occasion

    def play(self, command: str | Command) -> TableView:
        """Take a move such as "deal 10" or "hit", and let the bots answer it."""
        command = parse_command(command) if isinstance(command, str) else command
        self._let_bots_finish()
        state = self.log.timeline.state
        events = decide(state, command)
        self.log.append([Decision(command, events, False), *_bot_moves(fold(state, events))])
        return self.view

    def undo(self) -> TableView:
        """Back to the last human decision."""
        self._refuse_if_scored("undo")
        self.log.undo()
        return self.view

    def redo(self) -> TableView:
        self.log.redo()
        self._let_bots_finish()
        return self.view

    def hint(self) -> dict[str, float]:
        """What each legal move is worth, in bets. The round is marked as coached."""
        from blackjack_tui.odds.advice import advise

        self._refuse_if_scored("hint")
        if len(self.view.legal) < 2:
            raise IllegalMove("There is no hand to give a hint for.")
        values = advise(self.view).values
        self.log.note_coached()
        return {move.value: worth for move, worth in values.items()}

    def close(self) -> None:
        with suppress(BadFile):
            self.log.sync()
        if self.log.path and self.log.is_as_saved:
            keep_summary(self.log.path, self.log.timeline)
        self.log.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _refuse_if_scored(self, help_asked: str) -> None:
        if self.occasion:
            raise IllegalMove(f"There is no {help_asked} here: your own first choice is scored.")

    def _let_bots_finish(self) -> None:
        """A torn write or a branch can leave the turn with a bot."""
        if decisions := _bot_moves(self.log.timeline.state):
            self.log.append(decisions)


def begin(table: str, setup: Setup, occasion: Occasion | None, log: Path | None) -> Game:
    start = opening_state(check_setup(setup))
    return Game(_start(new_header(table, start, occasion=occasion), log))


def rematch(header: Header, log: Path | None) -> Game:
    """A new game with the same rules and players. A match or a practice is that again."""
    setup = structs.replace(header.setup, seed=fresh_seed(), arranged=(), openings=())
    return begin(
        header.table, setup, header.occasion if header.occasion in (MATCH, PRACTICE) else None, log
    )


def branch(timeline: Timeline, source: Path, position: State, log: Path | None) -> Game:
    """A new game from a moment of an old one, with the unseen cards reshuffled."""
    header = timeline.header
    if header.occasion not in (None, PRACTICE) and timeline.state.phase != "over":
        raise IllegalMove("This game is scored. Finish it before you try its hands again.")
    _check_playable(source, position)
    start = reshuffle_unseen(position, fresh_seed())
    return Game(_start(new_header(header.table, start, source.name), log))


def _resume(file: LogFile, on_progress: OnProgress) -> Timeline:
    timeline = file.resume(on_progress)
    _check_playable(file.path, timeline.state)
    return timeline


def _check_playable(path: Path, state: State) -> None:
    try:
        check_playable(state)
    except ValueError as flaw:
        raise BadFile(path, f"it can be replayed, but not played on: {flaw}") from flaw


def _start(header: Header, log: str | Path | None) -> GameLog:
    if log is None:
        return GameLog(Timeline(header))
    path = user_path(log)
    # Loading the lock's library would hold the first frame up, and no other window lists a new
    # game before its first deal.
    unlisted = is_new_path(path) and header.branch_of is None
    return _logged(LogFile(path, lock_later=unlisted), lambda file: file.create(header))


def _logged(file: LogFile, read: Callable[[LogFile], Timeline]) -> GameLog:
    try:
        return GameLog(read(file), file)
    except BaseException:
        file.close()
        raise


def _bot_moves(state: State) -> list[Decision]:
    decisions = []
    while state.bot_to_move:
        from blackjack_tui.strategy.chart import basic_move

        command = Command(basic_move(view(state, viewer=state.seat_to_move)))
        events = decide(state, command)
        decisions.append(Decision(command, events, True))
        state = fold(state, events)
    return decisions
