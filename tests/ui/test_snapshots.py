import pytest

from tests.ui.scenes import SCENES

IN_LIGHT_TOO = ("home", "win", "coach", "settings", "review")


@pytest.mark.parametrize(
    ("name", "theme"),
    [*((name, "dark") for name in SCENES), *((name, "light") for name in IN_LIGHT_TOO)],
)
def test_screen(snap_compare, name, theme):
    scene = SCENES[name]
    assert snap_compare(scene.app(theme), terminal_size=scene.size, run_before=scene.reach)
