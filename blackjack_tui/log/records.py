"""The lines of a log file. docs/log-format.md describes them."""

from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, Struct, structs

from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.commands import Command
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.setup import Player, Setup
from blackjack_tui.engine.soundness import sound_moves
from blackjack_tui.engine.state import State, opening_state
from blackjack_tui.text import clean_name, printable

FORMAT = "blackjack-tui"
VERSION = 1
MAX_BYTES = 512 * 2**20
MAX_LINE = 64 * 1024

Time = Annotated[datetime, Meta(tz=True)]


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


class Branch(Struct, frozen=True, forbid_unknown_fields=True):
    """The file that a game branched from, and the position that it starts in."""

    source: str
    start: State

    def __post_init__(self) -> None:
        structs.force_setattr(self, "source", printable(self.source))


class Header(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: str = FORMAT
    version: int = VERSION
    created: Time
    table: str
    rules: Rules
    seats: tuple[Player, ...]
    seed: int
    arranged: tuple[Card, ...] = ()
    branch: Branch | None = None

    def __post_init__(self) -> None:
        structs.force_setattr(self, "table", clean_name(self.table))
        setup, start = self.setup, self.start
        seated = [(seat.name, seat.bot) for seat in start.seats]
        if start.setup != setup or seated != [(seat.name, seat.bot) for seat in setup.seats]:
            raise ValueError("the branch starts at another table than the header's")
        sound_moves(start)

    @property
    def setup(self) -> Setup:
        return Setup(self.rules, self.seats, self.seed, self.arranged)

    @property
    def start(self) -> State:
        return self.branch.start if self.branch else opening_state(self.setup)


def new_header(table: str, setup: Setup, branch: Branch | None = None) -> Header:
    return Header(created=now(), table=table, branch=branch, **structs.asdict(setup))


class _Line(
    Struct,
    frozen=True,
    gc=False,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="record",
):
    seq: int
    time: Time


class Step(_Line, frozen=True, tag="move"):
    """One command with all its events, so that a torn write never leaves half a move."""

    command: Command
    events: tuple[Event, ...]
    bot: bool = False


class Undo(_Line, frozen=True, tag="undo"):
    pass


class Redo(_Line, frozen=True, tag="redo"):
    pass


class Coached(_Line, frozen=True, tag="coached"):
    pass


class Renamed(_Line, frozen=True, tag="renamed"):
    title: str

    def __post_init__(self) -> None:
        structs.force_setattr(self, "title", clean_name(self.title))


Record = Step | Undo | Redo | Coached | Renamed
