"""Whether "Dave 2 174 000" is Dave's 2,174,000, or the 174,000 of Dave 2."""

import re

from xlchop.inputs.clauses import Clause
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import TYPED_BY_HAND, Listing
from xlchop.inputs.sizes import rough_size

_IN_GROUPS = re.compile(r"\d\s\d")
_FAR_AHEAD = 3  # times the next stack


def settle_spaced_amounts(listing: Listing, clauses: list[Clause]) -> list[Clause]:
    """It is the whole amount where stacks are written with spaces, unless the list says more."""
    unsure = {n: x for n, x in enumerate(clauses) if " " in x.fields["chips"] and _is_unsure(x)}
    if not unsure:
        return clauses
    if _are_numbered(unsure, clauses):
        return [_with_its_number(x) if n in unsure else x for n, x in enumerate(clauses)]
    if len(clauses) <= TYPED_BY_HAND:
        for clause in unsure.values():
            _ask_if_in_doubt(listing, clause, [x for x in clauses if x is not clause])
    return clauses


def _is_unsure(clause: Clause) -> bool:
    """Only a space follows the name, and the chips without their first group are an amount."""
    name, chips = clause.fields.get("name"), clause.fields["chips"]
    return bool(re.match(r"\d+ [1-9]", chips)) and f"{name} {chips}" in clause.text


def _are_numbered(unsure: dict[int, Clause], clauses: list[Clause]) -> bool:
    """Player 1 500, Player 2 300, Player 3 1200."""
    stems = {x.fields.get("name", "").rstrip("0123456789 ") for x in clauses}
    count_up = all(x.fields["chips"].startswith(f"{n + 1} ") for n, x in unsure.items())
    return len(stems) == 1 < len(clauses) and count_up


def _with_its_number(clause: Clause) -> Clause:
    number, _, chips = clause.fields["chips"].partition(" ")
    name = f"{clause.fields['name']} {number}"
    return clause._replace(fields=clause.fields | {"name": name, "chips": chips})


def _ask_if_in_doubt(listing: Listing, clause: Clause, others: list[Clause]) -> None:
    name, chips = clause.fields["name"], clause.fields["chips"]
    first, _, rest = chips.partition(" ")
    stacks = [x.fields["chips"] for x in others]
    largest = max(map(rough_size, stacks), default=0)
    names = (x.fields.get("name", "").casefold() for x in others)
    has_a_namesake = any(map(re.compile(rf"{re.escape(name.casefold())}(?![^\W\d])").match, names))
    is_the_style = any(map(_IN_GROUPS.search, stacks))
    both = f"{quoted(clause.text)} could be {chips} chips or {rest}"
    if has_a_namesake or (not is_the_style and largest >= 1000):
        listing.refuse(clause.row, f"{both}; put a colon after each name")
    is_far_ahead = len(first) == 1 and rough_size(chips) > _FAR_AHEAD * largest
    if others and (is_far_ahead or not is_the_style):
        listing.doubt(clause.row, f"{both}, and was read as the first")
