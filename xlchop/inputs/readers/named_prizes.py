"""In a file of prizes, lines that have names: "2. Ann $500", or just "Ann 500"."""

import math
from typing import NoReturn

from xlchop.inputs.clauses import Clause, having
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import Listing, PrizeLine
from xlchop.inputs.places import places
from xlchop.inputs.readers.labelled_lines import LABELLED, ONLY_LABELS
from xlchop.inputs.sizes import has_currency

_FIGURES_AND_REMARKS = {"chips", "second", "bounty", "remark"}


def without_the_rest_of_a_summary(listing: Listing, clauses: list[Clause]) -> list[Clause]:
    """A site's summary has lines of every kind around its results. They are skipped, with notes.

    Only a numbered line with money in it can be a prize, and a gap in the places is refused.
    """
    results = {x.row for x in clauses if x.form.shape == "a result from a poker site"}
    if not results:
        return clauses
    numbered = {clause.row for clause in having(clauses, "^ (NUMBER | DIGITS | PLACE | INDEX)")}
    rows_with_money = numbered & {clause.row for clause in having(clauses, "MONEY")}
    kept, first = [], min(results)
    for clause in clauses:
        if clause.row >= first and clause.row in rows_with_money:
            kept.append(clause)
        else:
            listing.skip(clause.row, clause.text, "no prize")
    return kept


def take_named_prizes(listing: Listing, clauses: list[Clause]) -> None:
    """They are the prizes if the file has no others. If it has, each needs a place and money."""
    clauses = _without_labels(listing, clauses)
    has_others = listing.has_prizes or any("prize" in clause.fields for clause in clauses)
    has_seconds = any("second" in clause.fields for clause in clauses)
    is_in_money = 2 * len(having(clauses, "MONEY")) > len(clauses)
    needs_a_place = has_others or any(map(_place_of, clauses))
    placed_rows = [x.row for x in clauses if _place_of(x)] + [x.row for x in listing.prizes]
    first_row = min(placed_rows, default=math.inf)
    has_chip_counts = _are_chip_counts(clauses)
    for clause in (x for x in clauses if "prize" not in x.fields):
        field = "second" if has_seconds and not clause.form.has("MONEY", "chips") else "chips"
        place, prize = _place_of(clause), clause.fields.get(field)
        is_a_result = place and clause.form.has("MONEY", field)
        is_a_title = needs_a_place and clause.row < first_row
        if not is_a_result and (is_a_title or (has_others and has_chip_counts)):
            listing.skip(clause.row, clause.text, "no prize")
        elif (needs_a_place and not place) or (prize and is_in_money and not has_currency(prize)):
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
    advice = 'If so, write it with its place, as in "3rd: $200"; if not, delete it'
    listing.refuse(clause.row, f"is {quoted(clause.text)} a prize? {advice}")
