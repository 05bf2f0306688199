"""A form, and beside it the forecast that its choices lead to."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.progress import OnProgress
from blackjack_tui.tables.table_file import Table
from blackjack_tui.ui.base.fields import StudyTablePicker
from blackjack_tui.ui.base.form_page import FormPage
from blackjack_tui.ui.counting.forecast import Forecast, ForecastPanel


def is_worth_counting(table: Table) -> bool:
    rules = table.rules
    return (
        rules.has_choice_of_bets and rules.penetration > 0 and not (rules.endless or rules.layers)
    )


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

    def forecaster(self, on_progress: OnProgress) -> Callable[[], Forecast]:
        """What it returns runs in the background."""
        raise NotImplementedError

    def changed(self) -> None:
        self.picker.recall()
        self.table_rules = self.picker.table.rules
        super().changed()
        if self._forecast_for != self.app.settings:
            self._forecast_for = self.app.settings
            work = self.forecaster(self.reporter(self._show_progress))
            self.working = True
            self.in_background(work, self._show)

    def _show_progress(self, done: int, total: int) -> None:
        # Work that is at hand reports only its start, and the panel should not blink for that.
        if self.working and done:
            self.panel.show_progress(done, total)

    def _show(self, forecast: Forecast) -> None:
        self.working = False
        self.panel.show(forecast)
        self.form.redraw()
