"""The one scorecard screen. It lies over the table, and shows what the game's mode makes of it."""

from functools import partial

from textual.app import ComposeResult

from blackjack_tui.game.game import Game
from blackjack_tui.modes.mode import Visit, Way, WayOn
from blackjack_tui.modes.scorecard import Figures, Scorecard, Skills
from blackjack_tui.strategy.rows import Cell
from blackjack_tui.tables.table_file import Table, table_key
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.kit.cycling import cycled
from blackjack_tui.ui.scorecard.figures import FiguresPanel
from blackjack_tui.ui.scorecard.headline import ADDING_UP, Headline
from blackjack_tui.ui.scorecard.skills import SkillBars, Slips
from blackjack_tui.ui.table.ways_on import go_on
from blackjack_tui.ui.trainer.starting import start_drill_of

# The key and the colour of each way on. The first on a card is gold, and has the main key.
_BUTTONS: dict[object, tuple[str, Colour]] = {
    "leave": ("leave", "slate"),
    "table": ("to-table", "slate"),
    "next-game": ("again", "green"),
    "copy": ("copy", "green"),
    "drill": ("drill", "blue"),
    "replay": ("recount", "blue"),
}


class ScorecardScreen(Page):
    BINDINGS = [*keys.SCORECARD]

    def __init__(self, game: Game, seat: int = 0) -> None:
        super().__init__(game.view.rules)
        self._game, self._history = game, game.history()
        self._seat = seat if seat in self._history.humans else self._history.humans[0]
        self.headline, self.figures = Headline(game.table, ADDING_UP), FiguresPanel(game.table)
        self.skills, self.slips, self.buttons = SkillBars(), Slips(), Buttons()
        self.card: Scorecard | None = None
        scoring = game.mode.scoring
        self._by_skill = scoring is not None and scoring.by_skill
        self._choices = scoring.choices(game.view) if scoring else ()

    def body(self) -> ComposeResult:
        details = (self.skills, self.slips) if self._by_skill else (self.figures,)
        yield from (self.headline, *details, self.buttons)

    def on_mount(self) -> None:
        self.top_bar.show(self._game.title)
        self.buttons.show([self._button(choice) for choice in self._choices])
        self._add_up()

    def _button(self, choice: WayOn) -> KeyButton:
        if choice == self._choices[0]:
            return KeyButton(choice.label, "next-shoe" if self._by_skill else "go", "gold")
        if isinstance(choice.way, Visit):
            return KeyButton(choice.label, choice.way.place, "purple")
        return KeyButton(choice.label, *_BUTTONS[choice.way])

    def _add_up(self) -> None:
        work = partial(self._history.scorecard, self._seat, stop_if_cancelled)
        self.in_background(work, self._show)

    def _show(self, card: Scorecard) -> None:
        self.card, view = card, self._game.view
        who = f": {view.seats[self._seat].name}" if len(view.humans) > 1 else ""
        self.top_bar.show(self._game.title, card.scope + who)
        self.headline.show(card.news)
        if isinstance(card.details, Figures):
            self.figures.show(card.details)
        else:
            self.skills.show(card.details)
            # A slip names the count at which it was made.
            self.slips.show(() if self._history.owes_a_count else card.details.slips)
        self.refresh_bindings()

    def _way_for(self, key: object) -> Way | None:
        return next((each.way for each in self._choices if self._button(each).key == key), None)

    @property
    def _cells_to_fix(self) -> list[Cell]:
        details = self.card.details if self.card else None
        return [fix.cell for fix in details.fixes] if isinstance(details, Figures) else []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action:
            case "choose":
                way = self._way_for(parameters[0])
                if way == "replay" and self._history.owes_a_count:
                    return None
                if way in ("copy", "replay"):
                    return only_if(self.card)
                return only_if(self._cells_to_fix) if way == "drill" else way is not None
            case "next_seat":
                return len(self._history.humans) > 1
            case "review":
                is_open = self._history.may_be_studied and not self._game.count_due
                return bool(self._game.path) and is_open
        return True

    async def action_choose(self, key: str) -> None:
        match self._way_for(key):
            case "table":
                self.app.pop_screen()
            case "drill":
                table = Table(table_key(self._game.table), self._game.table, "", self.table_rules)
                start_drill_of(self, table, self._cells_to_fix, self._game.standard)
            case "copy" if self.card:
                self.app.share(self.card.to_share)
            case "replay" if self.card and isinstance(skills := self.card.details, Skills):
                slip = self.slips.highlighted
                start = skills.start if slip is None else skills.replay_from(skills.slips[slip])
                await self.app.open("replay", self._history, start, True)
            case way if way:
                await go_on(self, self._game, way)

    async def on_option_list_option_selected(self) -> None:
        await self.app.run_action("choose('recount')", self)

    async def action_back(self) -> None:  # type: ignore[override]
        await go_on(self, self._game, "leave")

    def action_next_seat(self) -> None:
        self._seat = cycled(self._history.humans, self._seat, 1)
        self._add_up()

    async def action_review(self) -> None:
        await self.app.open("review", self._history, self._seat)
