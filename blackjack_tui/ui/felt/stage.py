"""A screen with a table on it. Live play, replay and the drills all show scenes through this."""

from textual.app import ComposeResult

from blackjack_tui.ui.felt.balance_bar import BalanceBar
from blackjack_tui.ui.felt.felt import Felt
from blackjack_tui.ui.felt.observer import SceneDrawing
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.felt.seats_bar import SeatsBar
from blackjack_tui.ui.felt.shoe_gauge import shoe_gauge
from blackjack_tui.ui.page import Page


class Stage(Page):
    DEFAULT_CSS = "Stage > Horizontal { height: 1fr; }"

    def __init__(self, scene: Scene, title: str) -> None:
        super().__init__(scene.view.rules)
        self.scene = scene
        self.table_title = title
        self.felt = Felt()
        self.balance_bar = BalanceBar()
        self._observers: list[SceneDrawing] = []

    def seats_and_balance(self) -> ComposeResult:
        if len(self.scene.view.seats) > 1:
            yield SeatsBar()
        yield self.balance_bar

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self._observers = self._observers or list(self.query(SceneDrawing))
        for observer in self._observers:
            observer.scene = scene
        self.show_heading()

    def show_heading(self) -> None:
        view = self.scene.view
        detail = f"round {view.round:,}" if view.round else ""
        self.top_bar.show(self.table_title, detail, shoe_gauge(view))
