"""A match's two prizes: a cup for the most money, and a rosette for the best play."""

from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.sprite import Drawn, mirrored, sprite, stretched

CUP = mirrored("..gggg gggwgg g.gwgg g.gggg .Ggggg ...Ggg .....G .....g ...GGg ..hhhh")
ROSETTE = mirrored("...ccc ..ccww .ccwwg .cwggg .ccwgg ..ccgw ...ccc ...bb. ..bbb. ..b.b.")
CROWN = mirrored("g.g ggg GGG")


def paint_prize(canvas: Canvas, middle: int, y: int, prize: Drawn, scale: int, look: Look) -> None:
    """Paint a prize around this column, from pixel `y` down."""
    picture = sprite(stretched(prize, scale * len(prize[0]), scale * len(prize)), look.inks)
    canvas.blit(middle - picture.width // 2, y, picture)
