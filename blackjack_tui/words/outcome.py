"""How a round or a game ended."""

from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import HandView, SeatView, TableView
from blackjack_tui.words.rules import SURRENDER_SHARE, natural_odds

HEADLINES = {"win": "YOU WIN!", "lose": "YOU LOSE!", "tie": "YOU TIED!"}
RESULTS = {
    "blackjack": "Blackjack",
    "win": "Win",
    "push": "Tie",
    "lose": "Lose",
    "bust": "Bust",
    "surrender": "Surrendered",
}


def hand_result(hand: HandView) -> str:
    net = hand.returned - hand.bet
    return RESULTS[hand.result or "push"] + (f" {money(net, signed=True)}" if net else "")


def dealer_result(view: TableView) -> str:
    if view.rules.dealer_has_natural(view.dealer.cards):
        return "Dealer has blackjack"
    return f"Dealer {'busts with' if view.dealer.total > 21 else 'has'} {view.dealer.total}"


def reason(view: TableView, seat: SeatView) -> str:
    if all(hand.bust for hand in seat.hands) and len(seat.hands) > 1:
        text = "Every hand busts"
    else:
        text = _hand_reason(view, seat.hands[0]) if len(seat.hands) == 1 else dealer_result(view)
    if not seat.insured:
        return text
    paid = view.rules.dealer_has_natural(view.dealer.cards)
    return f"{text}; insurance {'pays' if paid else 'is lost'}"


def _hand_reason(view: TableView, hand: HandView) -> str:
    natural = view.rules.dealer_has_natural(view.dealer.cards)
    match hand.result:
        case "blackjack":
            return f"Blackjack pays {natural_odds(view.rules)}"
        case "bust":
            return f"Bust with {hand.total}"
        case "surrender":
            return f"Surrendered {SURRENDER_SHARE} the bet" if view.rules.betting else "Surrendered"
        case "push":
            return f"Both have {'blackjack' if natural else hand.total}"
        case _ if natural or view.dealer.total > 21:
            return dealer_result(view)
        case "win":
            return f"{hand.total} beats the dealer's {view.dealer.total}"
        case _:
            return f"Dealer's {view.dealer.total} beats {hand.total}"


def ending(view: TableView) -> str:
    if view.winner == "player":
        return "You won the whole costume. You are really cool!"
    who = "Everyone is" if len(view.humans) > 1 else "You are"
    if view.rules.layers:
        return f"{who} broke. The dealer dresses again and wins."
    return f"{who} out of money. The dealer wins."


def tally(seat: SeatView) -> str:
    return f"{seat.tally.won:,} won  {seat.tally.lost:,} lost  {seat.tally.tied:,} tied"


def net_result(net: int, *, betting: bool) -> str:
    """A game's net: money, or without betting wins less losses."""
    return money(net, signed=True) if betting else f"{net:+,} wins" if net else "level"
