"""What someone at the table can see. Its types hold nothing of the engine's live state."""

from itertools import repeat

from msgspec import Struct, structs

from blackjack_tui.engine.bonuses import Bonus
from blackjack_tui.engine.cards import (
    FACE_DOWN,
    Counts,
    count_by_suit,
    count_values,
    red_sevens,
    together,
    without,
)
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.events import Outcome, Winner
from blackjack_tui.engine.hands import MONEY, Hand, Holding, Result, Stake
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.payouts import pay_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.settlement import pay_lines
from blackjack_tui.engine.shoe import count_between, size_of
from blackjack_tui.engine.side_bets import MISS, PayLine, SideBet
from blackjack_tui.engine.state import Phase, Spot, State, Tally
from blackjack_tui.engine.wagers import Wager, Wagers

_NO_CARDS: Counts = (0,) * 10


class HandView(Holding, frozen=True):
    """A hand as it is seen. `returned` is what the settlement gave back, the bet included.

    While it is `held`, its first two cards are face down to others. The total counts what shows.
    `bet` is its money, and `stake` has its tokens too. `bonus` is the one that it was paid.
    """

    bet: int = 0
    natural: bool = False
    doubled: bool = False
    result: Result | None = None
    returned: int = 0
    held: bool = False
    charlie: bool = False
    # Within its seat.
    spot: int = 0
    split: bool = False
    stake: Stake = MONEY
    free_split: bool = False
    bonus: Bonus | None = None

    @property
    def tokens(self) -> int:
        return self.stake.tokens

    @property
    def hidden(self) -> bool:
        return FACE_DOWN in self.cards


class SideBetView(Struct, frozen=True):
    """A side bet. `line` is None until its cards are face up, and `net` until it is settled."""

    spot: int
    kind: SideBet
    bet: int
    line: PayLine | None = None
    net: int | None = None

    @property
    def hit(self) -> PayLine | None:
        return None if self.line is MISS else self.line


class SpotView(Struct, frozen=True):
    """A betting circle and its hands. `bet` is its last opening bet."""

    bet: int
    hands: tuple[HandView, ...] = ()
    insured: bool = False
    insurance: int = 0
    side_bets: tuple[SideBetView, ...] = ()

    @property
    def wager(self) -> Wager:
        return Wager(self.bet, tuple((side.kind, side.bet) for side in self.side_bets))


class SeatView(Struct, frozen=True):
    """A player and their spots. `outcome` and `net` are those of the last settled round."""

    name: str
    bot: bool
    balance: int
    spots: tuple[SpotView, ...]
    outcome: Outcome | None = None
    net: int = 0
    tally: Tally = Tally()

    @property
    def hands(self) -> tuple[HandView, ...]:
        """The hands of all its spots, in the order of play."""
        return sum((spot.hands for spot in self.spots), ())

    @property
    def bet(self) -> int:
        return sum(spot.bet for spot in self.spots)

    @property
    def insured(self) -> bool:
        return any(spot.insured for spot in self.spots)

    @property
    def insurance(self) -> int:
        return sum(spot.insurance for spot in self.spots)

    @property
    def side_bets(self) -> tuple[SideBetView, ...]:
        return tuple(side for spot in self.spots for side in spot.side_bets)

    @property
    def wagers(self) -> Wagers:
        return tuple(spot.wager for spot in self.spots)

    @property
    def staked(self) -> int:
        on_the_side = self.insurance + sum(side.bet for side in self.side_bets)
        return sum(hand.bet for hand in self.hands) + on_the_side


class DealerView(Holding, frozen=True):
    """The dealer's face-up `cards`. `balance` and `layers` are None without a costume."""

    face_down: bool = False
    peeked: bool = False
    balance: int | None = None
    layers: int | None = None
    layers_sold: int = 0


class ShoeView(Struct, frozen=True):
    """What a perfect memory knows. `unseen` pools the shoe with the burnt and face-down cards.

    `left` is None for the endless deck. `discards` are those that were seen. Where a bonus
    hangs on suits, `suits` has the cards that the next one comes from, by suit. `red_sevens` are
    those among the seen cards, which some counters tell from the black ones.
    """

    left: int | None = None
    shuffle_due: bool = False
    seen: Counts = _NO_CARDS
    unseen: Counts = _NO_CARDS
    discards: Counts = _NO_CARDS
    burnt: int = 0
    shuffles: int = 0
    suits: tuple[Counts, ...] = ()
    red_sevens: int = 0


class TableView(Struct, frozen=True):
    """The table as it is seen. Money is in cents, and `sequence` grows with each new view."""

    rules: Rules
    round: int
    phase: Phase
    winner: Winner | None
    turn: tuple[int, int] | None
    legal: tuple[Move, ...]
    dealer: DealerView
    seats: tuple[SeatView, ...]
    shoe: ShoeView
    sequence: int = 0

    @property
    def in_round(self) -> bool:
        return self.phase in ("insurance", "playing")

    @property
    def between_shoes(self) -> bool:
        return self.shoe.shuffle_due and not self.in_round

    @property
    def humans(self) -> list[SeatView]:
        return [seat for seat in self.seats if not seat.bot]

    @property
    def seat(self) -> SeatView:
        """The seat whose turn it is; between rounds, the first human's."""
        return self.seats[self.turn[0]] if self.turn else self.humans[0]

    @property
    def spot(self) -> SpotView:
        """The spot whose turn it is; between rounds, the first."""
        if self.turn is None:
            return self.seat.spots[0]
        return [spot for spot in self.seat.spots for _ in spot.hands][self.turn[1]]

    @property
    def hand(self) -> HandView | None:
        return self.seat.hands[self.turn[1]] if self.turn else None


def view(state: State, *, viewer: int | None = None, sequence: int = 0) -> TableView:
    """The table from the seat `viewer`; by default, from the screen that the humans share."""
    rules = state.setup.rules
    dealer = DealerView(
        state.dealer,
        face_down=state.hole is not None,
        peeked=state.peeked,
        balance=state.dealer_balance if rules.layers else None,
        layers=state.layers if rules.layers else None,
        layers_sold=state.layers_sold,
    )
    own_seats = state.setup.humans if viewer is None else [viewer]
    may_move = state.turn is None or state.seat_to_move in own_seats
    # The humans share one screen, and so see each other's cards.
    viewers = state.setup.humans if own_seats[0] in state.setup.humans else own_seats
    return TableView(
        rules,
        state.round,
        state.phase,
        state.winner,
        state.seat_and_hand(*state.turn) if state.turn else None,
        legal_moves(state) if may_move else (),
        dealer,
        tuple(_seat_view(state, seat, viewers) for seat in range(len(state.purses))),
        _shoe_view(state, viewers),
        sequence,
    )


def hand_view(rules: Rules, hand: Hand, spot: int = 0) -> HandView:
    natural, charlie = rules.is_natural(hand), rules.is_charlie(hand)
    return HandView(
        hand.cards,
        hand.bet,
        natural,
        hand.doubled,
        hand.result,
        hand.returned,
        charlie=charlie,
        spot=spot,
        split=hand.split,
        stake=hand.stake,
        free_split=hand.free_split,
    )


def _spot_view(state: State, spot: Spot, number: int, viewers: list[int]) -> SpotView:
    hands = []
    for hand in spot.hands:
        shown = hand_view(state.setup.rules, hand, number)
        if hand.result == "win" and state.setup.rules.bonus_lines:
            bonus = pay_of(state.setup.rules, hand, state.dealer).bonus
            shown = structs.replace(shown, bonus=bonus)
        if state.is_held(hand):
            hidden = len(state.hidden_from(viewers, spot, hand))
            cards = (FACE_DOWN,) * hidden + hand.cards[hidden:]
            shown = structs.replace(shown, cards=cards, held=True)
        hands.append(shown)
    side_bets = _side_bet_views(state, spot, number) if spot.side_bets else ()
    return SpotView(spot.bet, tuple(hands), spot.insured, spot.insurance, side_bets)


def _side_bet_views(state: State, spot: Spot, number: int) -> tuple[SideBetView, ...]:
    decided = len(spot.first_cards) == 2 and state.dealer and not state.is_held(spot.hands[0])
    lines = pay_lines(state.setup.rules, spot, state.dealer) if decided else repeat(None)
    return tuple(
        SideBetView(
            number,
            side.kind,
            side.bet,
            line,
            None if side.returned is None else side.returned - side.bet,
        )
        for side, line in zip(spot.side_bets, lines, strict=False)
    )


def _seat_view(state: State, seat: int, viewers: list[int]) -> SeatView:
    player, purse = state.setup.seats[seat], state.purses[seat]
    spots = tuple(
        _spot_view(state, spot, n, viewers) for n, spot in enumerate(state.spots_of(seat))
    )
    return SeatView(
        player.name, player.bot, purse.balance, spots, purse.outcome, purse.net, purse.tally
    )


def _shoe_view(state: State, viewers: list[int]) -> ShoeView:
    rules = state.setup.rules
    if rules.endless:
        return ShoeView()
    full = rules.full_shoe
    if not state.order:
        return ShoeView(left=sum(full), unseen=full)
    size, burnt = size_of(state.order), state.burnt
    held = [
        card
        for spot in (state.spots if rules.face_down else ())
        for hand in spot.hands
        for card in state.hidden_from(viewers, spot, hand)
    ]
    hidden = [*burnt, *held, *filter(None, [state.hole])]
    unseen = together(count_between(state.order, state.dealt, size), count_values(hidden))
    if state.ran_dry:
        seen = without(count_values(state.on_table), count_values(held))
        red = red_sevens(state.on_table) - red_sevens(held)
    else:
        seen = without(full, unseen)
        to_come = red_sevens(state.order[3 * state.dealt :]) + red_sevens(hidden)
        red = rules.decks * red_sevens(rules.pack_cards) - to_come
    discards = count_between(state.order, len(burnt), state.discards)
    left, suits = size - state.dealt, _suits_to_come(state, hidden) if rules.pays_by_suit else ()
    return ShoeView(
        left, state.shuffle_due, seen, unseen, discards, len(burnt), state.shuffles, suits, red
    )


def _suits_to_come(state: State, hidden: list[str]) -> tuple[Counts, ...]:
    order = state.order.split()
    if state.dealt < len(order) or len(hidden) > 1:
        return count_by_suit([*order[state.dealt :], *hidden])
    discards = order[len(state.burnt) : state.discards]
    return count_by_suit(discards or state.setup.rules.pack_cards)
