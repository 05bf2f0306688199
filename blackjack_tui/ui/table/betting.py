"""The bets being made for the next round. The engine says what is allowed."""

from bisect import bisect_right

from blackjack_tui.engine.legal import bet_refusal, highest_bet
from blackjack_tui.engine.money import DOLLAR, parse_dollars
from blackjack_tui.engine.view import TableView
from blackjack_tui.errors import IllegalMove
from blackjack_tui.ui.felt.art.chips import CHIPS

_CHIPS = sorted(CHIPS)


def _last_bets(view: TableView) -> tuple[int, ...]:
    """One for each seat. A bot's is not the players' to make."""
    return tuple(0 if seat.bot else seat.bet for seat in view.seats)


class Bets:
    def __init__(self, view: TableView) -> None:
        first = max(0, bisect_right(_CHIPS, view.rules.minimum) - 2)
        self.chips = _CHIPS[first : first + 5]
        self.humans = [number for number, seat in enumerate(view.seats) if not seat.bot]
        self._view = view
        self._wanted = _last_bets(view)
        # Seats whose bet is still only the table's minimum, and those that have had their say.
        self._untouched = set() if view.round else set(self.humans)
        self._placed: set[int] = set()

    def follow(self, view: TableView) -> None:
        if view.in_round or view.round > self._view.round:
            self._wanted, self._untouched = _last_bets(view), set()
        if view.in_round or view.round != self._view.round:
            self._placed = set()
        self._view = view

    @property
    def amounts(self) -> tuple[int, ...]:
        """Bets are remembered, and drop to what the balance allows."""
        rules, seats = self._view.rules, self._view.seats
        return tuple(
            min(bet, highest_bet(rules, seats[n].balance)) for n, bet in enumerate(self._wanted)
        )

    @property
    def to_deal(self) -> tuple[int, ...]:
        return tuple(self.amounts[seat] for seat in self.humans)

    def _refusal_of(self, seat: int, cents: int) -> str | None:
        view, player = self._view, self._view.seats[seat]
        return bet_refusal(
            view.rules, cents, player.balance, player.name, alone=len(view.seats) == 1
        )

    def next_to_ask(self, *besides: int) -> int | None:
        """The first human who can bet, and has yet to."""
        view = self._view
        able = (n for n in self.humans if highest_bet(view.rules, view.seats[n].balance))
        return next(
            (seat for seat in able if seat not in self._placed and seat not in besides), None
        )

    def place(self, seat: int) -> None:
        if seat in self.humans and (reason := self._refusal_of(seat, self.amounts[seat])):
            raise IllegalMove(reason)
        self._placed.add(seat)

    def add_chip(self, seat: int, cents: int) -> None:
        """The first chip at a new table is the bet."""
        if seat in self._untouched:
            self.clear(seat)
        self._add(seat, cents)

    def _add(self, seat: int, cents: int) -> None:
        highest = highest_bet(self._view.rules, self._view.seats[seat].balance)
        self.put(seat, min(self.amounts[seat] + cents, highest))

    def step(self, seat: int, direction: int) -> None:
        """By the minimum. Below it lies sitting out, where there are others to play."""
        minimum, bet = self._view.rules.minimum, self.amounts[seat]
        if direction > 0:
            self._add(seat, minimum if bet >= minimum else minimum - bet)
        elif bet > minimum:
            self.put(seat, max(minimum, bet - minimum))
        elif len(self._view.seats) > 1:
            self.clear(seat)

    def clear(self, seat: int) -> None:
        self.put(seat, 0)

    def parse(self, seat: int, typed: str) -> int:
        cents = parse_dollars(typed) * DOLLAR
        if reason := self._refusal_of(seat, cents):
            raise IllegalMove(reason)
        return cents

    def put(self, seat: int, cents: int) -> None:
        self._untouched.discard(seat)
        self._wanted = (*self._wanted[:seat], cents, *self._wanted[seat + 1 :])
