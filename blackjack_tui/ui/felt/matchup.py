"""A hand beside the dealer's card on a small table, over a few words."""

from collections.abc import Sequence

from blackjack_tui.ui.felt.art.cards import SIZES, TINY, fan_step, paint_fan
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.robot import HUGE_ROBOT, LARGE_ROBOT, SMALL_ROBOT, paint_host
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, paragraph


def paint_matchup(
    canvas: Canvas, cards: Sequence[str], dealer: Sequence[str], texts: Sequence[str], look: Look
) -> None:
    """Paint the table. The first text is the main one. With no cards, the robot stands there."""
    paint_tabletop(canvas, look)
    spans = (Span(text, look.words, bold=not number) for number, text in enumerate(texts))
    lines = [row for span in spans for row in paragraph(span, canvas.width - 6)]
    free = canvas.height - len(lines) - 2
    if cards:
        below = _paint_cards(canvas, cards, dealer, free, look)
    else:
        roomy = (each for each in (HUGE_ROBOT, LARGE_ROBOT) if each.height // 2 + 2 < free)
        robot = next(roomy, SMALL_ROBOT)
        top = max(0, free - robot.height // 2) // 2
        paint_host(canvas, (canvas.width - robot.width) // 2, 2 * top, "glad", robot, look)
        below = top + robot.height // 2
    for y, line in enumerate(lines, below):
        canvas.centre(y, [line])


def _paint_cards(
    canvas: Canvas, cards: Sequence[str], dealer: Sequence[str], rows: int, look: Look
) -> int:
    """Paint the hand, and to its right the dealer's cards. Return the first free row below."""
    room = canvas.width - 9
    fitting = (
        s
        for s in SIZES
        if s.rows + 1 < rows and s.fan_width(len(cards)) + s.fan_width(len(dealer)) <= room
    )
    size = next(fitting, TINY)
    shown = size.fan_width(len(dealer))
    step = max(size.least_step, int(fan_step(len(cards), room - shown, size)))
    hand = size.width + step * (len(cards) - 1)
    x, top = (canvas.width - hand - shown - 3) // 2, max(1, (rows - size.rows + 1) // 2)
    paint_fan(canvas, [(x + n * step, card) for n, card in enumerate(cards)], 2 * top, size, look)
    fan = [(x + hand + 3 + n * size.least_step, card) for n, card in enumerate(dealer)]
    paint_fan(canvas, fan, 2 * top, size, look)
    canvas.centre(top - 1, [Span("you", look.print)], x, hand)
    canvas.centre(top - 1, [Span("dealer", look.print)], x + hand + 1, shown + 4)
    return top + size.rows + 1


class Interlude(Panel[str]):
    """The robot on a bare table with a few words, in the place of what is being worked out."""

    DEFAULT_CSS = "Interlude { height: 1fr; }"

    def paint_shown(self, canvas: Canvas, words: str, look: Look) -> None:
        paint_matchup(canvas, (), "", words.splitlines(), look)
