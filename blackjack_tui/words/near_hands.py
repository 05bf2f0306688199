"""The chart's rows for hands that are one card from a bonus, on the screen and on paper."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_tui.engine.cards import SUIT_SIGNS, rank_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.chart_shape import ChartPage, Held, chart_columns, near_a_bonus, near_pages
from blackjack_tui.strategy.chart import chart_letters
from blackjack_tui.strategy.rows import Cell, Row, sections_of
from blackjack_tui.text import listed
from blackjack_tui.words.cards import rank_label

ONE_CARD_AWAY = "one card from a bonus"


class NearHand(NamedTuple):
    """One row, which stands for all the `pages` of a hand whose suits play alike."""

    heading: str
    row: Row
    pages: list[ChartPage]

    def cell(self, up: int) -> Cell:
        return Cell(self.row, up, self.pages[0])

    def holds(self, cell: Cell) -> bool:
        return cell.row == self.row and cell.page in self.pages


def up_to_the_split(letters: str) -> str:
    """A cell's letters without what follows a split, since that has rows of its own here."""
    return "".join(letters.partition("P")[:2])


def _written(values: Held) -> str:
    return "-".join(rank_label(rank_of(card)) for card in values)


def near_bonuses(rules: Rules) -> list[str]:
    """The bonuses that such hands hope for, like "6-7-8". The first names their page."""
    wanted = (tuple(sorted(line.made_of)) for line in rules.bonus_lines)
    near = near_a_bonus(rules)
    return sorted(
        {_written(values) for values in wanted if len(values) == 3 and values[:2] in near}
    )


def see_near_hands(rules: Rules) -> str:
    """What sends a reader from the first page to theirs, if there is one."""
    hands = [_written(held) for held in near_a_bonus(rules)]
    return f"For {listed(hands, 'or')}, see the {near_bonuses(rules)[0]} chart." if hands else ""


def how_near_hands_read(rules: Rules) -> str:
    unsplit = (hand for hand in near_hands(rules) if _is_unsplit(hand) and rules.max_hands > 1)
    told = f"One more card could make {listed(near_bonuses(rules), 'or')}."
    return told + next((f" {hand.heading} is for when you can't split." for hand in unsplit), "")


def _is_unsplit(hand: NearHand) -> bool:
    return hand.row.kind != "pair" and len(set(hand.pages[0].near)) == 1


def near_hands(rules: Rules) -> list[NearHand]:
    """Each hand in mixed suits, and then in any suits that play otherwise.

    A pair that may not be split is played by its total, and those rows come last.
    """
    hands: list[NearHand] = []
    for held in near_a_bonus(rules):
        pages = [page for page in near_pages(rules) if page.near == held]
        *totals, [row] = sections_of(rules, pages[0]).values()
        hands += _by_suit(rules, pages, row, "")
        for [total] in totals:
            hands += _by_suit(rules, pages, total, f" as {total.number}")
    return sorted(hands, key=_is_unsplit)


def _by_suit(rules: Rules, pages: list[ChartPage], row: Row, ending: str) -> Iterator[NearHand]:
    alike: dict[tuple[str, ...], list[ChartPage]] = {}
    for page in pages:
        cells = (Cell(row, up, page) for up in chart_columns(rules))
        letters = tuple(up_to_the_split(chart_letters(rules, cell)) for cell in cells)
        alike.setdefault(letters, []).append(page)
    mixed, *suited = alike.values()
    name = _written(pages[0].near)
    yield NearHand(name + ending, row, mixed)
    for group in sorted(suited, key=len, reverse=True):
        is_the_rule = len(mixed) == 1 and len(group) > 2
        suits = "suited" if is_the_rule else "".join(SUIT_SIGNS[page.suit] for page in group)
        yield NearHand(f"{name} {suits}{ending}", row, group)
