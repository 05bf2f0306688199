"""Commands for a counter: the indices, the best ramp, and a card to print."""

import re
from pathlib import Path
from typing import Any

import click

from blackjack_tui.cli.console import ProgressLine, print_json, tell
from blackjack_tui.cli.options import expand, json_option, table_options
from blackjack_tui.cli.plan_options import PlanOptions, plan_options, solving
from blackjack_tui.counting import plan_words
from blackjack_tui.counting.crossings import computed_indices
from blackjack_tui.counting.forecast import TRIP, forecast
from blackjack_tui.counting.solving import line_gains
from blackjack_tui.engine.cards import rank_of
from blackjack_tui.errors import InvalidInput
from blackjack_tui.reports.card import as_html, as_text, card_for, check_replaceable
from blackjack_tui.storage.files import write_atomically
from blackjack_tui.strategy.counts import why_no_count
from blackjack_tui.text import parse_number
from blackjack_tui.words.rules import summary
from blackjack_tui.words.worth import amount


@click.command()
@table_options
@plan_options("system", "top", "published")
@click.option("--all", "every", is_flag=True, help="Every crossing, not just the top ones.")
@json_option
def indices(every: bool, as_json: bool, **options: Any) -> None:
    """The index plays for a table and a count, the most valuable first."""
    table, plan = PlanOptions(**options).chosen()
    chosen = table.rules
    with solving(chosen, plan) as progress:
        line_gains(chosen, plan.system, progress)
    every = every and not plan.published
    listed = computed_indices(chosen, plan.system) if every else plan.learnt(chosen)
    plays = plan.priced(chosen, listed)
    if as_json:
        found = [
            {
                "hand": re.sub(r"pair 1$", "pair A", str(play.cell.row)),
                "up": rank_of(play.cell.up),
                "play": play.move,
                "otherwise": play.otherwise,
                "index": play.at,
                "worth": play.worth,
            }
            for play in plays
        ]
        print_json({"indices": found})
        return
    first = f" {plan_words.SURRENDER_FIRST}" * plan_words.surrender_comes_first(chosen, plays)
    print(f"{summary(chosen)}.")
    print(f"{plan.system.name}: from this {plan.system.count_name} up.{first}\n")
    for number, play in enumerate(plays, 1):
        print(f"{number:>3}  {plan_words.index_line(play)}{amount(10 * play.worth):>8}")
    print("\nThe last figure is what each wins in 100 rounds, betting $10 to $80.")


@click.command()
@table_options
@plan_options()
@click.option("--trip", metavar="ROUNDS", default=str(TRIP), help="For a trip's risk.")
@json_option
def ramp(trip: str, as_json: bool, **options: Any) -> None:
    """A plan's bets, with what they win and risk. Without a ramp of its own, the best one."""
    given, rounds = PlanOptions(**options), max(1, parse_number(trip))
    table, plan = given.chosen()
    if not table.rules.betting:
        raise InvalidInput("There is no betting at this table.")
    with solving(table.rules, plan) as progress:
        found = forecast(table.rules, plan, progress)
    bets, system = found.strategy.ramp, plan.system
    if as_json:
        print_json({"spread": str(bets) if bets.steps else "0:1", **found.figures(rounds)})
        return
    print(f"{summary(table.rules)}.\n{system.name}, with {len(found.strategy.indices)} indices.\n")
    print(f"{system.count_name.capitalize():<20}Bet")
    for counts, units in plan_words.ramp_rows(bets):
        print(f"{counts:<20}{plan_words.bet_in_words(table.rules, units)}")
    print()
    for name, figure in found.in_words(rounds):
        print(f"{name:<20}{figure}")
    same = given._replace(spread=str(bets), max_spread=None, sit_out=None, risk=None)
    print(f"\n{found.warning or f'To simulate it: {same.written()}'}")


@click.command()
@table_options
@plan_options()
@click.option(
    "--html", metavar="FILE", type=click.Path(readable=False), callback=expand, help="Write a page."
)
def card(html: Path | None, **options: Any) -> None:
    """A card to print: the chart, the indices, the ramp and its risk."""
    table, plan = PlanOptions(**options).chosen()
    if html:
        check_replaceable(html)
    subject = "the chart" if why_no_count(table.rules) else f"for {plan.system.name}"
    with ProgressLine(f"Solving {subject}", "up cards") as progress:
        page = card_for(table, plan, progress)
    if html:
        write_atomically(html, [as_html(page).encode()])
        tell(f"The card is in {html}.")
    else:
        print("\n".join(as_text(page)))
