"""How much a practice table tells, and how often it asks."""

from collections.abc import Sequence

from blackjack_tui.modes.practice import start_practice
from blackjack_tui.tables.table_file import Table
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.form_page import FormPage
from blackjack_tui.ui.base.setting_rows import settings_fields
from blackjack_tui.ui.kit.form import Field


class PracticeSetup(FormPage):
    BINDINGS = [*keys.PRACTICE_SETUP]

    def __init__(self, table: Table) -> None:
        super().__init__(table.rules)
        self._table = table
        self.top_bar.show("Practice table", table.name)

    def fields(self) -> Sequence[Field]:
        about = "Each shoe ends in a scorecard for your count, bets, plays and insurance."
        aids = ("practice_totals", "practice_cards_left", "practice_quiz_every", "verdicts")
        return [
            Field("Start", "sit down", about, enter=self.action_start),
            *settings_fields(self.app, *aids, "practice_others", apart=True),
        ]

    def action_start(self) -> None:
        settings = self.app.settings
        others, bankroll = settings.practice_others, settings.bankroll
        self.begin(start_practice(self._table, self.app.player, others, bankroll))
