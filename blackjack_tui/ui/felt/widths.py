"""How a crowd shares the felt's width: people before bots, and the spot in play before the rest."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

# Columns: for a bot's face, and for a spot that waits, at the least and at its ease.
_FOR_A_BOT, _LEAST_TO_WAIT, _TO_WAIT = 10, 10, 16
# A person's spot that is this wide can list its side bets beside its chip.
ROOM_FOR_A_LIST = 18


def _in_proportion(room: int, weights: Sequence[int]) -> list[int]:
    edges = [room * share // sum(weights) for share in accumulate(weights, initial=0)]
    return [right - left for left, right in pairwise(edges)]


def bots_width(room: int, people: int, bots: int, wanted: int) -> int:
    """What is left for each bot once each person has the `wanted` columns, or else its face's."""
    least, most = min(_FOR_A_BOT, room // (people + bots)), 2 * room // (3 * people + 2 * bots)
    return max(least, min(most, (room - people * wanted) // bots)) if bots else 0


def by_hands(room: int, hands: Sequence[int]) -> list[int]:
    """The widths of people's spots with so many hands. A split gets most of what can be spared."""
    least = min(ROOM_FOR_A_LIST, room // len(hands))
    spare = _in_proportion(room - least * len(hands), [4 * count - 3 for count in hands])
    return [least + more for more in spare]


def around_play(room: int, hands: Sequence[int], in_play: int, wanted: int) -> list[int]:
    """The widths where the spot in play gets the `wanted` columns, or all that the rest spare."""
    even = room // len(hands)
    # A felt can have no room at all, for a moment, as a window shrinks.
    brief = max(1, min(even, _TO_WAIT, max(_LEAST_TO_WAIT, 3 * even // 4)))
    rest = [brief * (count + 1) // 2 for number, count in enumerate(hands) if number != in_play]
    own = max(even, min(wanted, room - sum(rest)))
    widths = _in_proportion(room - own, rest)
    return [*widths[:in_play], own, *widths[in_play:]]
