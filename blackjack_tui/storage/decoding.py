"""The one place where bytes become text."""

import json
import math

UTF_8 = "utf-8-sig"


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


def whole_lines(data: bytes) -> bytes:
    """Without a last line, which may stop within a character; of even length, for UTF-16."""
    return data[: data.rfind(b"\n") // 2 * 2]
