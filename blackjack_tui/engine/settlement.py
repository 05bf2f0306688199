"""Who won what."""

from collections.abc import Iterable

from blackjack_tui.engine.events import Outcome, Settlement
from blackjack_tui.engine.hands import Hand, Result, total
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.payouts import insurance_price, insurance_winnings, winnings
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Spot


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
    if theirs > 21 or hand.total > theirs or rules.is_charlie(hand):
        return "win"
    return "push" if hand.total == theirs else "lose"


def _nets(rules: Rules, spot: Spot, dealer: tuple[str, ...], bet: int) -> list[int]:
    """What each hand wins, had the spot opened with `bet`."""
    results = [result_of(rules, hand, dealer) for hand in spot.hands]
    if rules.original_bets_only and rules.dealer_has_natural(dealer):
        return [winnings(rules, results[0], bet), *[0] * (len(results) - 1)]
    return [
        winnings(rules, result, 2 * bet if hand.doubled else bet)
        for hand, result in zip(spot.hands, results, strict=True)
    ]


def net_per_dollar(rules: Rules, spots: Iterable[Spot], dealer: tuple[str, ...]) -> int:
    """Cents won for each dollar of the opening bets, which ranks a round without money too."""
    net = 0
    for spot in spots:
        net += sum(_nets(rules, spot, dealer, DOLLAR))
        if spot.insured:
            natural = rules.dealer_has_natural(dealer)
            net += insurance_winnings(insurance_price(DOLLAR), dealer_natural=natural)
    return net


def settle(rules: Rules, index: int, spot: Spot, dealer: tuple[str, ...]) -> Settlement:
    results = tuple(result_of(rules, hand, dealer) for hand in spot.hands)
    nets = _nets(rules, spot, dealer, spot.bet)
    returned = tuple(hand.bet + won for hand, won in zip(spot.hands, nets, strict=True))
    net = net_per_dollar(rules, [spot], dealer)
    outcome: Outcome = "win" if net > 0 else "lose" if net < 0 else "tie"
    natural = rules.dealer_has_natural(dealer)
    insurance = spot.insurance + insurance_winnings(spot.insurance, dealer_natural=natural)
    return Settlement(index, outcome, results, returned, insurance)
