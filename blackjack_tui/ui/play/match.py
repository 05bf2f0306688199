"""The form that starts a match."""

from collections.abc import Sequence

from blackjack_tui.engine.rules import MAX_SEATS, contradictions
from blackjack_tui.modes.match import LENGTHS, seats_for, start_match
from blackjack_tui.settings import Settings
from blackjack_tui.tables.table_file import Table
from blackjack_tui.text import listed
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.fields import TablePicker
from blackjack_tui.ui.kit.canvas import Span, accented
from blackjack_tui.ui.kit.cycling import cycled
from blackjack_tui.ui.kit.form import Field
from blackjack_tui.ui.play.players import Seating, SeatingPage


def _suits_a_match(table: Table) -> bool:
    return table.rules.betting and not any(contradictions(table.rules, MAX_SEATS))


class MatchSetup(SeatingPage):
    HEADING = "Match"
    BINDINGS = [*keys.MATCH]

    def __init__(self, table: Table | None = None) -> None:
        super().__init__()
        self._picker, self._hands = TablePicker(only=_suits_a_match), LENGTHS[0]

    def fields(self) -> Sequence[Field]:
        prizes = "Equal purses, and two prizes: for the most money, and for the best play."
        return [
            Field("Start", "the match", prizes, enter=self.action_start),
            Field("Hands", str(self._hands), prizes, self._step_hands, apart=True),
            self._picker.field(),
            *self.seating_fields(),
        ]

    def status(self) -> Sequence[Span]:
        names = [seat.name for seat in seats_for(self.players, self.bots)]
        return [accented(listed(names))]

    def seating_in(self, settings: Settings) -> Seating:
        players = settings.players_in_a_match or settings.players
        return Seating(players, min(settings.bots_in_a_match, MAX_SEATS - len(players)))

    def changes_for(self, settings: Settings, seating: Seating) -> dict[str, object]:
        """A match's seats are kept apart, so that no friend stays on at the ordinary tables."""
        own = () if seating.players == settings.players else seating.players
        return {"players_in_a_match": own, "bots_in_a_match": seating.bots}

    def _step_hands(self, step: int) -> None:
        self._hands = cycled(LENGTHS, self._hands, step)

    def action_start(self) -> None:
        game = start_match(self._picker.table, self.players, self.bots, self._hands)
        self.begin(game)
