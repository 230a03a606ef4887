"""Words about a tournament that stand where a name could: Total, Rake, Main Event."""

import re
from enum import Enum
from functools import lru_cache

from xlchop.inputs.words import pattern, unaccented


class Label(Enum):
    """What a row is, if these words are all of its name, with the spaces taken out."""

    POOL_OR_NAME = "<pool_or_name>"
    STAKES_OR_NAME = "<blinds>|<stakes_or_name>"
    BLIND_OR_NAME = "<blind_or_name>"
    FACT_OR_NAME = "<fact_or_name>"
    TOTAL_OR_NAME = "<total_or_name>"
    POOL = "<total>?<pool>|<total>pool"
    TOTAL = (
        "(grand|<stack>)?(<total>|<total_or_name>)(of|des?|delle)?"
        "(<stack>|<prizes>|<prize>|<payout>|paid)?<in_play>?|<chips><in_play>"
    )
    AVERAGE = "<average>(<stack>|count)?"
    FACT = "<fact>|(total|numberof|unique)?<entries>(left|remaining|paid)?"


SURE_LABELS = (Label.TOTAL, Label.POOL, Label.AVERAGE, Label.FACT)
POOLS = (Label.POOL, Label.POOL_OR_NAME)
TITLE_WORD = pattern(r"\b(?:<title>|<blinds>|<entries>)\b")
EVENT_WORD = pattern(rf"{TITLE_WORD.pattern}|\b(?:<numbered>|<counted>)\b")
YEAR = pattern(r"\b20[1-3]\d\b")

_LABELS = pattern("|".join(f"(?P<{label.name}>{label.value})" for label in Label))
_BEFORE_A_FIGURE = re.compile(r"[^\d$£€]{1,60}(?<!R(?=\$))")
_NOT_LETTERS = re.compile(r"\([^()]*\)|[\W_]")


def label_of(cell: object) -> Label | None:
    """What the words could be, besides a name.

    >>> label_of("Starting stack").name, label_of("Pool").name, label_of("Sam Total")
    ('FACT', 'POOL_OR_NAME', None)
    """
    if not isinstance(cell, str) or len(cell) > 40 or cell[-1:].isdigit():
        return None
    return _label_of_words(cell)


@lru_cache(maxsize=1024)
def _label_of_words(words: str) -> Label | None:
    found = _LABELS.fullmatch(_NOT_LETTERS.sub("", unaccented(words)))
    return Label[str(found.lastgroup)] if found else None


@lru_cache(maxsize=64)
def opening_label(line: str) -> Label | None:
    """The label of the words before a line's first figure."""
    return label_of(found[0]) if (found := _BEFORE_A_FIGURE.match(line)) else None


def fact_label(line: str) -> Label | None:
    """The opening label of a line such as "Total: 60,500", whose comma may part no cells."""
    label = opening_label(line)
    is_seldom_a_name = label in (*SURE_LABELS, Label.STAKES_OR_NAME, Label.TOTAL_OR_NAME)
    return label if is_seldom_a_name and not re.match(r"\D*[^\W\d]\d", line) else None  # Rake99
