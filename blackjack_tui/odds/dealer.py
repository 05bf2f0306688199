"""The dealer's final totals, for many shoes at once."""

from functools import lru_cache
from itertools import count, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import VALUES, rank_of
from blackjack_tui.engine.hands import Total
from blackjack_tui.engine.payouts import ENDS, dealers_end
from blackjack_tui.engine.rules import Rules

Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]
Mask = NDArray[np.bool_]

# The values up to this one are low. Hands differ mostly in those, but have few ways to hold them.
_LOW = 3
_SPARSE = 16
_VALUES = np.array(VALUES)


class DealerSets(NamedTuple):
    """Every set of cards that the dealer can end up drawing, with its outcome and its orderings."""

    counts: Ints
    outcomes: Ints
    ways: Ints


class Drawings(NamedTuple):
    """The dealer's sets, each as a low part and a high part.

    A set's chance is a product over the values, so each part's share is found just once. The
    `lows` have the whole set's size as their last column. Both parts are in the order of their
    number of high cards, and each number has its `orderings[outcome, high part, low part]`.
    """

    lows: Ints
    highs: Ints
    orderings: list[Floats]
    outcomes: Ints
    most: int


def outcome_of(rules: Rules, hard: int, ace: bool, cards: int, player: int) -> int | None:
    """How the dealer's hand ends, or None while the dealer must draw."""
    soft = ace and hard <= 11
    points = hard + 10 if soft else hard
    draws = cards < 2 or rules.dealer_hits(Total(points, soft), player)
    return None if draws else dealers_end(rules, points, cards)


@lru_cache(maxsize=256)
def natural_maker(rules: Rules, held: tuple[int, ...]) -> int | None:
    """The value of the second card that would give the dealer a natural."""
    cards = tuple(map(rank_of, held))
    return next((v for v in (1, 10) if rules.dealer_has_natural((*cards, rank_of(v)))), None)


def _dealers_task(
    rules: Rules, held: tuple[int, ...], player: int
) -> tuple[Rules, tuple[int, ...], int]:
    """Only what the dealer's drawing depends on, so that tables can share it."""
    essentials = Rules(
        hit_soft_17=rules.hit_soft_17,
        dealer_draws=rules.dealer_draws,
        naturals=rules.naturals,
        push_22=rules.push_22,
    )
    if len(held) == 2 and 1 not in held:
        held = (sum(held) // 2, (sum(held) + 1) // 2)
    return essentials, held, player if rules.dealer_draws == "to-match" else 0


def dealer_sets(rules: Rules, held: tuple[int, ...], player: int) -> DealerSets:
    return _dealer_sets(*_dealers_task(rules, held, player))


@lru_cache(maxsize=256)
def _outcomes(rules: Rules, cards: int, player: int) -> Ints:
    """`outcome_of` by [ace, hard total], with -1 while the dealer must draw."""
    found = ([outcome_of(rules, n, ace, cards, player) for n in range(32)] for ace in (False, True))
    return np.array([[-1 if each is None else each for each in row] for row in found])


# A dealer who draws to match has a set for each total, and all of them would take too much memory.
@lru_cache(maxsize=48)
def _dealer_sets(rules: Rules, held: tuple[int, ...], player: int) -> DealerSets:
    # A set is packed into one number, five bits for each value.
    finished: list[tuple[Ints, Ints, Ints]] = []
    packed, hard, ace, ways = (np.array([each]) for each in (0, sum(held), 1 in held, 1))
    for cards in count(len(held)):
        outcome = _outcomes(rules, min(cards, 3), player)[1 * ace, hard]
        draws = outcome < 0
        finished.append((packed[~draws], outcome[~draws], ways[~draws]))
        if not draws.any():
            break
        grown = (packed[draws, None] + (1 << 5 * (_VALUES - 1))).ravel()
        packed, first, which = np.unique(grown, return_index=True, return_inverse=True)
        hard = (hard[draws, None] + _VALUES).ravel()[first]
        ace = (ace[draws, None] | (_VALUES == 1)).ravel()[first]
        ways = np.bincount(which, ways[draws].repeat(len(VALUES))).astype(np.int64)
    sets, ends, ways_to = (np.concatenate(each) for each in zip(*finished, strict=True))
    return DealerSets((sets[:, None] >> 5 * np.arange(10)) & 31, ends, ways_to)


@lru_cache(maxsize=48)
def _drawings(rules: Rules, held: tuple[int, ...], player: int) -> Drawings:
    counts, ends, ways_to = _dealer_sets(rules, held, player)
    outcomes, end_of = np.unique(ends, return_inverse=True)
    high_cards, lows, highs, by_number = counts[:, _LOW:].sum(1), [], [], []
    for number in sorted(set(high_cards.tolist())):
        rows = np.flatnonzero(high_cards == number)
        (low, low_of), (high, high_of) = (
            _distinct(part) for part in np.hsplit(counts[rows], [_LOW])
        )
        orderings = np.zeros((len(outcomes), len(high), len(low)))
        orderings[end_of[rows], high_of, low_of] = ways_to[rows]
        by_number.append(orderings)
        lows.append(np.column_stack([low, low.sum(1) + number]))
        highs.append(high)
    most = int(counts.sum(1).max())
    return Drawings(np.vstack(lows), np.vstack(highs), by_number, outcomes, most)


def _distinct(rows: Ints) -> tuple[Ints, Ints]:
    """The different rows, and which of them each is. They differ by no more than hands' cards."""
    columns = np.ascontiguousarray(rows.T)
    above = columns - columns.min(1, keepdims=True)
    sizes = above.max(1).astype(np.int64) + 1
    numbers, which = used(np.einsum("c,cr->r", sizes.cumprod() // sizes, above))
    one_of_each = np.empty_like(numbers)
    one_of_each[which] = np.arange(len(rows))
    return rows[one_of_each], which


def used(numbers: Ints) -> tuple[Ints, Ints]:
    """The different numbers, and which of them each is. Those that lie close need no sorting."""
    if (highest := int(numbers.max(initial=0))) > _SPARSE * max(len(numbers), 2000):
        return np.unique(numbers, return_inverse=True)
    is_there = np.zeros(highest + 1, dtype=bool)
    is_there[numbers] = True
    different = np.flatnonzero(is_there)
    places = np.empty(len(is_there), dtype=np.min_scalar_type(len(different)))
    places[different] = np.arange(len(different))
    return different, places[numbers].astype(np.int64)


@lru_cache(maxsize=64)
def _ways_to_draw(fewer_than: int, most: int, *, endless: bool) -> Floats:
    drawn = np.zeros(most) if endless else np.arange(most)
    ways = np.ones((most + 1, fewer_than))
    ways[1:] = np.maximum(np.arange(fewer_than) - drawn[:, None], 0)
    return ways.cumprod(0)


def _in_order(cards: Ints, most: int, *, endless: bool) -> Floats:
    """The ways to draw k in order from so many cards, indexed [k, ...]. Below 0 counts as none."""
    fewer_than = 2 ** int(cards.max(initial=0)).bit_length()
    return _ways_to_draw(max(fewer_than, 512), most, endless=endless).take(cards, 1, mode="clip")


def _product(ways: Floats, counts: Ints) -> Floats:
    """The ways by [set, shoe], from `ways[k, value, shoe]` and `counts[set, value]`."""
    product: Floats = ways[counts[:, 0], 0]
    for column in range(1, counts.shape[1]):
        product *= ways[counts[:, column], column]
    return product


def chances_in_order(sets: Ints, shoes: Ints) -> Floats:
    """The chance, by [set, shoe], that a finite shoe deals the set next, in a given order."""
    sizes = sets.sum(1)
    most = int(sizes.max(initial=0))
    ways, orders = (_in_order(cards, most, endless=False) for cards in (shoes.T, shoes.sum(1)))
    chances: Floats = _product(ways, sets) / np.maximum(orders[sizes], 1)
    return chances


def finals(rules: Rules, held: tuple[int, ...], player: int, shoes: Ints) -> Floats:
    """The dealer's chances by [shoe, end]. `player` is any total to be matched."""
    result = np.zeros((len(shoes), ENDS))
    ends, chances = chances_of_ends(rules, held, player, shoes)
    result[:, ends] = chances
    return result


def chances_of_ends(
    rules: Rules, held: tuple[int, ...], player: int, shoes: Ints
) -> tuple[Ints, Floats]:
    """The ends that the dealer can come to, and their chances by [shoe, which of them]."""
    sets, endless = _drawings(*_dealers_task(rules, held, player)), rules.endless
    if not len(shoes) or not sets.most:
        return sets.outcomes, np.ones((len(shoes), len(sets.outcomes)))
    (low, low_of), (high, high_of) = _distinct(shoes[:, :_LOW]), _distinct(shoes[:, _LOW:])
    # Shoes with as many high cards make a block, in which each low part meets each high part.
    totals, block_of = np.unique(high.sum(1), return_inverse=True)
    by_block, widths = np.argsort(block_of, kind="stable"), np.bincount(block_of)
    starts = widths.cumsum() - widths
    column_of = by_block.argsort() - starts[block_of]
    by_low_set = _by_low_set(sets, high[by_block], endless=endless)
    # A row is a low part in a block. Its share of a chance hangs on the shoe's size too.
    both, row_of = used(block_of[high_of] * len(low) + low_of)
    blocks, which = np.divmod(both, len(low))
    rows = np.column_stack([low[which], low.sum(1)[which] + totals[blocks]])
    ways = _in_order(rows.T, sets.most, endless=endless)
    ways[:, -1] = 1 / np.where(ways[:, -1] > 0, ways[:, -1], np.inf)
    row_starts = widths[blocks].cumsum() - widths[blocks]
    found = np.empty((widths[blocks].sum(), len(sets.outcomes)))
    for first, last in pairwise(np.searchsorted(blocks, range(len(totals) + 1)).tolist()):
        start, width = starts[blocks[first]], widths[blocks[first]]
        np.matmul(
            _product(ways[:, :, first:last], sets.lows).T,
            by_low_set[start : start + width].reshape(-1, len(sets.lows)).T,
            out=found[row_starts[first] :][: (last - first) * width].reshape(last - first, -1),
        )
    return sets.outcomes, found.take(row_starts[row_of] + column_of[high_of], 0)


def _by_low_set(sets: Drawings, highs: Ints, *, endless: bool) -> Floats:
    """The high parts' share of each chance, by [shoe's high part, outcome, set's low part]."""
    ways = _product(_in_order(highs.T, sets.most, endless=endless), sets.highs)
    found, row, column = np.empty((len(highs), len(sets.outcomes), len(sets.lows))), 0, 0
    for orderings in sets.orderings:
        _, rows, columns = orderings.shape
        place = found.swapaxes(0, 1)[:, :, column : column + columns]
        np.matmul(ways[row : row + rows].T, orderings, out=place)
        row, column = row + rows, column + columns
    return found
