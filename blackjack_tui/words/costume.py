"""The robot dealer's costume, and what it has to say about it."""

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.text import counted

# Outermost first. A costume of fewer than five layers is the end of this list.
LAYERS = ("top hat", "scarf", "tailcoat", "waistcoat", "bow tie")

# Innermost first, so that each is drawn over the one before.
DRESSING_ORDER = ("waistcoat", "tailcoat", "bow tie", "scarf", "top hat")

_OFF = {
    "top hat": "My hat! Now everyone can see my antenna.",
    "scarf": "Brrr. My bolts are getting chilly.",
    "tailcoat": "Careful with that coat. I knitted it from cables.",
    "waistcoat": "There goes the pocket with my spare battery.",
    "bow tie": "Not the bow tie! It took me a year to tie it.",
}
_BACK = {
    "top hat": "Hat on. Dignity restored. Beep.",
    "scarf": "Ah, toasty circuits again.",
    "tailcoat": "Tails! And I do not mean the coin.",
    "waistcoat": "My spare battery! I missed you.",
    "bow tie": "Bow tie back. Let us never speak of this.",
}


def worn(layers: int) -> tuple[str, ...]:
    return LAYERS[len(LAYERS) - layers :]


def traded(view: TableView) -> tuple[str, ...]:
    """The layers sold or bought back after this round, in the order that it happened."""
    layers, sold = view.dealer.layers or 0, view.dealer.layers_sold
    return worn(layers + sold)[:sold] if sold > 0 else worn(layers)[:-sold][::-1]


def trade(view: TableView, layers: tuple[str, ...]) -> str:
    verb = "sells" if view.dealer.layers_sold > 0 else "buys back"
    price = money(view.rules.layer_price * DOLLAR)
    if len(layers) == 1:
        return f"Dealer {verb} its {layers[0]} for {price}."
    return f"Dealer {verb} its {', '.join(layers[:-1])} and {layers[-1]}, {price} each."


def on_losing(layer: str) -> str:
    return _OFF[layer]


def banter(view: TableView) -> str:
    return (_OFF if view.dealer.layers_sold > 0 else _BACK)[traded(view)[-1]]


def goal(rules: Rules) -> str:
    return f"Goal: win until the robot has sold {counted(rules.layers, 'layer')} of its costume."
