"""The gold token that the house puts down for a free bet."""

from functools import cache

from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.sprite import Sprite, mirrored, sprite

# By the width of the chips beside it. The small ones have their star as a character.
_COINS = {
    5: ".GG Ggg Ggg Ggg Ggg .GG",
    7: "..GG .Ggg Gggg Gggg .Ggg ..GG",
    9: "...GG .GGgg .Gggw Ggwww Gggww Gggwg .GGgg ...GG",
    13: "....GGG ..GGggg .Gggggw .Ggggww Ggwwwww Gggwwww Ggggwww Gggwwwg .Ggwggg ..GGggg ....GGG",
}
_WITH_A_CHARACTER = 7


@cache
def _coin(width: int, look: Look) -> Sprite:
    return sprite(mirrored(_COINS[width]), look.inks | {"w": look.inks["brown"]})


def paint_token(canvas: Canvas, middle: int, foot: int, width: int, look: Look) -> None:
    """Paint a token on the pixel `foot`, where a stack of chips this wide would stand."""
    inks, x = look.inks, middle - width // 2
    if look.flat:
        canvas.put(x, foot // 2, f"({'★'.center(width - 2)})", inks["black"], inks["gold"], True)
        return
    coin = _coin(width, look)
    top = foot - coin.height + 1
    if width > _WITH_A_CHARACTER:
        canvas.blit(x, top, coin)
    else:
        canvas.blit(x, top - top % 2, coin)
        canvas.put(middle, top // 2 + 1, "★", inks["black"], inks["gold"], True)
