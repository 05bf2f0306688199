"""The pocket card, followed as its printed words say."""

import re
from html.parser import HTMLParser
from itertools import combinations_with_replacement

import numpy as np
import pytest

from blackjack_tui import Game
from blackjack_tui.engine.cards import VALUES, rank_of, value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.pose import pose
from blackjack_tui.modes.tour.for_stars import start_game
from blackjack_tui.modes.tour.pocket_card import NO_INSURANCE, pocket_card
from blackjack_tui.modes.tour.stars import score_of
from blackjack_tui.modes.tour.stop import HANDS_IN_AN_EVENING, find_stop
from blackjack_tui.reports.card import check_replaceable
from blackjack_tui.reports.pocket_page import pocket_page
from blackjack_tui.simulation.run import simulate
from blackjack_tui.simulation.trial import Trial
from blackjack_tui.strategy.strategies import BASIC
from tests.helpers import on_the_kernel, play_out, timeline_of

CASINO_NIGHT = find_stop("casino-night")


def numbers_in(words):
    """What "2 to 6, 8 or 9", "17+" or "8s, aces" names, with 11 for an ace."""
    words = words.replace("ace", "11").replace("+", " to 21")
    runs = re.findall(r"(\d+)(?: to (\d+))?", words)
    return {n for low, high in runs for n in range(int(low), int(high or low) + 1)}


def line_for(card, view):
    """The first step and line that fit the hand."""
    hand, up = view.hand, value(view.dealer.cards[0])
    for step in (step for step in card.steps if step.move in view.legal):
        for hands, ups in step.lines:
            if step.move is Move.SPLIT:
                fits = {1: 11}.get(pair := value(hand.cards[0]), pair) in numbers_in(hands)
            else:
                kind = "Soft" if hand.soft else "Hard"
                fits = hands == "All the rest" or (
                    kind in hands and hand.total in numbers_in(hands)
                )
            if fits and (ups == "always" or {1: 11}.get(up, up) in numbers_in(ups)):
                return step.move, hands
    raise AssertionError(f"The card has no line for {hand.cards}")


def test_every_line_is_the_exact_charts_and_no_hand_is_left_out():
    card, used = pocket_card(), set()
    assert card.rules == CASINO_NIGHT.table_rules
    for count in (2, 3, 4):
        for held in combinations_with_replacement(map(rank_of, VALUES), count):
            for up in VALUES if total(held).points < 21 else ():
                view = pose(card.rules, held, rank_of(up))
                used.add(line := line_for(card, view))
                assert line[0] is BASIC.move(view), (held, up)
    assert used == {(step.move, hands) for step in card.steps for hands, _ in step.lines}


def test_the_card_alone_earns_every_star_of_casino_night():
    card = pocket_card()

    def by_the_card(view):
        return Move.DECLINE if view.phase == "insurance" else line_for(card, view)[0]

    for seed in range(60):
        game = Game.start(start_game(CASINO_NIGHT, "Ann", seed)._replace(path=None))
        assert score_of(CASINO_NIGHT, timeline_of(play_out(game, by_the_card))).stars == 3


@on_the_kernel
def test_the_evening_is_what_the_simulators_hands_make_of_it():
    card = pocket_card()
    evening = card.evening
    *_, report = simulate(Trial(card.rules, 4_000_000, seed=1), jobs=1)
    shares = report.tally.sum(0) / report.rounds
    size = (40_000, HANDS_IN_AN_EVENING)
    hands = np.random.default_rng(1).choice(report._nets, size, p=shares)
    purses = evening.bet * hands.cumsum(1)
    assert evening.cost == pytest.approx(-purses[:, -1].mean(), abs=7)
    assert (evening.worst, evening.best) == pytest.approx(
        tuple(np.quantile(purses[:, -1], (0.05, 0.95))), abs=15
    )
    lowest = purses.min(1)
    assert (lowest <= -evening.bring).mean() <= 0.05 < (lowest <= 50 - evening.bring).mean()


def test_the_page_holds_the_whole_card_and_needs_no_other_file(tmp_path):
    card, texts = pocket_card(), []
    page, parser = pocket_page(card), HTMLParser()
    parser.handle_data = texts.append
    parser.feed(page)
    lines = [words for step in card.steps for line in step.lines for words in line]
    assert {*lines, *card.evening.told, NO_INSURANCE} <= set(texts)
    assert ("width=device-width" in page, re.search(r"src=|href=|url\(", page)) == (True, None)
    (tmp_path / "card.html").write_text(page, encoding="utf-8")
    check_replaceable(tmp_path / "card.html")
