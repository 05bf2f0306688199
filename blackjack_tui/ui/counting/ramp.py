"""The best ramp for a bankroll, a risk and a spread."""

from collections.abc import Sequence

from msgspec import structs

from blackjack_tui.counting.plan import Plan
from blackjack_tui.strategy.ramp import Ramp, parse_ramp, parse_risk
from blackjack_tui.ui.base.fields import ABOUT_A_SPREAD, bankroll_field, setting
from blackjack_tui.ui.base.setting_rows import settings_fields
from blackjack_tui.ui.counting.workbench import Workbench
from blackjack_tui.ui.kit.form import Field

_RISKS = (0.01, 0.02, 0.05, 0.1, 0.135, 0.25)


class RampScreen(Workbench):
    HEADING = "The best ramp"
    FORECAST = "THE BEST RAMP"

    def fields(self) -> Sequence[Field]:
        app, risk = self.app, self.app.settings.risk
        about_risk = "The chance of ever losing the whole bankroll, playing on for good."
        risks = {each: f"{100 * each:g}%" for each in sorted({*_RISKS, risk})}
        own = str(
            app.plan.ramp or (self.panel.forecast.strategy.ramp if self.panel.forecast else "")
        )
        return [
            self.picker.field(),
            bankroll_field(self),
            setting(app, "risk", "Risk of ruin", risks, about_risk)._replace(
                enter=self.asking(
                    "Risk of ruin",
                    about_risk,
                    risks[risk],
                    parse_risk,
                    lambda typed: app.change_settings(risk=typed),
                )
            ),
            *settings_fields(app, "max_spread", "sit_out"),
            Field(
                "Use this ramp",
                "choose",
                "It becomes your ramp for this system, at every table.",
                enter=self._use_the_best,
                apart=True,
            ),
            Field(
                "Type my own",
                "type",
                ABOUT_A_SPREAD,
                enter=self.asking("My own ramp", ABOUT_A_SPREAD, own, parse_ramp, self._use),
            ),
            Field(
                "Back to auto",
                "choose",
                "At each table, the best ramp for the choices above.",
                enter=lambda: self._use(None),
            ),
        ]

    @property
    def plan(self) -> Plan:
        return structs.replace(self.app.plan, ramp=None)

    def _use_the_best(self) -> None:
        if self.panel.forecast and not self.working:
            self._use(self.panel.forecast.strategy.ramp)

    def _use(self, ramp: Ramp | None) -> None:
        settings = self.app.settings
        others = {key: each for key, each in settings.ramps.items() if key != settings.system}
        self.app.change_settings(
            ramps=others | ({settings.system: str(ramp)} if ramp is not None else {})
        )
        self.action_back()
