"""The options that describe a counting plan, which every command that counts reads alike."""

import shlex
from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

import click
from msgspec import structs

from blackjack_tui.cli.console import ProgressLine, tell
from blackjack_tui.cli.options import F, LooseChoice, Number, chosen_table
from blackjack_tui.counting.outlook import Aim
from blackjack_tui.counting.plan import (
    Plan,
    check_players_table,
    plan_for_system,
    players_plan,
    players_table,
)
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import InvalidInput
from blackjack_tui.notation.money import parse_dollars
from blackjack_tui.settings import (
    LOWEST_COUNT,
    USUAL_RISK,
    USUAL_SPREAD,
    USUAL_SYSTEM,
    USUAL_TOP,
    DeckEstimate,
    load_settings,
    read_settings,
)
from blackjack_tui.strategy.counts import HI_LO, SYSTEMS, why_no_count
from blackjack_tui.strategy.ramp import (
    MAX_UNITS,
    TOP_COUNT,
    parse_max_spread,
    parse_risk,
    parse_sit_out,
    parse_spread,
)
from blackjack_tui.tables.table_file import Table

_OPTIONS = {
    "system": click.option(
        "--system",
        metavar="NAME_OR_FILE",
        help=f"{', '.join(SYSTEMS)}, a TOML file, or plan for yours. Default: {USUAL_SYSTEM}.",
    ),
    "top": click.option(
        "--top", type=Number(0, 1000), help=f"How many indices. Default: {USUAL_TOP}."
    ),
    "published": click.option(
        "--published", is_flag=True, help="Schlesinger's Hi-Lo indices, not computed ones."
    ),
    "estimate": click.option(
        "--estimate",
        type=LooseChoice(get_args(DeckEstimate)),
        help="How finely the decks left are judged. Default: exact.",
    ),
    "spread": click.option(
        "--spread", metavar="1:1,2:4,3:8", help="A ramp, as count:minimum bets; 0 sits out."
    ),
    "max_spread": click.option(
        "--max-spread",
        type=Number(1, MAX_UNITS, parse_max_spread),
        metavar="N",
        help=f"The best ramp's most minimum bets, as 12 or 1-12. Default: {USUAL_SPREAD}.",
    ),
    "sit_out": click.option(
        "--sit-out",
        type=Number(LOWEST_COUNT, TOP_COUNT - 1, parse_sit_out),
        metavar="N",
        help="The best ramp bets nothing at that count and below.",
    ),
    "risk": click.option(
        "--risk", metavar="5%", help=f"Of ruin. With a bankroll, the default is {USUAL_RISK:.0%}."
    ),
    "bankroll": click.option("--bankroll", metavar="DOLLARS", help="Default: the table's."),
}


def plan_options(*names: str) -> Callable[[F], F]:
    """Add these options to a command, or with no names all of them."""

    def decorate(command: F) -> F:
        for name in reversed(names or list(_OPTIONS)):
            command = _OPTIONS[name](command)
        return command

    return decorate


class PlanOptions(NamedTuple):
    """The options as they were given. Each changes the plan that `--system` names."""

    table: str | None = None
    rules: Sequence[str] = ()
    system: str | None = None
    top: int | None = None
    published: bool = False
    estimate: DeckEstimate | None = None
    spread: str | None = None
    max_spread: int | None = None
    sit_out: int | None = None
    risk: str | None = None
    bankroll: str | None = None

    @property
    def seeks_a_ramp(self) -> bool:
        """Whether they ask for the best ramp, in place of any that the plan has."""
        return any(each is not None for each in (self.max_spread, self.sit_out, self.risk))

    def chosen(self) -> tuple[Table, Plan]:
        if self.system == "plan":
            settings = read_settings()
            tell_of_unused_settings()
            if self.table is None:
                check_players_table(settings)
            table = chosen_table(self.table, self.rules, players_table(settings))
            plan = players_plan(settings)
        else:
            table = chosen_table(self.table, self.rules)
            plan = plan_for_system(self.system or USUAL_SYSTEM)
        for notice in plan.notice.splitlines():
            tell(notice)
        if self.published and plan.system != HI_LO:
            raise InvalidInput("The published indices are for Hi-Lo alone.")
        if self.published and self.top is not None:
            raise InvalidInput("The published indices come as a set: leave out --top.")
        ramp = None if self.seeks_a_ramp else plan.ramp
        if self.spread is not None:
            ramp = parse_spread(self.spread)
            ramp.check_limits(table.rules)
        return table, structs.replace(
            plan,
            published=self.published or (plan.published and self.top is None),
            top=plan.top if self.top is None else self.top,
            ramp=ramp,
            aim=self._aim(table.rules, plan.aim),
            judging=plan.judging._replace(estimate=self.estimate or plan.judging.estimate),
        )

    def _aim(self, rules: Rules, aim: Aim) -> Aim:
        if self.bankroll is not None:
            aim = aim._replace(bankroll=parse_dollars(self.bankroll), risk=aim.risk or USUAL_RISK)
            if (aim.bankroll or 0) < rules.min_bet:
                raise InvalidInput(f"The bankroll must cover the minimum bet, ${rules.min_bet:,}.")
        return aim._replace(
            max_spread=self.max_spread or aim.max_spread,
            sit_out=aim.sit_out if self.sit_out is None else self.sit_out,
            risk=aim.risk if self.risk is None else parse_risk(self.risk),
        )

    def written(self) -> str:
        """The options as a shell would take them."""
        words = []
        for name, given in self._replace(system=self.system or USUAL_SYSTEM)._asdict().items():
            flag = "--rule" if name == "rules" else f"--{name.replace('_', '-')}"
            for value in given if name == "rules" else [given]:
                if value is not None and value is not False:
                    words += [flag] if value is True else [flag, str(value)]
        return shlex.join(words)


def tell_of_unused_settings() -> None:
    if notice := load_settings()[1]:
        tell(notice)


def solving(rules: Rules, plan: Plan) -> ProgressLine:
    """A progress line for solving a plan. Raises at a table where counting is not offered."""
    if reason := why_no_count(rules):
        raise InvalidInput(reason)
    return ProgressLine(f"Solving for {plan.system.name}", "up cards")
