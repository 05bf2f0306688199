"""The rail at the players' side, with a plate for each seat's name and purse."""

from textual.geometry import Region

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.view import SeatView, TableView
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.band import Band
from blackjack_tui.ui.felt.layout import ROOM_FOR_A_PLATE, Layout
from blackjack_tui.ui.felt.payout import collected
from blackjack_tui.ui.felt.places import spot_places
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, clip, first_fit, width_of
from blackjack_tui.words.outcome import tally


class BalanceBar(Band):
    def rows(self, layout: Layout) -> range:
        return layout.plates

    def paint_band(self, canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
        if not scene.purses:
            return
        view, places = scene.view, spot_places(layout, scene.view)
        # The seat in front is drawn last, since its purse may borrow room from its neighbours.
        for number, seat in sorted(enumerate(view.seats), key=lambda each: each[0] == scene.seat):
            area = Region.from_union([place.area for place in places if place.seat == number])
            lit = len(view.seats) > 1 and number == scene.seat and (scene.bets or view.turn)
            lines = _plate(scene, seat, area.width - 1, len(layout.plates), bool(lit), look)
            top = layout.plates.stop - max(
                len(lines), (len(layout.plates) + 1) // 2 + len(lines) // 2
            )
            for y, line in enumerate(lines, max(top, layout.plates.start)):
                x = area.x + 1 + (area.width - 1 - width_of(line)) // 2
                canvas.write(max(0, min(x, canvas.width - width_of(line))), y, line)
            if len(view.seats) > 1:
                canvas.clickable(
                    area.x,
                    layout.plates.start,
                    area.width,
                    len(layout.plates),
                    f"screen.seat({number})",
                )


def _purses(scene: Scene, seat: SeatView) -> list[str]:
    """The longest first. What is won counts up as it arrives."""
    if not scene.view.rules.betting:
        return [tally(seat.tally), "-".join(map(str, seat.tally))]
    balance = seat.balance
    if scene.payout is not None and scene.payout < 1 and seat.outcome:
        returned = seat.net + seat.staked
        balance += int(returned * collected(scene.payout)) // DOLLAR * DOLLAR - returned
    return [money(balance), money(balance).replace(",", "")]


def _plate(
    scene: Scene, seat: SeatView, width: int, rows: int, lit: bool, look: Look
) -> list[Line]:
    inks = look.inks
    paper = inks["gold"] if lit else look.plate
    name = Span(
        ("▶" if lit else "") + seat.name, inks["black" if lit else "ivory"], paper, bold=True
    )
    purses = [
        Span(text, inks["black"] if lit else look.print, paper, bold=True)
        for text in _purses(scene, seat)
    ]
    gap = Span(" ", name.ink, paper)
    whole = [gap, name, gap, gap, purses[0], gap]
    for line in (
        *([*whole, Span("  "), *more] for more in _dealers_purse(scene.view, look)),
        whole,
    ):
        if width_of(line) <= width and (
            rows == 1 or len(scene.view.seats) == 1 or width + 1 >= ROOM_FOR_A_PLATE
        ):
            return [line]
    [purse] = first_fit(width, *([each] for each in purses))
    if rows == 1:
        return [[name._replace(text=clip(name.text, width - len(purse.text) - 1)), gap, purse]]
    if len(purse.text) > width:
        # An amount is never cut or wrapped: it shows whole for the seat in front, or not at all.
        in_front = seat is scene.view.seats[scene.seat]
        return [[_padded(name, width)], [purse] if in_front else []]
    size = min(width, max(width_of([name]), len(purse.text)) + 2)
    return [[_padded(span, size)] for span in (name, purse)]


def _padded(span: Span, width: int) -> Span:
    text = clip(span.text, width)
    spare = width - width_of([Span(text)])
    return span._replace(text=" " * (spare // 2) + text + " " * (spare - spare // 2))


def _dealers_purse(view: TableView, look: Look) -> list[Line]:
    """For a dealer in a costume: the longest way to tell it first."""
    if view.dealer.balance is None:
        return []
    inks, owes = look.inks, view.dealer.balance < 0
    name = Span(" Dealer  ", inks["ivory"], look.plate, bold=True)
    purse = name._replace(
        text=f"{money(view.dealer.balance)} ", ink=inks["coral" if owes else "gold"]
    )
    credit = [purse._replace(text="on credit ")] if owes else []
    layers = name._replace(text=f" Layers {view.dealer.layers}/{view.rules.layers} ")
    return [[name, purse, *credit, layers], [name, purse, layers], [name, purse]]
