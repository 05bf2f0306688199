"""A game as it was played, for a front end to look back on."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self

from msgspec import structs

from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine.branch import reshuffle_unseen
from blackjack_tui.engine.soundness import check_playable
from blackjack_tui.engine.state import State
from blackjack_tui.errors import BadFile, IllegalMove
from blackjack_tui.game.replay import Replay
from blackjack_tui.judging.decisions import judged_rounds
from blackjack_tui.judging.judge import MoveVerdict
from blackjack_tui.judging.standards import (
    DEFAULTS,
    GameStandard,
    Preferences,
    Standard,
    as_played,
    narrowed,
)
from blackjack_tui.log.header import new_header
from blackjack_tui.log.new_game import NewGame, fresh_seed
from blackjack_tui.log.reader import Recording, read_log
from blackjack_tui.log.saved import new_path
from blackjack_tui.modes.catalogue import mode_for
from blackjack_tui.modes.free_play import plain_scorecard
from blackjack_tui.modes.mode import Mode
from blackjack_tui.modes.scorecard import MOST_ROUNDS, Scorecard, figures_from
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.review.report import Review
from blackjack_tui.review.review import review_file
from blackjack_tui.strategy.strategies import ChartStrategy
from blackjack_tui.tower.ending import Ending, climb_in, ending_of

_GIVE_THE_COUNT = "This game is asking for the count. Play on and give it first."
_FINISH_IT = "This game is scored. Finish it before you try its hands again."


class History:
    """What can be learnt from a log, without the cards that are still to come."""

    def __init__(self, recording: Recording, mode: Mode) -> None:
        self._recording, self._timeline = recording, recording.timeline
        header = recording.timeline.header
        self.mode, self.title, self.table = mode, recording.timeline.title, header.table
        self.rules, self.humans = header.rules, header.setup.humans
        self.names = [seat.name for seat in header.setup.seats]
        self.standard = narrowed(mode.standard, recording.timeline.judged_by)
        self.path, self.damage, self.torn_line = (
            recording.path,
            recording.damage,
            recording.torn_line,
        )

    @classmethod
    def read(
        cls, path: Path, preferences: Preferences = DEFAULTS, on_progress: OnProgress = unwatched
    ) -> Self:
        """As much of a saved game as is intact."""
        recording = read_log(path, on_progress=on_progress)
        header = recording.timeline.header
        return cls(recording, mode_for(header.occasion, preferences.at_table(header.table)))

    @property
    def may_be_studied(self) -> bool:
        """Whether its count, its review and its branches are open, as all are once it is over."""
        allowed = "replay" in self.mode.aids or self._timeline.state.phase == "over"
        return allowed and not self.owes_a_count

    @property
    def owes_a_count(self) -> bool:
        """Whether a scored quiz awaits its answer. Where a coach tells the count, none is."""
        quiz = self.mode.quiz
        return bool(quiz and "coach" not in self.mode.aids and quiz.due(self._timeline))

    def check_may_be_reviewed(self) -> None:
        """Refuse to look into a game that holds back its counts, or its verdicts until the end."""
        if self.mode.ruling_due:
            # Raises if the log has lost its first ruling.
            climb_in(self._timeline)
        keeps_verdicts = self.mode.scoring is not None and not self.mode.verdicts
        if (self.mode.quiz or keeps_verdicts) and not self.may_be_studied:
            raise IllegalMove(_GIVE_THE_COUNT if "replay" in self.mode.aids else _FINISH_IT)

    @property
    def latest_standard(self) -> Standard:
        return as_played(self.standard, self._timeline.standard)

    @property
    def counted_by(self) -> ChartStrategy | None:
        """The count that it was played by, where the mode or the log says."""
        standard = self.latest_standard
        return None if isinstance(standard, Plan) else standard.counting

    def ending(self) -> Ending:
        """What a climb has to show so far."""
        return ending_of(climb_in(self._timeline), self._timeline)

    def replay(self) -> Replay:
        return Replay(self._timeline)

    def told_in_replay(self) -> Mapping[int, list[str]]:
        return self.mode.told_in_replay(self._timeline)

    def verdict_at(
        self, position: int, seat: int, standard: GameStandard, on_progress: OnProgress = unwatched
    ) -> MoveVerdict:
        """The verdict on the move that the seat made after so many events."""
        first = self._timeline.checkpoint_before(position + 1)
        decisions = next(
            judged_rounds(self._timeline, seat, standard, first, on_progress)
        ).decisions
        verdicts = (each.verdict for each in decisions if each.position == position)
        return next(verdict for verdict in verdicts if isinstance(verdict, MoveVerdict))

    def review(
        self, seat: int, standard: GameStandard, on_progress: OnProgress = unwatched
    ) -> Review:
        return review_file(self._recording.path, seat, standard, on_progress, self._recording)

    def scorecard(self, seat: int, on_progress: OnProgress = unwatched) -> Scorecard:
        if self.mode.scoring is None:
            raise IllegalMove("This game has no score.")
        return self.mode.scoring.scorecard(self._timeline, seat, on_progress)

    def whole_scorecard(
        self, seat: int, standard: GameStandard, on_progress: OnProgress = unwatched
    ) -> Scorecard:
        """The money of every round, by any standard: the mode's scorecard, if that shows it."""
        scoring, is_short = self.mode.scoring, self._timeline.round_count <= MOST_ROUNDS
        if scoring and is_short and not scoring.by_skill and standard.name == self.standard.name:
            return self.scorecard(seat, on_progress)
        report = self.review(seat, standard, on_progress)
        return plain_scorecard(self._timeline, figures_from(self._timeline, report))

    def branch(self, position: int) -> NewGame:
        """A new game from the latest decision up to that event, with unseen cards reshuffled."""
        state, source = self._timeline.state_at_rest(position), self._recording.path
        self.check_may_be_reviewed()
        if not self.may_be_studied:
            raise IllegalMove(_FINISH_IT)
        if state.phase == "over":
            raise IllegalMove("The game is over here. Step back to play on.")
        check_can_go_on(source, state)
        if not state.dealer:
            # A table that was just set up, as on each floor of a climb, has no round behind it.
            state = structs.replace(state, round=0)
        start = reshuffle_unseen(state, fresh_seed())
        return NewGame(
            new_header(self.mode.branch_name or self.table, start, source.name), new_path()
        )


def check_can_go_on(path: Path, state: State) -> None:
    """Refuse a position that today's rules cannot play on from."""
    try:
        check_playable(state)
    except ValueError as flaw:
        raise BadFile(path, f"it can be replayed, but not played on: {flaw}") from flaw
