from collections.abc import Sequence

from blackjack_tui.engine.money import money
from blackjack_tui.ui.base.fields import QUIZZES, SWITCH, setting
from blackjack_tui.ui.base.form_page import FormPage
from blackjack_tui.ui.base.shell import PACES
from blackjack_tui.ui.kit.form import Field
from blackjack_tui.ui.options.keys import KeysScreen

_TUTOR = {None: "off", 0: "any mistake"} | {
    cents: f"over {money(cents)}" for cents in (10, 25, 50, 100, 200, 500, 1000, 2500)
}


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
                "Light or dark. For other colours, choose Theme in the palette: ctrl+p.",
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
                SWITCH,
                "Cards, chips, wins and losses. Without the sound extra, the terminal's bell.",
            ),
            setting(
                app, "four_colour", "Four-colour suits", SWITCH, "Blue diamonds and green clubs."
            ),
            setting(
                app,
                "ascii_cards",
                "Letters for suits",
                SWITCH,
                "S, H, D and C, for fonts that lack the signs.",
            ),
            setting(
                app,
                "pixel_art",
                "Pixel art",
                SWITCH,
                "Switch it off if the pictures show gaps or stripes.",
            ),
            setting(
                app,
                "dealer_talks",
                "Dealer talks",
                SWITCH,
                "Whether the robot says a word now and then.",
            ),
            setting(
                app,
                "verdicts",
                "Verdict after a move",
                SWITCH,
                "One line that says whether it was right. It does not count as help.",
            )._replace(apart=True),
            setting(
                app,
                "tutor",
                "Tutor",
                _TUTOR,
                'Asks "Are you sure?" before a move that costs this much on average.',
            ),
            setting(
                app,
                "standard",
                "Judge my play by",
                {name: each.name for name, each in app.preferences.standards.items()},
                "The standard for verdicts, hints, the tutor, the review and the statistics.",
            ),
            setting(
                app,
                "show_count",
                "Show the count",
                SWITCH,
                "The running and true count in the coach's panel.",
            ),
            setting(
                app,
                "quiz_every",
                "Count quiz",
                QUIZZES,
                "Asks for the running and the true count, before you bet.",
            ),
            Field(
                "Keys",
                "change",
                "Give any action another key.",
                enter=lambda: app.push_screen(KeysScreen()),
                apart=True,
            ),
        ]
