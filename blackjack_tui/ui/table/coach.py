"""Help at the table: the panel and the tutor."""

from collections.abc import Callable

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.view import TableView
from blackjack_tui.game.game import Game
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.felt.stage import Stage
from blackjack_tui.ui.table.coach_panel import CoachPanel, Counsel
from blackjack_tui.words.cards import hand_label, rank_label
from blackjack_tui.words.moves import move_label
from blackjack_tui.words.worth import worth


def _counsel(view: TableView, with_rule: bool) -> Counsel:
    # Imported here, so that NumPy loads on the worker's thread.
    from blackjack_tui.odds.advice import advise
    from blackjack_tui.odds.winning import chance_to_win

    advice = advise(view)
    wins = advice.tens if view.phase == "insurance" else chance_to_win(view, advice.best)
    counsel = Counsel(advice, wins or 0)
    return _with_rule(view, counsel) if with_rule else counsel


def _with_rule(view: TableView, counsel: Counsel) -> Counsel:
    from blackjack_tui.strategy.chart import player_edge
    from blackjack_tui.words.reasons import why

    player_edge(view.rules, stop_if_cancelled)
    return counsel._replace(rule=why(view, counsel.advice, counsel.advice.best))


class Coach:
    def __init__(self, stage: Stage, game: Game) -> None:
        self.panel = CoachPanel()
        self.panel.display = False
        self._stage, self._game = stage, game
        self._charted = False
        self._ready_for: dict[object, bool] = {}

    def switch(self) -> None:
        if not self.panel.display and self._game.view.in_round:
            self._game.log.note_coached()
        self.panel.display = not self.panel.display
        self.think()

    @property
    def is_helping(self) -> bool:
        return self.panel.display or self._tutors

    @property
    def _tutors(self) -> bool:
        return self._stage.app.settings.tutor is not None and self._game.occasion is None

    def note_help(self) -> None:
        """Every round under the panel or the tutor is coached, not only those that went wrong."""
        if self.is_helping:
            self._game.log.note_coached()

    def think(self) -> None:
        """The move first, and then its rule, which may have to wait for the chart."""
        view = self._game.view

        def advised(counsel: Counsel) -> None:
            self.panel.advise(view, counsel)
            if not counsel.rule:
                self._stage.in_background(lambda: _with_rule(view, counsel), explained, "coach")

        def explained(counsel: Counsel) -> None:
            self._charted = True
            self.panel.advise(view, counsel)

        if self._tutors:
            self._tutor_is_ready()
        if self.is_helping and view.turn and not self.panel.counsel_for(view):
            self._stage.in_background(lambda: _counsel(view, self._charted), advised, "coach")

    def prepare_bots(self) -> None:
        """Work out their strategy before they first need it."""
        from blackjack_tui.strategy.chart import player_edge

        rules = self._game.view.rules
        self._stage.in_background(
            lambda: player_edge(rules, stop_if_cancelled), lambda _: None, "bots"
        )

    def _tutor_is_ready(self) -> bool:
        """If it is not, it starts to get ready."""
        standard, rules = self._stage.app.standard(), self._game.view.rules
        if not (standard.plan and standard.plan.is_computed) or self._ready_for.get(standard):
            return True
        if standard not in self._ready_for:
            self._ready_for = {standard: False}
            self._stage.in_background(
                lambda: standard.prepare(rules, stop_if_cancelled),
                lambda _: self._ready_for.update({standard: True}),
                "tutor",
            )
        return False

    def ask_first(self, move: Move, play: Callable[[], None]) -> bool:
        """Whether a question has come up in place of the move. It calls `play` if that stands."""
        app, view = self._stage.app, self._game.view
        if app.settings.tutor is None or not self._tutors or move is Move.DEAL:
            return False
        standard = app.standard()
        if not self._tutor_is_ready():
            app.tell("One moment: the tutor is working out your indices for this table.")
            return True
        slip = standard.slip(view, move)
        if slip is None or round(slip.cost * (view.spot.bet or DOLLAR)) <= app.settings.tutor:
            return False
        from blackjack_tui.ui.kit.dialogs import Confirm
        from blackjack_tui.words.reasons import by_the_figures, why

        self._game.log.note_coached()
        chosen, best = move_label(view, move), move_label(view, slip.best)
        cost = worth(view, slip.cost, signed=False) + ("" if view.rules.betting else " bets")
        text = f"{chosen} costs {cost} on average. By {standard.name}, {best} is best."
        reason = why if self._charted else by_the_figures
        by_count = standard.reason_by_count(view, move)
        text += f" {by_count}." if by_count else f" {reason(view, slip.advice, slip.best)}"
        if view.hand:
            held, up = hand_label(view.hand), rank_label(view.dealer.cards[0])
            text = f"You have {held} against {up}. {text}"
        self._stage.ask(Confirm("Are you sure?", text, f"{chosen} anyway"), lambda _: play())
        return True
