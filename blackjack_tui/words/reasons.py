"""Why a move is the one to make: a rule to remember, read off this table's own chart."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.payouts import INSURANCE_PAYS, SURRENDER_LOSES
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.answer import LETTERS, Advice
from blackjack_tui.strategy.chart import chart_letters, chart_move, hit_up_to
from blackjack_tui.strategy.rows import INSURANCE, SECTIONS, UP_CARDS, Cell, Row, cards_in, cell_of
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.words.advice import PAIRS, hand_name, up_card, up_cards, verb
from blackjack_tui.words.rules import share_name


def why(view: TableView, advice: Advice, move: Move) -> str:
    """The rule for a move. It needs the whole chart, which takes a while the first time."""
    if move is Move.INSURE:
        return by_the_figures(view, advice, move)
    if move is not (usual := BASIC.move(view)):
        return f"Usually you {usual}, but the cards that have gone tip it."
    cell, cards = cell_of(view), cards_in(view)
    if move is not chart_move(view.rules, cell, view.legal):
        highest = hit_up_to(view.rules, cell.up, cards, soft=cell.row.kind == "soft")
        rule = f"hit up to {cell.row.kind} {highest} against {up_card(cell.up)}"
        return f"With {cards} cards and a Charlie to reach, {rule}."
    if cell.row != INSURANCE and move is not (first := _first_choice(view.rules, cell)):
        return f"You cannot {first} now, so {move}."
    return f"{rule_for(view.rules, cell)}."


def rule_for(rules: Rules, cell: Cell) -> str:
    """The widest rule that holds the cell, and is true of every first hand that it names."""
    if cell.row == INSURANCE:
        return "Never take insurance"
    move = _first_choice(rules, cell)
    if cell.row.kind == "pair" and move is not Move.SURRENDER:
        return _rule_for_pair(rules, cell.row, move)
    ups = _ups(rules, cell.row, move)
    hands = hand_name(cell.row, move) if cell.row.kind == "pair" else _alike(rules, cell.row, move)
    if len(ups) == len(UP_CARDS):
        return f"Always {verb(rules, move)} {hands}"
    return f"{verb(rules, move).capitalize()} {hands} against {_against(ups)}"


def _first_choice(rules: Rules, cell: Cell) -> Move:
    return LETTERS[chart_letters(rules, cell)[0]]


def _ups(rules: Rules, row: Row, move: Move) -> list[int]:
    return [up for up in UP_CARDS if _first_choice(rules, Cell(row, up)) is move]


def _rule_for_pair(rules: Rules, row: Row, move: Move) -> str:
    splits, name = _ups(rules, row, Move.SPLIT), PAIRS[row.number]
    if len(splits) == len(UP_CARDS):
        always = [pair for pair in (1, 8) if _ups(rules, Row("pair", pair), move) == splits]
        names = [PAIRS[pair] for pair in always] if row.number in always else [name]
        return f"Always split {' and '.join(names)}"
    if not splits:
        return f"Never split {name}: play them as {12 if row.number == 1 else 2 * row.number}"
    only = "only " if move is not Move.SPLIT and len(splits) < len(UP_CARDS) - 1 else ""
    return f"Split {name} {only}against {_against(splits)}"


def _alike(rules: Rules, row: Row, move: Move) -> str:
    """The row, with those of its neighbours that make the move against the same cards."""
    soft = "soft " if row.kind == "soft" else ""
    rows = sorted({row, *SECTIONS["soft" if soft else "hard"]})
    runs = (list(run) for _, run in groupby(rows, lambda each: _ups(rules, each, move)))
    low, *_, high = 2 * next(run for run in runs if row in run)
    if low == high:
        return f"{soft}{low.number}"
    if high == rows[-1]:
        return f"{soft or 'hard '}{low.number} or more"
    if low == rows[0] and not soft:
        return f"{high.number} or less"
    return f"{soft}{low.number} {'or' if high.number == low.number + 1 else 'to'} {high.number}"


def _against(ups: Sequence[int]) -> str:
    others = [up for up in UP_CARDS if up not in ups]
    if len(others) == 1:
        return f"anything but {up_card(others[0])}"
    if len(ups) == 1:
        return up_card(ups[0])
    return up_cards(ups)


def by_the_figures(view: TableView, advice: Advice, move: Move) -> str:
    """The reason for a move from this hand's own odds, which needs no chart."""
    bust, dealer_bust = advice.bust or 0, advice.dealer.get("bust", 0)
    tens, needed = advice.tens or 0, share_name(Fraction(1, INSURANCE_PAYS + 1))
    match move:
        case Move.INSURE:
            return f"{tens:.1%} of unseen cards are tens: over {needed}."
        case Move.DECLINE:
            return f"{tens:.1%} of unseen cards are tens; it needs {needed}."
        case Move.SURRENDER:
            return f"Playing on loses more than {share_name(SURRENDER_LOSES)} the bet."
        case Move.SPLIT if advice.values[move] > 0:
            return "Two hands win more here than one."
        case Move.SPLIT:
            return "Two fresh hands lose less than this one."
        case Move.DOUBLE:
            return f"One card is enough, and the dealer busts {dealer_bust:.0%}."
        case Move.HIT if bust < 1e-9:
            return "No card can bust you, and many help."
        case Move.HIT:
            return f"Risk the card: the dealer busts only {dealer_bust:.0%}."
    if advice.values[Move.STAND] > 0 and view.hand and view.hand.total >= 17:
        return "You are ahead; a card would not help."
    if Move.HIT not in view.legal or bust < 1e-9:
        return "A card would hurt more than help."
    return f"A card busts you {bust:.0%}; let the dealer risk it."
