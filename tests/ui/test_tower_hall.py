"""The Tower's lobby, the collection, the wardrobe, and the Tower's door on Home."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from textual.geometry import Size

from blackjack_tui.engine.cards import FACE_DOWN
from blackjack_tui.log.reader import read_header
from blackjack_tui.modes import daily
from blackjack_tui.modes.tower.collection import Collection, Result, all_unlocks
from blackjack_tui.modes.tower.mode import code_in
from blackjack_tui.progress import unwatched
from blackjack_tui.settings import Settings, load_settings
from blackjack_tui.storage import places
from blackjack_tui.tower.code import Code
from blackjack_tui.tower.content import content
from blackjack_tui.tower.words import NOT_IN_A_CASINO
from blackjack_tui.ui.base.routes import name_of
from blackjack_tui.ui.felt.art.card_backs import CARD_BACKS
from blackjack_tui.ui.felt.art.cards import SIZES, card_sprite
from blackjack_tui.ui.felt.art.hats import HATS
from blackjack_tui.ui.felt.art.landmarks import LANDMARKS
from blackjack_tui.ui.felt.art.look import CLOTHS, Attire, Look
from blackjack_tui.ui.felt.art.robot import HOSTS, SMALL_ROBOT, paint_host, paint_robot
from blackjack_tui.ui.home.next_up import next_up
from blackjack_tui.ui.home.screen import HomeScreen
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.tower.amounts import brief_money
from blackjack_tui.ui.tower_hall import lobby
from blackjack_tui.ui.tower_hall.cabinet import shelves_for
from blackjack_tui.ui.tower_hall.collection import CollectionScreen
from blackjack_tui.ui.tower_hall.exhibits import CHARMS, DEALERS, TABS, WARDROBE, display_of
from blackjack_tui.ui.tower_hall.lobby import TowerLobby
from blackjack_tui.ui.tower_hall.standing import door_status, floors
from blackjack_tui.words.costume import LAYERS, worn
from tests.helpers import play_daily, save_settings
from tests.ui.driving import at_table, playing
from tests.ui.scenes.scene import slipping
from tests.ui.scenes.tower_hall import WORN, saved_climb
from tests.ui.test_tower_art import blitted

LOOK = Look("vegas", True, "true", False, False, False)
DRESSED = LOOK._replace(attire=Attire(**dict(WORN)))
NOTHING = Collection({}, 0)
EVERYTHING = Collection({}, all_unlocks()[-1].keys)


def having(*results, stars=0):
    return Collection({Path(str(n)): result for n, result in enumerate(results)}, stars)


def result(over, level=1, cleared=None, chips=1_240_000, wares=(), beaten=()):
    cleared = floors() if cleared is None else cleared
    return Result(level, cleared, chips, 1, over, frozenset(wares), frozenset(beaten))


def code_at(player):
    return code_in(read_header(player.screen.game.path))


def words(player):
    return " ".join(player.text.split())


async def test_one_key_starts_a_first_climb():
    async with playing(TowerLobby) as player:
        await player.sees(content().levels[0].says)
        assert NOT_IN_A_CASINO in player.text
        await player.press("enter")
        assert code_at(player)[:2] == (1, 1)


async def test_a_locked_level_can_be_read_about_but_not_climbed():
    async with playing(TowerLobby) as player:
        await player.press("9", *["right"] * 9, "enter", "n")
        assert name_of(player.screen) == "tower"
        await player.press("2")
        assert "Reach the top of level 1" in player.text
        await player.click("new", "Climb")
        assert code_at(player).level == 1


async def test_a_win_opens_the_next_level_with_the_charms_that_keys_have_unlocked(monkeypatch):
    collection = having(result("won"), stars=all_unlocks()[-1].keys)
    monkeypatch.setattr(lobby, "read_collection", lambda _: collection)
    async with playing(TowerLobby) as player:
        await player.sees("Everything is unlocked")
        await player.press("left")
        assert "Your best: the top, with $12,400." in player.text
        await player.press("right", "space")
        assert code_at(player)[:2] == (2, content().sets)


@pytest.mark.parametrize(("key", "goes_on"), [("enter", True), ("n", False)])
async def test_an_unfinished_climb_is_continued_unless_a_new_one_is_asked_for(key, goes_on):
    path = saved_climb(cleared=1).path
    async with playing(TowerLobby) as player:
        await player.sees("You are on floor 2")
        await player.press(key)
        assert (player.screen.game.path == path) == goes_on


async def test_a_friends_climb_is_played_and_continued_whatever_is_unlocked():
    code = Code(len(content().levels), content().sets, 77)
    async with playing(TowerLobby) as player:
        await player.press("e", *"nonsense", "enter")
        assert "is not a climb's code" in words(player)
        await player.press(*str(code).lower(), "enter")
        assert code_at(player) == code
    path = saved_climb(cleared=1, level=code.level).path
    async with playing(TowerLobby) as player:
        await player.press("enter")
        assert player.screen.game.path == path


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 40)])
@pytest.mark.parametrize("tab", range(len(TABS)))
async def test_the_arrows_reach_every_exhibit_and_its_sentence_shows(tab, size):
    async with playing(lambda: CollectionScreen(NOTHING, tab), size) as player:
        for exhibit in display_of(tab, NOTHING, Settings()).exhibits:
            assert player.screen.chosen.name == exhibit.name
            assert [word for word in exhibit.says.split() if word not in player.text] == []
            player.screen.action_point(1, 0)


def test_no_two_niches_overlap_at_any_size():
    for tab in range(len(TABS)):
        display = display_of(tab, NOTHING, Settings())
        for size in (Size(w, h) for w in range(60, 260, 19) for h in range(18, 70, 5)):
            shelves = shelves_for(display, size)
            niches = [shelves.niche(number) for number in range(shelves.per_page)]
            assert all(each in shelves.area and each.height > display.rows for each in niches)
            assert not any(a.overlaps(b) for n, a in enumerate(niches) for b in niches[:n])


def test_the_collection_tells_what_was_had_from_what_is_wanted_or_locked():
    ware, dealer = content().wares[0], content().dealers[0]
    collection = having(result("lost", cleared=1, wares=[ware.key], beaten=[dealer.key]))
    for tab, had in ((CHARMS, ware), (DEALERS, dealer)):
        exhibits = display_of(tab, collection, Settings()).exhibits
        assert [each.name for each in exhibits if each.state == "had"] == [had.name]
    hidden = {e.name: e for e in display_of(CHARMS, NOTHING, Settings()).exhibits}
    prices = [unlock.keys for unlock in all_unlocks() if unlock.kind == "charms"]
    for ware in content().wares:
        plate = f"{prices[ware.set - 1]} keys" if ware.set else ware.name
        assert hidden[ware.name].plate == plate


async def test_the_mouse_turns_pages_and_tabs_and_puts_a_hat_on_and_takes_it_off():
    hat = next(unlock for unlock in all_unlocks() if unlock.kind == "hat")
    async with playing(lambda: CollectionScreen(EVERYTHING)) as player:
        await player.click("▶")
        assert "page 2 of" in player.text
        await player.click("Wardrobe", hat.name, "Put on")
        assert load_settings()[0].hat == hat.key
        await player.click("Take off")
        assert load_settings()[0].hat == ""


async def test_what_is_locked_cannot_be_put_on_but_can_be_taken_off():
    first = all_unlocks()[0]
    save_settings(**{first.kind: first.key})
    async with playing(TowerLobby) as player:
        await player.click("0 keys")
        for _ in range(2):
            await player.press("enter")
            assert getattr(player.app.settings, first.kind) == ""
        assert display_of(WARDROBE, NOTHING, Settings()).tally.startswith("0 of")


def test_every_unlock_has_its_picture():
    drawn = {"felt": CLOTHS, "hat": HATS, "card_back": CARD_BACKS}
    assert all(each.key in drawn[each.kind] for each in all_unlocks() if each.kind != "charms")
    for size in HOSTS:
        looks = [LOOK._replace(attire=Attire(hat=hat)) for hat in ("", *HATS)]
        assert len({str(blitted(paint_host, "calm", size, look)) for look in looks}) == len(looks)
    for size in SIZES:
        looks = [LOOK._replace(attire=Attire(card_back=back)) for back in ("", *CARD_BACKS)]
        backs = [card_sprite(FACE_DOWN, size, look) for look in looks]
        assert len(set(map(str, backs))) == len(looks)
        assert {back[:2] for back in backs} == {(size.width, size.height)}


def test_a_felt_is_only_its_colours():
    assert (DRESSED.cloth, DRESSED.table) == (CLOTHS[DRESSED.attire.felt], LOOK.table)
    assert DRESSED.badge == LOOK.badge


@pytest.mark.parametrize("table", [*LANDMARKS, "the-tower", "tower-fox", "strip", "free-bet"])
def test_places_and_outfits_stay_as_they_are_but_for_the_cards(table):
    plain, dressed = (look._replace(table=table) for look in (LOOK, DRESSED))
    assert blitted(paint_host, "calm", SMALL_ROBOT, plain) == blitted(
        paint_host, "calm", SMALL_ROBOT, dressed
    )
    assert (plain.felt == dressed.felt) == (table not in ("strip", "free-bet"))
    assert dressed.back == CARD_BACKS[dressed.attire.card_back].inks


@pytest.mark.parametrize("layers", range(len(LAYERS) + 1))
def test_a_costume_that_is_at_stake_keeps_its_own_hat_at_any_table(layers):
    plain, dressed = Canvas(13, 7, "#000000"), Canvas(13, 7, "#000000")
    for canvas, look in ((plain, LOOK), (dressed, DRESSED)):
        paint_robot(canvas, 0, 0, worn(layers), "calm", SMALL_ROBOT, look)
    assert dressed.changed_rows(plain) == []


async def test_the_table_wears_what_is_chosen_and_ignores_what_is_unknown():
    async def picture(**chosen):
        places.settings().parent.mkdir(parents=True, exist_ok=True)
        places.settings().write_text(json.dumps({"version": 1, **chosen}), encoding="utf-8")
        async with playing(at_table("deal", cards="TS 9S 6S 7S")) as player:
            assert player.notices == ""
            return player.screen.felt.dealer.canvas

    usual = await picture()
    for name, key in WORN:
        assert (await picture(**{name: key})).changed_rows(usual)
        assert not (await picture(**{name: "from-a-later-release"})).changed_rows(usual)


async def test_home_continues_a_climb_by_its_floor_and_hearts():
    game = saved_climb(cleared=1)
    async with playing(HomeScreen) as player:
        await player.sees(f"Continue your climb · floor 2, {game.climb.hearts} hearts")
        await player.press("enter")
        await player.work_done()
        assert player.screen.game.path == game.path


def test_home_leads_a_beginner_to_the_tour_rather_than_the_tower():
    play_daily(daily.today(), slipping)
    assert next_up(Settings(level="new"), unwatched).lead.key == "tour"


def test_the_door_tells_the_floor_or_else_the_best_win():
    won, lost = result("won"), result("lost", cleared=2, chips=9_000_000)
    assert door_status(NOTHING) == [""]
    assert door_status(having(lost, won)) == ["best $12,400", "best $12k", "$12k"]
    assert door_status(having(result(None, cleared=2), won))[0] == "floor 3"
    assert max(len(brief_money(10**power - 1)) for power in range(16)) == 7


def test_home_reads_a_climb_without_numpy():
    saved_climb(cleared=1)
    code = (
        "import sys; from blackjack_tui.ui.home.next_up import Settings, next_up;"
        "print(next_up(Settings(), lambda *_: None).lead.key, 'numpy' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert said.split() == ["resume", "False"]
