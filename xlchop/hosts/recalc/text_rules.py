"""Excel's ways with text, where formualizer knows only A to Z, or takes any space for a space."""

import re
import unicodedata
from collections.abc import Callable

CHANGES: dict[str, Callable[[str], str]] = {
    "LOWER": str.lower,
    "PROPER": str.title,
    "UPPER": str.upper,
    "TRIM": lambda text: re.sub(" +", " ", text).strip(" "),
}
_AFTER_Z = frozenset("åäöøæ")  # in the Nordic languages


def order_of(one: str, other: str) -> int | None:
    """-1, 0 or 1, as a dictionary has them. None if languages or programs would differ.

    >>> order_of("Émile", "Flo"), order_of("Zoe", "Zoë"), order_of("De Wit", "Dee")
    (-1, None, None)
    """
    one, other = one.lower(), other.lower()
    if one == other:
        return 0
    plain = _unaccented(one), _unaccented(other)
    ways = [plain, tuple(re.sub("[^a-z0-9]", "", text) for text in plain)]
    ways += [(one, other)] if _AFTER_Z & {*one, *other} else []
    orders = {(first > second) - (first < second) for first, second in ways}
    is_clear = len(orders) == 1 and "".join(plain).isascii()
    return (orders.pop() or None) if is_clear else None


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
