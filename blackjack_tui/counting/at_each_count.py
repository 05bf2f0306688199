"""What is known of a table at each count, in a form that can be kept and read without NumPy."""

from typing import NamedTuple

from msgspec import Struct

from blackjack_tui.engine.commands import Move
from blackjack_tui.strategy.rows import Cell


class EdgeAtCount(NamedTuple):
    """A round that is bet at one count. `from_indices` is a part of the `edge`."""

    frequency: float
    edge: float
    variance: float
    from_indices: float


EdgesByCount = dict[int, EdgeAtCount]


class LineGains(Struct, frozen=True):
    """The hands of one cell that have the same moves.

    `gains` are the minimum bets that each move wins over the chart's in 100 rounds, at each count
    from `lowest` up, if the hand is then played at its best for the count.
    """

    cell: Cell
    lowest: int
    gains: dict[Move, list[float]]
