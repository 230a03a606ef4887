"""What the heading of a column says that it holds."""

import re
from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from xlchop.inputs.amounts import TIMES_A_THOUSAND, tidy
from xlchop.inputs.columns import is_amount
from xlchop.inputs.words import pattern, unaccented


class Role(Enum):
    NAME = "player"
    CHIPS = "chips"
    PRIZE = "prize"
    PERCENT = "percent"
    PLACE = "place"
    LAST_PLACE = "last place"
    ADJUSTMENT = "adjustment"
    BOUNTY = "bounty"


class Fit(IntEnum):
    """How surely a cell's words name a role. The lowest wins the column."""

    EXACT = auto()
    USUAL = auto()
    POSSIBLE = auto()
    IN_A_PHRASE = auto()
    SECOND_BEST = auto()  # starting chips
    OTHER_UNIT = auto()  # big blinds


class Heading(NamedTuple):
    fit: Fit
    role: Role


_PRIZE = "(<prize>|<prizes>)"
# Whole headings, with the spaces and punctuation taken out.
_WHOLE = {
    "<player>": Heading(Fit.EXACT, Role.NAME),
    "<nickname>": Heading(Fit.USUAL, Role.NAME),
    "(current|final|counted|player)?<stack>(counts?|sizes?|left)?": Heading(Fit.EXACT, Role.CHIPS),
    "<count>": Heading(Fit.USUAL, Role.CHIPS),
    f"(remaining)?{_PRIZE}(<amount>|left|remaining)?": Heading(Fit.EXACT, Role.PRIZE),
    "(remaining)?<payout><amount>?|pays?|winnings": Heading(Fit.USUAL, Role.PRIZE),
    "<amount>": Heading(Fit.POSSIBLE, Role.PRIZE),
    "(prize|payout|pool)?<percent>(payout|of(the)?(prize)?pool)?": Heading(Fit.EXACT, Role.PERCENT),
    "<place>|finish(ing)?(position|place)?|from(place)?": Heading(Fit.EXACT, Role.PLACE),
    "<rank>": Heading(Fit.USUAL, Role.PLACE),
    "to(place)?": Heading(Fit.EXACT, Role.LAST_PLACE),
    "<adjustment>": Heading(Fit.EXACT, Role.ADJUSTMENT),
    "(current)?<bounty>(value|amount)?": Heading(Fit.EXACT, Role.BOUNTY),
}
# A longer heading is known by one of its words.
_KEYWORDS = {
    r"\b<stack>\b": Role.CHIPS,
    rf"\b({_PRIZE}|<payout>)\b": Role.PRIZE,
    r"\b<player>\b": Role.NAME,
    r"\b<place>\b": Role.PLACE,
}
_OTHER_COLUMN = pattern(r"%|\b(<other_column>|<bounty>|number(?! of <chips>))\b")
_SECOND_BEST = pattern(r"\b(<big_blinds>|<blinds>|<out_of_date>)\b")
_OTHER_UNIT = pattern(r"\W*(<big_blinds>|<stack> ?\(?%|% (of )?<chips>)\W*")
# What a heading may add without changing its meaning: "Chips in EUR", "Chips after level 12".
_DETAIL = pattern(
    r"\b(usd|eur|gbp|cad|aud|chf|in|<numbered> ?#?\d\d?|\d+ (<counted>|<entries>)"
    rf"|\d\d?:\d\d ?([ap]m)?)\b|{TIMES_A_THOUSAND}"
)


def heading(cell: object) -> Heading | None:
    """What a column with this heading holds.

    >>> [heading(text).role.value for text in ("Jetons | Chips", "Premio potenziale")]
    ['chips', 'prize']
    """
    return _heading(cell) if isinstance(cell, str) and len(cell) < 80 else None


def header_roles(cells: Sequence[object]) -> dict[Role, list[int]]:
    """The best columns for each role if this row is a header; else nothing."""
    if any(map(is_amount, reversed(cells))):
        return {}  # a player called Chip
    named = {column: found for column, cell in enumerate(cells) if (found := heading(cell))}
    best = {found.role: found for found in sorted(named.values(), key=lambda x: -x.fit)}
    if best.keys().isdisjoint((Role.CHIPS, Role.PRIZE, Role.PERCENT)):
        return {}
    return {role: [column for column in named if named[column] == best[role]] for role in best}


def is_about_something_else(cell: object) -> bool:
    """Whether a heading is known not to be one of names, chips or prizes, as Country is."""
    return bool(_OTHER_COLUMN.search(str(cell)) or pattern(r"\b<night>\b").search(str(cell)))


@lru_cache(maxsize=1024)
def _heading(text: str) -> Heading | None:
    text = _DETAIL.sub("", unaccented(tidy(text)).replace("_", " "))
    if any(map(str.isdigit, text)):
        return None
    by_language = [x for part in re.split(r"[|/]| - ", text) if (x := _whole_heading(part))]
    languages_agree = len({x.role for x in by_language}) == 1  # Jetons | Chips
    found = _whole_heading(text) or (min(by_language) if languages_agree else None)
    roles = [role for words, role in _KEYWORDS.items() if pattern(words).search(text)]
    if not found and roles and not _OTHER_COLUMN.search(text):
        found = Heading(Fit.IN_A_PHRASE, roles[0])
    if not found:
        return Heading(Fit.OTHER_UNIT, Role.CHIPS) if _OTHER_UNIT.fullmatch(text) else None
    return Heading(Fit.SECOND_BEST, found.role) if _SECOND_BEST.search(text) else found


def _whole_heading(text: str) -> Heading | None:
    plain = re.sub(r"[(\[][^%]*[)\]]|[^\w%]", "", text)
    return next((found for words, found in _WHOLE.items() if pattern(words).fullmatch(plain)), None)
