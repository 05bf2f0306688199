"""A stop's lesson, and its game for stars."""

from msgspec import structs

from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.view import TableView
from blackjack_tui.game.game import Game
from blackjack_tui.judging.decisions import bet_fault
from blackjack_tui.judging.judge import Standard
from blackjack_tui.modes.tour import journey as tour
from blackjack_tui.modes.tour.stop import Stop, find_stop
from blackjack_tui.modes.tour.taught import taught_at
from blackjack_tui.strategy.ramp import FLAT
from blackjack_tui.strategy.rows import cell_of
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.base.routes import SitDown
from blackjack_tui.ui.felt.action_bar import Offer
from blackjack_tui.ui.felt.scene import Note, Scene
from blackjack_tui.ui.table.count_quiz import Quizzing
from blackjack_tui.ui.table.scored import ScoredTable
from blackjack_tui.words.advice import instruction

_UNTAUGHT = Note("This hand comes later in the Tour, so do as you like: it does not count.", "hint")
# The buttons where a move must be shown by hand.
_SIGNALS = {"hit": "Tap", "stand": "Wave", "double": "1 finger", "split": "2 fingers"}


def tour_table(game: Game) -> ScoredTable:
    """A stop that this release does not know is played on plainly."""
    stop = find_stop(game.occasion.name) if game.occasion else None
    if stop is None or game.occasion is None:
        return ScoredTable(game)
    return (LessonTable if game.occasion.kind == "lesson" else StarsTable)(game, stop)


class StopTable(ScoredTable):
    PLACE = "tour"

    def __init__(self, game: Game, stop: Stop) -> None:
        super().__init__(game)
        self.stop = stop

    def standard(self) -> Standard:
        return taught_at(self.stop)

    def staged(self, scene: Scene) -> Scene:
        stop, scene = self.stop, super().staged(scene)
        by_the_tray = stop.unaided and stop.counting is not None
        return structs.replace(scene, unaided=stop.unaided, hides_cards_left=by_the_tray)

    def quizzing(self) -> Quizzing | None:
        if (counting := self.stop.counting) is None:
            return None
        plan = counting.plan
        return Quizzing(counting.quiz_every, plan, plan.ramp != FLAT, counting.reminder)

    def ramp_to_keep(self) -> Plan | None:
        return self.stop.counting.plan.at(self.table_rules) if self.stop.counting else None

    def offer(self, view: TableView) -> Offer:
        offer = super().offer(view)
        if not self.stop.unaided:
            return offer
        labels = dict(_SIGNALS)
        if not view.round:
            labels["deal"] = f"Buy in for {money(view.rules.bankroll * DOLLAR)}"
        safe, others = (
            [button._replace(label=labels.get(button.key, button.label)) for button in row]
            for row in (offer.safe, offer.others)
        )
        return offer._replace(safe=safe, others=others)


class LessonTable(StopTable):
    """Only the move that is being taught is taken, so that the cards fall as they were set."""

    BINDINGS = [*keys.LESSON]

    def __init__(self, game: Game, stop: Stop) -> None:
        super().__init__(game, stop)
        self.heading = f"{stop.place}: lesson"
        self.WAY_ON = "Pick a table" if stop.picks else "Play for stars"

    @property
    def gives_verdicts(self) -> bool:
        return False

    @property
    def _step(self) -> tuple[Move, str] | None:
        """None between hands, and in a hand that was played otherwise from the command line."""
        timeline = self.game.log.timeline
        if not self.game.view.turn or self.game.view.round > len(self.stop.lesson):
            return None
        steps = self.stop.lesson[self.game.view.round - 1].steps
        made = [step.command.move for _, step, _ in timeline.steps(timeline.round_count - 1)][1:]
        as_written = made == [move for move, _ in steps[: len(made)]] and len(made) < len(steps)
        return steps[len(made)] if as_written else None

    def staged(self, scene: Scene) -> Scene:
        scene = structs.replace(super().staged(scene), lively=False)
        quizzed = scene.note and scene.note.tone in ("right", "wrong")
        if scene.busy or self.is_quizzing or (scene.note and not quizzed):
            return scene
        text, lesson, number = self.stop.welcome, self.stop.lesson, scene.view.round
        if scene.view.in_round:
            text = step[1] if (step := self._step) else ""
        elif number:
            text = lesson[number - 1].then if number <= len(lesson) else ""
        text = f"{scene.note.text}. {text}" if scene.note else text
        return structs.replace(scene, note=Note(text, "lesson") if text else None)

    def quizzing(self) -> Quizzing | None:
        usual = super().quizzing()
        return usual and usual._replace(every=1)

    def make(self, command: Command) -> None:
        plan = self.ramp_to_keep()
        if (
            plan
            and command.bets
            and (fault := bet_fault(plan, self.game.view, 0, command.bets[0][0].bet))
        ):
            self.say(Note(f"✗ {fault}. Change your bet, then deal.", "hint"))
        else:
            super().make(command)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        over = self.scene.view.phase == "over" and not self.stop.picks
        if action in ("scorecard", "replay", "review") or (action == "skip" and over):
            return False
        return super().check_action(action, parameters)

    def action_move(self, name: str) -> None:
        view, step = self.game.view, self._step
        if step is None or step[0] == name:
            super().action_move(name)
            return
        better = instruction(view.rules, cell_of(view), step[0])
        signal = (
            f": {_SIGNALS[step[0]].lower()}" if self.stop.unaided and step[0] in _SIGNALS else ""
        )
        self.say(Note(f"{step[1]} ✗ Better: {better.lower()}{signal}.", "hint"))

    async def says_goodbye(self) -> bool:
        return False

    async def go_on(self) -> None:
        if not self.is_active:
            return
        if self.stop.picks:
            from blackjack_tui.ui.tour.picking import PickingScreen

            await self.app.push_screen(PickingScreen(self.stop))
        else:
            self.action_skip()

    def action_skip(self) -> None:
        self.post_message(SitDown(tour.start_game(self.stop, self.app.player)))


class StarsTable(StopTable):
    WAY_ON = "My stars"

    @property
    def gives_verdicts(self) -> bool:
        return super().gives_verdicts and not self.stop.unaided

    def staged(self, scene: Scene) -> Scene:
        scene, view = super().staged(scene), scene.view
        if not view.round and not scene.busy:
            return structs.replace(scene, note=Note(self.stop.game, "lesson"))
        if view.hand and not scene.busy and not self.standard().counts(view):
            return structs.replace(scene, note=_UNTAUGHT)
        return scene

    def scorecard(self) -> Page:
        from blackjack_tui.ui.tour.scorecard import CountingStopScorecard, StopScorecard

        if self.stop.counting:
            return CountingStopScorecard(self.game, self.stop, self.stop.counting.plan)
        return StopScorecard(self.game, self.stop)
