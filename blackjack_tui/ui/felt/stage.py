"""A screen with a table on it. Live play, replay and the drills all show scenes through this."""

from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.felt.band import SceneDrawing
from blackjack_tui.ui.felt.felt import Felt
from blackjack_tui.ui.felt.scene import Scene


class Stage(Page):
    # Containers that are wholly covered are hidden, or Textual would paint them for every frame.
    DEFAULT_CSS = """
    Stage > Horizontal { height: 1fr; }
    Stage > Horizontal, Stage Felt, Stage Vertical { visibility: hidden; }
    Stage Drawing, Stage Notes { visibility: visible; }
    """

    def __init__(self, scene: Scene, heading: str, table: str) -> None:
        """Open on that scene. `table` is the name that chooses the cloth."""
        super().__init__(scene.view.rules)
        self.scene, self.heading = scene, heading
        self.felt = Felt(scene, table)
        self._observers: list[SceneDrawing] = []

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self._observers = self._observers or list(self.query(SceneDrawing))
        for observer in self._observers:
            observer.scene = scene
        self.show_heading()

    def show_heading(self) -> None:
        number, last = self.scene.view.round, self.table_rules.rounds
        out_of = f" of {last:,}" if last else ""
        self.top_bar.show(self.heading, f"round {number:,}{out_of}" if number else "")
