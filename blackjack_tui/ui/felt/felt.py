from textual.app import ComposeResult
from textual.geometry import Offset
from textual.widget import Widget

from blackjack_tui.log.game_log import Frame
from blackjack_tui.ui.felt.banner import Banner
from blackjack_tui.ui.felt.dealer_panel import DealerPanel
from blackjack_tui.ui.felt.hands_panel import HandsPanel

# A card's width and height, and the least width and height of felt that suit it.
_CARD_SIZES = ((11, 9, 76, 25), (9, 7, 70, 21), (7, 5, 0, 14), (5, 3, 0, 0))


class Felt(Widget):
    """The dealer, the banner and the hands, with cards as large as the room allows."""

    DEFAULT_CSS = """
    Felt { width: 1fr; height: 1fr; }
    Felt > DealerPanel { height: 7; }
    Felt > Banner { height: 4; }
    Felt > HandsPanel { height: 1fr; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.dealer, self.banner, self.hands = DealerPanel(), Banner(), HandsPanel()

    def compose(self) -> ComposeResult:
        yield from (self.dealer, self.banner, self.hands)

    def on_resize(self) -> None:
        width, height = self.size
        size = next(s[:2] for s in _CARD_SIZES if width >= s[2] and height >= s[3])
        spare = max(1, height - 2 * size[1] - 3)
        banner = min(6, max(spare - 1, min(spare, 3)), max(4, spare // 2 + 1))
        self.dealer.styles.height = size[1] + 1 + (spare - banner + 1) // 2
        self.banner.styles.height = banner
        for panel in (self.dealer, self.banner, self.hands):
            panel.card_size = size
            panel.invalidate()

    def flight(self, frame: Frame) -> tuple[Offset, Offset]:
        """On the screen: the mouth of the shoe, and where the frame's card lands."""
        if frame.seat is None or frame.hand is None:
            end = self.dealer.region.offset + self.dealer.landing(frame.view)
        else:
            end = self.hands.region.offset + self.hands.landing(frame.view, frame.seat, frame.hand)
        return Offset(self.region.right - self.dealer.card_size[0], self.region.y - 2), end
