"""What a player can ask of the engine."""

from enum import StrEnum

from msgspec import Struct

from blackjack_tui.engine.wagers import Wagers


class Move(StrEnum):
    DEAL = "deal"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


class Command(Struct, frozen=True, gc=False):
    """A move. A deal has each human's `bets`, or none to repeat the last."""

    move: Move
    bets: tuple[Wagers, ...] = ()
