"""Who won what."""

from blackjack_tui.engine.events import Outcome, Settlement
from blackjack_tui.engine.hands import Hand, Result, total
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Seat


def result_of(rules: Rules, hand: Hand, dealer: tuple[str, ...]) -> Result:
    if hand.surrendered:
        return "surrender"
    if hand.bust:
        return "bust"
    if rules.dealer_has_natural(dealer):
        return "push" if rules.is_natural(hand) else "lose"
    if rules.is_natural(hand):
        return "blackjack"
    theirs = total(dealer).points
    if theirs > 21 or hand.total > theirs:
        return "win"
    return "push" if hand.total == theirs else "lose"


def winnings(rules: Rules, result: Result, bet: int) -> int:
    if result == "blackjack":
        return rules.natural_wins(bet)
    return {"win": bet, "push": 0, "surrender": -bet // 2}.get(result, -bet)


def net_per_dollar(rules: Rules, seat: Seat, dealer: tuple[str, ...]) -> int:
    """Cents won for each dollar of the opening bet, which ranks a round without money too."""
    net = sum(
        winnings(rules, result_of(rules, hand, dealer), DOLLAR * (1 + hand.doubled))
        for hand in seat.hands
    )
    if seat.insured:
        net += DOLLAR if rules.dealer_has_natural(dealer) else -DOLLAR // 2
    return net


def settle(rules: Rules, index: int, seat: Seat, dealer: tuple[str, ...]) -> Settlement:
    results = tuple(result_of(rules, hand, dealer) for hand in seat.hands)
    returned = tuple(
        hand.bet + winnings(rules, result, hand.bet)
        for hand, result in zip(seat.hands, results, strict=True)
    )
    net = net_per_dollar(rules, seat, dealer)
    outcome: Outcome = "win" if net > 0 else "lose" if net < 0 else "tie"
    insurance = 3 * seat.insurance if rules.dealer_has_natural(dealer) else 0
    return Settlement(index, outcome, results, returned, insurance)
