"""What each legal move is worth, from nothing but a view of the table."""

from blackjack_tui.engine.cards import Counts, value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import MONEY, TOKEN
from blackjack_tui.engine.payouts import (
    BUST,
    INSURANCE_COSTS,
    INSURANCE_PAYS,
    NATURAL,
    PUSHING_22,
    SURRENDER_LOSES,
)
from blackjack_tui.engine.view import HandView, TableView
from blackjack_tui.errors import InvalidInput
from blackjack_tui.odds.answer import Advice, Column
from blackjack_tui.odds.dealer import natural_maker
from blackjack_tui.odds.last_cards import (
    Position,
    from_ample_shoe,
    from_last_cards,
    may_run_dry,
    refill_of,
)
from blackjack_tui.odds.last_split import split_of
from blackjack_tui.odds.pays import NATURAL_KIND, pays_at, returns_of
from blackjack_tui.odds.play import Means
from blackjack_tui.odds.split import Pair
from blackjack_tui.odds.suits import suits_in

# Chances below this are the rounding error of a chance that is nil.
_NIL = 1e-12
_NAMES_OF_ENDS = {BUST: "bust", NATURAL: "blackjack", PUSHING_22: "22"}


def position_in(view: TableView, hand: HandView) -> Position:
    rules = view.rules
    may_double = rules.double_after_split or not hand.split
    return Position(
        tuple(map(value, hand.cards)),
        tuple(map(value, view.dealer.cards)),
        rules.full_shoe if rules.endless else view.shoe.unseen,
        Means(TOKEN if hand.free_split else MONEY, may_double, view.seat.balance >= view.spot.bet),
        suits_in(view, [hand.cards]),
    )


def solve_hand(view: TableView, chart: Column | None = None) -> Advice:
    rules, hand = view.rules, view.hand
    if hand is None:
        raise InvalidInput("There is no hand to advise on.")
    position, refill = position_in(view, hand), refill_of(rules, view.shoe.discards)
    side_bet = tens = None
    if Move.INSURE in view.legal:
        source = position.shoe if any(position.shoe) else refill
        tens = source[9] / sum(source)
        side_bet = INSURANCE_COSTS * (INSURANCE_PAYS * tens - (1 - tens))
        if view.phase == "insurance":
            values = {Move.INSURE: side_bet, Move.DECLINE: 0.0}
            return Advice(values, {"blackjack": tens}, insurance=side_bet, tens=tens)

    if may_run_dry(rules, position.held, position.dealer, position.shoe):
        found = from_last_cards(rules, position, refill)
    else:
        found = from_ample_shoe(rules, position, chart)
    # A peek has ruled the natural out; otherwise it is still to be reckoned with.
    given = found.alive if rules.peeks else 1.0
    if given < _NIL:
        raise InvalidInput("Every unseen card makes a dealer's blackjack: the peek would find it.")
    dealer = found.dealer / given
    if rules.peeks:
        dealer[NATURAL] = 0
    # A late natural that takes just the opening bet leaves the rest of the money at no risk.
    at_risk = hand.stake.money * found.alive / given
    lost_to_a_natural = (1 - found.alive / given) * position.means.stake.money
    returns = {
        Move.HIT: found.hit,
        Move.STAND: float(returns_of(found.prospects, hand.stake)),
        Move.DOUBLE: found.double,
    }
    worth = {move: each / given - at_risk - lost_to_a_natural for move, each in returns.items()}
    worth[Move.SURRENDER] = -float(SURRENDER_LOSES)
    if hand.doubled:
        worth[Move.SURRENDER] = worth[Move.SURRENDER] * at_risk - lost_to_a_natural
    if hand.natural:
        worth[Move.STAND] = dealer @ pays_at(rules).shares[NATURAL_KIND, 0]
    if Move.SPLIT in view.legal:
        worth[Move.SPLIT] = _split_value(view, hand, position, refill, chart)
    values = {move: round(float(worth[move]), 14) + 0.0 for move in view.legal if move in worth}
    if side_bet is not None:
        values[Move.INSURE] = max(values.values()) + side_bet
    ends = (n for n in (*range(BUST), PUSHING_22, BUST, NATURAL) if dealer[n] > _NIL)
    chances = {_NAMES_OF_ENDS.get(n, str(n)): float(dealer[n]) for n in ends}
    bust = None if hand.doubled else max(0.0, float(1 - found.safe / given))
    return Advice(values, chances, bust, side_bet, tens)


def _split_value(
    view: TableView, hand: HandView, position: Position, refill: Counts, chart: Column | None
) -> float:
    rules, spot, (held, dealer, shoe, means, _) = view.rules, view.spot, position
    stakes = view.seat.balance // spot.bet if spot.bet else 2 * rules.max_hands
    most_hands = rules.max_hands - len(spot.hands) + 1
    if not rules.splits_free(held[0]):
        most_hands, stakes = min(most_hands, 1 + stakes), stakes - 1
    # Cards that were named without suits are of any suit alike.
    suits = suits_in(view, [[card] for card in hand.cards]) if hand.cards[0][1:] else None
    pair = Pair(held[0], dealer, shoe, most_hands, stakes > 0, suits)
    gain = split_of(rules, pair, refill, chart).gain(means.stake)
    maker = natural_maker(rules, dealer) if rules.natural_takes_one_bet else None
    source = shoe if any(shoe) else refill
    natural = source[maker - 1] / sum(source) if maker else 0
    return gain / (1 - natural) if rules.peeks else gain - natural * means.stake.money
