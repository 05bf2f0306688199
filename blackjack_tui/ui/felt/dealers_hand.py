"""Where the dealer's cards lie."""

from textual.geometry import Offset

from blackjack_tui.engine.cards import FACE_DOWN
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.art.cards import SIZES, TINY, CardSize, fan_step
from blackjack_tui.ui.felt.layout import Layout


def dealers_cards(view: TableView, hole: str = FACE_DOWN) -> list[str]:
    """The dealer's cards to draw, in the order of the deal."""
    return [*view.dealer.cards, hole] if view.dealer.face_down else list(view.dealer.cards)


def dealers_size(layout: Layout, count: float) -> CardSize:
    room, sizes = layout.dealer_cards.width, SIZES[SIZES.index(layout.scale.cards) :]
    # A little tighter than a player's, since these need not shrink to keep clear of anyone.
    return next((s for s in sizes if fan_step(count, room, s) >= min(s.least_step, 3)), TINY)


def from_the_left(view: TableView, index: int) -> int:
    """The dealer's cards as they lie. One in a costume keeps the hole card on the left."""
    swapped = view.rules.layers and view.rules.hides_a_card and index < 2
    return 1 - index if swapped else index


def dealers_card_at(layout: Layout, view: TableView, index: int, count: float) -> Offset:
    """Where one of the dealer's cards lies, in pixels."""
    place, size = layout.dealer_cards, dealers_size(layout, count)
    step = fan_step(max(count, 2), place.width, size)
    return Offset(place.x + int(from_the_left(view, index) * step), 2 * (place.bottom - size.rows))
