"""A table's chart as data: in blocks of letters to print, and as JSON."""

from typing import NamedTuple

from blackjack_tui.engine.cards import rank_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.answer import LETTERS
from blackjack_tui.odds.chart_shape import (
    FIRST_PAGE,
    ChartPage,
    chart_columns,
    chart_pages,
    dealers_total,
    near_pages,
)
from blackjack_tui.strategy.chart import charlie_chart, chart_letters
from blackjack_tui.strategy.rows import Cell, Section, sections_of
from blackjack_tui.words.chart import page_title
from blackjack_tui.words.chart_marks import column_groups, column_heading, is_free, printed_letters
from blackjack_tui.words.near_hands import ONE_CARD_AWAY, near_bonuses, near_hands, up_to_the_split

# Its first row is the heading.
Block = list[list[str]]


class Sheet(NamedTuple):
    """A block for each section of a page. A chart that is one sheet needs no title."""

    title: str
    blocks: list[Block]


def chart_sheets(rules: Rules) -> list[Sheet]:
    """A sheet for each page; or two, where the dealer's hard and soft totals are the columns."""
    pages, sheets = chart_pages(rules), []
    for page in pages:
        for caption, columns in column_groups(chart_columns(rules)).items():
            title = f"{page_title(rules, page) if pages[1:] or caption else ''} {caption}".strip()
            blocks = [_block(rules, page, each, columns) for each in sections_of(rules, page)]
            sheets.append(Sheet(title, [block for block in blocks if block[1:]]))
    return sheets + _near_sheets(rules)


def _near_sheets(rules: Rules) -> list[Sheet]:
    hands, sheets = near_hands(rules), []
    for caption, columns in column_groups(chart_columns(rules)).items() if hands else ():
        rows = (
            [
                hand.heading,
                *(up_to_the_split(printed_letters(rules, hand.cell(up))) for up in columns),
            ]
            for hand in hands
        )
        title = f"{near_bonuses(rules)[0]}: {ONE_CARD_AWAY} {caption}".strip()
        sheets.append(Sheet(title, [[["Hand", *_headings(columns)], *rows]]))
    return sheets


def _headings(columns: tuple[int, ...]) -> list[str]:
    return [column_heading(up) if dealers_total(up) else rank_of(up) for up in columns]


def _block(rules: Rules, page: ChartPage, section: Section, columns: tuple[int, ...]) -> Block:
    return [
        [section.capitalize(), *_headings(columns)],
        *(
            [row.heading, *(printed_letters(rules, Cell(row, up, page)) for up in columns)]
            for row in sections_of(rules, page)[section]
        ),
    ]


def chart_json(rules: Rules) -> dict[str, object]:
    """The first page's sections, and beside them the columns and every page."""
    columns = (
        f"{'soft' if dealer.soft else 'hard'} {dealer.points}"
        if (dealer := dealers_total(up))
        else rank_of(up)
        for up in chart_columns(rules)
    )
    return {
        **page_json(rules),
        **({"charlie": charlie_chart(rules)} if rules.charlie else {}),
        "columns": list(columns),
        "pages": {
            page.key: {**page_json(rules, page), "free": _free_moves(rules, page)}
            for page in (*chart_pages(rules), *near_pages(rules))
        },
    }


def page_json(rules: Rules, page: ChartPage = FIRST_PAGE) -> dict[str, dict[str, list[str]]]:
    return {
        _key_of(section): {
            row.heading: [chart_letters(rules, Cell(row, up, page)) for up in chart_columns(rules)]
            for row in rows
        }
        for section, rows in sections_of(rules, page).items()
    }


def _key_of(section: Section) -> str:
    return "pairs" if section == "pair" else section


def _free_moves(rules: Rules, page: ChartPage) -> dict[str, dict[str, str]]:
    """The letters of the moves that are free, for each row that has any."""
    found: dict[str, dict[str, str]] = {}
    for section, rows in () if page.doubled else sections_of(rules, page).items():
        for row in rows:
            cell = Cell(row, chart_columns(rules)[0], page)
            if free := "".join(key for key, move in LETTERS.items() if is_free(rules, cell, move)):
                found.setdefault(_key_of(section), {})[row.heading] = free
    return found
