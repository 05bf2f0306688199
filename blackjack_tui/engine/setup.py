"""All that is fixed when a game starts."""

from collections.abc import Sequence

from msgspec import Struct, structs

from blackjack_tui.engine.cards import Card, parse_cards
from blackjack_tui.engine.rules import MAX_SEATS, Rules, check_rules
from blackjack_tui.engine.shoe import arrange
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import clean_name, quoted

YOU = "You"


class Player(Struct, frozen=True):
    name: str
    bot: bool = False

    def __post_init__(self) -> None:
        structs.force_setattr(self, "name", clean_name(self.name))


class Setup(Struct, frozen=True):
    rules: Rules
    seats: tuple[Player, ...]
    seed: int
    arranged: tuple[Card, ...] = ()

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if not player.bot]


def check_setup(setup: Setup) -> Setup:
    bots = [player.bot for player in setup.seats]
    if len(bots) > MAX_SEATS:
        raise InvalidInput(f"A table has at most {MAX_SEATS} seats, not {len(bots)}.")
    if all(bots):
        raise InvalidInput("A table needs at least one human player.")
    if bots != sorted(bots):
        raise InvalidInput("Bots sit after the human players.")
    names = [player.name.casefold() for player in setup.seats]
    for player in setup.seats:
        if names.count(player.name.casefold()) > 1:
            raise InvalidInput(f"Two seats have the name {quoted(player.name)}.")
    if abs(setup.seed) >= 2**128:
        raise InvalidInput("A seed has at most 128 bits.")
    check_rules(setup.rules, len(setup.seats))
    arrange(setup.arranged, setup.rules.decks)
    return setup


def seat_players(names: Sequence[str], bots: int = 0) -> tuple[Player, ...]:
    if not 0 <= bots < MAX_SEATS:
        raise InvalidInput(f"A table takes 0 to {MAX_SEATS - 1} bots, not {bots}.")
    return (*map(Player, names), *(Player(f"Bot {n + 1}", bot=True) for n in range(bots)))


def arranged_cards(text: str, rules: Rules) -> tuple[Card, ...]:
    return arrange(parse_cards(text), rules.decks)
