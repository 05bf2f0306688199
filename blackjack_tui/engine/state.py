"""Everything about a game at one moment, the secrets included."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from blackjack_tui.engine import shoe
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.events import Index, Order, Outcome, Winner
from blackjack_tui.engine.hands import Cents, Hand
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.setup import Setup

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

    @property
    def fortune(self) -> int:
        """The humans' money, stakes included; without betting, their wins less their losses."""
        humans = [seat for seat in self.seats if not seat.bot]
        if not self.setup.rules.betting:
            return sum(seat.tally.won - seat.tally.lost for seat in humans)
        return sum(seat.balance + seat.staked * self.in_round for seat in humans)

    def endless_card(self, position: int) -> Card:
        arranged = self.setup.arranged
        if position < len(arranged):
            return arranged[position]
        return shoe.endless_card(self.setup.seed, position)


def opening_state(setup: Setup) -> State:
    rules = setup.rules
    balance = rules.bankroll * DOLLAR if rules.betting else 0
    return State(
        setup,
        seats=tuple(Seat(seat.name, seat.bot, balance, rules.minimum) for seat in setup.seats),
        dealer_balance=rules.dealer_bankroll * DOLLAR if rules.layers else 0,
        layers=rules.layers,
    )
