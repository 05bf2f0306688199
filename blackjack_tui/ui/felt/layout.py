"""Where everything stands on a felt of a given size. Places are in cells."""

from functools import lru_cache
from itertools import accumulate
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
from blackjack_tui.ui.felt.art.chips import DISC_WIDTH
from blackjack_tui.ui.felt.art.robot import (
    HUGE_ROBOT,
    LARGE_ROBOT,
    ROBOTS_HEAD,
    SMALL_ROBOT,
    RobotSize,
)
from blackjack_tui.ui.felt.widths import ROOM_FOR_A_LIST, around_play, bots_width, by_hands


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
# A spot that is narrower needs its player's name and purse on two rows.
_ROOM_FOR_A_PLATE = 24
# Spots that would be narrower keep the room that empty circles would take.
_ROOM_TO_SPARE = 18


class Layout(NamedTuple):
    """The felt's four bands, as rows from the top.

    Side bets lie in the `side_rows` under each spot or, where there are none, beside its chip.
    With just one such row, they are told in a line.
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
    # The spot in play, if the other people's have given up room to it.
    widened: int | None = None

    @property
    def height(self) -> int:
        return self.plates.stop


class SpotsTaken(NamedTuple):
    """All that a layout takes from a view. `vacant` pairs a seat with the spot that it ends on."""

    bots: tuple[bool, ...]
    vacant: tuple[tuple[int, int], ...]
    side_bets: int
    # The spots that the narrowest seat has, and that its plate can span.
    fewest: int = 1


class Play(NamedTuple):
    """What moves the spots' edges: each one's hands, and which is in play. No band moves for it."""

    hands: tuple[int, ...]
    in_play: int | None
    in_round: bool


def _has_room_for_a_spot(view: TableView, seat: int) -> bool:
    own, taken = view.seats[seat], sum(len(each.spots) for each in view.seats)
    return not own.bot and len(own.spots) < view.rules.spots and taken < MAX_SPOTS


def seating_of(view: TableView) -> SpotsTaken:
    bots = tuple(seat.bot for seat in view.seats for _ in seat.spots)
    if view.rules.spots == 1:
        return SpotsTaken(bots, (), len(view.rules.side_bets))
    ends = enumerate(accumulate(len(seat.spots) for seat in view.seats))
    vacant = tuple((seat, end - 1) for seat, end in ends if _has_room_for_a_spot(view, seat))
    fewest = min(len(seat.spots) for seat in view.seats)
    return SpotsTaken(bots, vacant, len(view.rules.side_bets), fewest)


def _play_of(view: TableView) -> Play:
    hands: list[int] = []
    in_play = None
    for number, seat in enumerate(view.seats):
        first = 0
        for spot in seat.spots:
            if view.turn and view.turn[0] == number and 0 <= view.turn[1] - first < len(spot.hands):
                in_play = None if seat.bot else len(hands)
            first += len(spot.hands)
            hands.append(max(1, len(spot.hands)))
    return Play(tuple(hands), in_play, view.in_round)


def layout_for(view: TableView, width: int, height: int) -> Layout:
    seating = seating_of(view)
    if len(seating.bots) == 1:
        return _layout(width, height, seating)
    return _in_play(width, height, seating, _play_of(view))


def scale_for(width: int, height: int) -> Scale:
    return next(s for s in SCALES if width >= s.least_width and height >= s.least_rows)


def corner_for(width: int, height: int, spots: int = 1) -> tuple[int, int]:
    """The reach of the rail's curve, which is shallower where a crowd needs the corners."""
    if spots <= 2:
        return min(width // 5, height + 4), height
    return width // 7, height * 2 // 3


@lru_cache(maxsize=32)
def _in_play(width: int, height: int, seating: SpotsTaken, play: Play) -> Layout:
    """A crowd's layout, with the people's room shared out for the hands that they hold."""
    layout = _layout(width, height, seating)
    people = [number for number, bot in enumerate(seating.bots) if not bot]
    room, hands = sum(layout.spots[n].width for n in people), [play.hands[n] for n in people]
    widths, widened = by_hands(room, hands), None
    if play.in_play is not None and len(people) > 1:
        own, size = people.index(play.in_play), largest_in_a_crowd(layout)
        below = rows_with_circle_below(size) <= layout.spots[play.in_play].height
        needed = hands[own] * (size.opening_width + (3 if below else DISC_WIDTH + 2))
        if room // len(people) < needed:
            widths = around_play(room, hands, own, needed + size.width - 3)
            widened = play.in_play
    # In a round the side bets need only a line, which is level across all the spots.
    in_a_line = seating.side_bets and play.in_round
    foot = max(layout.spots[n].bottom for n in people) - (0 if layout.side_rows else 1)
    spots, shift = list(layout.spots), 0
    for number, spot in enumerate(layout.spots):
        across = widths[people.index(number)] if number in people else spot.width
        spots[number] = spot._replace(x=spot.x + shift, width=across)
        if in_a_line and number in people:
            top = layout.hands.start
            spots[number] = spots[number]._replace(y=top, height=max(0, foot - top))
        shift += across - spot.width
    return layout._replace(
        spots=tuple(spots),
        side_rows=1 if in_a_line else layout.side_rows,
        vacant={
            seat: layout.vacant[seat]._replace(x=spots[last].right)
            for seat, last in seating.vacant
            if seat in layout.vacant
        },
        widened=widened,
    )


def largest_in_a_crowd(layout: Layout) -> CardSize:
    """A person's largest cards. On a small felt they may be the dealer's, with a smaller chip."""
    return layout.cards if layout.scale.rail > 2 else layout.scale.cards


@lru_cache(maxsize=32)
def _layout(width: int, height: int, seating: SpotsTaken) -> Layout:
    scale, bots = scale_for(width, height), seating.bots
    even = _room(width, scale, seating) // len(bots)
    if seating.vacant and even < _ROOM_TO_SPARE:
        return _layout(width, height, seating._replace(vacant=()))
    if seating.side_bets and len(bots) > 1 and scale.rail == 2:
        listed = _arranged(width, height, seating, even, 0)
        own = (spot for spot, bot in zip(listed.spots, bots, strict=True) if not bot)
        rows = rows_with_circle_below(listed.cards)
        fits = seating.side_bets <= CIRCLES[listed.cards].rows
        if fits and all(spot.width >= ROOM_FOR_A_LIST and spot.height >= rows for spot in own):
            return listed
    side_rows = 0 if not seating.side_bets else 4 if scale.rail > 2 and even > 30 else 2
    return _arranged(width, height, seating, even, side_rows)


def _arranged(width: int, height: int, seating: SpotsTaken, even: int, side_rows: int) -> Layout:
    """The layout with so many rows for side bets. `even` is a spot's width, shared evenly."""
    scale, bots = scale_for(width, height), seating.bots
    # A bot's face reaches into the upper of two rows.
    roomy = even * seating.fewest >= _ROOM_FOR_A_PLATE and not any(bots)
    plate_rows = max(1 if roomy else 2, (scale.rail + 1) // 2)
    dealer_rows = scale.cards.rows + 1
    free = max(0, height - dealer_rows - scale.banner_rows - plate_rows - side_rows)
    listed = seating.side_bets > 0 and not side_rows
    columns = _columns(width, scale, seating)
    own = min(len(each) for each, bot in zip(columns, bots, strict=True) if not bot)
    cards, needed = _crowds_cards(scale, own, free, listed)
    if any(bots):
        needed = max(needed, min(free, rows_with_circle_below(SMALL)))
    # A row of felt between the circles and the rail.
    clear = 1 if free > needed and scale.rail > 2 else 0
    free -= clear
    lift = min(free - needed, scale.cards.rows // 4) if len(bots) > 2 and not any(bots) else 0
    spare = max(0, free - needed - lift)
    dealer = range(dealer_rows + spare // 4)
    banner = range(dealer.stop, dealer.stop + scale.banner_rows + spare - spare // 4)
    plates = range(max(banner.stop, height - plate_rows), height)
    hands = range(banner.stop, plates.start)
    above_side_bets = hands[: max(0, len(hands) - clear - side_rows)]
    spots = tuple(
        Region(each.start, hands.start, len(each), len(hands))
        if bots[number]
        else _spot(each, above_side_bets, (2 * number + 1) / len(bots) - 1, max(0, lift))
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


def _margin(scale: Scale, seating: SpotsTaken) -> int:
    return scale.rail if len(seating.bots) > 2 else 2 * scale.rail + 2


def _room(width: int, scale: Scale, seating: SpotsTaken) -> int:
    """The columns that the spots share."""
    return width - 2 * _margin(scale, seating) - _vacant_width(scale) * len(seating.vacant)


def _columns(width: int, scale: Scale, seating: SpotsTaken) -> list[range]:
    room, bots = _room(width, scale, seating), sum(seating.bots)
    people = len(seating.bots) - bots
    # The very largest cards would leave no felt for the printed rules.
    size = LARGE if scale.cards is HUGE else scale.cards
    # On a small felt the circle lies beside the cards.
    wanted = size.opening_width + (5 if scale.rail > 2 else CIRCLES[size].width + 2)
    for_a_bot = bots_width(room, people, bots, wanted)
    widths = iter(by_hands(room - bots * for_a_bot, [1] * people))
    x, columns = _margin(scale, seating), []
    for number, bot in enumerate(seating.bots):
        columns.append(range(x, x + (for_a_bot if bot else next(widths))))
        x = columns[-1].stop + _vacant_width(scale) * sum(n == number for _, n in seating.vacant)
    return columns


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
