"""The list that screens choose from."""

from textual.widgets import OptionList

from blackjack_tui.ui.kit.live_keys import widget_key


class Choices(OptionList):
    """An option list of single lines, with no frame."""

    DEFAULT_CSS = """
    Choices, Choices:focus {
        max-height: 100%; border: none; padding: 0; scrollbar-size-vertical: 1;
        background: $background; background-tint: transparent;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    Choices > .option-list--option-disabled { color: $foreground; }
    """
    BINDINGS = [
        widget_key("up", "cursor_up", "move in the list"),
        widget_key("down", "cursor_down", "move in the list"),
        widget_key("enter", "select", "choose the line", "Choose"),
        ("space", "select"),
    ]
