"""The players' lines are written alike. One that is not may be a title, a fee or a slip."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from xlchop.inputs.clauses import Clause, Form, having
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import TYPED_BY_HAND, Listing
from xlchop.inputs.places import places
from xlchop.inputs.readers.labelled_lines import refuse_as_unsure
from xlchop.inputs.sizes import rough_size, sizes_of
from xlchop.inputs.tokens import Kind

_ADD_HEADER = "add the header row player,chips,prize"
_MOST_SEATS = 12
_FAR_SMALLER, _OUT_OF_SCALE = 20, 100  # times smaller than the next stack
_SMALLEST_CHIP = 25
# A name that ends in lower case after a capital: "Door money", but not "Jan van Berg".
_A_PHRASE = "^ WORD ANY_WORD* LOWER_WORD $"

Oddity = tuple[Clause, str]  # and why it is odd


def require(listing: Listing, clauses: list[Clause], *, by_table: bool) -> None:
    """Refuse the first line that is unlike the rest. A seat or a position makes a player.

    A list that is `by_table` has headings such as Table 2, at which its numbering may start again.
    """
    _require_clear_numbers(listing, clauses)
    oddities = _in_another_unit(clauses)
    if 1 < len(clauses) <= TYPED_BY_HAND:
        oddities += [*_written_otherwise(clauses), *_out_of_scale(clauses), *_at_an_end(clauses)]
        _require_one_line_each(listing, clauses, by_table)
    for clause, reason in oddities:
        is_a_position = clause.form.has("^ (POSITION | BLIND)", "name")
        if not (clause.form.has("SEAT", "index") or is_a_position):
            refuse_as_unsure(listing, clause, f", though {reason}")


def _in_another_unit(clauses: list[Clause]) -> list[Oddity]:
    money = having(clauses, "MONEY", "chips")
    if 2 * len(money) > len(clauses):
        return [(x, "the others are in money") for x in having(clauses, "^ (?! MONEY)", "chips")]
    return [(x, "it is money, and the others are chips") for x in money]


def _written_otherwise(clauses: list[Clause]) -> Iterator[Oddity]:
    for reason, is_odd in (
        ("its chips come first", _has_chips_first),
        ("its name comes first", lambda form: not _has_chips_first(form)),
        ("the others are numbered", lambda form: "index" not in form.fields),
        ("it opens with a number", lambda form: "index" in form.fields),
        ("it opens with a place", lambda form: form.has("PLACE", "index")),
        ("it reads like a phrase", lambda form: form.has(_A_PHRASE, "name")),
    ):
        odd = [clause for clause in clauses if is_odd(clause.form)]
        if 2 * len(odd) < len(clauses):
            yield from ((clause, reason) for clause in odd)
    # A word that follows an amount on its line could be a multiplier: 3 large.
    has_capitals = any(x.fields.get("name", "")[:1].isupper() for x in clauses)
    for before, clause in zip([None, *clauses], clauses, strict=False):
        follows_a_stack = before and before.row == clause.row and not _has_chips_first(clause.form)
        word = clause.fields.get("name", "").partition(" ")[0].rstrip(",;")
        is_no_name = has_capitals and word.isalpha() and word.islower()
        is_unsure = is_no_name or (follows_a_stack and word.lower() in ("k", "m"))
        if is_unsure and (follows_a_stack or _has_chips_first(clause.form)):
            yield clause, f"{quoted(word)} may belong to an amount"


def _out_of_scale(clauses: list[Clause]) -> Iterator[Oddity]:
    """A whole number that is far too small: "Cy 12" may have lost its k, or be a count."""
    sizes = sizes_of([clause.fields["chips"] for clause in clauses])
    sized = sorted((size, index) for index, size in enumerate(sizes) if size)
    for (size, index), (larger, _) in pairwise(sized[:3]):
        is_small = (size < 100 and larger >= 1000) or _OUT_OF_SCALE * size < larger
        is_bare = clauses[index].form.has("NUMBER | DIGITS", "chips") and size < 1000
        if is_small and is_bare and not all("second" in x.fields for x in clauses):
            yield clauses[index], "the other stacks are far larger"


def _at_an_end(clauses: list[Clause]) -> Iterator[Oddity]:
    """A title stands above the players, and a footer beneath them."""
    for end, *others in (clauses, clauses[::-1]):
        marks = {_mark(x.form) for x in others}
        is_a_phrase = " " in end.fields.get("name", "")
        are_alike = len(marks) == 1 and len(others) > (1 if is_a_phrase else 2)
        needs_its_mark = end.form.has("(NUMBER | CODE | YEAR) $", "name")  # Dave 2: 300
        if are_alike and _mark(end.form) not in marks and not needs_its_mark:
            yield end, "it is not written like the others"
        has_the_only_phrase = is_a_phrase and not any(
            " " in x.fields.get("name", "") for x in others
        )
        notations = {_notation(x) for x in others if _size(x) >= 1000}
        is_small = len(others) > 1 and _FAR_SMALLER * _size(end) < min(map(_size, others))
        is_unlike = len(others) > 1 and _size(end) >= 1000 and _notation(end) not in notations
        if has_the_only_phrase and not needs_its_mark and (is_unlike or is_small):
            yield end, "its name and its figure are both unlike the others"
        are_together = abs(others[-1].row - others[0].row) == len(others) - 1 > 0
        if are_together and abs(others[0].row - end.row) > 1 and is_a_phrase:
            yield end, "it stands apart from the others"
    first, *others = clauses
    if re.fullmatch(r"20[1-3]\d", first.fields["chips"]) and "index" not in first.fields:
        are_round = not any(_size(x) % _SMALLEST_CHIP for x in others)
        is_alone = not any(x.fields["chips"].isdecimal() for x in others)
        if is_alone or (are_round and _size(first) % _SMALLEST_CHIP):
            yield first, "its figure could be a year"


def _require_one_line_each(listing: Listing, clauses: list[Clause], by_table: bool) -> None:
    """Two Daves may play. In a chat, or when more names repeat, a line is a correction."""
    names = [clause.fields.get("name", clause.text).casefold() for clause in clauses]
    again = [clause for n, clause in enumerate(clauses) if names[n] in names[:n]]
    repeated = sum(count > 1 for count in Counter(names).values())
    for clause in again:
        form = clause.form
        if repeated > 1 or form.is_sent or form.has("LINK") or _has_chips_first(form):
            cause = f"{quoted(clause.fields.get('name', clause.text))} is listed twice"
            listing.refuse(clause.row, f"{cause}; leave one line for each player")
    numbered = [(x, places(x.fields["index"])) for x in having(clauses, "INDEX | PLACE", "index")]
    for (_, above), (clause, place) in pairwise(numbered):
        if place == (1, 1) != above and not by_table:
            advice = "leave one list, or number its players straight through"
            listing.refuse(clause.row, f"{quoted(clause.text)} starts a second list; {advice}")


def _require_clear_numbers(listing: Listing, clauses: list[Clause]) -> None:
    """A bare number that was taken for a rank, a part of a name or an aside could be the chips."""
    sample = clauses[:TYPED_BY_HAND]
    ranked = [x for x in sample if x.form.has("NUMBER | DIGITS | YEAR", "index")]
    ranks = [int(x.fields["index"]) for x in ranked]
    if ranks and max(ranks) > _MOST_SEATS and (ranks != sorted(ranks) or ranks[0] > len(clauses)):
        _refuse_two_figures(listing, ranked[0], ranked[0].fields["index"])
    numbered = [x for x in sample if x.form.has("NUMBER $", "name") and _mark(x.form) is None]
    stems = {x.fields["name"].rstrip("0123456789") for x in numbered}
    if len(stems) == len(clauses) > 1 and not _has_chips_first(numbered[0].form):
        _refuse_two_figures(listing, numbered[0], numbered[0].fields["name"].split()[-1])
    for clause in having(sample, "OPEN DIGITS CLOSE", "remark"):  # (28) may be big blinds
        if large := re.search(r"\d{4,}", clause.fields["remark"]):
            _refuse_two_figures(listing, clause, large[0])
    # Tabs may only line up the chips; but beside prizes, an extra one is an empty cell.
    if any("second" in x.fields for x in sample):
        columns = [
            (x, x.form.kinds[: x.form.fields["chips"].start].count(Kind.CELL)) for x in sample
        ]
        for clause, column in columns:
            if column > columns[0][1] > 0 and clause.form.has("CELL CELL"):
                listing.refuse(clause.row, f"{quoted(clause.text)} has no chips; {_ADD_HEADER}")


def _refuse_two_figures(listing: Listing, clause: Clause, other: str) -> None:
    both = f"{quoted(other)} or {quoted(clause.fields['chips'])}"
    listing.refuse(clause.row, f"the chips could be {both}; {_ADD_HEADER}")


def _size(clause: Clause) -> float:
    return rough_size(clause.fields["chips"])


def _notation(clause: Clause) -> str:
    chips = clause.fields["chips"]
    return "digits" if chips.isdecimal() else "thousands" if chips[-1].isdigit() else "multiplier"


def _has_chips_first(form: Form) -> bool:
    return "name" in form.fields and form.fields["chips"].start < form.fields["name"].start


def _mark(form: Form) -> Kind | None:
    """What stands between the name and the chips."""
    name, chips = form.fields.get("name", form.fields.get("index")), form.fields["chips"]
    between = form.kinds[min(name.stop, chips.stop) : max(name.start, chips.start)] if name else ()
    return next((kind for kind in between if kind not in (Kind.GAP, Kind.LINK)), None)
