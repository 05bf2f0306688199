"""The trainer's menu."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from blackjack_tui.settings import DrillHands, Grouping
from blackjack_tui.strategy.counts import NO_COUNT
from blackjack_tui.tables.table_file import Table
from blackjack_tui.training.results import DRILLS, load_progress
from blackjack_tui.ui.base.fields import StudyTablePicker, setting
from blackjack_tui.ui.base.form_page import FormPage
from blackjack_tui.ui.base.setting_rows import settings_fields
from blackjack_tui.ui.kit.canvas import Span, muted
from blackjack_tui.ui.kit.form import Field
from blackjack_tui.ui.trainer.hand_drill import show_mastery
from blackjack_tui.ui.trainer.starting import start_drill

_ABOUT = {
    "strategy": "One key a hand. What you miss, here or in a game, comes back more often.",
    "running": "Cards flash by; you give the count.",
    "deck": "Turn the cards as fast as you can count them.",
    "shoe": "Keep the count all the way to the cut card.",
    "tray": "Tell how many decks have gone, to a quarter deck.",
    "true": "Judge the decks left from the discard tray, and convert.",
    "bet": "Know your ramp by heart.",
    "indices": "When the count overrules basic strategy. The most valuable come first.",
}


class TrainerMenu(FormPage):
    HEADING = "Trainer"

    def __init__(self, table: Table | None = None) -> None:
        super().__init__()
        self._picker = StudyTablePicker(self.app, table)
        self._progress, self._notice = load_progress()

    def on_mount(self) -> None:
        self._table_picked()
        if self._notice:
            self.app.complain(self._notice)

    def on_screen_resume(self) -> None:
        self._progress = load_progress()[0]

    def fields(self) -> Sequence[Field]:
        app, best = self.app, self._progress.best_times.get(self.app.settings.system)
        hands, groupings = (
            {each: each for each in get_args(kind)} for kind in (DrillHands, Grouping)
        )
        drills = {key: Field(name, "start", _ABOUT[key]) for key, name in DRILLS.items()}
        for key, chosen, names in (
            ("strategy", "drill_hands", hands),
            ("running", "drill_grouping", groupings),
            ("shoe", "drill_grouping", groupings),
        ):
            drills[key] = setting(app, chosen, DRILLS[key], names, _ABOUT[key])
        drills["deck"] = drills["deck"]._replace(value=f"best {best:.1f} s" if best else "start")
        return [
            *(
                field._replace(enter=partial(self._start, key), apart=key == "running")
                for key, field in drills.items()
            ),
            Field(
                "What I have mastered",
                "show",
                "Three right answers in a row master a hand.",
                enter=lambda: show_mastery(self),
                apart=True,
            ),
            Field(
                "My results", "show", "How right and how quick, day by day.", enter=self._results
            ),
            self._picker.field(picked=self._table_picked),
            *settings_fields(app, "flash_seconds"),
        ]

    def status(self) -> Sequence[Span]:
        if self.table_rules.endless:
            return [muted(NO_COUNT)]
        if 0 < self.form.cursor < len(DRILLS):
            plan = f"By your plan: {self.app.plan.system.name}. Change it under Counting, on Home."
            return [muted(plan)]
        return []

    def _table_picked(self) -> None:
        self.table_rules = self._picker.table.rules

    def _start(self, drill: str) -> None:
        start_drill(self, drill, self._picker.table)

    def _results(self) -> None:
        self.app.open("results", self._progress, self._picker.table)
