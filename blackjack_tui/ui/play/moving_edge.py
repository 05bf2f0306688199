"""The house edge of rules that are being edited."""

from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.known_rules import as_a_shoe_is_dealt
from blackjack_tui.ui.kit.canvas import Span, accented
from blackjack_tui.words.worth import edge_moved, table_edge


class MovingEdge:
    """The last figure that was shown, which stands until the next is known, and the one before."""

    def __init__(self) -> None:
        self._known: dict[Rules, float] = {}
        self._rules: Rules | None = None
        self._edge: float | None = None
        self._before: float | None = None

    def learn(self, rules: Rules, edge: float) -> None:
        self._known[as_a_shoe_is_dealt(rules)] = edge

    def move_to(self, rules: Rules) -> bool:
        """Go on to the edge of these rules if it is known, and say whether it is."""
        edge = self._known.get(as_a_shoe_is_dealt(rules))
        if edge is not None and rules != self._rules:
            self._rules, self._edge, self._before = rules, edge, self._edge
        return edge is not None

    def told(self, rules: Rules) -> list[Span]:
        if self._edge is None:
            return [accented("House edge: …")]
        figure = accented(f"House edge: {table_edge(self._rules or rules, self._edge)}")
        if rules != self._rules:
            return [figure, Span("Working it out anew…")]
        moved = "" if self._before is None else edge_moved(self._before, self._edge)
        return [figure, Span(moved, bold=True)] if moved else [figure]
