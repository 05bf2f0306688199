"""The dealer's side: the tray, the robot, its cards and the shoe."""

import math
from random import uniform

from textual.geometry import Region

from blackjack_tui.engine.cards import FACE_DOWN
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.art.cards import card_sprite, paint_box, paint_fan
from blackjack_tui.ui.felt.art.fittings import paint_shoe, paint_tray, paint_tray_to_judge
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.outfits import outfit_at
from blackjack_tui.ui.felt.art.robot import Mood, paint_robot
from blackjack_tui.ui.felt.backdrop import has_backdrop
from blackjack_tui.ui.felt.band import Band
from blackjack_tui.ui.felt.dealers_hand import (
    dealers_card_at,
    dealers_cards,
    dealers_size,
)
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas, Span, first_fit
from blackjack_tui.ui.kit.live_keys import press
from blackjack_tui.words.cards import dealer_label
from blackjack_tui.words.costume import worn
from blackjack_tui.words.outcome import dealer_busts

_BLINK, _BETWEEN_BLINKS = 0.14, (3.0, 7.0)


class DealerPanel(Band):
    _blinking = False

    def rows(self, layout: Layout) -> range:
        return layout.dealer

    def on_mount(self) -> None:
        self._blink(closed=False)

    def _blink(self, *, closed: bool) -> None:
        blinking = closed and bool(self.app.pace) and self.screen.is_current
        if blinking != self._blinking:
            self._blinking = blinking
            self.redraw()
        seconds = _BLINK if closed else uniform(*_BETWEEN_BLINKS)
        self.set_timer(seconds, lambda: self._blink(closed=not closed))

    def paint_band(self, canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
        view, robot = scene.view, layout.scale.robot
        _paint_fittings(canvas, scene, layout, look)
        mood = mood_of(scene)
        mood = "blinking" if self._blinking and mood == "calm" else mood
        x, y, layers = layout.robot.x, 2 * layout.robot.y, view.dealer.layers
        if layers is None and scene.host:
            scene.host.paint(canvas, x, y, mood, robot, look)
        else:
            costume = outfit_at(look.table).layers if layers is None else worn(layers)
            paint_robot(canvas, x, y, costume, mood, robot, look)
        canvas.clickable(*layout.robot, robot.width, robot.height // 2, press("hush"))
        if scene.progress_of("sweep") is None:
            _paint_cards(canvas, scene, layout, look)


def mood_of(scene: Scene) -> Mood:
    """The robot's mood. It is on the players' side, except where its costume is at stake."""
    view = scene.view
    outcomes = [seat.outcome for seat in view.humans]
    if view.dealer.layers_sold > 0 or (any(outcomes) and dealer_busts(view)):
        return "startled"
    if view.rules.layers:
        return "glad" if "lose" in outcomes else "sorry" if "win" in outcomes else "calm"
    return "glad" if "win" in outcomes else "sorry" if "lose" in outcomes else "calm"


def _paint_fittings(canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
    view, shoe, rules = scene.view, scene.view.shoe, scene.view.rules
    if shoe.left is None:
        left, to_cut, discarded, captions = 1.0, None, 0.0, ["endless"]
    else:
        full = len(rules.pack_cards) * rules.decks
        left, discarded = shoe.left / full, (sum(shoe.discards) + shoe.burnt) / full
        before_cut = rules.cut - (full - shoe.left)
        to_cut = before_cut / full if before_cut > 0 else None
        due = shoe.shuffle_due and not view.in_round
        captions = ["shuffle next", "shuffle"] if due else [f"{shoe.left} left"]
        if scene.host and not due:
            # A host's screen counts the unseen cards, of which the hole card is one.
            captions = ["deck"]
        if scene.hides_cards_left and not due:
            left, to_cut, captions = 1.0, None, ["shoe"]
    if (shuffled := scene.progress_of("shuffle")) is not None:
        used = rules.penetration if view.round else 0
        left, discarded, to_cut, captions = (
            shuffled,
            (1 - shuffled) * used,
            None,
            ["shuffling", "shuffle"],
        )
    paint_shoe(canvas, layout.shoe, left, to_cut, look)
    _caption(canvas, layout.shoe, captions, look)
    if layout.tray:
        if scene.hides_cards_left:
            paint_tray_to_judge(canvas, layout.tray, discarded * rules.decks, rules.decks, look)
        else:
            paint_tray(canvas, layout.tray, discarded, look)
        _caption(canvas, layout.tray, [] if rules.endless else ["discards"], look)


def _caption(canvas: Canvas, place: Region, texts: list[str], look: Look) -> None:
    if texts:
        line = first_fit(
            place.width + 2, *([Span(text, look.small_print, bold=not look.dark)] for text in texts)
        )
        canvas.centre(place.bottom, line, place.x - 1, place.width + 2)


def _paint_cards(canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
    view, motion = scene.view, scene.motion
    hole = scene.secrets.hole if scene.secrets else None
    cards = dealers_cards(view, hole or FACE_DOWN)
    arriving = motion.progress if motion and motion.what == "deal" and motion.seat is None else 0
    count = len(cards) + arriving
    size, turning = dealers_size(layout, count), scene.progress_of("turn")
    shake = (
        round(math.sin(30 * bust) * 2 * (1 - bust)) if (bust := scene.progress_of("bust")) else 0
    )
    y = dealers_card_at(layout, view, 0, count).y
    lefts = [dealers_card_at(layout, view, index, count).x + shake for index in range(len(cards))]
    fan = list(zip(lefts, cards, strict=True))
    if turning is None or look.flat:
        paint_fan(canvas, sorted(fan), y, size, look)
    else:
        paint_fan(canvas, fan[:1], y, size, look)
        narrow = max(1, round(size.width * math.cos(turning * math.pi / 2)))
        edge_on = card_sprite(FACE_DOWN, size, look, narrow)
        canvas.blit(lefts[1] + (size.width - narrow) // 2, y, edge_on)
    if hole and len(cards) > 1:
        mark = Span(" hole ", look.inks["black"], look.inks["gold"], bold=True)
        canvas.centre(y // 2 + size.rows // 2, [mark], lefts[1], size.width)
    if not (cards or view.in_round or has_backdrop(scene, look)):
        pair = sorted(dealers_card_at(layout, view, index, 2) for index in range(2))
        paint_box(canvas, pair[0], pair[1].x, size, look)
    if cards and scene.shows_totals:
        width = min(layout.dealer_cards.width, 2 * size.width + 1)
        row = layout.dealer.stop - size.rows - 1
        canvas.centre(row, [_badge(view, look)], layout.dealer_cards.x, width)


def _badge(view: TableView, look: Look) -> Span:
    inks, dealer = look.inks, view.dealer
    if len(dealer.cards) == 1:
        text = f"shows {'an ace' if dealer.total == 11 else dealer.total}"
    else:
        told = dealer_label(view.rules, dealer.cards).removeprefix("hard ")
        text = f"busts: {dealer.total}" if dealer_busts(view) else f"has {told}"
    ink, paper = (inks["black"], inks["mint"]) if dealer_busts(view) else (inks["ivory"], look.tab)
    return Span(f" Dealer {text} ", ink, paper, bold=True)
