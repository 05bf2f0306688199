"""Free play: any table, with all the help that the player wants."""

from functools import partial

from blackjack_tui.engine.view import TableView, view
from blackjack_tui.judging.standards import GameStandard, Preferences
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.modes.mode import DRILL, PLAY_ON, Mode, Scoring, WayOn
from blackjack_tui.modes.quiz import Quiz
from blackjack_tui.modes.scorecard import MOST_ROUNDS, Figures, Lights, News, Scorecard, figures_of
from blackjack_tui.progress import OnProgress
from blackjack_tui.review.luck import how_unusual
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.text import counted
from blackjack_tui.words import outcome


def free_play(preferences: Preferences) -> Mode:
    settings, plan = preferences
    quiz = Quiz(settings.quiz_every, plan.system, plan.judging, at_each_shuffle=False)
    return Mode(
        aids=("undo", "hint", "coach", "chart", "replay"),
        standard=preferences.chosen,
        quiz=quiz if quiz.every else None,
        scoring=Scoring(partial(_scorecard, preferences.chosen), usual_choices),
        way_on=None,
        continued_from_home=True,
        in_price_of_errors=True,
    )


def plainly_scored() -> Mode:
    """The mode for a log whose own is not known, such as a stop that has left the Tour."""
    return Mode(scoring=Scoring(partial(_scorecard, BASIC), usual_choices))


def _scorecard(
    standard: GameStandard, timeline: Timeline, seat: int, on_progress: OnProgress
) -> Scorecard:
    card = plain_scorecard(timeline, figures_of(timeline, seat, standard, on_progress))
    is_cut = timeline.round_count > MOST_ROUNDS
    return card._replace(scope=f"the last {MOST_ROUNDS} rounds") if is_cut else card


def plain_scorecard(timeline: Timeline, figures: Figures) -> Scorecard:
    """The figures, under the share of moves that were right."""
    verdicts, table = figures.verdicts, view(timeline.state)
    share = 100 * sum(verdicts) // len(verdicts) if verdicts else 100
    helped = "" if figures.review.verdicts else ", with help"
    were = "was" if sum(verdicts) == 1 else "were"
    right = f"{sum(verdicts):,} of your {counted(len(verdicts), 'move')} {were} right{helped}"
    if len(verdicts) == 1:
        right = f"Your one move was {'right' if verdicts[0] else 'wrong'}{helped}"
    lines = [right if verdicts else "No move yet", how_unusual(figures.review.luck_in_deviations)]
    if table.winner == "dealer" and not outcome.ran_its_course(table):
        lines = [outcome.ending(table), ". ".join(lines)]
        return Scorecard(News(Lights("GAME OVER", lit=False), lines), figures)
    lights = Lights(f"{share}%" if verdicts else "?")
    return Scorecard(News(lights, lines, triumph=bool(verdicts) and share == 100), figures)


def usual_choices(table: TableView) -> tuple[WayOn, ...]:
    home = WayOn("Home", "leave")
    if table.phase != "over":
        return home, DRILL, PLAY_ON
    return home, WayOn("New game", "next-game"), DRILL, WayOn("Last hand", "table")
