"""One line on why the best move is best, from the same figures that chose it."""

from fractions import Fraction
from typing import TYPE_CHECKING

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.payouts import INSURANCE_PAYS, SURRENDER_LOSES
from blackjack_tui.engine.view import TableView
from blackjack_tui.words.rules import share_name

if TYPE_CHECKING:
    from blackjack_tui.odds.advice import Advice


def why(view: TableView, advice: "Advice", move: Move) -> str:
    bust, dealer_bust = advice.bust or 0, advice.dealer.get("bust", 0)
    tens, needed = advice.tens or 0, share_name(Fraction(1, INSURANCE_PAYS + 1))
    match move:
        case Move.INSURE:
            return f"{tens:.1%} of unseen cards are tens: over {needed}."
        case Move.DECLINE:
            return f"{tens:.1%} of unseen cards are tens; it needs {needed}."
        case Move.SURRENDER:
            return f"Playing on loses more than {share_name(SURRENDER_LOSES)} the bet."
        case Move.SPLIT if advice.values[move] > 0:
            return "Two hands win more here than one."
        case Move.SPLIT:
            return "Two fresh hands lose less than this one."
        case Move.DOUBLE:
            return "One more card is likely to win, so double."
        case Move.HIT if bust < 1e-9:
            return "No card can bust you, and many help."
        case Move.HIT:
            return f"Risk the card: the dealer busts only {dealer_bust:.0%}."
    if advice.values[Move.STAND] > 0 and view.hand and view.hand.total >= 17:
        return "You are ahead; a card would not help."
    if Move.HIT not in view.legal or bust < 1e-9:
        return "A card would hurt more than help."
    return f"A card busts you {bust:.0%}; let the dealer risk it."
