"""A climb on the screens, from the first shop to the end."""

import re
import threading

import pytest
from msgspec import structs

from blackjack_tui import Game
from blackjack_tui.engine.bonuses import bonus_set
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.money import money
from blackjack_tui.reports.verify import verify
from blackjack_tui.tower import figures
from blackjack_tui.tower.content import content
from blackjack_tui.tower.referee import blunder_limit
from blackjack_tui.tower.words import NOT_IN_A_CASINO, edge_told, hint_told, verdict_told, why_best
from blackjack_tui.ui.base.routes import name_of
from blackjack_tui.ui.felt.layout import layout_for
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.progress.games import SavedGames
from blackjack_tui.ui.replay.screen import ReplayScreen
from blackjack_tui.ui.tower import figuring, page, pays, summary
from blackjack_tui.ui.tower.amounts import brief_money
from blackjack_tui.ui.tower.pieces import charm_label
from blackjack_tui.ui.tower.stall import gains_told
from blackjack_tui.ui.tower.table import ClimbScreen
from blackjack_tui.words.key_plays import in_words
from blackjack_tui.words.moves import move_label
from tests.helpers import save_settings
from tests.ui.driving import playing
from tests.ui.scenes.tower import (
    BOOK,
    after_a_multiplier,
    begin,
    best,
    in_a_hand,
    may_blunder,
    on_floor,
    play_until,
    worst,
)
from tests.ui.test_tower_art import FLAT

KEYS = {Move.HIT: "h", Move.STAND: "s", Move.DOUBLE: "d", Move.SPLIT: "p", Move.SURRENDER: "r"}
SIZES = [(80, 24), (60, 20), (140, 40)]


def at(game, **options):
    return playing(lambda: ClimbScreen(game), **options)


def in_a_round(game):
    return game.view.in_round


def may_double(game):
    return Move.DOUBLE in game.view.legal


def words(player, region):
    """What stands in a part of the screen, as one line."""
    rows = player.lines[region.y : region.bottom]
    return " ".join(" ".join(row[region.x : region.right] for row in rows).split())


def panel(player):
    return " ".join(re.sub("[▀▄█]", " ", words(player, player.screen.panel.region)).split())


def test_the_screens_book_names_only_pays_that_exist():
    assert [ware.bonus for ware in BOOK.wares if ware.bonus and not bonus_set(ware.bonus)] == []


@pytest.fixture
def no_tips(monkeypatch):
    """They take most of the time of a whole climb."""
    monkeypatch.setattr(figuring, "tips_for", lambda _: [])


async def test_a_whole_climb_by_keys(no_tips):
    game = begin(hands=1)
    async with at(game) as player:
        await player.sees("Pick one, as a gift!")
        while not (climb := game.climb).over:
            if climb.shopping:
                assert name_of(player.screen) == "shop"
                await player.press("1" if climb.offers[0].price <= climb.chips else "n", "space")
            elif climb.doors:
                await player.press("right", "right", "enter")
                assert climb.doors[1].host.room in player.lines[0]
                assert player.screen.table_rules == game.view.rules
            else:
                await player.press(KEYS[best(game.view)] if game.view.in_round else "2")
                if game.climb.offers or game.climb.over:
                    await player.press("space")
        await player.sees("Level 2 is open!")
        for text in ("You reached the top", "Not one!", "1A-5", NOT_IN_A_CASINO):
            assert text in player.text
        await player.press("enter")
        await player.sees("Pick one, as a gift!")
        assert player.screen.climb.book.number == 2
        assert player.screen.climb.book.sets > 1
    verify(game.path)


async def test_a_whole_climb_by_mouse(no_tips):
    game = begin(hands=1)
    async with at(game) as player:
        await player.sees("Free gift")
        while not (climb := game.climb).over:
            if climb.shopping:
                offer = climb.offers[-1]
                await player.click(offer.name if offer.price <= climb.chips else "No thanks")
                await player.click("Go on")
            elif climb.doors:
                await player.click(climb.doors[0].name)
            else:
                view = game.view
                await player.click(move_label(view, best(view)) if view.in_round else "· 3")
                if game.climb.offers or game.climb.over:
                    await player.click("See my climb" if game.climb.over else "To the shop")
        await player.click("Copy code")
        assert player.app.clipboard.endswith("1A-5")


async def test_a_bet_deals_and_space_deals_that_size_again():
    game = play_until(begin(hands=8), on_floor(1))
    async with at(game) as player:
        for key, size in (("space", 0), ("3", 2), ("space", 2), ("2", 1)):
            bet = game.climb.bets[size]
            assert f"Bet {money(bet)}" in player.text
            await player.press(key)
            assert game.view.seat.bet == bet
            while game.view.in_round:
                await player.press(KEYS[best(game.view)])


async def test_there_is_no_undo_coach_chart_or_other_bet():
    game = play_until(begin(), in_a_round)
    async with at(game) as player:
        before = game.path.read_bytes()
        await player.press(*"uckve014", "up")
        assert (name_of(player.screen), game.path.read_bytes()) == ("climb", before)


async def test_all_the_rules_and_figures_are_in_sight():
    game = play_until(
        begin(level={"twists": 2}), lambda game: on_floor(6)(game) and in_a_round(game)
    )
    async with at(game) as player:
        await player.work_done()
        climb, told = game.climb, panel(player)
        assert len(climb.charms) > 3
        assert all(word in told for charm in climb.charms for word in charm.short.split())
        assert all(dealer.short.lower() in player.text.lower() for dealer in climb.door.dealers)
        assert " ".join(str(n or "-") for n in figures.cards_to_come(game.view)) in told
        assert all(f"{chance:.0%}" in told for chance in figures.chances_to_bust(game.view))
        assert figures.tips(climb)[0] in told
        await player.press("b")
        await player.work_done()
        sheet = words(player, player.screen.region._replace(width=49))
        assert all(text in sheet for text in (*figures.tips(climb), climb.door.says))
        assert all(charm.name in player.text for charm in climb.charms)


@pytest.mark.parametrize("size", SIZES)
async def test_each_tip_is_in_sight_or_the_way_to_it_is(size):
    game = play_until(begin(level={"twists": 2}), in_a_hand)
    tips = figures.tips(game.climb)
    async with at(game, size=size) as player:
        await player.work_done()
        told = panel(player)
        rest = re.search(r"\+(\d) tips?: (press )?b", told)
        assert sum(tip in told for tip in tips) + (int(rest[1]) if rest else 0) == len(tips) == 3
        assert "Dealer" in told
        await player.press("b")
        await player.work_done()
        sheet = words(
            player, player.screen.region._replace(width=size[0] - 31 - 12 * (size[0] > 110))
        )
        assert all(tip in sheet for tip in tips)


async def test_a_tip_about_the_hand_in_play_is_the_one_in_sight():
    def later_tip(game):
        plays = figures.key_plays_at(game.climb.rules, 3) if game.climb.floor > 5 else []
        fitting = [play for play in plays if figures.is_a_tip_for(play, game.view)]
        return fitting and fitting[0] != plays[0] and in_words(game.climb.rules, fitting[0])

    game = play_until(begin(level={"twists": 2}, hands=9), lambda g: g.view.turn and later_tip(g))
    async with at(game) as player:
        await player.work_done()
        assert f"★ {later_tip(game)}" in panel(player)


@pytest.mark.parametrize("width", range(9, 20))
def test_no_charms_words_are_cut(width):
    for charm in (ware for ware in content().book(1, content().sets).wares if ware.is_charm):
        rows = charm_label(charm, width)
        assert len(rows) <= 2
        assert " ".join(rows).replace(",", "") == charm.short.replace(",", "")


@pytest.mark.parametrize("size", [*SIZES, (76, 24)])
async def test_the_end_cuts_no_blunder_short(size, monkeypatch):
    monkeypatch.setattr(summary, "situation", lambda _: "soft 19 v hard 16")
    async with at(play_until(begin(), lambda _: False, worst), size=size) as player:
        await player.sees("Try them again")
        assert player.text.count("soft 19 v hard 16") == 3


@pytest.mark.parametrize("meter", [True, False])
async def test_the_meter_shows_where_the_level_has_one(meter):
    game = play_until(begin(level={"meter": meter}), on_floor(1))
    async with at(game) as player:
        await player.work_done()
        figure = f"Next hand {edge_told(figures.next_hands_edge(game.view))}"
        assert (figure in player.text, "Next hand" in player.text) == (meter, meter)
        assert ("wise now" in player.text, "★ Bet" in player.text) == (meter, meter)


@pytest.mark.parametrize("size", SIZES[:2])
@pytest.mark.parametrize(("edge", "wise"), [(-0.2, 0), (0.09, 0), (0.11, 1), (0.34, 1), (0.36, 2)])
async def test_the_bet_that_suits_the_meter_is_starred(edge, wise, size, monkeypatch, no_tips):
    monkeypatch.setattr(figuring, "next_hands_edge", lambda _: edge)
    game = play_until(begin(), on_floor(1))
    async with at(game, size=size) as player:
        await player.work_done()
        assert re.findall(r"★ ?Bet (\S+)", player.text) == [money(game.climb.bets[wise])]


async def test_no_key_and_no_figure_waits_for_the_tips(monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(
        figuring, "_tips_at", lambda *_: release.wait(30) and [figuring.Tip("A late tip")]
    )
    game = play_until(begin(), on_floor(1))
    async with at(game) as player:
        try:
            await player.sees("│fresh")
            await player.press("1")
            assert game.view.round == 1
        finally:
            release.set()
        await player.sees("A late tip")


async def test_nothing_runs_ahead_of_the_cards():
    game = play_until(begin(), on_floor(1))
    save_settings(speed="relaxed")
    async with at(game, animate=True) as player:
        await player.work_done()
        await player.press("1")
        shown = player.screen.panel.shown
        assert (player.screen.scene.busy, shown.figures) == (True, None)
        assert sum(figures.cards_to_come(shown.view)) > sum(figures.cards_to_come(game.view))
        await player.press("3")
        assert (player.screen.scene.busy, game.view.round) == (False, 1)


@pytest.mark.parametrize("size", SIZES)
async def test_the_blunder_limit_is_in_dollars_and_only_in_a_hand(size):
    game = play_until(begin(), in_a_round)
    async with at(game, size=size) as player:
        await player.work_done()
        limit = round(blunder_limit(game.climb, game.view) * game.view.spot.bet)
        assert game.climb.is_wild
        assert f"{brief_money(limit)} error" in panel(player)
        assert "floor 1/7 · hand 1/3" in player.lines[0].replace(" of ", "/")
        while game.view.in_round:
            await player.press(KEYS[best(game.view)])
        await player.work_done()
        assert "error" not in panel(player)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("paid", [[120, 240, 360, 8, 40, 1800, 0, 0, 0, 0], [*range(11, 21)]])
async def test_each_next_cards_pay_is_in_sight_with_five_charms(size, paid, monkeypatch):
    monkeypatch.setattr(pays, "pays_after_a_card", lambda _: paid)
    game = play_until(begin(level={"twists": 2}), in_a_hand)
    async with at(game, size=size) as player:
        await player.work_done()
        told, left = panel(player), figures.cards_to_come(game.view)
        shown = re.findall(r"×(\d+)", told.partition("After a hit:")[2])
        assert len(game.climb.charms) == 5
        assert all(str(pay) in shown for pay, n in zip(paid, left, strict=True) if pay and n)
        assert all(each.short in player.text.lower() for each in game.climb.door.dealers)
        assert "Dealer" in told


@pytest.mark.parametrize(("bonus", "told"), [("doubled-x2", True), ("two-x3", False)])
async def test_the_pays_say_what_a_doubling_charm_would_add(bonus, told):
    gift = begin().climb.offers[0].ware.key
    wares = tuple(structs.replace(w, bonus=bonus) if w.key == gift else w for w in BOOK.wares)
    async with at(play_until(begin(wares=wares), may_double)) as player:
        assert ("Hit (double ×2 more):" in panel(player)) == told
        assert ("After a hit:" in panel(player)) != told


async def test_a_multiplied_win_stays_as_its_sum():
    game = play_until(begin(), after_a_multiplier)
    async with at(game) as player:
        assert f"{money(game.view.seat.net // 8)} × 2 × 4" in player.text


@pytest.mark.parametrize(
    ("least", "most", "headline"), [(1, 2, "YOU WIN!"), (3, 9, "BIG WIN!"), (10, 999, "HUGE WIN!")]
)
async def test_a_big_win_is_celebrated_on_the_still_screen(least, most, headline, no_tips):
    def has_won(game):
        seat, climb = game.view.seat, game.climb
        on_the_felt = climb.hands_dealt and not (game.view.in_round or climb.offers)
        return on_the_felt and least * seat.bet <= seat.net <= most * seat.bet

    save_settings(pixel_art=False)
    async with at(play_until(begin(hands=9), has_won)) as player:
        assert headline in player.text
        has_confetti = player.text.count("*") > 10
        assert has_confetti == (least > 1)


async def test_the_size_of_the_bet_is_kept_on_coming_back():
    game = play_until(begin(hands=8), on_floor(1))
    game.play(f"deal {game.climb.bets[2] // 100}")
    async with at(play_until(game, lambda game: not game.view.in_round)) as player:
        assert f"Deal {money(game.climb.bets[2])}" in player.text


@pytest.mark.parametrize("by_key", [True, False])
async def test_the_player_chooses_which_charm_goes(by_key):
    game = play_until(begin(), lambda game: game.climb.cleared == 6)
    charms, offer = game.climb.charms, game.climb.offers[0]
    going = charms[charms.index(offer.replaces) + 1]
    async with at(game) as player:
        await player.sees(f"Replaces {offer.replaces.name}")
        await (player.press("d") if by_key else player.click("×" + going.short.split("×")[1]))
        await player.sees(f"Replaces {going.name}")
        await player.press("1")
        await player.work_done()
        assert [charm for charm in charms if charm not in game.climb.charms] == [going]
        assert player.screen.worth == figures.worth_of(game.climb, game.climb.shop)


@pytest.mark.parametrize("size", SIZES)
async def test_an_offer_says_how_to_drop_another_charm(size):
    save_settings(keymap={"give-up": "x"})
    game = play_until(begin(), lambda game: game.climb.cleared == 6)
    async with at(game, size=size) as player:
        await player.sees("x picks another")
        assert player.text.count("x picks another") == len(game.climb.offers)
        for _ in game.climb.charms:
            going = player.screen.shop.offers[0].replaces
            assert ("Click another charm, or press x" in player.text) == (size[1] > 20)
            await player.click("picks another")
            assert game.climb.shopping
            assert player.screen.shop.offers[0].replaces != going


def test_no_offer_looks_like_the_best_unless_it_is():
    assert gains_told([0.312, 0.308, 0.2]) == ["+31.2%", "+30.8%", "+20.0%"]
    assert gains_told([0.312, 0.312, 0.2]) == ["+31%", "+31%", "+20%"]


async def test_help_opens_on_the_tower():
    async with at(begin()) as player:
        await player.sees("Wild!")
        await player.press("question_mark")
        assert all(text in player.text for text in ("7 floors of 3 hands", NOT_IN_A_CASINO))


async def test_a_hint_is_paid_for_once():
    game = play_until(begin(), in_a_round)
    async with at(game) as player:
        chips, price = game.climb.chips, game.climb.hint_price
        assert all(text in player.text for text in (f"Hint {money(price)}", "2 left"))
        await player.press("g", "g")
        assert (game.climb.chips, "1 left" in player.text) == (chips - price, True)
        assert player.screen.note.text == hint_told(game.view)


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
async def test_a_blunder_is_read_whole_before_play_goes_on(size):
    save_settings(verdicts=False)
    game = play_until(begin(), may_blunder)
    async with at(game, size=size) as player:
        await player.press("h")
        moves, strip = game.climb.moves, player.screen.blunder_strip.region
        await player.press("h", "s", "1")
        assert (game.climb.hearts, game.climb.moves) == (2, moves)
        told = words(player, strip._replace(width=strip.width - 13))
        assert told == verdict_told(game.climb, game.last_verdict)
        await player.click("OK")
        assert ("Blunder!" in player.text, game.climb.moves) == (False, moves)


async def test_a_lost_climb_shows_its_last_blunder_and_then_each_to_try_again():
    game = play_until(begin(hearts=1), may_blunder)
    async with at(game) as player:
        await player.press("h")
        assert ("Blunder!" in player.text, "GAME OVER" in player.text) == (True, False)
        await player.press("space", "space")
        await player.sees("Your last heart went")
        [(_, verdict)] = player.screen.ending.blunders
        await player.press("1")
        assert f"pays ×{figures.pays_now(verdict.view)}." in player.text
        assert " A  2  3  4" in player.text
        await player.press(KEYS[verdict.best])
        told = words(player, player.screen.notes.region)
        assert ("Right!" in told, why_best(verdict.view, verdict.best) in told) == (True, True)
        await player.press("space", "enter")
        await player.sees("as a gift")
        assert player.screen.climb.book.number == 1


async def test_a_blunder_tried_again_tells_each_rule_once():
    game = play_until(begin(level={"twists": 2}), on_floor(6))
    async with at(play_until(game, lambda _: False, worst)) as player:
        await player.sees("Try them again")
        await player.press("1")
        [(floor, verdict), *_] = game.history().ending().blunders
        told = words(player, player.screen.notes.region)
        for dealer in game.climb.path[floor - 1].dealers:
            assert player.text.lower().count(dealer.short) == 1
            assert (dealer.says in told, dealer.short in told) == (False, False)
        assert all(told.count(f"{b.name} ×{b.share}") == 1 for b in verdict.view.rules.bonus_lines)


async def test_the_charms_that_paid_are_lit():
    game = play_until(begin(), after_a_multiplier)
    async with at(game) as player:
        strips = player.screen._compositor.render_strips()
        region = player.screen.panel.region
        lit = "".join(
            segment.text
            for strip in strips[region.y : region.bottom]
            for segment in strip.crop(region.x, region.right)
            if segment.style.bgcolor.name == "#f6c94f"
        )
        paid = [
            re.split(", | and ", hand.bonus.name) for hand in game.view.seat.hands if hand.bonus
        ]
        assert lit.count("×") == len(set().union(*paid))


async def test_the_shop_refuses_what_is_too_dear_and_tells_each_offers_worth():
    wares = tuple(structs.replace(ware, price=100_000) for ware in BOOK.wares)
    game = play_until(begin(wares=wares, hands=1), lambda game: game.climb.cleared)
    async with at(game) as player:
        await player.sees("too dear")
        climb = game.climb
        await player.press("1")
        assert (game.climb.shopping, "costs" in player.notices) == (True, True)
        await player.press("n")
        await player.sees("Best")
        assert all(
            edge_told(gain) in player.text for gain in figures.worth_of(climb, climb.shop).gains
        )


async def test_mashing_the_dealing_keys_chooses_nothing():
    game = begin()
    async with at(game) as player:
        await player.sees("Free gift")
        await player.press(*["space", "enter"] * 3)
        assert game.climb.shopping
        await player.press("1", *["space", "enter"] * 3)
        assert (name_of(player.screen), game.climb.path) == ("doors", ())


async def test_a_key_that_was_meant_for_the_table_buys_nothing(monkeypatch):
    monkeypatch.setattr(page, "_PAUSE", 60)
    game = begin()
    async with at(game, animate=True) as player:
        await player.sees("Free gift")
        await player.press("1")
        assert game.climb.shopping


@pytest.mark.parametrize(("place", "commands"), [("shop", []), ("doors", ["take 1"])])
async def test_back_leaves_the_climb_saved_where_it_was(place, commands):
    game = begin()
    for command in commands:
        game.play(command)
    for _ in range(2):
        async with at(game) as player:
            await player.work_done()
            assert name_of(player.screen) == place
            await player.press("escape")
            assert "climb" not in map(name_of, player.app.screen_stack)
        game = Game.open(game.path)
    game.close()


async def test_a_saved_climbs_review_is_its_end_and_its_replay_has_no_count():
    play_until(begin(), lambda _: False, worst).close()
    async with playing(SavedGames) as player:
        await player.work_done()
        await player.press("e")
        await player.sees("Your last heart went")
        await player.press("v", "home")
        assert "c" not in player.screen.active_bindings
        await player.press("end")
        assert ("Count" in player.text, "GAME OVER" in player.text) == (False, False)
        assert "0 hearts left" in words(player, player.screen.hands.region)
        assert player.screen.table_rules == player.view.rules
        await player.press("escape", "escape")
        assert name_of(player.screen) == "saved-games"


async def test_help_explains_the_floors_rules_and_keys():
    async with at(play_until(begin(), on_floor(4))) as player:
        await player.press("question_mark", "k")
        await player.work_done()
        assert ("hint" in player.text, "Undo" in player.text) == (True, False)


async def test_many_millions_fit():
    game = play_until(begin(rules=BOOK.tower.rules | {"bankroll": 10**9}), on_floor(1))
    async with at(game) as player:
        assert all(f"Bet {brief_money(bet)}" in player.text for bet in game.climb.bets)
        await player.press("3")
        assert money(game.view.seat.balance) in player.text


async def words_of_own_moments(game, key):
    """What is painted by the moments that a key sets off, in a look that uses plain letters."""
    async with at(game, animate=True) as player:
        await player.work_done()
        pacer, beats = player.screen.pacer, []
        script = pacer.script
        pacer.script = lambda *given: beats.extend(script(*given)) or beats
        await player.press(key)
        canvas = Canvas(80, 24, "#000000")
        for motion in (beat.scene.motion for beat in beats):
            if motion and motion.what == "own":
                motion.painter(canvas, 0.5, layout_for(game.view, 80, 24), FLAT)
        rows = (canvas.strip(y, player.screen.panel.colours).text for y in range(24))
        return "".join(rows).replace(" ", "")


async def test_a_blunder_breaks_a_heart_on_the_felt():
    assert "BLUNDER!" in await words_of_own_moments(play_until(begin(), may_blunder), "h")


async def test_a_floors_last_move_is_celebrated():
    def stands_on_the_last_hand(game):
        is_last = game.view.in_round and game.climb.hands_dealt == game.climb.book.tower.hands
        return is_last and len(game.view.seat.hands) == 1 and best(game.view) is Move.STAND

    game = play_until(begin(), stands_on_the_last_hand)
    assert "CLEARED!" in await words_of_own_moments(game, "s")


async def test_a_drawing_that_is_changed_while_hidden_shows_the_change():
    async with at(play_until(begin(), in_a_round)) as player:
        strip = player.screen.blunder_strip
        for told in ("The first reason", "The second reason"):
            strip.tell(told)
            strip.display = True
            await player.sees(told)
            strip.display = False
            await player.pilot.pause()


async def test_a_climbs_replay_tells_its_floors_and_a_branch_of_it_is_no_climb():
    with play_until(begin(), lambda _: False, worst) as game:
        history = game.history()
    async with playing(lambda: ReplayScreen(history)) as player:
        assert "The shop offers" in words(player, player.screen.hands.region)
        await player.press("down", "f")
        await player.work_done()
        branch = player.screen.game
        assert (branch.title, branch.climb) == ("Tower practice", None)
