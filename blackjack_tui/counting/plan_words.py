"""A counter's plan in words, for its screens, its commands and its card."""

from itertools import groupby

from blackjack_tui.counting.outlook import Aim, Outlook
from blackjack_tui.engine.cards import VALUES, rank_of
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.counts import System, signed
from blackjack_tui.strategy.indices import IndexPlay
from blackjack_tui.strategy.ramp import Ramp
from blackjack_tui.words.worth import amount, situation

TRIP = 1000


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


def outlook_figures(
    rules: Rules, found: Outlook, bankroll: int, trip: int
) -> list[tuple[str, str]]:
    unit, n0 = rules.min_bet, found.n0
    ruin, on_trip = found.risk_of_ruin(bankroll / unit), found.risk_on_a_trip(bankroll / unit, trip)
    return [
        ("Win per 100 rounds", amount(100 * unit * found.win)),
        ("Standard deviation", f"${10 * unit * found.variance**0.5:,.0f} per 100"),
        ("Average bet", amount(unit * found.average_bet, signed=False)),
        ("SCORE", f"{found.score:.1f}"),
        ("N0", f"{n0:,.0f} rounds" if n0 and found.win > 0 else "never"),
        ("Risk of ruin", f"{ruin:.1%} with ${bankroll:,}"),
        (f"In {trip:,} rounds", f"{on_trip:.1%} risk"),
    ]


def shortfall(rules: Rules, found: Outlook, aim: Aim) -> str:
    """Empty if the ramp does what was asked."""
    if aim.is_met(rules, found):
        return ""
    if found.win <= 0:
        return "No ramp within this spread beats the table. This one loses least for its risk."
    return f"No ramp keeps the risk within {100 * (aim.risk or 0):g}%. This is the safest."


def ramp_in_a_line(rules: Rules, ramp: Ramp) -> str:
    rows = ramp_rows(ramp)
    return ", ".join(f"{bet_in_words(rules, units)} at {counts}" for counts, units in rows)
