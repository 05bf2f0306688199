"""What moves across the felt: cards, chips, the costume, and a great moment's confetti."""

import math
from collections.abc import Iterator
from random import Random

from textual.geometry import Offset

from blackjack_tui.engine.cards import FACE_DOWN
from blackjack_tui.engine.view import HandView
from blackjack_tui.ui.felt.art.cards import MEDIUM, SIZES, CardSize, paint_card
from blackjack_tui.ui.felt.art.chips import paint_stack
from blackjack_tui.ui.felt.art.festive import paint_confetti, paint_headline, scale_within
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.robot import paint_layer
from blackjack_tui.ui.felt.art.tokens import paint_token
from blackjack_tui.ui.felt.big_wins import (
    multipliers_at,
    paint_multiplier,
)
from blackjack_tui.ui.felt.dealers_hand import dealers_card_at, dealers_cards, dealers_size
from blackjack_tui.ui.felt.layout import CIRCLES, Layout
from blackjack_tui.ui.felt.payout import (
    DEALER_DONE,
    anything_returned,
    between,
    collected,
    eased,
    paint_piles,
    piles_of,
)
from blackjack_tui.ui.felt.places import HandPlace, SpotPlace, places_in, spot_places
from blackjack_tui.ui.felt.scene import MOMENTS, Motion, Scene
from blackjack_tui.ui.felt.side_circles import foot_of, side_circles
from blackjack_tui.ui.felt.undressing import paint_layer_lost
from blackjack_tui.ui.kit.canvas import Canvas, Span
from blackjack_tui.words.costume import worn
from blackjack_tui.words.outcome import bonus_won

# A moment's word, and its two inks.
_HEADLINES = {
    "blackjack": ("BLACKJACK!", "gold", "orange"),
    "double": ("DOUBLE WIN!", "mint", "cyan"),
    "bust": ("DEALER BUST!", "ivory", "coral"),
    "pairs": ("A PAIR!", "cyan", "mint"),
    "21+3": ("21+3 HITS!", "cyan", "mint"),
    "lucky-ladies": ("LUCKY LADIES!", "pink", "coral"),
    "match-the-dealer": ("A MATCH!", "cyan", "mint"),
    "bonus": ("BONUS!", "gold", "orange"),
    "22": ("22 IS A TIE", "ivory", "steel"),
}


def paint_flights(canvas: Canvas, scene: Scene, motion: Motion, layout: Layout, look: Look) -> None:
    match motion.what:
        case "deal":
            _deal(canvas, scene, motion, layout, look)
        case "sweep":
            _sweep(canvas, scene, motion.progress, layout, look)
        case "stake" | "token":
            _stake(canvas, scene, motion, layout, look)
        case "pay":
            _pay(canvas, scene, motion.progress, layout, look)
        case "undress":
            paint_layer_lost(canvas, scene, motion.progress, layout, look)
        case "dress":
            _dress(canvas, scene, motion.progress, layout, look)
        case "own":
            motion.painter(canvas, motion.progress, layout, look)
        case "bonus" if paid := multipliers_at(scene.view, motion):
            rain_chips(canvas, motion.progress, layout, look)
            paint_multiplier(canvas, paid, motion.progress, layout, look)
        case what if what in MOMENTS:
            _moment(canvas, scene, motion, layout, look)


def _hands(layout: Layout, scene: Scene) -> Iterator[tuple[SpotPlace, int, HandView, HandPlace]]:
    """The hands on the table, each with its number within its seat."""
    for spot in spot_places(layout, scene.view):
        hands = scene.view.seats[spot.seat].spots[spot.spot].hands
        places = zip(hands, places_in(layout, scene, spot) or (), strict=False)
        for number, (hand, place) in enumerate(places, spot.first_hand):
            yield spot, number, hand, place


def _purse(spot: SpotPlace, layout: Layout) -> Offset:
    """Where a spot's chips come from and go to, just beyond the rail."""
    return Offset(spot.area.x + spot.area.width // 2, 2 * layout.height + layout.scale.cards.rows)


def _house(layout: Layout) -> Offset:
    """Where the dealer's chips and tokens come from and go to."""
    return Offset(layout.robot.x + layout.scale.robot.width // 2, 2 * layout.dealer.stop)


def _stake(canvas: Canvas, scene: Scene, motion: Motion, layout: Layout, look: Look) -> None:
    """Paint chips on their way to a hand from its purse, or a token from the house."""
    for spot, number, _, place in _hands(layout, scene):
        if (spot.seat, number) != (motion.seat, motion.hand):
            continue
        end = place.stack + Offset(place.chip // 2, 0)
        if motion.what == "token":
            paint_token(canvas, *between(_house(layout), end, motion.progress), place.chip, look)
        else:
            at = between(_purse(spot, layout), end, motion.progress)
            paint_stack(canvas, *at, motion.amount, place.chip, look)


def _grown(size: CardSize, progress: float) -> CardSize:
    """A flying card's size, which is smaller near the shoe and the tray so that it fits."""
    return size if progress > 0.3 else SIZES[min(SIZES.index(size) + 1, len(SIZES) - 1)]


def _deal(canvas: Canvas, scene: Scene, motion: Motion, layout: Layout, look: Look) -> None:
    if motion.seat is None:
        count = len(dealers_cards(scene.view))
        ends = [
            (dealers_card_at(layout, scene.view, count, count + 1), dealers_size(layout, count + 1))
        ]
    else:
        ends = [
            (place.card_at(len(hand.cards), len(hand.cards) + 1), place.size)
            for spot, number, hand, place in _hands(layout, scene)
            if (spot.seat, number) == (motion.seat, motion.hand)
        ]
    for end, size in ends:
        mouth = Offset(layout.shoe.x - size.width // 2, 2 * layout.shoe.y)
        paint_card(
            canvas,
            *between(mouth, end, motion.progress),
            FACE_DOWN,
            _grown(size, motion.progress),
            look,
        )


def _pay(canvas: Canvas, scene: Scene, progress: float, layout: Layout, look: Look) -> None:
    view, dealer = scene.view, _house(layout)
    # With nothing to collect, the dealer's part is all that there is to see.
    payout = progress if anything_returned(view) else progress * DEALER_DONE
    for spot, number, _, place in _hands(layout, scene):
        if view.seats[spot.seat].bot:
            continue
        piles = piles_of(view, view.seats[spot.seat].spots[spot.spot], number - spot.first_hand)
        paint_piles(canvas, piles, place, payout, look, (dealer, _purse(spot, layout)))
    for spot in spot_places(layout, view) if view.rules.side_bets else ():
        kinds, chip = list(view.rules.pay_tables), CIRCLES[layout.cards].chip
        circles = dict(zip(kinds, side_circles(layout, view, spot), strict=True))
        for side in view.seats[spot.seat].spots[spot.spot].side_bets:
            paid = between(dealer, foot_of(circles[side.kind]), payout / DEALER_DONE)
            at = between(paid, _purse(spot, layout), collected(payout))
            paint_stack(canvas, *at, max(0, side.net or 0), chip, look)


def _sweep(canvas: Canvas, scene: Scene, progress: float, layout: Layout, look: Look) -> None:
    count = len(scene.view.dealer.cards)
    cards = [
        (dealers_card_at(layout, scene.view, index, count), dealers_size(layout, count))
        for index in range(count)
    ]
    for _, _, hand, place in _hands(layout, scene):
        cards += [(place.card_at(n, len(hand.cards)), place.size) for n in range(len(hand.cards))]
    tray = (
        Offset(layout.tray.x, 2 * layout.tray.y)
        if layout.tray
        else Offset(-layout.scale.cards.width, 0)
    )
    for start, size in cards:
        paint_card(
            canvas, *between(start, tray, progress), FACE_DOWN, _grown(size, 1 - progress), look
        )


def _dress(canvas: Canvas, scene: Scene, progress: float, layout: Layout, look: Look) -> None:
    """Paint a layer on its way back from the player to the robot."""
    layer, size = worn((scene.view.dealer.layers or 0) + 1)[0], layout.scale.robot
    away = 1 - eased(progress)
    x = layout.robot.x + (layout.width // 2 + size.width - layout.robot.x) * away
    drop = 2 * (layout.height - layout.robot.y)
    y = 2 * layout.robot.y + drop * away**2 - size.height * 0.3 * math.sin(math.pi * away)
    paint_layer(canvas, round(x + 2 * math.sin(14 * away)), round(y), layer, size, look)


def _moment(canvas: Canvas, scene: Scene, motion: Motion, layout: Layout, look: Look) -> None:
    word, *inks = _HEADLINES[motion.what]
    middle, progress = (
        Offset(layout.width // 2, layout.banner.start + layout.banner.stop),
        motion.progress,
    )
    if motion.what in ("double", "bonus"):
        rain_chips(canvas, progress, layout, look)
    if motion.what not in ("double", "bust", "22"):
        paint_confetti(canvas, middle, layout.width, progress, look)
    # Not so large that it hides the cards that it is about.
    room = max(layout.width * 2 // 3, min(layout.width, 64))
    arriving = round(layout.width * (1 - eased(4 * progress)))
    scale, caption = scale_within(word, room), ""
    if motion.what == "bonus" and motion.seat is not None:
        caption = bonus_won(scene.view.seats[motion.seat].hands[motion.hand])
        # The two together keep clear of the hand that earned them.
        scale = min(scale, max(1, len(layout.banner) // 3))
        middle -= Offset(0, 2)
    paint_headline(canvas, middle - Offset(arriving, 0), word, inks, scale, look)
    if caption:
        plate = Span(f"  {caption}  ", look.inks["black"], look.inks["gold"], bold=True)
        row = middle.y // 2 + (2 if look.flat or scale < 2 else 5 * scale // 4 + 2)
        canvas.centre(row, [plate], arriving, layout.width)


def rain_chips(canvas: Canvas, progress: float, layout: Layout, look: Look) -> None:
    random, height = Random(0), 2 * layout.height
    width = 7 if layout.scale.cards.width > MEDIUM.width else 5
    for _ in range(16):
        x, start, worth = (
            random.randrange(6, max(7, layout.width - 6)),
            random.random() / 2,
            random.choice((500, 2500, 100_000)),
        )
        if 0 < (fallen := 2 * (progress - start)) < 1:
            paint_stack(canvas, x, round(height * fallen**1.6), worth, width, look)
