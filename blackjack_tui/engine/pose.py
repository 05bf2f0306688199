"""A position set up by hand, for a question about odds or for a drill."""

from collections.abc import Sequence

from msgspec import structs

from blackjack_tui.engine.cards import count_values, full_shoe, rank_of, without
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.legal import hand_moves
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.setup import YOU
from blackjack_tui.engine.state import Spot
from blackjack_tui.engine.view import DealerView, SeatView, ShoeView, SpotView, TableView, hand_view
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import counted

# Enough to split to four hands and double on each.
_AMPLE_BETS = 8


def pose(
    rules: Rules, player: Sequence[str], up_card: str, seen: Sequence[str] = (), bet: int = 0
) -> TableView:
    """One unsplit hand with ample funds, after any peek. Cards need no suits."""
    hand = Hand(tuple(player), bet)
    if len(hand.cards) < 2:
        raise InvalidInput(
            "A hand has at least two cards. A pair of eights is 88; 8s is the eight of spades."
        )
    if hand.bust:
        raise InvalidInput(f"The hand is already bust, with {hand.total}.")
    if 0 < rules.charlie <= len(hand.cards):
        raise InvalidInput(f"{rules.charlie} cards are a Charlie, which has no choice to make.")
    spot, balance = Spot(0, bet, (hand,)), _AMPLE_BETS * bet
    seat = SeatView(
        YOU, bot=False, balance=balance, spots=(SpotView(bet, (hand_view(rules, hand),)),)
    )
    dealer = DealerView((up_card,), face_down=rules.hole_card != "none", peeked=rules.peeks)
    legal = hand_moves(rules, spot, 0, balance, up_card) or (Move.STAND,)
    shoe = _shoe(rules, (*player, up_card), seen, dealer.face_down)
    return TableView(rules, 1, "playing", None, (0, 0), legal, dealer, (seat,), shoe)


def as_insurance_question(view: TableView) -> TableView:
    dealer = structs.replace(view.dealer, peeked=False)
    return structs.replace(
        view, phase="insurance", legal=(Move.INSURE, Move.DECLINE), dealer=dealer
    )


def _shoe(rules: Rules, on_table: Sequence[str], gone: Sequence[str], hole: bool) -> ShoeView:
    if rules.endless:
        return ShoeView()
    full, seen = full_shoe(rules.decks), count_values((*on_table, *gone))
    for card_value, (have, named) in enumerate(zip(full, seen, strict=True), 1):
        if named > have:
            raise InvalidInput(
                f"{named} cards of value {rank_of(card_value)} are named, "
                f"but a shoe of {counted(rules.decks, 'deck')} holds {have}."
            )
    unseen = without(full, seen)
    left = sum(unseen) - 1 if hole else sum(unseen)
    if left < 0:
        raise InvalidInput("No card is left to be the dealer's hole card.")
    return ShoeView(left, False, seen, unseen, count_values(gone))
