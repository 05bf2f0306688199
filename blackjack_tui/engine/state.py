"""Everything about a game at one moment, the secrets included."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.events import Index, Order, Outcome, Winner
from blackjack_tui.engine.hands import Cents, Hand
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.setup import Setup
from blackjack_tui.engine.shoe import size_of

Phase = Literal["betting", "insurance", "playing", "over"]
Signed = Annotated[int, Meta(ge=-(2**62), le=2**62)]


class Tally(NamedTuple):
    won: Index = 0
    lost: Index = 0
    tied: Index = 0


class Seat(Struct, frozen=True, gc=False):
    """`bet` is the last opening bet; `net` and `outcome` describe the last settled round."""

    name: str
    bot: bool
    balance: Cents
    bet: Cents
    hands: tuple[Hand, ...] = ()
    insured: bool = False
    insurance: Cents = 0
    outcome: Outcome | None = None
    net: Signed = 0
    tally: Tally = Tally()

    @property
    def staked(self) -> int:
        return sum(hand.bet for hand in self.hands) + self.insurance


class State(Struct, frozen=True, gc=False):
    """A branch's header stores one of these, so a new field needs a default."""

    setup: Setup
    seats: tuple[Seat, ...]
    round: Index = 0
    phase: Phase = "betting"
    turn: tuple[Index, Index] | None = None
    winner: Winner | None = None
    dealer: tuple[Card, ...] = ()
    hole: Card | None = None
    peeked: bool = False
    dealer_balance: Signed = 0
    layers: Index = 0
    # In the latest round; below zero for layers bought back.
    layers_sold: Signed = 0
    order: Order = ""
    dealt: Index = 0
    # The first `discards` cards of the order are from earlier rounds.
    discards: Index = 0
    shuffles: Index = 0
    ran_dry: bool = False

    @property
    def shuffle_due(self) -> bool:
        rules = self.setup.rules
        return not rules.endless and (not self.order or self.ran_dry or self.dealt >= rules.cut)

    @property
    def in_round(self) -> bool:
        return self.phase in ("insurance", "playing")

    @property
    def bot_to_move(self) -> bool:
        return self.turn is not None and self.seats[self.turn[0]].bot


def opening_state(setup: Setup) -> State:
    rules = setup.rules
    balance = rules.bankroll * DOLLAR if rules.betting else 0
    return State(
        setup,
        seats=tuple(Seat(seat.name, seat.bot, balance, rules.minimum) for seat in setup.seats),
        dealer_balance=rules.dealer_bankroll * DOLLAR if rules.layers else 0,
        layers=rules.layers,
    )


def flaw(state: State) -> str | None:
    """Why play could not go on from a state that was read from a file, if it could not."""
    rules = state.setup.rules
    if not rules.endless and not state.discards <= state.dealt <= size_of(state.order):
        return "more cards are dealt than the shoe holds"
    if state.layers > rules.layers or not 0 <= state.layers + state.layers_sold <= rules.layers:
        return "the dealer wears more layers than the costume has"
    if (state.phase == "over") != (state.winner is not None):
        return "the game has a winner but is not over, or the reverse"
    if state.turn is None:
        return "the round stops on nobody's turn" if state.in_round else None
    seat, hand = state.turn
    if seat >= len(state.seats) or hand >= len(state.seats[seat].hands):
        return "the turn is on a seat or hand that does not exist"
    if not state.in_round or len(state.dealer) != 1:
        return "a turn is taken outside a round"
    if (state.hole is None) != (rules.hole_card == "none"):
        return "the hole card does not fit the rules"
    if len(state.seats[seat].hands[hand].cards) < 2:
        return "the turn is on a hand without two cards"
    return None
