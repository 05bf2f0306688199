from hypothesis import assume, given
from hypothesis import strategies as st

from blackjack_tui.storage.decoding import encoding_of

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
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
    assert len(data.decode(encoding_of(data))) <= len(data)
