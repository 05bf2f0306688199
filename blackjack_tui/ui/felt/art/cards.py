"""Cards, made from background fills so that they stay solid in any terminal."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.engine.cards import SUIT_SIGNS, value
from blackjack_tui.ui.kit.canvas import Canvas, Span
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.shell import Shell
from blackjack_tui.words.cards import rank_label

FACE_DOWN = "??"
# The least of a card that still shows its rank and suit.
NARROWEST_STEP = 2


class CardStyle(NamedTuple):
    width: int = 7
    height: int = 5
    ascii: bool = False
    four_colour: bool = False


def card_style(app: Shell, width: int = 7, height: int = 5) -> CardStyle:
    settings = app.settings
    return CardStyle(width, height, settings.ascii_cards or app.ascii_only, settings.four_colour)


# Pips as rows of left, middle and right, from the top of the card down.
_PIPS = {
    2: ".x. ... ... ... .x.",
    3: ".x. ... .x. ... .x.",
    4: "x.x ... ... ... x.x",
    5: "x.x ... .x. ... x.x",
    6: "x.x ... x.x ... x.x",
    7: "x.x .x. x.x ... x.x",
    8: "x.x .x. x.x .x. x.x",
    9: "x.x x.x .x. x.x x.x",
    10: "x.x xxx ... xxx x.x",
}
_TALL_PIPS = {9: "x.x ... x.x .x. x.x ... x.x", 10: "x.x .x. x.x ... x.x .x. x.x"}
_CROWNS = {"J": "_/>", "Q": "oOo", "K": "\\^/"}


def _ink(card: str, style: CardStyle) -> Colour:
    if style.four_colour and card[1] in "DC":
        return "blue" if card[1] == "D" else "green"
    return "red" if card[1] in "HD" else "black"


def _suit(card: str, style: CardStyle) -> str:
    return card[1] if style.ascii else SUIT_SIGNS[card[1]]


def small_card(card: str, style: CardStyle, *, shaded: bool = False, suit: bool = True) -> Span:
    if card == FACE_DOWN:
        return Span("??", "white", "back")
    text = rank_label(card) + (_suit(card, style) if suit else "")
    return Span(text, _ink(card, style), "shade" if shaded else "card", bold=True)


def _frame(
    canvas: Canvas, x: int, y: int, style: CardStyle, ink: Colour, inside: str = " "
) -> None:
    across, down, corners = ("-", "|", "++++") if style.ascii else ("─", "│", "╭╮╰╯")
    inner = style.width - 2
    canvas.put(x, y, corners[0] + across * inner + corners[1], ink)
    for row in range(y + 1, y + style.height - 1):
        canvas.put(x, row, down + inside * inner + down, ink)
    canvas.put(x, y + style.height - 1, corners[2] + across * inner + corners[3], ink)


def paint_outline(canvas: Canvas, x: int, y: int, style: CardStyle) -> None:
    _frame(canvas, x, y, style, "faint")


def paint_card(
    canvas: Canvas,
    x: int,
    y: int,
    card: str,
    style: CardStyle,
    showing: int | None = None,
    paper: Colour = "card",
) -> None:
    """`showing` is how many columns the next card leaves uncovered."""
    width, height = style.width, style.height
    for row in range(y, y + height):
        canvas.put(x, row, " " * width, "black", "back" if card == FACE_DOWN else paper)
    if card == FACE_DOWN:
        _frame(canvas, x, y, style, "steel", "#" if style.ascii else "░")
        return
    ink, rank, suit = _ink(card, style), rank_label(card), _suit(card, style)
    if style.ascii:
        _frame(canvas, x, y, style, "edge")
    if showing is not None and showing < 4:
        canvas.put(x, y, rank, ink, bold=True)
        canvas.put(x, y + 1, suit, ink, bold=True)
        return
    canvas.put(x, y, rank + suit, ink, bold=True)
    if height >= 7:
        _paint_pips(canvas, x + width // 2, y, card, style)
    else:
        canvas.put(x + width // 2, y + height // 2, suit, ink, bold=True)
    if showing is None or showing >= width:
        canvas.put(x + width - len(rank) - 1, y + height - 1, rank + suit, ink, bold=True)


def _paint_pips(canvas: Canvas, middle: int, top: int, card: str, style: CardStyle) -> None:
    ink, suit, centre = _ink(card, style), _suit(card, style), top + style.height // 2
    if card[0] in _CROWNS:
        _frame(canvas, middle - 2, centre - 2, style._replace(width=5, height=5), "edge")
        for row, text in enumerate((_CROWNS[card[0]], "'v'", f" {suit} "), centre - 1):
            canvas.put(middle - 1, row, text, ink, bold=True)
    elif card[0] == "A":
        canvas.put(middle, centre, suit, ink, bold=True)
    else:
        tall = style.height >= 9
        rows = (_TALL_PIPS if tall and value(card) > 8 else _PIPS)[value(card)].split()
        offsets = (-3, -1, 0, 1, 3) if tall and len(rows) == 5 else range(-3 if tall else -2, 4)
        for offset, marks in zip(offsets, rows, strict=False):
            for column, mark in enumerate(marks):
                if mark == "x":
                    canvas.put(middle + 2 * (column - 1), centre + offset, suit, ink)


def fan_width(cards: int, step: int, style: CardStyle) -> int:
    return (max(cards, 1) - 1) * step + style.width


def widest_step(cards: int, room: int, style: CardStyle) -> int:
    return min(style.width + 1, (room - style.width) // max(cards - 1, 1))


def paint_fan(
    canvas: Canvas, x: int, y: int, cards: Sequence[str], room: int, style: CardStyle
) -> None:
    """Cards overlap to fit `room`, and failing that turn into small ones in rows."""
    step = widest_step(len(cards), room, style)
    if fan_width(len(cards), NARROWEST_STEP, style) > room:
        per_row = max(1, room // 3)
        for index, card in enumerate(cards):
            row, column = divmod(index, per_row)
            canvas.write(x + 3 * column, y + row, [small_card(card, style, shaded=index % 2 == 1)])
        return
    for index, card in enumerate(cards):
        behind = len(cards) - 1 - index
        # Cards that touch take turns at being shaded, so that their edges show.
        paper: Colour = "shade" if step <= style.width and behind % 2 else "card"
        paint_card(canvas, x + index * step, y, card, style, step if behind else None, paper)
