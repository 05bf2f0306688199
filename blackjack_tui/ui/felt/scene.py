"""What the table's widgets draw."""

from msgspec import Struct

from blackjack_tui.engine.view import TableView
from blackjack_tui.log.replay import Secrets


class Scene(Struct, frozen=True):
    """A view, and how it is being shown."""

    view: TableView
    # The seat whose cards are in front.
    seat: int = 0
    # An animation is still running, so the view is not the latest.
    busy: bool = False
    # Where on the screen a card is, on its way from the shoe.
    flying: tuple[int, int] | None = None
    # How much of its width the hole card shows as it turns.
    turning: float | None = None
    # The bets being made for the next round, one for each human.
    bets: tuple[int, ...] | None = None
    secrets: Secrets | None = None


def seat_in_front(view: TableView, *wishes: int | None) -> int:
    """The first seat wished for; or else the one to move; or else the first with cards."""
    turn = view.turn[0] if view.turn else None
    dealt_in = next((n for n, seat in enumerate(view.seats) if seat.hands), 0)
    return next(seat for seat in (*wishes, turn, dealt_in) if seat is not None)
