"""The solver's answers, which can be kept and read without NumPy."""

from collections.abc import Container

from msgspec import Struct

from blackjack_tui.engine.commands import Move


class Advice(Struct, frozen=True):
    """What each move is worth, in bets. `dealer` has totals, "bust" and "blackjack".

    When insurance is asked as a question, its value is that of the side bet. Where it stands
    among the hand's moves, its value is the side bet's plus that of the best of the others.
    """

    values: dict[Move, float]
    dealer: dict[str, float]
    bust: float | None = None
    insurance: float | None = None
    # The share of the unseen cards that are tens, where insurance is on offer.
    tens: float | None = None

    @property
    def ranked(self) -> list[Move]:
        return sorted(self.values, key=self.values.__getitem__, reverse=True)

    @property
    def best(self) -> Move:
        return self.ranked[0]


LETTERS = {"H": Move.HIT, "S": Move.STAND, "D": Move.DOUBLE, "P": Move.SPLIT, "R": Move.SURRENDER}


class Column(Struct, frozen=True):
    """The chart against one up card: its letters, by section and number."""

    up: int
    letters: dict[str, dict[int, str]]
    # With a Charlie, by the number of cards: the highest hard and soft totals to hit.
    hit_up_to: dict[int, tuple[int, int]]
    # The player's expectation off the top: with the best play for the cards held, and by the chart.
    expectation: float = 0
    by_chart: float = 0

    def move(self, kind: str, number: int, legal: Container[Move]) -> Move:
        """The first move in a row's letters that is allowed."""
        moves = (LETTERS[letter] for letter in self.letters[kind][number].upper())
        return next((move for move in moves if move in legal), Move.STAND)
