"""A climb's table: its floors, bets, hints and verdicts."""

import time
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import structs
from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import TableView
from blackjack_tui.engine.wagers import plain_bets
from blackjack_tui.game.game import Game
from blackjack_tui.log.climb import Climb
from blackjack_tui.log.frames import Frame
from blackjack_tui.modes.mode import Visit, WayOn
from blackjack_tui.tower.figures import bet_suited_to
from blackjack_tui.tower.words import hint_told, staked_told, verdict_told
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import only_if
from blackjack_tui.ui.felt.action_bar import Offer, move_state, moves_on_offer
from blackjack_tui.ui.felt.art.tower.dealers import Dealer
from blackjack_tui.ui.felt.art.tower.rooms import STONE, room_cloth
from blackjack_tui.ui.felt.scene import Motion, Note, Scene
from blackjack_tui.ui.felt.script import Beat, script, without_cards
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.table.play import PlayStage
from blackjack_tui.ui.table.ways_on import go_on
from blackjack_tui.ui.tower.amounts import brief_money
from blackjack_tui.ui.tower.arrival import Arrival
from blackjack_tui.ui.tower.blunder_strip import BlunderStrip
from blackjack_tui.ui.tower.figuring import Figuring
from blackjack_tui.ui.tower.gauges import Edges
from blackjack_tui.ui.tower.guide import tower_chapter
from blackjack_tui.ui.tower.moments import paint_breaking_heart, paint_floor_cleared
from blackjack_tui.ui.tower.panel import ClimbPanel, Situation
from blackjack_tui.ui.tower.pieces import printed_at
from blackjack_tui.words.guide import Chapter
from blackjack_tui.words.moves import move_label

# Seconds: that a heart takes to break, that a floor is celebrated, and that a blunder must show.
_BREAKING, _CELEBRATING, _TO_READ = 1.3, 1.5, 1.5
_ROOM_FOR_WORDS = 70
_SIZES = (("small", "green"), ("middle", "blue"), ("big", "purple"))


class ClimbScreen(PlayStage):
    """The table stays from floor to floor. The shop and the doors are laid over it."""

    DEFAULT_CSS = "ClimbScreen { background: $panel; }"
    AUTO_FOCUS = ""
    BINDINGS = [*keys.CLIMB]

    def __init__(self, game: Game) -> None:
        game.follow(self.app.preferences)
        super().__init__(game)
        self.panel, self.arrival, self.blunder_strip = ClimbPanel(STONE), Arrival(), BlunderStrip()
        self._figuring = Figuring(self, self._show_figures)
        # The latest verdict or hint.
        self.note: Note | None = None
        # The climb as it was when the cards last lay still.
        self._shown = self._climb
        self._bet_size = _last_size(self._climb, game.view)
        self._blundered_at: float | None = None
        self.pacer.script = self._script

    @property
    def _climb(self) -> Climb:
        assert self.game.climb
        return self.game.climb

    def body(self) -> ComposeResult:
        yield Horizontal(self.felt, self.arrival, self.panel)
        yield from (self.buttons, self.blunder_strip)

    def own_chapters(self) -> list[Chapter]:
        return [tower_chapter(self._climb.book.tower, self._climb.level)]

    def on_mount(self) -> None:
        """Follow the game from now on, and go to wherever it was left."""
        self.game.subscribe(lambda _: self._follow())
        self._follow()
        if (way_on := self.way_on) and isinstance(way_on.way, Visit):
            self.app.call_later(self.app.open, *way_on.way)

    def on_screen_resume(self) -> None:
        """Take up the settings, which may have changed meanwhile."""
        self.game.follow(self.app.preferences)
        if not self.scene.busy:
            self.show(self.scene)

    def _follow(self) -> None:
        climb = self._climb
        self._figuring.follow(climb, self.game.view)
        if climb.door and not climb.hands_dealt:
            self._say(None)
        if climb.door and self.arrival.table != room_cloth(climb.door.host.key):
            self.arrival.table = room_cloth(climb.door.host.key)
            self.arrival.redraw()
            self.felt.use_cloth(self.arrival.table)
        self.table_rules = climb.rules
        self.buttons.fit(climb.rules)

    @property
    def way_on(self) -> WayOn | None:
        climb = self._climb
        if self._blundered_at is not None:
            return None
        if climb.over:
            return WayOn("See my climb", Visit("climbs-end", self.game))
        if climb.shopping:
            return WayOn("To the shop", Visit("shop", self.game))
        return WayOn("To the doors", Visit("doors", self.game)) if climb.doors else None

    def show(self, scene: Scene) -> None:
        super().show(self._dressed(scene))

    def _say(self, note: Note | None) -> None:
        self.note = note
        self.felt.banner.scene = self.scene = self._dressed(self.scene)

    def _dressed(self, scene: Scene) -> Scene:
        """The scene with the floor's twists, the chosen bet and the Tower's news."""
        climb = self._shown if scene.busy else self._climb
        is_new_floor = scene.view.round == climb.rounds_before
        bets_on = scene.bets and not (climb.offers or climb.over)
        news = "" if scene.busy else _news(climb)
        return structs.replace(
            scene,
            view=without_cards(scene.view) if is_new_floor else scene.view,
            bets=plain_bets(climb.bets[self._bet_size]) if bets_on else None,
            prompt=Note(news, "coach") if news else None,
            printed=printed_at(climb.path[-1], scene.view.rules) if climb.path else ("",),
            host=Dealer(climb.path[-1].host.key) if climb.path else None,
            note=self.note,
            lively=False,
        )

    def show_heading(self) -> None:
        """Bring all that is not on the felt up to the scene. Only a lost heart shows at once."""
        scene, latest = self.scene, self._climb
        self._shown = structs.replace(self._shown, hearts=latest.hearts) if scene.busy else latest
        climb = self._shown
        figures = None if scene.busy else self._figuring.figures_for(self.game.view)
        tips = self._figuring.tips_at(scene.view)
        situation = Situation(climb, scene.view, tips, figures)
        arriving = not (scene.busy or latest.hands_dealt)
        if arriving != self.arrival.display:
            self.felt.display, self.arrival.display = not arriving, arriving
            self.repaint_once_laid_out()
        if arriving:
            self.arrival.show(situation)
            situation = situation._replace(tips=())
        if situation != self.panel.shown:
            self.panel.show(situation)
        if climb.path:
            self.top_bar.show(
                climb.path[-1].host.room, _how_far(climb, scene.view, self.size.width)
            )

    def _show_figures(self) -> None:
        self.show_heading()
        if not self.scene.busy:
            self.buttons.show(self.offer(self.scene.view), self._turn)

    def _script(self, shown: Scene, frames: Sequence[Frame], pace: float) -> Iterator[Beat]:
        climb, beat = self._climb, Beat(structs.replace(shown, busy=True), 0)
        if climb.hearts < self._shown.hearts:
            breaking = Motion("own", painter=paint_breaking_heart)
            yield Beat(structs.replace(beat.scene, motion=breaking), _BREAKING * pace)
        for beat in script(shown, frames, pace):
            yield beat
        if climb.cleared > self._shown.cleared:
            prize = Motion("own", painter=partial(paint_floor_cleared, climb.path[-1].prize))
            yield Beat(structs.replace(beat.scene, motion=prize, payout=1.0), _CELEBRATING * pace)

    def offer(self, view: TableView) -> Offer:
        climb = self._climb
        if way_on := self.way_on:
            return Offer([KeyButton(way_on.label, "deal", "gold")])
        if view.in_round:
            moves = moves_on_offer(view)
            return moves._replace(others=[*moves.others, *_hint_button(climb)])
        bets = [
            KeyButton(f"Bet {brief_money(cents)}", f"bet-{number}", colour, below=name)
            for number, (cents, (name, colour)) in enumerate(
                zip(climb.bets, _SIZES, strict=True), 1
            )
        ]
        if isinstance(edges := self._figuring.figures_for(self.game.view), Edges):
            wise = bet_suited_to(edges.next_hand)
            bets[wise] = bets[wise]._replace(below="wise now", starred=True)
        return Offer(
            [KeyButton(f"Deal {brief_money(climb.bets[self._bet_size])}", "deal", "gold")], bets
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action not in ("move", "bet", "buy_hint"):
            return action not in ("circle", "seat")
        climb, scene = self._climb, self.scene
        waits = self._blundered_at is not None or bool(climb.offers or climb.over)
        may_play = not (waits or scene.busy)
        match action:
            case "move" if waits and parameters == ("deal",):
                return only_if(not scene.busy)
            case "move":
                return move_state(scene.view, Move(str(parameters[0]))) and only_if(may_play)
            case "bet":
                return only_if(may_play and not scene.view.in_round)
        has_one = climb.hints_left > 0 or climb.has_hint
        return climb.level.hints > 0 and only_if(may_play and scene.view.turn and has_one)

    def action_bet(self, size: int) -> None:
        self._bet_size = size
        self.action_move(Move.DEAL)

    def action_move(self, name: str) -> None:
        if self.way_on is None:
            super().action_move(name)
        elif self.app.guard.admits_key("over"):
            self.call_later(self._go_on)

    async def _go_on(self) -> None:
        if self.is_active and (way_on := self.way_on):
            with self.app.refusals_as_notices():
                await go_on(self, self.game, way_on.way)

    async def action_build(self) -> None:
        await self.app.open("build", self._climb)

    async def action_back(self) -> None:  # type: ignore[override]
        await go_on(self, self.game, "back")

    def make(self, command: Command) -> None:
        if self._blundered_at is not None:
            self._put_blunder_away(self._blundered_at)
            return
        move, bets = command.move, plain_bets(self._climb.bets[self._bet_size])
        self.note = None
        self.game.play(Command(move, bets if move is Move.DEAL else ()))
        if verdict := self.game.last_verdict:
            told = verdict_told(self._climb, verdict)
            if (judged := self._climb.just_judged) and judged.took_a_heart:
                self._show_blunder(told)
            elif verdict.right:
                self._say(Note(f"✓ {told}", "right"))
            else:
                self._say(Note(told, "wrong"))

    def _show_blunder(self, told: str) -> None:
        self._blundered_at = time.monotonic()
        self.blunder_strip.tell(told)
        self.blunder_strip.display, self.buttons.display = True, False
        self.refresh_bindings()
        self.app.sound("loss")

    def _put_blunder_away(self, since: float) -> None:
        if self.app.animated and time.monotonic() - since < _TO_READ:
            return
        self._blundered_at = None
        self.blunder_strip.display, self.buttons.display = False, True
        if (verdict := self.game.last_verdict) and not _news(self._climb):
            better = move_label(verdict.view, verdict.best)
            self._say(Note(f"✗ {better} was better", "wrong"))
        self.show(self.scene)

    def action_buy_hint(self) -> None:
        self.game.hint()
        self._say(Note(hint_told(self.game.view), "coach"))


def _last_size(climb: Climb, view: TableView) -> int:
    """Which of the three bets the last was, going by its share of the chips before it."""
    seat, parts = view.seat, climb.book.tower.bets
    if not (seat.hands and seat.bet):
        return 0
    chips = seat.balance + (seat.bet if view.in_round else -seat.net)
    return min(range(len(parts)), key=lambda size: abs(chips / parts[size] - seat.bet))


def _how_far(climb: Climb, view: TableView, width: int) -> str:
    hand, hands = max(1, view.round - climb.rounds_before), climb.book.tower.hands
    told = f"floor {len(climb.path)} of {climb.floors} · hand {hand} of {hands}"
    return told.replace(" of ", "/") if 0 < width < _ROOM_FOR_WORDS else told


def _news(climb: Climb) -> str:
    if climb.over:
        return "You reached the top!" if climb.over == "won" else "That was your last heart."
    if climb.shopping and climb.path:
        return f"Floor {climb.cleared} cleared! Prize {money(climb.path[-1].prize, signed=True)}"
    return staked_told(climb) if climb.just_staked else ""


def _hint_button(climb: Climb) -> list[KeyButton]:
    label = "Hint paid" if climb.has_hint else f"Hint {brief_money(climb.hint_price)}"
    button = KeyButton(label, "buy-hint", "slate", below=f"{climb.hints_left} left")
    return [button] if climb.level.hints else []
