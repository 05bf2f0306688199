"""A progress bar over a screen that cannot go on without some work."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import ProgressBar, Static

from blackjack_tui.ui.kit.dialogs import Dialog, key_button


class Waiting(Dialog[Callable[[], object]]):
    """A dialog that answers with what to do after the work, unless the player gives up."""

    DEFAULT_CSS = "Waiting Bar { width: 48; }"
    BINDINGS = [Binding("q", "app.quit", id="quit")]
    AUTO_FOCUS = ""

    def __init__(self, doing: str) -> None:
        super().__init__(doing, "")
        self._bar = ProgressBar(1, show_eta=False)

    def controls(self) -> ComposeResult:
        yield from (self._bar, Static(), Horizontal(key_button("Cancel", "esc", "dismiss")))

    def show(self, done: int, total: int) -> None:
        if self._bar.is_mounted:
            self._bar.update(total=max(total, 1), progress=done)

    def end_with(self, last_step: Callable[[], object]) -> None:
        if self.is_active and self.is_mounted:
            self.dismiss(last_step)
        else:
            # It is still opening, or the palette lies over it.
            self.set_timer(0.05, lambda: self.end_with(last_step))
