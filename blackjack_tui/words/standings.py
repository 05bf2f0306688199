"""Who leads a match."""

from blackjack_tui.engine.view import TableView


def places(view: TableView) -> list[int]:
    """Each seat's, from 1, by its money with what it has at stake. Equals share a place."""
    purses = [seat.balance + (seat.staked if view.in_round else 0) for seat in view.seats]
    return [1 + sum(other > purse for other in purses) for purse in purses]


def ordinal(place: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")
