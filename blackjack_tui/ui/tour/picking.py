"""Two tables side by side: which would you sit at?"""

from textual.app import ComposeResult
from textual.geometry import Region

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.side_bets import PAY_TABLES
from blackjack_tui.modes.tour.for_stars import start_game
from blackjack_tui.modes.tour.stop import HANDS_IN_AN_EVENING, SIDE_STAKE, Pick, Placard, Stop
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.base.routes import GoHome
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.felt.art.look import Look, look_of
from blackjack_tui.ui.felt.art.robot import LARGE_ROBOT, SMALL_ROBOT, paint_host
from blackjack_tui.ui.felt.art.room import room
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import Canvas, Span, accented, marked, paragraph
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.ui.kit.live_keys import press
from blackjack_tui.ui.kit.notes import Notes
from blackjack_tui.words.rules import decks, limits, main_rules_in_capitals
from blackjack_tui.words.side_bets import NAMES, odds_of

_SIDES = (("pick-left", "single-deck"), ("pick-right", "strip"))


class Street(Drawing):
    DEFAULT_CSS = "Street { height: 1fr; }"
    app: Shell
    paper = "panel"

    def __init__(self, stop: Stop) -> None:
        super().__init__()
        self._stop, self._pick, self._priced = stop, stop.picks[0], False

    def show(self, pick: Pick, *, priced: bool) -> None:
        self._pick, self._priced = pick, priced
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.width // 2, canvas.height
        sides = zip(self._pick.placards, _SIDES, strict=True)
        looks = [look_of(self.app, placard.table or cloth) for placard, (_, cloth) in sides]
        canvas.flat = looks[0].flat
        left, right = (room(look, width, 2 * height, (8, 10), 2) for look in looks)
        canvas.lay([[*ours, *theirs] for ours, theirs in zip(left, right, strict=True)])
        for side, placard in enumerate(self._pick.placards):
            area = Region(side * width, 0, width, height)
            self._paint_table(canvas, area, placard, looks[side])
            if not self._priced:
                canvas.clickable(*area, press(_SIDES[side][0]))

    def _paint_table(self, canvas: Canvas, area: Region, placard: Placard, look: Look) -> None:
        rules = self._stop.rules_of(placard)
        robot = LARGE_ROBOT if area.height >= 22 else SMALL_ROBOT
        main = [Span(rule, look.print, bold=True) for rule in main_rules_in_capitals(rules)]
        lines = [*main, Span(f"{decks(rules)} · {limits(rules)}", look.words)]
        if placard.side_bet:
            aside = f"and ${SIDE_STAKE} on {NAMES[placard.side_bet]}, to win up to "
            lines.append(
                Span(aside + odds_of(PAY_TABLES[placard.side_bet][0]), look.words, bold=True)
            )
        rows = [row for line in lines for row in paragraph(line, area.width - 4)]
        top = max(0, (area.height - robot.height // 2 - len(rows) - 4) // 2)
        middle = area.x + area.width // 2
        paint_host(canvas, middle - robot.width // 2, 2 * top, "calm", robot, look)
        top += robot.height // 2 + (1 if area.height > 14 else 0)
        for y, row in enumerate(rows, top):
            canvas.centre(y, [row], area.x, area.width)
        if self._priced:
            cheaper = placard.costs == min(each.costs for each in self._pick.placards)
            cost = f" {'✓' if cheaper else '✗'} {money(placard.costs * DOLLAR)} an evening "
            price = Span(cost, look.inks["black"], look.inks["mint" if cheaper else "coral"], True)
            canvas.centre(min(top + len(rows) + 1, area.height - 2), [price], area.x, area.width)


class PickingScreen(Page):
    DEFAULT_CSS = """
    PickingScreen Notes { height: 3; background: $panel; }
    PickingScreen Notes Static { text-align: center; }
    """
    BINDINGS = [*keys.PICKING]

    def __init__(self, stop: Stop) -> None:
        super().__init__(stop.table_rules)
        self.street, self.notes, self.buttons = Street(stop), Notes(), Buttons()
        self._stop, self._number, self._picked = stop, 0, False

    def body(self) -> ComposeResult:
        yield from (self.street, self.notes, self.buttons)

    def on_mount(self) -> None:
        self._ask()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("pick", "go_on"):
            return only_if(self._picked == (action == "go_on"))
        return True

    def _ask(self) -> None:
        self._picked = False
        self.top_bar.show(self._stop.place, f"choice {self._number + 1} of {len(self._stop.picks)}")
        self.street.show(self._stop.picks[self._number], priced=False)
        evening = (
            f"An evening is about {HANDS_IN_AN_EVENING} hands. Say that you play each perfectly."
        )
        self.notes.show(accented("Which table costs less?"), Span(evening))
        sides = [KeyButton("Left", "pick-left", "blue"), KeyButton("Right", "pick-right", "purple")]
        self.buttons.show(sides, self._number)

    def action_pick(self, side: int) -> None:
        pick, self._picked = self._stop.picks[self._number], True
        right = pick.placards[side].costs < pick.placards[1 - side].costs
        verdict = marked("Right!" if right else "The other table costs less.", right=right)
        self.street.show(pick, priced=True)
        self.notes.show(verdict, Span(pick.then))
        last = self._number + 1 == len(self._stop.picks)
        self.buttons.show(
            [KeyButton("Play for stars" if last else "Next", "go-on", "gold")], "picked"
        )

    def action_go_on(self) -> None:
        if self._number + 1 < len(self._stop.picks):
            self._number += 1
            self._ask()
        else:
            self.begin(start_game(self._stop, self.app.player))

    def action_back(self) -> None:
        self.post_message(GoHome(place="tour"))
