"""The screen on which keys are changed."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from blackjack_tui.errors import InvalidInput
from blackjack_tui.settings import Settings, with_entry
from blackjack_tui.ui.base.keymap import BY_ID, clashes, parse_keys, usable_keymap
from blackjack_tui.ui.base.keys import BY_SCREEN
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.robot import LARGE_ROBOT, SMALL_ROBOT, paint_host
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, paragraph
from blackjack_tui.ui.kit.dialogs import Prompt
from blackjack_tui.ui.kit.lists import Choices


class Keycap(Panel[tuple[str, str]]):
    """A key, drawn large, over the names of its action."""

    DEFAULT_CSS = "Keycap { width: 2fr; height: 1fr; }"

    def paint_shown(self, canvas: Canvas, shown: tuple[str, str], look: Look) -> None:
        paint_tabletop(canvas, look)
        (key, name), inks = shown, look.inks
        robot = LARGE_ROBOT if canvas.height > 28 else SMALL_ROBOT
        top, width = max(0, (canvas.height - robot.height // 2 - 13) // 2), max(len(key) + 6, 9)
        paint_host(canvas, (canvas.width - robot.width) // 2, 2 * top, "calm", robot, look)
        x, top = (canvas.width - width) // 2, top + robot.height // 2 + 1
        canvas.block(x, 2 * top, width, 8, inks["grey"])
        canvas.block(x + 1, 2 * top, width - 2, 6, inks["ivory"])
        canvas.centre(top + 1, [Span(key, inks["black"], bold=True)], x, width)
        said = Span(BY_ID[name].description, look.words, bold=True)
        in_the_file = Span(f'In the settings file: "{name}"', look.small_print)
        how = Span("Choose it to give it other keys.", look.words)
        lines = [
            row for span in (said, how, in_the_file) for row in paragraph(span, canvas.width - 8)
        ]
        for y, line in enumerate(lines, top + 5):
            canvas.centre(y, [line])


class KeysScreen(Page):
    HEADING = "Keys"
    DEFAULT_CSS = """
    KeysScreen > Horizontal { height: 1fr; }
    KeysScreen Choices, KeysScreen Choices:focus { width: 3fr; height: 1fr; background: $panel; }
    """

    def body(self) -> ComposeResult:
        self.choices, self.keycap = Choices(), Keycap("vegas")
        yield Horizontal(self.choices, self.keycap)

    def on_mount(self) -> None:
        listed: set[str] = set()
        for screen, bindings in BY_SCREEN.items():
            self.choices.add_option(
                Option(Content.styled(f" {screen}", "bold $text-accent"), disabled=True)
            )
            for name in (str(each.id) for each in bindings if each.id not in listed):
                self.choices.add_option(Option(self._line(name), name))
                listed.add(name)
        self.choices.action_first()

    @property
    def _keymap(self) -> dict[str, str]:
        return usable_keymap(self.app.settings.keymap)[0]

    def _line(self, name: str) -> Content:
        # Keys that do alike, such as those of the tables, are told apart by their numbers.
        tooltip, number = BY_ID[name].tooltip, name.rpartition("-")[2]
        does = f"{tooltip}: {number}" if number.isdigit() and number not in tooltip else tooltip
        return Content.assemble(
            " ",
            (f" {' '.join(self._keys_of(name))[:11]:^11} ", "bold $foreground on $surface"),
            f" {does}",
        )

    def _keys_of(self, name: str) -> list[str]:
        keys = self._keymap.get(name, BY_ID[name].key).split(",")
        return [self.app.get_key_display(Binding(key, "")) for key in keys]

    def on_option_list_option_highlighted(self) -> None:
        if (option := self.choices.highlighted_option) and option.id:
            self.keycap.show((self._keys_of(option.id)[0], option.id))

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        name = str(message.option_id)
        text = "Type its keys, with commas between them. An empty line resets it."
        current = self._keymap.get(name, BY_ID[name].key)
        self.ask(
            Prompt(BY_ID[name].description, text, current, partial(self._parse, name)),
            partial(self._set, name),
        )

    def _parse(self, name: str, text: str) -> str:
        keys = parse_keys(text) if text.strip() else BY_ID[name].key
        _check_free(self.app.settings, name, keys)
        return keys

    def _set(self, name: str, keys: str) -> None:
        def edit(settings: Settings) -> dict[str, object]:
            # Another window may have taken the key meanwhile.
            _check_free(settings, name, keys)
            own = None if keys == BY_ID[name].key else keys
            return {"keymap": with_entry(settings.keymap, name, own)}

        before = self._keymap
        self.app.edit_settings(edit)
        for changed, _ in before.items() ^ self._keymap.items():
            self.choices.replace_option_prompt(changed, self._line(changed))
        self.on_option_list_option_highlighted()


def _check_free(settings: Settings, name: str, keys: str) -> None:
    for clash in clashes(usable_keymap(settings.keymap)[0] | {name: keys}):
        if name in clash.actions:
            raise InvalidInput(clash.why)
