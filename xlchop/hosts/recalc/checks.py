"""Values on which the spreadsheet programs differ. A formula that meets one is not believed.

Each check takes the cells of an argument, and gives the reason, or "".
"""

import re
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from itertools import pairwise

from xlchop.xlsx.cells import ErrorValue, Value

NEAR_TIE = "it compares numbers that are nearly equal; round them first"
_TRUTH_AS_A_NUMBER = "it has TRUE or FALSE among numbers"
_NOISE = 1e-11  # numbers that are closer, for their size, may be equal in another program
# Text that one program or another would take for a number, a date, a time or TRUE.
_LIKE_A_NUMBER = re.compile(
    r"(?i)\s*(?:true|false|[-+($€£\s]*[.,]?\d[-\d\s.,/:e+]*[%)$€£]?(?: ?[ap]m)?"
    r"|[-\d ]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?:[-, ]+\d+)+"
    r"|\d+[- ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)\s*"
)
_CONDITION = re.compile(r"(<=|>=|<>|[<>=])?(.*)", re.DOTALL)
_PLAIN_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")

Cells = Sequence[Value]


def are_nearly_equal(one: float, other: float) -> bool:
    return one != other and abs(one - other) <= _NOISE * max(1, abs(one))


def numbers_in(cells: Iterable[Value]) -> list[float]:
    return [cell for cell in cells if type(cell) is float]


def _text_for_a_number(cells: Cells) -> str:
    for cell in cells:
        if type(cell) is str and _LIKE_A_NUMBER.fullmatch(cell):
            return f'it reads "{cell}" as a number, but that is text; type it again'
    return ""


def _as_numbers(cells: Cells) -> str:
    """Digits alone mean the same in every language."""
    return _text_for_a_number([x for x in cells if type(x) is str and not x.isdecimal()])


def _as_a_list(cells: Cells) -> str:
    kinds = set(map(type, cells))
    return _TRUTH_AS_A_NUMBER if {bool, float} <= kinds else ""


def _as_keys(cells: Cells) -> str:
    is_a_near_tie = any(are_nearly_equal(*pair) for pair in pairwise(sorted(numbers_in(cells))))
    return NEAR_TIE if is_a_near_tie else _as_a_list(cells) or _text_for_a_number(cells)


def _as_criteria(cells: Cells) -> str:
    for cell in cells:
        sign, wanted = _condition(cell)
        if isinstance(cell, ErrorValue) or (sign == "=" and not wanted):
            return "it looks for an error or a blank"
        if not _PLAIN_NUMBER.fullmatch(wanted) and (cause := _text_for_a_number([wanted])):
            return cause
        if sign not in ("", "=", "<>") and not _PLAIN_NUMBER.fullmatch(wanted):
            return f'its condition "{cell}" has no number'
    return ""


def _condition(cell: Value) -> tuple[str, str]:
    """The sign and the rest of a criterion that is text, such as ">=5"."""
    found = _CONDITION.fullmatch(cell) if isinstance(cell, str) else None
    return (found[1] or "", found[2]) if found else ("", "")


def numbers_sought(criteria: Cells) -> list[float]:
    written = (wanted for _, wanted in map(_condition, criteria))
    return [*numbers_in(criteria), *map(float, filter(_PLAIN_NUMBER.fullmatch, written))]


def _is_among(number: float, rising: Sequence[float]) -> bool:
    after = bisect(rising, number)
    return after > 0 and rising[after - 1] == number


def _is_nearly_among(number: float, rising: Sequence[float]) -> bool:
    after = bisect(rising, number)
    return any(are_nearly_equal(number, x) for x in rising[max(0, after - 1) : after + 1])


def _in_order(way: int) -> Callable[[Cells], str]:
    def check(cells: Cells) -> str:
        listed = [cell for cell in cells if cell is not None]
        listed = listed[1:] if listed and type(listed[0]) is str else listed  # a heading
        numbers = numbers_in(listed)
        if len(numbers) == len(listed) > 0 and all(way * (b - a) > 0 for a, b in pairwise(numbers)):
            return ""
        return "it looks for the nearest match, but not among sorted numbers; ask for an exact one"

    return check


def _as_a_position(cells: Cells) -> str:
    is_sound = len(cells) == 1 and (isinstance(cells[0], ErrorValue) or _is_whole(cells[0]))
    return "" if is_sound else "it has a position or a count that is not 1, 2, 3 or so on"


def _is_whole(cell: Value) -> bool:
    return type(cell) is float and cell >= 1 and cell.is_integer()


def _as_whole_numbers(cells: Cells) -> str:
    is_sound = all(isinstance(cell, ErrorValue) or _is_whole(cell) for cell in cells)
    return "" if is_sound else "it has a count or a divisor that is not 1, 2, 3 or so on"


def _as_zero_or_not(cells: Cells) -> str:
    is_noise = any(are_nearly_equal(0, number) for number in numbers_in(cells))
    return NEAR_TIE if is_noise else _text_for_a_number(cells)


def _as_not_negative(cells: Cells) -> str:
    is_negative = min(numbers_in(cells), default=0) < 0
    return "it rounds a negative number to a multiple" if is_negative else ""


def _as_positive(cells: Cells) -> str:
    is_sound = None not in cells and min(numbers_in(cells), default=1) > 0
    return "" if is_sound else "it rounds to a multiple of 0 or less"


def _as_exact_in_binary(cells: Cells) -> str:
    """Excel's MROUND(6.05, 0.1) is 6, and LibreOffice's is 6.1."""
    is_sound = all((number * 1024).is_integer() for number in numbers_in(cells))
    return "" if is_sound else "the programs differ on halves in MROUND; use ROUND"


def _as_filled(cells: Cells) -> str:
    return "it looks up an empty cell, or takes its value" if None in cells else ""


def _as_summed(cells: Cells) -> str:
    errors = (cell for cell in cells if isinstance(cell, ErrorValue))
    return next((f"its range holds {error}" for error in errors), _as_a_list(cells))


def _as_no_true(cells: Cells) -> str:
    """FALSE is what IF leaves where nothing matched, and every program passes over it."""
    return _TRUTH_AS_A_NUMBER if any(cell is True for cell in cells) else ""


def _as_no_truth(cells: Cells) -> str:
    return _TRUTH_AS_A_NUMBER if bool in map(type, cells) else ""


def _as_no_text(cells: Cells) -> str:
    """Whether a total passes over it depends on where it comes from."""
    return "it has text or TRUE among its numbers" if {str, bool} & set(map(type, cells)) else ""


def _as_one(cells: Cells) -> str:
    return "" if len(cells) == 1 else "it has several values where one goes"


def _as_marks(cells: Cells) -> str:
    is_sound = all(isinstance(cell, ErrorValue) or cell == 1 for cell in cells)
    return "" if is_sound else _in_order(1)([])


class Check(Enum):
    NUMBERS = "numbers"
    LIST = "list"
    NO_TEXT = "no text"
    KEYS = "keys"
    CRITERIA = "criteria"
    RISING = "rising"
    FALLING = "falling"
    MARKS = "marks"  # ones and errors
    POSITION = "position"
    WHOLE = "whole"
    ZERO_OR_NOT = "zero or not"
    NOT_NEGATIVE = "not negative"
    POSITIVE = "positive"
    EXACT_IN_BINARY = "exact in binary"
    FILLED = "filled"
    SUMMED = "summed"
    NO_TRUE = "no true"
    NO_TRUTH = "no truth"
    RANKED = "ranked"
    ONE = "one"

    def doubt(self, cells: Cells) -> str:
        return _DOUBTS[self](cells)

    def doubt_in_seeking(self, sought: Sequence[float], rising: Sequence[float]) -> str:
        """Of the numbers that a formula looks for, among those of a range."""
        if self is Check.RANKED and not all(_is_among(x, rising) for x in sought):
            return "it ranks a number that is not in the list"
        is_a_near_tie = self is Check.KEYS and any(_is_nearly_among(x, rising) for x in sought)
        return NEAR_TIE if is_a_near_tie else ""


_DOUBTS: dict[Check, Callable[[Cells], str]] = {
    Check.NUMBERS: _as_numbers,
    Check.LIST: _as_a_list,
    Check.NO_TEXT: _as_no_text,
    Check.KEYS: _as_keys,
    Check.CRITERIA: _as_criteria,
    Check.RISING: _in_order(1),
    Check.FALLING: _in_order(-1),
    Check.MARKS: _as_marks,
    Check.POSITION: _as_a_position,
    Check.WHOLE: _as_whole_numbers,
    Check.ZERO_OR_NOT: _as_zero_or_not,
    Check.NOT_NEGATIVE: _as_not_negative,
    Check.POSITIVE: _as_positive,
    Check.EXACT_IN_BINARY: _as_exact_in_binary,
    Check.FILLED: _as_filled,
    Check.SUMMED: _as_summed,
    Check.NO_TRUE: _as_no_true,
    Check.NO_TRUTH: _as_no_truth,
    Check.RANKED: _as_a_list,
    Check.ONE: _as_one,
}
