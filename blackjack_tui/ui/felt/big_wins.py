"""Wins of many times the bet: the multiplier as it counts up, and the confetti that stays."""

import math
from collections.abc import Sequence
from random import Random

from textual.geometry import Offset

from blackjack_tui.engine.bonuses import Bonus
from blackjack_tui.engine.view import HandView, TableView
from blackjack_tui.ui.felt.art.festive import CONFETTI, paint_confetti, paint_headline, scale_within
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.scene import Motion, Scene
from blackjack_tui.ui.kit.canvas import Canvas, Span, first_fit

# The share of a moment for which a multiplier counts up.
_COUNTING = 0.6
# A win of so many times the bet, and its headline.
_BIG_WINS = ((10, "HUGE WIN!"), (3, "BIG WIN!"))


def big_win(scene: Scene) -> str:
    """The headline for a hosted round that won several times its bet, or nothing."""
    seat = scene.view.seat
    if not (scene.host and seat.outcome == "win"):
        return ""
    return next((words for times, words in _BIG_WINS if seat.net >= times * seat.bet), "")


def paint_fallen_confetti(canvas: Canvas, layout: Layout, look: Look) -> None:
    """What stays on the felt after a big win, under the cards."""
    random, rail = Random(0), layout.scale.rail
    rows = range(layout.banner.start, layout.hands.stop)
    for _ in range(layout.width * len(rows) // 9):
        x, y = random.randrange(rail, layout.width - rail), random.choice(rows)
        ink, half = look.inks[random.choice(CONFETTI)], random.randrange(2)
        if look.flat:
            canvas.put(x, y, "*" * half, ink, bold=True)
        else:
            canvas.block(x, 2 * y + half, 1, 1, ink)


def multipliers_paid(view: TableView, hand: HandView) -> list[Bonus]:
    """The bonuses that multiplied a hand's win, the smallest first."""
    paid = hand.bonus.name if hand.bonus else ""
    lines = (line for line in reversed(view.rules.bonus_lines) if line.multiplies)
    return [b for b in lines if b.name in paid and b.fits(hand.cards, doubled=hand.doubled)]


def multipliers_at(view: TableView, moment: Motion) -> list[Bonus]:
    return multipliers_paid(view, view.seats[moment.seat or 0].hands[moment.hand])


def paint_multiplier(
    canvas: Canvas, paid: Sequence[Bonus], progress: float, layout: Layout, look: Look
) -> None:
    """Paint the multiplier as it counts up, one bonus at a time."""
    so_far = paid[: 1 + int(len(paid) * progress / _COUNTING)]
    named = [f"{bonus.name} ×{bonus.share}" for bonus in so_far]
    times = math.prod(bonus.share for bonus in so_far)
    captions = [" · ".join(named[first:]) for first in range(len(named))]
    paint_in_lights(canvas, f"×{times}", captions, progress, layout, look)


def paint_in_lights(
    canvas: Canvas, word: str, captions: Sequence[str], progress: float, layout: Layout, look: Look
) -> None:
    """The caption takes the banner's last row, and the word stands on it, clear of the hand."""
    row = layout.banner.stop - 1
    scale = min(scale_within(word, layout.width - 4), 3 if layout.scale.rail > 2 else 2)
    middle = Offset(layout.width // 2, 2 * row - (4 if look.flat else (5 * scale + 5) // 2))
    paint_confetti(canvas, middle, layout.width, progress, look)
    paint_headline(canvas, middle, word, ("gold", "orange"), scale, look)
    plates = ([Span(f" {text} ", look.inks["black"], look.inks["gold"], True)] for text in captions)
    canvas.centre(row, first_fit(layout.width, *plates))
