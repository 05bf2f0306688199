"""The counter's plan, which everything else goes by."""

from collections.abc import Sequence

from blackjack_tui.counting.plan_words import tags_of
from blackjack_tui.counting.system_file import own_systems
from blackjack_tui.reports.card import as_html, card_for
from blackjack_tui.strategy.counts import SYSTEMS, signed
from blackjack_tui.training.results import attribute_earlier_results
from blackjack_tui.ui.base.card_saving import ask_to_save_card
from blackjack_tui.ui.base.fields import setting
from blackjack_tui.ui.base.setting_rows import settings_fields
from blackjack_tui.ui.counting.indices import IndicesScreen
from blackjack_tui.ui.counting.ramp import RampScreen
from blackjack_tui.ui.counting.workbench import Workbench
from blackjack_tui.ui.kit.form import Field


class CountingScreen(Workbench):
    HEADING = "My plan"
    FORECAST = "MY RAMP"

    def __init__(self) -> None:
        super().__init__()
        attribute_earlier_results(self.app.settings)
        self._systems = {key: key for key in own_systems() if key not in SYSTEMS}
        self._systems = {key: system.name for key, system in SYSTEMS.items()} | self._systems

    def fields(self) -> Sequence[Field]:
        return [self.picker.field(), *self._plan_fields(), self._card_field()]

    def _plan_fields(self) -> list[Field]:
        app, plan, table = self.app, self.app.plan, self.picker.table
        indices = "published" if plan.published else f"the top {plan.top}"
        start = f"Start from {signed(plan.system.start(table.rules.decks))}."
        return [
            setting(app, "system", "System", self._systems, f"{tags_of(plan.system)}. {start}"),
            Field(
                "Indices",
                indices if plan.own is None else f"my own {len(plan.own)}",
                "The counts at which a move changes, and what each is worth.",
                enter=lambda: app.push_screen(IndicesScreen(table)),
            ),
            Field(
                "Ramp",
                f"auto, 1 to {plan.aim.max_spread}" if plan.ramp is None else "my own",
                "Auto wins most within your bankroll, risk and spread. Set them here.",
                enter=lambda: app.push_screen(RampScreen()),
            ),
            *([] if plan.system.per_deck else settings_fields(app, "deck_estimate", "rounding")),
            *settings_fields(app, "standard"),
        ]

    def _card_field(self) -> Field:
        table, plan = self.picker.table, self.app.plan
        about = "One page with the chart, your indices and your ramp."

        def save() -> None:
            ask_to_save_card(self, about, table.key, lambda: as_html(card_for(table, plan)))

        return Field("Card to print", "save", about, enter=save, apart=True)
