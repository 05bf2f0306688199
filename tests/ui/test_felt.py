"""The felt at any size, for any crowd and any hands, painted without an app."""

import re
from collections import Counter
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs
from rich.color import EIGHT_BIT_PALETTE
from textual.geometry import Region

from blackjack_tui import Game
from blackjack_tui.engine.cards import PACK
from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import view
from blackjack_tui.settings import Settings
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.tables.table_file import BUILT_IN, FIRST_TABLES, table_key
from blackjack_tui.ui.felt.art.cards import SIZES, TINY, card_sprite
from blackjack_tui.ui.felt.art.chips import chips_for
from blackjack_tui.ui.felt.art.look import CLOTHS, Look
from blackjack_tui.ui.felt.art.robot import paint_robot
from blackjack_tui.ui.felt.balance_bar import BalanceBar
from blackjack_tui.ui.felt.banner import Banner
from blackjack_tui.ui.felt.dealer_panel import DealerPanel
from blackjack_tui.ui.felt.dealers_hand import dealers_size
from blackjack_tui.ui.felt.flights import paint_flights
from blackjack_tui.ui.felt.hands_panel import HandsPanel
from blackjack_tui.ui.felt.layout import SCALES, layout_for
from blackjack_tui.ui.felt.payout import insurance_on
from blackjack_tui.ui.felt.places import face_of, places_in, spot_places
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.felt.script import script
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.words.banter import remark
from blackjack_tui.words.cards import rank_label
from blackjack_tui.words.costume import worn
from tests.helpers import played, random_command, random_game, timeline_of, with_another_hole_card
from tests.ui.scenes.table import ELEVEN, FOUR_HANDS, THREE_SPOTS, TOURIST

LOOK = Look("vegas", True, "true", flat=False, letters=False, four_colour=False)
BLANK = "#123456"
# The felt at 60x20, 80x24, 140x40 and 200x55, and with the coach beside it at the first two.
FELTS = [(60, 17), (80, 19), (108, 35), (168, 50), (38, 17), (54, 19)]
PAINTER = SimpleNamespace(_blinking=False, app=SimpleNamespace(settings=Settings()))
randoms = st.integers(0, 2**32).map(Random)


def painted(bands, scene, size, look=LOOK, layout=None):
    canvas, layout = Canvas(*size, BLANK), layout or layout_for(scene.view, *size)
    for band in bands:
        band.paint_band(PAINTER, canvas, scene, layout, look)
    return canvas, layout


def text_in(canvas, columns=slice(None)):
    return "\n".join(
        "".join(
            char if ink else " " for char, ink in zip(chars[columns], inks[columns], strict=True)
        )
        for chars, inks in zip(canvas._text, canvas._inks, strict=True)
    )


def differences(canvas, other):
    return {
        (x, y)
        for y in canvas.changed_rows(other)
        for ours, theirs in zip(canvas._planes(y), other._planes(y), strict=True)
        for x in range(canvas.width)
        if ours[x] != theirs[x]
    }


def positions(random, moves=25):
    game = random_game(random)
    for _ in range(moves):
        if game.view.phase != "over":
            yield game.play(random_command(game.view, random))


def only(table, seat):
    """The same table, with nothing on it but what is this seat's."""
    empty = [
        structs.replace(
            each, spots=tuple(structs.replace(spot, hands=(), side_bets=()) for spot in each.spots)
        )
        for each in table.seats
    ]
    empty[seat] = table.seats[seat]
    return structs.replace(table, seats=tuple(empty))


@settings(max_examples=25)
@given(randoms, st.sampled_from(FELTS) | st.tuples(st.integers(60, 220), st.integers(17, 60)))
def test_no_hand_drifts_over_a_neighbour_or_out_of_its_band(random, size):
    for table in positions(random):
        for seat in random.sample(range(len(table.seats)), min(2, len(table.seats))):
            alone, layout = only(table, seat), layout_for(table, *size)
            canvas, _ = painted([HandsPanel], Scene(alone), size, layout=layout)
            bare, _ = painted([HandsPanel], Scene(only(alone, seat - 1)), size, layout=layout)
            # A card's shadow falls just below it.
            areas = [place.area for place in spot_places(layout, table) if place.seat == seat]
            area = Region.from_union(areas).grow((0, 0, 1 + layout.side_rows, 0))
            strays = [cell for cell in differences(canvas, bare) if not area.contains(*cell)]
            assert strays == []


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("setup", [ELEVEN, FOUR_HANDS], ids=["eleven", "four"])
def test_every_cards_rank_and_suit_can_be_read_as_text(setup, size, flat):
    table = played(**setup).view
    text = text_in(painted([HandsPanel], Scene(table), size, LOOK._replace(flat=flat))[0])
    cards = [card for hand in table.seat.hands for card in hand.cards]
    assert all(text.count(rank) >= n for rank, n in Counter(map(rank_label, cards)).items())
    assert len(re.findall("[♠♥♦♣]", text)) >= len(cards)


@pytest.mark.parametrize("size", FELTS[:4])
@pytest.mark.parametrize("seats", [1, 4, 7])
@pytest.mark.parametrize("bankroll", [1000, 12_345, 987_654_321])
def test_a_purse_is_never_cut_short(size, seats, bankroll):
    rules = {"bankroll": bankroll}
    game = Game.new(rules=rules, players=[f"A long name {n}" for n in range(seats)], seed=1)
    for seat in range(seats):
        canvas, _ = painted([BalanceBar], Scene(game.view, seat), size)
        assert set(re.findall(r"\d{2,}", text_in(canvas).replace(",", ""))) == {str(bankroll)}


def test_a_split_round_tells_each_hands_result():
    table = played("deal 25, split, stand, hit", cards="8 T 8 9 A 6 T").view
    text = text_in(painted([HandsPanel], Scene(table), FELTS[1])[0])
    assert re.search(r"19 · Tie.*24 · Bust -\$25", text)


@settings(max_examples=20)
@given(randoms, st.sampled_from(FELTS), st.booleans())
def test_every_beat_of_any_round_can_be_painted(random, size, flat):
    game, look, frames = random_game(random), LOOK._replace(flat=flat), []
    game._log.subscribe(frames.extend)
    for _ in range(8):
        if game.view.phase == "over":
            break
        shown = Scene(game.view, payout=1.0, lively=True)
        frames.clear()
        game.play(random_command(game.view, random))
        beats = list(script(shown, frames, pace=1.7))
        assert [beat.frame for beat in beats if beat.frame] == frames
        for scene, seconds, _ in beats:
            motion = scene.motion and structs.replace(scene.motion, progress=random.random())
            scene = structs.replace(scene, motion=motion)
            canvas, layout = painted(
                [DealerPanel, Banner, HandsPanel, BalanceBar], scene, size, look
            )
            if motion:
                paint_flights(canvas, scene, motion, layout, look)
                assert seconds <= 1 or motion.what not in ("blackjack", "double", "bust")


@pytest.mark.parametrize(
    ("moves", "cards", "moment"),
    [
        ("deal", "A 9 K 9", ["blackjack"]),
        ("deal, double", "5 9 6 9 T", ["double"]),
        ("deal, stand", "T 6 9 T T", ["bust"]),
        ("deal, stand", "T 9 T 9", []),
        ("deal, double", "5 T 6 T 2", []),
        ("deal, decline", "A A K K", []),
    ],
)
def test_only_a_great_win_has_a_moment(moves, cards, moment):
    *earlier, last = moves.split(",")
    game, frames = played(",".join(earlier), cards=cards), []
    shown = Scene(game.view)
    game._log.subscribe(frames.extend)
    game.play(last)
    motions = [beat.scene.motion.what for beat in script(shown, frames, 1) if beat.scene.motion]
    assert [what for what in motions if what not in ("shuffle", "deal", "turn", "stake")] == [
        *moment,
        "pay",
    ]


def test_the_balance_counts_up_from_exactly_what_it_was():
    table = played("deal 25", cards="A 9 K 9").view
    shown = [
        text_in(painted([BalanceBar], Scene(table, payout=payout), FELTS[1])[0])
        for payout in (0, 1)
    ]
    assert [text.split()[-1] for text in shown] == [money(97_500), money(103_750)]


@given(st.integers(1, 4000), st.sampled_from([0, 50, 20, 40]))
def test_the_dealer_pays_chip_for_chip(dollars, cents):
    assert sum(chips_for(100 * dollars + cents)) == 100 * dollars + cents


@pytest.mark.parametrize("size", [size for size in SIZES if size is not TINY])
def test_no_court_or_suit_looks_like_another(size):
    cards = PACK if size.large_rank else ("2S", "2H", "2D", "2C", "JS", "QS", "KS")
    faces = {repr(card_sprite(card, size, LOOK._replace(four_colour=True))) for card in cards}
    assert len(faces) == len(cards)


@pytest.mark.parametrize("scale", SCALES[:3])
@pytest.mark.parametrize("flat", [False, True])
def test_each_layer_of_the_costume_shows(scale, flat):
    def robot(layers):
        canvas = Canvas(40, 20, BLANK)
        paint_robot(canvas, 0, 0, worn(layers), "calm", scale.robot, LOOK._replace(flat=flat))
        return canvas

    assert all(robot(n).changed_rows(robot(n - 1)) for n in range(1, 6))


@pytest.mark.parametrize("dark", [True, False])
def test_each_table_has_its_own_felt_and_256_colours_are_not_rounded(dark):
    looks = [LOOK._replace(table=table_key(find_table(t).name), dark=dark) for t in BUILT_IN]
    assert len({look.felt[-1] for look in looks}) == len(BUILT_IN)
    exact = {EIGHT_BIT_PALETTE[number].hex for number in range(16, 256)}
    for look in (look._replace(depth="256") for look in looks):
        assert {*look.felt, *look.woodwork, *look.inks.values(), look.line, look.pad} <= exact


@settings(max_examples=30)
@given(randoms)
def test_the_robot_gives_no_hidden_card_away_and_is_often_quiet(random):
    game = random_game(random)
    for _ in range(30):
        if game.view.phase != "over":
            game.play(random_command(game.view, random))
        if (state := timeline_of(game).state).hole:
            assert (
                remark(view(with_another_hole_card(state, random)), "")
                == remark(game.view, "")
                == ""
            )


@pytest.mark.parametrize(("hole", "stands"), [("K", True), ("5", False)])
def test_insurance_stays_on_the_table_unless_play_goes_on(hole, stands):
    game, frames = played("deal 10", cards=f"T A 9 {hole}"), []
    game._log.subscribe(frames.extend)
    game.play("insure")
    shown = [insurance_on(frame.view, frame.view.seat.spots[0], 0) for frame in frames]
    assert shown == [500] * (len(frames) - 1) + [500 if stands else 0]


def brightness(colour):
    """As WCAG 2 measures it."""
    shares = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (s / 12.92 if s <= 0.03928 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


@pytest.mark.parametrize("depth", ["true", "256", "16"])
@pytest.mark.parametrize("dark", [True, False])
def test_words_stand_out_on_every_felt(depth, dark):
    for table in CLOTHS:
        look = LOOK._replace(table=table, dark=dark, depth=depth)
        for ink, felt in product((look.print, look.small_print, look.words), look.felt):
            darker, lighter = sorted(map(brightness, (ink, felt)))
            assert lighter / darker >= 3, (table, ink, felt)


def test_a_long_split_in_a_crowd_is_still_cards():
    cards = "8S TH 9C 5D 6D 8H 7C 9D 6C TS 8D 8C 3H KH QS"
    scene = Scene(played("deal, split, split, split, double", cards=cards, bots=3).view)
    layout = layout_for(scene.view, *FELTS[1])
    assert len(places_in(layout, scene, spot_places(layout, scene.view)[0])) == 4


def cards_by_spot(table, size):
    layout, scene = layout_for(table, *size), Scene(table)
    return [places_in(layout, scene, spot) for spot in spot_places(layout, table)]


@pytest.mark.parametrize("size", FELTS[1:3])
def test_the_spot_in_play_has_the_largest_cards_and_its_split_lies_apart(size):
    table = played(THREE_SPOTS, **TOURIST).view
    (first, second), *waiting = cards_by_spot(table, size)
    assert all(first.size.rows > place.size.rows for [place] in waiting)
    assert second.card_at(0, 1).x - first.card_at(1, 2).x - first.size.width >= 3


@pytest.mark.parametrize("size", FELTS[:3])
def test_side_bets_are_told_on_one_line_during_a_round(size):
    text = text_in(painted([HandsPanel], Scene(played(THREE_SPOTS, **TOURIST).view), size)[0])
    assert len([row for row in text.split("\n") if re.search("Pairs|21\\+3|Ladies", row)]) == 1


@pytest.mark.parametrize("size", FELTS[1:4])
@pytest.mark.parametrize("bots", range(1, 7))
def test_a_persons_cards_are_larger_than_any_bots(bots, size):
    [own], *others = cards_by_spot(Game.new(bots=bots).view, size)
    assert all(own.size.rows > place.size.rows for [place] in others)


@pytest.mark.parametrize("size", FELTS[:3])
def test_a_bot_keeps_its_face_through_a_split(size):
    scene = Scene(played("deal 25", bots=4, bots_first=2, seed=3).view)
    layout = layout_for(scene.view, *size)
    assert len(scene.view.seats[0].hands) == 2
    assert face_of(layout, scene, spot_places(layout, scene.view)[0]) is not None


def test_a_bots_soft_hand_reads_as_a_persons_does():
    table = played("deal", bots=4, cards="T A 9 9 9 9 6 2 9 9 9").view
    assert "soft 13" in text_in(painted([HandsPanel], Scene(table), FELTS[1])[0])


@pytest.mark.parametrize("size", FELTS)
def test_the_hole_card_is_never_squeezed_out(size):
    layout = layout_for(played("deal", cards="T 9 6 9").view, *size)
    assert dealers_size(layout, 2) is layout.scale.cards


@pytest.mark.parametrize("table", [t for t in FIRST_TABLES if t not in ("simple", "strip")])
@pytest.mark.parametrize("rules", [{}, {"betting": False}, {"naturals": False, "insurance": False}])
def test_a_large_full_table_has_its_main_rule_on_an_arc(table, rules):
    scene = Scene(Game.new(table, rules=rules, bots=6).view)
    canvas, layout = painted([Banner], scene, FELTS[3])
    rows = canvas._pixels[2 * layout.banner.start : 2 * layout.banner.stop]
    assert sum(row.count(LOOK.print) for row in rows) > 100


@pytest.mark.parametrize("size", [(60, 40), (80, 35), (100, 46)])
def test_a_tall_narrow_felt_prints_its_main_rule_whole(size):
    text = text_in(painted([Banner], Scene(Game.new().view), size)[0])
    assert "BLACKJACKPAYS3TO2" in text.replace(" ", "")


def test_a_splits_banner_counts_its_hands():
    table = played("deal 25, split, stand, hit", cards="8 T 8 9 A 6 T").view
    assert "1 hand lost, 1 tied" in text_in(painted([Banner], Scene(table), FELTS[1])[0])
