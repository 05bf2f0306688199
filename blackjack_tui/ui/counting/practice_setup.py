"""How much a practice table tells, and how often it asks."""

from collections.abc import Sequence

from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.game.game import Game
from blackjack_tui.modes.practice import start_practice
from blackjack_tui.tables.table_file import Table
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.fields import QUIZZES, SWITCH, setting
from blackjack_tui.ui.base.form_page import FormPage
from blackjack_tui.ui.base.routes import SitDown
from blackjack_tui.ui.kit.form import Field

_SHOWN = {False: "hidden", True: "shown"}
_OTHERS = {number: str(number or "none") for number in range(MAX_SEATS)}


class PracticeSetup(FormPage):
    BINDINGS = [*keys.PRACTICE_SETUP]

    def __init__(self, table: Table) -> None:
        super().__init__(table.rules)
        self._table = table
        self.top_bar.show("Practice table", table.name)

    def fields(self) -> Sequence[Field]:
        app = self.app
        about = "Each shoe ends in a scorecard for your count, bets, plays and insurance."
        return [
            Field("Start", "sit down", about, enter=self.action_start),
            setting(
                app, "practice_totals", "Totals", _SHOWN, "In a casino you add the cards yourself."
            )._replace(apart=True),
            setting(
                app,
                "practice_cards_left",
                "Cards left",
                _SHOWN,
                "With this hidden, only the tray tells how far the shoe has gone.",
            ),
            setting(
                app,
                "practice_quiz_every",
                "Count quiz",
                QUIZZES,
                "The running and the true count, before you bet, and at the end of the shoe.",
            ),
            setting(
                app,
                "verdicts",
                "Verdict after a move",
                SWITCH,
                "With these off, you hear how you did only when the shoe ends.",
            ),
            setting(
                app,
                "practice_others",
                "Other players",
                _OTHERS,
                "More cards to count. With others there, you can sit a round out: bet 0.",
            ),
        ]

    def action_start(self) -> None:
        settings = self.app.settings
        others, bankroll = settings.practice_others, settings.bankroll
        self.post_message(
            SitDown(Game.start(start_practice(self._table, self.app.player, others, bankroll)))
        )
