"""The Tower from outside, under its sky, at any size."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.shapes import drawn
from blackjack_tui.ui.kit.sprite import Sprite

# A letter, and its colour by night and by day; then each in 256 colours.
_INKS = """
1 #9aa3cf #b9bdd6 #afafd7 #afafd7
2 #757fb0 #9095b8 #8787af #8787af
3 #525a8c #6c7199 #5f5f87 #5f5f87
4 #666f9f #8186ab #5f5faf #5f5faf
5 #171b38 #333a5e #121212 #303030
x #14402f #3fa653 #005f00 #00af5f
X #232c5e #8cc9a6 #303030 #87d7af
y #dfe3ff #ffffff #dadada #ffffff
Y #4a4a8f #ffffff #444444 #ffffff
"""
# The sky at its top and at its foot, and in 256 colours: by day, and then by night.
_SKIES = (("#4aa3ea", "#d8f1fb", "#87d7ff"), ("#090d2b", "#50387f", "#00005f"))
_SKY_BANDS = 7


class _Plan(NamedTuple):
    """The Tower's measures, in pixels. `reach` is its width on each side of the middle column."""

    middle: int
    reach: int
    foot: int
    storey: int
    top: int
    roof: int
    pole: int


def _plan(width: int, height: int, floors: int) -> _Plan:
    foot, pole = height - max(1, height // 14), max(2, height // 14)
    storey = max(1, min((foot - pole) * 2 // (2 * floors + 5), max(2, width // 4)))
    reach = max(2, min(storey + 2, width // 4))
    spare = foot - pole - floors * storey
    base = min(storey, spare // 3)
    top = foot - base - floors * storey
    return _Plan(width // 2, reach, foot, storey, top, min(top - pole, 2 * reach + 2), pole)


def _surroundings(width: int, height: int, plan: _Plan, night: bool) -> list[str]:
    shapes, scatter = [], Random(7)
    for _ in range(width * height // 75 if night else 0):
        x, y = scatter.randrange(width), scatter.randrange(3 * height // 4 + 1)
        shapes.append(f"{scatter.choice('yYYg')} box {x} {y} 1 1")
    orb = max(4, min(width, height) // 6)
    x, y = width // 14, height // 12
    shapes.append(f"{'w' if night else 'g'} oval {x} {y} {orb} {orb}")
    if night and orb > 5:
        shapes.append(f". oval {x + orb * 0.4} {y - orb * 0.15} {orb * 0.85} {orb * 0.85}")
    for across, down in ((0.72, 0.3), (-0.03, 0.52), (0.85, 0.6)):
        left, top = across * width, down * height
        shapes.append(f"Y oval {left} {top} {1.9 * orb} {orb / 2}")
        shapes.append(f"Y oval {left + orb / 2} {top - orb / 4} {orb} {orb / 2}")
    shapes.append(f"X oval {-0.3 * width} {0.78 * height} {0.8 * width} {height / 2}")
    shapes.append(f"X oval {0.5 * width} {0.82 * height} {0.8 * width} {height / 2}")
    shapes.append(f"x oval {-width / 4} {plan.foot - 1} {1.5 * width} {height / 3}")
    tree = 1.2 * plan.storey + 2
    for away in range(2 * plan.reach + 3, width // 2, 2 * plan.storey):
        for x, tall in ((plan.middle - away, tree), (plan.middle + away + 1, tree * 1.3)):
            foot = plan.foot + 1 + away // 16
            shapes.append(
                f"V poly {x - tall / 3} {foot} {x + 0.5} {foot - tall} {x + 1 + tall / 3} {foot}"
            )
    return shapes


def _box(ink: str, middle: int, reach: int, top: int, height: int) -> str:
    return f"{ink} box {middle - reach} {top} {2 * reach + 1} {height}"


def _wall(middle: int, reach: int, top: int, height: int) -> list[str]:
    """A round wall, lit from the left."""
    side = max(1, reach // 2)
    return [
        _box("2", middle, reach, top, height),
        f"1 box {middle - reach} {top} {side} {height}",
        f"3 box {middle + reach + 1 - side} {top} {side} {height}",
    ]


def _roof(middle: int, reach: int, eaves: int, height: int) -> list[str]:
    shapes = []
    for down in range(height):
        half, y = round(reach * ((down + 0.5) / height) ** 1.25 + 0.1), eaves - height + down
        shapes.append(_box("r", middle, half, y, 1))
        if half:
            shapes.append(f"R box {middle + half // 3 + 1} {y} {half - half // 3} 1")
    return shapes


def _opening(ink: str, middle: int, reach: int, top: int, height: int) -> list[str]:
    """A window or a door, with a round head if it is large enough."""
    if not reach or height < 3:
        return [_box(ink, middle, reach, top, height)]
    return [_box(ink, middle, reach - 1, top, 1), _box(ink, middle, reach, top + 1, height - 1)]


def _floor(plan: _Plan, top: int, lit: bool) -> list[str]:
    middle, reach, storey = plan.middle, plan.reach, plan.storey
    shapes = [_box("4", middle, reach, top + storey - 1, 1)] if storey > 2 else []
    if storey > 5:
        shapes.append(_box("3", middle, reach + 1, top + storey - 1, 1))
        shapes.append(f"1 box {middle - reach - 1} {top + storey - 1} {reach} 1")
    tall, half = max(1, storey * 2 // 3), int(reach > 6)
    y, apart = top + (storey - tall) // 2, reach * 5 // 7
    for x in (middle - apart, middle, middle + apart):
        wide = half or int(x == middle and reach > 5)
        shapes += _opening("g" if lit else "5", x, wide, y, tall)
        if lit and tall > 3:
            shapes.append(_box("o", x, wide, y + tall - 1, 1))
        if lit and wide and tall > 3:
            shapes.append(_box("w", x, 0, y + 1, tall - 2))
    return shapes


def _turrets(plan: _Plan, floors: int, reached: int) -> list[str]:
    shapes, reach = [], plan.reach // 3
    for side, floor in ((-1, floors // 2), (1, floors // 2 + 2)):
        x = plan.middle + side * (plan.reach + reach + 1)
        top, tall = plan.top + (floors - floor) * plan.storey, plan.storey
        shapes += _wall(x, reach, top, tall) + _roof(x, reach + 1, top, 2 * reach + 2)
        shapes.append(_box("g" if floor <= reached else "5", x, 0, top + 1, tall // 2))
        for down in range(2 * reach):
            width = 2 * reach - down
            left = x + reach + 1 - width if side < 0 else x - reach
            shapes.append(f"3 box {left} {top + tall + down} {width} 1")
    return shapes


def _tower(plan: _Plan, floors: int, reached: int, won: bool) -> list[str]:
    middle, reach, foot, storey, top, roof, pole = plan
    shapes = _turrets(plan, floors, reached) if storey > 3 and floors > 3 else []
    shapes += _wall(middle, reach, top, foot - top)
    for floor in range(floors):
        shapes += _floor(plan, top + (floors - 1 - floor) * storey, floor < reached)
    if (base := foot - top - floors * storey) > 0:
        shapes += _wall(middle, reach + 1, foot - base, base)
        shapes += _opening("h", middle, reach // 4, foot - base + base // 5, base - base // 5)
    shapes += [_box("u", middle, reach // 4 + down // 2, foot + down, 1) for down in range(pole)]
    shapes += _roof(middle, reach + 1 + storey // 4, top, roof)
    tip = top - roof - pole
    if not won:
        return [*shapes, _box("g", middle, 0, top - roof - 1, 1)]
    shapes.append(_box("w", middle, 0, tip, pole))
    tall = max(2, pole - 2)
    for across in range(tall + 2):
        wave = across // 2 % 2 if tall > 2 else 0
        shapes.append(f"{'gG'[wave]} box {middle + 1 + across} {tip + wave} 1 {tall}")
    return shapes


def _fireworks(width: int, height: int) -> list[str]:
    shapes, radius = [], max(1, min(width, height) // 12)
    for ink, across, down in (("f", 0.84, 0.18), ("c", 0.13, 0.38), ("g", 0.9, 0.47)):
        x, y = round(across * width), round(down * height)
        for step in range(radius // 2 + 1, radius + 1):
            slant = round(0.7 * step) if radius > 1 else 0
            rays = [(step, 0), (-step, 0), (0, step), (0, -step)]
            rays += [(a * slant, b * slant) for a in (-1, 1) for b in (-1, 1)]
            shapes += [f"{ink} box {x + a} {y + b} 1 1" for a, b in rays]
    return shapes


@lru_cache(maxsize=16)
def facade(look: Look, width: int, height: int, floors: int, reached: int, won: bool) -> Sprite:
    """The whole view, in so many pixels."""
    plan = _plan(width, height, floors)
    shapes = _surroundings(width, height, plan, look.dark)
    shapes += _fireworks(width, height) if won else []
    rows = drawn(";".join(shapes + _tower(plan, floors, reached, won)), width, height, 1)
    column = 2 * (look.depth != "true") + (not look.dark)
    own = {letter: each[column] for letter, *each in map(str.split, _INKS.strip().splitlines())}
    inks, sky = look.inks | own, look.sky(_SKIES[look.dark], _SKY_BANDS, height)
    runs = tuple(
        (0, y, [inks.get(letter) or sky[y] for letter in row]) for y, row in enumerate(rows)
    )
    return Sprite(width, height, runs)
