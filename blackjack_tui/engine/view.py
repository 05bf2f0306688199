"""What someone at the table can see: no hole card and no shoe order."""

from msgspec import Struct

from blackjack_tui.engine.cards import Card, Counts, count_values, full_shoe, without
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.events import Winner
from blackjack_tui.engine.hands import Hand, total
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import count_between, size_of
from blackjack_tui.engine.state import Phase, Seat, State

_NO_CARDS: Counts = (0,) * 10


class DealerView(Struct, frozen=True):
    """`cards` are those face up. `balance` and `layers` are None without a wardrobe."""

    cards: tuple[Card, ...] = ()
    face_down: bool = False
    peeked: bool = False
    balance: int | None = None
    layers: int | None = None
    layers_sold: int = 0

    @property
    def total(self) -> int:
        return total(self.cards).points


class ShoeView(Struct, frozen=True):
    """What a perfect memory knows. `unseen` pools the shoe with the hole card."""

    left: int = 0
    shuffle_due: bool = False
    seen: Counts = _NO_CARDS
    unseen: Counts = _NO_CARDS
    discards: Counts = _NO_CARDS


class TableView(Struct, frozen=True):
    """Money is in cents. `sequence` grows with every view that a log publishes."""

    rules: Rules
    round: int
    phase: Phase
    winner: Winner | None
    turn: tuple[int, int] | None
    legal: tuple[Move, ...]
    dealer: DealerView
    seats: tuple[Seat, ...]
    shoe: ShoeView
    sequence: int = 0

    @property
    def in_round(self) -> bool:
        return self.phase in ("insurance", "playing")

    @property
    def seat(self) -> Seat:
        """The seat whose turn it is; between rounds, the first."""
        return self.seats[self.turn[0] if self.turn else 0]

    @property
    def hand(self) -> Hand | None:
        return self.seat.hands[self.turn[1]] if self.turn else None


def view(state: State, sequence: int = 0) -> TableView:
    rules = state.setup.rules
    dealer = DealerView(
        state.dealer,
        face_down=state.hole is not None,
        peeked=state.peeked,
        balance=state.dealer_balance if rules.layers else None,
        layers=state.layers if rules.layers else None,
        layers_sold=state.layers_sold,
    )
    return TableView(
        rules,
        state.round,
        state.phase,
        state.winner,
        state.turn,
        legal_moves(state),
        dealer,
        state.seats,
        _shoe_view(state),
        sequence,
    )


def _shoe_view(state: State) -> ShoeView:
    rules = state.setup.rules
    if rules.endless:
        return ShoeView()
    full = full_shoe(rules.decks)
    if not state.order:
        return ShoeView(left=sum(full), unseen=full)
    size = size_of(state.order)
    undealt = count_between(state.order, state.dealt, size)
    hole = count_values([state.hole] if state.hole else [])
    unseen = tuple(a + b for a, b in zip(undealt, hole, strict=True))
    if state.ran_dry:
        held = (card for seat in state.seats for hand in seat.hands for card in hand.cards)
        seen = count_values((*state.dealer, *held))
    else:
        seen = without(full, unseen)
    discards = count_between(state.order, 0, state.discards)
    return ShoeView(size - state.dealt, state.shuffle_due, seen, unseen, discards)
