"""How the count, the bets, the plays and insurance went in the latest shoe."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content

from blackjack_tui.counting.plan import PlanChoice
from blackjack_tui.game.game import Game
from blackjack_tui.judging.decisions import SKILLS, Item, items_of, last_known
from blackjack_tui.log.reader import Recording
from blackjack_tui.text import counted
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.base.routes import GoHome
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import Canvas, Span
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.scorecard.headline import Headline, News, in_lights

RECOUNT = KeyButton("Replay with the count", "recount", "blue")


class Skills(Drawing):
    DEFAULT_CSS = "Skills { height: 4; }"
    paper = "panel"

    items: Sequence[Item] = ()

    def paint(self, canvas: Canvas) -> None:
        pitch = min(canvas.width // len(SKILLS), 30)
        for number, skill in enumerate(SKILLS):
            x, width = (canvas.width - pitch * len(SKILLS)) // 2 + number * pitch + 1, pitch - 2
            marks = [not item.fault for item in self.items if item.skill == skill]
            told = f"{sum(marks)} of {len(marks)} right" if marks else "none came up"
            right = width * sum(marks) // len(marks) if marks else 0
            rest = Span("━" * (width - right), "text-error" if marks else "faint")
            canvas.put(x, 0, skill.upper(), "text-accent", bold=True)
            canvas.put(x, 1, told, "foreground" if marks else "foreground-muted", bold=bool(marks))
            canvas.write(x, 2, [Span("━" * right, "text-success"), rest])


class ShoeScorecard(Page):
    DEFAULT_CSS = """
    ShoeScorecard Choices, ShoeScorecard Choices:focus {
        height: auto; max-height: 25%; padding: 0 1; background: $panel;
    }
    """
    BINDINGS = [*keys.SHOE_SCORECARD]

    # Where leaving leads.
    PLACE = "counting"

    def __init__(self, game: Game, choice: PlanChoice, first_round: int) -> None:
        super().__init__(game.view.rules)
        self._game, self._timeline = game, game.log.timeline
        self._choice, self._first = choice, first_round
        self.headline, self.skills = Headline(self._timeline.header.table), Skills()
        self.faults, self.buttons = Choices(), Buttons()
        self.items: list[Item] = []

    def body(self) -> ComposeResult:
        yield from (self.headline, self.skills, self.faults, self.buttons)

    @property
    def _ended(self) -> bool:
        return self._game.view.shoe.shuffle_due and not self._game.view.in_round

    def offer(self) -> list[KeyButton]:
        over = self._game.view.phase == "over"
        onward = "Last hand" if over else "Next shoe" if self._ended else "Play on"
        return [
            KeyButton(onward, "next-shoe", "gold"),
            RECOUNT,
            KeyButton("Leave", "leave", "slate"),
        ]

    def news(self, items: list[Item]) -> News:
        """Worked out in the background."""
        wrong = sum(bool(item.fault) for item in items)
        share = 100 * (len(items) - wrong) // len(items) if items else 100
        rounds = counted(self._timeline.round_count - self._first, "round")
        then = "Choose a slip, and replay it." if wrong else "Not one slip."
        lines = [f"went by your plan, over {rounds}", then]
        return News(in_lights(f"{share}%"), lines, triumph=not wrong)

    def on_mount(self) -> None:
        view = self._game.view
        so_far = "" if self._ended or view.phase == "over" else " so far"
        self.top_bar.show(self._timeline.title, f"this shoe{so_far}")
        self.buttons.show(self.offer())

        def judge() -> tuple[list[Item], News]:
            plan = self._choice.prepared(view.rules, stop_if_cancelled)
            seat = view.seats.index(view.humans[0])
            items = list(items_of(self._timeline, seat, plan, self._first))
            return items, self.news(items)

        self.in_background(judge, lambda found: self._show(*found))

    @property
    def _wrong(self) -> list[Item]:
        return [item for item in self.items if item.fault]

    def _show(self, items: list[Item], news: News) -> None:
        self.items = self.skills.items = items
        self.skills.redraw()
        self.headline.show(news)
        self.faults.add_options(Content(f"Round {i.round:<4,} {i.fault}") for i in self._wrong)
        counts = (number for number, item in enumerate(self._wrong) if item.skill == "count")
        self.faults.highlighted = next(counts, 0) if self._wrong else None
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return only_if(self._game.log.path) if action in ("replay", "review") else True

    def action_to_table(self) -> None:
        self.app.pop_screen()

    def action_back(self) -> None:
        self.post_message(GoHome(place=self.PLACE))

    async def on_option_list_option_selected(self) -> None:
        await self.app.run_action("replay", self)

    async def action_replay(self) -> None:
        """A wrong count is traced from where it was last right."""
        from blackjack_tui.ui.replay.screen import ReplayScreen

        position, number = self._timeline.checkpoint(self._first).event + 1, self.faults.highlighted
        if number is not None:
            item = self._wrong[number]
            counts = item.skill == "count"
            position = last_known(self.items, item, position) if counts else item.position
        if path := self._game.log.path:
            recording = Recording(path, self._timeline)
            await self.app.push_screen(ReplayScreen(recording, position, self._choice))

    async def action_review(self) -> None:
        from blackjack_tui.ui.review.screen import ReviewScreen

        if path := self._game.log.path:
            await self.app.push_screen(ReviewScreen(path, standard="plan", timeline=self._timeline))
