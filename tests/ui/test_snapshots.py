import pytest

from tests.ui.scenes import SCENES


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("name", SCENES)
def test_screen(snap_compare, name, theme):
    scene = SCENES[name]
    assert snap_compare(scene.app(theme), terminal_size=scene.size, run_before=scene.reach)
