"""Where a Charlie departs from the chart."""

from blackjack_tui.engine.cards import rank_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.chart_shape import UP_CARDS
from blackjack_tui.strategy.chart import charlie_chart
from blackjack_tui.words.cards import rank_label

HEADING = "With more than two cards, hit up to these totals"


def charlie_rows(rules: Rules) -> list[str]:
    """The up cards, and then a row for each number of cards and kind of hand."""
    rows: dict[str, list[object]] = {"": [rank_label(rank_of(up)) for up in UP_CARDS]}
    for cards, kinds in charlie_chart(rules).items():
        rows |= {f"{cards} cards, {kind}": [*totals] for kind, totals in kinds.items()}
    return [f"{name:<14}" + "".join(f"{each:>4}" for each in row) for name, row in rows.items()]
