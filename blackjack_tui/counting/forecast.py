"""What a plan wins and risks at a table. Its screens, its commands and its card all show this."""

from typing import Any, NamedTuple

from blackjack_tui.counting.outlook import Outlook, outlook
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.solving import edges_by_count
from blackjack_tui.engine.rules import Rules
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.strategy.strategies import ChartStrategy
from blackjack_tui.words.worth import amount

TRIP = 1000


class Forecast(NamedTuple):
    """A plan at one table: the strategy that it gives there, and that strategy's outlook."""

    rules: Rules
    plan: Plan
    strategy: ChartStrategy
    outlook: Outlook

    def figures(self, trip: int = TRIP) -> dict[str, Any]:
        """The figures in dollars, by their keys in JSON. `trip` is a number of rounds."""
        unit, found, aim = self.rules.min_bet, self.outlook, self.plan.aim
        bankroll = aim.dollars(self.rules) / unit
        return {
            "win_per_100": 100 * unit * found.win,
            "standard_deviation_per_100": 10 * unit * found.variance**0.5,
            "average_bet": unit * found.average_bet,
            "risk_of_ruin": found.risk_of_ruin(bankroll),
            "trip_risk": found.risk_on_a_trip(bankroll, trip),
            "score": found.score,
            "n0": found.n0,
            "meets_risk": aim.is_met(self.rules, found),
        }

    def in_words(self, trip: int = TRIP) -> list[tuple[str, str]]:
        """The same figures, each with its name."""
        found, bankroll = self.figures(trip), self.plan.aim.dollars(self.rules)
        return [
            ("Win per 100 rounds", amount(found["win_per_100"])),
            ("Standard deviation", f"${found['standard_deviation_per_100']:,.0f} per 100"),
            ("Average bet", amount(found["average_bet"], signed=False)),
            ("SCORE", f"{found['score']:.1f}"),
            ("N0", f"{found['n0']:,.0f} rounds" if self.outlook.win > 0 else "never"),
            ("Risk of ruin", f"{found['risk_of_ruin']:.1%} with ${bankroll:,}"),
            (f"In {trip:,} rounds", f"{found['trip_risk']:.1%} risk"),
        ]

    @property
    def warning(self) -> str:
        """How the plan falls short of its aim, or nothing if it does not."""
        aim, wins = self.plan.aim, self.outlook.win > 0
        risk = f"{100 * (aim.risk or 0):g}%"
        if aim.is_met(self.rules, self.outlook):
            return ""
        if self.plan.ramp is not None:
            return f"This ramp's risk is over {risk}." if wins else "This ramp loses at this table."
        if wins:
            return f"No ramp keeps the risk within {risk}. This is the safest."
        return "No ramp within this spread beats the table. This one loses least for its risk."


def forecast(rules: Rules, plan: Plan, on_progress: OnProgress = unwatched) -> Forecast:
    strategy = plan.at(rules, on_progress)
    found = outlook(edges_by_count(rules, strategy, on_progress), strategy.ramp.units)
    return Forecast(rules, plan, strategy, found)
