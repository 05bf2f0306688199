"""What every full screen has: the top bar, the key bar, and a way to work in the background."""

import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.screen import Screen
from textual.worker import get_current_worker

from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import BlackjackError
from blackjack_tui.ui.keys import BACK, HELP, QUIT, THEME, Key, bindings
from blackjack_tui.ui.widgets.bars import KeyBar, TooSmall, TopBar, too_small

if TYPE_CHECKING:
    from blackjack_tui.ui.app import BlackjackApp

T = TypeVar("T")


class Cancelled(Exception):
    pass


def checkpoint() -> None:
    """For long work to call now and then, so that it can be stopped."""
    if get_current_worker().is_cancelled:
        raise Cancelled


class Page(Screen[None]):
    app: "BlackjackApp"

    DEFAULT_CSS = "Page { layers: base notice; overflow: hidden; }"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (76, "-normal"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (24, "-tall")]
    BINDINGS = bindings(BACK, HELP, QUIT, THEME)

    HEADING = ""
    KEYS: ClassVar[Sequence[Key]] = ()
    COMMON_KEYS: ClassVar[Sequence[Key]] = (BACK, HELP, QUIT)

    def __init_subclass__(cls) -> None:
        cls.BINDINGS = bindings(*cls.KEYS)
        super().__init_subclass__()

    def __init__(self, rules: Rules | None = None) -> None:
        """`rules` are those that the help explains."""
        super().__init__()
        self.table_rules = rules or Rules()
        self.top_bar = TopBar(self.HEADING)
        self.key_bar = KeyBar(self.bar_keys, self.enabled)
        self._too_small = TooSmall()

    def compose(self) -> ComposeResult:
        yield self.top_bar
        yield from self.body()
        yield self.key_bar
        yield self._too_small

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def bar_keys(self) -> Sequence[Key]:
        return (*self.KEYS, *self.COMMON_KEYS)

    def enabled(self, action: str) -> bool:
        return True

    def interrupt(self, key: str | None) -> bool:
        """Told of each key, or of a click as None. True keeps it from going any further."""
        return False

    def leave(self) -> None:
        """Let go of files before the next screen opens them."""

    def on_resize(self) -> None:
        self._too_small.display = too_small(self.size)

    def in_background(
        self, work: Callable[[], T], then: Callable[[T], object], group: str = "work"
    ) -> None:
        """Later work in the same group cancels this, as does closing the screen."""

        def run() -> None:
            worker = get_current_worker()
            try:
                checkpoint()
                result = work()
            except Cancelled:
                return
            except BlackjackError as problem:
                self.call_later(self.failed, problem)
            else:
                self.call_later(lambda: None if worker.is_cancelled else then(result))

        self.run_worker(run, group=group, thread=True, exclusive=True)

    def reporter(self, show: Callable[[int, int], object]) -> Callable[[int, int], None]:
        """For background work to tell its progress to, which is also its chance to be stopped."""
        due = 0.0

        def report(done: int, total: int) -> None:
            nonlocal due
            checkpoint()
            if time.monotonic() >= due:
                due = time.monotonic() + 0.1
                self.call_later(show, done, total)

        return report

    def failed(self, problem: BlackjackError) -> None:
        self.app.complain(problem)

    async def action_back(self) -> None:
        if len(self.app.screen_stack) > 2:
            self.leave()
            await self.app.pop_screen()
        else:
            await self.app.action_home()

    async def action_help(self) -> None:
        from blackjack_tui.ui.screens.help import HelpScreen

        await self.app.push_screen(HelpScreen(self.table_rules))
