"""Starting a drill from anywhere. What it needs may take seconds, the first time at a table."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from blackjack_tui.counting.crossings import ranked
from blackjack_tui.counting.plan import PlanChoice
from blackjack_tui.errors import InvalidInput
from blackjack_tui.settings import DrillHands
from blackjack_tui.strategy.chart import player_edge
from blackjack_tui.strategy.counts import NO_COUNT
from blackjack_tui.strategy.rows import SECTIONS, Cell, Section
from blackjack_tui.tables.table_file import Table
from blackjack_tui.training.hand_drills import index_topics, strategy_topics, topics_around
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.trainer.betting_drills import BetDrill, TrayDrill, TrueCountDrill
from blackjack_tui.ui.trainer.hand_drill import HandDrill
from blackjack_tui.ui.trainer.running_drills import Countdown, RunningCountDrill, WholeShoe

_HANDS: dict[DrillHands, tuple[Section, ...]] = {
    "all hands": tuple(SECTIONS),
    "hard": ("hard",),
    "soft": ("soft",),
    "pairs": ("pair",),
}
_AT_ONCE = {
    each.DRILL: each
    for each in (RunningCountDrill, Countdown, WholeShoe, TrayDrill, TrueCountDrill)
}

# Screens are built on the app's own thread, so the work ends with a way to build one.
Opener = Callable[[], Page]


def start_drill(page: Page, drill: str, table: Table) -> None:
    """By its key in `DRILLS`."""
    app = page.app
    if drill == "strategy":
        _once_ready(page, partial(_strategy, table, _HANDS[app.settings.drill_hands]))
    elif table.rules.endless:
        raise InvalidInput(f"{NO_COUNT} Choose another table.")
    elif drill == "true" and (system := app.plan.system).per_deck:
        raise InvalidInput(f"{system.name} is played by its running count, and has no true count.")
    elif drill in _AT_ONCE:
        app.push_screen(_AT_ONCE[drill](table))
    else:
        _once_ready(page, partial(_bets if drill == "bet" else _indices, table, app.plan))


def start_drill_of(
    page: Page, table: Table, cells: Sequence[Cell], choice: PlanChoice | None
) -> None:
    def find() -> Opener:
        player_edge(table.rules, stop_if_cancelled)
        plan = choice.for_playing(table.rules) if choice else None
        topics = topics_around(table.rules, cells, plan)
        first = [topic for cell in cells for topic in topics if topic.cell == cell]
        return partial(HandDrill, table, "Things to fix", topics, first)

    _once_ready(page, find)


def _once_ready(page: Page, work: Callable[[], Opener]) -> None:
    def start(opener: Opener) -> None:
        page.app.clear_notifications()
        if page.is_active:
            page.app.push_screen(opener())

    page.app.tell("Setting the drill up…")
    page.in_background(work, start, "drill")


def _strategy(table: Table, sections: Sequence[Section]) -> Opener:
    player_edge(table.rules, stop_if_cancelled)
    if not (topics := strategy_topics(table.rules, sections)):
        raise InvalidInput("Pairs cannot be split at this table: they are among the hard hands.")
    return partial(HandDrill, table, "Strategy", topics)


def _bets(table: Table, choice: PlanChoice) -> Opener:
    if not table.rules.has_choice_of_bets:
        raise InvalidInput("There is no bet to choose here. Choose another table.")
    return partial(BetDrill, table, choice.prepared(table.rules, stop_if_cancelled))


def _indices(table: Table, choice: PlanChoice) -> Opener:
    rules = table.rules
    plan = choice.prepared(rules, stop_if_cancelled)
    by_worth = structs.replace(plan, indices=ranked(rules, plan.system, plan.indices))
    if not (topics := index_topics(rules, by_worth)):
        raise InvalidInput("Your plan has no index plays for this table. See Counting, on Home.")
    return partial(HandDrill, table, f"{plan.system.name} index plays", topics, in_order=True)
