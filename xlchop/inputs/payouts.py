"""A payout table, with places, ranges or percentages, as one prize for each place."""

import math
from collections.abc import Sequence
from datetime import date

from xlchop.engine.errors import InputError
from xlchop.engine.money import as_money
from xlchop.engine.table import MAX_PLAYERS, show
from xlchop.inputs import columns, places
from xlchop.inputs.amounts import DecimalMark
from xlchop.inputs.columns import is_blank, is_percentage, quoted, read_column
from xlchop.inputs.decimal_marks import read_counts


def read_payouts(
    labels: Sequence[object],
    cells: Sequence[object],
    pool: float | None,
    mark: DecimalMark | None,
    *,
    from_file: bool = False,
) -> tuple[list[float], list[int]]:
    """The prizes from first place down, and for each the index of the line that gave it.

    >>> read_payouts(["1st", "2-3"], ["50%", "25%"], 1000, None)
    ([500.0, 250.0, 250.0], [0, 1, 1])
    """
    read = read_counts if from_file else read_column
    amounts = read("prizes", cells, mark=mark, percent=True)
    paid = [line for line, amount in enumerate(amounts) if amount is not None]
    if any(not is_blank(labels[line]) for line in paid):
        lines = _lines_by_place(labels, paid)
    else:
        lines = list(range(len(columns.without_trailing_blanks("prizes", amounts))))
    prizes = [amounts[line] or 0.0 for line in lines]

    percentages = [line for line in paid if is_percentage(cells[line])]
    if pool is not None and not percentages:  # 50 30 20 must not be paid as amounts
        raise InputError("prizes", "--pool is for percentages, and these prizes have no % sign")
    if not percentages:
        return prizes, lines
    for line in paid:
        if amounts[line] and not is_percentage(cells[line]):
            cause = f"{quoted(cells[line])} is an amount, but other prizes are percentages"
            raise InputError("prizes", cause, line + 1)
    if pool is None:
        cause = f"{quoted(cells[percentages[0]])} is a percentage; give the prize pool with --pool"
        raise InputError("prizes", cause, percentages[0] + 1)
    if (total := round(100 * math.fsum(prizes), 9)) > 100:
        raise InputError("prizes", f"the percentages add up to {show(total)}%, more than the pool")
    return [float(as_money(share * pool)) for share in prizes], lines


def _lines_by_place(labels: Sequence[object], paid: list[int]) -> list[int]:
    lines: list[int] = []
    for (first, last), line in sorted((_span(labels[line], line), line) for line in paid):
        if first <= len(lines):
            raise InputError("prizes", f"place {first} is listed twice", line + 1)
        if first > len(lines) + 1:
            raise InputError("prizes", f"place {len(lines) + 1} has no prize", line + 1)
        lines.extend([line] * (last - first + 1))
    return lines


def _span(cell: object, line: int) -> tuple[int, int]:
    if isinstance(cell, date):
        cause = "the place was turned into a date; type a range as '10-12, with the apostrophe"
        raise InputError("prizes", cause, line + 1)
    span = places.places(cell)
    if span is None or not 1 <= span[0] <= span[1] <= MAX_PLAYERS:
        text = "a blank" if is_blank(cell) else quoted(cell)
        raise InputError("prizes", f"{text} is not a place or a range, like 1st or 10-12", line + 1)
    return span
