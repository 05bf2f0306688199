import re
from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any, Literal

import click

from blackjack_tui.cli.console import ProgressLine, print_json, tell
from blackjack_tui.cli.options import chosen_table, json_option, table_options
from blackjack_tui.engine.money import parse_dollars
from blackjack_tui.game import fresh_seed
from blackjack_tui.text import quoted
from blackjack_tui.words.rules import summary

if TYPE_CHECKING:
    from blackjack_tui.simulation.report import Report


def _parse_rounds(text: str) -> int:
    found = re.fullmatch(
        r"(\d{1,15})(k|m|e\d)?", re.sub(r"[,_](?=\d{3})", "", text.strip().lower())
    )
    if not found:
        raise click.UsageError(f"--rounds takes a number like 5000000 or 5M, not {quoted(text)}.")
    zeros = {None: "0", "k": "3", "m": "6"}.get(found[2], found[2])
    return int(found[1] + "0" * int(zeros.removeprefix("e")))


@click.command()
@table_options
@click.option("--rounds", metavar="N", help="Default: 20M, or 50k without the sim extra.")
@click.option("--seed", type=int, help="The same seed gives the same result.")
@click.option("--jobs", type=click.IntRange(1, 1024), help="Cores to use. Default: all.")
@click.option(
    "--strategy",
    type=click.Choice(["basic", "hi-lo"], case_sensitive=False),
    help="Default: basic, or hi-lo with a spread.",
)
@click.option("--spread", metavar="1:1,2:4,3:8", help="True count:minimum bets.")
@click.option("--bankroll", metavar="DOLLARS", help="For the risk of ruin. Default: the table's.")
@json_option
def simulate(
    table: str | None,
    rules: Sequence[str],
    rounds: str | None,
    seed: int | None,
    jobs: int | None,
    strategy: Literal["basic", "hi-lo"] | None,
    spread: str | None,
    bankroll: str | None,
    as_json: bool,
) -> None:
    """What a strategy and a bet spread earn in the long run."""
    from blackjack_tui.simulation import run
    from blackjack_tui.simulation.plan import Plan, default_spread, parse_spread

    chosen = chosen_table(table, rules).rules
    strategy = strategy or ("basic" if spread is None else "hi-lo")
    unless_given = default_spread(chosen) if strategy == "hi-lo" else ()
    plan = Plan(
        chosen,
        run.default_rounds() if rounds is None else _parse_rounds(rounds),
        fresh_seed() if seed is None else seed,
        strategy,
        unless_given if spread is None else parse_spread(spread),
    )
    dollars = chosen.bankroll if bankroll is None else parse_dollars(bankroll)
    if not run.has_kernel():
        tell(run.SLOW_NOTICE)
    report, progress = None, ProgressLine("Simulating")
    try:
        with closing(run.simulate(plan, jobs)) as reports:
            for report in reports:
                progress(report.rounds, plan.rounds)
    except KeyboardInterrupt:
        if report is None:
            raise
    progress.clear()
    assert report is not None
    if report.rounds < plan.rounds:
        tell(f"Stopped early, after {report.rounds:,} rounds.")
    if report.too_short:
        tell("From so few rounds, neither the estimates nor their errors mean much.")
    if as_json:
        print_json(_as_json(report, dollars))
    else:
        _print(report, dollars)


def _as_json(report: "Report", bankroll: int) -> dict[str, Any]:
    outrun = report.rounds_to_outrun
    return {
        "rounds": report.rounds,
        "ev": report.expectation.value,
        "standard_error": report.expectation.error,
        "standard_deviation": report.deviation.value,
        "standard_deviation_error": report.deviation.error,
        "seed": report.plan.seed,
        "win_per_100": report.per_100._asdict(),
        "risk_of_ruin": report.risk_of_ruin(bankroll / report.plan.unit)._asdict(),
        "rounds_to_outrun": outrun._asdict() if outrun else None,
        "by_true_count": [
            {"true_count": count, "frequency": frequency._asdict(), "edge": edge._asdict()}
            for count, frequency, edge in report.by_count()
        ],
    }


def _print(report: "Report", bankroll: int) -> None:
    plan = report.plan
    spread = ",".join(f"{count}:{units}" for count, units in plan.spread) or "flat"
    print(f"{summary(plan.rules)}.\nStrategy {plan.strategy}, bets {spread}, seed {plan.seed}.\n")
    for name, figure in report.figures(bankroll):
        print(f"{name:<20}{figure}")
    print("", *report.count_table(), "", "± is one standard error.", sep="\n")
