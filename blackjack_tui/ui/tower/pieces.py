"""What the Tower's screens share: the wall, hearts, charms and the deck."""

from collections.abc import Sequence
from functools import lru_cache

from textual.geometry import Region

from blackjack_tui.engine.cards import Counts
from blackjack_tui.engine.rules import Rules
from blackjack_tui.log.climb import Climb, Door
from blackjack_tui.log.stored_climb import Ware
from blackjack_tui.tower.twists import rules_with
from blackjack_tui.ui.felt.art.look import Look, blend
from blackjack_tui.ui.felt.art.tower.fittings import heart_sprite, large_heart_sprite
from blackjack_tui.ui.felt.art.tower.wares import small_ware_sprite, ware_sprite
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, clip, paragraph, wrap
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.kit.sprite import enlarged
from blackjack_tui.words.rules import main_rules

WARE_ROWS, CHARM_ROWS = 5, 2
_WIDEST_CHARM = 22
_BRICK_WIDTH, _BRICK_HEIGHT = 10, 4


def own_deck(climb: Climb) -> Counts:
    """The climber's deck, before any dealer changes it."""
    return (rules_with(climb.book.tower, climb.owned) or climb.rules).full_shoe


def printed_at(door: Door, rules: Rules) -> tuple[str, str]:
    """What is printed on a floor's felt."""
    return " · ".join(dealer.short for dealer in door.dealers), " · ".join(main_rules(rules))


def lines_of(width: int, *texts: Span) -> list[Line]:
    return [[row] for text in texts for row in paragraph(text, width)]


def write_lines(canvas: Canvas, x: int, y: int, lines: Sequence[Line]) -> None:
    for row, line in enumerate(lines, y):
        canvas.write(x, row, line)


def centre_lines(canvas: Canvas, area: Region, lines: Sequence[Line]) -> None:
    """From the top of the area, leaving out those that fall below it."""
    for row, line in zip(area.line_range, lines, strict=False):
        canvas.centre(row, line, area.x, area.width)


def paint_wall(canvas: Canvas, look: Look) -> None:
    canvas.lay(_wall(look, canvas.width, 2 * canvas.height))


@lru_cache(maxsize=4)
def _wall(look: Look, width: int, height: int) -> list[list[Colour]]:
    """Courses of stone, lit from the middle."""
    if look.flat or look.depth != "true":
        return [[look.felt[0]] * width] * height

    def pixel(x: int, y: int) -> Colour:
        course = y // _BRICK_HEIGHT
        brick, within = divmod(x + course % 2 * _BRICK_WIDTH // 2, _BRICK_WIDTH)
        light = 1 - abs(2 * (brick + 0.25) * _BRICK_WIDTH / width - 1)
        stone = look.felt[max(1, round(3 * light) + (brick * 7 + course * 3) % 5 // 3)]
        is_mortar = not within or y % _BRICK_HEIGHT == _BRICK_HEIGHT - 1
        return blend(stone, look.felt[0], 0.55) if is_mortar else stone

    return [[pixel(x, y) for x in range(width)] for y in range(height)]


def paint_tile(canvas: Canvas, area: Region, look: Look, rim: Colour | None = None) -> None:
    """A dark ground with clipped corners. Its `rim` takes the outer cells."""
    x, y, width, height = area.x, 2 * area.y, area.width, 2 * area.height
    for inset, colour in enumerate([*([rim] if rim else []), look.inks["screen"]]):
        if look.flat:
            canvas.fill(*area.shrink((0, inset, 0, inset)), colour)
        else:
            canvas.block(
                x + inset + 1, y + inset, width - 2 * inset - 2, height - 2 * inset, colour
            )
            canvas.block(
                x + inset, y + inset + 1, width - 2 * inset, height - 2 * inset - 2, colour
            )


def paint_hearts(
    canvas: Canvas, x: int, row: int, climb: Climb, look: Look, *, large: bool = False
) -> int:
    """Paint them in two rows, or four if they are large, and return the column after them."""
    for number in range(climb.book.tower.hearts):
        full = number < climb.hearts
        heart = (large_heart_sprite if large else heart_sprite)(look, full=full)
        canvas.blit(x, 2 * row, heart)
        x += heart.width + 1
    return x


def paint_ware(canvas: Canvas, middle: int, row: int, ware: Ware, times: int, look: Look) -> None:
    picture = enlarged(ware_sprite(ware.key, look), times)
    canvas.blit(middle - picture.width // 2, 2 * row, picture)


def charm_label(charm: Ware, width: int) -> list[str]:
    """A charm's few words in two rows at most. Where they cannot fit whole, it is its name."""
    for text in (charm.short, charm.short.replace(",", "")):
        rows = wrap(text, width)
        if len(rows) <= CHARM_ROWS and " ".join(rows) == text:
            return rows
    return wrap(charm.name, width)


def paint_charm(canvas: Canvas, area: Region, charm: Ware, look: Look, glow: str = "") -> None:
    """A small picture and a few words, in two rows. `glow` is the ink that it is lit with."""
    inks, room = look.inks, area.width - 5
    canvas.fill(*area, inks["screen"])
    canvas.blit(area.x, 2 * area.y, small_ware_sprite(charm.key, look))
    if glow:
        canvas.fill(area.x + 4, area.y, area.width - 4, area.height, inks[glow])
    plain, bright = (inks["black" if glow else ink] for ink in ("ivory", "gold"))
    what, times, odds = charm.short.rpartition(" ×")
    if room >= max(len(charm.name), len(charm.short)) and area.width > _WIDEST_CHARM:
        rows = [charm.name, charm.short]
    elif times and len(what) <= room:
        rows = [what, f"×{odds}"]
    else:
        rows = charm_label(charm, room)
    for y, text in zip(area.line_range, rows, strict=False):
        words, sign, figure = text.partition("×")
        canvas.write(area.x + 5, y, [Span(words, plain), Span(sign + figure, bright, bold=True)])


def charm_places(area: Region, climb: Climb) -> list[Region]:
    """A place in a row for each charm that may be held."""
    places = climb.book.tower.most_charms
    pitch = min(_WIDEST_CHARM, (area.width + 1) // places)
    left = area.x + (area.width + 1 - pitch * places) // 2
    return [
        Region(left + number * pitch, area.y, pitch - 1, CHARM_ROWS) for number in range(places)
    ]


def paint_charms_in_a_row(
    canvas: Canvas, area: Region, climb: Climb, look: Look, leaving: Ware | None = None
) -> None:
    """A narrow place has only the picture. The charm that is `leaving` is lit."""
    for number, place in enumerate(charm_places(area, climb)):
        canvas.fill(*place, look.inks["screen"])
        if number >= len(climb.charms):
            empty = Span(clip("no charm", place.width), look.inks["dark-steel"])
            canvas.centre(place.y, [empty] * (place.width > 8), place.x, place.width)
        elif place.width >= 14:
            charm = climb.charms[number]
            paint_charm(canvas, place, charm, look, "coral" if charm == leaving else "")
        else:
            picture = small_ware_sprite(climb.charms[number].key, look)
            canvas.blit(place.x + (place.width - picture.width) // 2, 2 * place.y, picture)
