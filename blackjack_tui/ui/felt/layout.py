"""Where everything stands on a felt of a given size. Places are in cells."""

from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from textual.geometry import Offset, Region

from blackjack_tui.engine.rules import MAX_SPOTS
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.art.cards import (
    COMPACT,
    HUGE,
    LARGE,
    MEDIUM,
    SIZES,
    SMALL,
    TALL,
    TINY,
    CardSize,
)
from blackjack_tui.ui.felt.art.robot import (
    HUGE_ROBOT,
    LARGE_ROBOT,
    ROBOTS_HEAD,
    SMALL_ROBOT,
    RobotSize,
)


class Scale(NamedTuple):
    """The sizes that go together, and the least felt that they need."""

    least_width: int
    least_rows: int
    cards: CardSize
    robot: RobotSize
    rail: int
    shoe: tuple[int, int]
    tray: tuple[int, int]
    banner_rows: int


SCALES = (
    Scale(136, 45, HUGE, HUGE_ROBOT, 5, (22, 8), (14, 10), 6),
    Scale(92, 28, LARGE, LARGE_ROBOT, 4, (15, 6), (10, 7), 3),
    Scale(50, 18, MEDIUM, SMALL_ROBOT, 2, (11, 4), (7, 4), 2),
    Scale(0, 0, SMALL, ROBOTS_HEAD, 2, (8, 3), (5, 3), 2),
)


class CircleSize(NamedTuple):
    """A betting circle's columns and rows, and the width of the chips in it."""

    width: int
    rows: int
    chip: int


CIRCLES = {
    HUGE: CircleSize(23, 9, 13),
    LARGE: CircleSize(17, 6, 9),
    TALL: CircleSize(15, 6, 7),
    MEDIUM: CircleSize(13, 5, 7),
    COMPACT: CircleSize(11, 3, 5),
    SMALL: CircleSize(9, 3, 5),
    TINY: CircleSize(7, 3, 5),
}
# Chips this small show only in flight. At rest the stake is one chip, with its amount on it.
SMALLEST_CHIP = CIRCLES[TINY].chip
# A person's spot that is this wide can list its side bets beside its chip.
_ROOM_FOR_A_LIST = 18
# A spot that is narrower needs its player's name and purse on two rows.
_ROOM_FOR_A_PLATE = 24
_ROOM_FOR_A_BOT = 10
# Spots that would be narrower keep the room that empty circles would take.
_ROOM_TO_SPARE = 18
# A human's share of the width and a bot's. The first that costs the bots no size of card is used.
_SHARES = ((3, 2), (5, 4), (1, 1))


class Layout(NamedTuple):
    """The felt's four bands, as rows from the top.

    Side bets lie in the `side_rows` under each spot or, where there are none, beside its chip.
    """

    width: int
    scale: Scale
    dealer: range
    banner: range
    hands: range
    plates: range
    corner: tuple[int, int]
    robot: Offset
    tray: Region | None
    shoe: Region
    dealer_cards: Region
    spots: tuple[Region, ...]
    cards: CardSize
    side_rows: int
    # By seat: the empty circle that would be its next spot.
    vacant: dict[int, Region]

    @property
    def height(self) -> int:
        return self.plates.stop


class Seating(NamedTuple):
    """All that a layout takes from a view. `vacant` pairs a seat with the spot that it ends on."""

    bots: tuple[bool, ...]
    vacant: tuple[tuple[int, int], ...]
    side_bets: bool
    # The spots that the narrowest seat has, and that its plate can span.
    fewest: int = 1


def _has_room_for_a_spot(view: TableView, seat: int) -> bool:
    own, taken = view.seats[seat], sum(len(each.spots) for each in view.seats)
    return not own.bot and len(own.spots) < view.rules.spots and taken < MAX_SPOTS


def seating_of(view: TableView) -> Seating:
    bots = tuple(seat.bot for seat in view.seats for _ in seat.spots)
    if view.rules.spots == 1:
        return Seating(bots, (), bool(view.rules.side_bets))
    ends = enumerate(accumulate(len(seat.spots) for seat in view.seats))
    vacant = tuple((seat, end - 1) for seat, end in ends if _has_room_for_a_spot(view, seat))
    fewest = min(len(seat.spots) for seat in view.seats)
    return Seating(bots, vacant, bool(view.rules.side_bets), fewest)


def layout_for(view: TableView, width: int, height: int) -> Layout:
    return _layout(width, height, seating_of(view))


def scale_for(width: int, height: int) -> Scale:
    return next(s for s in SCALES if width >= s.least_width and height >= s.least_rows)


def corner_for(width: int, height: int, spots: int = 1) -> tuple[int, int]:
    """The reach of the rail's curve, which is shallower where a crowd needs the corners."""
    if spots <= 2:
        return min(width // 5, height + 4), height
    return width // 7, height * 2 // 3


@lru_cache(maxsize=32)
def _layout(width: int, height: int, seating: Seating) -> Layout:
    scale, bots = scale_for(width, height), seating.bots
    even = min(map(len, _columns(width, scale, seating, _SHARES[-1])))
    if seating.vacant and even < _ROOM_TO_SPARE:
        return _layout(width, height, seating._replace(vacant=()))
    if seating.side_bets and len(bots) > 1 and scale.rail == 2:
        listed = _arranged(width, height, seating, even, 0)
        own = (spot for spot, bot in zip(listed.spots, bots, strict=True) if not bot)
        rows = rows_with_circle_below(listed.cards)
        if all(spot.width >= _ROOM_FOR_A_LIST and spot.height >= rows for spot in own):
            return listed
    side_rows = 0 if not seating.side_bets else 4 if scale.rail > 2 and even > 30 else 2
    return _arranged(width, height, seating, even, side_rows)


def _arranged(width: int, height: int, seating: Seating, even: int, side_rows: int) -> Layout:
    """The layout with so many rows for side bets. `even` is a spot's width, shared evenly."""
    scale, bots = scale_for(width, height), seating.bots
    # A bot's face reaches into the upper of two rows.
    roomy = even * seating.fewest >= _ROOM_FOR_A_PLATE and not any(bots)
    plate_rows = max(1 if roomy else 2, (scale.rail + 1) // 2)
    dealer_rows = scale.cards.rows + 1
    free = max(0, height - dealer_rows - scale.banner_rows - plate_rows - side_rows)
    listed = seating.side_bets and not side_rows
    cards, needed = _crowds_cards(scale, even, free, listed)
    columns = next(
        columns
        for columns in (_columns(width, scale, seating, shares) for shares in _SHARES)
        if _crowds_cards(scale, min(map(len, columns)), free, listed) == (cards, needed)
        and min(map(len, columns)) >= min(even, _ROOM_FOR_A_BOT)
    )
    # A row of felt between the circles and the rail.
    clear = 1 if free > needed and scale.rail > 2 else 0
    free -= clear
    lift = min(free - needed, scale.cards.rows // 4) if len(bots) > 2 else 0
    spare = max(0, free - needed - lift)
    dealer = range(dealer_rows + spare // 4)
    banner = range(dealer.stop, dealer.stop + scale.banner_rows + spare - spare // 4)
    plates = range(max(banner.stop, height - plate_rows), height)
    hands = range(banner.stop, plates.start)
    above_side_bets = hands[: max(0, len(hands) - clear - side_rows)]
    spots = tuple(
        _spot(each, above_side_bets, (2 * number + 1) / len(bots) - 1, max(0, lift))
        for number, each in enumerate(columns)
    )
    corner = corner_for(width, height, len(bots))
    if (side_rows or listed or any(bots)) and len(bots) > 2:
        corner = 2 * scale.rail + 1, 2 * scale.rail + 1
    return Layout(
        width,
        scale,
        dealer,
        banner,
        hands,
        plates,
        corner,
        *_dealers_side(width, dealer, scale),
        spots,
        cards,
        side_rows,
        {
            seat: spots[last]._replace(x=spots[last].right, width=_vacant_width(scale))
            for seat, last in seating.vacant
        },
    )


def _vacant_width(scale: Scale) -> int:
    return 13 if scale.rail > 2 else 9


def _columns(width: int, scale: Scale, seating: Seating, shares: tuple[int, int]) -> list[range]:
    bots, vacant = seating.bots, _vacant_width(scale)
    margin = scale.rail if len(bots) > 2 else 2 * scale.rail + 2
    room = width - 2 * margin - vacant * len(seating.vacant)
    human, robot = shares
    sums = [0, *accumulate(robot if bot else human for bot in bots)]
    edges = [margin + room * share // sums[-1] for share in sums]
    shifts = (vacant * sum(last < n for _, last in seating.vacant) for n in range(len(bots)))
    return [range(a + by, b + by) for (a, b), by in zip(pairwise(edges), shifts, strict=True)]


def rows_with_circle_below(size: CardSize) -> int:
    """The rows that a label, the cards and the circle take."""
    return 1 + size.rows + CIRCLES[size].rows


def is_squat(size: CardSize, rows: int) -> bool:
    """Whether small cards are a row short, which they gain with a flatter chip."""
    return size is SMALL and rows == rows_with_circle_below(size) - 1


def _crowds_cards(scale: Scale, width: int, rows: int, listed: bool) -> tuple[CardSize, int]:
    """The largest cards that a spot of this width can open with, and the rows that they need.

    With side bets `listed` beside the chip, that has to lie under the cards.
    """
    for size in SIZES[SIZES.index(scale.cards) :]:
        if size.opening_width < width and rows_with_circle_below(size) <= rows:
            return size, rows_with_circle_below(size)
        if listed:
            continue
        if size.opening_width < width and is_squat(size, rows):
            return size, rows
        if size.opening_width + CIRCLES[size].width + 1 < width and size.rows + 1 <= rows:
            return size, min(rows, size.rows + 2)
    return TINY, rows


def _spot(columns: range, hands: range, off_centre: float, lift: int) -> Region:
    """A spot's region. The further it is from the middle, the higher it stands on the arc."""
    raised = min(lift, round(1.4 * lift * off_centre**2))
    return Region(columns.start, hands.start + lift - raised, len(columns), len(hands) - lift)


def _dealers_side(
    width: int, band: range, scale: Scale
) -> tuple[Offset, Region | None, Region, Region]:
    """The places of the tray, the robot, the cards and the shoe. The cards get room first."""
    cards, gap = scale.cards, scale.rail if width >= scale.least_width + 20 else 1
    edge, top = scale.rail + 1 + gap, band.stop - cards.rows

    def standing(x: int, size: tuple[int, int]) -> Region:
        return Region(x, top + (cards.rows - size[1] - 1) // 2, *size)

    shoe = standing(width - edge - scale.shoe[0], scale.shoe)
    tray: Region | None = standing(edge, scale.tray)
    left = edge + scale.tray[0] + gap
    if shoe.x - left - scale.robot.width < cards.fan_width(3) + 2:
        tray, left = None, scale.rail + 1
    if shoe.x - left - scale.robot.width < cards.fan_width(3) + 2:
        # Just out of the picture, where cards can still come from.
        shoe = shoe._replace(x=width + 1)
    pair = 2 * cards.width + 1
    right = min(shoe.x - 2, width - scale.rail - 1)
    cards_x = max((width - pair) // 2, left + scale.robot.width + 2)
    robot_x = max(left, cards_x - scale.robot.width - 2 - gap)
    robot = Offset(robot_x, band.stop - scale.robot.height // 2)
    return robot, tray, shoe, Region(cards_x, top, right - cards_x, cards.rows)
