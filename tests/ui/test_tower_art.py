import math
import tomllib
from itertools import product
from pathlib import Path
from typing import get_args
from unittest.mock import Mock

import pytest
from textual.color import Color, rgb_to_lab
from textual.geometry import Region

import blackjack_tui
from blackjack_tui.engine.rules import Rules
from blackjack_tui.tables.table_file import Table
from blackjack_tui.ui.felt import dealer_panel
from blackjack_tui.ui.felt.art.look import CLOTHS, Look
from blackjack_tui.ui.felt.art.robot import LARGE_ROBOT, SMALL_ROBOT, Mood, paint_host
from blackjack_tui.ui.felt.art.tower import dealers
from blackjack_tui.ui.felt.art.tower.dealers import DEALERS, Dealer, paint_dealer
from blackjack_tui.ui.felt.art.tower.fittings import (
    heart_sprite,
    large_heart_sprite,
    paint_door,
    paint_tower,
)
from blackjack_tui.ui.felt.art.tower.rooms import room_look, room_picture, room_sketch
from blackjack_tui.ui.felt.art.tower.wares import small_ware_sprite, ware_sprite
from blackjack_tui.ui.kit.canvas import Canvas
from tests.ui.driving import at_table
from tests.ui.scenes import SCENES
from tests.ui.scenes.scene import Scene

LOOK = Look("the-tower", True, "true", False, False, False)
FLAT = LOOK._replace(depth="16", flat=True)
LOOKS = [LOOK, LOOK._replace(dark=False), LOOK._replace(depth="256"), FLAT]
PAPER = "#123456"


def listed(kind):
    path = Path(blackjack_tui.__file__).parent / "tower" / f"{kind}s.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))[kind]


def all_differ(pictures):
    return len(set(map(str, pictures))) == len(pictures)


def blitted(paint, mood, size, look=LOOK):
    canvas = Mock()
    paint(canvas, 0, 0, mood, size, look)
    return canvas.blit.call_args.args[2]


def painted(paint, *arguments, **options):
    """Each cell's two pixels and its character."""
    canvas = Canvas(70, 56, PAPER)
    paint(canvas, *arguments, **options)
    return {
        (x, y): cell
        for y in range(canvas.height)
        for x, cell in enumerate(zip(*canvas._planes(y)[:3], strict=True))
        if cell != (PAPER, PAPER, " ")
    }


@pytest.mark.parametrize("look", LOOKS)
def test_every_ware_has_a_picture_of_its_own_and_every_charm_a_small_one(look):
    wares = listed("ware")
    charms = [ware for ware in wares if ware["shelf"] != "deck"]
    for draw, each, size in ((ware_sprite, wares, (12, 10)), (small_ware_sprite, charms, (4, 4))):
        sprites = [draw(key, look) for key in ("unknown", *(ware["key"] for ware in each))]
        assert all_differ(sprites)
        assert {sprite[:2] for sprite in sprites} == {size}


@pytest.mark.parametrize(("robot", "size"), [(SMALL_ROBOT, (13, 14)), (LARGE_ROBOT, (21, 22))])
def test_every_dealer_has_a_figure_of_its_own_in_every_mood(robot, size):
    assert sorted(DEALERS) == sorted(dealer["key"] for dealer in listed("dealer"))
    faces = product(DEALERS, get_args(Mood))
    sprites = [blitted(Dealer(key).paint, mood, robot) for key, mood in faces]
    assert all_differ(sprites)
    assert {sprite[:2] for sprite in sprites} == {size}


def test_an_unknown_dealer_is_the_robot():
    assert blitted(Dealer("unknown").paint, "calm", SMALL_ROBOT) == blitted(
        paint_host, "calm", SMALL_ROBOT, LOOK
    )
    assert Dealer("unknown").sketch == ""


def test_a_flat_dealer_is_in_plain_characters():
    faces = product(DEALERS, get_args(Mood))
    sketches = [painted(paint_dealer, 0, 0, key, mood, SMALL_ROBOT, FLAT) for key, mood in faces]
    assert all_differ(sketches)
    assert all(cell[2].isascii() for sketch in sketches for cell in sketch.values())


@pytest.mark.parametrize("look", LOOKS)
def test_every_dealer_has_a_room_of_its_own(look):
    looks = [room_look(key, look) for key in DEALERS]
    assert all_differ([CLOTHS[each.table] for each in (look, *looks)])
    assert all_differ([room_picture(key, look, 40, 13, range(9), range(22, 40)) for key in DEALERS])
    assert all_differ([room_sketch(key) for key in DEALERS])


def contrast(*colours):
    """As WCAG measures it."""

    def luminance(colour):
        shares = Color.parse(colour).normalized
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return sum(w * s for w, s in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def difference(*colours):
    """The distance in CIELAB, which counts hue as well as lightness."""
    return math.dist(*(rgb_to_lab(Color.parse(colour)) for colour in colours))


@pytest.mark.parametrize("dealer", DEALERS)
@pytest.mark.parametrize("dark", [True, False])
@pytest.mark.parametrize(("depth", "least"), [("true", 4.5), ("256", 3)])
def test_words_and_gold_plates_stand_out_in_every_room(dealer, dark, depth, least):
    """The 256 colours have too few dark ones for more than the contrast asked of bold text."""
    look = room_look(dealer, LOOK._replace(dark=dark, depth=depth))
    inks, within_the_rim = (look.print, look.words, look.small_print), look.felt[1:]
    assert min(contrast(*pair) for pair in product(inks, within_the_rim)) >= least
    assert min(contrast(look.inks[ink], look.tab) for ink in ("gold", "mint", "coral")) >= 4.5
    assert min(difference(look.inks["gold"], tone) for tone in look.felt) >= 30


@pytest.mark.parametrize("look", LOOKS)
def test_a_lost_heart_differs_from_a_full_one(look):
    draws = product((heart_sprite, large_heart_sprite), (True, False))
    assert all_differ([draw(look, full=full) for draw, full in draws])


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", [(18, 12), (26, 21), (60, 50)])
def test_the_tower_shows_each_floor_reached_and_a_win(size, look):
    climbs = [*((reached, False) for reached in range(8)), (7, True)]
    area = Region(0, 0, *size)
    assert all_differ(
        [painted(paint_tower, area, look, floors=7, reached=n, won=won) for n, won in climbs]
    )


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(
    "size", [(0, 0), (1, 1), (5, 30), (18, 12), (19, 7), (22, 9), (38, 11), (60, 3), (60, 50)]
)
def test_the_tower_and_a_door_keep_within_any_area(size, look):
    area = Region(3, 2, *size)
    tower = painted(paint_tower, area, look, floors=7, reached=7, won=True)
    assert set(tower) == set(product(area.column_range, area.line_range))
    for key, boss in (("fox", False), ("yeti", True), ("unknown", False)):
        door = painted(paint_door, area, key, look, boss=boss)
        assert set(door) <= set(tower)
        assert door or area.width < 22 or area.height < 9


@pytest.mark.parametrize("in_a_climb", [True, False])
async def test_a_climbs_dealer_stands_in_for_the_robot_and_a_tables_name_calls_none(
    monkeypatch, in_a_climb
):
    seen = set()
    monkeypatch.setattr(dealers, "paint_dealer", lambda *given: seen.add(given[3]))
    monkeypatch.setattr(dealer_panel, "paint_robot", lambda *_: seen.add("robot"))
    named = Scene(at_table("deal 10", Table("tower-fox", "Tower Fox", "", Rules())))
    scene = SCENES["tower-hand"] if in_a_climb else named
    async with scene.app("dark").run_test() as pilot:
        await scene.reach(pilot)
        climb = pilot.app.screen.game.climb
    assert seen == {climb.door.host.key if in_a_climb else "robot"}
