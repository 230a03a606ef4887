"""Whether a column's points and commas mark thousands or decimals. One typo must not decide."""

import re
from collections.abc import Sequence
from itertools import filterfalse

from xlchop.engine.errors import InputError
from xlchop.engine.table import show
from xlchop.inputs import amounts
from xlchop.inputs.amounts import Amount, DecimalMark
from xlchop.inputs.columns import quoted, read_column

_IN_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4}")
_ENDS_IN_DECIMALS = re.compile(r"[.,](?:\d\d?|\d{4,})\D*$")
# As a program writes a number: never with a 0 as the last of three decimals.
_PLAIN_NUMBER = re.compile(r"[0-9]+(?:\.(?:[0-9]{1,2}|[0-9]*[1-9]))?(?:e[-+][0-9]+)?")


def read_counts(
    argument: str, cells: Sequence[object], mark: DecimalMark | None, *, percent: bool = False
) -> list[float | None]:
    """A file's column of chips or prizes, in which three digits after a mark are thousands.

    >>> read_counts("stacks", ["200.000", "950"], None)
    [200000.0, 950.0]
    """
    texts = [cell for cell in cells if isinstance(cell, str)]
    marked = list(filterfalse(str.isdecimal, texts))
    if mark != "comma" and len(texts) == len(cells) and all(map(_IN_THOUSANDS.fullmatch, marked)):
        return list(map(float, [text.replace(",", "") for text in texts] if marked else texts))
    are_plain = all(map(_PLAIN_NUMBER.fullmatch, texts))
    if mark or (are_plain and any(map(_ENDS_IN_DECIMALS.search, texts))):
        return read_column(argument, cells, mark=mark or "point", percent=percent)
    parsed = [amounts.parse(cell) if isinstance(cell, str) else None for cell in cells]
    written = {index: amount for index, amount in enumerate(parsed) if amount}
    plain = {index: x for index, x in written.items() if not x.scaled and not x.percent}
    mark = amounts.decimal_mark(written.values())
    _query_the_odd_one_out(argument, plain, mark)
    cells = _with_scales_settled(cells, written, mark)
    is_unmarked = not any(amount.proves for amount in written.values())
    whole = is_unmarked and _are_thousands(list(plain.values()), cells)
    return read_column(argument, cells, mark=mark, percent=percent, whole=whole)


def _with_scales_settled(
    cells: Sequence[object], written: dict[int, Amount], mark: DecimalMark | None
) -> Sequence[object]:
    """Give each amount such as 6.875k one value: by the mark of a neighbour such as 8.4k.

    With no such neighbour it is the smaller, if even that is a million or above all the others.
    """
    shown = {y for x in written.values() if x.scaled and len(x.readings) == 1 for y in x.readings}
    others = [x.as_whole() for x in written.values() if not (x.scaled and x.is_ambiguous)]
    is_all_text = len(written) == len(cells)
    settled, large = list(cells), min(max(others), 1e6) if others and is_all_text else 1e6
    for index in (i for i, amount in written.items() if amount.scaled and amount.is_ambiguous):
        if len(shown) == 1:
            settled[index] = written[index].value(*shown)
        elif not mark and (smaller := min(written[index].readings.values())) >= large:
            settled[index] = smaller
    return settled


def _query_the_odd_one_out(
    argument: str, column: dict[int, Amount], mark: DecimalMark | None
) -> None:
    """Refuse 198.000 among 1,215,300 and its like, and 130,00 among thousands."""
    with_decimals = [i for i, x in column.items() if _ENDS_IN_DECIMALS.search(x.text)]
    shrunk = [i for i, x in column.items() if mark and x.value(mark) < x.as_whole()]
    small = [i for i, x in column.items() if x.as_whole() < 1000]
    is_lone_fraction = len(small) == 1 < len(column) and small == with_decimals
    if shrunk and not with_decimals:
        amount = column[shrunk[0]]
        both = f"{show(amount.value(mark))} or {amount.as_whole():.0f}"
        cause = f"{quoted(amount.text)} could be {both}; write it as the others are written"
        raise InputError(argument, cause, shrunk[0] + 1)
    if 0 < len(with_decimals) <= len(shrunk) or (argument == "stacks" and is_lone_fraction):
        amount, advice = column[with_decimals[0]], "correct it, or give --decimal-mark"
        reading = f"{quoted(amount.text)} reads as {show(amount.as_whole())}"
        cause = f"{reading}, but the others look like thousands; {advice}"
        raise InputError(argument, cause, with_decimals[0] + 1)


def _are_thousands(column: list[Amount], cells: Sequence[object]) -> bool:
    """Whether 200.000 is thousands. Not if others go unmarked, or are too small beside it."""
    sizes = [x.as_whole() for x in column if x.text.isdigit()]
    sizes += [cell for cell in cells if isinstance(cell, int | float)]
    mostly_marked = sum(amount.is_ambiguous for amount in column) > len(sizes)
    return not sizes or (max(sizes) < 1000 and (mostly_marked or max(sizes) >= 100))
