from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.kit.canvas import Line, Span
from blackjack_tui.words.rules import decks


def shoe_gauge(view: TableView) -> list[Line]:
    """The decks, and how far the shoe is dealt, with its cut card: in full, and in short."""
    rules, shoe = view.rules, view.shoe
    name = Span(f"{decks(rules)} ", "foreground-muted")
    if rules.endless:
        return [[name]]
    size = 52 * rules.decks
    note = Span(
        " shuffle" if shoe.shuffle_due and not view.in_round else f" {shoe.left} left",
        "foreground-muted",
    )

    def bar(width: int) -> Line:
        dealt, cut = -(-(size - shoe.left) * width // size), rules.cut * width // size
        return [
            Span(
                "╋" if n == cut else "━" if n < dealt else "─",
                "text-accent" if n < dealt else "foreground-disabled",
            )
            for n in range(width)
        ]

    return [[name, *bar(12), note], [name, *bar(8)]]
