"""The best ramp for a bankroll, a risk and a spread."""

from collections.abc import Sequence

from msgspec import structs

from blackjack_tui.counting.plan import Plan
from blackjack_tui.settings import with_entry
from blackjack_tui.strategy.counts import signed
from blackjack_tui.strategy.ramp import (
    Ramp,
    parse_max_spread,
    parse_risk,
    parse_sit_out,
    parse_spread,
)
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
            self._spread_field(),
            self._sit_out_field(),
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
                enter=self.asking("My own ramp", ABOUT_A_SPREAD, own, parse_spread, self._use),
            ),
            Field(
                "Back to auto",
                "choose",
                "At each table, the best ramp for the choices above.",
                enter=lambda: self._use(None),
            ),
        ]

    def _spread_field(self) -> Field:
        [field] = settings_fields(self.app, "max_spread")
        spread = f"1 to {self.app.settings.max_spread}"
        typed = self.asking(
            field.label,
            field.explanation,
            spread,
            parse_max_spread,
            lambda top: self.app.change_settings(max_spread=top),
        )
        return field._replace(value=spread, enter=typed)

    def _sit_out_field(self) -> Field:
        """Its choices reach below the count at which the system starts at this table."""
        app, chosen = self.app, self.app.settings.sit_out
        start = app.plan.system.start(self.picker.table.rules.decks)
        counts = sorted({*range(start - 8, 3), chosen or 0})
        names = {None: "never"} | {count: f"at {signed(count)} or less" for count in counts}
        typed = self.asking(
            "Sit out",
            "The count at and below which you bet nothing. An empty line means never.",
            "" if chosen is None else signed(chosen),
            lambda text: {"sit_out": parse_sit_out(text) if text.strip() else None},
            lambda changes: app.change_settings(**changes),
        )
        about = "Watch poor shoes, and bet nothing."
        return setting(app, "sit_out", "Sit out", names, about)._replace(enter=typed)

    @property
    def plan(self) -> Plan:
        return structs.replace(self.app.plan, ramp=None)

    def _use_the_best(self) -> None:
        if self.panel.forecast and not self.working:
            self._use(self.panel.forecast.strategy.ramp)

    def _use(self, ramp: Ramp | None) -> None:
        system, spread = self.app.settings.system, None if ramp is None else str(ramp)
        self.app.edit_settings(lambda now: {"ramps": with_entry(now.ramps, system, spread)})
        self.action_back()
