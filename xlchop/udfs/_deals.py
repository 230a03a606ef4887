"""The cell functions that share out the prizes."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from xlchop.engine import chops, deals
from xlchop.engine.errors import InputError
from xlchop.engine.money import as_a_cell_means
from xlchop.engine.table import Array, Table, show
from xlchop.engine.terms import DEFAULT_UNIT, REST, Terms, TopPrizes, is_rest
from xlchop.inputs import amounts
from xlchop.inputs.columns import is_amount, is_blank, read_column, read_term
from xlchop.udfs import _help
from xlchop.udfs._declaration import cell_function
from xlchop.udfs._ranges import Line, Shape, read_cell, read_optional, read_word
from xlchop.udfs._solved import one_or_all, per_player

OLD_EDITION_ROWS = 30
UNCLEAR_SHARE = (
    "under 1, it could be an amount or a percentage here; pass text, as '$0.50' or '10%'. "
    "For a saved deal workbook, run xlchop deal OLD.xlsx -o NEW.xlsx"
)


@cell_function(
    stacks=_help.STACKS,
    prizes=_help.PRIZES,
    i=_help.PLAYER,
    examples={"=CHOP_FLOOR({20000,30000,10000},{500,300,200})": "333.3333, 400, 266.6667"},
)
def CHOP_FLOOR(stacks: object, prizes: object, i: object = None) -> object:
    """The floor chop, unrounded: the lowest remaining prize each, and the rest by chips."""
    line = Line.read("stacks", stacks)
    return one_or_all(line, i, per_player(chops.floor_chop, line, Line.read("prizes", prizes)))


@cell_function(
    stacks=_help.STACKS,
    prizes=_help.PRIZES,
    i=_help.PLAYER,
    method="floor (if left out), icm, blend, capped, even, or proportional (a common mistake).",
    set_aside="Money left to play for: 200, 10%, or rest (all above the lock), off the top prizes.",
    cut="Money for the house or the dealers, as 30 or 3%. It comes off every prize.",
    unit="The smallest amount paid, such as 1, 5 or 10. 0.01 if left out.",
    lock="What everyone gets at least, before the method shares the rest.",
    agreed="Beside stacks: the payout of each player who has agreed one; blank for the others.",
    examples={
        "=CHOP_DEAL({20000,30000,10000},{500,300,200})": "333.33, 400, 266.67",
        '=CHOP_DEAL({20000,30000,10000},{500,300,200},0,"floor",10%,5)': "300, 350, 250",
        '=CHOP_DEAL({20000,30000,10000},{500,300,200},0,"floor",0,5,0,0,{"",450,""})': (
            "300, 450, 250"
        ),
    },
)
def CHOP_DEAL(
    stacks: object,
    prizes: object,
    i: object = None,
    method: object = None,
    set_aside: object = None,
    unit: object = None,
    cut: object = None,
    lock: object = None,
    agreed: object = None,
) -> object:
    """Amounts to pay in a deal, rounded to a unit so that they add up."""
    chips, ladder = Line.read("stacks", stacks), Line.read("prizes", prizes)
    typed = TypedTerms.read(method, set_aside, unit, cut, lock)
    is_counted = not has_names_alone(chips.cells)
    if not is_counted:
        chips = Line([None if is_blank(cell) else 1.0 for cell in chips.cells], chips.shape)
    is_unclear = _may_be_an_old_edition(chips, ladder, i, unit)
    options = typed, _agreed_by_player(agreed, chips), is_counted, is_unclear
    return one_or_all(chips, i, per_player(_payouts, chips, ladder, *options))


class _AmountOrShare(NamedTuple):
    argument: str
    typed: float | str
    is_bare: bool  # a number with no sign of a currency or a percentage

    @classmethod
    def read(cls, argument: str, value: object) -> "_AmountOrShare":
        cell = read_cell(argument, value)
        if argument == "set_aside" and is_rest(cell):
            return cls(argument, REST, False)
        written = amounts.parse(cell) if isinstance(cell, str) else None
        is_bare = not (written and (written.currency or written.percent))
        return cls(argument, read_term(argument, cell) or 0, is_bare)

    def meant(self, prize_total: float, is_unclear: bool) -> float | str:
        term = as_a_cell_means(float(self.typed), prize_total) if self.is_bare else self.typed
        if is_unclear and term != self.typed:
            raise InputError(self.argument, UNCLEAR_SHARE)
        return term


class TypedTerms(NamedTuple):
    method: str
    set_aside: _AmountOrShare
    unit: float
    cut: _AmountOrShare
    lock: float

    @classmethod
    def read(
        cls, method: object, set_aside: object, unit: object, cut: object, lock: object
    ) -> "TypedTerms":
        step = read_optional("unit", unit)
        return cls(
            chops.Method.named(read_word("method", method) or chops.Method.FLOOR),
            _AmountOrShare.read("set_aside", set_aside),
            float(DEFAULT_UNIT) if step is None else step,
            _AmountOrShare.read("cut", cut),
            read_optional("lock", lock) or 0,
        )

    def terms(self, prize_total: float, is_unclear: bool = False) -> Terms:
        return Terms(
            cut=self.cut.meant(prize_total, is_unclear),
            set_aside=self.set_aside.meant(prize_total, is_unclear),
            lock=self.lock,
            method=self.method,
            unit=self.unit,
            top_prizes=TopPrizes.CASH,  # a cell shows no seats
        )


def _payouts(
    stacks: list[float],
    prizes: list[float],
    typed: TypedTerms,
    agreed: tuple[float | None, ...] | None,
    is_counted: bool,
    is_unclear: bool,
) -> Array:
    table = Table.checked(stacks, prizes)
    terms = replace(typed.terms(math.fsum(table.prizes), is_unclear), agreed=agreed)
    if not is_counted:
        table = deals.table_of_names(len(stacks), prizes, terms)
    return np.array(deals.strike(table, terms)[0].payouts, dtype=float)


def has_names_alone(stacks: Sequence[object]) -> bool:
    def is_a_name(cell: object) -> bool:
        return deals.is_a_name(cell) and not str(cell).startswith("#") and not is_amount(cell)

    filled = (cell for cell in stacks if not is_blank(cell))
    return is_a_name(next(filled, None)) and all(map(is_a_name, filled))


def _agreed_by_player(agreed: object, stacks: Line) -> tuple[float | None, ...] | None:
    amounts = read_column("agreed", Line.read("agreed", agreed).cells)
    if amounts in ([None], [0]):  # 0 is how a formula passes over an argument
        return None
    if len(amounts) != len(stacks.cells):
        raise InputError("agreed", f"it needs {len(stacks.cells):,} cells, as stacks has")
    for position, (amount, stack) in enumerate(zip(amounts, stacks.cells, strict=True), 1):
        if amount is not None and is_blank(stack):
            raise InputError("agreed", "stacks has no player there", position)
        if amount is not None and amount < 0:
            raise InputError("agreed", f"{show(amount)} is negative", position)
    return tuple(x for x, stack in zip(amounts, stacks.cells, strict=True) if not is_blank(stack))


def _may_be_an_old_edition(stacks: Line, prizes: Line, i: object, unit: object) -> bool:
    """Whether a call is laid out as in the add-in editions of formats 1 and 2.

    They pass 0.5 for fifty cents, and cannot be changed. Format 1 has its prizes in a row, and
    format 2 in a column with no blank.
    """
    rows = len(stacks.cells)
    if stacks.shape is not Shape.COLUMN or rows < OLD_EDITION_ROWS or len(prizes.cells) != rows:
        return False
    if not read_optional("i", i) or not read_optional("unit", unit):
        return False
    return prizes.shape is Shape.ROW or not any(map(is_blank, prizes.cells))
