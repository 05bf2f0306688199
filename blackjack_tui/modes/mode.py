"""A mode is a value that says how a game is played. The game and every front end obey it."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.view import TableView
from blackjack_tui.errors import IllegalMove
from blackjack_tui.judging.standards import GameStandard
from blackjack_tui.log.game_log import RulingDue
from blackjack_tui.log.header import Header
from blackjack_tui.log.new_game import NewGame, rematch
from blackjack_tui.log.stored_climb import Ruling
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.modes.quiz import Quiz
from blackjack_tui.modes.scorecard import Scorecard
from blackjack_tui.modes.table_choice import TableChoice
from blackjack_tui.notation.commands import OfferTaken
from blackjack_tui.progress import OnProgress
from blackjack_tui.strategy.strategies import BASIC

# Help that a mode may allow. "replay" covers the review and branches too, before the game is over.
Aid = Literal["undo", "hint", "bought-hint", "coach", "chart", "replay"]


class Visit(NamedTuple):
    """A place for a front end to show, and what it is to be about."""

    place: str
    subject: object


Way = (
    Literal[
        "leave",
        "back",
        "table",
        "scorecard",
        "mistakes",
        "next-game",
        "drill",
        "lesson",
        "copy",
        "replay",
    ]
    | Visit
)


class WayOn(NamedTuple):
    """A way on from a table or a scorecard, and its label."""

    label: str
    way: Way


SEE_SCORE = WayOn("How did I do?", "scorecard")
PLAY_ON, DRILL = WayOn("Play on", "table"), WayOn("Drill these", "drill")
RECOUNT = WayOn("Replay with the count", "replay")


class Remark(NamedTuple):
    """What a mode says to the player at some moment. An `aside` is a line, and no lesson."""

    text: str
    aside: bool = False


class Scoring(NamedTuple):
    """How a mode's games are summed up. The first of the `choices` is the main one."""

    scorecard: Callable[[Timeline, int, OnProgress], Scorecard]
    choices: Callable[[TableView], tuple[WayOn, ...]]
    # Whether the scorecard has each skill and its slips, in place of the money.
    by_skill: bool = False


def _no_offers(_timeline: Timeline, _taken: OfferTaken) -> Ruling:
    raise IllegalMove("Nothing is on offer here: offers are made in the Tower.")


class Mode(Struct, frozen=True, kw_only=True):
    """All that differs between games at the same table. The defaults are a plain scored game's."""

    # What it is called: over the table, with {} for the game's title; and in a list of games.
    heading: str = "{}"
    label: str = ""

    # What is allowed, and what play is judged by. An objection is why a command is refused.
    aids: tuple[Aid, ...] = ()
    standard: GameStandard = BASIC
    quiz: Quiz | None = None
    choice: Callable[[Timeline], TableChoice | None] = lambda timeline: None
    objection: Callable[[Timeline, Command], str] = lambda timeline, command: ""
    # Where the table is changed from outside, as in the Tower: what must be ruled before the next
    # command, and what comes of an offer or a hint. `completed` fills in a bare deal's bet.
    ruling_due: RulingDue | None = None
    ruling_on_an_offer: Callable[[Timeline, OfferTaken], Ruling] = _no_offers
    ruling_on_a_hint: Callable[[Timeline], Ruling | None] = lambda timeline: None
    completed: Callable[[Timeline, Command], Command] = lambda timeline, command: command

    # The screens that it is played on and reviewed on; and whether a count of its cards means much.
    screen: str = "table"
    review_screen: str = "review"
    may_be_counted: bool = True
    # What is said and shown in play. `labels` renames moves, given the table.
    remark: Callable[[Timeline], Remark | None] = lambda timeline: None
    labels: Callable[[TableView], Mapping[str, str]] = lambda view: {}
    signal: Callable[[Timeline], Move | None] = lambda timeline: None
    # What a replay tells beside the cards, by the number of events that it comes after.
    told_in_replay: Callable[[Timeline], Mapping[int, list[str]]] = lambda timeline: {}
    verdicts: bool = True
    marks_bets: bool = False
    banter: bool = True
    hides_totals: bool = False
    hides_cards_left: bool = False
    standings: bool = False

    # The score, and what comes next. `way_on` is offered at the end; without one, the table stays.
    scoring: Scoring | None = None
    way_on: WayOn | None = SEE_SCORE
    ends_with_each_shoe: bool = False
    next_game: Callable[[Header], NewGame] = rematch
    skippable: bool = False
    # The place that leaving leads to, if not Home.
    place: str = ""

    # How its saved games are treated. `keep` is why one cannot be deleted now.
    continued_from_home: bool = False
    shown_in_progress: bool = True
    in_statistics: bool = True
    in_price_of_errors: bool = False
    lost_with_it: str = ""
    # The name of a branch's table, where the game's own would mislead.
    branch_name: str = ""
    keep: str = ""
