import json
import os
from datetime import date, datetime, timedelta
from unittest.mock import patch

import pytest

from blackjack_tui import IllegalMove, InvalidInput
from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.game.game import Game
from blackjack_tui.log.saved import saved_games
from blackjack_tui.modes import daily
from blackjack_tui.modes.catalogue import unfinished_game
from blackjack_tui.modes.daily import daily_game
from blackjack_tui.odds.advice import advise
from blackjack_tui.puzzles.record import PuzzleRecord, save_record
from blackjack_tui.reports.verify import verify
from blackjack_tui.strategy.rows import cell_of
from blackjack_tui.strategy.strategies import BASIC
from tests.helpers import (
    answers,
    back_to_format_2,
    begun,
    blackjack,
    branched,
    play_daily,
    play_out,
    saved,
    timeline_of,
    unix_only,
)

DAY = date(2027, 1, 31)


def perfectly(view):
    return advise(view).best


def first_hands(day, choose, log):
    hands = []
    with begun(daily_game, day, "Ann", log) as game:
        while game.view.phase != "over":
            view = game.play("deal")
            hands.append(view)
            while game.view.in_round:
                game.play(Command(choose(game.view)))
    return hands


def shown(views):
    return ", ".join(f"{' '.join(view.hand.cards)} v {view.dealer.cards[0]}" for view in views)


def test_a_day_has_the_same_hands_in_every_release_whatever_is_chosen(tmp_path):
    ways = (perfectly, lambda view: view.legal[0], lambda view: view.legal[-1])
    dealt = {shown(first_hands(DAY, way, tmp_path / f"{n}.jsonl")) for n, way in enumerate(ways)}
    assert dealt == {
        "3S 8C v TC, 7S 7H v 2S, AH 7C v AS, 8D AD v 3D, 5C 7H v 8S, "
        "8S 8D v 9H, 4D AH v 3H, 5H 4C v 2H, 7H 6H v 3C, TC 4H v AH"
    }


def test_each_hand_opens_with_a_choice_worth_thinking_about(tmp_path):
    days = [DAY + timedelta(n) for n in range(30)]
    shoes = [first_hands(day, lambda _: Move.STAND, tmp_path / f"{day}.jsonl") for day in days]
    assert len(set(map(shown, shoes))) == len(days)
    for hands in shoes:
        rows = [cell_of(view).row for view in hands]
        assert [view.hand.bet for view in hands] == [1000] * 10
        assert all(9 <= row.number <= 16 for row in rows if row.kind == "hard")
        assert {row.kind for row in rows} == {"hard", "soft", "pair"}


def test_the_score_is_the_decisions_beside_what_perfect_play_made(tmp_path):
    best = play_out(begun(daily_game, DAY, "Ann"), perfectly)
    idle = play_out(begun(daily_game, DAY, "Ann", tmp_path / "idle.jsonl"), lambda _: Move.STAND)
    good, bad = (daily.score_of(timeline_of(game), DAY) for game in (best, idle))
    assert good == daily.score_on(DAY)
    assert (good.marks, good.perfect, bad.perfect) == ([True] * 10, good.result, good.result)
    assert sum(bad.marks) < 6
    assert verify(idle.path).timeline.state.phase == "over"


def test_what_is_shared_gives_nothing_away(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)
    score = daily.Score(DAY, [True] * 9 + [False], result=3500, perfect=-1500)
    assert score.to_share(streak=4).splitlines() == [
        "Blackjack daily #396, 2027-01-31",
        "🟩🟩🟩🟩🟩🟩🟩🟩🟩🟥",
        "9 of 10 hands played right",
        "4 days in a row",
    ]
    save_record(lambda _: PuzzleRecord(days={DAY: False}))
    assert score.to_share(streak=0).endswith("played right\nPuzzle of the day 🟥")


def test_a_day_to_come_keeps_its_puzzle(tmp_path):
    def ways_on(day):
        game = play_out(begun(daily_game, day, "You", tmp_path / f"{day}.jsonl"), perfectly)
        return [each.label for each in game.mode.scoring.choices(game.view)]

    days = (daily.today() + timedelta(n) for n in (0, 1))
    assert ["The puzzle" in ways_on(day) for day in days] == [True, False]


def test_a_slip_points_to_its_lesson_until_that_is_taken():
    def never_splitting(view):
        return Move.STAND if (move := BASIC.move(view)) is Move.SPLIT else move

    history = play_daily(DAY, never_splitting).history()
    card = history.scorecard(0)
    assert card.news.lines[-1] == "Tour stop 4 would help: splitting pairs."
    play_out(begun(card.lesson, "You"), perfectly)
    assert (history.scorecard(0).lesson, card.stand_alone) == (None, False)


def test_the_first_try_counts_and_quitting_resumes_it():
    with begun(daily_game, None, "Ann") as game:
        before = game.play("deal")
    assert (daily.days_played(), unfinished_game(saved_games())) == ({daily.today(): False}, None)
    with begun(daily_game, None, "Bo") as game:
        assert game.view.seats == before.seats
    play_out(begun(daily_game, None, "Ann"), perfectly)
    with begun(daily_game, None, "Ann") as game:
        assert game.view.phase == "over"


@pytest.mark.parametrize(("played_on", "streak"), [(-3, 5), (-2, 3), (-4, 3)])
def test_a_streak_runs_to_today_or_yesterday_with_each_shoe_on_its_own_day(played_on, streak):
    def finish(day, on):
        days = (daily.today() + timedelta(each) for each in (day, on))
        play_daily(next(days), lambda _: Move.STAND, next(days))
        return daily.streak(daily.days_played())

    assert [finish(day, day) for day in (-4, -2, -1, 0)] == [0, 0, 2, 3]
    assert finish(-3, played_on) == streak


def test_a_hand_cannot_be_tried_with_help_until_the_shoe_is_finished():
    with begun(daily_game, DAY, "Ann") as game:
        game.play("deal")
    with pytest.raises(IllegalMove, match="Finish it"):
        branched(game)
    finished = play_out(begun(daily_game, DAY, "Ann"), perfectly)
    assert Game.start(finished.history().branch(timeline_of(game).event_count)).hint()


def play_at(day, clock):
    with patch("blackjack_tui.log.game_log.now", lambda: datetime.fromisoformat(clock)):
        return play_out(begun(daily_game, day, "You"), lambda _: Move.STAND)


def test_a_log_records_the_local_day_so_a_flight_ends_no_streak():
    for day in (16, 17, 18):
        play_at(date(2027, 3, day), f"2027-03-{day}T21:30:00-07:00")
    play_at(date(2027, 3, 19), "2027-03-19T00:30:00+13:00")
    assert daily.streak(daily.days_played()) == 4
    play_at(date(2027, 3, 15), "2027-03-16T00:30:00+01:00")
    assert daily.streak(daily.days_played()) == 4


@unix_only
def test_moves_are_timed_by_the_players_own_clock(log):
    blackjack(
        "play",
        "--json",
        "--log",
        log,
        "--cards",
        "A 9 K 9",
        lines=["deal"],
        env=os.environ | {"TZ": "NPT-5:45"},
    )
    assert json.loads(log.read_bytes().splitlines()[1])["time"].endswith("+05:45")
    assert "+00:00," in blackjack("export", log).stdout


def test_the_line_modes_share_the_screens_text_with_its_streak(monkeypatch):
    monkeypatch.setattr(daily, "today", date.today)
    play_daily(date.today() - timedelta(1), perfectly)
    end = answers(blackjack("daily", "--json", lines=["deal", "stand"] * 10))[-1]["daily"]
    assert (end["streak"], end["share"]) == (2, daily.score_on(date.today()).to_share(2))
    assert end["share"].endswith("2 days in a row")


def test_a_log_without_its_local_day_counts_if_it_was_that_day_anywhere():
    def played_long_ago(day, utc):
        path = play_at(date(2027, 3, day), f"2027-03-{utc}:30:00+00:00").path
        back_to_format_2(path)
        return daily.streak(daily.days_played())

    assert [played_long_ago(day, f"{day + 1}T04") for day in (18, 17)] == [1, 2]
    assert [played_long_ago(16, "15T11"), played_long_ago(15, "16T13")] == [3, 3]


def test_the_hour_before_the_clocks_go_forward_is_on_its_own_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 9, 5))
    play_at(date(2027, 9, 4), "2027-09-04T23:30:00-04:00")
    play_at(date(2027, 9, 5), "2027-09-05T01:30:00-03:00")
    assert daily.streak(daily.days_played()) == 2


@pytest.mark.parametrize(("lands_at", "streak"), [("+11:00", 3), ("+01:00", 1)])
def test_only_a_flight_over_the_date_line_can_pass_over_a_day(lands_at, streak):
    for day, clock in ((16, "-07:00"), (17, "-07:00"), (19, lands_at)):
        play_at(date(2027, 3, day), f"2027-03-{day}T21:30:00{clock}")
    assert daily.streak(daily.days_played()) == streak


def test_a_day_that_came_early_in_the_east_counts_and_resumes_in_the_west(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 3, 20))
    for day in (19, 20):
        play_at(date(2027, 3, day), f"2027-03-{day}T08:00:00+13:00")
    monkeypatch.setattr(daily, "today", lambda: date(2027, 3, 19))
    assert daily.streak(daily.days_played()) == 2
    assert daily_game(date(2027, 3, 20), "You") == daily.path_for(date(2027, 3, 20))


def test_a_day_to_come_keeps_its_one_try(log):
    tomorrow = daily.today() + timedelta(1)
    own = daily.path_for(tomorrow)
    roundabout = own.parent / ".." / "games" / own.name
    for day, path in ((tomorrow, None), (tomorrow, roundabout), (None, own), (DAY, own)):
        with pytest.raises(InvalidInput, match="still to come"):
            daily_game(day, "Ann", path)
    with pytest.raises(InvalidInput, match="kept for the daily shoe of 2027-03-19"):
        daily_game(DAY, "Ann", daily.path_for(daily.today()))
    play_out(begun(daily_game, tomorrow, "Ann", log), perfectly)
    assert (own.exists(), daily.days_played()) == (False, {})
    done = blackjack("daily", "--date", date.today() + timedelta(2), "--json")
    assert (done.returncode, "--log" in done.stderr, done.stdout) == (2, True, "")


def test_an_edited_log_has_no_score():
    path = play_daily(DAY, perfectly).path
    path.write_text(path.read_text().replace('"openings":[[', '"openings":[[' + '"AS",' * 30))
    assert daily.score_on(DAY) is None


def test_another_games_log_is_refused_and_left_alone(tmp_path):
    other = saved(tmp_path / "other.jsonl", "deal")
    begun(daily_game, DAY, "Ann", tmp_path / "day.jsonl").close()
    for log, cause in ((other, "no daily shoe"), (tmp_path / "day.jsonl", "shoe of 2027-01-31")):
        before = log.read_bytes()
        with pytest.raises(InvalidInput, match=cause):
            begun(daily_game, DAY + timedelta(1), "Ann", log)
        assert log.read_bytes() == before


def test_the_line_modes_refuse_help_and_end_with_the_score(log):
    lines = ["deal 25", "deal", "undo", "hint", "stand", *["deal", "stand"] * 9]
    states = answers(blackjack("daily", "--date", DAY, "--log", log, "--json", lines=lines))
    errors = [state["error"] for state in states[1:6]]
    assert [bool(error) for error in errors] == [True, False, True, True, False]
    end = states[-1]
    assert (end["phase"], end["round"], "daily" in states[-2]) == ("over", 10, False)
    assert end["daily"]["result"] == end["seats"][0]["balance"] - 1000
    assert end["daily"]["share"] in blackjack("daily", "--log", log, "--plain").stdout
    assert blackjack("verify", log).returncode == blackjack("review", log, "--json").returncode == 0
    assert blackjack("daily", "--date", "31/1/27", "--json").returncode == 2
