"""Due hands, puzzles, Rush, the daily's end and challenges, as a player meets them."""

from datetime import timedelta

from textual import events

from blackjack_tui import Game
from blackjack_tui.modes import daily
from blackjack_tui.modes.challenge.code import parse_code
from blackjack_tui.modes.tour.stop import all_stops
from blackjack_tui.puzzles.record import load_record
from blackjack_tui.puzzles.runs import Rated, Rush
from blackjack_tui.puzzles.themes import THEMES
from blackjack_tui.settings import read_settings
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.training.results import load_progress
from blackjack_tui.ui.daily.screen import DailyScreen
from blackjack_tui.ui.play.screen import PlayScreen
from blackjack_tui.ui.puzzles.screen import PuzzleScreen
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.trainer.menu import Trainer
from blackjack_tui.words.moves import move_label
from tests.helpers import Clock, friends_code, on_the_day, play_daily
from tests.ui.driving import playing
from tests.ui.scenes.places import long_game
from tests.ui.scenes.trainer import improving, never_splitting

KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}


async def solve(player, *, rightly=True):
    await player.work_done()
    puzzle = player.screen.run.puzzle
    moves = (move for move in player.view.legal if (move is puzzle.best) == rightly)
    await player.press(KEYS[next(moves)])
    return puzzle


async def test_home_tells_what_is_due_and_doing_it_has_an_end():
    today = daily.today()
    with on_the_day(today):
        long_game()
        async with playing() as player:
            await player.sees("Today: the daily, its puzzle, 17 hands due")
            await player.press("5")
            await player.sees("17 due")
            await player.click("Due hands")
            await player.sees("17 hands to go")
            missed = player.screen.question.topic
            wrong = next(move for move in player.view.legal if move is not missed.answer)
            await player.click(move_label(player.view, wrong))
            assert f"Better: {missed.answer.capitalize()}" in player.text
            await player.click("Next")
            for _ in range(17):
                await player.press(KEYS[player.screen.question.topic.answer])
            await player.sees("16 of 17 hands right at the first try")
            assert "Tomorrow: 16 hands" in player.text
            await player.press("enter")
            await player.sees("✓ done")
            await player.press("enter")
            await player.sees("Nothing is due")
            await player.press("escape", "escape", "6")
            await player.sees("for a casino: errors cost $")
    assert load_progress()[0].days["strategy"][today].asked == 18
    with on_the_day(today + timedelta(1)):
        async with playing() as player:
            await player.sees("16 hands due")


async def test_a_puzzle_is_rated_and_explained_and_the_next_is_ready():
    async with playing(Trainer) as player:
        await player.click("Puzzles")
        first = await solve(player, rightly=False)
        assert f"Better: {first.best.capitalize()}" in player.text
        assert f"rating {load_record()[0].points}?" in player.lines[0]
        await player.press("h", "s")
        assert load_record()[0].answers == 1
        await player.click("Next")
        assert (player.screen.run.puzzle not in (None, first), "Your move" in player.text) == (
            True,
            True,
        )


async def test_all_that_is_said_of_a_puzzle_fits_the_smallest_windows():
    improving()
    for size in ((80, 24), (60, 20)):
        for theme in ("spanish", "seen-cards"):
            run = Rated(THEMES[theme], 1)
            run.record = run.record.answered(theme, 2600, True, daily.today())
            async with playing(lambda run=run: PuzzleScreen(run), size) as player:
                for _ in range(4):
                    await player.work_done()
                    assert player.screen.notes.max_scroll_y == 0
                    assert ("Cards left" in player.text) == (theme == "seen-cards")
                    await solve(player, rightly=False)
                    assert player.screen.notes.max_scroll_y == 0
                    await player.press("space")


async def test_a_theme_is_chosen_beside_the_strongest_and_the_weakest():
    improving()
    async with playing(Trainer) as player:
        await player.press("4")
        assert all(text in player.text for text in ("Strongest: Pairs", "Weakest: Spanish 21"))
        await player.click("Soft hands")
        assert (await solve(player)).theme.key == read_settings().puzzle_theme == "soft"
        await player.press("escape")
        await player.sees("161 puzzles")


async def test_a_rush_ends_on_its_clock_with_the_misses_to_look_at():
    clock = Clock()
    async with playing(lambda: PuzzleScreen(Rush(1, clock))) as player:
        await player.sees("Start")
        clock.seconds = -60
        await player.press("s")
        clock.seconds = 0
        await player.press("space")
        await solve(player)
        missed = await solve(player, rightly=False)
        await player.sees(f"✗ You missed {missed.best}")
        await solve(player)
        await player.work_done()
        clock.seconds = 175
        await player.sees("0:05")
        clock.seconds = 181
        await player.sees("Time is up. You solved 2.")
        await player.press("enter")
        assert await solve(player) == missed
        await player.work_done()
        await player.click("Done")
        assert "That is your best yet!" in player.text
    assert (load_record()[0].best_rush, load_record()[0].answers) == (2, 0)


async def test_a_perfect_day_is_celebrated_and_its_puzzle_joins_the_text_to_share():
    path = play_daily(daily.today(), BASIC.move).path
    async with playing(lambda: TableScreen(Game.open(path))) as player:
        await player.sees("Not one slip!")
        await player.work_done()
        assert "BANKROLL" not in player.text
        await player.click("The puzzle")
        await solve(player)
        await player.press("escape")
        await player.work_done()
        await player.press("c")
        assert player.app.clipboard.endswith("Puzzle of the day 🟩")
    async with playing(DailyScreen) as player:
        await player.sees("Puzzle of the day ✓")


async def test_a_slip_in_the_daily_leads_to_its_lesson():
    path = play_daily(daily.today(), never_splitting).path
    async with playing(lambda: TableScreen(Game.open(path))) as player:
        await player.sees("Take the lesson")
        await player.press("l")
        await player.sees(": lesson")
        assert player.screen.game.mode.heading.startswith(all_stops()[3].place)


async def test_a_friends_code_is_pasted_and_a_name_in_it_stays_text():
    code = friends_code(77, BASIC.move, "[b]Al[/]")
    async with playing(PlayScreen) as player:
        await player.click("Challenge")
        await player.press("e", *str(code)[:11], "enter")
        await player.sees("cut short")
        player.app.post_message(events.Paste(f"try this 🟩🟩\nlol {code}"))
        await player.settle()
        await player.press("enter")
        await player.sees("Your name")
        await player.press(*"Bo", "enter")
        await player.sees("[b]Al[/] played 10")
        for _ in range(10):
            await player.press("space", "s")
            assert "[b]Al[/]: " in player.text
        await player.press("space")
        await player.sees("[b]Al[/] wins")
        await player.press("enter")
        assert parse_code(player.app.clipboard).name == "Bo"
        await player.press("h")
        await player.sees("[b]Al[/] 10")
