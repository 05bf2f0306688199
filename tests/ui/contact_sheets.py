"""`make sheets`: every scene on one sheet, small and large, in `build/sheets/`.

Each picture is kept beside its sheet too, for a closer look.
"""

import asyncio
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from blackjack_tui.ui.kit import guard, holding
from tests.ui.scenes import SCENES
from tests.ui.screenshots import on_screen, photograph, showing

USUAL, LARGE = (80, 24), (140, 40)
COLUMNS, WIDTH, CAPTION = 8, 640, 26


async def picture_of(scene, theme, size):
    async with showing(scene._replace(size=size), theme) as app:
        return photograph(on_screen(app))


def sheet_of(pictures):
    height = WIDTH * 3 // 5 + CAPTION
    sheet = Image.new("RGB", (COLUMNS * (WIDTH + 8), -(-len(pictures) // COLUMNS) * height))
    font = ImageFont.truetype("DejaVuSansMono.ttf", 18)
    for number, (name, picture) in enumerate(pictures.items()):
        x, y = number % COLUMNS * (WIDTH + 8), number // COLUMNS * height
        picture.thumbnail((WIDTH, height - CAPTION))
        sheet.paste(picture, (x, y + CAPTION))
        ImageDraw.Draw(sheet).text((x, y + 4), name, "white", font)
    return sheet


def main(theme="dark"):
    guard.KEY_REPEAT, holding.LONGEST_DELAY = 0, -1
    for size in (USUAL, LARGE):
        folder = Path(__file__).parents[2] / "build" / "sheets" / "{}-{}x{}".format(theme, *size)
        folder.mkdir(parents=True, exist_ok=True)
        pictures = {}
        # The other scenes are about a size of their own.
        for name in (name for name, scene in SCENES.items() if scene.size == USUAL):
            pictures[name] = asyncio.run(picture_of(SCENES[name], theme, size))
            pictures[name].save(folder / f"{name}.png")
        sheet_of(pictures).save(folder.with_suffix(".png"))
        print(folder.with_suffix(".png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
