"""The Tower's lobby, where a climb is chosen."""

from pathlib import Path

from textual.app import ComposeResult

from blackjack_tui.modes.tower.collection import Collection, read_collection
from blackjack_tui.modes.tower.mode import TABLE, new_climbs_path, start_climb
from blackjack_tui.tower.code import Code, fresh_code, parse_code
from blackjack_tui.tower.content import content
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.dialogs import Prompt
from blackjack_tui.ui.tower.guide import tower_chapter
from blackjack_tui.ui.tower_hall.forecourt import Forecourt, Outlook
from blackjack_tui.words.guide import Chapter

_ABOUT_CODES = "Paste your friend's message, or type its code, like 1A-48213, to try their climb."


class TowerLobby(Page):
    HEADING = TABLE
    BINDINGS = [*keys.TOWER_LOBBY]

    def __init__(self) -> None:
        super().__init__()
        self.forecourt, self.buttons = Forecourt(TABLE), Buttons()
        self._outlook = Outlook(Collection({}, 0), 1)

    def own_chapters(self) -> list[Chapter]:
        return [tower_chapter(content().tower, content().levels[self._outlook.level - 1])]

    def body(self) -> ComposeResult:
        yield from (self.forecourt, self.buttons)

    def on_mount(self) -> None:
        self.wait_for("Counting your keys", read_collection, self._arrive, self.action_back)

    def _arrive(self, collection: Collection) -> None:
        self._outlook = Outlook(collection, 1)
        self.action_choose((self._outlook.level_in_play or collection.top_level) - 1)

    @property
    def _to_continue(self) -> Path | None:
        """The unfinished climb, while its level is the chosen one."""
        outlook = self._outlook
        return outlook.collection.unfinished if outlook.level == outlook.level_in_play else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "choose":
            return parameters[0] in range(len(content().levels))
        if action == "go_on":
            return only_if(self._to_continue or self._outlook.is_open)
        return only_if(self._outlook.is_open) if action == "climb" else True

    def action_choose(self, index: int) -> None:
        outlook = self._outlook = self._outlook._replace(level=index + 1)
        self.forecourt.show(outlook)
        if self._to_continue:
            ways = [KeyButton("Continue", "go-on", "gold"), KeyButton("New climb", "start-afresh")]
        else:
            ways = [KeyButton("Climb" if outlook.is_open else "Locked", "go-on", "gold")]
        others = [KeyButton("Enter a code", "friends-code"), KeyButton("Collection", "collection")]
        self.buttons.show([*ways, *others], index)

    def action_point(self, across: int, _down: int) -> None:
        self.action_choose(max(0, min(self._outlook.level - 1 + across, len(content().levels) - 1)))

    def action_go_on(self) -> None:
        if path := self._to_continue:
            self.begin(path)
        else:
            self.action_climb()

    def action_climb(self) -> None:
        self._start(fresh_code(self._outlook.level, self._outlook.collection.sets))

    def action_friends_code(self) -> None:
        self.ask(Prompt("A friend's code", _ABOUT_CODES, "", parse_code), self._start)

    def _start(self, code: Code) -> None:
        self.begin(start_climb(code, self.app.player, new_climbs_path()))

    async def action_collection(self, tab: int = 0) -> None:
        await self.app.open("collection", self._outlook.collection, tab)
