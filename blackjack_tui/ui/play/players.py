"""The forms that say who sits down."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.setup import seated_names
from blackjack_tui.settings import Settings
from blackjack_tui.ui.base.form_page import FormPage
from blackjack_tui.ui.kit.canvas import Span
from blackjack_tui.ui.kit.cycling import cycled
from blackjack_tui.ui.kit.form import Field


class Seating(NamedTuple):
    """The people and the bots at a table. A change that could not be seated raises."""

    players: tuple[str, ...]
    bots: int

    def with_players(self, names: Sequence[str]) -> "Seating":
        bots = min(self.bots, MAX_SEATS - len(names))
        return Seating(seated_names(names, bots), bots)

    def renamed(self, index: int, name: str) -> "Seating":
        return self.with_players((*self.players[:index], name, *self.players[index + 1 :]))

    def with_more_people(self, step: int) -> "Seating":
        names = self.players
        if step < 0:
            return self.with_players(names[:-1] or names)
        taken = [name.casefold() for name in names]
        free = (f"Player {n}" for n in count(len(names) + 1) if f"player {n}" not in taken)
        return self.with_players((*names, next(free))[:MAX_SEATS])

    def with_more_bots(self, step: int) -> "Seating":
        return self._replace(bots=max(0, self.bots + step)).with_players(self.players)


class SeatingPage(FormPage):
    """A form that says who plays, which the settings remember."""

    def seating_in(self, settings: Settings) -> Seating:
        return Seating(settings.players, settings.bots)

    def changes_for(self, settings: Settings, seating: Seating) -> dict[str, object]:
        """The changes to the settings that remember this seating."""
        return {"players": seating.players, "bots": seating.bots}

    @property
    def players(self) -> tuple[str, ...]:
        return self.seating_in(self.app.settings).players

    @property
    def bots(self) -> int:
        return self.seating_in(self.app.settings).bots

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
        parse, take = partial(self._checked_name, index), partial(self._rename, index)
        rename = self.asking(label, "Who sits here?", name, parse, take)
        return Field(label, name, "Choose it to type a name.", enter=rename, apart=not index)

    def _checked_name(self, index: int, name: str) -> str:
        return self.seating_in(self.app.settings).renamed(index, name).players[index]

    def _rename(self, index: int, name: str) -> None:
        self._reseat(lambda seating: seating.renamed(index, name))

    def _step_people(self, step: int) -> None:
        self._reseat(lambda seating: seating.with_more_people(step))

    def _step_bots(self, step: int) -> None:
        self._reseat(lambda seating: seating.with_more_bots(step))

    def _reseat(self, change: Callable[[Seating], Seating]) -> None:
        self.app.edit_settings(lambda now: self.changes_for(now, change(self.seating_in(now))))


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
