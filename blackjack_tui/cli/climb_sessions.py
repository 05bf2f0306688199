"""A climb, played by lines."""

from typing import Any

from blackjack_tui.cli import climb_lines
from blackjack_tui.cli.line_modes import JsonSession, LineSession, PlainSession, prompt
from blackjack_tui.cli.state_json import state_json
from blackjack_tui.log.climb import Climb
from blackjack_tui.notation.commands import OfferTaken, Request, Told
from blackjack_tui.tower.words import staked_told, verdict_told


class _InTheTower(LineSession):
    OWN_COMMANDS = ("take N", "skip")

    @property
    def climb(self) -> Climb:
        assert self.game.climb
        return self.game.climb


class JsonClimb(_InTheTower, JsonSession):
    _wants_figures = False

    def explain(self, request: Request) -> None:
        super().explain(request)
        self._wants_figures = request is Request.STATUS

    def state(self, error: str | None) -> dict[str, Any]:
        state = state_json(self.game.view, error, self.climb)
        if self._wants_figures:
            state["tower"] |= climb_lines.figures_json(self.climb, self.game.view)
        if self.climb.over:
            state["tower"]["code"] = str(self.game.history().ending().code)
        self._wants_figures = False
        return state


class PlainClimb(_InTheTower, PlainSession):
    def opening(self, heading: str) -> list[str]:
        status = climb_lines.status(self.climb, self.game.view)
        return [f"{heading}. {climb_lines.WELCOME}", *status]

    def situation(self) -> list[str]:
        climb, view = self.climb, self.game.view
        if climb.over:
            return list(climb_lines.the_end(self.game.history().ending()))
        if climb.offers:
            return list(climb_lines.offers(climb))
        if view.in_round:
            return [*climb_lines.in_a_hand(climb, view), prompt(view)]
        return list(climb_lines.before_a_deal(climb, view))

    def followed(self, asked: Told | Request) -> None:
        climb = self.climb
        if isinstance(asked, OfferTaken):
            print(*climb_lines.after_a_choice(climb), sep="\n")
        elif (verdict := self.game.last_verdict) and not verdict.right:
            print(verdict_told(climb, verdict))
        if climb.just_staked and not (isinstance(asked, OfferTaken) and climb.door):
            print(staked_told(climb))

    def explain(self, request: Request) -> None:
        super().explain(request)
        if request is Request.STATUS:
            print(*climb_lines.status(self.climb, self.game.view), sep="\n")
