"""What the pages of Progress share: their tabs."""

from blackjack_tui.engine.rules import Rules
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.base.routes import name_of, screen_class

# Each page's screen, and the name on its tab.
_PAGES = {
    "statistics": "Overview",
    "hands": "Hands",
    "drill-results": "Drills",
    "saved-games": "Saved games",
}


class ProgressPage(Page):
    HEADING = "Progress"
    DEFAULT_CSS = "ProgressPage { background: $panel; }"
    BINDINGS = [*keys.PROGRESS]

    def __init__(self, rules: Rules | None = None) -> None:
        super().__init__(rules)
        # Whose games are shown.
        self.player = self.app.player

    @property
    def _number(self) -> int:
        return list(_PAGES).index(name_of(self))

    def on_mount(self) -> None:
        self.top_bar.show_tabs(list(_PAGES.values()), self._number)

    async def action_page(self, number: int) -> None:
        page = screen_class(list(_PAGES)[number])()
        page.player = self.player
        await self.app.switch_screen(page)

    async def action_turn_page(self, step: int) -> None:
        await self.action_page((self._number + step) % len(_PAGES))
