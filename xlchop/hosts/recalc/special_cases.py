"""What particular functions need, beyond the shapes of their arguments."""

import re
from collections.abc import Callable

from xlchop.hosts.recalc import conditions
from xlchop.hosts.recalc.checks import Check
from xlchop.hosts.recalc.formualizer_helpers import (
    AS_SHOWN,
    CHANGED_TEXT,
    NUMBER,
    POSITION,
    for_each,
)
from xlchop.hosts.recalc.parts import (
    NEEDS_AN_ARRAY,
    ONE_CELL,
    Part,
    Speller,
    UnprovenError,
    joint_size,
    require_same_size,
)
from xlchop.hosts.recalc.proven import PROVEN, Takes
from xlchop.hosts.recalc.text_rules import CHANGES
from xlchop.xlsx import SHEET_COLUMNS, SHEET_ROWS
from xlchop.xlsx.addresses import area_between, corners
from xlchop.xlsx.formula import Bracket, Kind, Token, sheet_prefix, without_spaces

_ON_DATES = ("DATE", "DAY", "EDATE", "EOMONTH", "MONTH", "TODAY", "WEEKDAY", "YEAR")
_PLAIN_NUMBER_FORMAT = re.compile(r'"(0+|[$€£]?(#,##)?0(\.0+)?%?)"')
_SUBTOTALS = ("1", "2", "3", "4", "5", "9", "101", "102", "103", "104", "105", "109")
_OF_A_TEST = (Check.ZERO_OR_NOT, Check.NO_WORDS)
_SEQUENCE = Token(Kind.FUNCTION, "_xlfn.SEQUENCE(", "", "_xlfn.SEQUENCE")
# For a function, the arguments whose values need a check of their own, counted from 0.
_CHECKED = {
    Check.ZERO_OR_NOT: dict.fromkeys(("IF", "INT", "NOT", "QUOTIENT", "ROUNDUP", "SIGN"), 0),
    Check.WHOLE: dict.fromkeys(("LARGE", "MOD", "QUOTIENT", "SMALL"), 1),
    Check.POSITION: {"CHOOSE": 0, "SEQUENCE": 0, "VLOOKUP": 2, "HLOOKUP": 2},
    Check.CRITERIA: dict.fromkeys(
        ("RANK", "RANK.EQ", "VLOOKUP", "HLOOKUP", "LOOKUP", "XLOOKUP"), 0
    ),
    Check.KEYS: {"XLOOKUP": 1},
    Check.NO_WORDS: {"FILTER": 1},
    Check.NOT_EMPTY: {"FIND": 0},
    Check.EXPONENT: {"POWER": 1},
    Check.BASE: {"LOG": 1},
    Check.ANGLE: {"TAN": 0},
    Check.YEAR: {"DATE": 0},
    Check.DAY: dict.fromkeys(("DAY", "MONTH", "WEEKDAY", "YEAR"), 0),
    Check.RECENT_DAY: {"EDATE": 0, "EOMONTH": 0},
    Check.MONTHS: {"EDATE": 1, "EOMONTH": 1},
    Check.NO_ERRORS: {"FILTER": 1},
}


def counted_rows(bracket: Bracket) -> Bracket | None:
    """SEQUENCE(n) for ROW(INDIRECT("1:"&n)), by which a league counts its best n nights."""
    match bracket.opener.function, list(map(without_spaces, bracket.arguments)):
        case "ROW", [[Bracket(Token(function="INDIRECT"), [argument])]]:
            match without_spaces(argument):
                case [Token(text='"1:"'), Token(text="&"), *count]:
                    return Bracket(_SEQUENCE, [count])
                case [Token(text=text)] if found := re.fullmatch(r'"1:(\d+)"', text):
                    return Bracket(_SEQUENCE, [[Token(Kind.CONSTANT, found[1])]])
    return None


def result(speller: Speller, name: str, parts: list[Part], *, in_array: bool) -> Part | None:
    """The whole function, respelled; or None if it is spelled as any other is."""
    if name in ("ROW", "COLUMN") and parts and parts[0].is_range:
        return _numbers_of_a_range(parts[0], name, in_array)
    if name == "INDEX":
        return _index(speller, *parts)
    if name == "LOOKUP" and len(parts) == 3 and parts[0].text == "2" and parts[1].text[:2] == "1/":
        marks = speller.checked(parts[1], Check.MARKS)  # the idiom for the last row that matches
        require_same_size("LOOKUP", parts[1:])
        return Part(f"_xlfn.XLOOKUP(1,{marks.text},{parts[2].text},NA(),0,-1)", may_be_text=True)
    if name in ("CEILING", "FLOOR"):
        return _to_a_multiple(speller, name, *parts)
    if name == "TRANSPOSE":
        if parts[0].is_range and not in_array:
            raise UnprovenError(NEEDS_AN_ARRAY)
        size = parts[0].size
        return Part(f"TRANSPOSE({parts[0].text})", size and (size[1], size[0]), may_be_text=True)
    return None if speller.is_tested else _of_text(speller, name, parts) or _of_a_place(name, parts)


def _to_a_multiple(speller: Speller, name: str, number: Part, multiple: Part) -> Part:
    """formualizer takes 816.5 / 0.1 for a little over 8165."""
    if not (number.is_one and multiple.is_one):
        raise UnprovenError.using(f"{name} with several values at once")
    number = speller.checked(speller.checked(number, Check.NOT_NEGATIVE), Check.ZERO_OR_NOT)
    multiple = speller.checked(multiple, Check.POSITIVE)
    way = "ROUNDUP" if name == "CEILING" else "ROUNDDOWN"
    return Part(f"({way}({AS_SHOWN}(({number.text})/({multiple.text})),0)*({multiple.text}))")


def _of_text(speller: Speller, name: str, parts: list[Part]) -> Part | None:
    def changed(part: Part, how: str) -> str:
        return f'{CHANGED_TEXT}({NUMBER},"{how}",{part.text})'

    if name in CHANGES:
        return Part(changed(parts[0], name), parts[0].size, may_be_text=True)
    if name != "SEARCH":
        return None
    texts = (
        speller.checked(speller.checked(parts[0], Check.NO_WILDCARDS), Check.NOT_EMPTY),
        parts[1],
    )
    arguments = [*(changed(x, "LOWER") for x in texts), *(x.text for x in parts[2:])]
    if joint_size(parts) == ONE_CELL:
        return Part(f"FIND({','.join(arguments)})")
    return Part(for_each("FIND", [True] * len(parts), arguments), joint_size(parts))


def _of_a_place(name: str, parts: list[Part]) -> Part | None:
    """formualizer would see a circle in ROWS(B$1:B1), typed in column B."""
    if not (parts and parts[0].cells and parts[0].size):
        return None
    way = int(name.startswith("COLUMN"))
    if name in ("ROWS", "COLUMNS"):
        return Part(str(parts[0].size[way]), is_constant=True)
    return Part(f'{POSITION}({way},"{parts[0].cells[1]}")') if name in ("ROW", "COLUMN") else None


def with_checks(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    """The arguments, each with the checks that this function needs."""
    if name in _ON_DATES and speller.book.package.setting("workbookPr", "date1904") == "1":
        raise UnprovenError.using("dates counted from 1904")
    for check, positions in _CHECKED.items():
        n = positions.get(name)
        if n is not None and n < len(parts) and not (parts[n].is_truth and check in _OF_A_TEST):
            parts = [*parts[:n], speller.checked(parts[n], check), *parts[n + 1 :]]
    if name in _OWN_RULES:
        parts = _OWN_RULES[name](speller, name, list(parts))
    if Takes.LIST in PROVEN[name].needed or name == "SUMPRODUCT":
        parts = _lists(speller, name, parts)
    return parts


def _numbers_of_a_range(cells: Part, name: str, in_array: bool) -> Part:
    assert cells.cells
    way = int(name == "COLUMN")
    first, last = (corner[way] for corner in corners(cells.cells[1]))
    count = last - first + 1
    if count == 1:
        return Part(str(first), is_constant=True)
    if not in_array:
        raise UnprovenError(NEEDS_AN_ARRAY)
    rows, columns = (1, count) if way else (count, 1)
    return Part(f"_xlfn.SEQUENCE({rows},{columns},{first})", (rows, columns))


def _index(speller: Speller, listed: Part, *positions: Part) -> Part:
    """A 0 that is typed asks for a whole row or column. One that is computed is a slip."""
    rows, columns = listed.size or (0, 0)
    if columns == SHEET_COLUMNS:
        raise UnprovenError.using("INDEX in a whole row")
    if rows == SHEET_ROWS and listed.cells:  # formualizer would end it at its last filled cell
        first, (_, right) = corners(listed.cells[1])
        area = area_between(first, (SHEET_ROWS - 1, right))
        listed = listed._replace(text=sheet_prefix(listed.cells[0]) + area)
    if len(positions) == 1 and listed.size and min(listed.size) > 1:
        raise UnprovenError.using("INDEX with one position in a block")
    if len(positions) == 1 and positions[0].is_zero:
        return listed
    checked = [x if x.is_zero else speller.checked(x, Check.POSITION) for x in positions]
    text = f"INDEX({','.join(part.text for part in (listed, *checked))})"
    if not any(x.is_zero for x in positions):
        if len(positions) == 1 and not listed.size:
            return speller.checked(Part(text, may_be_text=True), Check.ONE)
        return Part(text, may_be_text=True)
    size = (rows if positions[0].is_zero else 1, columns if positions[1].is_zero else 1)
    is_range = listed.is_range and size != ONE_CELL
    return Part(text, listed.size and size, is_range=is_range, may_be_text=True)


def _lists(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    if name in ("ROWS", "COLUMNS"):
        return parts
    if name in ("LARGE", "SMALL"):
        return [_list(speller, name, parts[0]), *parts[1:]]
    if name == "SUMPRODUCT":
        require_same_size(name, parts)
    return [_list(speller, name, part) for part in parts]


def _list(speller: Speller, name: str, part: Part) -> Part:
    """Excel passes over TRUE in a list, and LibreOffice counts it as 1."""
    if name in ("AND", "OR"):
        if part.is_truth:
            return part
        return speller.checked(speller.checked(part, Check.ZERO_OR_NOT), Check.NO_WORDS)
    if part.is_truth:
        raise UnprovenError.using(f"{name} of TRUE and FALSE; put -- before the comparison")
    if name == "SUMPRODUCT" and part.is_one:
        return speller.checked(part, Check.NO_TEXT)
    if part.cells or part.is_range:
        return speller.checked(part, Check.NO_TRUTH if part.is_one else Check.LIST)
    if name == "COUNT" and part.is_one and not speller.is_tested:
        raise UnprovenError.using("COUNT of one value")
    if part.may_be_text and part.is_one:  # Excel passes over an empty cell that INDEX finds
        found = part if name == "SUM" else speller.checked(part, Check.FILLED)
        return speller.checked(found, Check.NO_TEXT)
    return speller.checked(part, Check.NO_TRUE) if part.may_be_text else part


def _match(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    if parts[1].size and min(parts[1].size) > 1:
        raise UnprovenError.using("MATCH in a block")
    way = parts[2].text if len(parts) > 2 else "1"
    if way not in ("1", "-1") and not parts[2].is_zero:
        raise UnprovenError.using("MATCH with a type that is worked out")
    if way in ("1", "-1"):
        parts[1] = speller.checked(parts[1], Check.RISING if way == "1" else Check.FALLING)
    return [_sought(speller, parts[0], is_exact=way not in ("1", "-1")), *parts[1:]]


def _sought(speller: Speller, part: Part, *, is_exact: bool) -> Part:
    """An empty cell is the exact match of nothing, as in the rows of a table yet to be filled."""
    if speller.is_tested or part.is_constant or not part.may_be_text:
        return part
    checked = speller.checked(part, Check.NO_DIGITS_AS_TEXT)
    if is_exact and part.is_one:
        return part._replace(text=f"IF(ISBLANK({part.text}),NA(),{checked.text})", cells=None)
    return speller.checked(checked, Check.FILLED)


def _lookup_in_a_block(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    if not parts[1].cells:
        raise UnprovenError.using(f"{name} in something other than a range")
    sheet, area = parts[1].cells
    (top, left), (bottom, right) = corners(area)
    keys = area_between((top, left), (bottom, left) if name == "VLOOKUP" else (top, right))
    speller.checked(Part("", cells=(sheet, keys)), Check.KEYS)
    is_exact = len(parts) == 4 and parts[3].is_zero
    if not is_exact:
        speller.checked(Part("", cells=(sheet, keys)), Check.RISING)
    return [_sought(speller, parts[0], is_exact=is_exact), *parts[1:]]


def _lookup(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    lists = parts[1:3]
    require_same_size(name, lists)
    if any(part.size is None or min(part.size) > 1 for part in lists):
        raise UnprovenError.using(f"{name} in a block")
    if name == "LOOKUP":
        parts[1] = speller.checked(speller.checked(parts[1], Check.KEYS), Check.RISING)
    return [_sought(speller, parts[0], is_exact=False), *parts[1:]]


def _to_the_nearest_multiple(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    number, multiple = parts
    multiple = speller.checked(speller.checked(multiple, Check.POSITIVE), Check.EXACT_IN_BINARY)
    return [speller.checked(number, Check.NOT_NEGATIVE), multiple]


def _is_number(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    return [speller.checked(parts[0], Check.NO_TRUTH)] if parts[0].may_be_text else parts


def _rank(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    speller.checked(parts[1], Check.RANKED)
    return parts


def _text(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    if not _PLAIN_NUMBER_FORMAT.fullmatch(parts[1].text):
        raise UnprovenError.using("a format in TEXT")
    return parts


def _value(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    return [speller.checked(speller.checked(parts[0], Check.FILLED), Check.NUMBERS)]


def _subtotal(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    """It passes over hidden rows and other subtotals."""
    book, cells = speller.book, parts[1].cells
    if parts[0].text not in _SUBTOTALS or not cells or book.sheets[cells[0]].hidden_rows:
        raise UnprovenError.using("SUBTOTAL with hidden rows, or of that kind")
    sheet = book.sheets[cells[0]]
    if any("SUBTOTAL(" in (cell.formula or "").upper() for _, cell in sheet.cells(cells[1])):
        raise UnprovenError.using("a SUBTOTAL of subtotals")
    return [parts[0], speller.checked(parts[1], Check.LIST)]


_OWN_RULES: dict[str, Callable[[Speller, str, list[Part]], list[Part]]] = {
    **dict.fromkeys(conditions.CONDITIONAL, conditions.with_checks),
    **dict.fromkeys(("VLOOKUP", "HLOOKUP"), _lookup_in_a_block),
    **dict.fromkeys(("LOOKUP", "XLOOKUP"), _lookup),
    **dict.fromkeys(("RANK", "RANK.EQ"), _rank),
    "ISNUMBER": _is_number,
    "MATCH": _match,
    "MROUND": _to_the_nearest_multiple,
    "SUBTOTAL": _subtotal,
    "TEXT": _text,
    "VALUE": _value,
}
