"""A climb's blunder, set up again under the rules that it was made under."""

from msgspec import structs
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Region

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.log.climb import Climb
from blackjack_tui.tower.ending import Blunder
from blackjack_tui.tower.figures import cards_to_come
from blackjack_tui.tower.twists import rules_with
from blackjack_tui.tower.words import busts_told, why_best
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.tower.dealers import Dealer
from blackjack_tui.ui.felt.art.tower.rooms import STONE, room_cloth
from blackjack_tui.ui.felt.deck_strip import DECK_ROWS, paint_deck
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.review.retry import RetryScreen
from blackjack_tui.ui.tower.pays import paint_pays, pay_rows
from blackjack_tui.ui.tower.pieces import printed_at
from blackjack_tui.words.rules import twists


class CardsLeft(Panel[TableView]):
    DEFAULT_CSS = f"CardsLeft {{ height: {DECK_ROWS + 3}; }}"
    paper = "panel"

    def on_resize(self) -> None:
        rows = pay_rows(self.shown, self.size.width - 1) if self.shown else 0
        self.styles.height = DECK_ROWS + 1 + max(2, rows)

    def paint_shown(self, canvas: Canvas, view: TableView, look: Look) -> None:
        width = canvas.width - 1
        rows = pay_rows(view, width)
        pays = Region(1, canvas.height - rows - bool(rows), width, rows + bool(rows))
        paint_deck(
            canvas, Region(1, pays.y - DECK_ROWS, width, DECK_ROWS), cards_to_come(view), look
        )
        if rows:
            paint_pays(canvas, pays, view, look)


class BlunderRetry(RetryScreen):
    DEFAULT_CSS = "BlunderRetry.-normal #side { width: 30; }"

    def __init__(self, blunder: Blunder, climb: Climb) -> None:
        door = climb.path[blunder.floor - 1]
        super().__init__(blunder.verdict, room_cloth(door.host.key))
        self.heading = f"Try again: floor {blunder.floor}, {door.host.room}"
        self._door, self.cards_left = door, CardsLeft(STONE, blunder.verdict.view)
        self._without_charms = rules_with(climb.book.tower, door.dealers) or Rules()

    def body(self) -> ComposeResult:
        side = Vertical(self.answer_card, self.notes, self.cards_left, id="side")
        yield from (Horizontal(self.felt, side), self.buttons)

    def show(self, scene: Scene) -> None:
        printed, host = printed_at(self._door, scene.view.rules), Dealer(self._door.host.key)
        super().show(structs.replace(scene, printed=printed, host=host))

    def told(self) -> list[str]:
        """The chances, and the charms. The dealer's twist is on the felt, and the deck below."""
        view, bare = self._mistake.view, self._without_charms
        in_force = twists(structs.replace(view.rules, pack=bare.pack))
        own = [twist for twist in in_force if twist not in twists(bare)]
        return [busts_told(view), *([f"Your charms: {', '.join(own)}."] if own else [])]

    def reason(self) -> str:
        return why_best(self._mistake.view, self._mistake.best)

    def take_answer(self, move: Move) -> None:
        self.cards_left.display = False
        super().take_answer(move)
