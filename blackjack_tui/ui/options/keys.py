"""The screen on which keys are changed."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from blackjack_tui.errors import InvalidInput
from blackjack_tui.settings import Settings, with_entry
from blackjack_tui.ui.base.keymap import BY_ID, clashes, parse_keys, usable_keymap
from blackjack_tui.ui.base.keys import BY_SCREEN
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.kit.dialogs import Prompt
from blackjack_tui.ui.kit.lists import Choices


class KeysScreen(Page):
    HEADING = "Keys"
    DEFAULT_CSS = """
    KeysScreen { align-horizontal: center; }
    KeysScreen Choices { height: 1fr; padding: 0 2; }
    """

    def body(self) -> ComposeResult:
        self.choices = Choices()
        yield self.choices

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
        keys = self._keymap.get(name, BY_ID[name].key).split(",")
        shown = "  ".join(self.app.get_key_display(Binding(key, "")) for key in keys)
        return Content.assemble(f"   {name:<18}", (f"{shown:<14} ", "bold"), BY_ID[name].tooltip)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        name = str(message.option_id)
        text = "Type its keys, with commas between them. An empty line resets it."
        current = self._keymap.get(name, BY_ID[name].key)
        self.ask(Prompt(name, text, current, partial(self._parse, name)), partial(self._set, name))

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


def _check_free(settings: Settings, name: str, keys: str) -> None:
    if clash := next(clashes(usable_keymap(settings.keymap)[0] | {name: keys}), None):
        raise InvalidInput(clash[1])
