"""A shoe as a counter meets it: each count's frequency and edge, and what each move gains there."""

from collections.abc import Iterator
from functools import lru_cache, partial

import msgspec
import numpy as np

from blackjack_tui.counting.at_each_count import EdgeAtCount, EdgesByCount, LineGains
from blackjack_tui.engine.cards import VALUES
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.by_count import ColumnByCount, Line, solve_by_count
from blackjack_tui.odds.count_walk import LANDMARKS, MOST_CARDS, Runs, Walk
from blackjack_tui.odds.dealer import Floats, Ints
from blackjack_tui.odds.known_rules import as_the_odds_see
from blackjack_tui.progress import OnProgress
from blackjack_tui.strategy.chart import chart_move, solved_chart
from blackjack_tui.strategy.counts import SYSTEMS, Judging, System
from blackjack_tui.strategy.edges import player_edge
from blackjack_tui.strategy.indices import Indices, counted_move
from blackjack_tui.strategy.ramp import DEFAULT_RAMP, TOP_COUNT
from blackjack_tui.strategy.rows import INSURANCE, Cell

# The mean square of a hand's result after each move. Ties keep each below its stake's square.
_SQUARES = {Move.HIT: 0.9, Move.STAND: 0.9, Move.DOUBLE: 3.7, Move.SPLIT: 3.2, Move.SURRENDER: 0.25}
# With fewer cards left than this, a hand is played out partly from the discards, of which the count
# tells little. The number is fitted to the simulator at one deck dealt to 85% and 90%.
_CARDS_TO_PLAY_OUT = 6
_RARE_AT_A_LANDMARK = 0.01
_SAMPLED = 2000

_walk = lru_cache(maxsize=2)(Walk)


@lru_cache(maxsize=6 * len(VALUES))
def _column(rules: Rules, tags: tuple[int, ...], up: int) -> ColumnByCount:
    return solve_by_count(rules, solved_chart(rules)[up - 1], _walk(rules.decks, tags))


def counted_shoe(
    rules: Rules, system: System, judging: Judging, on_progress: OnProgress
) -> "CountedShoe":
    """Solve a table for a count. If `on_progress` raises, the work so far is not lost."""
    solved_chart(rules, on_progress)
    for up in VALUES:
        on_progress(up - 1, len(VALUES))
        _column(as_the_odds_see(rules), system.tags, up)
    return _counted_shoe(rules, system, judging)


class CountedShoe:
    def __init__(self, rules: Rules, system: System, judging: Judging) -> None:
        self._rules, self._system = rules, system
        self._walk = walk = _walk(rules.decks, system.tags)
        columns = [_column(as_the_odds_see(rules), system.tags, up) for up in VALUES]
        self._lines = [
            (msgspec.convert((line.choice[:2], up), Cell), line)
            for up, column in zip(VALUES, columns, strict=True)
            for line in column.lines
            if rules.insurance or line.choice[:2] != INSURANCE
        ]
        rounds = np.sum([column.rounds for column in columns], axis=0)
        self._starts = starts = walk.positions(rounds, max(1, rules.cut - rules.burn))
        cards, tags = starts.seen
        # The player's count, by the cards seen and by their tags, less `_least`.
        reach = MOST_CARDS * max(map(abs, system.tags))
        self._least, left = tags.min() - reach, walk.size - np.arange(cards.max() + MOST_CARDS + 1)
        running = system.start(rules.decks) + np.arange(self._least, tags.max() + reach + 1)
        self._count_after = np.vectorize(partial(system.playing_count, judging=judging))(
            running, left[:, None]
        )
        self.counts = range(system.lowest(rules.decks), TOP_COUNT + 1)
        self._bet_at = self._numbered(self._count_after[cards, tags - self._least])
        # Moves are valued at the top of the shoe, and then at some two dozen depths.
        step = max(1, int(cards.max()) // 24)
        later = np.flatnonzero((cards > 0) & (cards % step == step // 2))
        # Large tags make many counts at each depth, of which some can stand for the others.
        thinned = max(1, len(later) // _SAMPLED)
        self._sample = np.append(0, later[::thinned])
        self._seen = starts.seen.take(self._sample)
        self._often = starts.frequency[self._sample] * np.where(self._sample, step * thinned, 1)
        self._strengths = walk.strengths(self._seen)
        self._at_the_landmarks = walk.strengths(walk.landmarks)

    def _numbered(self, counts: Ints) -> Ints:
        """Each count's place in `counts`, where any beyond are reckoned with the last."""
        return np.clip(counts, self.counts[0], self.counts[-1]) - self.counts[0]

    def _by_bet(self, values: Floats) -> Floats:
        """The mean of values by position, at each count that a round is bet at."""
        return _means(self._bet_at, self._starts.frequency, values, len(self.counts))

    def _counts_in_hand(self, line: Line) -> Ints:
        """The count when the choice is made, by [group of hands, sampled position]."""
        cards, tags = _together(line.shown, self._seen)
        counts: Ints = self._count_after[cards, tags - self._least]
        return counts

    def _valued(self, line: Line, values: Floats) -> Floats:
        """Values by the walk's weights, at each sampled position."""
        found = values[..., :-LANDMARKS] @ self._strengths
        left = self._walk.size - line.shown.cards[:, None] - self._seen.cards
        if line.choice[:2] != INSURANCE and left.min() <= _CARDS_TO_PLAY_OUT:
            found *= np.clip((left - 1) / _CARDS_TO_PLAY_OUT, 0, 1)
        return found

    def _chart_move(self, cell: Cell, line: Line) -> Move:
        return chart_move(self._rules, cell, line.choice.legal)

    def edges(self, indices: Indices) -> EdgesByCount:
        starts, size = self._starts, len(self.counts)
        # The rounds that were followed leave out resplits, and so a little of the edge.
        level = player_edge(self._rules) - starts.frequency @ starts.edge
        gains, squares = (
            _means(self._bet_at[self._sample], self._often, each, size)
            for each in self._added_by(indices)
        )
        figures = zip(
            np.bincount(self._bet_at, starts.frequency, size).tolist(),
            (self._by_bet(starts.edge) + level + gains).tolist(),
            (self._by_bet(starts.square) + squares).tolist(),
            gains.tolist(),
            strict=True,
        )
        found = zip(self.counts, figures, strict=True)
        return {count: EdgeAtCount(*each) for count, each in found if each[0]}

    def _added_by(self, indices: Indices) -> Floats:
        """What the indices add to a round's net, and to its square, at each sampled position."""
        added = np.zeros((2, len(self._sample)))
        ats = sorted({play.at for play in indices})
        # One count from each stretch in which no move changes.
        counts = [ats[0] - 1, *ats] if ats else []
        for cell, line in self._lines:
            own = tuple(play for play in indices if play.cell.up == cell.up)
            legal, usual = line.choice.legal, self._chart_move(cell, line)
            moves = [counted_move(self._rules, own, cell, legal, count) for count in counts]
            for move in set(moves) - {usual}:
                stretch = np.searchsorted(ats, self._counts_in_hand(line), "right")
                made = np.array([each is move for each in moves])[stretch]
                wider = _SQUARES.get(move, 0) - _SQUARES.get(usual, 0)
                more = np.array([line.values[move] - line.values[usual], wider * line.met])
                added += (self._valued(line, more) * made).sum(1)
        return added

    def gains(self) -> Iterator[LineGains]:
        """What each move gains on the chart's at each count, betting by the default ramp."""
        system, size = self._system, len(self.counts)
        trues = self._walk.true_count(self._starts.seen)
        as_hi_lo = self._by_bet(trues) * SYSTEMS["hi-lo"].deviation / system.deviation
        units = np.array([DEFAULT_RAMP.units(int(count // 1)) for count in as_hi_lo])
        stakes = 100 * units[self._bet_at[self._sample]] * self._often / self._often.sum()
        for cell, line in self._lines:
            counts = self._numbered(self._counts_in_hand(line)).ravel()
            usual = line.values[self._chart_move(cell, line)]
            gains = np.array([values - usual for values in line.values.values()])
            valued = stakes * self._valued(line, np.array([line.met, *gains]))
            staked, *gained = (np.bincount(counts, each.ravel(), size) for each in valued)
            true = self._walk.true_count(_together(line.shown, self._seen)).ravel()
            true = _means(counts, abs(valued[0]).ravel(), true, size)
            by_move = _rounded(gained + staked * self._from_best_play(line, gains.sum(1), true))
            yield LineGains(cell, self.counts[0], dict(zip(line.values, by_move, strict=True)))

    def _from_best_play(self, line: Line, values: Floats, trues: Floats) -> Floats:
        """By [move, true count]: what the values gain per bet, if best play follows the move."""
        met = line.met[:, -LANDMARKS:]
        often = met.sum(0)
        # At some landmarks a count of few ranks leaves next to none of the hand's cards.
        known = often > _RARE_AT_A_LANDMARK * often.max()
        if not known.any():
            return np.zeros((len(values), len(trues)))
        shown = (met * self._walk.true_count(_together(line.shown, self._walk.landmarks))).sum(0)
        more = values[:, -LANDMARKS:] - values[:, :-LANDMARKS] @ self._at_the_landmarks
        shown, more = (each[..., known] / often[known] for each in (shown, more))
        return np.array([np.interp(trues, shown, each) for each in more])


def _together(shown: Runs, seen: Runs) -> Runs:
    """By [shown, seen]: the run that both make."""
    return Runs(shown.cards[:, None] + seen.cards, shown.tags[:, None] + seen.tags)


def _rounded(rows: Floats) -> list[list[float]]:
    """To four digits, which keeps the cache small."""
    return [[float(f"{figure:.4g}") for figure in row] for row in rows.tolist()]


_counted_shoe = lru_cache(maxsize=4)(CountedShoe)


def _means(groups: Ints, weights: Floats, values: Floats, size: int) -> Floats:
    whole = np.bincount(groups, weights, size)
    means: Floats = np.bincount(groups, weights * values, size) / np.where(whole > 0, whole, 1)
    return means
