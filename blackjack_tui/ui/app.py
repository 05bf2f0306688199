"""The way from screen to screen."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from textual import events
from textual.app import SystemCommand
from textual.binding import Binding
from textual.screen import Screen

from blackjack_tui.settings import is_first_launch
from blackjack_tui.text import printable, quoted
from blackjack_tui.ui.base.keymap import BY_ID
from blackjack_tui.ui.base.keys import PLACES
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.base.palette import Commands
from blackjack_tui.ui.base.routes import (
    TABLES,
    GoHome,
    LeaveTable,
    SitDown,
    name_of,
    screen_class,
    screen_named,
)
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.kit.bars import too_small
from blackjack_tui.ui.kit.keyboards import is_foreign
from blackjack_tui.ui.kit.live_keys import live_keys

_OTHER_LAYOUT = (
    "is not a key here. Is your keyboard on another layout, or do its digits need Shift? "
    "Keys can be changed in Settings."
)


class BlackjackApp(Shell):
    TITLE = "Blackjack"
    ALLOW_SELECT = False
    COMMANDS = {Commands}
    BINDINGS = [Binding("ctrl+c", "quit", priority=True)]
    CSS = """
    ToastRack { dock: top; align: right top; margin-top: 1; }
    Toast { width: 30; padding: 0 1; margin: 0; background: $panel; }
    """

    def __init__(
        self,
        first: Callable[[], Screen[Any]] | None = None,
        *,
        animate: bool = True,
        ascii_only: bool = False,
    ) -> None:
        super().__init__(animate=animate, ascii_only=ascii_only)
        self._first = first
        # The places that were open, from Home on, when the player last sat down.
        self._came_through: list[str] | None = None

    async def on_mount(self) -> None:  # type: ignore[override]
        if self._first:
            await self.push_screen(self._first())
        elif is_first_launch():
            await self.open("welcome")
        else:
            await self.action_home()
        for fault in self.faults_in_settings[:2]:
            self.notify(printable(fault), severity="warning", timeout=12, markup=False)

    def intercept(self, event: events.Key | events.MouseDown) -> bool:
        key = event.key if isinstance(event, events.Key) else None
        if too_small(self.size):
            # No move is made blind.
            active = self.screen.active_bindings.get(key or "")
            if active and active.binding.action.endswith("quit"):
                self.exit()
            return True
        if isinstance(event, events.Key) and is_foreign(event) and self._is_lost(event):
            self.tell(f"{quoted(event.character)} {_OTHER_LAYOUT}")
        return isinstance(self.screen, Page) and self.screen.interrupt(key)

    def _is_lost(self, event: events.Key) -> bool:
        typed = self.focused and self.focused.check_consume_key(event.key, event.character)
        return not typed and event.key not in self.screen.active_bindings

    def lets_repeat(self, key: str) -> bool:
        active = self.screen.active_bindings.get(key)
        if active and active.binding.id in BY_ID and isinstance(self.screen, Page):
            return self.screen.lets_repeat(active.binding.id)
        # Typing and moving about in lists repeat; choosing and leaving do not.
        return active is None or key not in ("enter", "space", "escape", "y", "n")

    async def on_sit_down(self, message: SitDown) -> None:
        names = [name_of(screen) for screen in self.screen_stack]
        if set(TABLES).isdisjoint(names):
            places = [name for name in names if name in {place.id for place in PLACES}]
            self._came_through = places if places or "home" in names else None
        await self._leave_for(screen_named("table", message.game), message.notice)

    async def on_leave_table(self, message: LeaveTable) -> None:
        usual = [message.place] if message.place else []
        await self.on_go_home(GoHome(usual if self._came_through is None else self._came_through))

    async def on_go_home(self, message: GoHome) -> None:
        home = screen_class("home")
        with self.batch_update():
            if not isinstance(self.screen, home):
                await self._leave_for(home(), message.notice)
            for place in message.places:
                await self.open(place)

    async def _leave_for(self, screen: Screen[Any], notice: str) -> None:
        with self.batch_update():
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            await self.push_screen(screen)
        if notice:
            self.tell(notice)

    async def action_home(self) -> None:
        if not (isinstance(self.screen, Page) and await self.screen.delays_leaving()):
            await self.on_go_home(GoHome())

    async def action_open(self, place: str) -> None:
        if not isinstance(self.screen, screen_class(place)):
            await self.open(place)

    async def action_help(self) -> None:
        if isinstance(page := self.screen, Page):
            await self.open("help", page.table_rules, live_keys(page).values(), page.own_chapters())

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        """What works on this screen just now, then the ways out of it."""

        async def visit(place: str) -> None:
            await self.on_go_home(GoHome([place]))

        live = (key for key in live_keys(screen).values() if not key.binding.system)
        keys = list({key.binding.description: key for key in live if key.enabled}.values())
        for key in keys:
            # The chips are found by typing their name, since five of them would fill the list.
            is_listed = not str(key.binding.id).startswith("chip-")
            yield SystemCommand(key.binding.description, key.labels[0], key.run, is_listed)
        yield SystemCommand("Home", "go back to the start", self.action_home)
        for place in PLACES:
            if place.description not in [key.binding.description for key in keys]:
                yield SystemCommand(place.description, place.tooltip, partial(visit, str(place.id)))
        yield SystemCommand("Theme", "choose the colours", self.search_themes)
