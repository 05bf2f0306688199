"""The chart's columns and pages in words."""

from collections.abc import Sequence
from itertools import groupby

from blackjack_tui.engine.cards import rank_of
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.chart_shape import (
    HARD,
    SOFT,
    UP_CARDS,
    ChartPage,
    chart_columns,
    dealers_total,
    most_cards,
)
from blackjack_tui.text import listed
from blackjack_tui.words.cards import SUIT_NAMES, rank_label


def column_label(up: int) -> str:
    """A column in brief: "10", "A", or where both cards show, "16" or "soft 17"."""
    if (dealer := dealers_total(up)) is None:
        return rank_label(rank_of(up))
    return f"soft {dealer.points}" if dealer.soft else str(dealer.points)


def column_name(up: int) -> str:
    """A column as it reads after "against"."""
    return column_label(up) if up > HARD else {1: "an ace", 8: "an 8"}.get(up, f"a {up}")


def column_names(ups: Sequence[int]) -> str:
    """Some columns, like "2 to 6, 8 or 9", or "12 to 16 or soft 12 to 14"."""
    names: list[str] = []
    for columns in (UP_CARDS, range(HARD, HARD + 22), range(SOFT, SOFT + 22)):
        for chosen, run in groupby(columns, ups.__contains__):
            each = ["ace" if up == 1 else column_label(up) for up in run] if chosen else []
            names += [f"{each[0]} to {each[-1].removeprefix('soft ')}"] if each[2:] else each
    return listed(names, "or")


def columns_against(rules: Rules, ups: Sequence[int]) -> str:
    """Some of a table's columns, as they read after "against"."""
    others = [up for up in chart_columns(rules) if up not in ups]
    if len(others) == 1:
        return f"anything but {column_name(others[0])}"
    return column_name(ups[0]) if len(ups) == 1 else column_names(ups)


def page_title(rules: Rules, page: ChartPage) -> str:
    """What a page is for, like "4 cards" or "Token hand"."""
    if page.doubled:
        return "After a free double" if page.token else "After a double"
    if most_cards(rules) == 2:
        return "Token hand" if page.token else "Money hand" if rules.free_split else "Any hand"
    return f"{'Token, ' if page.token else ''}{page.cards}{_or_more(rules, page)} cards"


def _or_more(rules: Rules, page: ChartPage) -> str:
    return "+" if page.cards == most_cards(rules) and not rules.charlie else ""


def on_page(page: ChartPage, rules: Rules | None = None) -> str:
    """What sets a page's hands apart, like "with 4 cards". Nothing for the first page.

    Given the `rules`, it says so where the page is for longer hands too.
    """
    if page.doubled:
        return "after a double"
    if page.near and (page.suit or len(set(page.near)) > 1):
        suit = f" of {SUIT_NAMES[page.suit]}" if page.suit else ""
        return f"with {'-'.join(rank_label(rank_of(card)) for card in page.near)}{suit}"
    parts = (
        f"with {page.cards}{_or_more(rules, page) if rules else ''} cards" * (page.cards > 2),
        "on a token" * page.token,
    )
    return " ".join(filter(None, parts))


def move_word(page: ChartPage, move: Move) -> str:
    """A move as it reads in a sentence. To surrender a doubled hand is to rescue it."""
    return "rescue" if move is Move.SURRENDER and page.doubled else move.value
