"""Everything about a game at one moment, the secrets included. None of these types is stored."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec import Struct

from blackjack_tui.engine import shoe
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.events import Outcome, Winner
from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.rules import MAX_OWN_SPOTS
from blackjack_tui.engine.setup import Setup
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wagers import Wager

Phase = Literal["betting", "insurance", "playing", "over"]


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    tied: int = 0

    def after(self, outcome: Outcome) -> "Tally":
        won, lost, tied = self
        if outcome == "win":
            return Tally(won + 1, lost, tied)
        if outcome == "lose":
            return Tally(won, lost + 1, tied)
        return Tally(won, lost, tied + 1)


class Purse(Struct, frozen=True, gc=False):
    """One player's money and record. `outcome` and `net` are those of the last settled round."""

    balance: int
    outcome: Outcome | None = None
    net: int = 0
    tally: Tally = Tally()


class SideStake(Struct, frozen=True, gc=False):
    """A side bet on a spot. `returned` is what the settlement gave back, stake included."""

    kind: SideBet
    bet: int
    returned: int | None = None


class Spot(Struct, frozen=True, gc=False):
    """A betting circle, played from the purse of `seat`. `bet` is its last opening bet."""

    seat: int
    bet: int
    hands: tuple[Hand, ...] = ()
    insured: bool = False
    insurance: int = 0
    side_bets: tuple[SideStake, ...] = ()
    # The pair that was first split, for the side bets to be decided by.
    parted: tuple[Card, ...] = ()

    @property
    def staked(self) -> int:
        on_the_side = self.insurance + sum(side.bet for side in self.side_bets)
        return sum(hand.bet for hand in self.hands) + on_the_side

    @property
    def wager(self) -> Wager:
        return Wager(self.bet, tuple((side.kind, side.bet) for side in self.side_bets))

    @property
    def first_cards(self) -> tuple[Card, ...]:
        return self.parted or self.hands[0].cards[:2]


class State(Struct, frozen=True, gc=False):
    setup: Setup
    # One for each of the setup's seats.
    purses: tuple[Purse, ...]
    # In the order of play.
    spots: tuple[Spot, ...]
    round: int = 0
    phase: Phase = "betting"
    # A spot, and a hand within it.
    turn: tuple[int, int] | None = None
    winner: Winner | None = None
    dealer: tuple[Card, ...] = ()
    hole: Card | None = None
    peeked: bool = False
    dealer_balance: int = 0
    layers: int = 0
    # In the latest round; below zero for layers bought back.
    layers_sold: int = 0
    order: str = ""
    dealt: int = 0
    # The first `discards` cards of the order are from earlier rounds.
    discards: int = 0
    shuffles: int = 0
    ran_dry: bool = False

    @property
    def shuffle_due(self) -> bool:
        rules = self.setup.rules
        return not rules.endless and (not self.order or self.ran_dry or self.dealt >= rules.cut)

    @property
    def in_round(self) -> bool:
        return self.phase in ("insurance", "playing")

    @property
    def seat_to_move(self) -> int | None:
        return None if self.turn is None else self.spots[self.turn[0]].seat

    @property
    def bot_to_move(self) -> bool:
        seat = self.seat_to_move
        return seat is not None and self.setup.seats[seat].bot

    @property
    def burnt(self) -> list[Card]:
        """The burnt cards, which lead the order until a dry shoe takes them back."""
        count = 0 if self.ran_dry else self.setup.rules.burn
        return self.order[: 3 * count].split()

    def is_held(self, hand: Hand) -> bool:
        """Whether its first two cards still lie face down."""
        rules = self.setup.rules
        turned = hand.bust or hand.doubled or hand.split or hand.surrendered
        return rules.face_down and self.in_round and not (turned or rules.is_natural(hand))

    def hidden_from(self, viewers: Sequence[int], spot: Spot, hand: Hand) -> tuple[Card, ...]:
        return hand.cards[:2] if spot.seat not in viewers and self.is_held(hand) else ()

    @property
    def on_table(self) -> list[Card]:
        """The cards on the table, all but the hole card."""
        held = [card for spot in self.spots for hand in spot.hands for card in hand.cards]
        return [*self.dealer, *held]

    @property
    def fortune(self) -> int:
        """The humans' money, stakes included; without betting, their wins less their losses."""
        return sum(map(self.fortune_of, self.setup.humans))

    def fortune_of(self, seat: int) -> int:
        tally = self.purses[seat].tally
        return self.money_of(seat) if self.setup.rules.betting else tally.won - tally.lost

    def money_of(self, seat: int) -> int:
        """The balance, and whatever is still at stake."""
        staked = sum(spot.staked for spot in self.spots_of(seat)) if self.in_round else 0
        return self.purses[seat].balance + staked

    def spots_of(self, seat: int) -> list[Spot]:
        return [spot for spot in self.spots if spot.seat == seat]

    def seat_and_hand(self, spot: int, hand: int) -> tuple[int, int]:
        """A hand as players are told it: by its seat, numbered across that seat's spots."""
        seat = self.spots[spot].seat
        earlier = sum(len(each.hands) for each in self.spots[:spot] if each.seat == seat)
        return seat, earlier + hand

    def endless_card(self, position: int) -> Card:
        arranged = self.setup.arranged
        if position < len(arranged):
            return arranged[position]
        return shoe.endless_card(self.setup.rules.pack_cards, self.setup.seed, position)


def check_owners(owners: Sequence[int], seats: int) -> None:
    """Raise unless these owners of the spots are the seats, in their order."""
    if [seat for seat, _ in groupby(owners)] != list(range(seats)) or len(
        owners
    ) > MAX_OWN_SPOTS * seats:
        raise ValueError("the spots are not those of the seats, in their order")


def opening_state(setup: Setup) -> State:
    rules, seats = setup.rules, range(len(setup.seats))
    balance = rules.bankroll * DOLLAR if rules.betting else 0
    return State(
        setup,
        purses=tuple(Purse(balance) for _ in seats),
        spots=tuple(Spot(seat, rules.minimum) for seat in seats),
        dealer_balance=rules.dealer_bankroll * DOLLAR if rules.layers else 0,
        layers=rules.layers,
    )
