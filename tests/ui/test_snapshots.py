import re

import pytest

from tests.ui.scenes import SCENES

IN_LIGHT_TOO = ("home", "win", "coach", "settings", "review")

# A third of each picture is these, said again for every run of cells.
NEEDLESS = r' shape-rendering="\w+"| clip-path="url\(#[\w-]+line-\d+\)"|@font-face \{[^}]*\}'


def slimmed(app):
    export = app.export_screenshot
    app.export_screenshot = lambda **options: re.sub(NEEDLESS, "", export(**options))
    return app


@pytest.mark.parametrize(
    ("name", "theme"),
    [*((name, "dark") for name in SCENES), *((name, "light") for name in IN_LIGHT_TOO)],
)
def test_screen(snap_compare, name, theme):
    scene = SCENES[name]
    assert snap_compare(slimmed(scene.app(theme)), terminal_size=scene.size, run_before=scene.reach)
