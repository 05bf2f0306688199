"""Sitting down at a practice table."""

from msgspec import structs

from blackjack_tui.engine.setup import Setup, seat_players
from blackjack_tui.game import Game, begin, fresh_seed
from blackjack_tui.log.saved import new_path
from blackjack_tui.log.stored import PRACTICE
from blackjack_tui.tables.table_file import Table


def start_practice(table: Table, name: str, others: int, bankroll: int) -> Game:
    """In the last seat, where a counter sees most. The purse is never less than the table's."""
    rules = structs.replace(table.rules, bankroll=max(bankroll, table.rules.bankroll), rounds=0)
    setup = Setup(rules, seat_players([name], others, others), fresh_seed())
    return begin(table.name, setup, PRACTICE, new_path())
