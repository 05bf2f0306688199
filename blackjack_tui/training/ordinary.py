"""Which tables the drills and the record of each hand are about."""

from msgspec import structs

from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.chart_shape import FIRST_PAGE, chart_pages
from blackjack_tui.tables.table_file import Table
from blackjack_tui.words.rules import twists


def is_ordinary(rules: Rules) -> bool:
    """Whether a hand here says anything of how well the player knows the ordinary chart."""
    return not twists(rules) and chart_pages(rules) == [FIRST_PAGE]


def has_drills(rules: Rules) -> bool:
    """Whether the drills can ask about this table. They deal two cards, so a Charlie is no bar."""
    return is_ordinary(structs.replace(rules, charlie=0))


def suits_the_drills(table: Table) -> bool:
    return has_drills(table.rules)
