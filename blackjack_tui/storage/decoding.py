"""The one place where bytes become text."""

# UTF-8 and UTF-16, with or without a byte-order mark, and what Windows calls ANSI.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def encoding_of(data: bytes) -> str:
    """The encoding that the bytes are in. ASCII, and what is no text, count as UTF-8."""
    import chardet  # Here, since a new game reads no file, and loading it takes a while.

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    return (found["encoding"] or "ascii").lower().replace("ascii", "utf-8")
