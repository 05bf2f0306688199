"""The Tour on the screen: its places, its map, its choices of table and its pocket card."""

import pytest
from textual.geometry import Region

from blackjack_tui.modes.tour.for_stars import start_game
from blackjack_tui.modes.tour.stop import all_stops, find_stop
from blackjack_tui.tables.table_file import table_key
from blackjack_tui.ui.felt.art.landmarks import LANDMARKS
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.scenery import paint_place, place_picture
from blackjack_tui.ui.felt.art.shapes import drawn
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.tour.pocket_card import PocketCardScreen
from blackjack_tui.ui.tour.screen import TourScreen
from tests.helpers import begun, play_out
from tests.ui.driving import playing


def test_shapes_are_drawn_repeated_rubbed_out_and_enlarged():
    shapes = "r box 0 0 1 2 *2,3,0; b poly 0 2 4 2 0 4\n. line 0 1 3 1"
    assert drawn(shapes, 4, 4, 1) == ["r..r", "....", "bbb.", "b..."]
    assert drawn("g oval 0 0 2 2", 4, 4, 2) == [".gg.", "gggg", "gggg", ".gg."]


@pytest.mark.parametrize("depth", ["true", "256"])
@pytest.mark.parametrize("size", [(18, 10), (31, 18), (46, 28)])
def test_every_stop_has_a_picture_of_its_own(size, depth):
    assert list(LANDMARKS) == [table_key(stop.place) for stop in all_stops()]
    looks = [Look(key, dark, depth, False, False, False) for key in LANDMARKS for dark in (0, 1)]
    pictures = [place_picture(look, *size, size[0] // 2, size[0]) for look in looks]
    assert {(len(row), len(picture)) for picture in pictures for row in picture} == {size}
    assert len(set(map(str, pictures))) == len(looks)


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("size", [(0, 0), (1, 1), (13, 4), (18, 5), (60, 3), (9, 20), (70, 24)])
def test_a_place_keeps_within_any_area(size, flat):
    area = Region(3, 2, *size)
    for key in LANDMARKS:
        canvas, bare = Canvas(80, 30, "#123456"), Canvas(80, 30, "#123456")
        paint_place(canvas, area, Look(key, True, "true", flat, False, False))
        assert canvas.changed_rows(bare) == list(area.line_range)
        canvas.fill(*area, "#123456")
        bare.fill(*area, "#123456")
        for each in (canvas, bare):
            for y in area.line_range:
                each.put(area.x, y, " " * area.width)
        assert canvas.changed_rows(bare) == []


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 40)])
async def test_the_map_names_all_twelve_and_calls_none_locked(size):
    play_out(begun(start_game, all_stops()[5], "Ann", 1), lambda view: view.legal[0])
    async with playing(TourScreen, size) as player:
        await player.work_done()
        assert all(stop.place in player.text for stop in all_stops())
        assert ("locked" in player.text, player.text.count("☆")) == (False, 3)
        await player.click("Ski Lodge")
        assert ("Good moves earn stars" in player.text, "Skip" in player.text) == (True, False)


async def test_tables_are_chosen_before_the_deal_and_can_be_left_half_way():
    game = begun(start_game, find_stop("tables"), "Ann", 1)
    async with playing(lambda: TableScreen(game)) as player:
        await player.press("space", "left", "space", "escape")
        assert "Choose a table" in player.text
        await player.press("space")
        assert ("choice 2 of 6" in player.text, "costs $" in player.text) == (True, False)
        await player.press(*["right", "space"] * 5)
        assert "Now sit down" in player.text
        await player.press("space")
        assert player.view.round == 1


async def test_the_signal_that_was_made_is_shown():
    game = begun(start_game, find_stop("casino-night"), "Ann", 1)
    async with playing(lambda: TableScreen(game)) as player:
        await player.press("space")
        assert "Wave: stand" not in player.text
        await player.press("s")
        assert "Wave: stand" in player.text


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_the_whole_pocket_card_shows_and_is_saved(size, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    async with playing(lambda: PocketCardScreen(all_stops()[0]), size) as player:
        await player.sees("8s, aces")
        card = player.screen.card.shown
        lines = [words for step in card.steps for line in step.lines for words in line]
        assert all(words in player.text for words in [*lines, f"${card.evening.bring}", "s Save"])
        await player.press("s", "enter")
        await player.work_done()
    assert "8s, aces" in (tmp_path / "pocket-card.html").read_text(encoding="utf-8")
