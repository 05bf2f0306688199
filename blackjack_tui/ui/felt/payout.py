"""Where a hand's chips are, from the bet to the end of the payout.

The dealer takes what is lost and pays what is won; then the player takes it all, but for
the tokens, which go back to the house.
"""

from typing import NamedTuple

from textual.geometry import Offset

from blackjack_tui.engine.payouts import insurance_winnings
from blackjack_tui.engine.view import HandView, SpotView, TableView
from blackjack_tui.ui.felt.art.chips import paint_stack
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.tokens import paint_token
from blackjack_tui.ui.felt.places import HandPlace
from blackjack_tui.ui.kit.canvas import Canvas

# The shares of a payout at which the dealer is done, and the player starts to collect.
DEALER_DONE, _COLLECTING = 0.4, 0.62


class Pile(NamedTuple):
    """A stack of chips or a token, and once the round is settled what it wins or loses."""

    cents: int
    net: int
    token: bool = False


def eased(progress: float) -> float:
    return 1 - (1 - max(0.0, min(progress, 1))) ** 2


def between(start: Offset, end: Offset, progress: float) -> Offset:
    return start.blend(end, eased(progress))


def collected(payout: float) -> float:
    """The share of the way from the circle to the purse."""
    return max(0.0, (payout - _COLLECTING) / (1 - _COLLECTING))


def anything_returned(view: TableView) -> bool:
    return any(seat.outcome and seat.staked + seat.net for seat in view.seats)


def insurance_on(view: TableView, spot: SpotView, index: int) -> int:
    """The insurance to draw by a hand: a spot's first, until a peek has found nothing."""
    natural = view.rules.dealer_has_natural(view.dealer.cards)
    played_on = view.turn is not None or len(view.dealer.cards) > 1
    lost = view.dealer.peeked and played_on and not natural
    return spot.insurance if index == 0 and not lost else 0


def _piles_on(hand: HandView, bet: int) -> list[Pile]:
    """A pile for each opening bet. All share in a win, and only the money in a loss."""
    stake, net = hand.stake, hand.returned - hand.bet
    each = net // (stake.whole if net >= 0 else stake.money)
    swept = hand.result in ("lose", "bust", "surrender")
    token = Pile(bet, -bet if swept else each, token=True)
    return [Pile(bet, each)] * stake.money + [token] * stake.tokens


def piles_of(view: TableView, spot: SpotView, index: int) -> list[Pile]:
    piles = _piles_on(spot.hands[index], spot.bet)
    if insurance := insurance_on(view, spot, index):
        natural = view.rules.dealer_has_natural(view.dealer.cards)
        piles.append(Pile(insurance, insurance_winnings(insurance, dealer_natural=natural)))
    return piles


def paint_piles(
    canvas: Canvas,
    piles: list[Pile],
    place: HandPlace,
    payout: float,
    look: Look,
    ends: tuple[Offset, Offset] | None = None,
) -> None:
    """Paint a hand's chips. Those on the move go between `ends`: the dealer and the purse."""
    dealer, purse = ends or (place.stack, place.stack)
    apart = min(place.chip + 1, (place.circle.width - place.chip + 1) // max(1, len(piles) - 1))
    dealers_part, players_part = payout / DEALER_DONE, collected(payout)
    for number, (cents, net, token) in enumerate(piles):
        home = place.stack + Offset(apart * number - apart * (len(piles) - 1) // 2, 0)
        if token and (gone := dealers_part if net < 0 else players_part) < 1:
            paint_token(canvas, *between(home, dealer, gone), place.chip, look)
        if payout and net < 0 and not token:
            cents += net
            if dealers_part < 1:
                paint_stack(canvas, *between(home, dealer, dealers_part), -net, place.chip, look)
        elif payout and net > 0:
            room = place.area.right - 1 - place.chip // 2 - home.x
            beside = home + Offset(min(place.chip * 2 // 3, room), -place.chip // 3)
            at = between(between(dealer, beside, dealers_part), purse, players_part)
            paint_stack(canvas, *at, net, place.chip, look)
        if not token:
            paint_stack(canvas, *between(home, purse, players_part), cents, place.chip, look)
