import codecs
import csv
import io
import os
import subprocess

import pytest

from blackjack_tui.modes.daily import daily_game
from tests.helpers import BLACKJACK, begun, branched, output_of, play_rounds, played, saved


def origins(log):
    return [row["origin"] for row in csv.DictReader(io.StringIO(output_of("export", log)))]


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252"])
def test_the_export_is_as_excel_reads_it_whatever_the_locale(log, encoding):
    saved(log, "deal, stand", players=["Zoë 李"], cards="T 9 T 9")
    env = os.environ | {"PYTHONIOENCODING": encoding}
    data = subprocess.check_output([*BLACKJACK, "export", log, log], env=env)
    assert (data.startswith(codecs.BOM_UTF8 + b"file,"), data.count(codecs.BOM_UTF8)) == (True, 1)
    assert (data.count(b"\r\n"), data.count(b"\n"), data.count(b"\r")) == (3, 3, 3)
    assert data.count("Zoë 李".encode()) == 2


@pytest.mark.parametrize("rules", [{}, {"decks": 0}, {"decks": 1, "penetration": 0.25}])
def test_only_the_rounds_that_took_arranged_cards_are_marked(log, rules):
    play_rounds(played("", log=log, rules=rules, cards="T 9 T 9 8"), 8).close()
    assert origins(log) == ["arranged"] * 2 + ["shuffled"] * 6


def test_a_branchs_rounds_and_set_hands_are_marked(log, tmp_path):
    with played("deal", log=log, cards="T 9 T 9") as game:
        play_rounds(branched(game, tmp_path / "branch.jsonl"), 2).close()
    assert origins(tmp_path / "branch.jsonl") == ["branched"] * 2
    with play_rounds(begun(daily_game, None, "Ann"), 3) as game:
        assert origins(game.path) == ["arranged"] * 3
