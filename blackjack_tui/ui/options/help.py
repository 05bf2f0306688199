"""Help: a short illustrated book on a table's rules, which ends with the keys that work."""

from collections.abc import Iterable
from functools import partial

from textual.app import ComposeResult

from blackjack_tui.engine.rules import Rules
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.felt.book import Book
from blackjack_tui.ui.kit.live_keys import LiveKey
from blackjack_tui.ui.options.help_keys import key_groups, key_pages
from blackjack_tui.words.guide import Chapter, how_to_play


class HelpScreen(Page):
    HEADING = "How to play"
    BINDINGS = [*keys.HELP]

    def __init__(self, rules: Rules, live: Iterable[LiveKey]) -> None:
        """Explain these rules, and the `live` keys of the screen that asked."""
        super().__init__(rules)
        self.key_groups = key_groups(live)
        chapters = [*how_to_play(rules), Chapter("Keys", [])]
        self.book = Book(rules, chapters, partial(key_pages, self.key_groups))

    def body(self) -> ComposeResult:
        yield self.book

    def action_more(self, step: int = 1) -> None:
        self.book.action_turn(step)

    def action_keys(self) -> None:
        self.book.action_chapter(-1)
