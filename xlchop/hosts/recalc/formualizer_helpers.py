"""The functions that a respelled formula calls, where formualizer alone would differ from Excel.

Most start with the number of their formula, under which they note any doubt.
"""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, TypeAlias

import formualizer
from openpyxl.utils import get_column_letter

from xlchop.hosts.recalc.checks import NEAR_TIE, Check, are_nearly_equal, numbers_sought
from xlchop.hosts.recalc.formualizer_values import as_cell, new_workbook_config
from xlchop.hosts.recalc.text_rules import CHANGES, order_of
from xlchop.udfs._ranges import as_rows
from xlchop.xlsx.addresses import corners

EACH, COMPARE, CHECK, SAME = "HELPER.EACH", "HELPER.COMPARE", "HELPER.CHECK", "HELPER.SAME"
AS_SHOWN, AS_TEXT, CHANGED_TEXT = "HELPER.SHOWN", "HELPER.TEXT", "HELPER.CHANGED"
IN_ORDER, POSITION, PLAIN_ZERO = "HELPER.ORDER", "HELPER.POSITION", "HELPER.ZERO"
NUMBER = "\x00"  # stands for the number of the formula, until it has one

SIGNS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_SHEET = "Sheet1"
_EQUAL_EVERYWHERE = 1e-15  # for their size, as are 0.1 + 0.2 and 0.3
_PLAIN_IN_TEXT = 1e-4, 1e15  # outside these, each program has its own way to write a number
_UNEVEN = "it joins ranges of different sizes"

Block: TypeAlias = list[list[Any]]


def for_each(function: str, repeats: Iterable[bool], arguments: Iterable[str]) -> str:
    """The spelling of a function that is worked out for each cell of the arguments that repeat."""
    marks = "".join(str(int(repeated)) for repeated in repeats)
    return f'{EACH}({NUMBER},"{function}","{marks}",{",".join(arguments)})'


class Helpers:
    def __init__(self) -> None:
        self.doubts: dict[int, str] = {}
        self.sought: dict[int, list[float]] = defaultdict(list)  # the numbers that each looks for

    def register(self, workbook: formualizer.Workbook) -> None:
        functions: dict[str, Callable[..., Any]] = {
            EACH: self._each,
            COMPARE: self._compare,
            CHECK: self._check,
            SAME: self._same,
            AS_SHOWN: _as_shown,
            AS_TEXT: self._as_text,
            CHANGED_TEXT: self._changed_text,
            PLAIN_ZERO: _with_plain_zeros,
            IN_ORDER: self._in_order,
            POSITION: lambda way, cell: corners(cell)[0][int(way)],
        }
        for name, function in functions.items():
            workbook.register_function(name, function, min_args=1, max_args=255)

    def _doubt(self, number: float, reason: str) -> None:
        if reason:
            self.doubts.setdefault(int(number), reason)

    def _check(self, number: float, name: str, value: Any) -> Any:
        check, cells = Check[name], list(map(as_cell, chain(*as_rows(value))))
        self._doubt(number, check.doubt(cells))
        if check is Check.CRITERIA:
            self.sought[int(number)] += numbers_sought(cells)
        return _with_plain_zeros(value) if check is Check.CRITERIA else value

    def _same(self, number: float, one: Any, other: Any) -> Any:
        """The formula, with its whole columns cut off at two different rows."""
        rows, longer = as_rows(one), as_rows(other)
        if rows != longer[: len(rows)] or any(
            x not in ("", None) for x in chain(*longer[len(rows) :])
        ):
            self._doubt(number, "it counts the empty cells of a whole column; give it a range")
        return one

    def _as_text(self, number: float, value: Any) -> Any:
        """For `&` and the text functions, which would be given all 17 digits."""
        least, most = _PLAIN_IN_TEXT
        for cell in chain(*as_rows(value)):
            is_unusual = type(cell) is float and cell and not least <= abs(cell) < most
            if is_unusual or type(cell) is bool:
                self._doubt(number, f"it turns {str(cell).upper()} into text")
        return _as_shown(value)

    def _changed_text(self, number: float, function: str, value: Any) -> Any:
        if isinstance(value, list):
            return [self._changed_text(number, function, each) for each in value]
        if isinstance(value, dict):  # an error
            return value
        text = "" if value is None else value if type(value) is str else f"{value:.15g}"
        changed = CHANGES[function](text)
        if len(changed) > len(text):  # as ß does
            self._doubt(number, f'the programs differ on the capitals of "{text}"')
        return changed

    def _compare(self, number: float, left: Any, sign: str, right: Any) -> Any:
        is_ordering = sign not in ("=", "<>")

        def compared(one: Any, other: Any) -> Any:
            if isinstance(one, dict) or isinstance(other, dict):  # an error
                return one if isinstance(one, dict) else other
            return SIGNS[sign](*self._comparable(number, one, other, is_ordering=is_ordering))

        if not (isinstance(left, list) or isinstance(right, list)):
            return compared(left, right)
        return [[compared(*pair) for pair in row] for row in self._paired(number, [left, right])]

    def _in_order(self, number: float, cells: Any, sign: str, text: str) -> Block:
        """1 for each cell that meets a condition such as "<Bo", and 0 for any other."""
        texts = [cell for cell in chain(*as_rows(cells)) if type(cell) is str]
        self._doubt(number, Check.WORDS.doubt([text, *texts]))
        return [
            [int(type(x) is str and self._compare(number, x, sign, text)) for x in row]
            for row in as_rows(cells)
        ]

    def _comparable(
        self, number: float, one: Any, other: Any, *, is_ordering: bool
    ) -> tuple[Any, Any]:
        one, other = _filled_like(one, other), _filled_like(other, one)
        if type(one) is str and type(other) is str:
            order = order_of(one, other) if is_ordering else int(one.lower() != other.lower())
            if order is None:
                self._doubt(number, f'the order of "{one}" and "{other}" depends on the language')
            return order or 0, 0
        if type(one) is str or type(other) is str:  # text comes after numbers, and before TRUE
            return _rank(one), _rank(other)
        if (type(one) is bool) != (type(other) is bool):
            self._doubt(number, "it compares TRUE or FALSE with a number")
        elif abs(one - other) <= _EQUAL_EVERYWHERE * abs(one):
            return one, one
        elif are_nearly_equal(one, other):
            self._doubt(number, NEAR_TIE)
        return one, other

    def _each(self, number: float, function: str, repeated: str, *arguments: Any) -> Any:
        """A function for each cell of the arguments that `repeated` marks with 1, as Excel does.

        formualizer works out each one, in a workbook of their own.
        """
        varying = [x for x, mark in zip(arguments, repeated, strict=True) if mark == "1"]
        grid = list(self._paired(number, varying))
        distinct = {repr(values): values for values in chain(*grid)}
        workbook = formualizer.Workbook(config=new_workbook_config())
        if _SHEET not in workbook.sheet_names:
            workbook.add_sheet(_SHEET)
        workbook.set_values_batch(_SHEET, 1, 2, [list(values) for values in distinct.values()])
        references, own_columns, free_column = (
            [],
            iter(range(2, 2 + len(varying))),
            2 + len(varying),
        )
        for argument, mark in zip(arguments, repeated, strict=True):
            if mark == "1":
                references.append(f"{get_column_letter(next(own_columns))}{{0}}")
                continue
            block = as_rows(argument)
            workbook.set_values_batch(_SHEET, 1, free_column, block)
            first, free_column = get_column_letter(free_column), free_column + len(block[0])
            last = f":{get_column_letter(free_column - 1)}{len(block)}"
            references.append(f"{first}1{last if isinstance(argument, list) else ''}")
        call, rows = f"={function}({','.join(references)})", range(1, len(distinct) + 1)
        workbook.set_formulas_batch(_SHEET, 1, 1, [[call.format(row)] for row in rows])
        workbook.set_temporal_egress("serial")
        workbook.evaluate_all()
        found = {key: workbook.get_value(_SHEET, row, 1) for row, key in enumerate(distinct, 1)}
        results = [[found[repr(values)] for values in row] for row in grid]
        return results if any(isinstance(x, list) for x in varying) else results[0][0]

    def _paired(self, number: float, values: list[Any]) -> Iterator[list[tuple[Any, ...]]]:
        """Row by row, the cells that stand together. A single row or column repeats."""
        blocks: list[Block] = list(map(as_rows, values))
        height, width = max(map(len, blocks)), max(len(block[0]) for block in blocks)
        if any(len(x) not in (1, height) or len(x[0]) not in (1, width) for x in blocks):
            self._doubt(number, _UNEVEN)
        for row in range(height):
            lines = (block[row % len(block)] for block in blocks)
            yield list(
                zip(*(line * width if len(line) == 1 else line for line in lines), strict=False)
            )


def _with_plain_zeros(value: Any) -> Any:
    """formualizer takes -0, as from =-A1, for less than 0 in a condition, and writes it so."""
    if isinstance(value, list):
        return list(map(_with_plain_zeros, value))
    return value + 0.0 if type(value) is float else value


def _as_shown(value: Any) -> Any:
    """To the 15 digits that Excel works with when it rounds a number, or writes it."""
    if isinstance(value, list):
        return list(map(_as_shown, value))
    return float(f"{value:.15g}") + 0.0 if type(value) is float else value


def _filled_like(cell: Any, other: Any) -> Any:
    """A blank is "", FALSE or 0, to suit what it is compared with."""
    if cell is not None:
        return cell
    return "" if type(other) is str else False if type(other) is bool else 0.0


def _rank(cell: Any) -> int:
    return 1 if type(cell) is str else 2 if type(cell) is bool else 0
