"""The settings screen."""

from collections.abc import Sequence

from blackjack_tui.ui.base.form_page import FormPage
from blackjack_tui.ui.base.setting_rows import settings_fields
from blackjack_tui.ui.kit.form import Field
from blackjack_tui.ui.options.keys import KeysScreen


class SettingsScreen(FormPage):
    HEADING = "Settings"

    def fields(self) -> Sequence[Field]:
        app, about_keys = self.app, "Give any action another key."
        looks = ("theme", "speed", "sound", "suits", "drawing", "colours", "dealer_talks")
        teaching = ("verdicts", "tutor", "standard", "show_count", "quiz_every")
        keys = Field("Keys", "change", about_keys, enter=lambda: app.push_screen(KeysScreen()))
        return [
            *settings_fields(app, *looks),
            *settings_fields(app, *teaching, apart=True),
            keys._replace(apart=True),
        ]
