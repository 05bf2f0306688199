"""What a table wins from a player. NumPy loads only to fill the cache, or for a list of shoes."""

from collections.abc import Sequence
from functools import lru_cache

from blackjack_tui.engine.cards import Counts
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.advice import advise
from blackjack_tui.odds.answer import CardsTaken, Column
from blackjack_tui.odds.chart_shape import every_column
from blackjack_tui.odds.known_rules import as_a_shoe_is_dealt, as_the_odds_see
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.storage.cache import cached, is_cached
from blackjack_tui.strategy.chart import chart_column, chart_move, solved_chart
from blackjack_tui.strategy.rows import cell_of

_AMPLE_SHOE = 26


def edge_off_the_top(rules: Rules) -> float:
    """The player's expectation from a full shoe, with the best play for the cards held."""
    return sum(column.share * column.expectation for column in solved_chart(rules))


def player_edge(rules: Rules, on_progress: OnProgress = unwatched, hands: int = 1) -> float:
    """What the chart makes over whole shoes, with so many hands dealt in a round."""
    by_chart = sum(column.share * column.by_chart for column in solved_chart(rules, on_progress))
    return by_chart + (_cut_card(as_a_shoe_is_dealt(rules), hands) if _has_cut_card(rules) else 0)


def is_an_estimate(rules: Rules) -> bool:
    """Whether the shoe is so small that running dry may move the edge by a tenth of a point."""
    return 0 < len(rules.shoe_cards) < _AMPLE_SHOE


@lru_cache(maxsize=256)
def _cut_card(rules: Rules, hands: int) -> float:
    def compute() -> float:
        from blackjack_tui.odds.cut_card import solve_cut_card

        columns = [_cards_taken(as_the_odds_see(rules), up) for up in every_column(rules)]
        return solve_cut_card(rules, columns, hands)

    return cached(float, ("cut card", rules, hands), compute)


@lru_cache(maxsize=64)
def _cards_taken(rules: Rules, up: int) -> CardsTaken:
    def compute() -> CardsTaken:
        from blackjack_tui.odds.cut_card import solve_cards_taken

        return solve_cards_taken(rules, chart_column(rules, up))

    return cached(CardsTaken, (rules, up), compute)


def unsolved_for_the_edge(rules: Rules) -> list[int]:
    """The columns of which the cache lacks something that the edge needs."""
    last = CardsTaken if _has_cut_card(rules) else Column
    columns = sorted(every_column(rules))
    return [up for up in columns if not is_cached(last, (as_the_odds_see(rules), up))]


def solve_for_the_edge(rules: Rules, up: int) -> None:
    """Put all that the edge needs of one column in the cache."""
    chart_column(rules, up)
    if _has_cut_card(rules):
        _cards_taken(as_the_odds_see(rules), up)


def _has_cut_card(rules: Rules) -> bool:
    return rules.cut - rules.burn > 1


def edge_shifts(rules: Rules, shoes: Sequence[Counts]) -> list[float]:
    """How far the chart's edge from each of these shoes is from its edge off the top."""
    from blackjack_tui.odds.whole_shoes import shifts_in_edge, solve_effects

    effects = cached(
        list[float],
        ("effects", as_the_odds_see(rules)),
        lambda: solve_effects(rules, solved_chart(rules)),
    )
    return shifts_in_edge(effects, shoes)


def gain_on_the_chart(view: TableView, move: Move) -> float:
    """The bets that a move wins over the chart's own, if the chart is followed from then on.

    Over a round's moves these add up to all that the player won beyond the chart, and no more.
    """
    cell = cell_of(view)
    usual = chart_move(view.rules, cell, view.legal)
    if move is usual:
        return 0
    advice = advise(view, chart_column(view.rules, cell.up))
    if move is Move.INSURE:
        return advice.insurance or 0
    return advice.values[move] - advice.values[usual]
