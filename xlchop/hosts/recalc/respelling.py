"""A formula within the proven table, spelled so that formualizer computes it as Excel does."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from xlchop.hosts.recalc import conditions, special_cases
from xlchop.hosts.recalc import formualizer_helpers as helpers
from xlchop.hosts.recalc.book import CALL_MARK, Book
from xlchop.hosts.recalc.checks import Check
from xlchop.hosts.recalc.formualizer_helpers import NUMBER
from xlchop.hosts.recalc.parts import NEEDS_AN_ARRAY, ONE_CELL, Part, UnprovenError, joint_size
from xlchop.hosts.recalc.proven import (
    MAY_HAVE_EMPTY_ARGUMENTS,
    NEED_ARRAY_ENTRY,
    PROVEN,
    REPEATED_BY_THE_ENGINE,
    Gives,
    Takes,
)
from xlchop.xlsx import SHEET_COLUMNS, SHEET_ROWS
from xlchop.xlsx.addresses import NO_CELL, area_between, corners, size
from xlchop.xlsx.formula import Bracket, Kind, Node, Token, parse, sheet_prefix, without_spaces

_ARITHMETIC = ("+", "-", "*", "/", "^", "%")
_CELL_BY_CELL = (Takes.NUMBER, Takes.ROUNDED, Takes.TEXT, Takes.VALUE, Takes.CRITERION)
_REFERENCES = (Takes.CELL, Takes.CELLS, Takes.KEYS)
_BY_KEYS = (*conditions.CONDITIONAL, "RANK", "RANK.EQ", "MATCH")
_COUNTIF = Token(Kind.FUNCTION, "COUNTIF(", "", "COUNTIF")
_IN_AN_ARRAY_CONSTANT = re.compile(r'"[^"]*"|[^,;]')
_DEEPEST_NAME = 8
# These are made only if the formula comes to them, as IF(A1>0,INDEX(B:B,A1)) may not.
_OFTEN_BEHIND_AN_IF = (Check.FILLED, Check.POSITION, Check.POSITIVE, Check.WHOLE)


class WholeColumnError(Exception):
    """formualizer cuts each whole column at its own last cell, so that two do not line up."""


class RangeCheck(NamedTuple):
    """One that is made after computing, and once for all the formulas that ask for it."""

    check: Check
    sheet: str
    area: str


class Respeller:
    """For one formula. It raises UnprovenError, or WholeColumnError if it has no `last_row`."""

    def __init__(
        self, book: Book, sheet: str, *, is_array: bool, is_tested: bool, last_row: int = 0
    ) -> None:
        """xlchop's own working `is_tested` with odd values, and needs no check of them."""
        self.book, self.range_checks = book, list[RangeCheck]()
        self._sheet, self._is_array, self.is_tested = sheet, is_array, is_tested
        self._last_row, self._names_deep = last_row, 0

    def formula(self, text: str) -> Part:
        whole = self._expression(parse(text), self._is_array)
        if whole.is_range or (whole.size and not whole.is_one):
            self._cell_by_cell(whole, self._is_array, is_shown=True)
        return whole

    def checked(self, part: Part, check: Check) -> Part:
        if self.is_tested or (part.text.isdecimal() and _is_sound_as_typed(part, check)):
            return part
        if part.cells and check is Check.CRITERIA:  # LibreOffice takes a TRUE there for 1
            self.range_checks.append(RangeCheck(Check.NO_TRUTH, *part.cells))
        elif part.cells and not (part.is_one and check in _OFTEN_BEHIND_AN_IF):
            self.range_checks.append(RangeCheck(check, *part.cells))
            return part
        return _passed_to(part, f'{helpers.CHECK}({NUMBER},"{check.name}",')

    def _expression(self, nodes: list[Node], in_array: bool) -> Part:
        """`in_array` is whether Excel works it out cell by cell."""
        sides, signs = _split(without_spaces(nodes), helpers.SIGNS)
        if not signs:
            return self._joined(sides[0], in_array)
        if len(signs) > 1:
            raise UnprovenError.using("two comparisons in a row")
        left, right = (self._cell_by_cell(self._joined(x, in_array), in_array) for x in sides)
        text = f'{helpers.COMPARE}({NUMBER},{left.text},"{signs[0]}",{right.text})'
        # formualizer is quicker, and is right with a plain word. It tells Ë from ë.
        has_a_plain_word = any(x.is_quoted and x.text.isascii() for x in (left, right))
        if self.is_tested or (signs[0] in ("=", "<>") and has_a_plain_word):
            text = f"{left.text}{signs[0]}{right.text}"
        return Part(text, joint_size([left, right]), is_truth=True)

    def _joined(self, nodes: list[Node], in_array: bool) -> Part:
        pieces = [self._arithmetic(x, in_array) for x in _split(nodes, ("&",))[0]]
        if len(pieces) == 1:
            return pieces[0]
        pieces = [self._cell_by_cell(piece, in_array) for piece in pieces]
        is_a_condition = len(pieces) == 2 and pieces[0].text.strip('"') in helpers.SIGNS
        texts = list(map(self._as_text, pieces))
        if is_a_condition and not self.is_tested:  # ">"&A1 keeps all its digits
            texts = [pieces[0], _passed_to(pieces[1], f"{helpers.PLAIN_ZERO}(")]
        joined = Part("&".join(x.text for x in texts), joint_size(pieces), may_be_text=True)
        return joined._replace(condition=(pieces[0], pieces[1])) if is_a_condition else joined

    def _arithmetic(self, nodes: list[Node], in_array: bool) -> Part:
        if len(nodes) == 1:
            return self._operand(nodes[0], in_array)
        texts, operands, follows_an_operand = [], [], False
        for node in nodes:
            if isinstance(node, Token) and node.kind is Kind.SIGN:
                if node.text not in _ARITHMETIC:
                    what = "a range with an end that is worked out" if node.text == ":" else ""
                    raise UnprovenError.using(what or f"the sign {node.text}")
                texts.append(node.text)
                follows_an_operand = False
            elif follows_an_operand:
                raise UnprovenError.using("the intersection of two ranges")
            else:
                operand = self._cell_by_cell(self._operand(node, in_array), in_array)
                operands.append(self._as_number(operand))
                texts.append(operands[-1].text)
                follows_an_operand = True
        if not operands or (texts[0] == "+" and len(texts) == 2):  # +A1 leaves text as it is
            raise UnprovenError.using("a sign with nothing to work on")
        is_constant = all(x.is_constant for x in operands)
        return Part("".join(texts), joint_size(operands), is_constant=is_constant)

    def _operand(self, node: Node, in_array: bool) -> Part:
        if isinstance(node, Bracket):
            return self._bracket(node, in_array)
        if node.kind is Kind.CELLS:
            return self._reference(node)
        if node.kind is Kind.CONSTANT and not node.prefix:
            return Part(node.text, may_be_text=node.text.startswith('"'), is_constant=True)
        if node.kind is Kind.ARRAY:
            rows = _IN_AN_ARRAY_CONSTANT.sub("", node.text).split(";")
            return Part(node.text, (len(rows), len(rows[0]) + 1), may_be_text='"' in node.text)
        meaning = self.book.names.meaning(node, self._sheet)
        if meaning is None or self._names_deep > _DEEPEST_NAME:
            raise UnprovenError.using(node.text)
        self._names_deep += 1  # a name is always worked out cell by cell
        named = self._expression(parse(self.book.spelled_out(meaning, NO_CELL)), in_array=True)
        self._names_deep -= 1
        return _in_brackets(named)

    def _reference(self, token: Token) -> Part:
        sheet = self.book.names.sheet_of(token, self._sheet)
        if token.link:
            raise UnprovenError("it reads another file")
        # In a name, A1 moves with the cell that uses it.
        if sheet not in self.book.sheets or (self._names_deep and token.is_unfixed):
            raise UnprovenError.using(token.text)
        area, text = token.body.replace("$", ""), token.text
        if self._last_row and size(area)[0] == SHEET_ROWS:
            first, (_, right) = corners(area)
            area = area_between(first, (self._last_row, right))
            text = token.prefix + area
        if self._names_deep and token.prefix:
            text = sheet_prefix(sheet) + area
        is_range = size(area) != ONE_CELL
        return Part(text, size(area), (sheet, area), is_range, may_be_text=True)

    def _bracket(self, bracket: Bracket, in_array: bool) -> Part:
        opener, arguments = bracket.opener, bracket.arguments
        if opener.kind is not Kind.FUNCTION:
            if len(arguments) > 1:
                raise UnprovenError.using("a union of ranges")
            return _in_brackets(self._expression(arguments[0], in_array))
        if opener.text.startswith(CALL_MARK):
            return self._call(bracket, in_array)
        if opener.function == "COUNTIFS" and len(arguments) == 2:  # which is right with empty rows
            bracket = Bracket(_COUNTIF, arguments)
        if counted := special_cases.counted_rows(bracket):
            if not in_array:
                raise UnprovenError(NEEDS_AN_ARRAY)
            bracket = counted
        return self._function(bracket, in_array)

    def _call(self, bracket: Bracket, in_array: bool) -> Part:
        """xlchop's functions check their own arguments."""
        given = [
            x and self._expression(x, in_array) for x in map(without_spaces, bracket.arguments)
        ]
        listed = ",".join(part.text if part else "" for part in given)
        return Part(f"{bracket.opener.text}{listed})", None, may_be_text=True)

    def _function(self, bracket: Bracket, in_array: bool) -> Part:
        name, arguments = bracket.opener.function, list(map(without_spaces, bracket.arguments))
        arguments = [] if arguments == [[]] else arguments
        is_the_owners = bracket.opener.prefix or self.book.names.meaning(
            bracket.opener, self._sheet
        )
        if name not in PROVEN or is_the_owners:
            raise UnprovenError.using(name)
        if name in ("ROW", "COLUMN") and not arguments and self._names_deep and self._is_array:
            raise UnprovenError.using(f"{name}() in a name, within an array")
        takes = PROVEN[name].taking(len(arguments))
        if takes is None or ([] in arguments and name not in MAY_HAVE_EMPTY_ARGUMENTS):
            raise UnprovenError.using(f"{name} with these arguments")
        if name in NEED_ARRAY_ENTRY and not self._names_deep:
            in_array = self._is_array
        parts = [
            self._argument(nodes, kind, in_array, name)
            for nodes, kind in zip(arguments, takes, strict=True)
        ]
        if special := special_cases.result(self, name, parts, in_array=in_array):
            return special
        by_the_alphabet = not self.is_tested and conditions.by_the_alphabet(self, name, parts)
        repeats = [kind in _CELL_BY_CELL for kind in takes]
        parts = special_cases.with_checks(self, name, parts)
        gives = PROVEN[name].gives
        result_size = joint_size(x for x, repeated in zip(parts, repeats, strict=True) if repeated)
        listed = ",".join(part.text for part in parts)
        text = f"{bracket.opener.text}{listed})"
        if result_size != ONE_CELL and name not in REPEATED_BY_THE_ENGINE:
            self._require_no_whole_column(parts)
            text = helpers.for_each(name, repeats, (part.text for part in parts))
        if by_the_alphabet:
            text = f"IF({by_the_alphabet},{text})"
        result_size = None if gives is Gives.ARRAY else result_size
        is_truth = name.startswith("IS") or name in ("AND", "NOT", "OR")
        return Part(text, result_size, may_be_text=gives is not Gives.NUMBER, is_truth=is_truth)

    def _argument(self, nodes: list[Node], kind: Takes, in_array: bool, function: str) -> Part:
        if not nodes:
            return Part("0", is_constant=True)
        is_worked_out = in_array or (kind is Takes.ARRAY and function not in NEED_ARRAY_ENTRY)
        part = self._expression(nodes, is_worked_out)
        if kind in _CELL_BY_CELL:
            return self._one_or_each(self._cell_by_cell(part, in_array), kind)
        if kind in (Takes.ONE, Takes.INDEX):
            if part.size and not part.is_one:
                raise UnprovenError.using(f"{function} with several values at once")
            part = part if part.size else self.checked(part, Check.ONE)._replace(size=ONE_CELL)
            return self._as_number(part) if kind is Takes.INDEX else part
        if kind in _REFERENCES and not (part.cells or (part.is_range and kind is not Takes.CELL)):
            raise UnprovenError.using(f"{function} with something other than a range")
        if kind is Takes.ARRAY and function != "INDEX":
            self._require_no_whole_column([part])
        if kind in (Takes.KEYS, Takes.SEARCHED):
            return self.checked(part, Check.KEYS) if function in _BY_KEYS else part
        return part

    def _one_or_each(self, part: Part, kind: Takes) -> Part:
        if kind is Takes.TEXT:
            return self._as_text(part)
        if kind is Takes.CRITERION:
            return part if part.text == conditions.ANY_TEXT else self.checked(part, Check.CRITERIA)
        if kind is Takes.VALUE:
            return part
        part = self._as_number(part)
        is_as_typed = self.is_tested or kind is Takes.NUMBER
        return part if is_as_typed else _passed_to(part, f"{helpers.AS_SHOWN}(")

    def _as_number(self, part: Part) -> Part:
        return self.checked(part, Check.NUMBERS) if part.may_be_text else part

    def _as_text(self, part: Part) -> Part:
        is_as_typed = self.is_tested or part.is_quoted
        return part if is_as_typed else _passed_to(part, f"{helpers.AS_TEXT}({NUMBER},")

    def _cell_by_cell(self, part: Part, in_array: bool, *, is_shown: bool = False) -> Part:
        """For a part that stands where one value goes."""
        if (part.is_range or is_shown) and not in_array:
            raise UnprovenError(NEEDS_AN_ARRAY)
        self._require_no_whole_column([part])
        return part

    def _require_no_whole_column(self, parts: Sequence[Part]) -> None:
        for rows, columns in (part.size for part in parts if part.size):
            if columns == SHEET_COLUMNS or (rows == SHEET_ROWS and self._last_row):
                raise UnprovenError.using("a whole row or column, cell by cell")
            if rows == SHEET_ROWS:
                raise WholeColumnError


def _split(nodes: list[Node], signs: Container[str]) -> tuple[list[list[Node]], list[str]]:
    """What stands between the signs, and those that there are."""
    pieces: list[list[Node]] = [[]]
    found = []
    for node in nodes:
        if isinstance(node, Token) and node.kind is Kind.SIGN and node.text in signs:
            pieces.append([])
            found.append(node.text)
        else:
            pieces[-1].append(node)
    return pieces, found


def _is_sound_as_typed(number: Part, check: Check) -> bool:
    return check is not Check.CRITERIA and not check.doubt([float(number.text)])


def _passed_to(part: Part, helper: str) -> Part:
    return part._replace(text=f"{helper}{part.text})", cells=None)


def _in_brackets(part: Part) -> Part:
    return part if part.cells else part._replace(text=f"({part.text})", is_constant=False)
