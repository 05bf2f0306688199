"""The shop between floors: three offers, and then what each was worth."""

from functools import partial

from textual.app import ComposeResult

from blackjack_tui.game.game import Game
from blackjack_tui.log.climb import Shop, ShopOffer
from blackjack_tui.notation.commands import OfferTaken
from blackjack_tui.tower.figures import Worth
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import only_if
from blackjack_tui.ui.base.routes import screen_class
from blackjack_tui.ui.felt.art.tower.rooms import STONE
from blackjack_tui.ui.tower.figuring import worth_for
from blackjack_tui.ui.tower.page import Choosing
from blackjack_tui.ui.tower.stall import Stall, Stock, leaving


class ShopScreen(Choosing):
    BINDINGS = [*keys.SHOP]

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.stall = Stall(STONE)
        self.worth: Worth | None = None
        self._priced: tuple[ShopOffer, ...] = ()
        # The number of the charm that the player would give up, or 0 for the shop's own choice.
        self._drops = 0

    @property
    def shop(self) -> Shop:
        climb = self.climb
        assert climb.shop
        is_chosen = climb.shopping and self._drops
        return climb.shop.giving_up(climb.charms[self._drops - 1] if is_chosen else None)

    def body(self) -> ComposeResult:
        yield self.stall

    def on_mount(self) -> None:
        climb = self.climb
        title = "The shop" if climb.cleared else self.game.mode.heading
        self.top_bar.show(title, f"before floor {climb.floor} of {climb.floors}")

    def _keep(self, worth: Worth) -> None:
        self.worth = worth
        self.show()

    def show(self) -> None:
        shop = self.shop
        if shop.offers != self._priced:
            self._priced, self.worth = shop.offers, None
            self.in_background(partial(worth_for, self.climb, shop), self._keep)
        self.stall.context = self.climb.shopping
        self.stall.show(Stock(self.climb, shop, self.pointed, self.worth))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_open = self.climb.shopping
        if action == "give_up":
            return is_open and leaving(self.shop) is not None
        if action == "go_on" or (action == "take" and not (is_open or parameters)):
            return only_if(not is_open)
        if action in ("take", "point", "skip") and not is_open:
            return None
        return super().check_action(action, parameters)

    def take(self, index: int) -> None:
        if self.climb.shopping:
            drops = self._drops if self.shop.offers[index].replaces else 0
            self.game.play(OfferTaken(index + 1, drops))
            self.app.sound("chip")
            self.show()
        elif self.app.guard.admits_key("doors"):
            self.action_go_on()

    def action_give_up(self, index: int | None = None) -> None:
        """Choose the charm that would make room: this one, or else the next."""
        if charm := leaving(self.shop):
            charms = self.climb.charms
            self._drops = 1 + ((charms.index(charm) + 1) % len(charms) if index is None else index)
            self.show()

    def action_skip(self) -> None:
        self.game.play(OfferTaken(None))
        self.show()

    def action_go_on(self) -> None:
        self.app.switch_screen(screen_class("doors")(self.game))
