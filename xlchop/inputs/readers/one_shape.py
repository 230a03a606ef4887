"""The players' lines are written alike. One that is not may be a title, a fee or a slip."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from xlchop.inputs.clauses import Clause, Form, having
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import TYPED_BY_HAND, Listing
from xlchop.inputs.places import places
from xlchop.inputs.readers.labelled_lines import RECENT_YEAR, refuse_as_unsure
from xlchop.inputs.sizes import rough_size, sizes_of
from xlchop.inputs.tokens import Kind

_FAR_SMALLER, _OUT_OF_SCALE = 20, 100  # times smaller than the next stack
_SMALLEST_CHIP = 25
# A name that ends in lower case after a capital: "Door money", but not "Jan van Berg".
_A_PHRASE = "^ WORD ANY_WORD* LOWER_WORD $"

Oddity = tuple[Clause, str]  # and why it is odd


def require(listing: Listing, clauses: list[Clause], *, by_table: bool) -> None:
    """Refuse the first line that is unlike the rest. A seat or a position makes a player.

    A list that is `by_table` has headings such as Table 2, at which its numbering may start again.
    """
    oddities = _in_another_unit(clauses)
    if 1 < len(clauses) <= TYPED_BY_HAND:
        oddities += _in_a_minority(clauses)
        oddities += _after_an_amount(clauses)
        oddities += _out_of_scale(clauses)
        oddities += _at_an_end(clauses[0], clauses[1:])
        oddities += _at_an_end(clauses[-1], clauses[-2::-1])
        oddities += _like_a_year(clauses[0], clauses[1:])
        _require_one_line_each(listing, clauses, by_table)
        _require_clear_ages(listing, clauses)
    for clause, reason in oddities:
        is_a_position = clause.form.has("^ (POSITION | BLIND)", "name")
        if not (clause.form.has("SEAT", "index") or is_a_position):
            refuse_as_unsure(listing, clause, f", though {reason}")


def _in_another_unit(clauses: list[Clause]) -> list[Oddity]:
    money = having(clauses, "MONEY", "chips")
    if 2 * len(money) > len(clauses):
        return [(x, "the others are in money") for x in having(clauses, "^ (?! MONEY)", "chips")]
    return [(x, "it is money, and the others are chips") for x in money]


def _in_a_minority(clauses: list[Clause]) -> Iterator[Oddity]:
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


def _after_an_amount(clauses: list[Clause]) -> Iterator[Oddity]:
    """A word that follows an amount on its line could be a multiplier: 3 large."""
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


def _at_an_end(end: Clause, others: list[Clause]) -> Iterator[Oddity]:
    """A title stands above the players, and a footer beneath. `others` start with the nearest."""
    if len(others) < 2 or end.form.has(
        "(NUMBER | CODE | DIGITS | YEAR) $", "name"
    ):  # Dave 2 needs a colon
        return
    marks = {_mark(clause.form) for clause in others}
    is_a_phrase = _has_several_words(end)
    if len(marks) == 1 and _mark(end.form) not in marks and (is_a_phrase or len(others) > 2):
        yield end, "it is not written like the others"
    if not is_a_phrase:
        return
    are_together = abs(others[-1].row - others[0].row) == len(others) - 1
    if are_together and abs(others[0].row - end.row) > 1:
        yield end, "it stands apart from the others"
    notations = {_notation(clause) for clause in others if _size(clause) >= 1000}
    is_written_otherwise = _size(end) >= 1000 and _notation(end) not in notations
    is_small = _FAR_SMALLER * _size(end) < min(map(_size, others))
    if (is_written_otherwise or is_small) and not any(map(_has_several_words, others)):
        yield end, "its name and its figure are both unlike the others"


def _like_a_year(first: Clause, others: list[Clause]) -> Iterator[Oddity]:
    if re.fullmatch(RECENT_YEAR, first.fields["chips"]) and "index" not in first.fields:
        are_round = not any(_size(clause) % _SMALLEST_CHIP for clause in others)
        is_alone = not any(clause.fields["chips"].isdecimal() for clause in others)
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


def _require_clear_ages(listing: Listing, clauses: list[Clause]) -> None:
    """Ann | 29 | Spain | 450 is one player or two, and a list may not have it both ways."""
    pairs = [(one, other) for one, other in pairwise(clauses) if one.row == other.row]
    unclear = [x for x, y in pairs if x.form.has("SEAT", "index") and "index" not in y.fields]
    with_ages = having(clauses, "ANY_WORD MARK NUMBER MARK ANY_WORD", "name") if pairs else []
    for clause in unclear + with_ages:
        advice = 'Write each as "Ann: 45,000", on a line of its own'
        listing.refuse(clause.row, f"is there one player in this row, or more? {advice}")


def _size(clause: Clause) -> float:
    return rough_size(clause.fields["chips"])


def _has_several_words(clause: Clause) -> bool:
    return " " in clause.fields.get("name", "")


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
