from random import Random

import pytest
from textual import events

from blackjack_tui.log.saved import saved_games
from blackjack_tui.log.verify import verify
from blackjack_tui.ui.kit.drawing import Drawing
from tests.ui.driving import Player
from tests.ui.scenes import SCENES

KEYS = [
    *"hsdprinyubcvtkxeoagfmw0123459H",
    *["space", "enter", "up", "down", "left", "right"] * 3,
    *["escape", "home", "end", "pageup", "pagedown", "plus", "minus", "tab", "delete", "backspace"],
    *["question_mark", "ctrl+y", "ctrl+z"],
]
SIZES = [(80, 24), (80, 24), (60, 20), (61, 23), (140, 40), (99, 30), (30, 8), (1, 1)]


async def monkey(name, seed, steps):
    random = Random(f"{name}{seed}")
    app = SCENES[name].app("dark")
    app.animated = random.random() < 0.3
    async with app.run_test(notifications=True) as pilot:
        player = Player(pilot)
        await SCENES[name].reach(pilot)
        for _ in range(steps):
            choice = random.random()
            if choice < 0.06:
                await pilot.resize_terminal(*random.choice(SIZES))
            elif choice < 0.4:
                spots = [
                    area.translate(drawing.region.offset).offset
                    for drawing in app.screen.query(Drawing)
                    for area, action in drawing.canvas.spots
                    if action != "press('quit')"
                ]
                anywhere = (
                    random.randrange(app.size.width),
                    random.randrange(app.size.height - 1 or 1),
                )
                await player.click_at(*random.choice([*spots, *[anywhere] * (1 + len(spots) // 4)]))
            else:
                for key in random.choices(KEYS, k=random.randint(1, 4)):
                    app.post_message(events.Key(key, key if len(key) == 1 else None))
                await player.settle()
        assert app.is_running
    for game in saved_games():
        assert game.path.name == "broken.jsonl" or verify(game.path).damage is None


@pytest.mark.parametrize("name", SCENES)
async def test_random_keys_clicks_and_resizes_never_crash(name):
    await monkey(name, seed=1, steps=25)
