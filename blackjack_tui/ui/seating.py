"""The screen for a game, by what it is played for. Each is imported when it is first needed."""

from blackjack_tui.game.game import Game
from blackjack_tui.ui.table.screen import TableScreen


def screen_for(game: Game) -> TableScreen:
    if game.occasion is None:
        return TableScreen(game)
    if game.occasion.kind == "match":
        from blackjack_tui.ui.match.table import MatchTable

        return MatchTable(game)
    if game.occasion.kind == "practice":
        from blackjack_tui.ui.counting.practice_table import PracticeTable

        return PracticeTable(game)
    if game.occasion.kind == "daily":
        from blackjack_tui.ui.daily.table import daily_table

        return daily_table(game)
    from blackjack_tui.ui.tour.tables import tour_table

    return tour_table(game)
