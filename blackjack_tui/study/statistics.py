"""All the saved games together, without what was arranged, branched, undone or coached."""

from collections import Counter
from dataclasses import dataclass, field

from blackjack_tui.errors import BadFile
from blackjack_tui.log.saved import saved_games
from blackjack_tui.settings import Settings
from blackjack_tui.study.luck import Occurrences
from blackjack_tui.study.review import OnProgress, Review, review_file


@dataclass
class Statistics:
    """Money is in cents, from tables with betting."""

    games: int = 0
    games_left_out: int = 0
    rounds_left_out: int = 0
    won: int = 0
    lost: int = 0
    tied: int = 0
    net: int = 0
    biggest_win: int = 0
    longest_streak: int = 0
    # Whether each decision was right, the oldest first.
    verdicts: list[bool] = field(default_factory=list)
    faced: Counter[str] = field(default_factory=Counter)
    errors: Counter[str] = field(default_factory=Counter)
    naturals: Occurrences = field(default_factory=Occurrences)
    dealer_busts: Occurrences = field(default_factory=Occurrences)

    @property
    def rounds(self) -> int:
        return self.won + self.lost + self.tied

    def accuracy_over_time(self, points: int) -> list[float]:
        """The share of right decisions in up to `points` equal stretches of at least ten."""
        total = len(self.verdicts)
        points = min(points, max(1, total // 10)) if total else 0
        stretches = [
            self.verdicts[n * total // points : (n + 1) * total // points] for n in range(points)
        ]
        return [sum(stretch) / len(stretch) for stretch in stretches]

    def add(self, report: Review) -> None:
        self.rounds_left_out += report.rounds - len(report.nets)
        streak = 0
        for net in report.nets:
            if net > 0:
                self.won, streak = self.won + 1, streak + 1
            elif net < 0:
                self.lost, streak = self.lost + 1, 0
            else:
                self.tied += 1
            self.longest_streak = max(self.longest_streak, streak)
        if report.betting:
            self.net += sum(report.nets)
            self.biggest_win = max([self.biggest_win, *report.nets])
        self.verdicts += report.verdicts
        self.faced.update(report.faced)
        self.errors.update(str(m.cell) for m in report.mistakes if not m.helped)
        self.naturals.merge(report.naturals)
        self.dealer_busts.merge(report.dealer_busts)


def gather(settings: Settings, on_progress: OnProgress = lambda done, total: None) -> Statistics:
    """Of the first seat in each game, the one that Home seats you in."""
    games = list(saved_games())[::-1]
    fair = [g for g in games if not (g.summary.arranged or g.summary.branch or g.summary.fault)]
    statistics = Statistics(games_left_out=len(games) - len(fair))
    total, done = sum(game.summary.rounds for game in fair), 0

    def within_game(rounds: int, _: int) -> None:
        on_progress(done + rounds, total)

    for game in fair:
        try:
            statistics.add(review_file(game.path, 0, settings, within_game))
            statistics.games += 1
        except BadFile:
            statistics.games_left_out += 1
        done += game.summary.rounds
        on_progress(done, total)
    return statistics
