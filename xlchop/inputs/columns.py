"""A run of cells read as amounts. Files, flags and function arguments all come through here."""

from collections.abc import Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from numbers import Real
from typing import TypedDict, Unpack

import numpy as np

from xlchop.engine.errors import InputError
from xlchop.inputs import amounts
from xlchop.inputs.amounts import Amount, AmountError, DecimalMark

# Excel's newer errors, such as #SPILL!, come through xlwings as these COM codes.
_COM_ERROR_CODES = range(-2146826288, -2146826188)
_ERRORS = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}
_QUOTED_LENGTH = 40


class _Notation(TypedDict, total=False):
    mark: DecimalMark | None  # the writer's, if it is known
    percent: bool  # allows 30%, as 0.3
    whole: bool  # for chips, which are written without decimals: 200.000 is thousands


def read_column(
    argument: str, cells: Sequence[object], **notation: Unpack[_Notation]
) -> list[float | None]:
    """A number for each cell, and None for each blank.

    >>> read_column("prizes", ["1.250", "99,50", None, 20])
    [1250.0, 99.5, None, 20.0]
    """
    values: list[float | None] = []
    written: dict[int, Amount] = {}
    given, whole = notation.get("mark"), notation.get("whole")
    try:
        for index, cell in enumerate(cells):
            value = cell if type(cell) is float else _read_cell(cell)
            if isinstance(value, Amount):
                written[index] = value
            values.append(value if isinstance(value, float) else None)

        mark = given or amounts.decimal_mark(written.values())
        currency = next((amount.currency for amount in written.values() if amount.currency), "")
        is_mil_unclear = any(x.in_mil for x in written.values()) and not _is_iberian(written, given)
        for index, amount in written.items():
            if amount.in_mil and is_mil_unclear:
                both = "could be thousands or millions; write k or M for mil"
                raise AmountError(f"{quoted(amount.text)} {both}")
            if amount.percent and not notation.get("percent"):
                raise AmountError(f"{quoted(amount.text)} is a percentage, not an amount")
            if amount.currency not in ("", currency):
                raise AmountError(f"{quoted(amount.text)} is not in {currency}, as the others are")
            values[index] = amount.as_whole(given) if whole else amount.value(mark)
    except AmountError as error:
        raise InputError(argument, str(error), index + 1) from None
    return values


def read_one(argument: str, cell: object, **notation: Unpack[_Notation]) -> float | None:
    try:
        return read_column(argument, [cell], **notation)[0]
    except InputError as error:
        raise InputError(argument, error.cause) from None


def read_all(argument: str, cells: Sequence[object], **notation: Unpack[_Notation]) -> list[float]:
    """As `read_column`, where no cell may be blank."""
    values = read_column(argument, cells, **notation)
    if None in values:
        position = values.index(None) + 1 if len(values) > 1 else None
        raise InputError(argument, "the amount is missing", position)
    return [value or 0.0 for value in values]


def read_term(
    argument: str, cell: object, *, mark: DecimalMark | None = None
) -> float | str | None:
    """An amount, or a percentage as the engine takes it.

    >>> read_term("cut", "2,5 %"), read_term("cut", "1k")
    ('2.5%', 1000.0)
    """
    value = read_one(argument, cell, mark=mark, percent=True)
    if value is None or not is_percentage(cell):
        return value
    return f"{Decimal(f'{100 * value:.14g}'):f}%"


def without_trailing_blanks(argument: str, prizes: Sequence[float | None]) -> list[float]:
    """Prizes from first place down. A blank above a prize would move it up a place."""
    listed = [prize for prize in prizes if prize is not None]
    if None in prizes[: len(listed)]:
        place = prizes.index(None) + 1
        raise InputError(argument, f"place {place} is blank, but a lower place has a prize", place)
    return listed


def is_blank(cell: object) -> bool:
    if not isinstance(cell, str):
        return cell is None
    return not (cell.strip() if cell.isascii() else amounts.tidy(cell))


def is_error(cell: object) -> bool:
    """As a host passes it: formualizer's are dicts, and most of Excel's are text."""
    if isinstance(cell, str):
        return cell in _ERRORS
    return isinstance(cell, dict) or (isinstance(cell, int) and cell in _COM_ERROR_CODES)


def is_amount(cell: object) -> bool:
    if isinstance(cell, str):
        return cell.isdecimal() or amounts.parse(cell) is not None
    return isinstance(cell, Real | Decimal) and not isinstance(cell, bool) and not is_error(cell)


def is_percentage(cell: object) -> bool:
    return isinstance(cell, str) and ("%" in cell or "％" in cell)


def one_line(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


def quoted(cell: object) -> str:
    """A user's text on one short line, safe to print."""
    text = one_line(str(cell)[: _QUOTED_LENGTH + 1])
    return f'"{text[:_QUOTED_LENGTH]}..."' if len(text) > _QUOTED_LENGTH else f'"{text}"'


def _is_iberian(written: dict[int, Amount], mark: DecimalMark | None) -> bool:
    return mark == "comma" or any(amounts.shows_mil_is_a_thousand(x.text) for x in written.values())


def _read_cell(cell: object) -> float | Amount | None:
    if isinstance(cell, str) and cell.isascii() and cell.isdigit():
        return float(cell)
    if is_blank(cell):
        return None
    if isinstance(cell, str):
        if amount := amounts.parse(cell):
            return amount
        kind = "an error value" if cell.startswith("#") else "text, not an amount"
        raise AmountError(f"{quoted(cell)} is {kind}")
    if isinstance(cell, bool | np.bool_):
        raise AmountError(f"{str(cell).upper()} is a boolean, not a number")
    if isinstance(cell, date | time | timedelta):
        raise AmountError("the cell holds a date or time, not a number")
    if is_error(cell):
        raise AmountError("the cell holds an error value")
    if not isinstance(cell, Real | Decimal):
        raise AmountError(f"{quoted(cell)} is not a number")
    try:
        return float(cell)
    except (OverflowError, ValueError):
        raise AmountError("the number is too large or undefined") from None
