"""Photographs the real app into screenshots/. Needs the DejaVu Sans Mono font."""

import asyncio
import os
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

from blackjack_tui.ui.kit import guard, holding
from tests.ui.scenes import SCENES

WIDTH, HEIGHT = 12, 24
PICTURES = {
    "coach": "dark",
    "home": "dark",
    "win": "light",
    "large": "dark",
    "strip": "dark",
    "full-table": "light",
    "replay": "dark",
    "review": "dark",
    "chart": "dark",
    "house-rules": "light",
    "true-count": "dark",
    "simulation": "dark",
}
# Terminals fill these themselves, without a font's gaps: left, top, right, bottom in eighths.
BLOCKS = {block: [(0, 7 - n, 8, 8)] for n, block in enumerate("▁▂▃▄▅▆▇█")} | {
    block: [
        (4 * (n % 2), 4 * (n // 2), 4 * (n % 2) + 4, 4 * (n // 2) + 4)
        for n in range(4)
        if bits >> n & 1
    ]
    for bits, block in enumerate("▘▝▀▖▌▞▛▗▚▐▜▄▙▟", 1)
}


def photograph(app):
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 20) for weight in ("", "-Bold")]
    image = Image.new("RGB", (app.size.width * WIDTH, app.size.height * HEIGHT))
    draw, glyphs = ImageDraw.Draw(image), []
    for row, strip in enumerate(app.screen._compositor.render_strips()):
        x, y = 0, row * HEIGHT
        for text, style, _ in strip:
            ink = style.color.get_truecolor() if style.color else "white"
            paper = style.bgcolor.get_truecolor() if style.bgcolor else "black"
            ink, paper = (paper, ink) if style.reverse else (ink, paper)
            draw.rectangle((x, y, x + cell_len(text) * WIDTH, y + HEIGHT), paper)
            for char in text:
                glyphs.append((x, y, char, ink, fonts[bool(style.bold)]))
                x += cell_len(char) * WIDTH
    for x, y, char, ink, font in glyphs:
        for left, top, right, bottom in BLOCKS.get(char, ()):
            corner = (x + right * WIDTH // 8 - 1, y + bottom * HEIGHT // 8 - 1)
            draw.rectangle((x + left * WIDTH // 8, y + top * HEIGHT // 8, *corner), ink)
        if char not in BLOCKS:
            draw.text((x, y), char, ink, font)
    return image


async def take(scene, theme, path):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(BLACKJACK_HOME=home, COLORTERM="truecolor", TERM="xterm-256color")
        os.environ.pop("NO_COLOR", None)
        app = scene.app(theme)
        async with app.run_test(size=scene.size) as pilot:
            await scene.reach(pilot)
            photograph(app).save(path, optimize=True)


if __name__ == "__main__":
    guard.KEY_REPEAT, holding.LONGEST_DELAY = 0, -1
    folder = Path(__file__).parents[2] / "screenshots"
    for old in folder.glob("*.png"):
        old.unlink()
    for name, theme in PICTURES.items():
        asyncio.run(take(SCENES[name], theme, folder / f"{name}.png"))
        print(f"screenshots/{name}.png")
