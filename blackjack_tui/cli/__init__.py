"""The `blackjack` command. Each subcommand imports what it needs only when it runs."""

import gc
import os
import sys
import threading
from contextlib import suppress
from importlib import import_module

import click

from blackjack_tui.cli.console import is_closed_pipe, prepare_streams, silence_stdout, tell
from blackjack_tui.cli.options import open_screen
from blackjack_tui.errors import BadFile, BlackjackError
from blackjack_tui.text import quoted, suggestion

# Each command's module.
_COMMANDS = {
    "play": "play",
    "tour": "modes",
    "tower": "tower",
    "daily": "modes",
    "challenge": "modes",
    "puzzles": "puzzles",
    "drill": "modes",
    "replay": "files",
    "verify": "files",
    "review": "files",
    "export": "files",
    "tables": "tables",
    "odds": "odds",
    "edge": "edge",
    "chart": "chart",
    "indices": "counting",
    "ramp": "counting",
    "card": "counting",
    "compare": "counting",
    "simulate": "simulate",
}
_COMPLETE = "_BLACKJACK_COMPLETE"


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            if ctx.resilient_parsing:
                return None
            raise click.UsageError(
                f"{quoted(cmd_name)} is not a command. {suggestion(cmd_name, _COMMANDS)}"
            )
        command: click.Command = getattr(
            import_module(f"{__name__}.{_COMMANDS[cmd_name]}"), cmd_name
        )
        return command


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="blackjack-tui")
@click.pass_context
def blackjack(context: click.Context) -> None:
    """Blackjack for the terminal, with play money. With no command, opens the home screen."""
    if context.invoked_subcommand is None:
        open_screen()


def limit_numpy_to_one_thread() -> None:
    """The matrices are small, so more threads only cost time. This must come before NumPy loads."""
    for setting in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(setting, "1")


def main() -> None:
    limit_numpy_to_one_thread()
    prepare_streams()
    # Python's usual 700 suits small scripts. Here collecting so often costs a tenth of start-up.
    gc.set_threshold(50_000)
    # How soon Textual paints what has changed. Motion keeps a slower pace of its own.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    status = _run()
    if threading.active_count() > 1:
        # Python would wait for work that nobody wants now, such as the kernel being compiled.
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(status)
    # Nor need it look for garbage on its way out.
    gc.freeze()
    sys.exit(status)


def _run() -> int:
    try:
        if instruction := os.environ.get(_COMPLETE):
            from click.shell_completion import shell_complete

            return shell_complete(blackjack, {}, "blackjack", _COMPLETE, instruction)
        with blackjack.make_context("blackjack", sys.argv[1:]) as context:
            blackjack.invoke(context)
        sys.stdout.flush()
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        tell(f"Error: {error.format_message()}")
        return error.exit_code
    except BlackjackError as error:
        tell(f"Error: {error}")
        return 1 if isinstance(error, BadFile) else 2
    except OSError as error:
        silence_stdout()
        # With a closed pipe the reader has all that it wanted, as with `| head`.
        if not is_closed_pipe(error):
            tell(f"Error: {error.strerror or error}")
            return 1
    except KeyboardInterrupt:
        return 130
    return 0
