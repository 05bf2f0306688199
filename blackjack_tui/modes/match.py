"""A match: equal purses, a fixed number of hands, and two prizes."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import structs

from blackjack_tui.engine.setup import Player, Setup, bots_beside
from blackjack_tui.engine.view import TableView, view
from blackjack_tui.errors import InvalidInput
from blackjack_tui.judging.marks import marks_in_words, marks_of, stars_for
from blackjack_tui.judging.standards import Preferences
from blackjack_tui.log.new_game import NewGame, fresh_seed, new_game
from blackjack_tui.log.saved import new_path
from blackjack_tui.log.stored import Occasion
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.modes.free_play import usual_choices
from blackjack_tui.modes.mode import DRILL, Mode, Scoring, WayOn
from blackjack_tui.modes.scorecard import News, Podium, Scorecard, figures_of
from blackjack_tui.progress import OnProgress
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.tables.table_file import Table
from blackjack_tui.text import listed
from blackjack_tui.words.standings import places

LENGTHS = (10, 20)


def seats_for(names: Sequence[str], bots: int) -> tuple[Player, ...]:
    return (*map(Player, names), *bots_beside(names, bots))


def start_match(table: Table, names: Sequence[str], bots: int, hands: int) -> NewGame:
    if len(names) + bots < 2:
        raise InvalidInput("A match needs two players or more. Add a friend or a bot.")
    setup = Setup(structs.replace(table.rules, rounds=hands), seats_for(names, bots), fresh_seed())
    return new_game(table.name, setup, Occasion("match"), new_path())


def match_mode(_name: str, _preferences: Preferences) -> Mode:
    """The mode of a match, which judges all by basic strategy, whatever the settings."""
    return Mode(
        heading="Match at {}",
        label="match",
        standings=True,
        scoring=Scoring(_scorecard, _choices),
        way_on=WayOn("The podium", "scorecard"),
        continued_from_home=True,
    )


def _scorecard(timeline: Timeline, seat: int, on_progress: OnProgress) -> Scorecard:
    figures, table = figures_of(timeline, seat, BASIC, on_progress), view(timeline.state)
    standing = zip(table.seats, places(table), strict=True)
    richest = [each.name for each, place in standing if place == 1]
    players = "the bots, who play by the book"
    if best := best_players(timeline):
        players = f"{listed(list(best))}, {marks_in_words(next(iter(best.values())))}"
    so_far = "" if table.phase == "over" else " so far"
    lines = [f"★ Best play{so_far}: {players}", f"Most money{so_far}: {listed(richest)}"]
    return Scorecard(News(Podium(table), lines, triumph=not so_far), figures)


def _choices(table: TableView) -> tuple[WayOn, ...]:
    if table.phase != "over":
        return usual_choices(table)
    return WayOn("Home", "leave"), WayOn("Rematch", "next-game"), DRILL


def best_players(timeline: Timeline) -> dict[str, list[bool]]:
    """The people with the highest share of hands played right, with their marks.

    Bots play by the book, and do not compete. Nor does someone who sat out most of the match.
    With no rival, it takes the play that would earn a star on the Tour.
    """
    setup = timeline.header.setup
    marks = {setup.seats[seat].name: marks_of(timeline, seat, BASIC) for seat in setup.humans}
    most = max(map(len, marks.values()))
    shares = {
        name: Fraction(sum(own), len(own)) for name, own in marks.items() if 2 * len(own) > most
    }
    best = {name: marks[name] for name, share in shares.items() if share == max(shares.values())}
    return {name: own for name, own in best.items() if len(shares) > 1 or stars_for(own)}
