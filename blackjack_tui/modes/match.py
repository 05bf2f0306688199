"""A match: equal purses, a fixed number of hands, and two prizes."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice

from msgspec import structs

from blackjack_tui.engine.setup import Player, Setup
from blackjack_tui.errors import InvalidInput
from blackjack_tui.game.game import Game, begin, fresh_seed
from blackjack_tui.judging.judge import Standard
from blackjack_tui.judging.marks import marks_of, stars_for
from blackjack_tui.log.saved import new_path
from blackjack_tui.log.stored import MATCH
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.tables.table_file import Table

LENGTHS = (10, 20)
_BOTS = ("Bolt", "Gizmo", "Pixel", "Rivet", "Volt", "Cog", "Fuse")


def seats_for(names: Sequence[str], bots: int) -> tuple[Player, ...]:
    taken = [name.casefold() for name in names]
    free = (Player(bot, bot=True) for bot in _BOTS if bot.casefold() not in taken)
    return (*map(Player, names), *islice(free, bots))


def start_match(table: Table, names: Sequence[str], bots: int, hands: int) -> Game:
    if len(names) + bots < 2:
        raise InvalidInput("A match needs two players or more. Add a friend or a bot.")
    setup = Setup(structs.replace(table.rules, rounds=hands), seats_for(names, bots), fresh_seed())
    return begin(table.name, setup, MATCH, new_path())


def best_players(timeline: Timeline, standard: Standard) -> dict[str, list[bool]]:
    """The people with the highest share of hands played right, with their marks.

    Bots play by the book, and do not compete. Nor does someone who sat out most of the match.
    With no rival, it takes the play that would earn a star on the Tour.
    """
    setup = timeline.header.setup
    marks = {setup.seats[seat].name: marks_of(timeline, seat, standard) for seat in setup.humans}
    most = max(map(len, marks.values()))
    shares = {
        name: Fraction(sum(own), len(own)) for name, own in marks.items() if 2 * len(own) > most
    }
    best = {name: marks[name] for name, share in shares.items() if share == max(shares.values())}
    return {name: own for name, own in best.items() if len(shares) > 1 or stars_for(own)}
