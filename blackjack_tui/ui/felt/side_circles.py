"""The side bets' small circles, in a row under a spot or in a list beside its chip; or one line."""

from itertools import accumulate

from textual.geometry import Offset, Region

from blackjack_tui.engine.money import money
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.view import SideBetView, TableView
from blackjack_tui.odds.side_bets import side_odds
from blackjack_tui.ui.felt.art.chips import ring
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.places import SpotPlace, side_list
from blackjack_tui.ui.felt.scene import Circle, Scene
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, first_fit
from blackjack_tui.ui.kit.colours import Colour

# The longest name first, and the ink of a circle with a stake on it.
_NAMES: dict[SideBet, tuple[str, ...]] = {
    "pairs": ("Pairs", "Pair", "PP", "P"),
    "21+3": ("21+3", "+3", "3"),
    "lucky-ladies": ("Ladies", "Lady", "LL", "L"),
    "match-the-dealer": ("Match", "MTD", "M"),
}
# For where there is room to spare.
_IN_FULL: dict[SideBet, str] = {"match-the-dealer": "Match dealer"}
_INKS: dict[SideBet, str] = {
    "pairs": "blue",
    "21+3": "purple",
    "lucky-ladies": "magenta",
    "match-the-dealer": "dark-blue",
}
# Columns: for a circle that can show most names whole, and for the felt beside a row of them.
_NAMED, _BETWEEN_SPOTS = 7, 2
# With no more, there is no room for rounded ends.
_SQUARE = 5


def side_circles(layout: Layout, view: TableView, place: SpotPlace) -> list[Region]:
    """The side bets' circles, as wide as their names, and apart from the next spot's."""
    kinds = view.rules.pay_tables
    if listed := side_list(layout, view, place):
        top = listed.y + (listed.height - len(kinds)) // 2
        return [listed._replace(y=top + number, height=1) for number in range(len(kinds))]
    area, widest = place.area, 15 if layout.side_rows > 2 else 13
    widest = max(widest, *(len(_IN_FULL.get(kind, "")) + 5 for kind in kinds))
    # Shares of the width differ by a column, and all should read alike.
    narrowest = min(each.width for each in layout.spots if abs(each.width - area.width) <= 1)
    pitch = min(widest, (narrowest - _BETWEEN_SPOTS) // len(kinds))
    gap = 1 if pitch > _NAMED + 1 or pitch <= _SQUARE else 0
    widths = [max(1, pitch - gap)] * len(kinds)
    if pitch == _NAMED:
        widths = [max(pitch, len(_NAMES[kind][0]) + 2) for kind in kinds]
    lefts = accumulate(widths, lambda x, width: x + width + gap, initial=0)
    left = area.x + (area.width + 1 - sum(widths) - gap * (len(kinds) - 1)) // 2
    return [
        Region(left + x, area.bottom, width, layout.side_rows)
        for x, width in zip(lefts, widths, strict=False)
    ]


def foot_of(circle: Region) -> Offset:
    """Where chips stand on it, in pixels."""
    return Offset(circle.x + circle.width // 2, 2 * circle.y + circle.height + 1)


def paint_side_circles(
    canvas: Canvas, scene: Scene, layout: Layout, place: SpotPlace, look: Look
) -> None:
    view, kinds = scene.view, scene.view.rules.pay_tables
    made = {side.kind: side for side in view.seats[place.seat].spots[place.spot].side_bets}
    if layout.side_rows == 1:
        line, area = _in_a_line(list(made.values()), place.area.width - 1, look), place.area
        canvas.centre(area.bottom, line, area.x + 1, area.width - 1)
        return
    next_bet = scene.next_bet(place.seat, place.spot)
    for kind, area in zip(kinds, side_circles(layout, view, place), strict=True):
        circle = Circle(place.seat, place.spot, kind)
        if next_bet is None:
            if kind in made:
                _paint_made(canvas, area, made[kind], look)
            continue
        stake, edge = next_bet.on(kind), -side_odds(view.rules, kind).expectation
        texts = _amounts(money(stake)) if stake else [f"edge {edge:.1%}", ""]
        if scene.is_asked(circle):
            inks = look.inks["black"], look.inks["gold"]
        elif stake:
            inks = look.inks["ivory"], look.inks[_INKS[kind]]
        else:
            inks = look.inks["ivory"], look.tab
        _paint_circle(canvas, area, kind, texts, inks, look)
        canvas.clickable(*area, f"screen.circle{tuple(circle)}")


def _amounts(text: str) -> list[str]:
    bare = text.replace(",", "")
    return [text, bare, bare.replace("$", ""), bare.lstrip("+$"), ""]


def _standing(side: SideBetView) -> int | None:
    """What it has won or lost, or None while that is still open."""
    return side.bet * side.hit.pays if side.hit else -side.bet if side.line else None


def _told(sides: list[SideBetView], look: Look) -> tuple[str, tuple[Colour, Colour]]:
    """What side bets have come to or, until any has, their stake; with its ink and paper."""
    inks, settled = look.inks, [net for net in map(_standing, sides) if net is not None]
    if not settled:
        stake = sum(side.bet for side in sides)
        return money(stake), (inks["ivory"], inks[_INKS[sides[0].kind]])
    colours = (inks["black"], inks["mint"]) if sum(settled) > 0 else (look.small_print, look.pad)
    return money(sum(settled), signed=True), colours


def _in_a_line(sides: list[SideBetView], width: int, look: Look) -> Line:
    """Each side bet by name or, with less room, all as one."""

    def tag(name: str, these: list[SideBetView], edge: str = " ") -> Span:
        amount, (ink, paper) = _told(these, look)
        return Span(f"{edge}{f'{name} {amount}'.strip()}{edge}", ink, paper, paper != look.pad)

    if not sides:
        return []
    each = [tag(_NAMES[side.kind][0], [side]) for side in sides]
    in_full = [tag(_IN_FULL.get(side.kind, _NAMES[side.kind][0]), [side]) for side in sides]
    names = ("Side bets", "Side", "") if len(sides) > 1 else (_NAMES[sides[0].kind][0], "")
    as_one = ([tag(name, sides, edge)] for name in names for edge in (" ", ""))
    return first_fit(width, in_full, each, *as_one, [])


def _paint_made(canvas: Canvas, area: Region, side: SideBetView, look: Look) -> None:
    amount, inks = _told([side], look)
    _paint_circle(canvas, area, side.kind, _amounts(amount), inks, look)


def _paint_circle(
    canvas: Canvas,
    area: Region,
    kind: SideBet,
    texts: list[str],
    inks: tuple[Colour, Colour],
    look: Look,
) -> None:
    """Paint a side bet's circle: its name over the first of the `texts` that fits."""
    (x, y, width, rows), (ink, paper) = area, inks
    if rows == 1:
        _paint_in_a_row(canvas, area, kind, texts, inks, look)
        return
    top, rounded = y + rows // 2 - 1, width >= _SQUARE and not look.flat
    if not rounded:
        canvas.fill(x, top, width - (1 if width >= _SQUARE else 0), 2, paper)
    elif rows > 2:
        canvas.blit(x, 2 * y + 1, ring(width, 2 * rows - 2, paper, paper))
    else:
        canvas.block(x, 2 * y + 1, width, 2, paper)
        canvas.fill(x + 1, y, width - 2, 2, paper)
    room, strong = width - 2 if width >= _SQUARE else width, paper not in (look.pad, look.tab)
    names = (_IN_FULL.get(kind, _NAMES[kind][0]), *_NAMES[kind])
    for row, choices in enumerate((names, texts), top):
        line = first_fit(room, *([Span(text, ink, paper, strong)] for text in choices))
        canvas.centre(row, line, x + (width - room) // 2, room)


def _paint_in_a_row(
    canvas: Canvas,
    area: Region,
    kind: SideBet,
    texts: list[str],
    inks: tuple[Colour, Colour],
    look: Look,
) -> None:
    """Paint one row of a list: the side bet's name, and the first of the `texts` that fits."""
    name, width = _NAMES[kind][0], area.width
    rows = (
        f"{edge}{name} {text.rjust(width - len(name) - 1 - 2 * len(edge))}{edge}"
        for text in texts
        for edge in (" ", "")
    )
    spans = ([Span(row, *inks, bold=inks[1] not in (look.pad, look.tab))] for row in rows)
    canvas.write(area.x, area.y, first_fit(width, *spans))
