"""Every seat of a full table, in small."""

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.view import SeatView
from blackjack_tui.ui.felt.art.cards import CardStyle, card_style, small_card
from blackjack_tui.ui.felt.hands_panel import result_ink
from blackjack_tui.ui.felt.observer import SceneDrawing
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, clip, first_fit
from blackjack_tui.words.cards import short_total


class SeatsBar(SceneDrawing):
    DEFAULT_CSS = "SeatsBar { height: 4; }"

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view = scene.view
        pitch = min((canvas.width + 1) // len(view.seats), 28)
        left, width = (canvas.width + 1 - pitch * len(view.seats)) // 2, pitch - 1
        for index, seat in enumerate(view.seats):
            x, front = left + index * pitch, index == scene.seat
            canvas.clickable(x, 0, width, canvas.height, f"screen.seat({index})")
            canvas.fill(x, 0, width, 1, "gold" if front else "off")
            name = clip("▶" * front + seat.name, width)
            lines = (
                [Span(name, "black" if front else "foreground", bold=True)],
                _cards(seat, width, card_style(self.app)),
                _standing(seat, width),
                _purse(scene, index, width),
            )
            for y, line in enumerate(lines):
                canvas.centre(y, line, x, width)


def _cards(seat: SeatView, width: int, style: CardStyle) -> Line:
    def line(gap: str, suit: bool) -> Line:
        spans: list[Span] = []
        for hand in seat.hands:
            spans += [Span(" ")] * bool(spans)
            for n, card in enumerate(hand.cards):
                spans += [
                    small_card(card, style, shaded=not gap and n % 2 == 1, suit=suit),
                    Span(gap),
                ]
        return spans[:-1]

    count = [Span(f"{sum(len(hand.cards) for hand in seat.hands)} cards", "foreground-muted")]
    return first_fit(width, line(" ", True), line("", True), line("", False), count)


def _standing(seat: SeatView, width: int) -> Line:
    """The totals, and the stake or the result."""
    if not seat.hands:
        return []
    dealt = [hand for hand in seat.hands if hand.cards]
    totals = Span("/".join(map(short_total, dealt)), bold=True)
    in_full = totals._replace(text=totals.text.replace("s", "soft "))
    if seat.outcome:
        text = money(seat.net, signed=True) if seat.net else seat.outcome
        tail = Span(text, result_ink(seat.outcome), bold=True)
    else:
        tail = Span(money(seat.staked) if seat.staked else "", "text-accent")
    alone = tail if seat.outcome else totals
    return first_fit(
        width,
        *([each, Span(" "), tail] for each in (in_full, totals)),
        [alone._replace(text=clip(alone.text, width))],
    )


def _purse(scene: Scene, index: int, width: int) -> Line:
    view, seat = scene.view, scene.view.seats[index]
    if not view.rules.betting:
        return [Span(clip("-".join(map(str, seat.tally)), width), "foreground-muted")]
    balances = [money(seat.balance), clip(money(seat.balance // DOLLAR * DOLLAR), width)]
    if scene.bets is None or seat.bot or view.phase != "betting":
        return first_fit(width, *([Span(text, "foreground-muted")] for text in balances))
    bet = scene.bets[index]
    stake = Span(clip(f"◉{money(bet)}" if bet else "out", width), "text-accent", bold=True)
    both = (
        [Span(f"{text} ", "foreground-muted"), stake]
        for text in (*balances, balances[1].replace(",", ""))
    )
    return first_fit(width, *both, [stake])
