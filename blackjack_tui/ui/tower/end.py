"""The end of a climb, at its table or from Saved games."""

from pathlib import Path

from textual.app import ComposeResult

from blackjack_tui.engine.money import purse_money
from blackjack_tui.game.game import Game
from blackjack_tui.game.history import History
from blackjack_tui.modes.tower.collection import Collection, read_collection
from blackjack_tui.modes.tower.mode import new_climbs_path, start_climb
from blackjack_tui.text import counted
from blackjack_tui.tower.code import fresh_code
from blackjack_tui.tower.content import content
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.page import only_if
from blackjack_tui.ui.felt.art.tower.rooms import STONE
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.table.ways_on import go_on
from blackjack_tui.ui.tower.page import Landing
from blackjack_tui.ui.tower.retry import BlunderRetry
from blackjack_tui.ui.tower.summary import Outcome, SummaryPanel


def news_of(collection: Collection, log: Path | None) -> list[str]:
    """What the climb in this log added, if it is the latest; and how far the next unlock is."""
    before, news = collection.without(log), []
    if log and log == next(iter(collection.results), None):
        result = collection.results[log]
        is_best = before.best_at(result.level) not in (None, collection.best_at(result.level))
        has_opened = collection.top_level > max(before.top_level, result.level)
        feats = ["A new best!"] * is_best + [f"Level {collection.top_level} is open!"] * has_opened
        news += [" ".join(feats)] if feats else []
        if new := [each.told for each in collection.unlocked if each not in before.unlocked]:
            news.append(f"Unlocked: {', '.join(new)}")
    if not news and (coming := collection.next_unlock):
        floors = counted(coming.keys - collection.keys, "more floor")
        news.append(f"Clear {floors} to unlock: {coming.told}.")
    return news


class EndScreen(Landing):
    BINDINGS = [*keys.CLIMBS_END]

    def __init__(self, game: Game | History, *_seat_and_standard: object) -> None:
        """Sum up a game at its table, or a saved one. A climb has one seat and one standard."""
        self._game = game if isinstance(game, Game) else None
        self._history = game.history() if isinstance(game, Game) else game
        self._log = game.path
        ending = self._history.ending()
        super().__init__(ending.climb.rules)
        self.ending, self._sets = ending, ending.climb.book.sets
        self.summary, self.buttons = SummaryPanel(STONE, Outcome(ending)), Buttons()

    @property
    def _next_level(self) -> int:
        climb = self.ending.climb
        return min(climb.book.number + (climb.over == "won"), len(content().levels))

    def body(self) -> ComposeResult:
        yield from (self.summary, self.buttons)

    def on_mount(self) -> None:
        code, level = self.ending.code, self.ending.climb.book.number
        self.top_bar.show(self._history.mode.heading)
        again = "Climb again" + f": level {self._next_level}" * (self._next_level > level)
        to_copy = [KeyButton(f"Copy code {code}", "copy-code")] if code else []
        self.buttons.show([KeyButton(again, "climb-again", "gold"), *to_copy])
        self.in_background(
            lambda: read_collection(stop_if_cancelled), self._tell_news, if_slow=lambda: None
        )

    def _tell_news(self, collection: Collection) -> None:
        self._sets = collection.sets
        self.summary.show(Outcome(self.ending, news_of(collection, self._log)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "retry":
            return parameters[0] in range(len(self.ending.blunders))
        if action == "copy":
            return self.ending.code is not None
        return only_if(self.ending.climb.round) if action == "replay" else True

    def action_again(self) -> None:
        code = fresh_code(self._next_level, self._sets)
        self.begin(start_climb(code, self._history.names[0], new_climbs_path()))

    def action_retry(self, index: int) -> None:
        self.app.push_screen(BlunderRetry(self.ending.blunders[index], self.ending.climb))

    def action_copy(self) -> None:
        climb = self.ending.climb
        score = f"{climb.cleared} of {climb.floors} floors, {purse_money(climb.chips)}"
        self.app.share(f"The Tower: {score}. Try my climb: {self.ending.code}")

    async def action_build(self) -> None:
        await self.app.open("build", self.ending.climb)

    async def action_replay(self) -> None:
        await self.app.open("replay", self._history)

    async def action_back(self) -> None:  # type: ignore[override]
        if self._game:
            await go_on(self, self._game, "back")
        else:
            super().action_back()
