"""The one place where bytes become text."""

import json
import math

UTF_8 = "utf-8-sig"
# Enough of a stream to tell UTF-8 from UTF-16, since every format here starts in ASCII.
FIRST_BYTES = 4


def encoding_of(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark, or what Windows calls ANSI."""
    from charset_normalizer import from_bytes

    # Left to judge the words, it takes valid UTF-8 like "€5" for ANSI. Held to one character
    # and these candidates, it gives the first that decodes every byte; Latin-1 always does.
    candidates = [json.detect_encoding(data).removesuffix("-sig"), "cp1252", "latin-1"]
    matches = from_bytes(
        data,
        chunk_size=1,
        steps=1,
        threshold=math.inf,
        cp_isolation=candidates,
        preemptive_behaviour=False,
    )
    return matches[0].encoding.replace("utf_8", UTF_8)
