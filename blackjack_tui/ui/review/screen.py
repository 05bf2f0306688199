"""The one review screen. Its first page is the scorecard, and its second the mistakes."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.game.game import Game
from blackjack_tui.game.history import History
from blackjack_tui.judging.standards import GameStandard, name_at
from blackjack_tui.modes.mode import DRILL, Visit, Way, WayOn
from blackjack_tui.modes.scorecard import Figures, Podium, Scorecard, Skills
from blackjack_tui.review.report import Mistake
from blackjack_tui.review.review_words import list_heading, net_of_gains
from blackjack_tui.tables.table_file import Table, table_key
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import accented, muted
from blackjack_tui.ui.kit.cycling import cycled
from blackjack_tui.ui.kit.notes import Notes, Working
from blackjack_tui.ui.review.figures import FiguresPanel
from blackjack_tui.ui.review.headline import ADDING_UP, Headline
from blackjack_tui.ui.review.mistakes import MOST_LISTED, Chosen, Course, MistakeFelt, MistakeList
from blackjack_tui.ui.review.retry import RetryScreen
from blackjack_tui.ui.review.skills import SkillBars, Slips
from blackjack_tui.ui.table.ways_on import go_on
from blackjack_tui.ui.trainer.starting import start_drill_of

_PAGES = ("Scorecard", "Mistakes")
# The key of each way on. The first on a card is gold, and has the main key instead.
_KEYS: dict[object, str] = {
    "leave": "leave",
    "table": "to-table",
    "next-game": "again",
    "copy": "copy",
    "drill": "drill",
    "replay": "recount",
    "lesson": "to-lesson",
}
_TAKE_THE_LESSON = WayOn("Take the lesson", "lesson")
_WITHOUT_A_TABLE = (WayOn("See the mistakes", "mistakes"), DRILL)
_ON_MISTAKES = [KeyButton("Try again", "retry", "gold"), KeyButton("Replay", "replay")]


class ReviewScreen(Page):
    DEFAULT_CSS = """
    ReviewScreen { background: $panel; }
    ReviewScreen #mistakes, ReviewScreen.-mistakes #scorecard { display: none; }
    ReviewScreen.-mistakes #mistakes { display: block; }
    ReviewScreen Notes { height: 1; }
    """
    AUTO_FOCUS = ""
    BINDINGS = [*keys.SCORECARD]

    def __init__(
        self,
        game: Game | History,
        seat: int | None = None,
        standard: GameStandard | None = None,
        leaving: bool = False,
    ) -> None:
        """Review a game at its table, which the player may be `leaving`; or a saved one, whole."""
        self._game = game if isinstance(game, Game) else None
        history = self._history = game.history() if isinstance(game, Game) else game
        super().__init__(history.rules)
        self._seat = seat if seat is not None and seat in history.humans else history.humans[0]
        self._standard, self._leaving = standard or history.standard, leaving
        offered = (history.standard, *self.app.preferences.chosen.options.values(), self._standard)
        self._standards = list({name_at(each, history.rules): each for each in offered}.values())
        self._scoring = history.mode.scoring if self._game else None
        # Whether every round's money was asked for; and whether the mode's own card has less.
        self._whole, self._has_more = self._scoring is None, False
        self.card: Scorecard | None = None
        table = history.table
        self.headline, self.figures = Headline(table, ADDING_UP), FiguresPanel(table)
        self.skills, self.slips, self.buttons = SkillBars(), Slips(), Buttons()
        self.course, self.mistakes, self.felt = Course(), MistakeList(), MistakeFelt(table)
        self.caption, self.working = Notes(), Working("Adding it all up")

    def body(self) -> ComposeResult:
        yield Vertical(self.headline, self.figures, self.skills, self.slips, id="scorecard")
        listed = Horizontal(self.mistakes, self.felt)
        yield Vertical(self.course, self.caption, listed, id="mistakes")
        yield from (self.working, self.buttons)

    def on_mount(self) -> None:
        self._add_up()

    def on_screen_resume(self) -> None:
        """A text to share may tell of something that was done meanwhile, such as a puzzle."""
        if self.card and self.card.to_share:
            self._add_up()

    @property
    def _by_skill(self) -> bool:
        """Whether the page that shows is a scorecard of skills, which has no mistakes behind it."""
        is_own = not (self._whole or self.has_class("-mistakes"))
        return is_own and self._scoring is not None and self._scoring.by_skill

    @property
    def _figures(self) -> Figures | None:
        return self.card.details if self.card and isinstance(self.card.details, Figures) else None

    @property
    def _may_study(self) -> bool:
        return self._game is None or (self._history.may_be_studied and not self._game.count_due)

    @property
    def _choices(self) -> list[WayOn]:
        at_table = self._scoring.choices(self._game.view) if self._game and self._scoring else None
        drills = self.table_rules.ordinary
        offered = [each for each in at_table or _WITHOUT_A_TABLE if drills or each != DRILL]
        if self.card and self.card.lesson and at_table:
            offered = [_TAKE_THE_LESSON if each == DRILL else each for each in offered]
        if self._game is None or at_table is None:
            return offered
        choices = [each for each in offered if self._by_skill or each.way != "replay"]
        # Someone who only looks in wants the table back.
        looks_in = not self._leaving and self._game.view.phase != "over"
        return sorted(choices, key=lambda each: not (looks_in and each.way == "table"))

    def _button(self, choice: WayOn) -> KeyButton:
        if choice == self._choices[0]:
            return KeyButton(choice.label, "next-shoe" if self._by_skill else "go", "gold")
        if isinstance(choice.way, Visit):
            return KeyButton(choice.label, choice.way.place)
        return KeyButton(choice.label, _KEYS[choice.way])

    def _add_up(self) -> None:
        self.card = None
        progress = self.reporter(self._show_progress)
        if self._whole or (self._scoring and self._scoring.by_skill and not self._by_skill):
            work = partial(self._history.whole_scorecard, self._seat, self._standard, progress)
        else:
            work = partial(self._history.scorecard, self._seat, progress)
        self.in_background(work, self._show)
        self._show_page()

    def _show_progress(self, done: int, total: int) -> None:
        if done and self.card is None:
            self.working.show(done, total)

    def _show(self, card: Scorecard) -> None:
        self.card = card
        self._has_more |= bool(card.scope) or isinstance(card.details, Skills)
        self.working.finish()
        self.headline.show(card.news)
        self.figures.set_class(isinstance(card.news.picture, Podium), "-brief")
        if isinstance(card.details, Skills):
            self.skills.show(card.details)
            # A slip names the count at which it was made.
            self.slips.show(() if self._history.owes_a_count else card.details.slips)
        else:
            review = card.details.review
            self.figures.show(card.details)
            self.mistakes.show(card.details)
            heading = "Costly tables, and then moves" if card.details.costly_tables else ""
            more = f" (the first {MOST_LISTED})" * (len(review.departures) > MOST_LISTED)
            heading = heading or (list_heading(review) if review.rounds else "No round is finished")
            self.caption.show([accented(heading), muted(more), muted(net_of_gains(review))])
            self.on_option_list_option_highlighted()
        self._show_page()

    def _show_page(self) -> None:
        second = self.has_class("-mistakes")
        self.figures.display = not (self._by_skill or (self.card and self.card.stand_alone))
        self.skills.display = self.slips.display = self._by_skill
        self.set_focus(self.mistakes if second else self.slips if self._by_skill else None)
        history, scope = self._history, self.card.scope if self.card else ""
        who = f", for {history.names[self._seat]}" if len(history.humans) > 1 else ""
        judged = second or self._standard.name != history.standard.name
        by = f"by {name_at(self._standard, history.rules)}"
        self.top_bar.show(history.title + who, by if judged else scope)
        self.top_bar.show_tabs(_PAGES if self._may_study else (), int(second))
        ways_on = [self._button(choice) for choice in self._choices]
        self.buttons.show(_ON_MISTAKES if second else ways_on, second)

    def _way_for(self, key: object) -> Way | None:
        return next((each.way for each in self._choices if self._button(each).key == key), None)

    @property
    def _mistake(self) -> Mistake | None:
        figures, index = self._figures, self.mistakes.highlighted
        if figures is None or index is None:
            return None
        return figures.review.departures[index - len(figures.costly_tables)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action:
            case "choose":
                return not self.has_class("-mistakes") and self._is_open(parameters[0])
            case "next_seat":
                return len(self._history.humans) > 1
            case "page" | "turn_page" | "standard":
                return self._may_study
            case "whole":
                return self._may_study and self._has_more
            case "retry":
                return only_if(self._mistake)
        return True

    def _is_open(self, key: object) -> bool | None:
        match self._way_for(key):
            case "replay":
                return only_if(self.card and not self._history.owes_a_count)
            case "copy":
                return only_if(self.card and self.card.to_share)
            case "drill":
                return only_if(self._figures and self._figures.fixes)
            case way:
                return way is not None

    async def action_choose(self, key: str) -> None:
        history = self._history
        match self._way_for(key):
            case "table":
                self.app.pop_screen()
            case "mistakes":
                self.action_page(1)
            case "drill" if self._figures:
                table = Table(table_key(history.table), history.table, "", self.table_rules)
                standard = self._game.standard if self._game else history.latest_standard
                start_drill_of(self, table, [fix.cell for fix in self._figures.fixes], standard)
            case "lesson" if self.card and self.card.lesson:
                self.begin(self.card.lesson(self.app.player))
            case "copy" if self.card:
                self.app.share(self.card.to_share)
            case "replay":
                await self.app.open("replay", history, self._slip_to_replay(), True)
            case way if way and self._game:
                await go_on(self, self._game, way)

    def _slip_to_replay(self) -> int:
        skills, slip = self.card.details if self.card else None, self.slips.highlighted
        if not isinstance(skills, Skills):
            return 0
        return skills.start if slip is None else skills.replay_from(skills.slips[slip])

    def on_option_list_option_highlighted(self) -> None:
        if self._figures:
            chosen = Chosen(self._figures.review, self._mistake)
            self.course.show(chosen)
            self.felt.show(chosen)

    async def on_option_list_option_selected(self) -> None:
        second = self.has_class("-mistakes")
        await self.app.run_action("retry" if second else "choose('recount')", self)

    async def action_back(self) -> None:  # type: ignore[override]
        if self.has_class("-mistakes"):
            self.action_page(0)
        elif self._game and self._leaving:
            await go_on(self, self._game, "back")
        else:
            super().action_back()

    def action_page(self, number: int) -> None:
        was_by_skill = self._by_skill
        self.set_class(bool(number), "-mistakes")
        if was_by_skill != self._by_skill:
            self._add_up()
        self._show_page()

    def action_turn_page(self) -> None:
        self.action_page(0 if self.has_class("-mistakes") else 1)

    def action_whole(self) -> None:
        """Add up the whole game, or go back to the mode's own scorecard."""
        self._whole, self._standard = not self._whole, self._history.standard
        self._add_up()

    def action_standard(self, step: int) -> None:
        self._whole, self._standard = True, cycled(self._standards, self._standard, step)
        self._add_up()

    def action_next_seat(self) -> None:
        self._seat = cycled(self._history.humans, self._seat, 1)
        self._add_up()

    def action_retry(self) -> None:
        if mistake := self._mistake:
            self.wait_for(
                "Setting the hand up",
                partial(self._history.verdict_at, mistake.position, self._seat, self._standard),
                lambda verdict: self.app.push_screen(RetryScreen(verdict, self._history.table)),
            )

    def action_replay(self) -> None:
        self.app.open("replay", self._history, self._mistake.position if self._mistake else 0)
