"""Home's doors, what lies behind them, and the way back."""

import json
import re
from decimal import Decimal

import pytest

from blackjack_tui import Game
from blackjack_tui.engine.rules import KINDS
from blackjack_tui.game.history import History
from blackjack_tui.log.saved import new_path
from blackjack_tui.modes import daily, free_play, scorecard
from blackjack_tui.modes.tour.for_stars import start_game
from blackjack_tui.modes.tour.lesson import start_lesson
from blackjack_tui.modes.tour.stop import all_stops
from blackjack_tui.progress import unwatched
from blackjack_tui.review.review_words import parts
from blackjack_tui.settings import Settings
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.training.statistics import gather
from blackjack_tui.ui.base.keymap import clashes, usable_keymap
from blackjack_tui.ui.base.keys import DOORS, PLACES
from blackjack_tui.ui.base.routes import name_of
from blackjack_tui.ui.home.next_up import next_up
from blackjack_tui.ui.home.screen import HomeScreen
from blackjack_tui.ui.progress.games import SavedGames
from blackjack_tui.ui.progress.overview import Overview
from blackjack_tui.ui.review.screen import ReviewScreen
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.words.rule_book import RULE_BOOK
from tests.helpers import DATA, begun, play_daily, play_out, play_rounds, save_settings
from tests.ui.driving import at_table, playing
from tests.ui.scenes.places import long_game
from tests.ui.scenes.tour import at_stop


def stack(player):
    return [name_of(screen) for screen in player.app.screen_stack[1:]]


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 40)])
async def test_each_of_homes_few_doors_opens_by_its_key_and_by_a_click(size):
    assert len(DOORS) <= 7
    async with playing(HomeScreen, size) as player:
        await player.work_done()
        for door in DOORS:
            assert any(f" {door.key} " in line for line in player.lines[:-1])
            for go_in in (player.press(door.key), player.click(door.description.split()[-1])):
                await go_in
                await player.work_done()
                assert stack(player) == ["home", door.id]
                await player.press("escape")
                await player.work_done()


async def test_vegas_is_two_keys_from_home():
    async with playing(HomeScreen) as player:
        await player.press("1", "enter")
        assert player.screen.game.table == "Vegas"


async def test_the_arrows_go_from_the_lead_through_the_doors_at_any_size():
    async with playing(HomeScreen, (140, 42)) as player:
        for size in [(60, 20), (170, 52), (61, 23), (140, 42), (80, 24)]:
            await player.pilot.resize_terminal(*size)
            await player.settle()
        await player.press("down", "left")
        assert "For card counters" in player.text
        await player.press("up", "enter")
        assert stack(player) == ["home", "daily"]


@pytest.mark.parametrize(
    "way",
    [
        "1 p",
        "1 m",
        "1 h",
        "1 1",
        "2 c",
        "5 c",
        "5 2",
        "7 1",
        "7 2 4",
        "7 3",
        "7 4",
        "7 5",
        "3 space",
    ],
)
async def test_escape_goes_back_one_step_at_a_time(way):
    async with playing(HomeScreen) as player:
        passed = []
        for key in way.split():
            passed.append(stack(player))
            await player.press(key)
            await player.work_done()
        assert stack(player) != passed[-1]
        for before in reversed(passed):
            await player.press("escape")
            await player.work_done()
            assert stack(player) == before


async def test_escape_from_a_scorecard_that_was_asked_for_goes_back_to_the_table():
    async with playing(at_table(cards="T T 9 7 T T 9 7")) as player:
        await player.press("space", "s", "w", "tab", "escape", "escape")
        assert stack(player) == ["table"]
        await player.press("w", "enter", "space", "s", "escape", "escape")
        assert stack(player) == ["home"]


@pytest.mark.parametrize("place", [str(place.id) for place in PLACES] + ["table-2"])
async def test_a_key_that_was_given_to_a_place_still_leads_there_from_home(place):
    save_settings(keymap={place: "z"})
    async with playing(HomeScreen) as player:
        await player.press("z")
        await player.work_done()
        assert name_of(player.screen) == place.removesuffix("-2")


def test_every_key_and_swap_that_release_1_1_0_took_still_holds_but_escape_for_a_place():
    then = json.loads((DATA / "release-1.1.0" / "free-keys.json").read_text(encoding="utf-8"))
    keymaps = [{action: key} for action, each in then.items() for key in each["free"].split()]
    keymaps += [
        {action: then[other]["key"], other: each["key"]}
        for action, each in then.items()
        for other in each["swaps"].split()
    ]
    assert len(keymaps) > 5000
    refused = [keymap for keymap in keymaps if usable_keymap(keymap)[1]]
    # Home had no use for `escape`, but the screens that now hold its places do.
    assert {key for keymap in refused for key in keymap.values()} == {"escape"}
    assert len(refused) == 15
    assert [each for each in keymaps if any(clashes(usable_keymap(each)[0]))] == []


def test_an_action_makes_room_only_on_a_screen_that_was_rearranged():
    assert usable_keymap({"resume": "3"}) == ({"resume": "3", "tour": "j"}, [])
    assert usable_keymap({"resume": "q"}) == ({}, ["q would do both resume and quit."])
    assert usable_keymap({"tour": "x", "daily": "x"}) == ({}, ["x would do both tour and daily."])
    assert usable_keymap({"hit": "e"}) == ({}, ["e would do both hit and review."])


async def test_turning_to_a_counting_games_mistakes_and_back_keeps_its_scorecard():
    async with playing(at_stop(8, finished=True)) as player:
        await player.sees("Replay with the count")
        await player.work_done()
        card = player.screen.card
        for keys in (("tab", "escape"), ("g", "g")):
            for key in keys:
                await player.press(key)
                await player.work_done()
                assert ("Replay with the count" in player.text) == (player.screen.card == card)
            assert player.screen.card == card


async def test_a_match_that_is_left_is_set_up_at_the_same_table():
    async with playing(HomeScreen) as player:
        await player.press("1", "down", "down", "m", "enter", "escape")
        await player.sees("10 HANDS AT SINGLE DECK")


async def test_casino_night_keeps_its_verdicts_until_the_end():
    game = play_rounds(begun(start_game, all_stops()[7], "You", 1), 3, slips=1)
    async with playing(lambda: TableScreen(game)) as player:
        await player.press("w", "e")
        assert stack(player) == ["table"]
        await player.press("escape", "escape", "6", "g")
        await player.sees("Grand Casino")
        await player.click("Review")
        assert "Finish it" in player.notices


async def test_stop_7_lists_each_costly_table_with_its_price():
    game, prices = begun(start_game, all_stops()[6], "You", 1), []
    while choice := game.choice_due:
        side = choice.costs.index(max(choice.costs))
        prices.append(f"${game.choose_table(side).overpaid(side) // 100} ")
    path = play_out(game, lambda view: game.standard.at(view.rules).move(view)).path
    async with playing(lambda: TableScreen(Game.open(path))) as player:
        await player.sees("6 costly tables")
        assert ("4 more tables" in player.text, "every move" in player.text) == (True, False)
        await player.press("tab")
        assert all(price in player.text for price in prices)


@pytest.mark.parametrize("width", [30, 34, 36])
async def test_a_crowded_table_survives_a_wide_window_being_made_tiny(width):
    async with playing(at_table("deal 10 10", players=["Ann", "Bo"]), (140, 40)) as player:
        await player.pilot.resize_terminal(width, 24)
        await player.sees("too small")


def test_home_leads_to_the_first_stop_without_a_star_and_never_to_counting():
    for number in (0, 1, 3):
        play_out(begun(start_game, all_stops()[number], "You", 1), BASIC.move)
    assert next_up(Settings(), unwatched).lead.name == "Stop 3, Riverboat"
    for stop in all_stops()[2:8]:
        play_out(begun(start_game, stop, "You", 1), BASIC.move)
    assert next_up(Settings(), unwatched).lead.key == "daily"


def test_someone_who_knows_the_basics_is_led_to_the_tower_once_the_daily_shoe_is_done():
    assert next_up(Settings(level="basics"), unwatched).lead.key == "daily"
    play_daily(daily.today(), BASIC.move)
    leads = [next_up(Settings(level=each), unwatched).lead.key for each in ("basics", "counting")]
    assert leads == ["tower", "tower"]


async def test_the_headline_of_progress_counts_the_tour_and_the_daily_shoe_too():
    play_out(begun(start_game, all_stops()[0], "You", 1), BASIC.move)
    play_daily(daily.today(), BASIC.move)
    play_rounds(Game.new(seed=2, log=new_path()), 2).close()
    found = gather()
    moves = found.verdicts + found.set_hands.verdicts
    async with playing(Overview) as player:
        await player.sees(f"{sum(moves)} of {len(moves)} moves right, in 24 rounds")
        assert all(text in player.text for text in ("3 of 36 ★", "Streak 1"))


async def test_the_pages_of_progress_agree_on_the_mistakes():
    mistakes = len(History.read(long_game()).review(0, BASIC).mistakes)
    async with playing(Overview) as player:
        await player.sees(f"{172 - mistakes} of 172 moves")
        await player.click("Hands")
        # Five of the missed hands were played rightly later in the game.
        await player.sees(f"5 improving  ✗ {mistakes - 5} missed")
        await player.press("tab", "tab")
        await player.sees("120 rounds")
        await player.press("escape")
        assert stack(player) == ["home"]


async def test_saved_games_show_no_lesson_and_no_file_name():
    with begun(start_lesson, all_stops()[1], "You") as lesson:
        lesson.play("deal")
    path = long_game()
    path.with_name("broken.jsonl").write_text("not a game")
    async with playing(SavedGames) as player:
        await player.sees("A damaged game")
        for _ in range(2):
            assert not re.search(r"Treehouse|jsonl|broken|203000", player.text)
            await player.press("down")


@pytest.mark.parametrize("seed", range(4))
async def test_a_scorecards_sum_adds_up_in_the_words_of_the_reviews_text(seed):
    play_rounds(Game.new(seed=seed, log=(path := new_path())), 30, slips=0.2).close()
    async with playing(lambda: ReviewScreen(History.read(path))) as player:
        await player.sees("= Result")
        rows = re.findall(r"([A-Z]\w+) +(\S.*?) +([-+]?\$[\d,.]+\d)", player.text)[:5]
        *added, result = (Decimal(re.sub("[$,]", "", figure)) for _, _, figure in rows)
        report = History.read(path).review(0, BASIC)
    assert (sum(added), result) == (result, Decimal(str(report.result)))
    assert {(name, figure, words) for name, words, figure in rows} == set(parts(report))


async def test_a_long_games_review_starts_with_its_latest_rounds_and_can_take_in_all(monkeypatch):
    for module in (scorecard, free_play, "blackjack_tui.game.history"):
        monkeypatch.setattr(f"{getattr(module, '__name__', module)}.MOST_ROUNDS", 50)
    async with playing(lambda: TableScreen(Game.open(long_game()))) as player:
        await player.press("e")
        await player.sees("over 50 rounds")
        await player.click("Whole game")
        await player.sees("over 120 rounds")


def test_house_rules_has_a_place_for_every_rule():
    assert sorted(key for keys in RULE_BOOK.values() for key in keys) == sorted(KINDS)


async def test_house_rules_asks_before_it_drops_changes():
    async with playing(HomeScreen) as player:
        await player.press("1", "h", "tab", "right", "escape", "n")
        assert stack(player)[-1] == "house-rules"
        await player.press("escape", "y")
        assert stack(player) == ["home", "tables"]


async def test_the_map_takes_a_stops_number_and_goes_on_from_the_stop_just_left():
    async with playing(HomeScreen) as player:
        await player.press("3", "5", "s", "escape")
        await player.sees("▶5 Beach Hut")
