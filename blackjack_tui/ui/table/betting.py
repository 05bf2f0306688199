"""The bets being made for the next round. The engine says what is allowed."""

from bisect import bisect_right

from blackjack_tui.engine.legal import bet_refusal, highest_bet
from blackjack_tui.engine.money import DOLLAR, money, parse_dollars
from blackjack_tui.engine.view import TableView
from blackjack_tui.errors import IllegalMove
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.kit.colours import Colour

_CHIPS = [DOLLAR * size * 1000**power for power in range(4) for size in (1, 5, 25, 100, 500)]
_CHIP_COLOURS: tuple[Colour, ...] = ("shade", "red", "green", "back", "purple")


def _chip_label(cents: int) -> str:
    for size, letter in ((10**9, "B"), (10**6, "M"), (10**3, "k")):
        if cents >= size * DOLLAR:
            return money(cents // size) + letter
    return money(cents)


def _last_bets(view: TableView) -> tuple[int, ...]:
    return tuple(seat.bet for seat in view.seats if not seat.bot)


class Bets:
    def __init__(self, view: TableView) -> None:
        first = max(0, bisect_right(_CHIPS, view.rules.minimum) - 2)
        self.chips = _CHIPS[first : first + 5]
        self._view = view
        self._wanted = _last_bets(view)

    def follow(self, view: TableView) -> None:
        if view.in_round or view.round > self._view.round:
            self._wanted = _last_bets(view)
        self._view = view

    @property
    def amounts(self) -> tuple[int, ...]:
        """Bets are remembered, and drop to what the balance allows."""
        rules, seats = self._view.rules, self._view.seats
        return tuple(
            min(bet, highest_bet(rules, seats[n].balance)) for n, bet in enumerate(self._wanted)
        )

    def _refusal_of(self, seat: int, cents: int) -> str | None:
        view, player = self._view, self._view.seats[seat]
        return bet_refusal(
            view.rules, cents, player.balance, player.name, alone=len(view.seats) == 1
        )

    def add(self, seat: int, cents: int) -> None:
        highest = highest_bet(self._view.rules, self._view.seats[seat].balance)
        self.put(seat, min(self.amounts[seat] + cents, highest))

    def step(self, seat: int, direction: int) -> None:
        """By the minimum. Below it lies sitting out, where there are others to play."""
        minimum, bet = self._view.rules.minimum, self.amounts[seat]
        if direction > 0:
            self.add(seat, minimum if bet >= minimum else minimum - bet)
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

    def buttons(self) -> list[KeyButton]:
        chips = [
            KeyButton(_chip_label(chip), f"chip-{number}", colour, small=True)
            for number, (chip, colour) in enumerate(zip(self.chips, _CHIP_COLOURS, strict=True), 1)
        ]
        others = {"-": "lower-bet", "+": "raise-bet", "Clear": "clear-bet", "Type": "type-bet"}
        return chips + [KeyButton(label, key, small=True) for label, key in others.items()]

    def put(self, seat: int, cents: int) -> None:
        self._wanted = (*self._wanted[:seat], cents, *self._wanted[seat + 1 :])
