"""The one question of the first launch."""

from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.widgets import OptionList, Static

from blackjack_tui.game.game import Game
from blackjack_tui.log.saved import new_path
from blackjack_tui.modes.tour.lesson import start_lesson
from blackjack_tui.modes.tour.stop import all_stops
from blackjack_tui.settings import SUITED_TO, Level
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.base.routes import SitDown
from blackjack_tui.ui.home.marquee import Marquee
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.kit.live_keys import live_keys

_ANSWERS: dict[Level, tuple[str, str]] = {
    "new": ("I am new to blackjack", "The robot shows you, a hand at a time."),
    "basics": ("I know the basics", "Straight to a table, with a word after each move."),
    "counting": ("I count cards", "Quick dealing, and your play judged by your count."),
}


class WelcomeScreen(Page):
    HEADING = "Welcome"
    DEFAULT_CSS = """
    WelcomeScreen { background: $panel; }
    WelcomeScreen #question {
        height: 1fr; max-height: 5; content-align: center middle;
        color: $text-accent; text-style: bold;
    }
    WelcomeScreen Center { height: 3fr; min-height: 9; }
    WelcomeScreen Choices, WelcomeScreen Choices:focus { width: 56; background: $panel; }
    """
    BINDINGS = [*keys.WELCOME]

    def body(self) -> ComposeResult:
        yield Marquee()
        yield Static("How well do you know the game?", id="question")
        yield Center(Choices())

    def on_mount(self) -> None:
        choices, live = self.query_one(Choices), live_keys(self)
        for number, (answer, leads_to) in enumerate(_ANSWERS.values(), 1):
            key = live[f"level-{number}"].labels[0]
            line = Content.assemble(
                (f" {key}  {answer}\n", "bold"), (f"    {leads_to}", "not bold")
            )
            choices.add_options([line, None])
        choices.highlighted = 0

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        with self.app.refusals_as_notices():
            self.action_answer(message.option_index)

    def action_answer(self, number: int) -> None:
        level = list(_ANSWERS)[number]
        self.app.change_settings(level=level, **SUITED_TO[level])
        name = self.app.player
        if level == "new":
            game = Game.start(start_lesson(all_stops()[0], name))
        else:
            game = Game.new(players=name, log=new_path())
        self.post_message(SitDown(game))
