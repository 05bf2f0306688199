"""Making what was written survive a power cut."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def force_to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There `fsync` stops at the drive's cache. Not every file system can do better.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    """Force a folder's names to disk, where that can be done: Windows has no way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            force_to_disk(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for made in missing:
        sync_folder(made.parent)
