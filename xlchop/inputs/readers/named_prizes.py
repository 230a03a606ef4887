"""In a file of prizes, lines in a player's shape: "2. Ann $500", or just "Ann 500"."""

import math
from typing import NoReturn

from xlchop.inputs.clauses import Clause, having
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import Listing, PrizeLine
from xlchop.inputs.places import places
from xlchop.inputs.readers.labelled_lines import LABELLED, ONLY_LABELS

_FIGURES_AND_REMARKS = {"chips", "second", "bounty", "remark"}


def take_named_prizes(listing: Listing, clauses: list[Clause]) -> None:
    """They are the prizes if the file has no others. If it has, each needs a place and money."""
    clauses = _without_labels(listing, clauses)
    has_others = listing.has_prizes or any("prize" in clause.fields for clause in clauses)
    has_seconds = any("second" in clause.fields for clause in clauses)
    field = "second" if has_seconds and not having(clauses, "MONEY", "chips") else "chips"
    needs_a_place = has_others or any(map(_place_of, clauses))
    first_row = min((line.row for line in listing.prizes), default=math.inf)
    has_chip_counts = _are_chip_counts(clauses)
    for clause in (x for x in clauses if "prize" not in x.fields):
        place, prize = _place_of(clause), clause.fields.get(field)
        is_a_result = place and clause.form.has("MONEY", field)
        if has_others and not is_a_result and (has_chip_counts or clause.row < first_row):
            listing.skip(clause.row, clause.text, "no prize")
        elif needs_a_place and not place:
            _refuse(listing, clause)
        else:
            listing.prizes.append(PrizeLine(clause.row, place, prize))
            if len(clause.fields.keys() & _FIGURES_AND_REMARKS) > 1:
                listing.note(clause.row, f"took only {quoted(prize)} from {quoted(clause.text)}")


def _without_labels(listing: Listing, clauses: list[Clause]) -> list[Clause]:
    """Kitty $50 or Sunday Special $500 is no prize, if the prizes have places to tell them by."""
    has_places = listing.has_prizes or any(map(_place_of, clauses))
    kept: list[Clause] = []
    for clause in clauses:
        if "index" in clause.fields or not clause.form.has(LABELLED, "name"):
            kept.append(clause)
        elif clause.form.has("^ POT $", "name"):
            listing.take_pool(clause.row, clause.fields["chips"])
        elif has_places:
            listing.skip(clause.row, clause.text, "no place")
        elif not kept or clause.form.has(ONLY_LABELS, "name"):
            _refuse(listing, clause)
        else:
            kept.append(clause)
    return kept


def _are_chip_counts(clauses: list[Clause]) -> bool:
    """Whether the file has the players' stacks too: a list of its own that is not in money."""
    counts = having(clauses, "^ (?! MONEY)", "chips")
    return len(counts) > 1 and places(_place_of(counts[0])) in (None, (1, 1))


def _place_of(clause: Clause) -> str | None:
    return None if clause.form.has("SEAT", "index") else clause.fields.get("index")


def _refuse(listing: Listing, clause: Clause) -> NoReturn:
    advice = 'If so, give it a place, as in "3rd: 200"; if not, delete it'
    listing.refuse(clause.row, f"is {quoted(clause.text)} a prize? {advice}")
