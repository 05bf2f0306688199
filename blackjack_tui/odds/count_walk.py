"""How a running count moves through a shoe, and what it says of the cards that come next."""

from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import Counts, standard_shoe
from blackjack_tui.odds.dealer import Floats, Ints

# No ending that is worth following takes more cards.
MOST_CARDS = 32
# How many patterns stand for the ways in which a shoe can favour some endings over others.
_PATTERNS = 32
# How many landmarks there are, the share of the shoe dealt there, and their highest true count,
# in deviations of a tag.
LANDMARKS, _LANDMARK_DEPTH, _LANDMARK_REACH = 15, 0.4, 16
# Positions and rounds that are rarer than these are left out.
_RARE_POSITION, _RARE_ROUND = 1e-8, 1e-7


class Runs(NamedTuple):
    """Some runs of cards, each known only by how many it has, and by what their tags add up to."""

    cards: Ints
    tags: Ints

    def take(self, which: Ints) -> "Runs":
        return Runs(self.cards[which], self.tags[which])


class Positions(NamedTuple):
    """Where rounds start: the cards `seen`, how often, and the chart's mean net and square then."""

    seen: Runs
    frequency: Floats
    edge: Floats
    square: Floats


class Walk:
    """One count in a shoe of so many decks. Every run up to MOST_CARDS has a number."""

    def __init__(self, decks: int, tags: Counts) -> None:
        self.tags, deck = np.array(tags), np.array(standard_shoe(1))
        self.size, self._whole = 52 * decks, decks * int(deck @ tags)
        top = max(map(abs, tags))
        self._zero, width = top * (self.size + MOST_CARDS), 2 * top * MOST_CARDS + 1
        # A run's number is the sum of its cards' codes.
        self.codes = width + self.tags
        # The chance that so many cards, each from a fresh pack, add up to each sum.
        self._sums = np.zeros((self.size + 1, 2 * self._zero + 1))
        self._sums[0, self._zero] = 1
        one_card = np.bincount(self.tags + top, deck / 52, 2 * top + 1)
        for cards in range(self.size):
            self._sums[cards + 1] = np.convolve(self._sums[cards], one_card, "same")
        lengths, sums = np.divmod(np.arange(MOST_CARDS * width) + width // 2, width)
        self.runs = Runs(lengths, sums - width // 2)
        self._find_patterns()
        dealt = int(self.size * _LANDMARK_DEPTH)
        trues = np.linspace(-_LANDMARK_REACH, _LANDMARK_REACH, LANDMARKS) * self.tags.std()
        sums = np.rint(dealt * self._whole / self.size + trues * (self.size - dealt) / 52)
        # Positions from a low count to a high one, at which hands are also solved for best play.
        self.landmarks = Runs(np.full(LANDMARKS, dealt), sums.astype(int))
        # By run: its patterns, and then how much likelier it is at each landmark.
        self.weights = np.hstack([self.patterns, self.likelier(self.runs, self.landmarks)])

    def true_count(self, seen: Runs) -> Floats:
        """The exact true count after these cards, as if the count were balanced."""
        return 52 * (seen.tags - seen.cards * self._whole / self.size) / (self.size - seen.cards)

    def _chance(self, cards: Ints, tags: Ints) -> Floats:
        chance: Floats = self._sums[cards, self._zero + tags]
        return chance

    def likelier(self, runs: Runs, seen: Runs) -> Floats:
        """By [run, seen]: how many times likelier the run is after those cards than off the top.

        The cards left must add up to the rest of the count, so a run is as likely as the others
        are to make up what it leaves of that. One that empties the shoe goes on in a fresh pack.
        """
        cards, tags = runs.cards[:, None], runs.tags[:, None]

        def share(left: Ints, rest: Ints) -> Floats:
            after = self._chance(
                abs(left - cards), np.where(left < cards, tags - rest, rest - tags)
            )
            before = np.where(left < cards, self._chance(cards, tags), self._chance(left, rest))
            return after / np.where(before > 0, before, np.inf)

        off_the_top = share(np.array([self.size]), np.array([self._whole]))
        now = share(self.size - seen.cards, self._whole - seen.tags)
        return now / np.where(off_the_top > 0, off_the_top, np.inf)

    def _find_patterns(self) -> None:
        """Write `likelier` as a product of `patterns`, by run, and their `strengths`, by position.

        A hand's endings can then be added up once, and valued at any position.
        """
        usual = self._chance(*self.runs) * 0.5 ** abs(self.runs.cards - 5)
        self._common = np.flatnonzero(usual > _RARE_ROUND)
        depths = np.linspace(0, self.size * 0.9, 20).astype(int)
        spread = np.sqrt(depths * (1 - depths / self.size)) * self.tags.std()
        sums = depths * self._whole / self.size + np.linspace(-3.5, 3.5, 15)[:, None] * spread
        probes = Runs(np.tile(depths, len(sums)), np.rint(sums).astype(int).ravel())
        possible = self._chance(self.size - probes.cards, self._whole - probes.tags) > 0
        likelier = self.likelier(self.runs, probes.take(np.flatnonzero(possible)))
        weights = np.sqrt(usual[self._common])[:, None]
        likelier /= np.linalg.norm(weights * likelier[self._common], axis=0)
        by_run, sizes, by_probe = np.linalg.svd(weights * likelier[self._common], False)
        self.patterns: Floats = likelier @ by_probe[:_PATTERNS].T / sizes[:_PATTERNS]
        self._to_strengths = (weights * by_run[:, :_PATTERNS]).T

    def strengths(self, seen: Runs) -> Floats:
        """How strongly each pattern holds after those cards."""
        strengths: Floats = self._to_strengths @ self.likelier(self.runs.take(self._common), seen)
        return strengths

    def positions(self, rounds: Floats, cut: int) -> Positions:
        """Deal a shoe to the cut. `rounds` has each run's chance, and that times net and square."""
        # Large tags in a large shoe make more sums than need be told apart. But where not every sum
        # can be made, or few cards may be left, a sum's neighbour cannot stand for it.
        is_smooth = self.size > 2 * 52 and np.gcd.reduce(np.diff(self.tags)) == 1
        step = max(1, int(self.tags.std() / 1.25)) if is_smooth else 1
        nearest = np.arange(len(self.patterns)) - self.runs.tags
        nearest += step * np.rint(self.runs.tags / step).astype(int)
        rounds = np.array([np.bincount(nearest, each, len(nearest)) for each in rounds])
        likely = np.flatnonzero(rounds[0] > _RARE_ROUND)
        runs, rounds, width = self.runs.take(likely), rounds[:, likely], self._sums.shape[1]
        starts = np.zeros((cut + MOST_CARDS + 1) * width)
        starts[self._zero], found = 1, []
        for dealt in range(cut):
            here = starts[dealt * width : (dealt + 1) * width]
            sums = np.flatnonzero(here > _RARE_POSITION)
            seen = Runs(np.full(len(sums), dealt), sums - self._zero)
            likelier = self.likelier(runs, seen)
            whole, net, square = rounds @ likelier
            whole = np.where(whole > 0, whole, np.inf)
            found.append((*seen, here[sums], net / whole, square / whole))
            onward = rounds[0][:, None] * likelier * (here[sums] / whole)
            np.add.at(starts, ((dealt + runs.cards) * width + runs.tags)[:, None] + sums, onward)
        cards, tags, met, edge, square = map(np.concatenate, zip(*found, strict=True))
        return Positions(Runs(cards, tags), met / met.sum(), edge, square)
