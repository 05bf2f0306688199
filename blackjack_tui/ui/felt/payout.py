"""Where a hand's chips are, from the bet to the end of the payout.

The dealer takes what is lost and pays what is won; then the player takes it all.
"""

from textual.geometry import Offset

from blackjack_tui.engine.payouts import insurance_winnings
from blackjack_tui.engine.view import HandView, TableView
from blackjack_tui.ui.felt.art.chips import paint_stack
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.places import HandPlace
from blackjack_tui.ui.kit.canvas import Canvas

# How far the payout has gone once the dealer is done, and when the player starts to collect.
PAID, _COLLECTED = 0.4, 0.62


def eased(progress: float) -> float:
    return 1 - (1 - max(0.0, min(progress, 1))) ** 2


def between(start: Offset, end: Offset, progress: float) -> Offset:
    return start.blend(end, eased(progress))


def collected(paid: float) -> float:
    """The share of the way from the circle to the purse."""
    return max(0.0, (paid - _COLLECTED) / (1 - _COLLECTED))


def paint_stakes(
    canvas: Canvas,
    view: TableView,
    hand: HandView,
    insurance: int,
    place: HandPlace,
    paid: float,
    look: Look,
    ends: tuple[Offset, Offset] | None = None,
) -> None:
    """`ends` are the dealer and the purse, for chips that are on the move."""
    dealer, purse = ends or (place.stack, place.stack)
    natural = view.rules.dealer_has_natural(view.dealer.cards)
    stakes = [(hand.bet, hand.returned - hand.bet)]
    if hand.doubled:
        stakes = [(hand.bet // 2, (hand.returned - hand.bet) // 2)] * 2
    # After a peek that found nothing, the insurance is gone.
    if insurance and (natural or not view.dealer.peeked):
        stakes.append((insurance, insurance_winnings(insurance, dealer_natural=natural)))
    anyone_paid = any(hand.returned for seat in view.seats for hand in seat.hands)
    apart = min(place.chip, (place.circle.width - place.chip + 1) // max(1, len(stakes) - 1))
    for number, (stake, net) in enumerate(stakes):
        home = place.stack + Offset(apart * number - apart * (len(stakes) - 1) // 2, 0)
        if not paid:
            paint_stack(canvas, *home, stake, place.chip, look)
            continue
        taken = paid / PAID if anyone_paid or not ends else paid
        if net < 0 and taken < 1:
            paint_stack(canvas, *between(home, dealer, taken), -net, place.chip, look)
        if net > 0:
            beside = home + Offset(place.chip * 2 // 3, -place.chip // 3)
            at = between(between(dealer, beside, paid / PAID), purse, collected(paid))
            paint_stack(canvas, *at, net, place.chip, look)
        paint_stack(
            canvas, *between(home, purse, collected(paid)), stake + min(net, 0), place.chip, look
        )
