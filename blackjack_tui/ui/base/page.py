"""What every full screen has: the top bar, the key bar, and a way to work in the background."""

import time
from collections.abc import Callable
from typing import TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.screen import ModalScreen, Screen
from textual.worker import get_current_worker

from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import BlackjackError
from blackjack_tui.progress import Cancelled, OnProgress
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.keys import EVERYWHERE, REPEATING
from blackjack_tui.ui.base.routes import GoHome
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.kit.bars import KeyBar, TooSmall, TopBar, too_small
from blackjack_tui.ui.kit.drawing import KeyDrawing
from blackjack_tui.ui.kit.live_keys import live_keys

T = TypeVar("T")
# From this many columns, a panel of this width stands beside the felt.
_WIDE, SIDE_PANEL = 130, 32
# Seconds.
_TO_SEND_A_FRAME, _TO_SEND_THE_FIRST, MOMENT = 0.01, 0.1, 0.02
_WIDTHS = [(0, "-narrow"), (76, "-normal"), (_WIDE, "-wide")]
_HEIGHTS = [(0, "-short"), (24, "-tall")]


def side_panel_width(window: int) -> int:
    return SIDE_PANEL if window >= _WIDE else 0


def only_if(possible: object) -> bool | None:
    """For `check_action`: a key that cannot be used now still shows, dimmed."""
    return True if possible else None


class Page(Screen[None]):
    app: Shell

    DEFAULT_CSS = "Page { layers: base notice; overflow: hidden; }"
    HORIZONTAL_BREAKPOINTS, VERTICAL_BREAKPOINTS = _WIDTHS, _HEIGHTS
    BINDINGS = [*EVERYWHERE]

    HEADING = ""
    _has_shown = False

    def __init__(self, rules: Rules | None = None) -> None:
        """`rules` are those that the help explains."""
        super().__init__()
        # Textual would set these after a first layout, and then style and lay out everything again.
        for length, breakpoints in zip(self.app.size, (_WIDTHS, _HEIGHTS), strict=True):
            self.add_class(max(each for each in breakpoints if each[0] <= length)[1])
        self.table_rules = rules or Rules()
        self.top_bar = TopBar(self.HEADING)
        self._too_small, self._made_at = TooSmall(), time.monotonic()

    def compose(self) -> ComposeResult:
        yield self.top_bar
        yield from self.body()
        yield KeyBar()
        yield self._too_small

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.bindings_updated_signal.subscribe(self, lambda _: self._show_keys(), immediate=True)
        self.find_drawings()

    @on(events.ScreenResume)
    def _style_only_once(self, event: events.ScreenResume) -> None:
        """Textual would style a screen that it has only just styled."""
        event.refresh_styles &= self._has_shown
        self._has_shown = True

    def find_drawings(self) -> None:
        """To be called again after any are added."""
        # A query would miss a drawing whose first base class is another.
        self._key_drawings = self.walk_children(KeyDrawing)
        self._show_keys()

    def _show_keys(self) -> None:
        keys = live_keys(self)
        for drawing in self._key_drawings:
            drawing.show_keys(keys)

    def lets_repeat(self, key_id: str) -> bool:
        return key_id in REPEATING

    def interrupt(self, key: str | None) -> bool:
        """Told of each key, or of a click as None. True keeps it from going any further."""
        return False

    async def says_goodbye(self) -> bool:
        """Told that the player wants to go Home. True if it has something to show first."""
        return False

    def ask(
        self,
        dialog: ModalScreen[T],
        answered: Callable[[T], object],
        cancelled: Callable[[], object] = lambda: None,
    ) -> None:
        def dismissed(answer: T | None) -> None:
            with self.app.refusals_as_notices():
                if answer is None:
                    cancelled()
                else:
                    answered(answer)

        self.app.push_screen(dialog, dismissed)

    def on_resize(self) -> None:
        if self._too_small.display != too_small(self.size):
            self._too_small.display = too_small(self.size)

    def once_shown(self, callback: Callable[[], object]) -> None:
        """Background work that began sooner would compete with the thread that sends the frame."""
        delay = max(_TO_SEND_A_FRAME, self._made_at + _TO_SEND_THE_FIRST - time.monotonic())
        self.call_after_refresh(self.set_timer, delay, callback)

    def in_background(
        self, work: Callable[[], T], then: Callable[[T], object], group: str = "work"
    ) -> None:
        """Later work in the same group cancels this, as does closing the screen."""

        def run() -> None:
            worker = get_current_worker()
            try:
                stop_if_cancelled()
                result = work()
            except Cancelled:
                return
            except BlackjackError as problem:
                self.call_later(self.failed, problem)
            except Exception:
                # A screen that closes empties its game, under any work that has yet to notice.
                if not worker.is_cancelled:
                    raise
            else:
                self.call_later(lambda: None if worker.is_cancelled else then(result))

        self.run_worker(run, group=group, thread=True, exclusive=True)

    def promptly(
        self,
        work: Callable[[OnProgress], T],
        then: Callable[[T], object],
        later: Callable[[], object],
    ) -> None:
        """For work that is nearly always quick. After a moment it is dropped, for `later`."""
        deadline = time.monotonic() + MOMENT

        def hurry(_done: int, _total: int) -> None:
            if time.monotonic() > deadline:
                raise Cancelled

        try:
            result = work(hurry)
        except Cancelled:
            later()
        else:
            then(result)

    def wait_for(
        self,
        doing: str,
        work: Callable[[OnProgress], T],
        then: Callable[[T], object],
        cancelled: Callable[[], object] = lambda: None,
    ) -> None:
        """At once if it is quick, and otherwise behind a progress bar that can be left."""

        def behind_a_bar() -> None:
            from blackjack_tui.ui.base.waiting import Waiting

            self.ask(Waiting(doing, work), lambda results: then(results.pop()), cancelled)

        self.promptly(work, then, behind_a_bar)

    def reporter(self, show: Callable[[int, int], object]) -> OnProgress:
        """For background work to tell its progress to, which is also its chance to be stopped."""
        due = 0.0

        def report(done: int, total: int) -> None:
            nonlocal due
            stop_if_cancelled()
            if time.monotonic() >= due:
                due = time.monotonic() + 0.1
                self.call_later(show, done, total)

        return report

    def failed(self, problem: BlackjackError) -> None:
        self.app.complain(problem)

    def action_back(self) -> None:
        if len(self.app.screen_stack) > 2:
            self.app.pop_screen()
        else:
            self.post_message(GoHome())
