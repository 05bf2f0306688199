"""A place of the Tour or a host's room, behind the dealer, and the hand signal before it."""

from functools import lru_cache

from textual.geometry import Region

from blackjack_tui.engine.commands import Move
from blackjack_tui.ui.felt.art.hand_signals import SIGNAL_ROWS, SIGNAL_WIDTH, paint_signal
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.room import room
from blackjack_tui.ui.felt.art.scenery import is_place, paint_sketch, place_picture, place_sketch
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.scene import Host, Scene
from blackjack_tui.ui.kit.canvas import Canvas, Span
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.words.signals import SIGNALS

_NARROWEST_VIEW = 18


def has_backdrop(scene: Scene, look: Look) -> bool:
    return scene.host is not None or is_place(look)


def with_a_view(layout: Layout, scene: Scene) -> Layout:
    """The layout with the dealer's right cleared for the landmark.

    Whichever of the shoe and the tray tells the player something stands on the left. Where every
    hand has a fresh shuffle, neither does. In a host's room, a shoe that has no space there
    is left out.
    """
    out_of_sight = layout.shoe._replace(x=layout.width + 1)
    if not scene.view.rules.penetration:
        return layout._replace(shoe=out_of_sight, tray=None)
    if scene.hides_cards_left and layout.tray:
        return layout._replace(shoe=out_of_sight)
    spare = layout.robot.x - layout.shoe.width
    if spare < 2:
        return layout._replace(shoe=out_of_sight) if scene.host else layout
    return layout._replace(shoe=layout.shoe._replace(x=(spare + 1) // 2), tray=None)


def table_at_place(layout: Layout, host: Host | None, look: Look) -> list[list[Colour]]:
    """The table's rows of pixels, with the place beyond its far edge."""
    fittings = tuple(filter(None, (layout.shoe, layout.tray)))
    size = layout.width, 2 * layout.height
    spare = 0 if any(each.x < layout.robot.x for each in fittings) else layout.robot.x
    return _table(
        host, look, size, layout.corner, layout.scale.rail, _view(layout), spare, fittings
    )


def paint_over_backdrop(canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
    """Paint a hand signal; or else the place, if it has to be drawn in characters."""
    if scene.signal:
        _paint_signal(canvas, _view(layout), scene.signal, look)
    elif look.flat and layout.shoe.x not in range(_view(layout).x, layout.width):
        view = _view(layout)
        sketch = scene.host.sketch if scene.host else place_sketch(look)
        paint_sketch(canvas, view._replace(width=view.width - 2), sketch, look.print)


def _view(layout: Layout) -> Region:
    """Where the landmark stands: to the right of the dealer's first two cards."""
    left = layout.dealer_cards.x + 2 * layout.scale.cards.width + 2
    left = min(left, layout.width - _NARROWEST_VIEW)
    return Region(left, 0, layout.width - left, len(layout.dealer))


@lru_cache(maxsize=8)
def _table(
    host: Host | None,
    look: Look,
    size: tuple[int, int],
    corner: tuple[int, int],
    rail: int,
    view: Region,
    spare: int,
    fittings: tuple[Region, ...],
) -> list[list[Colour]]:
    """`spare` is how many columns are clear on the dealer's left."""
    table, width = room(look, *size, corner, rail), size[0]
    if look.flat:
        return table
    edge = [look.woodwork[3], look.woodwork[4]][: rail // 2]
    middle = view.x + view.width // 2 + (2 if view.width > _NARROWEST_VIEW + 6 else 0)
    height = 2 * view.height - len(edge)
    if host:
        place = host.room(look, width, height, range(spare), range(view.x, width))
    else:
        place = place_picture(look, width, height, middle, view.width - 4)
    rows = [*map(list, place), *([colour] * width for colour in edge)]
    # The shoe or the tray stands on felt, which its glass and its caption are made to show on.
    for fitting in fittings:
        for row in rows[max(0, 2 * fitting.y - 1) :]:
            stand = slice(max(0, fitting.x - 1), fitting.right + 1)
            row[stand] = [look.felt[len(look.felt) // 2]] * len(row[stand])
    return [*rows, *table[len(rows) :]]


def _paint_signal(canvas: Canvas, view: Region, move: Move, look: Look) -> None:
    times = max(1, min((view.height - 1) // SIGNAL_ROWS, (view.width - 6) // SIGNAL_WIDTH))
    width, rows = times * SIGNAL_WIDTH + 2, min(times * SIGNAL_ROWS + 1, view.height - 1)
    # The lowest window has no row to spare, and the caption then falls outside the band.
    rows = max(rows, SIGNAL_ROWS)
    tile = Region(view.right - width - 1, max(0, (view.height - rows - 1) // 2), width, rows)
    paint_signal(canvas, tile, move, look)
    name = f"{SIGNALS[move].label}: {move}"
    caption = Span(name.center(width), look.inks["black"], look.inks["gold"], bold=True)
    canvas.write(tile.right - len(caption.text), tile.bottom, [caption])
