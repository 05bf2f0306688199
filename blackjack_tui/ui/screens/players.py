from collections.abc import Sequence
from functools import partial
from itertools import count

from blackjack_tui.engine.rules import MAX_SEATS, Rules
from blackjack_tui.engine.setup import Setup, check_setup, seat_players
from blackjack_tui.ui.canvas import Span
from blackjack_tui.ui.form import Field, FormPage


class PlayersScreen(FormPage):
    HEADING = "Players"

    def fields(self) -> Sequence[Field]:
        app = self.app
        fields = [
            Field(
                "People",
                str(len(app.players)),
                "They share the keyboard, and each has a balance.",
                self._step_people,
            ),
            Field(
                "Computer players",
                str(app.bots),
                "They sit last, bet the minimum and play basic strategy.",
                self._step_bots,
            ),
        ]
        for index, name in enumerate(app.players):
            rename = self.asking(
                f"Seat {index + 1}", "Who sits here?", name, partial(self._rename, index)
            )
            fields.append(
                Field(
                    f"Seat {index + 1}",
                    name,
                    "Choose it to type a name.",
                    enter=rename,
                    apart=not index,
                )
            )
        return [
            *fields,
            Field("Done", "choose a table", "Back to Home.", enter=self.action_back, apart=True),
        ]

    def status(self) -> Sequence[Span]:
        return [Span(f"A table has {MAX_SEATS} seats. Simple and Strip have one.", "muted")]

    def _seat(self, names: Sequence[str], bots: int) -> None:
        seats = check_setup(Setup(Rules(), seat_players(names, bots), seed=0)).seats
        self.app.players, self.app.bots = tuple(seat.name for seat in seats[: len(names)]), bots

    def _step_people(self, step: int) -> None:
        names = self.app.players
        if step < 0:
            names = names[:-1] or names
        elif len(names) < MAX_SEATS:
            taken = [name.casefold() for name in names]
            free = (f"Player {n}" for n in count(len(names) + 1) if f"player {n}" not in taken)
            names = (*names, next(free))
        self._seat(names, min(self.app.bots, MAX_SEATS - len(names)))

    def _step_bots(self, step: int) -> None:
        free = MAX_SEATS - len(self.app.players)
        self._seat(self.app.players, max(0, min(self.app.bots + step, free)))

    def _rename(self, index: int, name: str) -> None:
        names = self.app.players
        self._seat((*names[:index], name, *names[index + 1 :]), self.app.bots)
