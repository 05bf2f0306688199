import pytest
from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import XTermParser

from blackjack_tui.ui.kit import replies
from blackjack_tui.ui.kit.replies import ReplyProofParser
from tests.ui.driving import click_bytes

REPLIES = {
    "colour": "\x1b]10;rgb:c5c5/c8c8/c6c6\x1b\\",
    "colour, ended by a bell": "\x1b]11;rgb:1d1d/1f1f/2121\x07",
    "colour, in single controls": "\x9d4;1;rgb:cdcd/0000/0000\x9c",
    "clipboard": "\x1b]52;c;" + "aGl0" * 40 + "\x07",
    "title": "\x1b]lshared drüben\x1b\\",
    "version": "\x1bP>|XTerm(379)\x1b\\",
    "capability": "\x1bP1+r524742=382f382f38\x1b\\",
    "graphics": "\x1b_Gi=31;ENOENT:no such picture\x1b\\",
    "private message": "\x1b^hush\x1b\\",
    "plain string": "\x1bXsurrender\x1b\\",
    "attributes": "\x1b[?64;1;2;6;9;15;16;17;18;21;22;28c",
    "second attributes": "\x1b[>41;379;0c",
    "cursor": "\x1b[12;40R",
    "cursor and page": "\x1b[?12;40;1R",
    "status": "\x1b[0n",
    "dark or light": "\x1b[?997;1n",
    "keyboard flags": "\x1b[?25u",
    "mode": "\x1b[4;2$y",
    "resizing mode": "\x1b[?2048;2$y",
    "window": "\x1b[8;24;80t",
    "size in pixels": "\x1b[48;24;80;384;640t",
}


@pytest.fixture
def heard(monkeypatch):
    """What the parser makes of some reads. A number among them is a pause, in seconds."""
    clock = [0.0]
    monkeypatch.setattr(replies, "monotonic", lambda: clock[0])
    monkeypatch.setattr("textual._parser.get_time", lambda: clock[0])

    def hear(*reads, parser=ReplyProofParser):
        reader, messages = parser(), []
        for read in (*reads, 60):
            if isinstance(read, str):
                messages += reader.feed(read)
            else:
                clock[0] += read
            messages += reader.tick()
        return [described(message) for message in messages]

    return hear


def described(message):
    if isinstance(message, events.MouseEvent):
        return type(message).__name__, message.x, message.y
    return getattr(message, "key", None) or getattr(message, "text", type(message).__name__)


@pytest.mark.parametrize("reply", REPLIES.values(), ids=REPLIES)
def test_a_reply_is_no_key_however_it_is_split(heard, reply):
    assert heard(f"h{reply}s") == ["h", "s"]
    assert heard("h", *reply, "s") == ["h", "s"]
    for cut in range(2, len(reply)):
        assert heard(f"h{reply[:cut]}", 0.5, f"{reply[cut:]}s") == ["h", "s"]


def test_a_reply_that_comes_long_after_its_escape_types_nothing(heard):
    assert heard("\x1b", 0.5, REPLIES["colour"][1:], "s") == ["escape", "s"]
    assert heard("\x1b", 0.5, "]10;rgb:c5", "c5/c8\x1b\\", "s") == ["escape", "s"]


@pytest.mark.parametrize("sequence", ["\x1b[97;1:1u", "\x1b[1;1:1A", "\x1b[1;1;9999999u"])
def test_a_key_that_textual_cannot_read_is_dropped(heard, sequence):
    assert heard(f"h{sequence}s") == ["h", "s"]


def test_clicks_stay_in_cells(heard):
    clicks = heard(REPLIES["resizing mode"] + REPLIES["size in pixels"] + click_bytes(30, 20))
    assert clicks == [(kind, 30, 20) for kind in ("MouseMove", "MouseDown", "MouseUp")]


def test_a_reply_that_never_ends_does_not_keep_the_keyboard(heard):
    assert heard("\x1b]10;rgb:c5", 3, "s") == ["s"]
    assert heard("\x1b]10;rgb:c5", "\x03") == ["ctrl+c"]
    assert heard("\x1b]10;rgb:c5", "\x1b[A") == ["up"]
    assert heard("\x1b]", 0.3, "s") == ["s"]
    assert heard("\x1b]1", 1.5, "h", 1.5, "s") == ["s"]


def test_escape_is_still_a_key(heard):
    assert heard("\x1b", 0.2, "s") == ["escape", "s"]
    assert heard("\x1b\x1b") == ["escape", "escape"]
    assert heard("\x1b" + REPLIES["colour"] + "s") == ["escape", "s"]


def test_all_else_is_read_as_textual_reads_it(heard):
    others = ["\x1b[57412;129;45u", "\x1b[104;;104u", "\x1b[1;5A", "\x1bs", "é", "\x1b[I"]
    others += ["\x1b[200~25\x1b[201~", "\x1b[?2026;2$y", "\x1b[<64;3;4M", "\x1b[M !!"]
    keys = [key for key in ANSI_SEQUENCES_KEYS if key.count("\x1b") == 1]
    for sequence in (*others, *keys):
        expected = heard(sequence, parser=XTermParser)
        assert heard(sequence) == expected, repr(sequence)
