"""Sitting down at a practice table."""

from msgspec import structs

from blackjack_tui.engine.setup import Player, Setup
from blackjack_tui.game.game import Game, begin, fresh_seed
from blackjack_tui.log.saved import new_path
from blackjack_tui.log.stored import PRACTICE
from blackjack_tui.tables.table_file import Table


def start_practice(table: Table, name: str, others: int, bankroll: int) -> Game:
    """In the last seat, where a counter sees most. The purse is never less than the table's."""
    rules = structs.replace(table.rules, bankroll=max(bankroll, table.rules.bankroll), rounds=0)
    names = (f"Bot {number + 1}" for number in range(others + 1))
    bots = [Player(bot, bot=True) for bot in names if bot.casefold() != name.casefold()]
    setup = Setup(rules, (*bots[:others], Player(name)), fresh_seed())
    return begin(table.name, setup, PRACTICE, new_path())
