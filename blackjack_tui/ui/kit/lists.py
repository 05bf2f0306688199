from textual.binding import Binding
from textual.widgets import OptionList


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
    BINDINGS = [Binding("enter,space", "select", "Choose", id="list-choose", tooltip="choose")]
