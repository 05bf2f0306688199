"""Questions that come up over a screen."""

from collections.abc import Callable
from inspect import isawaitable
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from blackjack_tui.errors import BlackjackError
from blackjack_tui.text import printable
from blackjack_tui.ui.keys import Key, bindings
from blackjack_tui.ui.widgets.buttons import Button, Buttons
from blackjack_tui.ui.widgets.keypad import Keypad

if TYPE_CHECKING:
    from blackjack_tui.ui.app import BlackjackApp


class Dialog(ModalScreen[None]):
    app: "BlackjackApp"

    DEFAULT_CSS = """
    Dialog { align: center middle; background: transparent; }
    Dialog > Vertical {
        width: 58; max-width: 100%; height: auto; padding: 0 1;
        background: $panel; border: round $accent;
    }
    Dialog > Vertical > Buttons { height: 3; }
    Dialog #title { color: $accent; text-style: bold; }
    Dialog #fault { color: $error; }
    Dialog Input { margin-top: 1; }
    """
    BINDINGS = bindings(Key("escape", "cancel"))

    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self._heading, self._text = printable(title), printable(text)

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Static(self._heading, id="title", markup=False)
            yield Static(self._text, markup=False)
            yield from self.controls()

    def controls(self) -> ComposeResult:
        raise NotImplementedError

    async def action_cancel(self) -> None:
        await self.app.pop_screen()

    async def close_then(self, follow: Callable[[], object]) -> None:
        await self.app.pop_screen()
        if isawaitable(result := follow()):
            await result


class Confirm(Dialog):
    """Only `y` or a click agrees, so that a stray `enter` never does."""

    BINDINGS = bindings(Key("y", "agree"), Key("n", "cancel"), Key("q", "app.quit"))

    def __init__(
        self,
        title: str,
        text: str,
        verb: str,
        agreed: Callable[[], object],
        declined: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(title, text)
        self._verb, self._agreed, self._declined = verb, agreed, declined

    async def action_cancel(self) -> None:
        await self.close_then(self._declined)

    def controls(self) -> ComposeResult:
        yield Buttons(Button(self._verb, "y", "agree"), Button("Cancel", "n", "cancel"))

    async def action_agree(self) -> None:
        if self.app.guard.admits_key(self):
            await self.close_then(self._agreed)


class Prompt(Dialog):
    """Stays open, with the reason, for as long as `accept` refuses what was typed."""

    BINDINGS = bindings(Key("enter", "submit"))

    def __init__(self, title: str, text: str, value: str, accept: Callable[[str], object]) -> None:
        super().__init__(title, text)
        self._accept = accept
        self._input = Input(value, max_length=200)
        self._input.cursor_blink = False

    def controls(self) -> ComposeResult:
        yield self._input
        yield Static(id="fault", markup=False)
        yield Buttons(Button("OK", "enter", "submit"), Button("Cancel", "esc", "cancel"))

    def on_mount(self) -> None:
        self.set_focus(self._input)
        self._input.select_all()

    def action_submit(self) -> None:
        # Through the field's own queue, behind any letters that are still on their way to it.
        self.call_later(
            self._input.call_later, self.app.call_next, self.app.run_action, "accept", self
        )

    async def action_accept(self) -> None:
        if not self.is_active:
            return
        try:
            result = self._accept(self._input.value)
        except BlackjackError as problem:
            self.query_one("#fault", Static).update(printable(str(problem)))
            self._input.select_all()
        else:
            await self.close_then(lambda: result)


class CountQuiz(Dialog):
    def __init__(self, system: str, answered: Callable[[int | None], object]) -> None:
        super().__init__("Count quiz", f"What is the {system} running count? Escape skips.")
        self._answered = answered

    def controls(self) -> ComposeResult:
        yield Keypad(self._answer)

    def on_mount(self) -> None:
        self.set_focus(self.query_one(Keypad))

    async def _answer(self, number: int | None) -> None:
        await self.close_then(lambda: self._answered(number))

    async def action_cancel(self) -> None:
        await self._answer(None)
