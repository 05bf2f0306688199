"""The command palette, and its entries: one line each, in the order that the app offers them."""

from textual.app import SystemCommand
from textual.command import CommandList, CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

_TITLES = 24


def _line(title: Content, command: SystemCommand) -> Content:
    """A command's title, beside its `help`, which is its key or else where it leads."""
    gap = " " * max(1, _TITLES - len(command.title))
    return Content.assemble(title, gap, (command.help, "not bold $foreground-muted"))


class Commands(Provider):
    async def discover(self) -> Hits:
        for command in self.app.get_system_commands(self.screen):
            if command.discover:
                line = _line(Content(command.title), command)
                yield DiscoveryHit(line, command.callback, command.title)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for command in self.app.get_system_commands(self.screen):
            if score := matcher.match(command.title):
                line = _line(matcher.highlight(command.title), command)
                yield Hit(score, line, command.callback, command.title)


class Palette(CommandPalette):
    CSS = """
    CommandPalette { background: $background 30%; }
    CommandPalette > #--container {
        width: 62; max-width: 100%; margin-top: 2; background: $panel;
    }
    CommandPalette #--input { border: round $text-accent; background: $panel; padding: 0 1; }
    CommandPalette #--input.--list-visible { border-bottom: none; padding-bottom: 1; }
    CommandPalette SearchIcon { display: none; }
    CommandPalette CommandInput, CommandPalette CommandInput:focus {
        height: 1; border: none; padding: 0 1; background: $surface;
    }
    CommandPalette CommandInput > .input--placeholder { color: $foreground-muted; }
    CommandPalette CommandList {
        max-height: 65vh; background: $panel; border: round $text-accent; border-top: none;
        scrollbar-size-vertical: 1;
    }
    CommandPalette CommandList > .option-list--option { color: $text-accent; }
    CommandPalette CommandList > .option-list--option-highlighted { background: $surface; }
    CommandPalette LoadingIndicator { display: none; }
    """
    SCOPED_CSS = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """Textual crashes if the list is paged before it has been laid out."""
        is_paging = action == "command_list" and parameters in (("page_up",), ("page_down",))
        return not is_paging or bool(self.query_one(CommandList).scrollable_content_region)
