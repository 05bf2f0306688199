"""The command that gives a table's house edge."""

from collections.abc import Sequence
from functools import partial

import click

from blackjack_tui.cli.console import print_json, styled
from blackjack_tui.cli.options import chosen_table, json_option, table_options
from blackjack_tui.cli.second_core import share_out
from blackjack_tui.odds.side_bets import side_odds
from blackjack_tui.strategy.edges import (
    edge_off_the_top,
    is_an_estimate,
    player_edge,
    solve_for_the_edge,
    unsolved_for_the_edge,
)
from blackjack_tui.words.rules import summary
from blackjack_tui.words.side_bets import NAMES
from blackjack_tui.words.worth import table_edge


@click.command()
@table_options
@json_option
def edge(table: str | None, rules: Sequence[str], as_json: bool) -> None:
    """The house edge: over whole shoes, and off the top of a full one."""
    chosen = chosen_table(table, rules).rules
    if columns := unsolved_for_the_edge(chosen):
        # Loaded first, or each core would load it.
        import blackjack_tui.odds.off_the_top  # noqa: F401

        share_out(partial(solve_for_the_edge, chosen), columns)
    found, first = player_edge(chosen), edge_off_the_top(chosen)
    if as_json:
        sides = {kind: side_odds(chosen, kind).expectation for kind in chosen.pay_tables}
        print_json({"player_ev": first, "with_cut_card": found, "side_bets": sides})
        return
    print(f"{summary(chosen)}.")
    verb = "wins" if found > 0 else "loses"
    if not chosen.betting:
        print("With no betting, there is no house edge.")
        print(f"Basic strategy {verb} {abs(found) * 100:.1f} hands more in every 100.")
        return
    figure = styled(table_edge(chosen, found), "green" if found > 0 else "red", bold=True)
    print(f"House edge: {figure}")
    if is_an_estimate(chosen):
        print("That is an estimate, since so small a shoe often runs dry. simulate measures it.")
    print(f"Basic strategy {verb} ${abs(found) * 1000:.2f} of every $1,000 bet, in the long run.")
    print(f"Off the top of a full shoe, with the best play for the cards held: {-first:z.3%}")
    for kind in chosen.pay_tables:
        print(f"{NAMES[kind]}, a side bet: house edge {-side_odds(chosen, kind).expectation:.3%}")
