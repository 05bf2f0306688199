"""A counter's plan in words, for its screens, its commands and its card."""

from itertools import groupby

from blackjack_tui.engine.cards import VALUES, rank_of
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.counts import System, signed
from blackjack_tui.strategy.indices import IndexPlay
from blackjack_tui.strategy.ramp import Ramp
from blackjack_tui.words.worth import situation


def tags_of(system: System) -> str:
    by_tag = sorted(VALUES, key=lambda value: -system.tags[value - 1])
    return " · ".join(
        f"{' '.join(map(rank_of, values))} count {signed(tag)}".replace("T", "10 J Q K")
        for tag, values in groupby(by_tag, lambda value: system.tags[value - 1])
    )


def index_line(play: IndexPlay) -> str:
    return (
        f"{situation(play.cell):<18}{play.move:<10}{signed(play.at):>3}  else {play.otherwise:<9}"
    )


def ramp_rows(ramp: Ramp) -> list[tuple[str, int]]:
    """Each run of counts, with its bet in units."""
    starts = [count for count, units in ramp.steps if units != ramp.units(count - 1)]
    if not starts:
        return [("any", ramp.units(0))]
    rows = [(f"{signed(starts[0] - 1)} or less", ramp.units(starts[0] - 1))]
    for start, following in zip(starts, [*starts[1:], None], strict=True):
        if following is None:
            counts = f"{signed(start)} or more"
        else:
            counts = signed(start) + (
                f" to {signed(following - 1)}" if following - start > 1 else ""
            )
        rows.append((counts, ramp.units(start)))
    return rows


def bet_in_words(rules: Rules, units: int) -> str:
    return money(units * rules.minimum) if units else "sit out"


def ramp_in_a_line(rules: Rules, ramp: Ramp) -> str:
    rows = ramp_rows(ramp)
    return ", ".join(f"{bet_in_words(rules, units)} at {counts}" for counts, units in rows)
