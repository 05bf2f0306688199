from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Markdown

from blackjack_tui.ui.keys import BACK, QUIT, Key
from blackjack_tui.ui.page import Page
from blackjack_tui.words.guide import how_to_play

_KEYS = """
## Keys at the table

- `space` or `enter` deal, `1`-`5` add a chip, `↑` `↓` or `+` `-` change the bet
- `b` type a bet, `0` clear it or sit out, `←` `→` choose the seat
- `h` hit, `s` stand, `d` double, `p` split, `r` surrender
- `i` or `y` insure, `n` decline, `a` new game, once this one is over
- `u` or `ctrl+z` undo, `ctrl+y` redo
- `c` coach, `x` hide or show its count, `k` strategy chart
- `v` replay, `e` review, `o` settings

## Keys in a replay

- `←` `→` by event, `page up` `page down` by round, `home` `end` to either end
- `space` play or pause, `+` `-` speed, `g` go to a round
- `x` reveal the hole card and the next cards, `f` play from here

## Keys everywhere

- `↑` `↓` and `enter` in lists, `escape` back, `t` light or dark, `?` help, `q` quit
- Whatever shows a key can be clicked too. Every move is saved as you make it.
"""


class HelpScreen(Page):
    HEADING = "How to play"
    DEFAULT_CSS = """
    HelpScreen VerticalScroll { height: 1fr; align-horizontal: center; }
    HelpScreen Markdown { max-width: 100; }
    HelpScreen MarkdownH2 { margin: 1 0 0 0; text-style: bold; }
    HelpScreen MarkdownBulletList { margin: 0; }
    HelpScreen MarkdownBlock > .code_inline { color: $accent; background: $panel; }
    """
    KEYS = (Key("space", "more", "More"), Key("k", "keys", "Keys"))
    COMMON_KEYS = (BACK, QUIT)

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Markdown(how_to_play(self.table_rules))
            yield Markdown(_KEYS, id="keys")

    def action_more(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)

    def action_keys(self) -> None:
        self.query_one("#keys").scroll_visible(animate=False, top=True)

    async def action_help(self) -> None:
        await self.action_back()
