"""What may be done now: the one source for `decide`, the buttons, the keys and the coach."""

from blackjack_tui.engine.cards import value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Seat, State


def legal_moves(state: State) -> tuple[Move, ...]:
    if state.phase == "betting":
        return (Move.DEAL,)
    if state.turn is None:
        return ()
    if state.phase == "insurance":
        return (Move.INSURE, Move.DECLINE)
    seat, hand = state.turn
    return hand_moves(state.setup.rules, state.seats[seat], hand, state.dealer[0])


def hand_moves(rules: Rules, seat: Seat, index: int, up_card: str) -> tuple[Move, ...]:
    """The moves open to one hand; none once it is finished."""
    hand = seat.hands[index]
    count = total(hand.cards)
    finished = hand.stood or hand.doubled or hand.surrendered or count.points > 21
    if finished or len(hand.cards) < 2 or (count.points == 21 and rules.is_natural(hand)):
        return ()
    if count.points == 21 and rules.stand_on_21:
        return (Move.STAND,)
    split_aces = hand.split and value(hand.cards[0]) == 1
    may_draw = rules.hit_split_aces or not split_aces
    may_stake = len(hand.cards) == 2 and seat.balance >= hand.bet
    moves = [Move.HIT, Move.STAND] if may_draw else [Move.STAND]
    after_split = rules.double_after_split or not hand.split
    if may_draw and may_stake and after_split and rules.may_double(count):
        moves.append(Move.DOUBLE)
    room = len(seat.hands) < rules.max_hands
    if may_stake and room and hand.pair and (rules.resplit_aces or not split_aces):
        moves.append(Move.SPLIT)
    if hand.untouched and rules.surrender != "none":
        moves.append(Move.SURRENDER)
    if hand.untouched and not rules.peeks and may_insure(rules, seat, up_card):
        moves.append(Move.INSURE)
    return tuple(moves)


def table_moves(rules: Rules) -> tuple[Move, ...]:
    """The ways to play a hand that this table has at all."""
    offered = {
        Move.DOUBLE: rules.double_on != "none",
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: rules.surrender != "none",
    }
    return (Move.HIT, Move.STAND, *(move for move in offered if offered[move]))


def insurance_price(seat: Seat) -> int:
    return seat.bet // 2


def may_insure(rules: Rules, seat: Seat, up_card: str) -> bool:
    offered = rules.insurance and value(up_card) == 1 and bool(seat.hands)
    return offered and not seat.insured and seat.balance >= insurance_price(seat)


def highest_bet(rules: Rules, seat: Seat) -> int:
    """In cents; 0 for a seat that cannot make the minimum."""
    highest = seat.balance - seat.balance % DOLLAR
    if rules.max_bet:
        highest = min(highest, rules.max_bet * DOLLAR)
    return highest if highest >= rules.minimum else 0


def bet_refusal(rules: Rules, seat: Seat, bet: int, *, alone: bool) -> str | None:
    if bet == 0 and not alone:
        return None
    if bet % DOLLAR:
        return "Bets are whole dollars."
    if bet < rules.minimum:
        return f"The minimum bet is {money(rules.minimum)}."
    if bet <= highest_bet(rules, seat):
        return None
    if bet > seat.balance:
        whose = "the" if alone else f"{seat.name}'s"
        return f"A bet of {money(bet)} is more than {whose} balance of {money(seat.balance)}."
    return f"The maximum bet is {money(rules.max_bet * DOLLAR)}."
