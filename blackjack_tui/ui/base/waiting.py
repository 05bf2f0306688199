"""A progress bar over a screen that cannot go on without some work."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import ProgressBar, Static

from blackjack_tui.errors import BlackjackError
from blackjack_tui.progress import Cancelled, OnProgress
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.kit.dialogs import Dialog, key_button
from blackjack_tui.ui.letting_go import finish_letting_go

T = TypeVar("T")


class Waiting(Dialog[list[T]]):
    """It answers with a list, from which to take the result: a closed dialog may linger."""

    app: Shell

    DEFAULT_CSS = "Waiting Bar { width: 48; }"
    BINDINGS = [Binding("q", "app.quit", id="quit")]
    AUTO_FOCUS = ""

    def __init__(self, doing: str, work: Callable[[OnProgress], T]) -> None:
        super().__init__(doing, "")
        self._work, self._bar, self._told = work, ProgressBar(100, show_eta=False), 0

    def controls(self) -> ComposeResult:
        yield from (self._bar, Static(), Horizontal(key_button("Cancel", "esc", "dismiss")))

    def on_mount(self) -> None:
        # Work that began sooner would hold this dialog's own frame up.
        self.call_after_refresh(self.run_worker, self._run, thread=True)

    def _run(self) -> None:
        finish_letting_go()
        try:
            with suppress(Cancelled):
                self.call_later(self._end, [self._work(self._report)])
        except BlackjackError as problem:
            self.call_later(self.app.complain, problem)
            self.call_later(self._end, None)

    def _report(self, done: int, total: int) -> None:
        stop_if_cancelled()
        if (share := 100 * done // max(total, 1)) >= self._told + 4:
            self._told = share
            self.call_later(self._bar.update, progress=share)

    def _end(self, results: list[T] | None) -> None:
        if self.is_active:
            self.dismiss(results)
        else:
            # The palette lies over it.
            self.set_timer(0.1, lambda: self._end(results))
