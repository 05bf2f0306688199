"""One table of keys for each screen makes both its bindings and its key bar."""

from typing import NamedTuple

from textual.binding import Binding, BindingType

from blackjack_tui.engine.commands import Move

_SHOWN = {
    "escape": "esc",
    "question_mark": "?",
    "ctrl+y": "^y",
    "left": "←",
    "right": "→",
    "plus": "+",
    "minus": "-",
    "delete": "del",
}


class Key(NamedTuple):
    """`keys` are separated by commas. A key with a `label` shows in the key bar."""

    keys: str
    action: str
    label: str = ""

    @property
    def shown(self) -> str:
        first = self.keys.split(",")[0]
        return _SHOWN.get(first, first)


def bindings(*keys: Key) -> list[BindingType]:
    """Letters work with Caps Lock too. Priority keeps a burst of keys in the order typed."""
    return [
        Binding(name, key.action, show=False, priority=True)
        for key in keys
        for typed in key.keys.split(",")
        for name in {typed, typed.upper() if len(typed) == 1 else typed}
    ]


MOVE_KEYS = {
    move: Key(keys, f"move('{move}')")
    for move, keys in {
        Move.DEAL: "space,enter",
        Move.HIT: "h",
        Move.STAND: "s",
        Move.DOUBLE: "d",
        Move.SPLIT: "p",
        Move.SURRENDER: "r",
        Move.INSURE: "i,y",
        Move.DECLINE: "n",
    }.items()
}
BACK = Key("escape", "back", "Back")
HELP = Key("question_mark", "help", "Help")
QUIT = Key("q", "app.quit", "Quit")
THEME = Key("t", "app.switch_theme")
SETTINGS = Key("o", "app.open('settings')", "Settings")
