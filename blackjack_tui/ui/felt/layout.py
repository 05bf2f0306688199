"""Where everything stands on a felt of a given size. Places are in cells."""

from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from textual.geometry import Offset, Region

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


class Circle(NamedTuple):
    """A betting circle's columns and rows, and the width of the chips in it."""

    width: int
    rows: int
    chip: int


CIRCLES = {
    HUGE: Circle(23, 9, 13),
    LARGE: Circle(17, 6, 9),
    TALL: Circle(15, 6, 7),
    MEDIUM: Circle(13, 5, 7),
    COMPACT: Circle(11, 4, 5),
    SMALL: Circle(9, 3, 5),
    TINY: Circle(7, 3, 5),
}
# A spot that is narrower needs its player's name and purse on two rows.
_ROOM_FOR_A_PLATE = 24
_ROOM_FOR_A_BOT = 10
# A human's share of the width and a bot's. The first that costs the bots no size of card is used.
_SHARES = ((3, 2), (5, 4), (1, 1))


class Layout(NamedTuple):
    """The four bands are rows, from the top. `spots` are as wide as they are for the whole game."""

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

    @property
    def height(self) -> int:
        return self.plates.stop


def layout_for(view: TableView, width: int, height: int) -> Layout:
    bots = tuple(seat.bot for seat in view.seats for _ in seat.spots)
    return _layout(width, height, bots)


def scale_for(width: int, height: int) -> Scale:
    return next(s for s in SCALES if width >= s.least_width and height >= s.least_rows)


def corner_for(width: int, height: int, spots: int = 1) -> tuple[int, int]:
    """A crowd needs the corners, and so gets a shallower curve."""
    if spots <= 2:
        return min(width // 5, height + 4), height
    return width // 7, height * 2 // 3


@lru_cache(maxsize=32)
def _layout(width: int, height: int, bots: tuple[bool, ...]) -> Layout:
    scale = scale_for(width, height)
    even = min(map(len, _columns(width, scale, bots, _SHARES[-1])))
    plate_rows = max(1 if even >= _ROOM_FOR_A_PLATE else 2, (scale.rail + 1) // 2)
    dealer_rows = scale.cards.rows + 1
    free = max(0, height - dealer_rows - scale.banner_rows - plate_rows)
    cards, needed = _crowds_cards(scale, even, free)
    columns = next(
        columns
        for columns in (_columns(width, scale, bots, shares) for shares in _SHARES)
        if _crowds_cards(scale, min(map(len, columns)), free) == (cards, needed)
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
    spots = tuple(
        _spot(each, hands[: len(hands) - clear], (2 * number + 1) / len(bots) - 1, max(0, lift))
        for number, each in enumerate(columns)
    )
    corner = corner_for(width, height, len(bots))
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
    )


def _columns(
    width: int, scale: Scale, bots: tuple[bool, ...], shares: tuple[int, int]
) -> list[range]:
    margin = scale.rail if len(bots) > 2 else 2 * scale.rail + 2
    room = width - 2 * margin
    human, robot = shares
    sums = [0, *accumulate(robot if bot else human for bot in bots)]
    edges = [margin + room * share // sums[-1] for share in sums]
    return [range(*ends) for ends in pairwise(edges)]


def rows_with_circle_below(size: CardSize) -> int:
    """A label, the cards and the circle."""
    return 1 + size.rows + CIRCLES[size].rows


def _crowds_cards(scale: Scale, width: int, rows: int) -> tuple[CardSize, int]:
    """The largest cards that a spot of this width can open with, and the rows that they need."""
    for size in SIZES[SIZES.index(scale.cards) :]:
        if size.opening_width < width and rows_with_circle_below(size) <= rows:
            return size, rows_with_circle_below(size)
        if size.opening_width + CIRCLES[size].width + 1 < width and size.rows + 1 <= rows:
            return size, min(rows, size.rows + 2)
    return TINY, rows


def _spot(columns: range, hands: range, off_centre: float, lift: int) -> Region:
    """The further it is from the middle, the higher it stands on the arc."""
    raised = min(lift, round(1.4 * lift * off_centre**2))
    return Region(columns.start, hands.start + lift - raised, len(columns), len(hands) - lift)


def _dealers_side(
    width: int, band: range, scale: Scale
) -> tuple[Offset, Region | None, Region, Region]:
    """From the left: the tray, the robot, the cards and the shoe. The cards come first."""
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
