from collections.abc import Sequence

from blackjack_tui.engine.money import money
from blackjack_tui.ui.fields import counting_fields, setting
from blackjack_tui.ui.form import Field, FormPage
from blackjack_tui.ui.pacer import PACES

_SWITCH = {False: "off", True: "on"}
_TUTOR = {None: "off", 0: "any mistake"} | {
    cents: f"over {money(cents)}" for cents in (10, 25, 50, 100, 200, 500, 1000, 2500)
}
_QUIZ = {0: "off", 1: "every round"} | {rounds: f"every {rounds} rounds" for rounds in (3, 5, 10)}


class SettingsScreen(FormPage):
    HEADING = "Settings"

    def fields(self) -> Sequence[Field]:
        app = self.app
        return [
            setting(
                app,
                "theme",
                "Theme",
                {"dark": "dark", "light": "light"},
                "The t key switches it on any screen.",
            ),
            setting(
                app,
                "speed",
                "Speed",
                {name: name for name in PACES},
                "How fast cards are dealt. Any key skips ahead.",
            ),
            setting(
                app,
                "sound",
                "Sound",
                _SWITCH,
                "Cards, chips, wins and losses. Without the sound extra, the terminal's bell.",
            ),
            setting(
                app, "four_colour", "Four-colour suits", _SWITCH, "Blue diamonds and green clubs."
            ),
            setting(
                app,
                "ascii_cards",
                "ASCII cards",
                _SWITCH,
                "Letters for suits, for fonts that lack the signs.",
            ),
            setting(
                app,
                "tutor",
                "Tutor",
                _TUTOR,
                'Asks "Are you sure?" before a move that costs this much on average.',
            )._replace(apart=True),
            setting(
                app,
                "show_count",
                "Show the count",
                _SWITCH,
                "The running and true count in the coach's panel.",
            ),
            setting(
                app,
                "quiz_every",
                "Count quiz",
                _QUIZ,
                "Asks for the running count before the next deal.",
            ),
            *counting_fields(app),
        ]
