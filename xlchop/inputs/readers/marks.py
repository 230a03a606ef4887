"""Marks and words that say that a row, whatever its shape, may not count."""

import re
from collections.abc import Iterable

from xlchop.inputs.columns import quoted
from xlchop.inputs.headings import header_roles
from xlchop.inputs.listing import Line, Listing
from xlchop.inputs.origins import error_at
from xlchop.inputs.words import pattern

# As a chat writes it, ~Di 9k~; or with a cross or a skull.
_CROSSED_OUT = re.compile(r"(?<![\w~])~+[^~\s][^~]*[^~\s]~+(?![\w~$£€])|[\u0336❌❎✖✗✘🚫☠💀]")


def refuse_crossed_out(source: str, lines: Iterable[Line]) -> None:
    for row, text in lines:
        may_be = "~" in text or not text.isascii()  # far quicker to tell, in a long list
        if may_be and _CROSSED_OUT.search(text) and any(map(str.isdigit, text)):
            advice = "delete the row, or take the mark off if it counts"
            raise error_at(source, row, f"{quoted(text)} is crossed out; {advice}")


def query_other_nights(listing: Listing, lines: Iterable[Line]) -> None:
    for row, text in lines:
        # A header may well have a column for last week.
        if pattern(r"\b<earlier>\b").search(text) and len(header_roles(text.split("\t"))) < 2:
            listing.doubt(row, f"{quoted(text)} is not about tonight; are the figures?")
