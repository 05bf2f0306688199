"""The rows and cells of a strategy chart. `progress.json` keeps their spelling."""

from typing import Literal, NamedTuple

from blackjack_tui.engine.cards import rank_of, value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import Holding
from blackjack_tui.engine.view import TableView

Section = Literal["hard", "soft", "pair"]

UP_CARDS = (*range(2, 11), 1)


class Row(NamedTuple):
    """A row of the chart. `number` is a total, or the value of a paired card."""

    kind: Section | Literal["insurance"]
    number: int = 0

    def __str__(self) -> str:
        return self.kind if self.kind == "insurance" else f"{self.kind} {self.number}"

    @property
    def heading(self) -> str:
        """Its heading within its section."""
        return rank_of(self.number) if self.kind == "pair" else str(self.number)


class Cell(NamedTuple):
    row: Row
    up: int

    def __str__(self) -> str:
        return f"{self.row} v {self.up}"


INSURANCE = Row("insurance")
SECTIONS: dict[Section, list[Row]] = {
    "hard": [Row("hard", total) for total in range(5, 22)],
    "soft": [Row("soft", total) for total in range(13, 22)],
    "pair": [Row("pair", card) for card in UP_CARDS],
}


def total_row(hand: Holding) -> Row:
    return Row("soft" if hand.soft else "hard", hand.total)


def cell_of(view: TableView) -> Cell:
    """Where the choice in hand stands. A pair that cannot be split is played by its total."""
    hand, up = view.hand or view.seat.hands[0], value(view.dealer.cards[0])
    if view.phase == "insurance":
        return Cell(INSURANCE, up)
    if Move.SPLIT in view.legal:
        return Cell(Row("pair", value(hand.cards[0])), up)
    return Cell(total_row(hand), up)


def cards_in(view: TableView) -> int:
    return len(view.hand.cards) if view.hand else 0
