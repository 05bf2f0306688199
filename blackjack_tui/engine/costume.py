"""What the dealer sells and buys back after a settlement."""

from blackjack_tui.engine.events import Event, LayerBought, LayerRemoved
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.state import State


def costume_changes(state: State, *, player_broke: bool) -> list[Event]:
    rules = state.setup.rules
    if not rules.layers:
        return []
    price = rules.layer_price * DOLLAR
    spare = state.dealer_balance - rules.minimum
    off = rules.layers - state.layers
    if spare < 0:
        needed = -(spare // price)
        return [LayerRemoved(price)] * min(needed, state.layers)
    if player_broke:
        return [LayerBought(price)] * off
    if state.dealer_balance >= 2 * price:
        return [LayerBought(price)] * min(spare // price, off)
    return []
