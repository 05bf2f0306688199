"""Every error that the package raises on purpose. Each message is fit to show to a player."""

from pathlib import Path


class BlackjackError(Exception):
    pass


class InvalidInput(BlackjackError, ValueError):
    """Text that cannot be understood, or rules that cannot be played."""


class IllegalMove(BlackjackError):
    """A command that makes sense, but not now."""


class BadFile(BlackjackError):
    """A file that cannot be read, written or locked."""

    def __init__(self, path: Path, cause: str | OSError, line: int | None = None) -> None:
        self.path = path
        self.line = line
        self.cause = cause if isinstance(cause, str) else (cause.strerror or str(cause))
        where = f"{path}, line {line}" if line else str(path)
        super().__init__(f"{where}: {self.cause}")

    def __reduce__(self) -> tuple[type["BadFile"], tuple[Path, str, int | None]]:
        return type(self), (self.path, self.cause, self.line)
