"""The plays that matter most at a table, for someone who knows the usual chart."""

from collections import defaultdict

from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.chart_shape import chart_columns, dealers_hands
from blackjack_tui.strategy.chart import chart_column, chart_move
from blackjack_tui.strategy.rows import SECTIONS, Cell
from blackjack_tui.words.reasons import rule_for


def key_plays(rules: Rules, most: int = 3) -> list[str]:
    """Rules to remember, by how much the usual chart loses on the first hands that they are for.

    It solves this table's chart and the usual one, which takes a while the first time.
    """
    lost: defaultdict[str, float] = defaultdict(float)
    for up in chart_columns(rules):
        costs, hands = chart_column(rules, up).costs, dealers_hands(rules, up)
        # Where both cards show, such a player would go by the higher of them.
        usual_up = max(max(hands, key=hands.__getitem__), key=lambda card: card + 10 * (card == 1))
        for row in (row for rows in SECTIONS.values() for row in rows):
            if by_move := costs[row.kind].get(row.number):
                usual = chart_move(Rules(), Cell(row, usual_up), tuple(by_move))
                if by_move[usual]:
                    lost[rule_for(rules, Cell(row, up))] += by_move[usual]
    return sorted(lost, key=lambda rule: -lost[rule])[:most]
