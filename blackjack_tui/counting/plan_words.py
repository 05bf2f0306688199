"""A counter's plan in words, for its screens, its commands and its card."""

from itertools import groupby

from blackjack_tui.engine.cards import VALUES, rank_of
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.chart import chart_letters
from blackjack_tui.strategy.counts import System, signed
from blackjack_tui.strategy.indices import IndexPlay, Indices
from blackjack_tui.strategy.ramp import Ramp
from blackjack_tui.words.worth import situation

SURRENDER_FIRST = "Surrender comes first."


def values_by_tag(system: System) -> dict[int, list[int]]:
    """The cards' values under each tag, from the highest tag down."""
    by_tag = sorted(VALUES, key=lambda value: -system.tags[value - 1])
    return {tag: list(group) for tag, group in groupby(by_tag, lambda v: system.tags[v - 1])}


def tags_of(system: System) -> str:
    return " · ".join(
        f"{' '.join(map(rank_of, values))} count {signed(tag)}".replace("T", "10 J Q K")
        for tag, values in values_by_tag(system).items()
    )


def index_line(play: IndexPlay) -> str:
    return (
        f"{situation(play.cell):<18}{play.move:<10}{signed(play.at):>3}  else {play.otherwise:<9}"
    )


def surrender_comes_first(rules: Rules, indices: Indices) -> bool:
    """Whether one of these plays is only for the hands of its total that may not surrender."""
    contested = {play.cell for play in indices if Move.SURRENDER in (play.move, play.otherwise)}
    return any(
        play.comes_last and (play.cell in contested or chart_letters(rules, play.cell)[0] == "R")
        for play in indices
    )


def counts_in_words(lowest: int | None, highest: int | None) -> str:
    """A stretch of counts, where None is no limit."""
    if lowest is None:
        return "any" if highest is None else f"{signed(highest)} or less"
    if highest is None:
        return f"{signed(lowest)} or more"
    return signed(lowest) + (f" to {signed(highest)}" if highest > lowest else "")


def ramp_rows(ramp: Ramp) -> list[tuple[str, int]]:
    """Each run of counts, with its bet in units."""
    starts = [count for count, units in ramp.steps if units != ramp.units(count - 1)]
    ends = [start - 1 for start in starts]
    bets = map(ramp.units, [ends[0] if ends else 0, *starts])
    return list(zip(map(counts_in_words, [None, *starts], [*ends, None]), bets, strict=True))


def bet_in_words(rules: Rules, units: int) -> str:
    return money(units * rules.minimum) if units else "sit out"


def ramp_in_a_line(rules: Rules, ramp: Ramp) -> str:
    rows = ramp_rows(ramp)
    return ", ".join(f"{bet_in_words(rules, units)} at {counts}" for counts, units in rows)
