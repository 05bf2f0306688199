"""What a chart's tiles say, with their legend: a page of basic strategy, or a count's indices."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.answer import LETTERS
from blackjack_tui.odds.chart_shape import FIRST_PAGE, ChartPage, chart_columns, near_pages
from blackjack_tui.strategy.chart import chart_letters
from blackjack_tui.strategy.counts import signed
from blackjack_tui.strategy.departures import stretches
from blackjack_tui.strategy.rows import Cell, sections_of
from blackjack_tui.strategy.strategies import ChartStrategy
from blackjack_tui.ui.felt.action_bar import move_span
from blackjack_tui.ui.kit.canvas import Line, Span, muted
from blackjack_tui.words.chart_marks import FREE, is_free, move_title
from blackjack_tui.words.moves import move_name
from blackjack_tui.words.near_hands import how_near_hands_read, see_near_hands

# The sign after a double or a surrender whose next best move is not to hit, by that move's letter.
_SIGNS = {"s": "*", "p": "+"}


class Marks(NamedTuple):
    """Each cell's tile. `words` are what a run of like tiles may say in place of their letters."""

    tiles: Mapping[Cell, Span]
    legend: Sequence[Line]
    words: Mapping[str, str] = {}


def _cells(rules: Rules, page: ChartPage) -> list[Cell]:
    """A page's cells. The hands that are near a bonus are all shown together."""
    return [
        Cell(row, up, each)
        for each in (near_pages(rules) if page.near else [page])
        for rows in sections_of(rules, each).values()
        for row in rows
        for up in chart_columns(rules)
    ]


def strategy_marks(rules: Rules, page: ChartPage) -> Marks:
    tiles, words, keys = {}, {}, {}
    for cell in _cells(rules, page):
        letters = chart_letters(rules, cell)
        move = LETTERS[letters[0]]
        letter, title = (
            FREE * is_free(rules, cell, move) + letters[0],
            move_title(rules, cell, move),
        )
        sign = "" if move is Move.SPLIT or page.doubled else _SIGNS.get(letters[1:2], "")
        tiles[cell], words[letter + sign] = move_span(move, letter + sign), title + sign
        keys[move, len(letter)] = move_span(move, f" {letter} {title} ")
    in_order = [keys[move, n] for move in LETTERS.values() for n in (1, 2) if (move, n) in keys]
    remarks = [
        _if_not_allowed(page, [move for move, _ in keys], "".join(words)),
        _about(rules, page),
    ]
    return Marks(tiles, [in_order, *([Span(remark)] for remark in remarks if remark)], words)


def _if_not_allowed(page: ChartPage, moves: Sequence[Move], texts: str) -> str:
    limited = [move for move in (Move.DOUBLE, Move.SURRENDER) if move in moves]
    if page.doubled or not limited:
        return ""
    signs = (f"; at {sign} {LETTERS[key.upper()]}" for key, sign in _SIGNS.items() if sign in texts)
    return f"If you may not {' or '.join(limited)}, hit{''.join(signs)}."


def _about(rules: Rules, page: ChartPage) -> str:
    if page == FIRST_PAGE:
        return see_near_hands(rules)
    if page.near:
        return how_near_hands_read(rules)
    if page.doubled:
        return "Your total is the one with the double's card."
    if page.token:
        return "A free split's new hand has only a token."
    return f"{rules.charlie} cards without a bust win." if rules.charlie and page.cards > 2 else ""


def index_marks(rules: Rules, strategy: ChartStrategy) -> Marks:
    tiles, moves = {}, set()
    for cell in _cells(rules, FIRST_PAGE):
        below, *higher = stretches(rules, strategy.indices, cell)
        if not higher:
            tiles[cell] = muted("·")
            continue
        choices, at = higher[0].moves, higher[0].lowest or 0
        # Where surrender comes first, the index is for the hands that cannot.
        first = choices[0] is below.moves[0] is Move.SURRENDER
        moves.add(move := choices[choices[0] is below.moves[0]])
        tiles[cell] = move_span(move, "R" * first + signed(at) + "*" * bool(higher[1:]))
    texts = "".join(tile.text for tile in tiles.values())
    remarks = [
        f"From this {strategy.system.count_name} up, make the colour's move. "
        "Play other hands by the chart.",
        *(["R: surrender first, if you may."] if "R" in texts else []),
        *(["*: it changes again higher up."] if "*" in texts else []),
    ]
    keys = [move_span(m, f" {move_name(rules, m)} ") for m in LETTERS.values() if m in moves]
    return Marks(tiles, [keys, *([Span(remark)] for remark in remarks)])
