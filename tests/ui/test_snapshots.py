import re

import pytest

from tests.ui.scenes import SCENES, in_its_group

IN_LIGHT_TOO = ("home", "win", "coach", "settings", "mistakes")

# Half of each picture is these, said again for every run of cells.
NEEDLESS = r' shape-rendering="\w+"| clip-path="url\(#[\w-]+line-\d+\)"|@font-face \{[^}]*\}'
NEEDLESS += r'| height="24\.65"| textLength="12\.2"'
ROW = "g rect { height: 24.65px }"


def slimmed(app):
    export = app.export_screenshot

    def slim(**options):
        picture = re.sub(NEEDLESS, "", export(**options))
        return picture.replace("<style>", f"<style>{ROW}", 1)

    app.export_screenshot = slim
    return app


@pytest.mark.parametrize(
    ("name", "theme"),
    [*(in_its_group(name, "dark") for name in SCENES), *((name, "light") for name in IN_LIGHT_TOO)],
)
def test_screen(snap_compare, name, theme):
    scene = SCENES[name]
    assert snap_compare(slimmed(scene.app(theme)), terminal_size=scene.size, run_before=scene.reach)
