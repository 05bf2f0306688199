"""What the table's widgets draw."""

from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple, Protocol, get_args

from msgspec import Struct, structs

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.view import SpotView, TableView
from blackjack_tui.engine.wagers import Wager, Wagers
from blackjack_tui.game.replay import Secrets
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.robot import Mood, RobotSize
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.colours import Colour

Moment = Literal["bonus", "blackjack", "double", "bust", "22", "own", SideBet]
MOMENTS = get_args(Moment)
Happening = (
    Literal["sweep", "shuffle", "deal", "turn", "stake", "token", "pay", "undress", "dress"]
    | Moment
)


class Motion(Struct, frozen=True):
    """Something under way, from a `progress` of 0 to 1. Without a seat, it is the dealer's."""

    what: Happening
    progress: float = 0
    seat: int | None = None
    hand: int = 0
    # What a stake is worth, in cents.
    amount: int = 0
    # What draws a screen's "own" moment, given its progress.
    painter: Callable[[Canvas, float, Layout, Look], None] = lambda *_: None


class Host(Hashable, Protocol):
    """Someone who deals in the robot's place, in a room of their own."""

    @property
    def sketch(self) -> str:
        """The room in plain characters."""

    def room(
        self, look: Look, width: int, height: int, left: range, right: range
    ) -> list[list[Colour]]:
        """The room's rows of pixels, with its furnishings in the columns on either side."""

    def paint(
        self, canvas: Canvas, x: int, y: int, mood: Mood, size: RobotSize, look: Look
    ) -> None: ...


class Circle(NamedTuple):
    """A place for chips: a spot's main circle, or one of its side bets'."""

    seat: int
    spot: int = 0
    side: SideBet | None = None


class Note(NamedTuple):
    """A word to the player, on the felt."""

    text: str
    tone: Literal["right", "wrong", "coach", "lesson"]


class Scene(Struct, frozen=True):
    """A view, and how it is being shown."""

    view: TableView
    # The seat that is being asked, or looked at.
    seat: int = 0
    # An animation is still running, so the view is not the latest.
    busy: bool = False
    motion: Motion | None = None
    # How far the payout has gone: at 0 the stakes still stand, and at 1 all is taken. With None,
    # as in a replay, what was won stays beside its stake.
    payout: float | None = None
    # Each seat's bets for the next round, and the circle that chips go to.
    bets: tuple[Wagers, ...] | None = None
    circle: Circle | None = None
    secrets: Secrets | None = None
    # Whether the dealer may speak, as in play but not in a drill.
    lively: bool = False
    # The name of the game's file, by which the dealer picks a greeting.
    game: str = ""
    # A drill's hand has no purse worth showing.
    purses: bool = True
    # The latest verdict, or the coach's answer; and what the mode has to say, such as a lesson.
    note: Note | None = None
    prompt: Note | None = None
    # As in a casino, where hands in play have no totals.
    unaided: bool = False
    # As in a casino, where only the tray tells how far the shoe has gone.
    hides_cards_left: bool = False
    # In a match, each seat has a colour and a place.
    standings: bool = False
    # The move whose hand signal is on show.
    signal: Move | None = None
    # Lines that take the place of the printed rules.
    printed: tuple[str, ...] = ()
    # A host cheers big wins. Its screen tells how many cards are left, and how the game ended.
    host: Host | None = None

    @property
    def teaching(self) -> bool:
        return self.prompt is not None and self.prompt.tone == "lesson"

    @property
    def shows_totals(self) -> bool:
        return not (self.unaided and self.view.in_round)

    @property
    def takes_bets(self) -> bool:
        return self.bets is not None and self.view.phase == "betting" and self.view.rules.betting

    def next_bet(self, seat: int, spot: int) -> Wager | None:
        """What a human is about to bet there, between rounds."""
        human = not self.view.seats[seat].bot
        return self.bets[seat][spot] if self.bets and self.takes_bets and human else None

    def is_asked(self, circle: Circle) -> bool:
        return circle == self.circle and not self.busy

    def progress_of(self, what: Happening) -> float | None:
        return self.motion.progress if self.motion and self.motion.what == what else None


def with_spots_for(view: TableView, bets: tuple[Wagers, ...] | None) -> TableView:
    """The view, with an empty spot for each that is about to be played."""
    if bets is None or view.rules.spots == 1:
        return view
    seats = tuple(
        structs.replace(seat, spots=seat.spots + (SpotView(0),) * (len(own) - len(seat.spots)))
        for seat, own in zip(view.seats, bets, strict=True)
    )
    return structs.replace(view, seats=seats)


def seat_in_front(view: TableView, *wishes: int | None) -> int:
    """The first seat wished for; or else the one to move; or else the first with cards."""
    turn = view.turn[0] if view.turn else None
    dealt_in = next((n for n, seat in enumerate(view.seats) if seat.hands), 0)
    return next(seat for seat in (*wishes, turn, dealt_in) if seat is not None)
