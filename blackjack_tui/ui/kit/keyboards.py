"""One name for a key, whatever the terminal and the lock keys make of it."""

from textual import events
from textual.keys import key_to_character

# The numpad's names under the kitty keyboard protocol.
_NUMPAD = {
    "add": "plus",
    "subtract": "minus",
    "multiply": "asterisk",
    "divide": "slash",
    "decimal": "full_stop",
    "separator": "comma",
    "equal": "equals_sign",
}
_MODIFIERS = ("_lock", "_shift", "_control", "_alt", "_super", "_hyper", "_meta")


def is_modifier(event: events.Key) -> bool:
    """Whether it is a modifier alone, which some terminals report, even with a character."""
    return event.key.endswith(_MODIFIERS)


def normalise(event: events.Key) -> None:
    """Give a key its usual name. Its character stays, so a capital is still typed as one."""
    key = event.key
    if key in _NUMPAD or key.isdigit():
        key = _NUMPAD.get(key, key)
        event.character = event.character or key_to_character(key)
    letter = key.removeprefix("shift+")
    event.key = letter.lower() if len(letter) == 1 else key


def is_foreign(event: events.Key) -> bool:
    """Whether it looks like a letter or a digit key under another keyboard layout."""
    char = event.character or ""
    return event.is_printable and (not char.isascii() or char in "&\"'(_")
