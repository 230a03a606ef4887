"""Prizes that stand on a line about something else: the pool's, a heading's, or a player's."""

import math
import re

from xlchop.inputs.columns import is_blank, is_percentage, quoted
from xlchop.inputs.in_text import FIGURE, are_falling, figures_in, has_currency, rough_size
from xlchop.inputs.labels import EVENT_WORD, Label, opening_label
from xlchop.inputs.listing import Listing, PrizeLine, Wanted, total_of
from xlchop.inputs.places import PLACE, is_place_label, places
from xlchop.inputs.readers.skipped_lines import could_hold_a_stack
from xlchop.inputs.words import pattern

_JOIN = r"(?:[\s,;:=|/()>→–—-]|\b(?:<joining>|<pays>)\b)*"
# A place here is more than a bare number: 1st, 1., 1:, #1 or First.
_PLACE = rf"(?<![\w$£€#'])(?<!\d[.,])(?!\d+(?:[.,]\d+)*(?![\w.):°]| <place>))(?P<place>{PLACE})"
_AMOUNT = rf"(?P<amount>{FIGURE})"
_MONEY = rf"(?=\S*[$£€]|\S+ €){_AMOUNT}"
_POOL_FORMS = (rf"\b<pool>:{_JOIN}{_AMOUNT}", rf"{_MONEY} <pool>\b", rf"\b<pool>\b{_JOIN}{_AMOUNT}")
_PRIZE_FORMS = (rf"{_AMOUNT} (?:for|to) {_PLACE}", rf"{_PLACE}(?![.,]?\d){_JOIN}{_AMOUNT}")
_RESULT_FORMS = (rf"{_PLACE}{_JOIN}{_AMOUNT}?", rf"{_MONEY}{_JOIN}{_PLACE}")
_LONGEST_RESULT = 300


def take_mentioned_prizes(listing: Listing, wanted: Wanted) -> None:
    """They count unless other prizes start at first place. All are then held to the pool."""
    spans = [places(line.place) or (1, 1) for line in listing.prizes if not is_blank(line.amount)]
    mentioned = listing.mentioned_prizes if all(first > 1 for first, _ in spans) else []
    listing.prizes += [line for line in mentioned if places(line.place) not in spans]
    if not (wanted.prizes and listing.pool and listing.prizes):
        return
    total, row = total_of(listing.prizes), listing.prizes[0].row
    whole = 100 if is_percentage(listing.prizes[0].amount) else rough_size(listing.pool)
    is_bare = not any(is_percentage(x.amount) or has_currency(x.amount) for x in listing.prizes)
    if is_bare and math.isclose(total, 100) and whole != 100:
        report = listing.note if mentioned else listing.doubt
        report(row, "the prizes add up to 100, so they were read as percentages of the pool")
        paid = (line for line in listing.prizes if not is_blank(line.amount))
        listing.prizes = [line._replace(amount=f"{line.amount}%") for line in paid]
    elif mentioned and not math.isclose(total, whole):
        listing.doubt(row, f"the prizes do not add up to {quoted(listing.pool)}")


def take_pool_line(listing: Listing, row: int, text: str) -> bool:
    """A pool and any prizes after it, or those in a heading: 3 left. 1st $50, 2nd $30."""
    pool = next(filter(None, (pattern(form).search(text) for form in _POOL_FORMS)), None)
    if not (pool or opening_label(text) or EVENT_WORD.search(text)):
        return False
    rest = text[pool.end() :] if pool else text
    placed = max((list(pattern(form).finditer(rest)) for form in _PRIZE_FORMS), key=len)
    prizes = [PrizeLine(row, found["place"], found["amount"]) for found in placed]
    if pool:
        prizes = prizes or _listed_in(row, rest)
        listing.take_pool(row, pool["amount"])
    elif sum(is_place_label(prize.place) for prize in prizes) < 2:
        return False
    elif opening_label(text) is Label.POOL_OR_NAME:
        listing.take_pool(row, figures_in(text)[0][0])
    listing.mentioned_prizes += prizes
    for prize in prizes:
        rest = rest.replace(str(prize.amount), "", 1)
    if could_hold_a_stack(rest, []):
        listing.skip(row, rest, "on a line about the prizes", doubtful=True)
    return True


def split_result(row: int, text: str) -> tuple[str, PrizeLine | None]:
    """A player's line without the place and prize at its end, and those.

    >>> split_result(1, "Ann — 900,500 — 3rd, $20,500")
    ('Ann — 900,500', PrizeLine(row=1, place='3rd', amount='$20,500'))
    """
    for chips in figures_in(text) if len(text) < _LONGEST_RESULT else ():
        for form in _RESULT_FORMS:
            found = pattern(_JOIN + form + _JOIN).fullmatch(text, chips.end())
            is_paid = found and has_currency(found["amount"]) and len(chips[0]) > 2  # no seat
            if found and (is_place_label(found["place"]) or is_paid):
                return text[: chips.end()], PrizeLine(row, found["place"], found["amount"])
    return text, None


def _listed_in(row: int, text: str) -> list[PrizeLine]:
    """A list of amounts after the pool, if they fall."""
    found = pattern(rf"(?:{FIGURE}(?:[ ,;-]|and )*)+").search(text.replace("/", " ; "))
    listed = [figure[0] for figure in figures_in(found[0])] if found else []
    if len(listed) < 2 or not are_falling(listed) or re.search(r"(?i)blinds|buy.?in", text):
        return []
    return [PrizeLine(row, None, amount) for amount in listed]
