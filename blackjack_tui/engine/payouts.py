"""What each result wins, as a share of its bet. The odds and the kernel also assume even money."""

from fractions import Fraction

from blackjack_tui.engine.hands import Result
from blackjack_tui.engine.rules import Rules

SURRENDER_LOSES = Fraction(1, 2)
INSURANCE_COSTS = Fraction(1, 2)
# To one.
INSURANCE_PAYS = 2

_WINS: dict[Result, Fraction] = {
    "win": Fraction(1),
    "push": Fraction(0),
    "lose": Fraction(-1),
    "bust": Fraction(-1),
    "surrender": -SURRENDER_LOSES,
}


def natural_pays(rules: Rules) -> Fraction:
    wins, staked = rules.blackjack_pays.split(":")
    return Fraction(int(wins), int(staked))


def winnings(rules: Rules, result: Result, bet: int) -> int:
    """The cents that a result wins, which are exact since bets are whole dollars."""
    return _share_of(bet, natural_pays(rules) if result == "blackjack" else _WINS[result])


def insurance_price(bet: int) -> int:
    return _share_of(bet, INSURANCE_COSTS)


def insurance_winnings(price: int, *, dealer_natural: bool) -> int:
    return INSURANCE_PAYS * price if dealer_natural else -price


def _share_of(cents: int, share: Fraction) -> int:
    return cents * share.numerator // share.denominator
