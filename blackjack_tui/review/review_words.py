"""A review in words, for its screen and for `--text`."""

from blackjack_tui.judging.standards import GameStandard, name_at
from blackjack_tui.review.luck import how_unusual
from blackjack_tui.review.report import Mistake, Review
from blackjack_tui.strategy.counts import signed
from blackjack_tui.text import counted
from blackjack_tui.words.cards import card_label
from blackjack_tui.words.chart import move_word
from blackjack_tui.words.worth import amount, situation

_BETS = {1: "more on good shoes", 0: "no gain or loss", -1: "more on poor shoes"}


def parts(report: Review) -> list[tuple[str, str, str]]:
    """Each part's name, amount and meaning. Luck takes up the rounding, so they add up."""
    table, betting, playing = (round(report.parts[n], 2) for n in ("table", "betting", "playing"))
    gains = ", net" if round(report.beyond_the_chart, 2) else ""
    mistakes = counted(len(report.mistakes), "mistake") if report.mistakes else "no mistakes"
    off = report.bets_off_the_ramp
    bets = f"{off:,} off the ramp" if off else _BETS[(betting > 0) - (betting < 0)]
    edge = "the rules favour you" if table > 0 else "the house edge"
    lines = [
        ("Result", report.result, f"over {counted(report.rounds, 'round')}"),
        ("Table", table, "your first two cards" if report.set_hands else edge),
        *([("Betting", betting, bets)] if report.betting else []),
        ("Playing", playing, mistakes + gains),
        ("Luck", report.result - table - betting - playing, "how the cards fell"),
    ]
    if report.side_staked:
        staked = amount(report.side_staked, signed=False).removesuffix(".00")
        lines.insert(2, ("  Side bets", report.side_expected, f"of that, on {staked}"))
    return [(name, amount(dollars, betting=report.betting), text) for name, dollars, text in lines]


def mistake_line(report: Review, mistake: Mistake) -> str:
    """A mistake with its cost; or a departure from the plan that cost nothing, marked right."""
    cost = (
        amount(mistake.cost, betting=report.betting, signed=False) if mistake.cost else "✓ no cost"
    )
    count = "" if mistake.count is None else f" at {signed(mistake.count)}"
    index = "" if mistake.index is None else f" (index {signed(mistake.index)})"
    cards = " ".join(map(card_label, mistake.cards))
    if mistake.dealer[1:]:
        cards += f" against {' '.join(map(card_label, mistake.dealer))}"
    return (
        f"{cost:>9}  round {mistake.round}: {cards}, {hand_of(mistake)}. "
        f"Played {move_played(mistake)}{count}{index}"
    )


def hand_of(mistake: Mistake) -> str:
    return situation(mistake.cell, len(mistake.cards))


def move_played(mistake: Mistake) -> str:
    return move_word(mistake.cell.page, mistake.played)


def list_heading(report: Review) -> str:
    """What the list of mistakes and departures holds."""
    if report.mistakes:
        return "Mistakes, the costliest first"
    return "No mistakes. These left your plan, at no cost" if report.harmless else "No mistakes"


def net_of_gains(report: Review) -> str:
    """How Playing comes from the mistakes, where some moves also beat the chart."""
    if not report.mistakes or round(report.beyond_the_chart, 2) == 0:
        return ""
    cost = amount(report.lost_to_mistakes, betting=report.betting, signed=False)
    gained = amount(report.beyond_the_chart, betting=report.betting)
    return f": {cost} in all. Beating the chart won {gained}"


def as_text(report: Review, standard: GameStandard) -> list[str]:
    unit = "" if report.betting else " (in bets)"
    lines = [f"{report.title}: {report.seat}, against {name_at(standard, report.rules)}{unit}", ""]
    width = max(len(name) for name, _, _ in parts(report)) + 1
    lines += [f"{name:<{width}}{shown:>12}  {text}" for name, shown, text in parts(report)]
    lines += ["", how_unusual(report.luck_in_deviations)]
    if report.departures:
        lines += ["", f"{list_heading(report)}:"]
    for each in report.mistakes:
        best = move_word(each.cell.page, each.best)
        lines.append(f"{mistake_line(report, each)}; best was {best}.")
    return lines + [f"{mistake_line(report, m)}; the plan says {m.best}." for m in report.harmless]
