"""The players' hands in full cards: every seat's where they fit, or else the one in front."""

from typing import NamedTuple

from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import HandView, TableView
from blackjack_tui.ui.felt.art import cards as art
from blackjack_tui.ui.felt.observer import FeltPanel
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, clip, first_fit
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.words.cards import hand_label, short_total
from blackjack_tui.words.outcome import RESULTS, hand_result

_LABEL_WIDTHS = (26, 18, 13)
_ROOM_FOR_A_SEAT = 19


class _Place(NamedTuple):
    seat: int
    hand: int
    x: int
    width: int
    fan: int


def result_ink(result: str | None) -> Colour:
    return (
        "text-success"
        if result in ("win", "blackjack")
        else "foreground"
        if result in ("push", "tie")
        else "text-error"
    )


class HandsPanel(FeltPanel):
    def _places(self, view: TableView, front: int) -> list[_Place]:
        style, room = self.card_style, self.size.width - 2
        hands = [(s, h) for s, seat in enumerate(view.seats) for h in range(len(seat.hands))]
        if len(hands) * _ROOM_FOR_A_SEAT > room:
            hands = [(seat, index) for seat, index in hands if seat == front]
        counts = [max(2, len(view.seats[seat].hands[index].cards)) for seat, index in hands]
        gap = 4 if room >= 30 * max(len(hands), 3) else 2
        room -= gap * (len(hands) - 1)
        steps = range(style.width + 1, art.NARROWEST_STEP - 1, -1)
        for step, label in ((step, label) for step in steps for label in _LABEL_WIDTHS):
            fans = [art.fan_width(count, step, style) for count in counts]
            widths = [max(fan, label) for fan in fans]
            if sum(widths) <= room:
                break
        else:
            fans = widths = [room // len(hands)] * len(hands)
        x, places = 1 + (room - sum(widths)) // 2, []
        for (seat, index), width, fan in zip(hands, widths, fans, strict=True):
            places.append(_Place(seat, index, x, width, fan))
            x += width + gap
        return places

    def landing(self, view: TableView, seat: int, index: int) -> tuple[int, int]:
        """Where a hand's latest card lies."""
        [place] = [p for p in self._places(view, seat) if (p.seat, p.hand) == (seat, index)]
        first = len(view.seats[seat].hands[index].cards) == 1
        left = place.x + (place.width - place.fan) // 2
        return left if first else left + place.fan - self.card_style.width, 1

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view, style = scene.view, self.card_style
        places = self._places(view, scene.seat)
        if not places:
            self._paint_empty(canvas, scene)
        for place in places:
            hand = view.seats[place.seat].hands[place.hand]
            active = view.turn == (place.seat, place.hand)
            left = place.x + (place.width - place.fan) // 2
            canvas.centre(0, _label(view, place, active), place.x, place.width)
            art.paint_fan(canvas, left, 1, hand.cards, place.fan, style)
            if hand.result:
                ink = result_ink(hand.result)
                texts = (hand_result(hand), RESULTS[hand.result], clip(hand.result, place.width))
                line = first_fit(place.width, *([Span(t, ink, bold=True)] for t in texts))
                canvas.centre(style.height + 1, line, place.x, place.width)
                continue
            if active:
                canvas.put(left, style.height + 1, "━" * place.fan, "text-accent")
            if note := _stake(hand):
                canvas.centre(
                    style.height + 1, [Span(f" {note} ", "text-accent")], place.x, place.width
                )

    def _paint_empty(self, canvas: Canvas, scene: Scene) -> None:
        style, seat = self.card_style, scene.view.seats[scene.seat]
        x = (canvas.width - art.fan_width(2, style.width + 1, style)) // 2
        note = " sat out" if scene.view.round else ""
        canvas.centre(
            0,
            [
                Span(clip(seat.name, 24).upper(), "foreground-muted", bold=True),
                Span(note, "foreground-muted"),
            ],
        )
        for index in range(2):
            art.paint_outline(canvas, x + index * (style.width + 1), 1, style)
        if scene.bets is not None and not scene.view.round:
            hint = "Set your bet, then deal" if scene.view.rules.betting else "Get closest to 21"
            canvas.centre(style.height + 1, [Span(hint, "foreground-muted")])


def _stake(hand: HandView) -> str:
    return (f"◉ {money(hand.bet)}" if hand.bet else "") + (
        " x2" if hand.doubled and not hand.bet else ""
    )


def _label(view: TableView, place: _Place, active: bool) -> Line:
    seat = view.seats[place.seat]
    hand, number = seat.hands[place.hand], place.hand + 1
    names = [clip(seat.name, width).upper() for width in (24, 12, 6)]
    if len(seat.hands) > 1:
        names = (
            [f"{name} {number}" for name in names] if len(view.seats) > 1 else [f"HAND {number}"]
        )
        names.append(str(number))
    ink: Colour = "text-accent" if active else "foreground-muted"
    marker = "▶ " * active
    total = hand_label(hand) if len(hand.cards) > 1 else ""
    paper: Colour = "red" if hand.bust else "gold" if active or total == "blackjack" else "panel"
    figure: Colour = "white" if paper == "red" else "black" if paper == "gold" else "foreground"

    def line(name: str, badge: str) -> Line:
        text = Span(badge, figure, paper, bold=True)
        return [Span(name, ink, bold=True), *[text] * bool(total)]

    return first_fit(
        place.width,
        *(line(f"{marker}{name} ", f" {total} ") for name in names),
        line(marker, f" {total} "),
        line(marker.strip(), total),
        line(marker.strip(), f" {short_total(hand)} "),
    )
