"""What a player's moves are judged against."""

from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct, structs

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.settings import Settings, StandardName
from blackjack_tui.strategy.plan import BASIC, Plan, players_plan

if TYPE_CHECKING:
    from blackjack_tui.odds.advice import Advice

STANDARD_NAMES: dict[StandardName, str] = {
    "basic": "basic strategy",
    "hi-lo": "Hi-Lo index plays",
    "perfect": "perfect play",
}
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
    plan: Plan | None

    def counts(self, view: TableView) -> bool:
        """Whether the choice in hand is one that it judges at all."""
        return True

    def accepted(self, view: TableView) -> list[Move]:
        """Right by the exact count, or by the count as this player judges it, is right."""
        if self.plan is None:
            return []
        return [self.plan.judged_exactly.move(view), self.plan.move(view)]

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


BASIC_STRATEGY = Standard(STANDARD_NAMES["basic"], BASIC)


def standard_for(rules: Rules, settings: Settings) -> Standard:
    plans = {"basic": BASIC, "hi-lo": players_plan(rules, settings), "perfect": None}
    return Standard(STANDARD_NAMES[settings.standard], plans[settings.standard])
