from textual.reactive import var

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.ui.felt.observer import SceneDrawing
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, clip, first_fit
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.kit.live_keys import press
from blackjack_tui.words.outcome import tally

_COUNTING_TIME = 0.5


class BalanceBar(SceneDrawing):
    DEFAULT_CSS = "BalanceBar { height: 1; }"
    paper = "panel"

    # The share of the winnings that has yet to be counted into the balance shown.
    uncounted = var(0.0, init=False)
    _winnings = 0

    def count_up(self, winnings: int, pace: float) -> None:
        self._winnings, self.uncounted = winnings, 1.0
        self.animate("uncounted", 0.0, duration=_COUNTING_TIME * pace)

    def watch_uncounted(self) -> None:
        self.redraw()

    def watch_scene(self) -> None:
        if self.scene and not self.scene.view.seats[self.scene.seat].outcome:
            self._winnings = 0
        self.redraw()

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view, seat = scene.view, scene.view.seats[scene.seat]
        who = [Span(f"{clip(seat.name, 12)}  ", bold=True)] * (len(view.seats) > 1)
        if not view.rules.betting:
            canvas.centre(0, [*who, Span(tally(seat), bold=True)])
            return
        balance = max(0, seat.balance - int(self._winnings * self.uncounted) // DOLLAR * DOLLAR)
        items = [("Balance", Span(money(balance), "text-accent", bold=True))]
        if view.in_round:
            items.append(("On the table", Span(money(seat.staked), bold=True)))
        elif scene.bets is not None and not seat.bot and view.phase == "betting":
            bet = scene.bets[scene.seat]
            text = money(bet) if bet or len(view.seats) == 1 else "sits out"
            items.append(("Bet", Span(f" {text} ", "black", "gold", True, press("type-bet"))))
        if view.dealer.balance is not None:
            owes = view.dealer.balance < 0
            text = money(view.dealer.balance) + " on credit" * owes
            items.append(("Dealer", Span(text, "text-error" if owes else "foreground", bold=True)))
            items.append(("Layers", Span(f"{view.dealer.layers}/{view.rules.layers}", bold=True)))
        if view.in_round and seat.insured and not view.dealer.peeked:
            items.append(("Insured", Span(money(seat.insurance), bold=True)))
        if any(seat.tally):
            ink: Colour = (
                "text-success" if seat.net > 0 else "text-error" if seat.net else "foreground"
            )
            items.append(("Last round", Span(money(seat.net, signed=True), ink, bold=True)))

        def line(count: int, gap: int) -> Line:
            spans = list(who)
            for name, figure in items[:count]:
                label = "Bet" if name == "On the table" and gap < 3 else name
                spans += [Span(f"{label} ", "foreground-muted"), figure, Span(" " * gap)]
            return spans[:-1]

        choices = (line(count, gap) for count in range(len(items), 0, -1) for gap in (5, 3, 2))
        canvas.centre(0, first_fit(canvas.width - 2, *choices))
