"""Values on which the spreadsheet programs differ. A formula that meets one is not believed.

Each check takes the cells of an argument, and gives the reason, or "".
"""

import math
import re
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise

from xlchop.xlsx.cells import ErrorValue, Value

NEAR_TIE = "it compares numbers that are nearly equal; round them first"
_TRUTH_AS_A_NUMBER = "it has TRUE or FALSE among numbers"
_UNSORTED = "it looks for the nearest match, but not among sorted numbers; ask for an exact one"
_NOISE = 1e-11  # numbers that are closer, for their size, may be equal in another program
# Text that one program or another would take for a number, a date, a time or TRUE.
_LIKE_A_NUMBER = re.compile(
    r"(?i)\s*(?:true|false|[-+($€£\s]*[.,]?\d[-\d\s.,/:e+]*[%)$€£]?(?: ?[ap]m)?"
    r"|[-\d ]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?:[-, ]+\d+)+"
    r"|\d+[- ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)\s*"
)
_CONDITION = re.compile(r"(<=|>=|<>|[<>=])?(.*)", re.DOTALL)
_LIKE_AN_ERROR = re.compile(r"#[A-Z/0]+[!?]?")
_STRAY_TILDE = re.compile(r"~(?![*?])")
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
    """Among which a number is looked for."""
    is_a_near_tie = any(are_nearly_equal(*pair) for pair in pairwise(sorted(numbers_in(cells))))
    return NEAR_TIE if is_a_near_tie else _as_a_list(cells) or _text_for_a_number(cells)


def _as_criteria(cells: Cells) -> str:
    for cell in cells:
        sign, wanted = _condition(cell)
        if _LIKE_AN_ERROR.fullmatch(wanted) or (sign == "=" and not wanted):
            return "what it looks for is an error, or its condition is a bare ="
        if (wanted and not wanted.strip("*")) or _STRAY_TILDE.search(wanted.replace("~~", "")):
            return f'the programs differ on its condition "{cell}"'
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
    blank_as_0 = [0.0 for cell in criteria if cell is None]
    return [
        *numbers_in(criteria),
        *blank_as_0,
        *map(float, filter(_PLAIN_NUMBER.fullmatch, written)),
    ]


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
        return _UNSORTED

    return check


def _as_a_position(cells: Cells) -> str:
    is_sound = len(cells) == 1 and (isinstance(cells[0], ErrorValue) or _is_whole(cells[0]))
    return "" if is_sound else "it has a position or a count that is not 1, 2, 3 or so on"


def _is_whole(cell: Value) -> bool:
    return type(cell) is float and cell >= 1 and cell.is_integer()


def _as_zero_or_not(cells: Cells) -> str:
    is_noise = any(are_nearly_equal(0, number) for number in numbers_in(cells))
    return NEAR_TIE if is_noise else _text_for_a_number(cells)


def _within(
    is_sound: Callable[[float], bool], reason: str, *, takes_a_blank: bool = False
) -> Callable[[Cells], str]:
    def check(cells: Cells) -> str:
        given = [x for x in cells if not isinstance(x, str)]  # a word gives an error everywhere
        are_sound = (
            takes_a_blank if x is None else type(x) is float and is_sound(x) for x in given
        )
        return _text_for_a_number(cells) if all(are_sound) else reason

    return check


def _as_words(cells: Cells) -> str:
    is_sound = all(type(cell) is str and cell[:1].isalpha() for cell in cells)
    return _text_for_a_number(cells) if is_sound else "it puts text in order that is not all words"


def _as_no_words(cells: Cells) -> str:
    return "it has text where a number or TRUE goes" if str in map(type, cells) else ""


def _as_no_wildcards(cells: Cells) -> str:
    has_one = any(type(cell) is str and {*cell} & {*"*?~"} for cell in cells)
    return "it uses SEARCH with a wildcard" if has_one else ""


def _as_not_met_by_blanks(cells: Cells) -> str:
    conditions = (_condition(cell) for cell in cells if type(cell) is str)
    is_met = any((sign == "<>") == bool(wanted) for sign, wanted in conditions)
    return "its conditions count empty rows; add one that an empty row fails" if is_met else ""


def _as_filled(cells: Cells) -> str:
    return "it looks up an empty cell, or takes its value" if None in cells else ""


def _as_no_empty_text(cells: Cells) -> str:
    return 'it looks for "*" among formulas that give ""' if "" in cells else _as_no_errors(cells)


def _as_summed(cells: Cells) -> str:
    return _as_no_errors(cells) or _as_a_list(cells)


def _as_no_errors(cells: Cells) -> str:
    errors = (cell for cell in cells if isinstance(cell, ErrorValue))
    return next((f"its range holds {error}" for error in errors), "")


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
    return "" if is_sound else _UNSORTED


class Check(Enum):
    # Of a list, or of what is looked for in one.
    LIST = auto()
    SUMMED = auto()
    KEYS = auto()
    RANKED = auto()
    CRITERIA = auto()
    NOT_MET_BY_BLANKS = auto()
    NO_WILDCARDS = auto()
    NOT_EMPTY = auto()
    RISING = auto()
    FALLING = auto()
    MARKS = auto()  # ones and errors
    WORDS = auto()
    # Of a value's type.
    ONE = auto()
    FILLED = auto()
    NUMBERS = auto()
    NO_DIGITS_AS_TEXT = auto()
    NO_TEXT = auto()
    NO_WORDS = auto()
    NO_ERRORS = auto()
    NO_EMPTY_TEXT = auto()
    NO_TRUE = auto()
    NO_TRUTH = auto()
    # Of a number's size.
    POSITION = auto()
    WHOLE = auto()
    ZERO_OR_NOT = auto()
    NOT_NEGATIVE = auto()
    POSITIVE = auto()
    EXACT_IN_BINARY = auto()
    EXPONENT = auto()
    BASE = auto()
    ANGLE = auto()
    YEAR = auto()
    DAY = auto()
    RECENT_DAY = auto()
    MONTHS = auto()

    def doubt(self, cells: Cells) -> str:
        return _DOUBTS[self](cells)

    def doubt_in_seeking(self, sought: Sequence[float], rising: Sequence[float]) -> str:
        """Of the numbers that a formula looks for, among those of a range."""
        if self is Check.RANKED and not all(_is_among(x, rising) for x in sought):
            return "it ranks a number that is not in the list"
        is_a_near_tie = self is Check.KEYS and any(_is_nearly_among(x, rising) for x in sought)
        return NEAR_TIE if is_a_near_tie else ""


_DOUBTS: dict[Check, Callable[[Cells], str]] = {
    Check.LIST: _as_a_list,
    Check.SUMMED: _as_summed,
    Check.KEYS: _as_keys,
    Check.RANKED: _as_a_list,
    Check.CRITERIA: _as_criteria,
    Check.NOT_MET_BY_BLANKS: _as_not_met_by_blanks,
    Check.NO_WILDCARDS: _as_no_wildcards,
    Check.NOT_EMPTY: lambda cells: "it looks for empty text" if {"", None} & {*cells} else "",
    Check.RISING: _in_order(1),
    Check.FALLING: _in_order(-1),
    Check.MARKS: _as_marks,
    Check.WORDS: _as_words,
    Check.ONE: _as_one,
    Check.FILLED: _as_filled,
    Check.NUMBERS: _as_numbers,
    Check.NO_DIGITS_AS_TEXT: _text_for_a_number,
    Check.NO_TEXT: _as_no_text,
    Check.NO_WORDS: _as_no_words,
    Check.NO_ERRORS: _as_no_errors,
    Check.NO_EMPTY_TEXT: _as_no_empty_text,
    Check.NO_TRUE: _as_no_true,
    Check.NO_TRUTH: _as_no_truth,
    Check.POSITION: _as_a_position,
    Check.WHOLE: _within(_is_whole, "it has a count or a divisor that is not 1, 2, 3 or so on"),
    Check.ZERO_OR_NOT: _as_zero_or_not,
    Check.NOT_NEGATIVE: _within(
        lambda x: x >= 0, "it rounds a negative number to a multiple", takes_a_blank=True
    ),
    Check.POSITIVE: _within(lambda x: x > 1e-9, "it rounds to a multiple that is not above 0"),
    # Excel's MROUND(6.05, 0.1) is 6, and LibreOffice's is 6.1.
    Check.EXACT_IN_BINARY: _within(
        lambda x: (x * 1024).is_integer(), "the programs differ on halves in MROUND; use ROUND"
    ),
    Check.EXPONENT: _within(lambda x: x != 0, "it has a power of 0"),
    Check.BASE: _within(lambda x: x > 1, "it has a logarithm whose base is not above 1"),
    Check.ANGLE: _within(lambda x: abs(math.cos(x)) > 1e-6, "it has the tangent of a right angle"),
    Check.YEAR: _within(lambda x: 1901 <= x <= 9000, "it has a year that is not 1901 to 9000"),
    # Excel counts a 29th of February 1900.
    Check.DAY: _within(
        lambda x: x == 0 or 61 <= x < 2.9e6,
        "it takes something else for a date",
        takes_a_blank=True,
    ),
    Check.RECENT_DAY: _within(lambda x: 2e4 <= x < 2e6, "it takes something else for a date"),
    Check.MONTHS: _within(
        lambda x: abs(x) <= 600, "it moves a date by over 50 years, or by nothing"
    ),
}
