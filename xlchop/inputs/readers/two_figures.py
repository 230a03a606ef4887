"""Lines with a figure besides the chips, and no header to say which is which."""

import re
from collections import Counter
from typing import NoReturn

from xlchop.inputs.clauses import Clause, having
from xlchop.inputs.columns import is_percentage, quoted
from xlchop.inputs.listing import TYPED_BY_HAND, Listing, PlayerLine, PrizeLine, Wanted
from xlchop.inputs.sizes import are_falling, has_currency, rough_size
from xlchop.inputs.tokens import Kind

_ADVICE = "leave one amount on each line, or add the header row player,chips,prize"
_MOST_SEATS = 12


def require_clear_chips(listing: Listing, clauses: list[Clause]) -> None:
    """A bare number that was taken for a rank, a part of a name or an aside could be the chips."""
    sample = clauses[:TYPED_BY_HAND]
    ranked = having(sample, "NUMBER | DIGITS | YEAR", "index")
    ranks = [int(clause.fields["index"]) for clause in ranked]
    if ranks and max(ranks) > _MOST_SEATS and (ranks != sorted(ranks) or ranks[0] > len(clauses)):
        _refuse(listing, ranked[0].row, ranks[0], ranked[0].fields["chips"])

    numbered = [x for x in having(sample, "NUMBER $", "name") if x.form.has("NUMBER GAP? STACK")]
    stems = {clause.fields["name"].rstrip("0123456789") for clause in numbered}
    if len(stems) == len(clauses) > 1:  # Ann 45 70, Bo 30 30; but not Player 1 and Player 2
        row, fields = numbered[0].row, numbered[0].fields
        _refuse(listing, row, fields["name"].split()[-1], fields["chips"])

    stems_of_all = Counter(clause.fields.get("name", "").rstrip("0123456789") for clause in sample)
    for clause in having(sample, "(DIGITS | YEAR) $", "name"):  # Ann 45000 - 1,500
        stem, chips = clause.fields["name"].rstrip("0123456789"), clause.fields["chips"]
        number = clause.fields["name"].removeprefix(stem)
        is_set_apart = clause.form.has("(DIGITS | YEAR) COLON") or stems_of_all[stem] > 1
        if not is_set_apart and rough_size(number) > rough_size(chips):
            _refuse(listing, clause.row, number, chips)

    for clause in having(sample, "OPEN DIGITS CLOSE", "remark"):
        if large := re.search(r"\d{4,}", clause.fields["remark"]):  # (28) may be big blinds
            _refuse(listing, clause.row, large[0], clause.fields["chips"])

    # Tabs may only line the chips up. Beside prizes, one more is a cell that has no chips in it.
    if any("second" in clause.fields for clause in sample):
        columns = [x.form.kinds[: x.form.fields["chips"].start].count(Kind.CELL) for x in sample]
        for clause, column in zip(sample, columns, strict=True):
            if column > min(columns) > 0:
                listing.refuse(clause.row, f"{quoted(clause.text)} has no chips; {_ADVICE}")


def take_second_amounts(listing: Listing, wanted: Wanted) -> None:
    """They are the stacks in another unit, or prizes that fall from the top row, or refused."""
    players = listing.players
    if not (given := [line for line in players if line.prize]):
        return
    first = given[0]
    has_sign = has_currency(first.prize) or is_percentage(first.prize)
    fall = given == players[: len(given)] and are_falling(line.prize for line in given)
    are_prizes = (
        fall and not listing.has_prizes and (has_sign or not _could_be_chips(players, given))
    )
    lacks_pool = is_percentage(first.prize) and wanted.pool is None and listing.pool is None
    are_in_step = _follow_the_chips(players)  # as big blinds do
    if are_in_step and (lacks_pool or not are_prizes):
        listing.note(first.row, "skipped the second amounts, which are the stacks in another unit")
    elif are_prizes:
        could_be_counts = are_in_step or rough_size(first.prize) > rough_size(first.chips)
        is_clear = has_sign or (len(given) > 1 and not (could_be_counts and wanted.prizes))
        report = listing.note if is_clear else listing.doubt
        report(first.row, "no header, so the amounts were read as chips, then prize")
        listing.prizes += [PrizeLine(line.row, None, line.prize) for line in given]
    else:
        _refuse(listing, first.row, first.chips, first.prize)


def _refuse(listing: Listing, row: int, one: object, other: object) -> NoReturn:
    listing.refuse(row, f"the chips could be {quoted(one)} or {quoted(other)}; {_ADVICE}")


def _could_be_chips(players: list[PlayerLine], given: list[PlayerLine]) -> bool:
    """Whether second amounts could be the stacks, after ages or after a number in one name."""
    are_ages = all(rough_size(line.chips) < 100 for line in players)
    is_larger = rough_size(given[0].prize) > rough_size(given[0].chips)
    is_its_end = str(given[0].prize)[-1].isalpha()  # 1M 250k
    return (is_larger and are_ages) or (len(given) == 1 and (is_larger or is_its_end))


def _follow_the_chips(lines: list[PlayerLine]) -> bool:
    pairs = [(rough_size(line.chips), rough_size(line.prize)) for line in lines]
    scale = sum(second for _, second in pairs) / (sum(chips for chips, _ in pairs) or 1)
    in_step = all(abs(second - scale * chips) <= 1 for chips, second in pairs)
    return len(lines) > 1 and scale < 1 and in_step and all(line.prize for line in lines)
