from collections.abc import Sequence

import click

from blackjack_tui.cli.options import chosen_table, need_terminal, open_screen, table_options


@click.command()
@table_options
def drill(table: str | None, rules: Sequence[str]) -> None:
    """Practise strategy, counting and index plays."""
    chosen = chosen_table(table, rules)
    need_terminal("The strategy is also in: blackjack chart")
    from blackjack_tui.ui.trainer.menu import TrainerMenu

    open_screen(lambda: TrainerMenu(chosen))
