"""Stars and marks."""

from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.kit.canvas import Canvas, Span
from blackjack_tui.ui.kit.sprite import mirrored, sprite

_STAR = mirrored(".....x ....xx ....xx xxxxxx .xxxxx ..xxxx ..xxxx .XXXX. .XX...")
_HOLLOW_STAR = mirrored(".....x ....x. ....x. xxxxx. .x.... ..x... ..x..x .x.xx. .xx...")
_MARK = mirrored(".xx xxx xxx .xx")


def stars_in_words(won: int, possible: int) -> str:
    return "★" * won + "☆" * (possible - won)


def paint_stars(canvas: Canvas, area: Region, won: int, possible: int, look: Look) -> None:
    middle, row = area.x + area.width // 2, area.y + area.height // 2 - 2
    inks, pitch = look.inks, len(_STAR[0]) + 3
    if look.flat or 2 * area.height <= len(_STAR):
        text = f"  {'   '.join(stars_in_words(won, possible))}  "
        canvas.put(middle - len(text) // 2, row + 2, text, inks["gold"], look.tab, bold=True)
        return
    for number in range(possible):
        lit = {"x": inks["gold"], "X": inks["dark-gold"]}
        star = sprite(_STAR, lit) if number < won else sprite(_HOLLOW_STAR, {"x": look.small_print})
        canvas.blit(middle - pitch * possible // 2 + 2 + number * pitch, 2 * row + 1, star)


def paint_marks(
    canvas: Canvas, middle: int, row: int, marks: Sequence[bool], room: int, look: Look
) -> None:
    """Paint a disc for each hand, around this row: right or wrong."""
    pitch = min(6, room // max(1, len(marks)))
    for number, right in enumerate(marks):
        x, paper = (
            middle - pitch * len(marks) // 2 + number * pitch,
            look.inks["mint" if right else "coral"],
        )
        if pitch > len(_MARK[0]) and not look.flat:
            canvas.blit(x, 2 * row - 1, sprite(_MARK, {"x": paper}))
        sign = Span(f" {'✓' if right else '✗'} ", look.inks["black"], paper, bold=True)
        canvas.centre(row, [sign], x, min(pitch, len(_MARK[0])))
