"""What each legal move is worth, from nothing but a view of the table."""

from blackjack_tui.engine.cards import Counts, value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.payouts import (
    INSURANCE_COSTS,
    INSURANCE_PAYS,
    SURRENDER_LOSES,
    natural_pays,
)
from blackjack_tui.engine.view import TableView
from blackjack_tui.errors import InvalidInput
from blackjack_tui.odds.answer import Advice, Column
from blackjack_tui.odds.dealer import BUST, NATURAL, natural_maker
from blackjack_tui.odds.hands import ENDLESS_SHOE
from blackjack_tui.odds.last_cards import from_ample_shoe, from_last_cards, may_run_dry, refill_of
from blackjack_tui.odds.last_split import LastSplit
from blackjack_tui.odds.split import split_gain

# Chances below this are the rounding error of a chance that is nil.
_NIL = 1e-12
# With no more cards than this, the hands of a split and the dealer often take them all.
_LAST_CARDS = 8


def solve_hand(view: TableView, chart: Column | None = None) -> Advice:
    rules, hand = view.rules, view.hand
    if hand is None:
        raise InvalidInput("There is no hand to advise on.")
    shoe = ENDLESS_SHOE if rules.endless else view.shoe.unseen
    refill = refill_of(rules, view.shoe.discards)
    side_bet = tens = None
    if Move.INSURE in view.legal:
        source = shoe if any(shoe) else refill
        tens = source[9] / sum(source)
        side_bet = INSURANCE_COSTS * (INSURANCE_PAYS * tens - (1 - tens))
        if view.phase == "insurance":
            values = {Move.INSURE: side_bet, Move.DECLINE: 0.0}
            return Advice(values, {"blackjack": tens}, insurance=side_bet, tens=tens)

    held, up = tuple(map(value, hand.cards)), value(view.dealer.cards[0])
    if may_run_dry(rules, held, up, shoe):
        found = from_last_cards(rules, held, up, shoe, refill)
    else:
        found = from_ample_shoe(rules, held, (up,), shoe, chart)
    # A peek has ruled the natural out; otherwise it is still to be reckoned with.
    given = found.alive if rules.peeks else 1.0
    if given < _NIL:
        raise InvalidInput("Every unseen card makes a dealer's blackjack: the peek would find it.")
    dealer = found.dealer / given
    if rules.peeks:
        dealer[NATURAL] = 0
    worth = {
        Move.HIT: found.hit / given - 1,
        Move.STAND: found.stand / given - 1,
        Move.DOUBLE: found.double / given - 1,
        Move.SURRENDER: -float(SURRENDER_LOSES),
    }
    if hand.natural:
        worth[Move.STAND] = float(natural_pays(rules)) * (1 - dealer[NATURAL])
    if Move.SPLIT in view.legal:
        worth[Move.SPLIT] = _split_value(view, held[0], up, shoe, refill, chart)
    values = {move: round(float(worth[move]), 14) + 0.0 for move in view.legal if move in worth}
    if side_bet is not None:
        values[Move.INSURE] = max(values.values()) + side_bet
    names = {BUST: "bust", NATURAL: "blackjack"}
    chances = {names.get(n, str(n)): p for n, p in enumerate(dealer.tolist()) if p > _NIL}
    return Advice(values, chances, max(0.0, float(1 - found.safe / given)), side_bet, tens)


def _split_value(
    view: TableView, pair: int, up: int, shoe: Counts, refill: Counts, chart: Column | None
) -> float:
    rules, spot = view.rules, view.spot
    stakes = view.seat.balance // spot.bet if spot.bet else 2 * rules.max_hands
    most_hands = min(rules.max_hands - len(spot.hands) + 1, 1 + stakes)
    may_double = rules.double_after_split and stakes > 1
    if not rules.endless and (sum(shoe) <= _LAST_CARDS or may_run_dry(rules, (pair,), up, shoe)):
        gain = LastSplit(rules, pair, up, refill, may_double).gain(shoe, most_hands)
    else:
        gain = split_gain(rules, pair, up, shoe, most_hands, may_double, chart)
    maker = natural_maker(rules, (up,)) if rules.natural_takes_one_bet else None
    source = shoe if any(shoe) else refill
    natural = source[maker - 1] / sum(source) if maker else 0
    return gain / (1 - natural) if rules.peeks else gain - natural
