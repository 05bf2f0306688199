"""The table's rules and strategy, laid out as numbers for the compiled kernel."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import PACK, VALUES, rank_of, value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.legal import hand_moves
from blackjack_tui.engine.payouts import insurance_price, insurance_winnings, winnings
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import pay_line
from blackjack_tui.engine.state import Spot
from blackjack_tui.odds.dealer import Ints
from blackjack_tui.simulation import kernel
from blackjack_tui.simulation.compiled import compiled_kernel
from blackjack_tui.simulation.tally import Tally, empty_tally
from blackjack_tui.simulation.trial import Trial
from blackjack_tui.strategy.chart import chart_move
from blackjack_tui.strategy.indices import Indices, counted_move, insurance_index
from blackjack_tui.strategy.rows import Cell, Row, total_row

_CODES = {
    Move.HIT: kernel.HIT,
    Move.STAND: kernel.STAND,
    Move.DOUBLE: kernel.DOUBLE,
    Move.SPLIT: kernel.SPLIT,
    Move.SURRENDER: kernel.SURRENDER,
}
_ROUNDINGS = {"floor": kernel.FLOOR, "truncate": kernel.TRUNCATE, "nearest": kernel.NEAREST}


class KernelDealer:
    batch = 500_000

    def __init__(self, trial: Trial) -> None:
        rules, strategy = trial.unlimited_rules, trial.strategy
        counts, insure_from = (
            _counts_that_matter(strategy.indices),
            insurance_index(strategy.indices),
        )
        price = insurance_price(kernel.BET)
        self.rules = kernel.KernelRules(
            decks=rules.decks,
            cut=rules.cut,
            hit_soft_17=rules.hit_soft_17,
            to_match=rules.dealer_draws == "to-match",
            has_hole=rules.hole_card != "none",
            peeks=rules.peeks,
            naturals=rules.naturals,
            natural=winnings(rules, "blackjack", kernel.BET),
            surrendered=winnings(rules, "surrender", kernel.BET),
            insurance_won=insurance_winnings(price, dealer_natural=True),
            insurance_lost=insurance_winnings(price, dealer_natural=False),
            max_hands=rules.max_hands,
            resplit_aces=rules.resplit_aces,
            hit_split_aces=rules.hit_split_aces,
            burn=rules.burn,
            charlie=rules.charlie,
            original_bets_only=rules.original_bets_only,
            face_down=rules.face_down,
            others=trial.others,
            insure_from=kernel.NEVER if insure_from is None or not rules.insurance else insure_from,
            lowest_count=counts.start,
            first_count=strategy.system.start(rules.decks),
            rounding=_ROUNDINGS[strategy.judging.rounding],
        )
        self.moves = _move_table(rules, strategy.indices, counts)
        self._play_rounds = compiled_kernel()
        self.tags = np.array((0, *strategy.system.tags))
        # An unbalanced count is never divided. A dry shoe may bring a pack more.
        cards = range(52 * (rules.decks + 2) + 1)
        self._judged = np.array(
            [
                52.0 if strategy.system.per_deck else float(strategy.judging.cards_left(n))
                for n in cards
            ]
        )
        self._trial = trial
        self._may_run_dry = None if trial.places == 1 and _always_has_cards(rules) else True
        self._places = trial.places if trial.places > 1 else None
        self._side_bets = _side_bets(trial) if rules.side_bets else None

    def play(self, seed: int, rounds: int, trace: Ints | None = None) -> Tally:
        tally = empty_tally(self._trial)
        side_bets = self._side_bets and self._side_bets._replace(tally=tally.side_lines)
        self._play_rounds(
            self.rules,
            self.moves,
            self.tags,
            self._judged,
            np.uint64(seed),
            rounds,
            tally.rounds,
            self._may_run_dry,
            self._places,
            side_bets,
            trace,
        )
        return tally


def _always_has_cards(rules: Rules) -> bool:
    """Whether the cards behind the cut would last one spot a round, were they the smallest."""
    if rules.endless or rules.cut <= rules.burn or rules.side_bets:
        return False
    # No hand, the dealer's included, goes past a ten on 21.
    pips = 31 * (rules.max_hands + 1)
    smallest = sorted(map(value, PACK * rules.decks))[: 52 * rules.decks - rules.cut]
    return sum(smallest) >= pips


def _side_bets(trial: Trial) -> kernel.SideBets:
    numbers = {each: number for number, each in enumerate(trial.side_lines)}
    lines = np.empty((52, 52, 52, 2, len(trial.rules.side_bets)), np.int8)
    for index, kind in enumerate(trial.rules.side_bets):
        # One looks at the up card, and the others at no more than a dealer's natural.
        ups, naturals = (PACK, [False]) if kind == "21+3" else (PACK[:1], [False, True])
        found = [
            numbers[kind, pay_line(kind, (first, second), up, dealer_natural=natural)]
            for first, second, up, natural in product(PACK, PACK, ups, naturals)
        ]
        lines[..., index] = np.reshape(found, (52, 52, len(ups), len(naturals)))
    pays = np.array([line.pays for _, line in numbers])
    waits = (lines[:, :, 0, 0] != lines[:, :, 0, 1]).any(-1)
    return kernel.SideBets(lines, pays, np.asarray(waits), np.zeros_like(pays))


def _situations(rules: Rules, up: int) -> Iterator[tuple[int, int, Row, tuple[Move, ...]]]:
    """Every kind of hand: its stage, the kernel's row, the chart's row and its legal moves."""
    for stage in (kernel.DRAWN, kernel.AFTER_SPLIT, kernel.FIRST):
        for held in combinations_with_replacement(VALUES[::-1], 3 if stage == kernel.DRAWN else 2):
            hand = Hand(tuple(map(rank_of, held)), split=stage == kernel.AFTER_SPLIT)
            if hand.bust:
                continue
            moves = hand_moves(rules, Spot(0, 0, (hand,)), 0, 0, rank_of(up))
            legal = tuple(move for move in moves if move is not Move.INSURE)
            if Move.SPLIT in legal:
                yield stage, kernel.PAIR + held[0], Row("pair", held[0]), legal
            by_total = tuple(move for move in legal if move is not Move.SPLIT)
            yield stage, hand.total + (kernel.SOFT if hand.soft else 0), total_row(hand), by_total


def _counts_that_matter(indices: Indices) -> range:
    """The range of counts beyond which no move changes."""
    counts = [play.at for play in indices]
    return range(min(counts) - 1, max(counts) + 1) if counts else range(1)


def _move_table(rules: Rules, indices: Indices, counts: range) -> NDArray[np.int8]:
    """The kernel's moves. With a Charlie, each number of cards short of it is a stage."""
    drawn = range(3, max(4, rules.charlie))
    moves = np.full(
        (kernel.COUNTS + len(counts), kernel.DRAWN + len(drawn), kernel.ROWS, 11),
        kernel.STAND,
        np.int8,
    )
    for up in VALUES:
        for stage, index, row, legal in set(_situations(rules, up)):
            cell = Cell(row, up)
            # A pair may meet the indices of its total.
            own = tuple(
                p for p in indices if p.cell.up == up and (p.cell == cell or row.kind == "pair")
            )
            for more, cards in enumerate(drawn if stage == kernel.DRAWN else [2]):
                by_chart = _CODES[chart_move(rules, cell, legal, cards)]
                by_count = [
                    _CODES[counted_move(rules, own, cell, legal, count, cards)] if own else by_chart
                    for count in counts
                ]
                planned = by_count[0] if len(set(by_count)) == 1 else kernel.BY_COUNT
                moves[:, stage + more, index, up] = by_chart, planned, *by_count
    return moves
