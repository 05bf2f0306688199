"""Where each hand of one spot lies, with its label and its chips, all within the spot."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Offset, Region

from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.art.cards import (
    COMPACT,
    HUGE,
    MEDIUM,
    SIZES,
    SMALL,
    TINY,
    CardSize,
    fan_step,
)
from blackjack_tui.ui.felt.art.chips import DISC_WIDTH
from blackjack_tui.ui.felt.art.faces import FACE_HEIGHT, FACE_WIDTH
from blackjack_tui.ui.felt.layout import (
    CIRCLES,
    SMALLEST_CHIP,
    CircleSize,
    Layout,
    is_squat,
    largest_in_a_crowd,
    rows_with_circle_below,
)
from blackjack_tui.ui.felt.scene import Circle, Scene

# The columns of a list of side bets, at most.
_LIST = len(" Ladies +$45 ")
# The columns of felt between two hands in a crowd.
_APART = 3


class HandPlace(NamedTuple):
    """Where a hand lies. `area` is all its own, from its label down; the amount has one row."""

    area: Region
    cards: Region
    size: CardSize
    circle: Region
    chip: int
    amount: Region
    # With the chips beside them, cards keep their left edge; otherwise they stay centred.
    beside: bool = False
    # With no felt between its cards, so that two hands that lie close never read as one.
    closed: bool = False

    def card_at(self, index: int, count: float) -> Offset:
        """A card's place in pixels. A `count` between two numbers is making room for a card."""
        count = max(count, 2)
        step = fan_step(count, self.cards.width, self.size)
        step = min(step, self.size.width) if self.closed else step
        # At rest, the cards lie evenly.
        step = step if count % 1 else int(step)
        spare = self.cards.width - self.size.width - step * (count - 1)
        left = self.cards.x if self.beside else self.cards.x + spare / 2
        return Offset(int(left + index * step), 2 * self.cards.y)

    @property
    def has_one_chip(self) -> bool:
        """Whether its stake is drawn as one chip, with the amount on it."""
        return self.chip == SMALLEST_CHIP

    @property
    def stack(self) -> Offset:
        """The middle of the stake's foot, in pixels."""
        middle = 2 * self.circle.y + self.circle.height
        foot = min(middle + self.chip // 2, 2 * self.circle.bottom - 1)
        return Offset(self.circle.x + self.circle.width // 2, foot)


class SpotPlace(NamedTuple):
    """Where a spot lies. `first_hand` is the number of its first hand within its seat."""

    area: Region
    seat: int
    spot: int
    first_hand: int


def spot_places(layout: Layout, view: TableView) -> list[SpotPlace]:
    areas, places = iter(layout.spots), []
    for number, seat in enumerate(view.seats):
        first_hand = 0
        for index, spot in enumerate(seat.spots):
            places.append(SpotPlace(next(areas), number, index, first_hand))
            first_hand += len(spot.hands)
    return places


@lru_cache(maxsize=256)
def _hand_places(
    area: Region, largest: CardSize, counts: tuple[int, ...], cards_first: bool
) -> list[HandPlace] | None:
    """The hands' places with the largest cards that fit, or None if none do.

    With `cards_first`, a circle shrinks to one chip before the cards do.
    """
    whole = [max(2, count) for count in counts]
    for size in SIZES[SIZES.index(largest) :]:
        opening = size.opening_width if len(whole) == 1 else 0
        fans = [max(opening, size.fan_width(count)) + 1 for count in whole]
        circle = CIRCLES[size]
        if rows_with_circle_below(size) <= area.height or is_squat(size, area.height):
            least = [max(fan, circle.chip + 2) for fan in fans]
            if areas := _shared_out(area, least, 4 * size.width):
                return [
                    _above_circle(each, size, circle, fan)
                    for each, fan in zip(areas, fans, strict=True)
                ]
        if size.rows + 1 <= area.height:
            circle = circle if len(whole) == 1 else circle._replace(width=circle.chip + 2)
            least = [fan + circle.width + 1 + (2 * _APART if cards_first else 0) for fan in fans]
            if areas := _shared_out(area, least, 3 * size.width + circle.width):
                return [_beside_circle(each, size, circle) for each in areas]
        if cards_first and size in (MEDIUM, COMPACT) and size.rows + 2 <= area.height:
            least = [fan + DISC_WIDTH + 1 for fan in fans]
            if areas := _shared_out(area, least, 3 * size.width + DISC_WIDTH):
                return [
                    _beside_chip(each, size, each.width - need)
                    for each, need in zip(areas, least, strict=True)
                ]
            least = [fan + _APART - 1 for fan in fans]
            if size.rows + 3 <= area.height and (areas := _shared_out(area, least, 3 * size.width)):
                return [_above_chip(each, size) for each in areas]
    return _in_two_tiers(area, whole)


def _beside_chip(area: Region, size: CardSize, spare: int) -> HandPlace:
    """Some of the `spare` columns keep the chip and the cards from their neighbours'."""
    margin = min(_APART, (spare + 1) // 2)
    area = area.shrink((0, margin // 2, 0, margin))
    place = _beside_circle(area, size, CIRCLES[TINY])
    chip = place.circle._replace(x=place.cards.x - DISC_WIDTH - 1)
    return place._replace(circle=chip, amount=Region(area.x, chip.bottom, chip.right - area.x, 1))


def _above_chip(area: Region, size: CardSize) -> HandPlace:
    """With only two rows left for it, the chip is tucked under the cards."""
    cards = Region(area.x + 2, area.y + 1, area.width - _APART, size.rows)
    x, is_tucked = cards.x + (cards.width - DISC_WIDTH) // 2, area.bottom - cards.bottom == 2
    chip = Region(x, cards.bottom - is_tucked, DISC_WIDTH, 3)
    amount = Region(chip.right, chip.y + 1, area.right - chip.right, 1)
    return HandPlace(area, cards, size, chip, SMALLEST_CHIP, amount, closed=True)


@lru_cache(maxsize=256)
def _bots_places(area: Region, largest: CardSize, counts: tuple[int, ...]) -> list[HandPlace]:
    """A bot's hands, at the foot of the room above its face; none if they have to be written."""
    for size in SIZES[SIZES.index(largest) :]:
        fewest = 2 if size is TINY else 3
        apart = 1 if size is TINY and len(counts) == 1 else _APART
        least = [size.fan_width(max(fewest, count)) + apart for count in counts]
        room = Region(area.x, area.bottom - size.rows - 1, area.width, size.rows + 1)
        if room.y >= area.y and (areas := _shared_out(room, least, 3 * size.width)):
            return [
                _kept_apart(_without_circle(each, size), count)
                for each, count in zip(areas, counts, strict=True)
            ]
    return []


def _kept_apart(place: HandPlace, count: int) -> HandPlace:
    """The place with felt on both sides of its cards, if they can spare it."""
    roomy = place.cards.width - 2 >= place.size.fan_width(count)
    return place._replace(cards=place.cards.shrink((0, roomy, 0, roomy)), closed=place.size != TINY)


def _in_two_tiers(area: Region, counts: list[int]) -> list[HandPlace] | None:
    """The places of split hands one above another, which leaves no room for circles."""
    half = (len(counts) + 1) // 2
    for size in (SMALL, TINY):
        rows, places = size.rows + 1, []
        for number, tier in enumerate((counts[:half], counts[half:])):
            least = [size.fan_width(count) + 1 for count in tier]
            room = Region(area.x, area.bottom - (2 - number) * rows, area.width, rows)
            places += [
                _without_circle(each, size) for each in _shared_out(room, least, 2 * SMALL.width)
            ]
        if 2 * rows <= area.height and len(places) == len(counts) > 1:
            return places
    return None


def _without_circle(area: Region, size: CardSize) -> HandPlace:
    cards = Region(area.x + 1, area.y + 1, area.width - 1, size.rows)
    nowhere = Region(cards.x + cards.width // 2, cards.bottom, 0, 0)
    return HandPlace(area, cards, size, nowhere, CIRCLES[size].chip, nowhere)


def _shared_out(area: Region, least: list[int], most: int) -> list[Region]:
    """Each hand's width: what it needs and an equal share of the rest; none if short."""
    spare = area.width - sum(least)
    if spare < 0 or not least:
        return []
    if len(least) == 1:
        return [area]
    widths = [max(need, min(most, need + spare // len(least))) for need in least]
    x, areas = area.x + (area.width - sum(widths)) // 2, []
    for width in widths:
        areas.append(Region(x, area.y, width, area.height))
        x += width
    return areas


def _above_circle(area: Region, size: CardSize, circle: CircleSize, fan: int) -> HandPlace:
    squat, rows = is_squat(size, area.height), min(rows_with_circle_below(size), area.height)
    area = Region(area.x, area.bottom - rows, area.width, rows)
    # Wider apart than its own cards are, where it can be, so that two hands never read as one.
    margin = 1 if area.width - fan >= 4 else 0
    cards = Region(area.x + 1 + margin, area.y + 1, area.width - 1 - 2 * margin, size.rows)
    closed = area.width < 2 * size.width + 5
    width = min(circle.width, area.width - 1)
    width -= 1 - width % 2
    ring = Region(
        cards.x + (cards.width - width) // 2, area.bottom - circle.rows, width, circle.rows
    )
    if circle.chip == SMALLEST_CHIP:
        x = min(cards.x + (cards.width - DISC_WIDTH) // 2, area.right - DISC_WIDTH)
        ring = Region(max(x, area.x), cards.bottom, DISC_WIDTH, circle.rows - squat)
        amount = Region(ring.right, ring.y + ring.height // 2, area.right - ring.right, 1)
    elif area.right - ring.right > len("$1,000,000"):
        amount = Region(ring.right + 1, ring.y + ring.height // 2, area.right - ring.right - 1, 1)
    else:
        ring = ring._replace(height=ring.height - 1)
        amount = Region(area.x, ring.bottom, area.width, 1)
    return HandPlace(area, cards, size, ring, circle.chip, amount, closed=closed)


def _beside_circle(area: Region, size: CardSize, circle: CircleSize) -> HandPlace:
    """The first two cards stand as near the middle as the circle lets them."""
    pair = 2 * size.width + 1
    x = max(area.x + circle.width + 1, area.x + (area.width - pair) // 2)
    cards = Region(
        x, area.y + 1, area.right - x - 1 if area.right - x > pair else area.right - x, size.rows
    )
    rows = min(circle.rows, size.rows - 1)
    gap = min(3, x - area.x - circle.width)
    ring = Region(x - gap - circle.width, cards.bottom - 1 - rows, circle.width, rows)
    amount = Region(ring.x, ring.bottom, ring.width, 1)
    return HandPlace(area, cards, size, ring, circle.chip, amount, beside=True)


def face_of(layout: Layout, scene: Scene, place: SpotPlace) -> Region | None:
    """A bot's face, which stands on its name. None for a person, or if the spot is too narrow."""
    area = place.area
    if not scene.view.seats[place.seat].bot or area.width < FACE_WIDTH:
        return None
    scale = 2 if layout.cards is HUGE and area.width > 2 * FACE_WIDTH else 1
    width, rows = scale * FACE_WIDTH, scale * FACE_HEIGHT // 2
    foot = layout.plates.start + 1
    return Region(area.x + (area.width - width + 1) // 2, foot - rows, width, rows)


def room_for_hands(layout: Layout, scene: Scene, place: SpotPlace) -> Region:
    """The spot, but for a bot's face."""
    face, area = face_of(layout, scene, place), place.area
    return area._replace(height=max(0, face.y - area.y)) if face else area


def _smaller(size: CardSize) -> CardSize:
    """The size for cards that are not to be looked at first."""
    return SIZES[min(SIZES.index(size) + 2, SIZES.index(SMALL))]


def _counts(scene: Scene, place: SpotPlace) -> tuple[int, ...]:
    """The cards in each hand. One on its way counts already, and an empty spot has a hand."""
    hands, motion = scene.view.seats[place.seat].spots[place.spot].hands, scene.motion
    counts = [len(hand.cards) for hand in hands] or [0]
    if motion and motion.what == "deal" and motion.seat == place.seat:
        index = motion.hand - place.first_hand
        if index in range(len(hands)):
            counts[index] += 1
    return tuple(counts)


def places_in(layout: Layout, scene: Scene, place: SpotPlace) -> list[HandPlace] | None:
    """The places of a spot's hands, or None if they have to be written out."""
    counts = _counts(scene, place)
    if scene.view.seats[place.seat].bot:
        room = room_for_hands(layout, scene, place)
        return _bots_places(room, _smaller(layout.cards), counts) or _in_two_tiers(
            room, [max(2, count) for count in counts]
        )
    listed = side_list(layout, scene.view, place)
    cards_first = len(layout.spots) > 1 and not listed
    largest = largest_in_a_crowd(layout) if cards_first else layout.cards
    if layout.widened is not None and place.area != layout.spots[layout.widened]:
        largest = _smaller(largest)
    places = _hand_places(place.area, largest, counts, cards_first)
    if places and places[0].circle and listed:
        # All its hands share one chip, so that the list has its room.
        chip = Region(listed.x - DISC_WIDTH - 1, listed.y, DISC_WIDTH, listed.height)
        return [each._replace(circle=chip, amount=Region()) for each in places]
    return places


def side_list(layout: Layout, view: TableView, place: SpotPlace) -> Region | None:
    """Where a spot lists its side bets, if they have no rows of their own."""
    if layout.side_rows or not view.rules.side_bets or view.seats[place.seat].bot:
        return None
    area, rows = place.area, CIRCLES[layout.cards].rows
    width = min(_LIST, area.width - DISC_WIDTH - 2)
    return Region(
        area.x + (area.width - width + DISC_WIDTH + 2) // 2, area.bottom - rows, width, rows
    )


def has_circle(layout: Layout, scene: Scene, circle: Circle) -> bool:
    """Whether the circle shows. A long split takes its room."""
    first = [p for p in spot_places(layout, scene.view) if p.seat == circle.seat][circle.spot]
    return any(place.circle for place in places_in(layout, scene, first) or ())
