from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any, Literal

import click
from msgspec import structs

from blackjack_tui.cli.console import ProgressLine, print_json, tell
from blackjack_tui.cli.counting import (
    chosen_plan,
    estimate_option,
    max_spread_option,
    plan_options,
    prepare,
)
from blackjack_tui.cli.options import LooseChoice, chosen_table, json_option, table_options
from blackjack_tui.counting.plan import BASIC
from blackjack_tui.game.game import fresh_seed
from blackjack_tui.notation.money import parse_dollars
from blackjack_tui.settings import DeckEstimate
from blackjack_tui.strategy.ramp import DEFAULT_RAMP, parse_ramp
from blackjack_tui.text import parse_number
from blackjack_tui.words.rules import summary

if TYPE_CHECKING:
    from blackjack_tui.simulation.report import Report
    from blackjack_tui.simulation.trial import Trial


@click.command()
@table_options
@click.option("--rounds", metavar="N", help="Default: 20M, or 50k without the sim extra.")
@click.option("--seed", type=int, help="The same seed gives the same result.")
@click.option("--jobs", type=click.IntRange(1, 1024), help="Cores to use. Default: all.")
@click.option(
    "--strategy",
    type=LooseChoice(["basic", "hi-lo"]),
    help="Default: basic, or hi-lo with a spread.",
)
@plan_options
@click.option("--compare", is_flag=True, help="Each system with its own best ramp, by SCORE.")
@click.option("--spread", metavar="1:1,2:4,3:8", help="Count:minimum bets; 0 sits out.")
@max_spread_option
@estimate_option
@click.option("--others", type=int, default=0, help="Other players at the table.")
@click.option("--spots", type=int, default=1, help="Spots to play, each with the same bet.")
@click.option("--bankroll", metavar="DOLLARS", help="For the risk of ruin. Default: the table's.")
@json_option
def simulate(
    table: str | None,
    rules: Sequence[str],
    rounds: str | None,
    seed: int | None,
    jobs: int | None,
    strategy: Literal["basic", "hi-lo"] | None,
    system: str | None,
    top: int | None,
    published: bool,
    compare: bool,
    spread: str | None,
    max_spread: int | None,
    estimate: DeckEstimate | None,
    others: int,
    spots: int,
    bankroll: str | None,
    as_json: bool,
) -> None:
    """What a strategy and a bet spread earn in the long run."""
    from blackjack_tui.simulation import run
    from blackjack_tui.simulation.report import side_by_side
    from blackjack_tui.simulation.trial import Trial, plan_to_try, rivals

    chosen = chosen_table(table, rules).rules
    ramp = None if spread is None else parse_ramp(spread)
    named = compare or published or any(each is not None for each in (system, top, max_spread))
    if strategy == "basic" and named:
        raise click.UsageError("Basic strategy does not count, so it takes no system or indices.")
    if compare and ramp is not None:
        raise click.UsageError("Counts differ in scale: compare them with --max-spread.")
    choice = chosen_plan(system, top, published or not named, estimate, max_spread)
    if not named:
        choice = structs.replace(choice, ramp=DEFAULT_RAMP)
    counting = named or (strategy == "hi-lo" if strategy else (ramp or estimate) is not None)
    dollars = chosen.bankroll if bankroll is None else parse_dollars(bankroll)
    count = run.default_rounds() if rounds is None else parse_number(rounds)
    trial = Trial(chosen, count, fresh_seed() if seed is None else seed, BASIC, spots, others)
    if not run.has_kernel():
        tell(run.SLOW_NOTICE)
    reports = []
    for each in rivals(choice) if compare else [choice]:
        if named:
            prepare(chosen, each)
        plan = plan_to_try(chosen, each if counting else None, ramp)
        reports.append(_run(structs.replace(trial, plan=plan), jobs))
        if reports[-1].rounds < trial.rounds:
            break
    if compare and as_json:
        print_json({"systems": [_as_json(report, dollars) for report in reports]})
    elif compare:
        print(f"{summary(chosen)}.", "", *side_by_side(reports), sep="\n")
    elif as_json:
        print_json(_as_json(reports[0], dollars))
    else:
        _print(reports[0], dollars)


def _run(trial: "Trial", jobs: int | None) -> "Report":
    from blackjack_tui.simulation import run

    report, progress = None, ProgressLine("Simulating")
    try:
        with closing(run.simulate(trial, jobs)) as reports:
            for report in reports:
                progress(report.rounds, trial.rounds)
    except KeyboardInterrupt:
        if report is None:
            raise
    progress.clear()
    assert report is not None
    if report.rounds < trial.rounds:
        tell(f"Stopped early, after {report.rounds:,} rounds.")
    if report.too_short:
        tell("From so few rounds, neither the estimates nor their errors mean much.")
    return report


def _as_json(report: "Report", bankroll: int) -> dict[str, Any]:
    outrun = report.rounds_to_outrun
    return {
        "rounds": report.rounds,
        "ev": report.expectation.value,
        "standard_error": report.expectation.error,
        "standard_deviation": report.deviation.value,
        "standard_deviation_error": report.deviation.error,
        "seed": report.trial.seed,
        "system": report.trial.plan.system.name,
        "spread": str(report.trial.plan.ramp),
        "score": report.score._asdict(),
        "win_per_100": report.per_100._asdict(),
        "risk_of_ruin": report.risk_of_ruin(bankroll / report.trial.unit)._asdict(),
        "rounds_to_outrun": outrun._asdict() if outrun else None,
        "side_bets": {kind: won._asdict() for kind, won in report.side_bets().items()},
        "by_true_count": [
            {"true_count": count, "frequency": frequency._asdict(), "edge": edge._asdict()}
            for count, frequency, edge in report.by_count()
        ],
    }


def _print(report: "Report", bankroll: int) -> None:
    trial = report.trial
    print(f"{summary(trial.rules)}.")
    print(f"Strategy {trial.strategy}, bets {trial.plan.ramp}, seed {trial.seed}.\n")
    for name, figure in [*report.figures(bankroll), *report.side_bet_figures()]:
        print(f"{name:<20}{figure}")
    print("", *report.count_table(), "", "± is one standard error.", sep="\n")
