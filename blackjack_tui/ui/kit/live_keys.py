"""A screen's bindings as they stand now: rebound, enabled or not, and without those it lacks."""

from typing import Any, NamedTuple

from textual.binding import Binding
from textual.dom import DOMNode
from textual.screen import Screen


class LiveKey(NamedTuple):
    """An action as it is bound now, with a binding for each of its keys."""

    bindings: list[Binding]
    node: DOMNode
    enabled: bool

    @property
    def binding(self) -> Binding:
        return self.bindings[0]

    @property
    def labels(self) -> list[str]:
        """Its keys, as a player would write them."""
        return list(map(self.node.app.get_key_display, self.bindings))

    async def run(self) -> None:
        await self.node.app.run_action(self.binding.action, self.node)


def live_keys(screen: Screen[Any]) -> dict[str, LiveKey]:
    """A screen's keys by id, in the order of their declaration, the focused widget's first."""
    found: dict[str, LiveKey] = {}
    for node, binding, enabled, _ in screen.active_bindings.values():
        if binding.id:
            found.setdefault(binding.id, LiveKey([], node, enabled)).bindings.append(binding)
    nodes = [screen.focused, screen] if screen.focused else [screen]
    declared = (each.id for node in nodes for each in node.BINDINGS if isinstance(each, Binding))
    return {name: found[name] for name in declared if name in found}


def press(key_id: str) -> str:
    """The action for an area of a drawing that does what a key does."""
    return f"press({key_id!r})"


def widget_key(keys: str, action: str, does: str, in_bar: str = "") -> Binding:
    """A key within a widget. Help lists it; the palette does not, and it cannot be rebound."""
    return Binding(keys, action, in_bar, id=f"within:{action}", tooltip=does, system=True)
