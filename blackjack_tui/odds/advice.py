"""Questions about one hand. This is the door to NumPy, which loads with the first of them."""

from functools import lru_cache

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.payouts import BUST, NATURAL
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.answer import Advice, Column
from blackjack_tui.odds.chart_shape import Held


def advise(view: TableView, chart: Column | None = None) -> Advice:
    """What each legal move is worth, from nothing but a view of the table.

    After the move the hand is played at its best, or else by the `chart`.
    """
    from blackjack_tui.odds.move_values import solve_hand

    return solve_hand(view, chart)


def chance_to_win(view: TableView, move: Move) -> float:
    """The chance that the hand wins after this move, hitting and standing well from then on."""
    from blackjack_tui.odds.winning import solve_chance_to_win

    return solve_chance_to_win(view, move)


@lru_cache(maxsize=256)
def dealer_bust_chance(rules: Rules, dealer: Held) -> float:
    """The chance that the dealer busts from a full shoe, given that there is no natural."""
    from blackjack_tui.odds.dealer import finals
    from blackjack_tui.odds.hands import shoe_after

    [chances] = finals(rules, dealer, 0, shoe_after(rules, dealer)[None])
    return float(chances[BUST] and chances[BUST] / (1 - chances[NATURAL]))
