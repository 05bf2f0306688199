"""What the solver tells a climber. Each takes a moment, so a screen asks in the background."""

import math
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.bonuses import paid_for
from blackjack_tui.engine.cards import VALUES, Counts, rank_of
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.log.climb import Climb, Shop
from blackjack_tui.odds.advice import advise, edge_of
from blackjack_tui.odds.chart_shape import chart_columns, most_cards
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.strategy.chart import fresh_column
from blackjack_tui.strategy.rows import cell_of
from blackjack_tui.tower.twists import rules_with
from blackjack_tui.words.key_plays import KeyPlay, find_key_plays, in_words

# Bets in an average round. A play that saves less is not worth remembering.
_WORTH_A_TIP = 0.0005
# The edges above which the middle bet is wise, and the biggest.
_EDGES_FOR_LARGER_BETS = (0.1, 0.35)
NO_TIP = "The usual chart serves you well here"

_edge = lru_cache(maxsize=64)(edge_of)


def cards_to_come(view: TableView) -> Counts:
    """The unseen cards that the next card, or the next hand, comes from."""
    return view.rules.full_shoe if view.between_shoes else view.shoe.unseen


def next_hands_edge(view: TableView) -> float:
    """The bets that the next hand wins on average, with the best play. It is the meter's figure."""
    return _edge(view.rules, cards_to_come(view))


def fresh_edge(rules: Rules) -> float:
    """The same from a deck that has just been shuffled."""
    return _edge(rules, rules.full_shoe)


def bet_suited_to(edge: float) -> int:
    """Which of a climb's three bets suits this edge, counting from 0 for the smallest."""
    return sum(edge > least for least in _EDGES_FOR_LARGER_BETS)


class Busts(NamedTuple):
    """The chance that one more card busts the hand, and that the dealer busts if it stands.

    The first is None where the hand may take no card. A 22 that pushes is no bust.
    """

    player: float | None
    dealer: float


def chances_to_bust(view: TableView) -> Busts:
    """For the hand in play. Asking also readies the verdict on whichever move is made."""
    advice = advise(view)
    return Busts(advice.bust, advice.dealer.get("bust", 0))


def _pay(rules: Rules, cards: tuple[str, ...], *, doubled: bool) -> int:
    if total(cards).points > 21:
        return 0
    sure = (line for line in rules.bonus_lines if not line.dealer_busts)
    bonus = paid_for([line for line in sure if line.fits(cards, doubled=doubled)])
    return int(bonus.share) if bonus else 1


def pays_now(view: TableView) -> int:
    """How many times its stake the hand in play is paid if it wins, whatever the dealer does."""
    return _pay(view.rules, view.hand.cards, doubled=view.hand.doubled) if view.hand else 1


def pays_after_a_card(view: TableView, *, doubled: bool = False) -> list[int]:
    """The same after one more card, by its value from the ace up. It is 0 for one that busts."""
    return _pays_after(view.rules, view.hand.cards if view.hand else (), doubled)


@lru_cache(maxsize=8)
def _pays_after(rules: Rules, held: tuple[str, ...], doubled: bool) -> list[int]:
    return [_pay(rules, (*held, rank_of(card)), doubled=doubled) for card in VALUES]


def doubling_pays(view: TableView) -> int:
    """How many times more a win pays for being doubled. It is 1 where the hand may not double."""
    lines = view.rules.bonus_lines if Move.DOUBLE in view.legal else ()
    return math.prod(int(line.share) for line in lines if line.only_doubled)


class Worth(NamedTuple):
    """A build's edge from a fresh deck before a shop, and what each offer adds to it, in bets."""

    before: float
    gains: tuple[float, ...]


def worth_of(climb: Climb, shop: Shop) -> Worth:
    """What a shop's offers are worth to the climber's own build, at a table with no twist."""
    builds = (shop.owned, *map(shop.owned_after, shop.offers))
    tables = (rules_with(climb.book.tower, build) for build in builds)
    before, *after = (fresh_edge(rules) if rules else 0.0 for rules in tables)
    return Worth(before, tuple(edge - before for edge in after))


def key_plays_at(rules: Rules, most: int, on_progress: OnProgress = unwatched) -> list[KeyPlay]:
    """The plays that differ most from the usual chart, where that is worth knowing."""
    columns, numbers = [], chart_columns(rules)
    for done, up in enumerate(numbers):
        on_progress(done, len(numbers))
        columns.append(fresh_column(rules, up))
    plays = find_key_plays(rules, columns, most)
    return [play for play in plays if play.saves >= _WORTH_A_TIP]


def is_a_tip_for(play: KeyPlay, view: TableView) -> bool:
    """Whether a key play is about the hand in play."""
    if view.hand is None or view.hand.doubled or play.move not in view.legal:
        return False
    cell, cards = cell_of(view), min(len(view.hand.cards), most_cards(view.rules))
    return (cell.row, cell.up, cards) in play.places


def tips(climb: Climb, on_progress: OnProgress = unwatched) -> list[str]:
    plays = key_plays_at(climb.rules, climb.level.tips, on_progress)
    return [in_words(climb.rules, play) for play in plays] or [NO_TIP]
