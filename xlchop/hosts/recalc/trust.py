"""What a formula may use, for its computed result to be believed; and the reason, if it is not.

The lists come from recomputing files that Excel saved: `python -m benchmarks.excel_saved`.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, cycle
from typing import NamedTuple

from xlchop.hosts.recalc.book import Book
from xlchop.xlsx.addresses import CellRef, size
from xlchop.xlsx.formula import Bracket, Kind, Node, Token, parse, spelled, without_spaces

# A letter for each argument, and those after the dash repeat: v is one value, r is a range or one
# value, and a is also arithmetic on ranges. In an array formula, so is r. Given more than the one
# value of an s, both libraries are wrong in the same way.
_PROVEN = {
    "-v": "ABS AND CHOOSE CODE COLUMN EXP FALSE FIND FIXED GCD IF IFERROR IFNA INT LCM LEFT LEN LN "
    "LOG LOG10 LOWER MID MOD N NA NOT NOW OR PI POWER RIGHT ROUND ROUNDDOWN ROUNDUP ROW SIGN SQRT "
    "SUBSTITUTE TODAY TRIM TRUE UPPER",
    "-s": "ISBLANK ISERROR ISLOGICAL ISNA ISNUMBER ISTEXT",
    "-r": "AVERAGE COLUMNS COUNT COUNTA MAX MIN ROWS SUM",
    "-a": "FILTER SUMPRODUCT TRANSPOSE",
    "r-v": "INDEX LARGE SMALL",
    "vr-v": "MATCH RANK RANK.EQ VLOOKUP",
    "vrr-v": "XLOOKUP",
    "-rs": "AVERAGEIF COUNTIF COUNTIFS SUMIF",
    "r-rs": "AVERAGEIFS MAXIFS MINIFS SUMIFS",
}
_ARGUMENTS = {name: letters for letters, names in _PROVEN.items() for name in names.split()}
_GIVE_ARRAYS = ("ANCHORARRAY", "FILTER", "TRANSPOSE")
_OPERATORS = {"+", "-", "*", "/", "^", "%", "&", "=", "<>", "<", ">", "<=", ">="}

# Both libraries have been seen to give the same wrong answer for these.
_FOOL_BOTH = {
    *("CELL", "DATEVALUE", "INFO", "LOOKUP", "MODE", "MODE.SNGL", "TIMEVALUE"),
    *("RAND", "RANDARRAY", "RANDBETWEEN", "SHEET", "SHEETS"),
    *("SUMX2MY2", "SUMX2PY2", "SUMXMY2"),
}
_SKIP_HIDDEN_ROWS = {"AGGREGATE", "SUBTOTAL"}
_ON_DATES = re.compile("DATE|DAY|MONTH|YEAR|WEEK|NOW|TEXT|VALUE|COUP|ACCR|YIELD|PRICE|DISC")
_PLAIN_NUMBER_FORMAT = re.compile(r'"[$€£]?(#,##)?0+(\.0+)?%?"')
_HIDDEN_ROW = re.compile(rb"""<(?:\w+:)?row\b[^>]*\bhidden=["'](?:1|true)""")
_DEEPEST_NAME = 8

_USES = "it uses {}, which xlchop may not compute as Excel does"
_SEVERAL = "xlchop cannot compute it with several criteria or values at once; give it one"
_NEEDS_AN_ARRAY = (
    "it has a range where one value goes, and programs differ on that; "
    "enter it with Ctrl+Shift+Enter, or use CHOP_LOG for a log"
)


class _Place(NamedTuple):
    """Where a part of a formula stands."""

    sheet: str
    in_array: bool  # else Excel cuts a range in arithmetic down to one cell
    takes: str  # a letter of `_PROVEN`
    names_deep: int = 0

    def faults_of_an_array(self) -> Iterator[str]:
        if self.takes == "s":
            yield _SEVERAL
        elif self.takes == "v":
            yield _USES.format("a function of each cell") if self.in_array else _NEEDS_AN_ARRAY


class Trust:
    def __init__(self, book: Book) -> None:
        self._book = book
        setting = book.package.setting
        self._dates_from_1904 = setting("workbookPr", "date1904") == "1"
        rounds_as_shown = setting("calcPr", "fullPrecision") == "0"
        self._calculates_otherwise = rounds_as_shown or setting("calcPr", "iterate") == "1"

    def unproven(self, ref: CellRef) -> str:
        """Why formualizer is not known to compute the formula as Excel does, or ""."""
        book = self._book
        is_a_scripts_call = ref in book.calling and (book.is_by_script or ref in book.uncomputed)
        return self._unproven_as(ref, bool(book.formulas[ref].array_area) or is_a_scripts_call)

    def needs_array_entry(self, ref: CellRef) -> bool:
        """Whether it is a script's call with a mask, which a program would cut down to one cell."""
        if ref not in self._book.calling or self._book.formulas[ref].array_area:
            return False
        return self._unproven_as(ref, False) == _NEEDS_AN_ARRAY and not self.unproven(ref)

    def misleading(self, ref: CellRef) -> str:
        """Why the libraries' agreement on the formula counts for nothing, or ""."""
        if self._calculates_otherwise:
            return "the workbook is set to iterate, or to round as it displays"
        tokens = self._book.names.tokens_behind(self._book.formulas[ref].text, ref.sheet)
        calls = [token for token, _ in tokens if token.prefix or token.kind is Kind.FUNCTION]
        causes = [self._misleads(token, ref) for token in calls]
        if any("s" in _ARGUMENTS.get(token.function, "") for token in calls):
            faults = self._faults(self._nodes(ref), _Place(ref.sheet, True, "a"))
            causes.append(_SEVERAL if _SEVERAL in faults else "")
        return max(causes, default="")

    def _nodes(self, ref: CellRef) -> list[Node]:
        return parse(self._book.names.tables.as_ranges(self._book.formulas[ref].text, ref))

    def _unproven_as(self, ref: CellRef, is_array: bool) -> str:
        place = _Place(ref.sheet, is_array, "a" if is_array else "v")
        return next(self._faults(self._nodes(ref), place), "")

    def _faults(self, nodes: list[Node], place: _Place) -> Iterator[str]:
        nodes = without_spaces(nodes)
        if place.takes == "r" and (place.in_array or len(nodes) > 1):  # the latter is arithmetic
            place = place._replace(takes="a" if place.in_array else "v")
        follows_an_operand = False
        for node in nodes:
            if isinstance(node, Token) and node.kind is Kind.SIGN:
                if node.text not in _OPERATORS:
                    yield _USES.format(f"the sign {node.text}")
                follows_an_operand = False
                continue
            if follows_an_operand:
                yield _USES.format("the intersection of two ranges")
            follows_an_operand = True
            if isinstance(node, Token):
                yield from self._faults_of_operand(node, place)
            else:
                yield from self._faults_of_bracket(node, place)

    def _faults_of_operand(self, token: Token, place: _Place) -> Iterator[str]:
        names = self._book.names
        meaning = names.meaning(token, place.sheet)
        if meaning is not None and place.names_deep <= _DEEPEST_NAME:
            yield from self._faults(parse(meaning), place._replace(names_deep=place.names_deep + 1))
        elif token.kind is Kind.CELLS:
            moves = place.names_deep and "$" not in token.body  # in a name, A1 moves with its user
            if token.link or moves or names.sheet_of(token, place.sheet) is None:
                yield _USES.format(token.text)
            elif size(token.body) != (1, 1):
                yield from place.faults_of_an_array()
        elif token.kind is Kind.ARRAY:
            yield from place.faults_of_an_array()
        elif token.kind is not Kind.CONSTANT:
            yield _USES.format(token.text)

    def _faults_of_bracket(self, bracket: Bracket, place: _Place) -> Iterator[str]:
        function, letters = bracket.opener.function, _ARGUMENTS.get(bracket.opener.function, "")
        if bracket.opener.kind is not Kind.FUNCTION:
            letters = f"-{place.takes}" if len(bracket.arguments) == 1 else ""
        elif self._book.calls.function_of(bracket.opener, place.sheet):
            letters = "-r"
        elif function in _GIVE_ARRAYS:
            yield from place.faults_of_an_array()
            letters = letters or "-v"
        elif function in ("IF", "IFERROR") and place.in_array:  # a mask
            letters = f"-{place.takes}"
        elif function == "ROW" and _is_one_row(bracket):
            letters = "-r"
        if not letters or (function == "XLOOKUP" and len(bracket.arguments) > 4):  # not exact
            yield _USES.format(function or "a union of ranges")
        first, _, repeated = (letters or "-a").partition("-")
        for argument, takes in zip(bracket.arguments, chain(first, cycle(repeated)), strict=False):
            yield from self._faults(argument, place._replace(takes=takes))

    def _misleads(self, token: Token, ref: CellRef) -> str:
        if token.link:
            return "" if self._book.calls.function_of(token, ref.sheet) else "it reads another file"
        function = token.function if token.kind is Kind.FUNCTION else ""
        if self._dates_from_1904 and function != "ISTEXT" and _ON_DATES.search(function):
            return _USES.format("dates counted from 1904")
        if function in _SKIP_HIDDEN_ROWS and self._has_hidden_rows:
            return _USES.format(f"{function} with hidden rows")
        if function == "TEXT":
            codes = list(_format_codes(self._nodes(ref)))
            if not codes or not all(map(_PLAIN_NUMBER_FORMAT.fullmatch, codes)):
                return _USES.format("a format in TEXT")
        return _USES.format(function) if function in _FOOL_BOTH else ""

    @cached_property
    def _has_hidden_rows(self) -> bool:
        package = self._book.package
        return any(_HIDDEN_ROW.search(package.parts[x]) for x in package.sheet_parts().values())


def _is_one_row(bracket: Bracket) -> bool:
    """As in ROW(Log[#Headers])."""
    cells = [x for x in bracket.arguments[0] if isinstance(x, Token) and x.kind is Kind.CELLS]
    return len(cells) == 1 and size(cells[0].body)[0] == 1


def _format_codes(nodes: list[Node]) -> Iterator[str]:
    """The last argument of each TEXT."""
    for bracket in (node for node in nodes if isinstance(node, Bracket)):
        if bracket.opener.function == "TEXT":
            yield spelled(bracket.arguments[-1], lambda *_: None).strip()
        for argument in bracket.arguments:
            yield from _format_codes(argument)
