"""Money is whole cents everywhere; dollars exist only in what people read and type."""

DOLLAR = 100


def money(cents: int, *, signed: bool = False) -> str:
    dollars, rest = divmod(abs(cents), DOLLAR)
    sign = "-" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}${dollars:,}" + (f".{rest:02}" if rest else "")


def as_dollars(cents: int) -> int | float:
    """The amount as a number for JSON, which has no exact decimal."""
    return cents / DOLLAR if cents % DOLLAR else cents // DOLLAR
