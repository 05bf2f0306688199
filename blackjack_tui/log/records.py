"""The lines that follow a log's header. docs/log-format.md describes them."""

from datetime import UTC, datetime

from msgspec import Struct, structs

from blackjack_tui.engine.events import Event
from blackjack_tui.log.stored import StoredCommand, Time
from blackjack_tui.text import clean_name

MAX_BYTES = 512 * 2**20
MAX_LINE = 64 * 1024


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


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

    command: StoredCommand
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
