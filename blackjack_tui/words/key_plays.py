"""The plays that matter most at a table, for someone who knows the usual chart."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, groupby
from typing import NamedTuple, TypeVar

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.chart_shape import HARD, SOFT, chart_columns, dealers_hands
from blackjack_tui.strategy.chart import chart_column, chart_move
from blackjack_tui.strategy.rows import SECTIONS, Cell, Row
from blackjack_tui.words.advice import hand_name, pairs_named, totals_named, verb
from blackjack_tui.words.chart import columns_against
from blackjack_tui.words.reasons import first_choice

T = TypeVar("T")


class _Block(NamedTuple):
    """Some rows and columns of the chart, all of whose cells have this move."""

    move: Move
    rows: Sequence[Row]
    ups: Sequence[int]

    @property
    def cells(self) -> list[Cell]:
        return [Cell(row, up) for row in self.rows for up in self.ups]


def key_plays(rules: Rules, most: int = 3) -> list[str]:
    """Rules to remember: first the one that saves most of what the usual chart loses here.

    It solves this table's chart and the usual one, which takes a while the first time.
    """
    lost, blocks, plays = _lost_by_the_usual_chart(rules), list(_blocks(rules)), list[str]()
    while lost and len(plays) < most:
        # Of blocks that save as much, the smallest says just what is different.
        saves = {n: sum(lost.get(cell, 0) for cell in each.cells) for n, each in enumerate(blocks)}
        best = max(saves, key=lambda n: (round(saves[n], 12), -len(blocks[n].cells)))
        if not saves[best]:
            break
        block, cells = blocks[best], blocks[best].cells
        differ = [row for row in block.rows if any(Cell(row, up) in lost for up in block.ups)]
        # Most pairs are said sooner by the few that are left out.
        few_pairs = block.move is Move.SPLIT and len(differ) < len(SECTIONS["pair"]) / 2
        plays.append(_in_words(rules, block._replace(rows=differ) if few_pairs else block))
        lost = {cell: each for cell, each in lost.items() if cell not in cells}
    return plays


def _lost_by_the_usual_chart(rules: Rules) -> dict[Cell, float]:
    lost = {}
    for up in chart_columns(rules):
        costs, hands = chart_column(rules, up).costs, dealers_hands(rules, up)
        # Where both cards show, such a player would go by the higher of them.
        usual_up = max(max(hands, key=hands.__getitem__), key=lambda card: card + 10 * (card == 1))
        for row in (row for rows in SECTIONS.values() for row in rows):
            if by_move := costs[row.kind].get(row.number):
                usual = chart_move(Rules(), Cell(row, usual_up), tuple(by_move))
                lost[Cell(row, up)] = by_move[usual]
    return {cell: each for cell, each in lost.items() if each}


def _blocks(rules: Rules) -> Iterator[_Block]:
    """For each run of columns: each run of totals with one move, and the pairs that are split."""
    hard_or_soft = groupby(chart_columns(rules), lambda up: up > SOFT)
    grid = {
        row: {up: first_choice(rules, Cell(row, up)) for up in chart_columns(rules)}
        for rows in SECTIONS.values()
        for row in rows
    }
    for ups in (run for _, columns in hard_or_soft for run in _runs(list(columns))):
        for kind, rows in SECTIONS.items():
            moves = {row: {grid[row][up] for up in ups} for row in rows}
            if kind == "pair":
                yield _Block(Move.SPLIT, [row for row in rows if moves[row] == {Move.SPLIT}], ups)
                unsplit = (
                    row for row in rows if len(moves[row] - {Move.SPLIT}) == len(moves[row]) == 1
                )
                yield from (_Block(min(moves[row]), [row], ups) for row in unsplit)
                continue
            for (move, *others), alike in groupby(rows, moves.__getitem__):
                yield from (_Block(move, run, ups) for run in _runs(list(alike)) if not others)


def _runs(items: list[T]) -> Iterator[list[T]]:
    for first, last in combinations_with_replacement(range(len(items)), 2):
        yield items[first : last + 1]


def _in_words(rules: Rules, block: _Block) -> str:
    low, high = block.rows[0], block.rows[-1]
    if low.kind == "pair" and block.move is not Move.SPLIT:
        hands = hand_name(low, block.move)
    elif low.kind == "pair":
        hands = pairs_named([row.number for row in block.rows])
    else:
        hands = totals_named(low, high)
    doing = f"{verb(rules, block.move)} {hands}"
    # Someone who gives these hands up at other tables would otherwise see nothing new in it.
    usual = {chart_move(Rules(), cell, tuple(Move)) for cell in block.cells if cell.up < HARD}
    gives_up = block.move is Move.HIT and Move.SURRENDER in usual and rules.surrender != "none"
    instead = ": do not surrender" * gives_up
    if len(block.ups) == len(chart_columns(rules)):
        return f"Always {doing}{instead}"
    against = columns_against(rules, block.ups)
    whose = "the dealer's " * (rules.exposed and not against.startswith("anything"))
    return f"{doing} against {whose}{against}{instead}".capitalize()
