"""Who won what."""

from collections.abc import Iterable, Sequence

from blackjack_tui.engine.events import Settlement
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.payouts import insurance_price, insurance_winnings, pay_of, share_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import MISS, PayLine, line_made
from blackjack_tui.engine.state import Spot


def _nets(rules: Rules, spot: Spot, dealer: tuple[str, ...], bet: int) -> list[int]:
    """What each hand wins, had the spot opened with `bet`."""
    first, *others = spot.hands
    if rules.original_bets_only and rules.dealer_has_natural(dealer) and not first.untouched:
        return [-bet, *[0] * len(others)]
    return [share_of(bet, pay_of(rules, hand, dealer).on(hand.stake)) for hand in spot.hands]


def pay_lines(rules: Rules, spot: Spot, dealer: tuple[str, ...]) -> list[PayLine]:
    """The line that each side bet has hit, by the dealer's cards so far."""
    natural = rules.dealer_has_natural(dealer)
    return [
        rules.lines_of(side.kind).get(
            line_made(side.kind, spot.first_cards, dealer[0], dealer_natural=natural), MISS
        )
        for side in spot.side_bets
    ]


def net_of(rules: Rules, spots: Iterable[Spot], dealer: tuple[str, ...]) -> int:
    """The cents that these spots win. Without betting, a bet counts as a dollar."""
    net = 0
    for spot in (each for each in spots if each.hands):
        bet = spot.bet or DOLLAR
        net += sum(_nets(rules, spot, dealer, bet)) + sum(_side_nets(rules, spot, dealer))
        if spot.insured:
            natural = rules.dealer_has_natural(dealer)
            net += insurance_winnings(insurance_price(bet), dealer_natural=natural)
    return net


def _side_nets(rules: Rules, spot: Spot, dealer: tuple[str, ...]) -> list[int]:
    lines = pay_lines(rules, spot, dealer)
    return [side.bet * line.pays for side, line in zip(spot.side_bets, lines, strict=True)]


def settle(rules: Rules, spots: Sequence[Spot], dealer: tuple[str, ...]) -> tuple[Settlement, ...]:
    settlements, natural = [], rules.dealer_has_natural(dealer)
    for index, spot in enumerate(spots):
        if not spot.hands:
            continue
        net = net_of(rules, (each for each in spots if each.seat == spot.seat), dealer)
        hands = zip(spot.hands, _nets(rules, spot, dealer, spot.bet), strict=True)
        sides = zip(spot.side_bets, _side_nets(rules, spot, dealer), strict=True)
        settlements.append(
            Settlement(
                index,
                "win" if net > 0 else "lose" if net < 0 else "tie",
                tuple(pay_of(rules, hand, dealer).result for hand in spot.hands),
                tuple(hand.bet + won for hand, won in hands),
                spot.insurance + insurance_winnings(spot.insurance, dealer_natural=natural),
                tuple(side.bet + won for side, won in sides),
            )
        )
    return tuple(settlements)
