"""A screen that is one form."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from textual import on
from textual.app import ComposeResult
from textual.events import ScreenResume

from blackjack_tui.ui.kit.canvas import Span
from blackjack_tui.ui.kit.dialogs import Prompt
from blackjack_tui.ui.kit.form import Field, Form
from blackjack_tui.ui.page import Page

T = TypeVar("T")


class FormPage(Page):
    def body(self) -> ComposeResult:
        self.form = Form(self.fields, self.status)
        yield self.form

    def fields(self) -> Sequence[Field]:
        raise NotImplementedError

    def status(self) -> Sequence[Span]:
        return ()

    @on(Form.Changed)
    @on(ScreenResume)
    def _on_change(self) -> None:
        self.changed()

    def changed(self) -> None:
        self.form.redraw()
        self.refresh_bindings()

    def asking(
        self,
        title: str,
        text: str,
        value: str,
        parse: Callable[[str], T],
        then: Callable[[T], object],
    ) -> Callable[[], None]:
        """A field's `enter` that asks for a typed value."""

        def answered(answer: T) -> None:
            then(answer)
            self.changed()

        return lambda: self.ask(Prompt(title, text, value, parse), answered)
