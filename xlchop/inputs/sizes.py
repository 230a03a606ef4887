"""Roughly what a figure is, to tell a stack from a fee. What is paid is read in `columns`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise

from xlchop.engine.errors import InputError
from xlchop.inputs import amounts
from xlchop.inputs.amounts import without_big_blinds
from xlchop.inputs.columns import is_amount
from xlchop.inputs.decimal_marks import read_counts
from xlchop.inputs.listing import PrizeLine
from xlchop.inputs.places import places


def is_figure(cell: object) -> bool:
    """An amount, or a count of big blinds."""
    return is_amount(without_big_blinds(cell))


def has_currency(cell: object) -> bool:
    amount = amounts.parse(cell) if isinstance(cell, str) and not cell.isdecimal() else None
    return bool(amount and amount.currency and not amount.in_chips)


def rough_size(cell: object) -> float:
    """0 if it is no figure. 30% is 30."""
    if isinstance(cell, int | float) or (isinstance(cell, str) and cell.isdecimal()):
        return float(cell)
    amount = amounts.parse(str(without_big_blinds(cell)))
    if not amount:
        return 0
    if amount.scaled:
        return amount.value("point")
    return 100 * amount.value() if amount.percent else max(amount.readings.values())


def sizes_of(stacks: Sequence[object]) -> list[float]:
    """As they will be read, or roughly if they cannot be."""
    with suppress(InputError):
        return [size or 0.0 for size in read_counts("stacks", stacks, None)]
    return list(map(rough_size, stacks))


def are_falling(cells: Iterable[object]) -> bool:
    return all(higher >= lower for higher, lower in pairwise(map(rough_size, cells)))


def total_of(prizes: list[PrizeLine]) -> float:
    spans = [places(line.place) or (1, 1) for line in prizes]
    return sum(rough_size(x.amount) * (b - a + 1) for x, (a, b) in zip(prizes, spans, strict=True))
