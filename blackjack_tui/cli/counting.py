"""Commands for a counter: the indices, the best ramp, and a card to print."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

import click
from msgspec import structs

from blackjack_tui.cli.console import ProgressLine, print_json, tell
from blackjack_tui.cli.options import LooseChoice, chosen_table, expand, json_option, table_options
from blackjack_tui.counting import plan_words
from blackjack_tui.counting.crossings import computed_indices, ranked
from blackjack_tui.counting.outlook import Aim
from blackjack_tui.counting.plan import PlanChoice, choice_of, players_choice
from blackjack_tui.counting.system_file import find_system
from blackjack_tui.engine.cards import rank_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import InvalidInput
from blackjack_tui.notation.money import parse_dollars
from blackjack_tui.settings import DeckEstimate, load_settings
from blackjack_tui.storage.files import write_atomically
from blackjack_tui.strategy.counts import HI_LO, NO_COUNT, Judging
from blackjack_tui.strategy.ramp import MAX_UNITS, TOP_COUNT, parse_risk
from blackjack_tui.text import parse_number
from blackjack_tui.words.rules import summary
from blackjack_tui.words.worth import amount

F = TypeVar("F", bound=Callable[..., Any])
_USUAL_RISK, _USUAL_SPREAD = 0.05, 12


def _with(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


plan_options = _with(
    click.option(
        "--system",
        metavar="NAME_OR_FILE",
        help="hi-lo (the default), ko, hi-opt-ii, omega-ii, zen, a TOML file, or plan for yours.",
    ),
    click.option("--top", type=click.IntRange(0, 1000), help="How many indices. Default: 18."),
    click.option(
        "--published", is_flag=True, help="Schlesinger's Hi-Lo indices, not computed ones."
    ),
)
estimate_option = click.option(
    "--estimate",
    type=LooseChoice(get_args(DeckEstimate)),
    help="How finely the decks left are judged. Default: exact.",
)
max_spread_option = click.option(
    "--max-spread",
    type=click.IntRange(1, MAX_UNITS),
    help=f"The most minimum bets. Default: {_USUAL_SPREAD}.",
)
_aim_options = _with(
    click.option("--bankroll", metavar="DOLLARS", help="Default: the table's, or your plan's."),
    click.option("--risk", metavar="5%", help="Of ruin. With a bankroll, the default is 5%."),
    max_spread_option,
    click.option(
        "--sit-out",
        type=click.IntRange(1 - TOP_COUNT, TOP_COUNT - 1),
        metavar="N",
        help="At that count and below.",
    ),
    estimate_option,
)


def chosen_plan(
    system: str | None,
    top: int | None,
    published: bool,
    estimate: DeckEstimate | None = None,
    max_spread: int | None = None,
) -> PlanChoice:
    if system == "plan":
        choice = players_choice(load_settings()[0])
    else:
        choice = structs.replace(
            choice_of(find_system(system or "hi-lo")), max_spread=_USUAL_SPREAD
        )
    if published and choice.system != HI_LO:
        raise InvalidInput("The published indices are for Hi-Lo alone.")
    if published and top is not None:
        raise InvalidInput("The published indices come as a set: leave out --top.")
    return structs.replace(
        choice,
        published=published or choice.published,
        top=choice.top if top is None else top,
        max_spread=max_spread or choice.max_spread,
        judging=choice.judging if estimate is None else Judging(estimate, choice.judging.rounding),
    )


def prepare(rules: Rules, choice: PlanChoice) -> None:
    if rules.endless:
        raise InvalidInput(NO_COUNT)
    progress = ProgressLine(f"Solving for {choice.system.name}", "up cards")
    try:
        choice.prepare(rules, progress)
    finally:
        progress.clear()


@click.command()
@table_options
@plan_options
@click.option("--all", "every", is_flag=True, help="Every crossing from -12 to +12.")
@json_option
def indices(
    table: str | None,
    rules: Sequence[str],
    system: str | None,
    top: int | None,
    published: bool,
    every: bool,
    as_json: bool,
) -> None:
    """The index plays for a table and a count, the most valuable first."""
    chosen, choice = chosen_table(table, rules).rules, chosen_plan(system, top, published)
    prepare(chosen, choice)
    own = ranked(chosen, choice.system, choice.for_playing(chosen).indices)
    plays = computed_indices(chosen, choice.system) if every and not published else own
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
    print(f"{summary(chosen)}.\n{choice.system.name}: from this {choice.system.count_name} up.\n")
    for number, play in enumerate(plays, 1):
        print(f"{number:>3}  {plan_words.index_line(play)}{amount(10 * play.worth):>8}")
    print("\nThe last figure is what each wins in 100 rounds, betting $10 to $80.")


def _aim(
    rules: Rules,
    system: str | None,
    choice: PlanChoice,
    bankroll: str | None,
    risk: str | None,
    sit_out: int | None,
) -> Aim:
    usual = load_settings()[0].bankroll if system == "plan" else rules.bankroll
    dollars = usual if bankroll is None else parse_dollars(bankroll)
    if dollars < rules.min_bet:
        raise InvalidInput(f"The bankroll must cover the minimum bet of ${rules.min_bet:,}.")
    share = parse_risk(risk) if risk is not None else None if bankroll is None else _USUAL_RISK
    return Aim(choice.max_spread, sit_out, dollars, share)


@click.command()
@table_options
@plan_options
@_aim_options
@click.option("--trip", metavar="ROUNDS", default=str(plan_words.TRIP), help="For a trip's risk.")
@json_option
def ramp(
    table: str | None,
    rules: Sequence[str],
    system: str | None,
    top: int | None,
    published: bool,
    bankroll: str | None,
    risk: str | None,
    max_spread: int | None,
    sit_out: int | None,
    estimate: DeckEstimate | None,
    trip: str,
    as_json: bool,
) -> None:
    """The best bets for a bankroll and a risk; with neither, for the highest SCORE."""
    chosen = chosen_table(table, rules).rules
    if not chosen.betting:
        raise InvalidInput("There is no betting at this table.")
    choice = chosen_plan(system, top, published, estimate, max_spread)
    aim, rounds = _aim(chosen, system, choice, bankroll, risk, sit_out), max(1, parse_number(trip))
    prepare(chosen, choice)
    plan, unit = choice.for_playing(chosen).with_best_ramp(chosen, aim), chosen.min_bet
    found = plan.outlook(chosen)
    if as_json:
        print_json(
            {
                "spread": str(plan.ramp) if plan.ramp.steps else "0:1",
                "win_per_100": 100 * unit * found.win,
                "standard_deviation_per_100": 10 * unit * found.variance**0.5,
                "average_bet": unit * found.average_bet,
                "risk_of_ruin": found.risk_of_ruin(aim.bankroll / unit),
                "trip_risk": found.risk_on_a_trip(aim.bankroll / unit, rounds),
                "score": found.score,
                "n0": found.n0,
                "meets_risk": aim.is_met(chosen, found),
            }
        )
        return
    print(f"{summary(chosen)}.\n{plan.system.name}, with {len(plan.indices)} indices.\n")
    print(f"{plan.system.count_name.capitalize():<20}Bet")
    for counts, units in plan_words.ramp_rows(plan.ramp):
        print(f"{counts:<20}{plan_words.bet_in_words(chosen, units)}")
    print()
    for name, figure in plan_words.outlook_figures(chosen, found, aim.bankroll, rounds):
        print(f"{name:<20}{figure}")
    to_try = f"To simulate it: --system {system or 'hi-lo'} --spread {plan.ramp}"
    print(f"\n{plan_words.shortfall(chosen, found, aim) or to_try}")


@click.command()
@table_options
@plan_options
@_aim_options
@click.option(
    "--html", metavar="FILE", type=click.Path(readable=False), callback=expand, help="Write a page."
)
def card(
    table: str | None,
    rules: Sequence[str],
    system: str | None,
    top: int | None,
    published: bool,
    bankroll: str | None,
    risk: str | None,
    max_spread: int | None,
    sit_out: int | None,
    estimate: DeckEstimate | None,
    html: Path | None,
) -> None:
    """One page to print: the chart, the indices, the ramp and its risk."""
    from blackjack_tui.reports.card import as_html, as_text, card_for, check_replaceable

    chosen = chosen_table(table, rules)
    choice = chosen_plan(system, top, published, estimate, max_spread)
    aim = _aim(chosen.rules, system, choice, bankroll, risk, sit_out)
    if html:
        check_replaceable(html)
    if not chosen.rules.endless:
        prepare(chosen.rules, choice)
    asked = any(each is not None for each in (bankroll, risk, max_spread, sit_out))
    if asked and not chosen.rules.endless:
        plan = choice.for_playing(chosen.rules).with_best_ramp(chosen.rules, aim)
    else:
        plan = choice.at(chosen.rules)
    page = card_for(chosen, plan, aim)
    if html:
        write_atomically(html, [as_html(page).encode()])
        tell(f"The card is in {html}.")
    else:
        print("\n".join(as_text(page)))
