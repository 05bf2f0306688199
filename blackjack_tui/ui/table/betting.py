"""The bets being made for the next round. The engine says what is allowed."""

from bisect import bisect_right

from blackjack_tui.engine.bets import check_room, highest_bet, refusals
from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.rules import MAX_SPOTS, Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.engine.wagers import Wager, Wagers
from blackjack_tui.errors import IllegalMove
from blackjack_tui.notation.money import parse_dollars
from blackjack_tui.ui.felt.art.chips import CHIPS
from blackjack_tui.ui.felt.scene import Circle

_CHIPS = sorted(CHIPS)


def _last_bets(view: TableView) -> list[Wagers]:
    """Each seat's last bets, with none for a bot, whose bets the players do not make."""
    return [(Wager(0),) if seat.bot else seat.wagers for seat in view.seats]


def _affordable(rules: Rules, wanted: Wagers, balance: int) -> Wagers:
    """The wagers that a balance allows. Every spot's bet comes before any side bet."""
    bets = []
    for wager in wanted:
        bets.append(min(wager.bet, highest_bet(rules, balance)))
        balance -= bets[-1]
    wagers = []
    for bet, wager in zip(bets, wanted, strict=True):
        kept = Wager(bet)
        for kind, cents in wager.side_bets:
            kept = kept.with_stake(kind, min(cents, bet, balance - balance % DOLLAR))
            balance -= kept.on(kind)
        wagers.append(kept)
    return tuple(wagers)


def _played(wagers: Wagers) -> Wagers:
    return tuple(wager for wager in wagers if wager.bet) or (Wager(0),)


def _with_stake(wagers: Wagers, circle: Circle, cents: int) -> Wagers:
    changed = wagers[circle.spot].with_stake(circle.side, cents)
    return (*wagers[: circle.spot], changed, *wagers[circle.spot + 1 :])


class Bets:
    """The next round's bets. A spot that is cleared keeps its place, empty, until the deal."""

    def __init__(self, view: TableView) -> None:
        first = max(0, bisect_right(_CHIPS, view.rules.minimum) - 2)
        if view.rules.side_bets:
            first = max(0, first - 1)
        self.chips = _CHIPS[first : first + 5]
        self.humans = [number for number, seat in enumerate(view.seats) if not seat.bot]
        self._view = view
        self._wanted = _last_bets(view)
        # Circles whose stake the player has not chosen, and seats that have had their say.
        self._untouched = set() if view.round else set(map(Circle, self.humans))
        self._placed: set[int] = set()

    def follow(self, view: TableView) -> None:
        if view.in_round or view.round > self._view.round:
            self._wanted, self._untouched = _last_bets(view), set()
        if view.in_round or view.round != self._view.round:
            self._placed = set()
        undone, self._view = view.round < self._view.round, view
        for number, seat in enumerate(view.seats):
            self._wanted[number] += (Wager(0),) * (len(seat.spots) - len(self._wanted[number]))
        if undone and len(self.spots) > MAX_SPOTS:
            self._wanted = _last_bets(view)

    @property
    def wagers(self) -> tuple[Wagers, ...]:
        """Each seat's bets as they were last wanted, cut to what its balance allows."""
        seats = zip(self._wanted, self._view.seats, strict=True)
        return tuple(_affordable(self._view.rules, own, seat.balance) for own, seat in seats)

    @property
    def to_deal(self) -> tuple[Wagers, ...]:
        return tuple(_played(self.wagers[seat]) for seat in self.humans)

    @property
    def spots(self) -> list[Circle]:
        """Each spot's main circle, from the left."""
        return [Circle(seat, n) for seat, own in enumerate(self._wanted) for n in range(len(own))]

    def stake(self, circle: Circle) -> int:
        return self.wagers[circle.seat][circle.spot].on(circle.side)

    def most(self, circle: Circle) -> int:
        """The most that a circle could take, with the other spots' bets as they are."""
        own, balance = self.wagers[circle.seat], self._view.seats[circle.seat].balance
        if circle.side is None:
            others = sum(wager.bet for wager in own) - self.stake(circle)
            return highest_bet(self._view.rules, balance - others)
        free = balance - sum(wager.total for wager in own) + self.stake(circle)
        return min(own[circle.spot].bet, free - free % DOLLAR)

    def _check(self, seat: int, wagers: Wagers) -> None:
        view, player = self._view, self._view.seats[seat]
        name = player.name if len(view.seats) > 1 else None
        if reason := next(refusals(view.rules, _played(wagers), player.balance, name), None):
            raise IllegalMove(reason)

    def next_to_ask(self, *besides: int) -> int | None:
        """The first human who can bet, and has yet to."""
        view = self._view
        able = (n for n in self.humans if highest_bet(view.rules, view.seats[n].balance))
        return next(
            (seat for seat in able if seat not in self._placed and seat not in besides), None
        )

    def place(self, seat: int) -> None:
        if seat in self.humans:
            self._check(seat, self.wagers[seat])
        self._placed.add(seat)

    def add_spot(self, seat: int) -> Circle:
        """Stake an empty spot of the seat's, or else one more."""
        own, rules = self.wagers[seat], self._view.rules
        circle = Circle(seat, next((n for n, wager in enumerate(own) if not wager.bet), len(own)))
        if circle.spot == rules.spots:
            raise IllegalMove(
                f"A player may play {rules.spots} spots here. Clear one to give it up."
            )
        bots = sum(each.bot for each in self._view.seats)
        check_room(1 + bots + sum(wager.bet > 0 for each in self.wagers for wager in each))
        if (left := self._view.seats[seat].balance - sum(w.bet for w in own)) < rules.minimum:
            raise IllegalMove(
                f"A spot takes {money(rules.minimum)}, and you have {money(left)} left."
            )
        self._wanted[seat] = own + (Wager(0),) * (circle.spot + 1 - len(own))
        self.open(circle)
        return circle

    def open(self, circle: Circle) -> None:
        """Stake an empty circle: the least side bet, or as much as the seat's other spots."""
        like_the_others = max(self._view.rules.minimum, *(w.bet for w in self.wagers[circle.seat]))
        self.put(circle, min(DOLLAR if circle.side else like_the_others, self.most(circle)))
        self._untouched.add(circle)

    def add_chip(self, circle: Circle, cents: int) -> bool:
        """Whether all of it fitted. On a stake that the player did not choose, it is the stake."""
        kept = 0 if circle in self._untouched else self.stake(circle)
        most = self.most(circle)
        self.put(circle, min(kept + cents, most))
        return kept + cents <= most

    def step(self, circle: Circle, direction: int) -> None:
        """Change a stake by the minimum. Below that it is empty, if there are other spots."""
        minimum, stake = DOLLAR if circle.side else self._view.rules.minimum, self.stake(circle)
        if direction > 0:
            self.put(
                circle, min(stake + minimum if stake >= minimum else minimum, self.most(circle))
            )
        elif stake > minimum:
            self.put(circle, max(minimum, stake - minimum))
        elif circle.side or len(self.spots) > 1:
            self.put(circle, 0)

    def parse(self, circle: Circle, typed: str) -> int:
        cents, own = parse_dollars(typed) * DOLLAR, self.wagers[circle.seat]
        if circle.side and cents and not own[circle.spot].bet:
            raise IllegalMove("A side bet needs a bet on its spot.")
        # Side bets give way to a smaller bet, and another spot's may still be being made.
        kept = tuple(
            wager if circle.side else Wager(wager.bet)
            for number, wager in enumerate(_with_stake(own, circle, cents))
            if number == circle.spot or wager.bet >= self._view.rules.minimum
        )
        self._check(circle.seat, kept)
        return cents

    def put(self, circle: Circle, cents: int) -> None:
        self._untouched.discard(circle)
        self._wanted[circle.seat] = _with_stake(self.wagers[circle.seat], circle, cents)
        # What no longer fits is off the table, and must not come back unasked.
        self._wanted[circle.seat] = self.wagers[circle.seat]
