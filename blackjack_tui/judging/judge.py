"""What a player's moves are judged against."""

from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct, structs

from blackjack_tui.counting.plan import BASIC_CHOICE, PUBLISHED_HI_LO, PlanChoice, players_choice
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.progress import OnProgress
from blackjack_tui.settings import Settings, StandardName
from blackjack_tui.strategy.counts import judging_of, signed

if TYPE_CHECKING:
    from blackjack_tui.odds.advice import Advice

STANDARD_NAMES: dict[StandardName, str] = {
    "basic": "basic strategy",
    "hi-lo": "Hi-Lo index plays",
    "plan": "my counting plan",
    "perfect": "perfect play",
}
# Those that the screens offer. Hi-Lo with the published indices is one of the plans.
ON_OFFER: list[StandardName] = ["basic", "plan", "perfect"]
# Differences below this are rounding error.
_NIL = 1e-9


class Slip(NamedTuple):
    """A move that departs from the standard and is worth less. `cost` is in bets."""

    best: Move
    cost: float
    advice: "Advice"


class Standard(Struct, frozen=True):
    """Without a plan it is perfect play: whatever the exact odds favour."""

    name: str
    plan: PlanChoice | None

    @property
    def is_counting(self) -> bool:
        return self.plan not in (None, BASIC_CHOICE)

    def prepare(self, rules: Rules, on_progress: OnProgress) -> None:
        """Computed indices take a while, the first time. `on_progress` may raise to stop it."""
        if self.plan and self.plan.is_computed:
            self.plan.prepare(rules, on_progress)
            self.plan.for_playing(rules)

    def counts(self, view: TableView) -> bool:
        """Whether the choice in hand is one that it judges at all."""
        return True

    def accepted(self, view: TableView) -> list[Move]:
        return self.plan.for_playing(view.rules).accepted(view) if self.plan else []

    def reason_by_count(self, view: TableView, played: Move) -> str:
        """Empty unless an index has a say in this choice."""
        plan = self.plan.for_playing(view.rules) if self.plan else None
        if plan is None or (play := plan.deciding(view, played)) is None:
            return ""
        count, at = plan.count(view), signed(play.at)
        rule = f"{play.move} from {at} up" if count >= play.at else f"{play.otherwise} below {at}"
        return f"{rule.capitalize()}, and the count is {signed(count)}"

    def slip(self, view: TableView, played: Move) -> Slip | None:
        accepted = self.accepted(view)
        if played in accepted or not self.counts(view):
            return None
        from blackjack_tui.odds.advice import advise

        advice = advise(view)
        best, values = accepted[0] if accepted else advice.best, dict(advice.values)
        if accepted and view.phase == "playing" and advice.insurance is not None:
            # Insuring leaves the hand to be played, here by the standard, not by best play.
            others = tuple(move for move in view.legal if move is not Move.INSURE)
            follows = self.accepted(structs.replace(view, legal=others))[0]
            values[Move.INSURE] = values[follows] + advice.insurance
        cost = values[best] - values[played]
        return Slip(best, cost, advice) if cost > _NIL else None


BASIC_STRATEGY = Standard(STANDARD_NAMES["basic"], BASIC_CHOICE)


def standard_for(settings: Settings, name: StandardName | None = None) -> Standard:
    """Without a name, the one in the settings."""
    name = name or settings.standard
    hi_lo = structs.replace(PUBLISHED_HI_LO, judging=judging_of(settings))
    plans = {"basic": BASIC_CHOICE, "hi-lo": hi_lo, "perfect": None}
    return Standard(
        STANDARD_NAMES[name], plans[name] if name in plans else players_choice(settings)
    )
