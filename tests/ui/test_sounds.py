import time

import miniaudio

from blackjack_tui.ui.base import sounds

NAMES = ("card", "chip", "win", "loss")


def test_the_four_sounds_differ_and_do_not_clip():
    waves = [sounds.samples(name) for name in NAMES]
    assert len({wave.tobytes() for wave in waves}) == 4
    assert all(2000 < max(wave) < 20_000 for wave in waves)


def test_a_device_is_given_every_sample_of_every_sound(monkeypatch):
    heard, stream_of = bytearray(), sounds.stream_of

    def overheard(waiting):
        source = stream_of(waiting)
        chunk = next(source)
        while True:
            chunk = source.send((yield chunk))
            heard.extend(chunk.tobytes())

    def each_once_the_last_is_heard():
        for name in NAMES:
            yield f"{name}\n"
            deadline = time.monotonic() + 30
            while sounds.samples(name).tobytes() not in heard:
                assert time.monotonic() < deadline, f"{name} never reached the device"
                time.sleep(0.02)

    monkeypatch.setattr(sounds, "stream_of", overheard)
    sounds.play_all(each_once_the_last_is_heard(), [miniaudio.Backend.NULL])
    places = [heard.index(sounds.samples(name).tobytes()) for name in NAMES]
    assert places == sorted(places)


def test_a_player_process_that_finds_no_device_is_no_error(tmp_path, monkeypatch):
    (tmp_path / "miniaudio.py").write_text("def PlaybackDevice(**_): raise OSError('no device')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(sounds, "find_spec", lambda _: True)
    rings = []
    speaker = sounds.Speaker(lambda: rings.append(1))
    assert speaker._player.wait(30) == 1
    speaker.play("win")
    speaker.close()
    assert rings == [1]
