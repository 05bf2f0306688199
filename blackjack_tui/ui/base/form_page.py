"""A screen that is one form."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from textual import on
from textual.app import ComposeResult
from textual.events import ScreenResume

from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.base.themes import HOUSE_DARK, HOUSE_LIGHT
from blackjack_tui.ui.felt.art.look import look_of
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.kit.canvas import Canvas, Span
from blackjack_tui.ui.kit.dialogs import Prompt
from blackjack_tui.ui.kit.form import Field, Form

T = TypeVar("T")


class FormOnFelt(Form):
    app: Shell

    def paint(self, canvas: Canvas) -> None:
        # Another theme's inks were not chosen to show on felt.
        if self.app.theme in (HOUSE_DARK, HOUSE_LIGHT) and self.app.depth == "true":
            paint_tabletop(canvas, look_of(self.app, "vegas"))
        super().paint(canvas)


class FormPage(Page):
    def body(self) -> ComposeResult:
        self.form = FormOnFelt(self.fields, self.status)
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
