"""Index plays as books print them, like `"hit 13 v 2" = -1` or `"split 10,10 v 5" = "5+"`."""

import re
from itertools import product
from typing import NamedTuple

from blackjack_tui.engine.cards import value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import total
from blackjack_tui.errors import InvalidInput
from blackjack_tui.notation.hands import parse_hand, parse_up_card, split_situation
from blackjack_tui.strategy.indices import IndexPlay
from blackjack_tui.strategy.rows import INSURANCE, SECTIONS, Cell, Row
from blackjack_tui.text import plain_signs, quoted

_EXAMPLE = 'Write a play like "stand 16 v 10", "double A,8 v 6", "split 10,10 v 5" or "insure".'
_MOVE = "hit|stand|double|split|surrender"
_ELSE = rf"(?:,? (?:else|otherwise) (?P<other>{_MOVE}))?"
_PLAYS = (
    re.compile(rf"(?P<move>{_MOVE})(?: down)?(?: on)? (?P<hand>.+?){_ELSE}"),
    re.compile(rf"(?P<hand>.+?)[:,]? (?P<move>{_MOVE}){_ELSE}"),
)
_INSURING = re.compile(r"(?:take |insure )?insur(?:e|ance)(?: vs?\.? ?[a1])?(?:,? else decline)?")
_ONE_OF_A_PAIR = re.compile(r"(pair (?:of )?)?(10|[1-9atjqk]|ace|ten)('?s)?")
_INDEX = re.compile(
    r"(?P<before>[<>]=?|[≥≤])? ?(?P<count>[+-]?\d\d?)(?:\.0+)? ?"
    r"(?:(?P<up>\+|(?:or|and) (?:more|higher|above|up))"
    r"|(?P<down>-|(?:or|and) (?:less|lower|below|down)))?"
)
_LONGEST_PLAY = 80
# The hard totals and up cards at which a hit may replace either a stand or a surrender.
# Hitting 16 against a ten is always set against standing.
_OFTEN_SURRENDERED = {(13, 10), *product((14, 15, 16), (8, 9, 10, 1))} - {(16, 10)}


class TwoMeanings(InvalidInput):
    """A play with two meanings, which a file that release 1.1.0 opened may hold."""


class WrittenIndex(NamedTuple):
    """A count, and whether its move is made from there up, if the writer said which way."""

    at: int
    rising: bool | None = None


class _Meaning(NamedTuple):
    """The move that a play replaces, and whether the play is the one made at the higher counts."""

    otherwise: Move
    rising: bool


def parse_index(text: str) -> WrittenIndex:
    """Read an index like `3`, `+3`, `3.0`, `0+`, `-1-`, `>= 2` or `-1 or less`."""
    found = _INDEX.fullmatch(" ".join(plain_signs(text).lower().split()))
    if not found or (found["before"] and (found["up"] or found["down"])):
        raise InvalidInput(
            f'An index is a whole number from -99 to 99, like 3, "0+" or "-1-"; not {quoted(text)}.'
        )
    count = int(found["count"])
    if before := found["before"]:
        return WrittenIndex(count + (before == ">") - (before == "<"), before[0] in ">≥")
    return WrittenIndex(count, bool(found["up"]) if found["up"] or found["down"] else None)


def parse_play(name: str, index: str = "0") -> IndexPlay:
    """Read an index play from its name and its index.

    A name with `, else MOVE` holds from its index up, unless the index says otherwise. Without
    that, the direction and the other move are those of the books.
    """
    cell, move, other = _parse_name(name)
    count, rising = parse_index(index)
    if other is None:
        if (usual := _usual_meaning(cell, move)) is None:
            # Any move but a split on a pair has always needed its other move.
            was_taken = cell.row.kind != "pair" or move is Move.SPLIT
            raise (TwoMeanings if was_taken else InvalidInput)(
                f"{quoted(name)} can be read in two ways. Add the other move, like "
                f'", else {_likely_other(cell, move)}", and write the index as "{count}+" or '
                f'"{count}-".'
            )
        if rising not in (None, usual.rising):
            raise InvalidInput(
                f"{quoted(name)} is usually made at {'high' if usual.rising else 'low'} counts, "
                f'unlike {quoted(index)}. If you mean that, add ", else {usual.otherwise}".'
            )
        other, rising = usual
    if rising is not False:
        return IndexPlay(cell, move, count, other)
    if move is Move.INSURE:
        raise InvalidInput(f"Insurance is taken from its index up, and not at {quoted(index)}.")
    return IndexPlay(cell, other, count + 1, move)


def _parse_name(name: str) -> tuple[Cell, Move, Move | None]:
    """A play's cell, its move, and the move otherwise made if that is named."""
    spelt = " ".join(name.lower().split())
    if _INSURING.fullmatch(spelt):
        return Cell(INSURANCE, 1), Move.INSURE, Move.DECLINE
    readings = (each.fullmatch(spelt) for each in _PLAYS if len(spelt) <= _LONGEST_PLAY)
    found = next(filter(None, readings), None)
    held, up = split_situation(found["hand"]) if found else ("", None)
    if found is None or up is None:
        raise InvalidInput(f"{quoted(name)} is not a play. {_EXAMPLE}")
    move, other = Move(found["move"]), Move(found["other"]) if found["other"] else None
    splits = Move.SPLIT in (move, other)
    try:
        cell = Cell(_parse_row(held.strip(), splits=splits), value(parse_up_card(up)))
    except InvalidInput as fault:
        raise InvalidInput(f"{quoted(name)} is not a play. {fault}") from fault
    on_the_chart = any(cell.row in rows for rows in SECTIONS.values())
    if not on_the_chart or (splits and cell.row.kind != "pair") or other is move:
        raise InvalidInput(f"{quoted(name)} is no play that a hand could make. {_EXAMPLE}")
    return cell, move, other


def _parse_row(held: str, *, splits: bool) -> Row:
    """The chart's row for a hand. Where it is split, a lone card stands for the pair."""
    if (pair := _ONE_OF_A_PAIR.fullmatch(held)) and (splits or pair[1] or pair[3]):
        return Row("pair", value(parse_up_card(pair[2])))
    # A total may be plural, as in "hard 16s", and T is a total of ten too.
    written = parse_hand(re.sub(r"\bt$", "10", re.sub(r"^((?:hard|soft) \w+)s$", r"\1", held)))
    values, (points, soft) = [value(card) for card in written.cards], total(written.cards)
    if written.total is None and len(values) == 2 and values[0] == values[1]:
        return Row("pair", values[0])
    if written.total is None and not (len(values) == 2 and soft):
        raise InvalidInput("An index is for a total, a pair or an ace and a card, not for others.")
    return Row("soft" if soft else "hard", points)


def _usual_meaning(cell: Cell, move: Move) -> _Meaning | None:
    """What the books mean by this move in this cell, or None if they can mean two things."""
    (kind, number), up, _ = cell
    if kind == "pair":
        return _usual_for_a_pair(number, up, move)
    doubles = kind == "soft" and 2 <= up <= 6
    match move:
        case Move.HIT if kind == "hard":
            if (number, up) in _OFTEN_SURRENDERED:
                return None
            return _Meaning(Move.DOUBLE if number <= 11 else Move.STAND, rising=False)
        case Move.HIT:
            doubled = number <= 17 or (doubles and number == 18)
            return _Meaning(Move.DOUBLE if doubled else Move.STAND, rising=False)
        case Move.STAND if doubles and number >= 18:
            return _Meaning(Move.DOUBLE, rising=False)
        case Move.DOUBLE if kind == "soft" and number >= 18:
            return _Meaning(Move.STAND, rising=True)
        case Move.SURRENDER if number >= 17:
            # Against an ace, 17 is given up at the low counts, which few tables point out.
            return None if (kind, number, up) == ("hard", 17, 1) else _Meaning(Move.STAND, True)
    return _Meaning(Move.HIT, rising=True)


def _usual_for_a_pair(card: int, up: int, move: Move) -> _Meaning | None:
    match move:
        case Move.SPLIT if (card, up) == (8, 10):
            # Alone among the pairs, these are split at the low counts.
            return None
        case Move.SPLIT:
            return _Meaning(Move.STAND if card >= 9 else Move.HIT, rising=True)
        case Move.STAND if card >= 9:
            return _Meaning(Move.SPLIT, rising=False)
        case Move.HIT if card in (1, 2, 3, 4, 6, 7) and (2 <= up <= 6 or card == 1):
            return _Meaning(Move.SPLIT, rising=False)
        case Move.STAND | Move.SURRENDER if (card, up) == (8, 10):
            return _Meaning(Move.SPLIT, rising=True)
        case Move.STAND | Move.SURRENDER if card == 7 and up in (9, 10, 1):
            return _Meaning(Move.HIT, rising=True)
        case Move.DOUBLE if card == 5:
            return _Meaning(Move.HIT, rising=True)
    return None


def _likely_other(cell: Cell, move: Move) -> Move:
    return Move.SPLIT if cell.row.kind == "pair" and move is not Move.SPLIT else Move.STAND
