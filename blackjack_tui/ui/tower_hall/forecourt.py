"""The lobby's picture: the Tower, beside its name, its levels and the keys that are held."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.geometry import Offset, Region

from blackjack_tui.modes.tower.collection import Collection, Result
from blackjack_tui.text import counted
from blackjack_tui.tower.content import content
from blackjack_tui.tower.words import NOT_IN_A_CASINO
from blackjack_tui.ui.felt.art.festive import paint_headline, scale_within
from blackjack_tui.ui.felt.art.letters import headline, lettering
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.tower.fittings import paint_tower
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, clip, first_fit, muted, paragraph
from blackjack_tui.ui.kit.sprite import sprite
from blackjack_tui.ui.tower.amounts import brief_money, whole_dollars
from blackjack_tui.ui.tower_hall.exhibits import WARDROBE
from blackjack_tui.ui.tower_hall.pictures import KEY, PADLOCK, enlarged_rows, paint_wall
from blackjack_tui.ui.tower_hall.standing import floor_of, floors

_NAME = "THE TOWER"
_IDEA = ("Hearts are for skill, chips are for luck:", "only your own blunders end a climb.")
_HOW_TO_EARN = ("Each floor cleared or Tour star earns a key.", "Floors and Tour stars earn keys.")
# Columns: the least for the words beside the Tower, and the most for the bar of keys.
_NARROWEST_WORDS, _WIDEST_KEYS = 50, 64

# A part of the picture: its rows, and what paints it in an area that high.
_Part = tuple[int, Callable[[Region], None]]


class Outlook(NamedTuple):
    """What a player has done so far, and the level that is chosen."""

    collection: Collection
    level: int

    @property
    def is_open(self) -> bool:
        return self.level <= self.collection.top_level

    @property
    def level_in_play(self) -> int | None:
        """The level of the unfinished climb."""
        path = self.collection.unfinished
        return min(self.collection.results[path].level, len(content().levels)) if path else None

    @property
    def result(self) -> Result | None:
        """The climb that stands for the level: the unfinished one, or else the best."""
        path = self.collection.unfinished
        if path and self.level == self.level_in_play:
            return self.collection.results[path]
        return self.collection.best_at(self.level)


class Forecourt(Panel[Outlook]):
    DEFAULT_CSS = "Forecourt { height: 1fr; }"
    paper = "panel"

    def paint_shown(self, canvas: Canvas, outlook: Outlook, look: Look) -> None:
        fits = len(NOT_IN_A_CASINO) <= canvas.width
        note = [NOT_IN_A_CASINO] if fits else re.split(r"(?<=\.) ", NOT_IN_A_CASINO)
        height = canvas.height - len(note)
        view = max(0, min(canvas.width * 7 // 20, canvas.width - _NARROWEST_WORDS))
        result = outlook.result
        reached, won = (floor_of(result), result.over == "won") if result else (1, False)
        tower = Region(0, 0, view, height)
        paint_tower(canvas, tower, look, floors=floors(), reached=reached, won=won)
        _paint_notices(canvas, Region(view, 0, canvas.width - view, height), outlook, look)
        for y, line in enumerate(note, height):
            canvas.centre(y, [muted(line)])


def _paint_notices(canvas: Canvas, area: Region, outlook: Outlook, look: Look) -> None:
    """Paint the parts one under another, with the spare rows between them, the lowest first."""
    paint_wall(canvas, area, look)
    scale = max(1, min(scale_within(_NAME, area.width - 2), area.height // 15))
    parts: list[_Part] = [
        (len(_IDEA), partial(_paint_idea, canvas, look)),
        (4 * scale + 3, partial(_paint_levels, canvas, outlook, scale, look)),
        (3, partial(_paint_keys, canvas, outlook.collection, look)),
    ]
    title = (len(headline(_NAME, scale)) + 1) // 2
    if area.height > title + sum(rows for rows, _ in parts):
        parts.insert(0, (title, partial(_paint_name, canvas, scale, look)))
    spare, y = max(0, area.height - sum(rows for rows, _ in parts)), area.y
    gap, odd = divmod(spare, len(parts) + 1)
    for number, (rows, paint) in enumerate(parts):
        y += gap + (number >= len(parts) - odd)
        paint(Region(area.x, y, area.width, rows))
        y += rows


def _paint_name(canvas: Canvas, scale: int, look: Look, area: Region) -> None:
    middle = Offset(area.x + area.width // 2, 2 * area.y + area.height)
    paint_headline(canvas, middle, _NAME, ("gold", "orange"), scale, look)


def _paint_idea(canvas: Canvas, look: Look, area: Region) -> None:
    for y, text in enumerate(_IDEA, area.y):
        canvas.centre(y, [Span(text, look.words)], area.x, area.width)


def _paint_levels(canvas: Canvas, outlook: Outlook, scale: int, look: Look, area: Region) -> None:
    levels = content().levels
    pitch = min(area.width // len(levels), 8 * scale)
    left = area.x + (area.width - pitch * len(levels) + scale) // 2
    for index in range(len(levels)):
        tile = Region(left + index * pitch, area.y, pitch - scale, 4 * scale)
        action = f"screen.choose({index})"
        canvas.clickable(*tile._replace(height=tile.height + 1), action)
        own, is_chosen = outlook._replace(level=index + 1), index + 1 == outlook.level
        _paint_tile(canvas, tile, own, look, lit=is_chosen, hovered=canvas.hovered == action)
        label = Span(clip(_in_a_word(own), tile.width), look.small_print)
        label = label._replace(ink=look.print, bold=True) if is_chosen else label
        canvas.centre(tile.bottom, [label], tile.x, tile.width)
    says, room = levels[outlook.level - 1].says, area.width - 2
    lines = paragraph(Span(f"Level {outlook.level}: {says}", look.print, bold=True), room)
    if len(lines) == 1:
        lines.append(Span(clip(_in_a_sentence(outlook), room), look.words))
    for y, line in enumerate(lines[:2], area.bottom - 2):
        canvas.centre(y, [line], area.x, area.width)


def _paint_tile(
    canvas: Canvas, tile: Region, outlook: Outlook, look: Look, *, lit: bool, hovered: bool
) -> None:
    """Paint a level as a small arched door, with its number or else a padlock."""
    inks, scale = look.inks, tile.height // 4
    is_open = outlook.is_open or outlook.level == outlook.level_in_play
    paper, ink = ("blue", "ivory") if is_open else ("screen", "dark-steel")
    if lit or hovered:
        paper, ink = ("gold" if lit else "sky-blue") if is_open else "dark-steel", "black"
    if look.flat:
        canvas.fill(tile.x, tile.y + 1, tile.width, tile.height - 1, inks[paper])
        number = Span(str(outlook.level), inks[ink], bold=True)
        canvas.centre(tile.y + (tile.height + 1) // 2, [number], tile.x, tile.width)
        return
    top = 2 * tile.y + scale
    canvas.block(tile.x + scale, top, tile.width - 2 * scale, scale, inks[paper])
    canvas.block(tile.x, top + scale, tile.width, 6 * scale, inks[paper])
    figure = lettering(str(outlook.level)) if is_open else PADLOCK
    picture = sprite(enlarged_rows(figure, scale), inks | {"x": inks[ink]})
    canvas.blit(tile.x + (tile.width - picture.width) // 2, top + scale, picture)


def _in_a_word(outlook: Outlook) -> str:
    if not (result := outlook.result):
        return "new" if outlook.is_open else "locked"
    return brief_money(result.chips) if result.over == "won" else f"floor {floor_of(result)}"


def _in_a_sentence(outlook: Outlook) -> str:
    result = outlook.result
    if result and not result.over:
        hearts, chips = counted(result.hearts, "heart"), whole_dollars(result.chips)
        return f"You are on floor {floor_of(result)}: {hearts}, {chips}."
    if not outlook.is_open:
        return f"Reach the top of level {outlook.level - 1} to open it."
    if not result:
        return f"{floors()} floors, and {counted(content().tower.hearts, 'heart')} to get there."
    place = "the top" if result.over == "won" else f"floor {floor_of(result)}"
    return f"Your best: {place}, with {whole_dollars(result.chips)}."


def _paint_keys(canvas: Canvas, collection: Collection, look: Look, area: Region) -> None:
    """Paint the keys that are held, and a bar from the last unlock to the next."""
    inks, width = look.inks, min(area.width - 2, _WIDEST_KEYS)
    x, action = area.x + (area.width - width) // 2, f"screen.collection({WARDROBE})"
    canvas.fill(x, area.y, width, area.height, look.tab)
    canvas.clickable(x, area.y, width, area.height, action)
    if not look.flat and width > len(_HOW_TO_EARN[-1]) + len(KEY[0]) + 2:
        canvas.blit(x + 1, 2 * area.y + 1, sprite(KEY, inks))
        x, width = x + len(KEY[0]) + 1, width - len(KEY[0]) - 1
    x, width = x + 1, width - 2
    share, aim = 1.0, "Everything is unlocked!"
    if unlock := collection.next_unlock:
        last = max((each.keys for each in collection.unlocked), default=0)
        share = (collection.keys - last) / (unlock.keys - last)
        aim = f"{unlock.keys - collection.keys} more: {unlock.told}"
    end = canvas.put(x, area.y, counted(collection.keys, "key"), inks["gold"], bold=True)
    aim = clip(aim, x + width - end - 2)
    ink = inks["gold" if canvas.hovered == action else "ivory"]
    canvas.put(x + width - len(aim), area.y, aim, ink)
    filled = round(share * width)
    canvas.put(x, area.y + 1, "■" * filled, inks["gold"])
    canvas.put(x + filled, area.y + 1, "·" * (width - filled), inks["steel"])
    ways = ([Span(text, inks["steel"])] for text in _HOW_TO_EARN)
    canvas.write(x, area.y + 2, first_fit(width, *ways))
