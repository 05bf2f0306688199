"""How to play under a table's rules, and the keys that work."""

from collections.abc import Iterable
from itertools import groupby

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Markdown

from blackjack_tui.engine.rules import Rules
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.kit.live_keys import LiveKey
from blackjack_tui.words.guide import how_to_play

_EVERYWHERE = (
    "Whatever shows a key can be clicked too, and `^p` finds any command by its name. "
    "Keys can be changed in Settings."
)


def _listed(heading: str, live: list[LiveKey]) -> str:
    """A list of keys in Markdown. Those that do the same share a line."""
    lines = []
    for does, alike in groupby(live, lambda key: key.binding.tooltip):
        labels = " ".join(f"`` {label} ``" for key in alike for label in key.labels)
        lines.append(f"- {labels} {does}")
    return "\n".join([f"## {heading}\n", *lines, ""]) if lines else ""


class HelpScreen(Page):
    HEADING = "How to play"
    DEFAULT_CSS = """
    HelpScreen VerticalScroll { height: 1fr; align-horizontal: center; }
    HelpScreen Markdown { max-width: 100; }
    HelpScreen MarkdownH2 { margin: 1 0 0 0; text-style: bold; color: $text-accent; }
    HelpScreen MarkdownBulletList { margin: 0; }
    HelpScreen MarkdownBlock > .code_inline { color: $text-accent; background: $panel; }
    """
    BINDINGS = [*keys.HELP]

    def __init__(self, rules: Rules, live: Iterable[LiveKey]) -> None:
        """Explain these rules, and the `live` keys of the screen that asked."""
        super().__init__(rules)
        self._live = list(live)

    def body(self) -> ComposeResult:
        now = _listed("Keys that work now", [key for key in self._live if key.enabled])
        later = _listed("At other moments", [key for key in self._live if not key.enabled])
        with VerticalScroll():
            yield Markdown(how_to_play(self.table_rules))
            yield Markdown("\n".join([now, later, "---", _EVERYWHERE]), id="keys")

    def action_more(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)

    def action_keys(self) -> None:
        self.query_one("#keys").scroll_visible(animate=False, top=True)
