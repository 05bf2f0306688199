import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from blackjack_tui.game.game import Game
from blackjack_tui.storage.decoding import encoding_of
from tests.helpers import saved

UNICODE = ["utf-8", "utf-8-sig", "utf-16"]
TABLE = 'decks = 2\nhit_soft_17 = true\nname = "{}"\n'
starts = st.sampled_from(['name = "', "# ", "\r\n\r\n", '{"format"', "{\n  ", "deal "])


@given(starts, st.text(max_size=30) | st.sampled_from(["€5", "ÀÉÎÕÜ", "♠♥♦♣", "😀😀", "李雷"]))
def test_any_text_in_any_unicode_encoding_comes_back(start, rest):
    assume("\0" not in rest)
    for encoding in UNICODE:
        data = (start + rest).encode(encoding)
        assert data.decode(encoding_of(data)) == start + rest


@given(
    starts, st.sampled_from(["Åsa", "é", "ß", "“Küche” – €5", "Œuf"]), st.text("ab\n", max_size=3)
)
def test_windows_ansi_comes_back(start, name, rest):
    data = (start + name + rest).encode("cp1252")
    assert data.decode(encoding_of(data)) == start + name + rest


@given(st.binary(max_size=12))
def test_any_bytes_are_some_text(data):
    assert len(data.decode(encoding_of(data), errors="replace")) <= len(data)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Mine", "€5", "ÀÉÎÕÜ", "♠♥♦♣", "😀😀", "李雷"])
def test_a_file_in_utf_16_needs_no_byte_order_mark(encoding, name):
    data = TABLE.format(name).encode(encoding)
    assert data.decode(encoding_of(data)) == TABLE.format(name)


def test_ascii_counts_as_utf_8_so_a_plain_log_is_never_rewritten(log):
    assert encoding_of(b'{"player": ["8", "8"], "dealer": "T"}') == "utf-8"
    before = saved(log, "deal").stat().st_ino
    Game.open(log).close()
    assert log.stat().st_ino == before
