"""Bursts of keys and clicks, each in one write, at every screen and dialog."""

from random import Random

import pytest

from blackjack_tui.log.saved import saved_games
from blackjack_tui.reports.verify import verify
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.ui.kit.live_keys import press
from tests.ui.driving import Player, click_bytes, random_burst
from tests.ui.scenes import SCENES, in_its_group

pytestmark = pytest.mark.monkey

SIZES = [(80, 24), (80, 24), (60, 20), (61, 23), (140, 40), (99, 30), (30, 8), (1, 1)]


def clickable(app):
    spots = [
        area.translate(drawing.region.offset).offset
        for drawing in app.screen.query(Drawing)
        for area, action in drawing.canvas.clickables
        if action != press("quit")
    ]
    stock = app.screen.query("Button, OptionList, DataTable, Input")
    return [*spots, *(widget.region.translate((1, 0)).offset for widget in stock)]


async def monkey(name, seed, bursts):
    random = Random(f"{name}{seed}")
    app = SCENES[name].app("dark")
    app.animated = random.random() < 0.3
    # Or a stray click on Quit would end the run.
    app.action_quit = lambda: None
    async with app.run_test(notifications=True, size=SCENES[name].size) as pilot:
        player = Player(pilot)
        await SCENES[name].reach(pilot)
        for burst in range(bursts):
            if burst and random.random() < 0.15:
                await pilot.resize_terminal(*random.choice(SIZES))
            spots = [click_bytes(*spot) for spot in clickable(app)]
            await player.send(random_burst(random, app.size, spots))
        assert app.is_running
    for game in saved_games():
        if game.path.name != "broken.jsonl":
            # A branch is listed before its first move, since it begins in the middle of a game.
            assert verify(game.path).timeline.records or game.summary.branch


@pytest.mark.parametrize("name", [in_its_group(name) for name in SCENES])
async def test_bursts_and_resizes_never_crash(name):
    await monkey(name, seed=1, bursts=6)
