"""What outlives any one screen: the settings, the theme, and the way from screen to screen."""

from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from msgspec import structs
from textual import events
from textual.app import App, SystemCommand
from textual.geometry import Offset
from textual.screen import Screen
from textual.widget import Widget

from blackjack_tui.engine.setup import YOU
from blackjack_tui.errors import BadFile, BlackjackError
from blackjack_tui.settings import load_settings, save_settings
from blackjack_tui.text import printable
from blackjack_tui.ui.art.cards import CardStyle
from blackjack_tui.ui.guard import RepeatGuard
from blackjack_tui.ui.keys import Key, bindings
from blackjack_tui.ui.pacer import PACES
from blackjack_tui.ui.page import Page
from blackjack_tui.ui.themes import palette_for, textual_theme
from blackjack_tui.ui.widgets.bars import too_small
from blackjack_tui.ui.widgets.drawing import Drawing

if TYPE_CHECKING:
    from blackjack_tui.ui.sounds import Sound, Speaker

# Screens that need no arguments, by module: class and title.
PLACES = {
    "saved_games": ("SavedGamesScreen", "Saved games"),
    "players": ("PlayersScreen", "Players"),
    "house_rules": ("HouseRulesScreen", "House rules"),
    "settings": ("SettingsScreen", "Settings"),
    "drills": ("DrillMenu", "Trainer"),
    "statistics": ("StatisticsScreen", "Statistics"),
    "simulator": ("SimulatorScreen", "Simulator"),
}


class BlackjackApp(App[None]):
    TITLE = "Blackjack"
    ALLOW_SELECT = False
    BINDINGS = bindings(Key("ctrl+c", "quit"))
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
        super().__init__()
        self.settings, self._notice = load_settings()
        self.ascii_only = ascii_only
        self.guard = RepeatGuard()
        self.players: tuple[str, ...] = (YOU,)
        self.bots = 0
        self._first = first
        self._click_used_up = False
        self._animated = animate
        self._speaker: Speaker | None = None
        self._apply_theme()

    @property
    def pace(self) -> float:
        return PACES[self.settings.speed] * self._animated

    def card_style(self, width: int = 7, height: int = 5) -> CardStyle:
        settings = self.settings
        return CardStyle(
            width, height, settings.ascii_cards or self.ascii_only, settings.four_colour
        )

    def change_settings(self, **changes: object) -> None:
        self.settings = structs.replace(self.settings, **changes)
        self._apply_theme()
        for screen in self.screen_stack:
            for drawing in screen.query(Drawing):
                drawing.forget()
        try:
            save_settings(**changes)
        except BadFile as error:
            self.complain(f"The setting holds for now, but was not saved. {error}")

    def tell(self, message: str, timeout: float = 5) -> None:
        self.clear_notifications()
        self.notify(printable(message), timeout=timeout, markup=False)

    def complain(self, problem: BlackjackError | str) -> None:
        self.clear_notifications()
        self.notify(printable(str(problem)), severity="error", timeout=8, markup=False)

    def sound(self, sound: "Sound | None") -> None:
        if sound and self.settings.sound:
            from blackjack_tui.ui.sounds import Speaker

            self._speaker = self._speaker or Speaker(self.bell)
            self._speaker.play(sound)

    async def go(self, screen: Screen[Any]) -> None:
        """Leave every open screen for this one."""
        with self.batch_update():
            for page in self.screen_stack:
                if isinstance(page, Page):
                    page.leave()
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            await self.push_screen(screen)

    async def on_mount(self) -> None:
        if self._first:
            await self.push_screen(self._first())
        else:
            await self.action_home()
        if self._notice:
            self.notify(printable(self._notice), severity="warning", timeout=12, markup=False)

    def on_unmount(self) -> None:
        if self._speaker:
            self._speaker.close()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and not event.is_forwarded:
            if isinstance(event, events.Key) and self._uses_up(event.key, event.time):
                return
            if isinstance(event, events.MouseDown):
                self._click_used_up = self._uses_up(event.screen_offset, event.time)
            # The release too, which Textual would otherwise pair with an earlier press.
            if isinstance(event, events.MouseDown | events.MouseUp) and self._click_used_up:
                return
        await super().on_event(event)

    def _uses_up(self, gesture: str | Offset, time: float) -> bool:
        """Whether a key or click has done its work before it reaches any control."""
        key = gesture if isinstance(gesture, str) else None
        if too_small(self.size):
            # No move is made blind.
            if key in ("q", "Q", "ctrl+c", "ctrl+q"):
                self.exit()
            return True
        self.guard.note(gesture, time)
        page = self.screen_stack[-1] if self.screen_stack else None
        return isinstance(page, Page) and page.interrupt(key)

    async def click_action(self, action: str, target: Widget, control: object) -> None:
        if target.is_attached and target.screen is self.screen and self.guard.admits(control):
            await self.run_action(action, target)

    async def run_action(self, *action: Any, **context: Any) -> bool:
        """Whatever a key or click sets off, a refusal or a bad file is a notice, not a crash."""
        try:
            return await super().run_action(*action, **context)
        except BlackjackError as problem:
            self.complain(problem)
            return True

    async def action_home(self) -> None:
        from blackjack_tui.ui.screens.home import HomeScreen

        if not isinstance(self.screen, HomeScreen):
            await self.go(HomeScreen())

    async def action_open(self, place: str) -> None:
        module = import_module(f"blackjack_tui.ui.screens.{place}")
        kind = getattr(module, PLACES[place][0])
        if not isinstance(self.screen, kind):
            await self.push_screen(kind())

    def action_switch_theme(self) -> None:
        self.change_settings(theme="light" if self.settings.theme == "dark" else "dark")

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        async def visit(place: str) -> None:
            await self.action_home()
            await self.action_open(place)

        yield SystemCommand("Home", "Choose a table", self.action_home)
        for place, (_, title) in PLACES.items():
            yield SystemCommand(title, "", partial(visit, place))
        yield SystemCommand("Light or dark", "Switch the theme", self.action_switch_theme)
        yield SystemCommand("Quit", "Every move is already saved", self.action_quit)

    def _apply_theme(self) -> None:
        self.palette = palette_for(self.settings.theme, self.console.color_system)
        theme = textual_theme(self.palette)
        self.register_theme(theme)
        self.theme = theme.name
