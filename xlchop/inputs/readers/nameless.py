"""Amounts that stand alone: chips beneath a name, or stacks with no names at all."""

import math

from xlchop.inputs.clauses import Clause, clauses_of
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import Listing, PlayerLine
from xlchop.inputs.shapes import Meaning
from xlchop.inputs.sizes import rough_size
from xlchop.inputs.tokens import Kind, tokens_of

_A_LABEL_ALONE = "^ (PLACE | (TOTAL | POOL | FACT | COST) STACKS?) MARK* $"
_A_NAME_ALONE = """^ (INDEX MARK*)? (?! EVENT) (ANY_WORD | SEAT)
    (ANY_WORD | NUMBER | CODE | MARK | OPEN | CLOSE)* (TIME CLOSE?)? $"""


def with_lines_above(listing: Listing, clauses: list[Clause], *, has_names: bool) -> list[Clause]:
    """A web page or a chat may put a name, a place or a label on one line, and its amount below."""
    lone = [
        (index, clauses[index - 1])
        for index, clause in enumerate(clauses)
        if len(clause.amounts) == 1 and clause.meaning is Meaning.AMOUNTS
        if index and clauses[index - 1].row < clause.row and not clauses[index - 1].amounts
    ]
    above = {index: x.text for index, x in lone if x.form.has(_A_LABEL_ALONE)}
    names = {index: _name_in(x) for index, x in lone if _is_a_name_alone(x)}
    if has_names and len(names) > 1:  # one alone is a title
        above |= names
    if not above:
        return clauses
    joined: list[Clause] = []
    for index, clause in enumerate(clauses):
        if index in above:
            joined[-1:] = clauses_of(clause.row, f"{above[index]}: {clause.text}")
        elif clause.meaning is Meaning.CHANGE and index - 1 in above:
            listing.skip(clause.row, clause.text, "a gain or a loss")
        else:
            joined.append(clause)
    return joined


def take_stacks(listing: Listing, clauses: list[Clause]) -> list[Clause]:
    """Take lines of amounts as stacks, if nobody has a name. It gives back the other clauses."""
    lines = [x for x in clauses if x.meaning in (Meaning.AMOUNTS, Meaning.PRIZE)]
    named = len(listing.players)
    for clause in lines:
        amounts = clause.amounts or (clause.fields["prize"],)
        is_a_footer = clause is lines[0] and named > 1 and clause.row > listing.players[-1].row
        if named and not (is_a_footer and _sums_the_stacks(listing, amounts[0])):
            advice = 'write a name before chips, and "1st:" or "Prizes:" before prizes'
            listing.refuse(clause.row, f"{quoted(clause.text)} has no name; {advice}")
        if named:
            listing.skip(clause.row, clause.text, "a total")
        elif len(lines) == 1:
            listing.players += [PlayerLine(clause.row, "", chips) for chips in amounts]
        elif len(amounts) <= 2:
            listing.players.append(PlayerLine(clause.row, "", *amounts))
        else:
            advice = "add the header row player,chips,prize, or put one stack on each line"
            listing.refuse(clause.row, f"{quoted(clause.text)} has several amounts; {advice}")
    return [x for x in clauses if x.meaning not in (Meaning.AMOUNTS, Meaning.PRIZE)]


def _sums_the_stacks(listing: Listing, amount: str) -> bool:
    return math.isclose(rough_size(amount), math.fsum(rough_size(x.chips) for x in listing.players))


def _is_a_name_alone(clause: Clause) -> bool:
    is_a_heading = clause.form.has("PRIZES | STACKS | TOTAL | POOL | FACT | COST")
    return clause.form.has(_A_NAME_ALONE) and not is_a_heading


def _name_in(clause: Clause) -> str:
    """Without the time of its message."""
    end = next((x.start for x in tokens_of(clause.text) if x.kind is Kind.TIME), None)
    return clause.text[:end].rstrip(" ,:|[(-–—")
