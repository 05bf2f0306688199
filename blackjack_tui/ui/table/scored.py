"""A table at which the player's own first choices are scored, so that there is no help."""

from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.action_bar import Offer
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.table.screen import TableScreen

_NEVER = ("undo", "redo", "hint", "coach", "chart", "switch_count", "switch_figures", "new_game")
_NOT_BEFORE_THE_END = ("replay", "review")


class ScoredTable(TableScreen):
    """Once it is over, the key that dealt leads on."""

    WAY_ON = "How did I do?"

    def leads_on(self, view: TableView) -> bool:
        return view.phase == "over"

    def offer(self, view: TableView) -> Offer:
        if self.leads_on(view):
            return Offer([KeyButton(self.WAY_ON, "deal", "gold")])
        return super().offer(view)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        over = self.scene.view.phase == "over" and not self.scene.busy
        if action in _NEVER or (action in _NOT_BEFORE_THE_END and not over):
            return False
        if over and (action, parameters) == ("move", ("deal",)):
            return True
        return super().check_action(action, parameters)

    def action_move(self, name: str) -> None:
        if not self.leads_on(self.game.view):
            super().action_move(name)
        elif self.app.guard.admits_key("over"):
            self.call_later(self.go_on)

    async def go_on(self) -> None:
        if self.is_active:
            await self.action_scorecard()
