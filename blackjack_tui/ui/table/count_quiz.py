from textual.app import ComposeResult

from blackjack_tui.ui.kit.dialogs import Dialog
from blackjack_tui.ui.kit.keypad import Keypad


class CountQuiz(Dialog[int]):
    def __init__(self, system: str) -> None:
        super().__init__("Count quiz", f"What is the {system} running count? Escape skips.")

    def controls(self) -> ComposeResult:
        yield Keypad()

    def on_keypad_entered(self, message: Keypad.Entered) -> None:
        self.dismiss(message.number)
