"""A scorecard as data: a headline, over either the money or each skill."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.view import HandView, TableView, view
from blackjack_tui.judging.decisions import Decision, judged_rounds
from blackjack_tui.judging.marks import perfect_result
from blackjack_tui.judging.standards import GameStandard
from blackjack_tui.log.new_game import NewGame
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.review.report import Review
from blackjack_tui.review.review import review
from blackjack_tui.strategy.rows import Cell
from blackjack_tui.words.outcome import in_brief

# So that leaving a long game is quick.
MOST_ROUNDS = 300

_MOST_FIXES = 3


class Fix(NamedTuple):
    """A kind of mistake. `cost` is of all the times together, in dollars."""

    cell: Cell
    best: Move
    times: int
    cost: float


class BestHand(NamedTuple):
    hand: HandView
    told: str


class Figures(NamedTuple):
    """The money. `perfect` is what perfect play made of the cards, where each round has its own."""

    review: Review
    best_hand: BestHand | None
    perfect: int | None
    # The tables that were chosen badly, where a mode asks for such choices.
    costly_tables: tuple[str, ...] = ()

    @property
    def verdicts(self) -> list[bool]:
        """Whether each move was right: those made without help, if any were."""
        return self.review.verdicts or self.review.helped_verdicts

    @property
    def fixes(self) -> list[Fix]:
        """The few kinds of mistake that cost most, the costliest first."""
        times: Counter[tuple[Cell, Move]] = Counter()
        costs: dict[tuple[Cell, Move], float] = {}
        for mistake in self.review.mistakes:
            key = mistake.cell, mistake.best
            times[key] += 1
            costs[key] = costs.get(key, 0) + mistake.cost
        worst = sorted(costs, key=costs.__getitem__, reverse=True)[:_MOST_FIXES]
        return [Fix(*key, times[key], costs[key]) for key in worst]


class Skills(NamedTuple):
    """Each count, bet, play and insurance of some rounds, which begin at the event `start`."""

    decisions: list[Decision]
    start: int

    @property
    def slips(self) -> list[Decision]:
        return [each for each in self.decisions if not each.verdict.right]

    def replay_from(self, slip: Decision) -> int:
        """Where to look for a slip. A wrong count is traced from where it was last right."""
        if slip.verdict.skill != "count":
            return slip.position
        counts = (each for each in self.decisions if each.verdict.skill == "count")
        known = (each.position for each in counts if each.verdict.right)
        return max((at for at in known if at < slip.position), default=self.start)


class Lights(NamedTuple):
    """A few characters in lights, which are grey for bad news."""

    text: str
    lit: bool = True


class Stars(NamedTuple):
    won: int


class Marks(NamedTuple):
    hands: list[bool]


class Podium(NamedTuple):
    """A match's table, and the names of those who played `best`."""

    view: TableView
    best: tuple[str, ...]


class Rival(NamedTuple):
    """Someone's marks on the same hands as others, and what they won in cents."""

    name: str
    marks: list[bool]
    net: int


class Rivals(NamedTuple):
    people: list[Rival]


Picture = Lights | Stars | Marks | Podium | Rivals


class News(NamedTuple):
    """A headline: a picture and some lines, of which the first is the main one."""

    picture: Picture
    lines: list[str]
    triumph: bool = False


class Scorecard(NamedTuple):
    """A game summed up. `scope` names its rounds unless it has all; `--json` adds `as_json`.

    Its news may `stand_alone`, without the figures. `lesson` sets up, for a player of some name,
    the lesson that teaches what went wrong.
    """

    news: News
    details: Figures | Skills
    scope: str = ""
    to_share: str = ""
    as_json: Mapping[str, object] = {}
    stand_alone: bool = False
    lesson: Callable[[str], NewGame] | None = None


def figures_of(
    timeline: Timeline, seat: int, standard: GameStandard, on_progress: OnProgress = unwatched
) -> Figures:
    """The figures of the latest rounds."""
    first = max(0, timeline.round_count - MOST_ROUNDS)
    return figures_from(timeline, review(timeline, seat, standard, on_progress, first))


def figures_from(timeline: Timeline, report: Review) -> Figures:
    """A review, with the best of the latest hands."""
    seat, first = report.seat_number, max(0, timeline.round_count - MOST_ROUNDS)
    settled = (view(after) for _, _, after in timeline.steps(first) if not after.in_round)
    # A mistake is never celebrated.
    spoilt = {mistake.round for mistake in report.mistakes}
    won = (t for t in settled if t.seats[seat].outcome == "win" and t.round not in spoilt)
    best = max(won, key=lambda table: _rank(table, seat), default=None)
    return Figures(
        report,
        _best_hand(best, seat) if best else None,
        perfect_result(timeline) if timeline.header.setup.openings else None,
    )


def skills_of(
    timeline: Timeline,
    seat: int,
    standard: GameStandard,
    on_progress: OnProgress = unwatched,
    first_round: int = 0,
) -> Skills:
    rounds = judged_rounds(timeline, seat, standard, first_round, on_progress)
    decisions = [decision for each in rounds for decision in each.decisions]
    return Skills(decisions, timeline.checkpoint(first_round).event + 1)


def _best_hand(table: TableView, seat: int) -> BestHand:
    own = table.seats[seat]
    told = in_brief(table, own)
    if len(own.hands) > 1:
        told = (
            "after a split"
            if len(own.hands) > len({hand.spot for hand in own.hands})
            else "on one spot"
        )
    return BestHand(max(own.hands, key=_gain), told)


def _rank(table: TableView, seat: int) -> tuple[float, int, int]:
    """A winning round's rank: by the bets won, not the dollars; then by the cards that it took."""
    own = table.seats[seat]
    best = max(own.hands, key=_gain)
    return own.net / own.bet if own.bet else best.natural, len(best.cards), best.total


def _gain(hand: HandView) -> tuple[int, bool]:
    return hand.returned - hand.bet, hand.result == "win"
