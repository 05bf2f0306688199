"""What may be done now: the one source for `decide`, the buttons, the keys and the coach."""

from blackjack_tui.engine.cards import value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import Holding, total
from blackjack_tui.engine.payouts import insurance_price
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Spot, State


def legal_moves(state: State) -> tuple[Move, ...]:
    if state.phase == "betting":
        return (Move.DEAL,)
    if state.turn is None:
        return ()
    if state.phase == "insurance":
        return (Move.INSURE, Move.DECLINE)
    spot, hand = state.spots[state.turn[0]], state.turn[1]
    balance = state.purses[spot.seat].balance
    return hand_moves(state.setup.rules, spot, hand, balance, state.dealer[0])


def hand_moves(
    rules: Rules, spot: Spot, index: int, balance: int, up_card: str
) -> tuple[Move, ...]:
    """The moves open to one hand; none once it is finished."""
    hand = spot.hands[index]
    count = total(hand.cards)
    cards = len(hand.cards)
    if hand.stood or hand.surrendered or count.points > 21 or cards < 2 or rules.is_natural(hand):
        return ()
    if hand.doubled:
        may_rescue = rules.may_rescue(count.points, hand.opening_stake)
        return (Move.STAND, Move.SURRENDER) if may_rescue and not rules.is_charlie(hand) else ()
    if (count.points == 21 and rules.stand_on_21) or rules.wins_by_itself(hand):
        return (Move.STAND,)
    split_aces = hand.split and value(hand.cards[0]) == 1
    may_draw = rules.hit_split_aces or not split_aces
    may_pay = balance >= spot.bet
    moves = [Move.HIT, Move.STAND] if may_draw else [Move.STAND]
    after_split = rules.double_after_split or not hand.split
    doubles = may_draw and after_split and rules.may_double(count, cards)
    if doubles and (may_pay or is_free(rules, hand, Move.DOUBLE)):
        moves.append(Move.DOUBLE)
    room = len(spot.hands) < rules.max_hands
    splits = room and hand.pair and (rules.resplit_aces or not split_aces)
    if splits and (may_pay or is_free(rules, hand, Move.SPLIT)):
        moves.append(Move.SPLIT)
    if hand.untouched and rules.may_surrender(value(up_card)):
        moves.append(Move.SURRENDER)
    if hand.untouched and not rules.peeks and may_insure(rules, spot, balance, up_card):
        moves.append(Move.INSURE)
    return tuple(moves)


def is_free(rules: Rules, hand: Holding, move: Move) -> bool:
    """Whether a move, where it is allowed, puts down a token in place of money."""
    if move is Move.DOUBLE:
        return rules.doubles_free(total(hand.cards), len(hand.cards))
    return move is Move.SPLIT and rules.splits_free(value(hand.cards[0]))


def table_moves(rules: Rules) -> tuple[Move, ...]:
    """The ways to play a hand that this table has at all."""
    offered = {
        Move.DOUBLE: rules.double_on != "none",
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: rules.surrender != "none" or rules.rescue,
    }
    return (Move.HIT, Move.STAND, *(move for move in offered if offered[move]))


def may_insure(rules: Rules, spot: Spot, balance: int, up_card: str) -> bool:
    offered = rules.insurance and value(up_card) == 1 and bool(spot.hands)
    return offered and not spot.insured and balance >= insurance_price(spot.bet)
