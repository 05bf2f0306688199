import re
from enum import StrEnum

from msgspec import Struct

from blackjack_tui.engine.money import DOLLAR, parse_dollars
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import quoted, suggestion

MAX_COMMAND = 1000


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
    """`bets` goes with a deal: cents for each human seat, or none to repeat the last."""

    move: Move
    bets: tuple[int, ...] = ()


_WORDS = {move.value: move for move in Move} | {"stay": Move.STAND, "insurance": Move.INSURE}
# Words that the line modes take besides the moves, so that a slip can suggest them.
_OTHER_WORDS = ("undo", "redo", "hint", "quit")


def parse_command(text: str) -> Command:
    if len(text) > MAX_COMMAND:
        raise InvalidInput(f"A command is at most {MAX_COMMAND:,} characters long.")
    word, *amounts = re.sub(r"\$\s+", "$", text).lower().split() or [""]
    if word not in _WORDS:
        known = [*(move.value for move in Move), *_OTHER_WORDS]
        if word in known:
            raise InvalidInput(f"'{word}' stands alone on a line; it is not a move of a hand.")
        raise InvalidInput(f"{quoted(word)} is not a command. {suggestion(word, known)}")
    if amounts and _WORDS[word] is not Move.DEAL:
        raise InvalidInput(f"'{word}' takes nothing after it.")
    bets = tuple(parse_dollars(amount.removesuffix(",")) * DOLLAR for amount in amounts)
    return Command(_WORDS[word], bets)
