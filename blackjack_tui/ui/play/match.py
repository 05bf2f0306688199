"""Setting a match up: its players, its table and its length."""

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.rules import MAX_SEATS, contradictions
from blackjack_tui.modes.match import LENGTHS, start_match
from blackjack_tui.settings import Settings
from blackjack_tui.tables.catalogue import DEFAULT_TABLE, find_table
from blackjack_tui.tables.table_file import Table
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.fields import TablePicker
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.kit.cycling import cycled
from blackjack_tui.ui.play.players import Seating, SeatingPage
from blackjack_tui.ui.play.seats import Gathering


def _suits_a_match(table: Table) -> bool:
    return table.rules.betting and not any(contradictions(table.rules, MAX_SEATS))


class MatchSetup(SeatingPage):
    HEADING = "Match"
    BINDINGS = [*keys.MATCH]

    MAIN = KeyButton("Start", "start-match", "gold")

    def __init__(self) -> None:
        super().__init__()
        self.table = self.table if _suits_a_match(self.table) else find_table(DEFAULT_TABLE)
        self._hands = LENGTHS[0]

    def gathering(self) -> Gathering:
        heading = f"{self._hands} hands at {self.table.name}"
        about = f"Everyone starts with {money(self.table.rules.bankroll * DOLLAR)}."
        return Gathering(self.seated, self.chosen, heading, about, has_prizes=True)

    def seating_in(self, settings: Settings) -> Seating:
        players = settings.players_in_a_match or settings.players
        return Seating(players, min(settings.bots_in_a_match, MAX_SEATS - len(players)))

    def changes_for(self, settings: Settings, seating: Seating) -> dict[str, object]:
        """A match's seats are kept apart, so that no friend stays on at the ordinary tables."""
        own = () if seating.players == settings.players else seating.players
        return {"players_in_a_match": own, "bots_in_a_match": seating.bots}

    def action_hands(self) -> None:
        self._hands = cycled(LENGTHS, self._hands, 1)
        self.show()

    def action_table(self) -> None:
        self.table = cycled(TablePicker(self.table, _suits_a_match).tables, self.table, 1)
        self.app.chosen_table = self.table
        self.show()

    def action_start(self) -> None:
        self.begin(start_match(self.table, self.seating.players, self.seating.bots, self._hands))
