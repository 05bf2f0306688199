"""Spreads, counts and amounts as people type them."""

import click
import pytest

from blackjack_tui import InvalidInput
from blackjack_tui.cli.plan_options import PlanOptions
from blackjack_tui.cli.simulate import simulate
from blackjack_tui.counting.plan import players_plan
from blackjack_tui.settings import read_settings, save_settings
from blackjack_tui.strategy.ramp import Ramp, parse_ramp, parse_spread
from tests.helpers import blackjack, output_of, printed


def given(*args):
    return simulate.make_context("simulate", list(args)).params


@pytest.mark.parametrize(
    ("option", "text", "number"),
    [
        *(("max-spread", text, 12) for text in ("12", "1-12", "1:12", "1 to 12", "1–12", "12x")),
        ("max-spread", "1k", 1000),
        ("max-spread", "1-1,000", 1000),
        ("top", "1k", 1000),
        ("jobs", "1,000", 1000),
        ("sit-out", "-22", -22),
        ("sit-out", "−1", -1),
        ("sit-out", "+1", 1),
    ],
)
def test_numbers_are_read_as_they_are_written(option, text, number):
    assert given(f"--{option}", text)[option.replace("-", "_")] == number


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("max-spread", "2-12", "starts at 1"),
        ("max-spread", "2k", "1 to 1,000"),
        ("max-spread", "1.000", "whole number"),
        ("top", "2k", "range"),
        ("sit-out", "1.5", "whole number"),
    ],
)
def test_numbers_without_one_meaning_are_refused(option, text, cause):
    with pytest.raises(click.BadParameter, match=cause):
        given(f"--{option}", text)


def test_a_bankroll_may_be_in_millions():
    assert PlanOptions(bankroll="$1.5M").chosen()[1].aim.bankroll == 1_500_000


@pytest.mark.parametrize("command", ["ramp", "card", "simulate"])
def test_a_lone_step_is_refused_with_both_spellings(command):
    done = blackjack(command, "--spread", "1:12")
    assert done.returncode == 2
    assert all(text in done.stderr for text in ("ambiguous", "--max-spread 12", "0:1,1:12"))


@pytest.mark.parametrize("text", ["1-12", "1 to 12", "12"])
def test_a_range_of_bets_is_sent_to_its_own_option(text):
    with pytest.raises(InvalidInput, match="--max-spread 12"):
        parse_spread(text)


def test_every_ramp_is_printed_in_a_form_that_may_be_typed():
    counts = range(-30, 21)
    for ramp in (Ramp(((count, units),)) for count in counts for units in range(1, 14)):
        assert list(map(parse_spread(str(ramp)).units, counts)) == list(map(ramp.units, counts))


def test_a_stored_lone_step_opens_and_what_is_printed_of_it_is_taken_back():
    save_settings(ramps={"hi-lo": "1:12"}, top_indices=0)
    [said] = printed("ramp", "--system", "plan", "--json")
    assert said["spread"] == "0:1,1:12"
    assert printed("ramp", "--system", "plan", "--spread", said["spread"], "--json") == [said]
    assert "--spread 0:1,1:12" in output_of("ramp", "--system", "plan", "--bankroll", "1M")


def test_counts_below_an_unbalanced_start_are_read_everywhere():
    _, plan = PlanOptions(system="ko", sit_out=-22, spread="-29:0,-28:1,1:4").chosen()
    assert (plan.aim.sit_out, plan.ramp.steps[0]) == (-22, (-29, 0))
    save_settings(system="ko", sit_out=-30, ramps={"ko": "-30:0,-29:1"})
    plan = players_plan(read_settings())
    assert (plan.aim.sit_out, plan.ramp.units(-30), plan.ramp.units(-29)) == (-30, 0, 1)


def test_no_part_of_a_long_spread_is_dropped():
    steps = tuple((count, 1000) for count in range(-200, 21))
    assert parse_ramp(str(Ramp(steps))).steps == steps
    with pytest.raises(InvalidInput, match="at most"):
        parse_ramp("1:1" + " " * 5000 + "2:4")
