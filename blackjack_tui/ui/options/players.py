from collections.abc import Sequence
from functools import partial
from itertools import count

from blackjack_tui.engine.rules import MAX_SEATS, Rules
from blackjack_tui.engine.setup import Setup, check_setup, seat_players
from blackjack_tui.ui.form_page import FormPage
from blackjack_tui.ui.kit.canvas import Span
from blackjack_tui.ui.kit.form import Field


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
                f"Seat {index + 1}",
                "Who sits here?",
                name,
                partial(self._renamed, index),
                self._seat_people,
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
        return [
            Span(f"A table has {MAX_SEATS} seats. Simple and Strip have one.", "foreground-muted")
        ]

    def _seat_people(self, names: tuple[str, ...]) -> None:
        self.app.players, self.app.bots = names, min(self.app.bots, MAX_SEATS - len(names))

    def _step_people(self, step: int) -> None:
        names = self.app.players
        if step < 0:
            names = names[:-1] or names
        elif len(names) < MAX_SEATS:
            taken = [name.casefold() for name in names]
            free = (f"Player {n}" for n in count(len(names) + 1) if f"player {n}" not in taken)
            names = (*names, next(free))
        self._seat_people(names)

    def _step_bots(self, step: int) -> None:
        free = MAX_SEATS - len(self.app.players)
        self.app.bots = max(0, min(self.app.bots + step, free))

    def _renamed(self, index: int, name: str) -> tuple[str, ...]:
        names = (*self.app.players[:index], name, *self.app.players[index + 1 :])
        seats = check_setup(Setup(Rules(), seat_players(names, self.app.bots), seed=0)).seats
        return tuple(seat.name for seat in seats if not seat.bot)
