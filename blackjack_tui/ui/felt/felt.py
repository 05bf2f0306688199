from textual.app import ComposeResult
from textual.events import Resize
from textual.widget import Widget

from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.balance_bar import BalanceBar
from blackjack_tui.ui.felt.banner import Banner
from blackjack_tui.ui.felt.dealer_panel import DealerPanel
from blackjack_tui.ui.felt.hands_panel import HandsPanel
from blackjack_tui.ui.felt.layout import layout_for


class Felt(Widget):
    """The table: the dealer, the banner, the hands and the balances, as large as room allows."""

    DEFAULT_CSS = "Felt { width: 1fr; height: 1fr; overflow: hidden; } Felt > Band { height: 0; }"

    def __init__(self, view: TableView, table: str) -> None:
        """`view` tells who sits at it, and `table` is the name that chooses its cloth."""
        super().__init__()
        self._view = view
        self.dealer, self.banner = DealerPanel(table), Banner(table)
        self.hands, self.balances = HandsPanel(table), BalanceBar(table)

    def compose(self) -> ComposeResult:
        yield from (self.dealer, self.banner, self.hands, self.balances)

    def on_resize(self, event: Resize) -> None:
        layout = layout_for(self._view, *event.size)
        for band in (self.dealer, self.banner, self.hands, self.balances):
            band.felt_rows, band.styles.height = event.size.height, len(band.rows(layout))
            band.invalidate()
