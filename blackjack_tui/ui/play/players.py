"""Who sits down: the people, their names, and the bots."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from textual.app import ComposeResult

from blackjack_tui.engine.rules import MAX_SEATS, contradictions
from blackjack_tui.engine.setup import Player, seat_players, seated_names
from blackjack_tui.settings import Settings
from blackjack_tui.tables.catalogue import DEFAULT_TABLE, find_table
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.dialogs import Prompt
from blackjack_tui.ui.play.seats import Gathering, Seats

_BUTTONS = [
    KeyButton("Add friend", "add-friend"),
    KeyButton("Add bot", "add-bot"),
    KeyButton("Name", "name-seat"),
    KeyButton("Remove", "free-seat"),
]


class Seating(NamedTuple):
    """The people and the bots at a table. A change that could not be seated raises."""

    players: tuple[str, ...]
    bots: int
    bots_first: int = 0

    def with_players(self, names: Sequence[str]) -> "Seating":
        bots = min(self.bots, MAX_SEATS - len(names))
        return Seating(seated_names(names, bots), bots, min(bots, self.bots_first))

    def renamed(self, index: int, name: str) -> "Seating":
        return self.with_players((*self.players[:index], name, *self.players[index + 1 :]))

    def with_a_friend(self) -> "Seating":
        taken = [name.casefold() for name in self.players]
        free = (f"Player {n}" for n in count(len(taken) + 1) if f"player {n}" not in taken)
        return self.with_players((*self.players, next(free))[:MAX_SEATS])

    def with_a_bot(self) -> "Seating":
        return self._replace(bots=self.bots + 1).with_players(self.players)

    def without(self, seat: int) -> "Seating":
        """The seating without whoever has that seat, unless that is the only person."""
        names, index = self.players, seat - self.bots_first
        if 0 <= index < len(names):
            return self.with_players((*names[:index], *names[index + 1 :]) or names)
        return Seating(names, max(0, self.bots - 1), self.bots_first - (index < 0))

    def one_seat_later(self) -> "Seating":
        return self._replace(bots_first=(self.bots_first + 1) % (self.bots + 1))


class SeatingPage(Page):
    """A table at which people and bots are seated, as the settings then remember."""

    MAIN = KeyButton("Done", "go-on", "gold")

    def __init__(self) -> None:
        super().__init__()
        self.table = self.app.chosen_table or find_table(DEFAULT_TABLE)
        self.seats, self.buttons = Seats(), Buttons()
        self.chosen = [seat.bot for seat in self.seated].index(False)

    def body(self) -> ComposeResult:
        yield from (self.seats, self.buttons)

    def seating_in(self, settings: Settings) -> Seating:
        return Seating(settings.players, settings.bots, min(settings.bots, settings.bots_first))

    def changes_for(self, settings: Settings, seating: Seating) -> dict[str, object]:
        """The changes to the settings that remember this seating."""
        return seating._asdict()

    def gathering(self) -> Gathering:
        raise NotImplementedError

    @property
    def seating(self) -> Seating:
        return self.seating_in(self.app.settings)

    @property
    def seated(self) -> tuple[Player, ...]:
        return seat_players(*self.seating)

    def on_screen_resume(self) -> None:
        self.show()

    def show(self) -> None:
        self.chosen = min(self.chosen, len(self.seated) - 1)
        self.seats.table, self.table_rules = self.table.name, self.table.rules
        self.seats.show(self.gathering())
        self.buttons.show([self.MAIN, *_BUTTONS])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        seating, seated = self.seating, self.seated
        is_bot = seated[min(self.chosen, len(seated) - 1)].bot
        match action:
            case "add_friend" | "add_bot":
                return only_if(len(seated) < MAX_SEATS)
            case "rename":
                return only_if(not is_bot)
            case "remove":
                return only_if(is_bot or len(seating.players) > 1)
        return action != "change_seat" or bool(seating.bots)

    def reseat(self, change: Callable[[Seating], Seating]) -> None:
        self.app.edit_settings(lambda now: self.changes_for(now, change(self.seating_in(now))))
        self.show()

    def action_point(self, across: int, _down: int) -> None:
        self.chosen = (self.chosen + across) % len(self.seated)
        self.show()

    async def action_choose(self, seat: int) -> None:
        """Choose a seat. A click on the chosen one asks for its name."""
        again, self.chosen = seat == self.chosen, seat
        self.show()
        if again:
            await self.app.run_action("rename", self)

    def action_add_friend(self) -> None:
        self.chosen = self.seating.bots_first + len(self.seating.players)
        self.reseat(Seating.with_a_friend)

    def action_add_bot(self) -> None:
        self.chosen = len(self.seated)
        self.reseat(Seating.with_a_bot)

    def action_remove(self) -> None:
        self.reseat(lambda seating: seating.without(self.chosen))

    def action_rename(self) -> None:
        index = self.chosen - self.seating.bots_first

        def checked(name: str) -> str:
            return self.seating.renamed(index, name).players[index]

        prompt = Prompt("Name", "Who sits here?", self.seating.players[index], checked)
        self.ask(prompt, lambda name: self.reseat(lambda seating: seating.renamed(index, name)))


class PlayersScreen(SeatingPage):
    HEADING = "Players"
    BINDINGS = [*keys.PLAYERS]

    def gathering(self) -> Gathering:
        about = "Friends share the keyboard. Bots play by the chart."
        if any(contradictions(self.table.rules, len(self.seated))):
            about = f"{self.table.name} has one seat, which goes to the first person."
        return Gathering(self.seated, self.chosen, "Who sits down?", about)

    def action_change_seat(self) -> None:
        self.chosen = self.seating.one_seat_later().bots_first
        self.reseat(Seating.one_seat_later)

    def action_go_on(self) -> None:
        self.action_back()
