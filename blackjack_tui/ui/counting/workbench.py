"""A form, and beside it the forecast that its choices lead to."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.counting.forecast import Forecast, forecast
from blackjack_tui.counting.plan import Plan, is_worth_counting, players_table
from blackjack_tui.ui.base.fields import StudyTablePicker
from blackjack_tui.ui.base.form_page import FormPage
from blackjack_tui.ui.counting.forecast import ForecastPanel


class Workbench(FormPage):
    DEFAULT_CSS = "Workbench > Horizontal { height: 1fr; } Workbench Form { width: 1fr; }"
    FORECAST = ""

    def __init__(self) -> None:
        super().__init__()
        self.picker = StudyTablePicker(self.app, only=is_worth_counting)
        self.panel = ForecastPanel(self.FORECAST)
        self._forecast_for: object = None
        self.working = False

    def body(self) -> ComposeResult:
        yield Horizontal(*super().body(), self.panel)

    @property
    def plan(self) -> Plan:
        """The plan that the forecast is for."""
        return self.app.plan

    def changed(self) -> None:
        self.picker.table = players_table(self.app.settings)
        self.table_rules = self.picker.table.rules
        super().changed()
        if self._forecast_for != self.app.settings:
            self._forecast_for = self.app.settings
            work = partial(
                forecast, self.table_rules, self.plan, self.reporter(self._show_progress)
            )
            self.working = True
            self.in_background(work, self._show)

    def _show_progress(self, done: int, total: int) -> None:
        # Work that is at hand reports only its start, and the panel should not blink for that.
        if self.working and done:
            self.panel.show_progress(done, total)

    def _show(self, found: Forecast) -> None:
        self.working = False
        self.panel.show(found)
        self.form.redraw()
