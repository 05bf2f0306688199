"""All that is fixed when a game starts."""

from collections.abc import Sequence

from msgspec import Struct, structs

from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.rules import MAX_SEATS, Rules, check_rules
from blackjack_tui.engine.shoe import arrange
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import clean_name, counted, quoted

YOU = "You"
# More names than seats, so that there are enough whichever the people at a table have taken.
BOT_NAMES = ("Gizmo", "Rivet", "Sprocket", "Widget", "Cog", "Dynamo", "Bolt", "Pixel")


class Player(Struct, frozen=True):
    name: str
    bot: bool = False

    def __post_init__(self) -> None:
        structs.force_setattr(self, "name", clean_name(self.name))


class Setup(Struct, frozen=True):
    """A game's start. `arranged` tops the first shoe, and `openings` each shoe in turn."""

    rules: Rules
    seats: tuple[Player, ...]
    seed: int
    arranged: tuple[Card, ...] = ()
    openings: tuple[tuple[Card, ...], ...] = ()

    def top_of(self, shuffle: int) -> tuple[Card, ...]:
        tops = self.openings or (self.arranged,)
        return tops[shuffle] if shuffle < len(tops) else ()

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if not player.bot]


def check_setup(setup: Setup) -> Setup:
    bots = [player.bot for player in setup.seats]
    if len(bots) > MAX_SEATS:
        raise InvalidInput(f"A table has at most {MAX_SEATS} seats, not {len(bots)}.")
    if all(bots):
        raise InvalidInput("A table needs at least one human player.")
    names = [player.name.casefold() for player in setup.seats]
    for player in setup.seats:
        if names.count(player.name.casefold()) > 1:
            raise InvalidInput(f"Two seats have the name {quoted(player.name)}.")
    if abs(setup.seed) >= 2**128:
        raise InvalidInput("A seed has at most 128 bits.")
    check_rules(setup.rules, len(setup.seats))
    if setup.openings and (setup.arranged or setup.rules.endless or setup.rules.penetration):
        raise InvalidInput("Set openings need a shoe that is shuffled for each round.")
    for top in (setup.arranged, *setup.openings):
        arrange(top, setup.rules)
    return setup


def bots_beside(names: Sequence[str], bots: int) -> tuple[Player, ...]:
    """So many bots, with the first of the bots' names that none of these people has."""
    taken = {Player(name).name.casefold() for name in names}
    return tuple(Player(bot, bot=True) for bot in BOT_NAMES if bot.casefold() not in taken)[:bots]


def seat_players(names: Sequence[str], bots: int = 0, bots_first: int = 0) -> tuple[Player, ...]:
    if not 0 <= bots < MAX_SEATS:
        raise InvalidInput(f"A table takes 0 to {MAX_SEATS - 1} bots, not {bots}.")
    if not 0 <= bots_first <= bots:
        raise InvalidInput(
            f"With {counted(bots, 'bot')} at the table, {bots_first} cannot sit first."
        )
    seated = bots_beside(names, bots)
    return (*seated[:bots_first], *map(Player, names), *seated[bots_first:])


def seated_names(names: Sequence[str], bots: int) -> tuple[str, ...]:
    """The names, cleaned. Raises if they cannot sit at one table with so many bots."""
    seats = check_setup(Setup(Rules(), seat_players(names, bots), seed=0)).seats
    return tuple(seat.name for seat in seats if not seat.bot)
