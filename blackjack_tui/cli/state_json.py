"""The table as `play --json` and `replay --json` print it."""

from typing import Any

from blackjack_tui.engine.cards import FACE_DOWN
from blackjack_tui.engine.money import as_dollars
from blackjack_tui.engine.view import TableView


def state_json(view: TableView, error: str | None = None) -> dict[str, Any]:
    dealer = view.dealer
    return {
        "error": error,
        "round": view.round,
        "phase": view.phase,
        "winner": view.winner,
        "turn": view.turn,
        "legal": view.legal,
        "dealer": {
            "cards": [*dealer.cards, FACE_DOWN] if dealer.face_down else dealer.cards,
            "total": dealer.total,
            "balance": None if dealer.balance is None else as_dollars(dealer.balance),
            "layers": dealer.layers,
        },
        "shoe": {"left": view.shoe.left, "shuffles": view.shoe.shuffles},
        "seats": [
            {
                "name": seat.name,
                "balance": as_dollars(seat.balance),
                "insurance": as_dollars(seat.insurance),
                "hands": [
                    {
                        "spot": hand.spot,
                        "cards": hand.cards,
                        "total": hand.total,
                        "soft": hand.soft,
                        "bet": as_dollars(hand.bet),
                        "tokens": hand.tokens,
                        "result": hand.result,
                        "bonus": hand.bonus and hand.bonus.name,
                    }
                    for hand in seat.hands
                ],
                "side_bets": [
                    {
                        "spot": side.spot,
                        "kind": side.kind,
                        "bet": as_dollars(side.bet),
                        "net": None if side.net is None else as_dollars(side.net),
                    }
                    for side in seat.side_bets
                ],
            }
            for seat in view.seats
        ],
    }
