"""Help: a short illustrated book on a table's rules, which ends with the keys that work."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from textual.app import ComposeResult

from blackjack_tui.engine.rules import Rules
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.felt.book import Book
from blackjack_tui.ui.kit.live_keys import LiveKey
from blackjack_tui.words.guide import Chapter, Point, how_to_play

_EVERYWHERE = (
    Point("finds any command by its name", key="^p"),
    Point("Whatever shows a key can be clicked too. Keys can be changed in Settings."),
)


def _listed(heading: str, live: list[LiveKey]) -> Iterator[Point]:
    """A heading, and its keys. Those that do the same share a line."""
    if live:
        yield Point(f"**{heading}**")
    for does, alike in groupby(live, lambda key: key.binding.tooltip):
        yield Point(does, key=" ".join(label for key in alike for label in key.labels))


class HelpScreen(Page):
    HEADING = "How to play"
    BINDINGS = [*keys.HELP]

    def __init__(self, rules: Rules, live: Iterable[LiveKey]) -> None:
        """Explain these rules, and the `live` keys of the screen that asked."""
        super().__init__(rules)
        live = list(live)
        now = _listed("Keys that work now", [key for key in live if key.enabled])
        later = _listed("At other moments", [key for key in live if not key.enabled])
        self.book = Book(
            rules, [*how_to_play(rules), Chapter("Keys", [*now, *later, *_EVERYWHERE])]
        )

    def body(self) -> ComposeResult:
        yield self.book

    def action_more(self, step: int = 1) -> None:
        self.book.action_turn(step)

    def action_keys(self) -> None:
        self.book.action_chapter(-1)
