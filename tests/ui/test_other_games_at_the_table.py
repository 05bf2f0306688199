"""Tables with twists: their felts, bonuses, tokens, rescues and first visits."""

import json
import re
from functools import partial
from itertools import product

import pytest
from msgspec import structs

from blackjack_tui.engine.rules import Rules
from blackjack_tui.storage import places
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.training.results import load_progress
from blackjack_tui.ui.felt.banner import Banner
from blackjack_tui.ui.felt.dealer_panel import DealerPanel
from blackjack_tui.ui.felt.flights import paint_flights
from blackjack_tui.ui.felt.hands_panel import HandsPanel
from blackjack_tui.ui.felt.payout import Pile, piles_of
from blackjack_tui.ui.felt.scene import MOMENTS, Motion, Note, Scene
from blackjack_tui.ui.felt.script import script
from blackjack_tui.ui.table.adviser import Adviser
from blackjack_tui.ui.tower.moments import paint_breaking_heart, paint_floor_cleared
from blackjack_tui.words.bonuses import bonus_example
from blackjack_tui.words.guide import how_to_play
from blackjack_tui.words.key_plays import key_plays
from blackjack_tui.words.rule_book import RULE_WORDS
from blackjack_tui.words.rules import in_capitals, new_in_three_lines, twists
from tests.helpers import blackjack, played
from tests.ui.driving import at_table, playing
from tests.ui.scenes.table import (
    BONUS,
    DEALERS_22,
    EXPOSURE,
    FOUR_FREE,
    FOUR_SIDE_BETS,
    FREE_MOVES,
    RESCUE,
    TOKENS,
    TOURIST,
)
from tests.ui.test_felt import FELTS, LOOK, painted, text_in

GAMES = ("spanish", "free-bet", "exposure")
INTRODUCTION = "What is different here"
EVERY_TWIST = {
    "pack": "spanish",
    "bonuses": "spanish",
    "twenty_one_wins": True,
    "charlie": 6,
    "push_22": True,
    "free_double": "9-11",
    "free_split": True,
    "ties": "lose",
    "hole_card": "exposed",
    "insurance": False,
}
# The money hand wins a free double, and the token hand loses one.
WON_AND_LOST = {"table": "free-bet", "cards": "8S 9D 8H TS 3H KC 2D 4C"}
BOTH_DOUBLED = "deal 25, split, double, double"


def felt_of(scene):
    return text_in(painted([DealerPanel, Banner, HandsPanel], scene, FELTS[1])[0])


def motions_of(moves, **setup):
    """What moves on the felt for the last of the moves, but for the cards."""
    *earlier, last = moves.split(",")
    game, frames = played(",".join(earlier), **setup), []
    shown = Scene(game.view)
    game._log.subscribe(frames.extend)
    game.play(last)
    motions = (beat.scene.motion.what for beat in script(shown, frames, 1) if beat.scene.motion)
    return [what for what in motions if what not in ("shuffle", "deal", "turn")]


@pytest.mark.parametrize("table", GAMES)
@pytest.mark.parametrize("note", [None, Note("✓ Right", "right")])
def test_the_twists_are_printed_first_even_under_a_verdict(table, note):
    view = played("deal", table, cards="K 9 5 8").view
    printed = " · ".join(map(in_capitals, twists(view.rules)))
    assert re.search(rf"^ *{printed}", felt_of(Scene(view, note=note)), re.MULTILINE)


def test_a_mix_of_every_twist_is_introduced_whole():
    rules = Rules(**EVERY_TWIST)
    lines = new_in_three_lines(rules)
    assert len(lines) == 3
    assert all(twist in lines[-1] for twist in twists(rules)[2:])
    assert all(words.says(rules) for words in RULE_WORDS.values() if words.twist(rules))
    assert new_in_three_lines(find_table("tourist").rules) == []


def test_the_shoe_is_as_full_with_any_pack():
    def shoe(pack):
        view = played("", rules={"pack": pack}).view
        canvas, layout = painted([DealerPanel], Scene(view), FELTS[1])
        return [canvas._planes(y) for y in layout.shoe.line_range]

    assert shoe("AS 2S 3S 4S 5S 6S 7S 8S 9S KS QS JS") == shoe("standard")


@pytest.mark.parametrize(
    ("moves", "setup", "told", "motions"),
    [
        ("deal 25, hit", BONUS, "+$75  Bonus! 6-7-8 of spades pays 3 to 1", ["bonus"]),
        ("deal 25, hit", BONUS | {"cards": "K 9 5 K 6"}, "+$25  21 always wins", []),
        (
            "deal 25, double",
            BONUS,
            "+$50  21 always wins, but a double gets no bonus",
            ["stake", "double"],
        ),
        ("deal 10", BONUS | {"cards": "A K K A"}, "+$15  Your blackjack beats", ["blackjack"]),
        ("deal 25, double, rescue", RESCUE, "-$25  Rescued: $25 of $50 comes back", []),
        ("deal 25, stand", DEALERS_22, "TIED!  Dealer has 22, which is a tie", ["22"]),
        ("deal 25, stand", DEALERS_22 | {"cards": "K 6 Q T 7"}, "busts with 23", ["bust"]),
        ("deal 25, stand", EXPOSURE, "-$25  Both have 18, and ties lose here", []),
        (BOTH_DOUBLED, WON_AND_LOST, "14 · Lose, no cost", ["token", "double"]),
    ],
)
def test_each_ending_is_told_truly_and_has_its_moment(moves, setup, told, motions):
    text = felt_of(Scene(played(moves, **setup).view))
    assert told in text
    assert ("bust" in text) == ("bust" in told)
    assert motions_of(moves, **setup) == [*motions, "pay"]


@pytest.mark.parametrize(
    ("moves", "table", "cards", "told"),
    [
        ("split, stand, stand", "free-bet", "8 6 8 T K K 6", "Dealer has 22, which is a tie"),
        ("split, stand, stand", "exposure", "8 K 8 8 K A", "18 too, and ties lose here"),
        ("split, double, stand", "spanish", "7S 9 7H K 7D 7C K", "A double gets no bonus"),
        ("split, hit, stand", "spanish", "7S 9 7H K 7D 7C K", "7-7-7 pays 3 to 2: +$15"),
    ],
)
def test_a_twist_is_explained_after_a_split_too(moves, table, cards, told):
    assert told in felt_of(Scene(played(f"deal 10, {moves}", table, cards=cards).view))


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("flat", [False, True])
def test_every_moment_can_be_painted_and_a_bonus_tells_its_name_odds_and_amount(size, flat):
    scene, look = Scene(played("deal 25, hit", **BONUS).view), LOOK._replace(flat=flat)
    own = [("own", paint_breaking_heart), ("own", partial(paint_floor_cleared, 5000))]
    for what, painter in [*((what, None) for what in MOMENTS if what != "own"), *own]:
        canvas, layout = painted([], scene, size)
        paint_flights(canvas, scene, Motion(what, 0.5, 0, painter=painter), layout, look)
        assert ("Prize +$50" in text_in(canvas)) == (painter is own[1][1])
        assert ("6-7-8 of spades pays 3 to 1: +$75" in text_in(canvas)) == (what == "bonus")


def test_each_bonus_has_an_example_that_earns_just_that():
    rules = find_table("spanish").rules
    for bonus in rules.bonus_lines:
        cards = bonus_example(bonus, rules.pack)
        assert next(each for each in rules.bonus_lines if each.fits(cards, doubled=False)) == bonus


def test_tokens_are_paid_like_chips_and_only_money_is_lost():
    def piles(moves, cards):
        view = played(moves, **WON_AND_LOST | {"cards": cards}).view
        return [piles_of(view, view.spot, index) for index in range(len(view.spot.hands))]

    won, lost, swept = Pile(2500, 2500), Pile(2500, -2500), Pile(2500, -2500, token=True)
    assert piles(BOTH_DOUBLED, WON_AND_LOST["cards"]) == [
        [won, won._replace(token=True)],
        [swept, swept],
    ]
    assert piles("deal 25, split, stand, double", "8 9 8 T 9 4 2") == [[lost], [lost, swept]]


@pytest.mark.parametrize(("size", "bots"), [*product(FELTS, [0]), *product(FELTS[:4], [3])])
def test_tokens_are_told_beside_the_money_at_any_size(size, bots):
    cards = f"8S {'K ' * bots}6D 8H {'9 ' * bots}TS 3H KC 2D"
    view = played("deal 25, split, double", "free-bet", cards=cards, bots=bots).view
    text = text_in(painted([HandsPanel], Scene(view), size)[0])
    assert "$25" in text
    assert "free" in text
    assert "$0" not in text


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
async def test_a_button_says_when_its_move_is_free(size):
    async with playing(at_table("deal 25", **TOKENS), size) as player:
        assert "Free double" not in player.text
        await player.click("Free split", "Free double")
        assert [hand.tokens for hand in player.view.seat.hands] == [1, 1]
        assert player.view.seat.balance == 97_500


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_a_double_can_be_rescued(by_mouse):
    async with playing(at_table("deal 25", **RESCUE)) as player:
        await player.press("d")
        assert "Stand on 14, or rescue $25 of your $50?" in player.text
        assert "Surrender" not in player.text
        await (player.click("Rescue") if by_mouse else player.press("r"))
        assert player.view.seat.balance == 97_500
        assert "Rescued" in player.text


async def test_the_coach_tells_of_22_and_no_count_is_offered():
    async with playing(at_table("deal 25", **TOKENS), (140, 40)) as player:
        await player.press("c", "f")
        await player.sees("Dealer's 22 ties")
        assert re.search(r"17 +18 +19 +20 +21", player.text)
        assert "No count at this table" in player.text
        assert "x" not in player.screen.active_bindings
        await player.press("v")
        assert "Replay: Free Bet" in player.text
        assert "c" not in player.screen.active_bindings


@pytest.mark.parametrize("table", GAMES)
async def test_the_first_visit_is_told_once_and_again_in_help(table):
    rules = find_table(table).rules
    words = set(
        " ".join([*new_in_three_lines(rules), *(f"{p}." for p in key_plays(rules))]).split()
    )
    async with playing(at_table(table=table)) as player:
        await player.work_done()
        assert words <= set(player.text.split())
        await player.press("space")
        assert (player.view.round, INTRODUCTION in player.text) == (1, False)
    async with playing(at_table(table=table)) as player:
        assert INTRODUCTION not in player.text
        await player.press("question_mark")
        await player.work_done()
        seen = set(player.text.split())
        await player.press("space")
        assert words <= seen | set(player.text.split())


@pytest.mark.parametrize(("how", "rounds"), [("escape", 0), ("z", 0), ("felt", 0), ("Deal", 1)])
async def test_any_key_or_click_ends_the_introduction(how, rounds):
    async with playing(at_table(rules={"ties": "lose"})) as player:
        await player.work_done()
        table = player.screen
        assert "A tie loses" in player.text
        if how == "felt":
            # Where the betting circle is about to be.
            await player.click_at(18, 15)
        else:
            await (player.click(how) if how == "Deal" else player.press(how))
        assert player.screen is table
        assert (player.view.round, INTRODUCTION in player.text) == (rounds, False)
    assert load_progress()[0].introduced == ("ties=lose",)


async def test_an_earlier_progress_file_keeps_all_that_it_had():
    earlier = {"version": 1, "best_times": {"hi-lo": 31.5}}
    places.progress().parent.mkdir(parents=True, exist_ok=True)
    places.progress().write_text(json.dumps(earlier))
    before, notice = load_progress()
    async with playing(at_table(table="exposure")) as player:
        await player.work_done()
        await player.press("z")
    introduced = ("hole_card=exposed ties=lose",)
    assert notice is None
    assert load_progress() == (structs.replace(before, introduced=introduced), None)


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
async def test_the_pay_table_shows_every_line_on_some_page(size):
    rules = FOUR_SIDE_BETS | {"bonuses": "spanish"}
    async with playing(at_table("deal", rules=rules, **TOURIST), size) as player:
        rules, pages = player.view.rules, []
        await player.press("dollar_sign")
        while player.text not in pages:
            pages.append(player.text)
            await player.press("space")
        await player.click("page 1 of")
        assert player.text == pages[1]
    lines = [line for table in rules.pay_tables.values() for line in table.values()]
    rows = [rf"{line.name} +{line.pays:,} to 1" for line in lines]
    rows += [rf"{bonus.name} +{bonus.pays.replace(':', ' to ')}" for bonus in rules.bonus_lines]
    assert [row for row in rows if not re.search(row, "".join(pages))] == []


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_each_of_four_side_bets_can_be_clicked_beside_another_spot(size):
    async with playing(at_table(rules=FOUR_SIDE_BETS, **TOURIST), size) as player:
        await player.press("slash")
        hands = player.screen.felt.hands
        areas = hands.canvas.clickables
        circles = [area for area, action in areas if action.startswith("screen.circle(0, 1, '")]
        assert len(circles) == 4
        for area in circles:
            await player.click_at(*area.offset + hands.region.offset + (1, 0))
        assert len(player.screen.bets.wagers[0][1].side_bets) == 4


@pytest.mark.parametrize(
    ("table", "told", "untrue"),
    [
        ("spanish", ["48 cards", "Any 21", "7-7-7 of spades", "keep half"], "Hi-Lo"),
        ("free-bet", ["**token**", "**22**", "9-11 doubles for", "tens splits for"], "Hi-Lo"),
        ("exposure", ["face up**", "A tie loses.", "beats the dealer's"], "gives the bet back"),
    ],
)
def test_how_to_play_explains_the_tables_own_rules(table, told, untrue):
    chapters = how_to_play(find_table(table).rules)[1:]
    text = " ".join(point.text for chapter in chapters for point in chapter.points)
    assert [phrase for phrase in told if phrase not in text] == []
    assert untrue not in text


@pytest.mark.parametrize(
    ("setup", "lines", "told"),
    [
        (BONUS, "h", ["The 10s are taken out", "6-7-8 of spades pays 3 to 1. You win $75"]),
        (RESCUE, "d, hint, rescue", ["Type stand, rescue.", "Best: rescue", "Rescued: $25 of $50"]),
        (
            WON_AND_LOST,
            "p, d, status, d",
            ["A split is free", "2 has a token", "$25 and 1 free token", "2: lose, no cost"],
        ),
        (DEALERS_22, "s", ["22, which ties", "YOU TIED!"]),
        (
            EXPOSURE,
            "s",
            ["dealer's hard 18 (the king of hearts, the 8 of clubs)", "ties lose here"],
        ),
    ],
)
def test_the_plain_mode_tells_it_all_in_words(setup, lines, told):
    options = "--table", setup["table"], "--cards", setup["cards"]
    output = blackjack("play", "--plain", *options, lines=["deal 25", *lines.split(", ")]).stdout
    assert [phrase for phrase in told if phrase not in output] == []


async def test_a_first_visit_that_ends_before_its_plays_are_shown_comes_again(monkeypatch):
    monkeypatch.setattr(Adviser, "find_key_plays", lambda *_: None)
    for _ in range(2):
        async with playing(at_table(table="exposure")) as player:
            assert "Working them out" in player.text
            await player.press("z")
            assert INTRODUCTION not in player.text
    assert load_progress()[0].introduced == ()


@pytest.mark.parametrize(
    ("moves", "cards", "told"),
    [("hit, hit, double", "2S 6D 3H KH 2D 4C KD", True), ("double", "5S 6D 6H KH KD", False)],
)
def test_only_a_double_that_cost_a_bonus_says_so(moves, cards, told):
    text = felt_of(Scene(played(f"deal 5, {moves}", "spanish", cards=cards).view))
    assert ("21 always wins" in text, "no bonus" in text) == (True, told)


async def test_the_keys_stand_apart_and_the_side_bet_has_its_whole_name():
    async with playing(at_table(table="spanish", cards="6S 9D 7H KH")) as player:
        await player.press("z")
        assert "Match dealer" in player.text
        await player.press("space")
        assert "$ Pays  g Ask coach  Undo  Coach  v Replay" in player.lines[-1]


async def test_settled_hands_tell_their_tokens_and_what_each_won():
    async with playing(at_table(FREE_MOVES, **FOUR_FREE)) as player:
        assert player.view.seat.net == 3000
        assert any(len(re.findall(r"\+\$\d+", line)) == 4 for line in player.lines)
        assert any(re.search(r"2 free +free +free", line) for line in player.lines)


async def test_in_a_crowd_each_win_has_its_amount_and_written_cards_stand_apart():
    cards = "8S 9S 5H 7D 6D 8H 9D 6H 7C KH 8D 8C 3S 9D 2H 5C KD 9C 9H 9C 2S 5S 2D 4S KS 7H 3C"
    cards += " AC QS AH 4H KS"
    async with playing(at_table(FREE_MOVES, "free-bet", cards=cards, bots=3)) as player:
        assert re.search(r"20 \+\$10 +15 \+\$10 +18 \+\$5 +17 \+\$5 +925 16\b", player.text)


async def test_the_pay_tables_example_cards_differ_in_shade_from_row_to_row():
    async with playing(at_table("deal 25", **BONUS)) as player:
        await player.press("dollar_sign")
        rows = [y for y, line in enumerate(player.lines) if "of spades" in line]
        x = player.lines[rows[0]].index("♠")
        first, second = (player.screen.get_style_at(x, y).bgcolor for y in rows)
        assert first != second


@pytest.mark.parametrize("keys", ["z", "z t"])
async def test_an_empty_side_bet_can_be_read_in_either_theme(keys):
    async with playing(at_table(table="spanish")) as player:
        await player.press(*keys.split())
        [y] = (y for y, line in enumerate(player.lines) if "Match dealer" in line)
        style = player.screen.get_style_at(player.lines[y].index("Match"), y)
        assert sum(style.color.triplet) - sum(style.bgcolor.triplet) > 450
