"""The forms that say who sits down."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.setup import seated_names
from blackjack_tui.ui.base.form_page import FormPage
from blackjack_tui.ui.kit.canvas import Span
from blackjack_tui.ui.kit.cycling import cycled
from blackjack_tui.ui.kit.form import Field


class SeatingPage(FormPage):
    """A form that says who plays. The names are remembered."""

    def __init__(self) -> None:
        super().__init__()
        self.players, self.bots = self.app.settings.players, self.app.settings.bots

    def remember(self) -> None:
        self.app.change_settings(players=self.players, bots=self.bots)

    def seating_fields(self) -> list[Field]:
        people = "They share the keyboard, and each has a purse."
        bots = "They bet the minimum and play basic strategy."
        return [
            Field("People", str(len(self.players)), people, self._step_people, apart=True),
            Field("Bots", str(self.bots), bots, self._step_bots),
            *map(self._name_field, range(len(self.players))),
        ]

    def _name_field(self, index: int) -> Field:
        label, name = f"Seat {index + 1}", self.players[index]
        parse = partial(self._renamed, index)
        rename = self.asking(label, "Who sits here?", name, parse, self._seat_people)
        return Field(label, name, "Choose it to type a name.", enter=rename, apart=not index)

    def _seat_people(self, names: tuple[str, ...]) -> None:
        self.players, self.bots = names, min(self.bots, MAX_SEATS - len(names))
        self.remember()

    def _step_people(self, step: int) -> None:
        names = self.players
        if step < 0:
            names = names[:-1] or names
        elif len(names) < MAX_SEATS:
            taken = [name.casefold() for name in names]
            free = (f"Player {n}" for n in count(len(names) + 1) if f"player {n}" not in taken)
            names = (*names, next(free))
        self._seat_people(names)

    def _step_bots(self, step: int) -> None:
        bots = max(0, min(self.bots + step, MAX_SEATS - len(self.players)))
        seated_names(self.players, bots)
        self.bots = bots
        self.remember()

    def _renamed(self, index: int, name: str) -> tuple[str, ...]:
        names = (*self.players[:index], name, *self.players[index + 1 :])
        return seated_names(names, max(self.bots, self.app.settings.bots))


class PlayersScreen(SeatingPage):
    HEADING = "Players"

    def fields(self) -> Sequence[Field]:
        people, bots, *names = self.seating_fields()
        before = min(self.bots, self.app.settings.bots_first)
        about = "From a later seat, you see more cards before your turn."
        seat = [Field("Bots before you", str(before), about, self._step_seat)] if self.bots else []
        done = Field("Done", "choose a table", "Back to Home.", enter=self.action_back, apart=True)
        return [people._replace(apart=False), bots, *names, *seat, done]

    def _step_seat(self, step: int) -> None:
        before = min(self.bots, self.app.settings.bots_first)
        self.app.change_settings(bots_first=cycled(range(self.bots + 1), before, step))

    def status(self) -> Sequence[Span]:
        return [Span(f"A table has {MAX_SEATS} seats. Simple and Strip have one.")]
