"""Which of a workbook's formulas are believed, and how each is spelled for formualizer."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from xlchop.hosts.recalc import formualizer_helpers as helpers
from xlchop.hosts.recalc.book import Book
from xlchop.hosts.recalc.parts import NEEDS_AN_ARRAY, UnprovenError
from xlchop.hosts.recalc.respelling import RangeCheck, Respeller, WholeColumnError
from xlchop.xlsx import SHEET_ROWS
from xlchop.xlsx.addresses import CellRef
from xlchop.xlsx.formula import Kind
from xlchop.xlsx.patterns import pattern_of, with_cells

_OWN_PLACE = re.compile(r"(?i)(?<![\w.])(ROW|COLUMN)\(\s*\)")
_SPARE_ROWS = 50  # of a whole column, those kept below the last that is used
_OTHER_SUMS = "the workbook is set to iterate or to round as it displays, or is of a beta format"


class _Setting(NamedTuple):
    """All that bears on how a pattern is spelled."""

    sheet: str
    is_array: bool
    is_tested: bool


class _Spelling(NamedTuple):
    """Of all the formulas that differ only in single cells, which stand in it as XFD1 and so on."""

    text: str
    range_checks: list[RangeCheck]
    last_row: int = 0  # at which whole columns are cut
    doubt: str = ""


@dataclass
class Trust:
    book: Book
    doubts: dict[CellRef, str] = field(default_factory=dict)
    spellings: dict[CellRef, str] = field(default_factory=dict)  # where that is not as it was
    range_checks: dict[CellRef, list[RangeCheck]] = field(default_factory=dict)
    last_rows: dict[CellRef, int] = field(default_factory=dict)
    # A script's calls with a mask, which a program would cut down to one cell.
    need_array_entry: set[CellRef] = field(default_factory=set)
    _with_plain_zeros: set[CellRef] = field(default_factory=set)
    _known: dict[tuple[str, _Setting], _Spelling] = field(default_factory=dict)

    def judge(self, ref: CellRef) -> None:
        book, formula = self.book, self.book.formulas[ref]
        if book.sums_otherwise:
            self.doubts[ref] = _OTHER_SUMS
            return
        text = as_written = book.spelled_out(formula.text, ref)
        if ":" in formula.array_area and not formula.is_dynamic:  # there ROW() is each cell's own
            text = _OWN_PLACE.sub(rf"\1({formula.array_area})", text)
        pattern, cells = pattern_of(text)
        setting = _Setting(ref.sheet, bool(formula.array_area), book.is_own_working(ref))
        spelling = self._spelling(pattern, setting)
        is_a_scripts_call = ref in book.calling and (book.is_by_script or ref in book.uncomputed)
        if spelling.doubt == NEEDS_AN_ARRAY and is_a_scripts_call:
            spelling = self._spelling(pattern, setting._replace(is_array=True))
            self.need_array_entry |= set() if spelling.doubt else {ref}
        if spelling.doubt:
            self.doubts[ref] = with_cells(spelling.doubt, cells)
            return
        if spelling.text != pattern or text != as_written:
            self.spellings[ref] = with_cells(spelling.text, cells)
        if spelling.last_row:
            self.last_rows[ref] = spelling.last_row
        if checks := spelling.range_checks:
            self.range_checks[ref] = [x._replace(area=with_cells(x.area, cells)) for x in checks]

    def mend_zeros(self, refs: Iterable[CellRef]) -> bool:
        """Respell formulas that gave -0. False if there are none that have not been."""
        mended = [ref for ref in refs if ref not in self._with_plain_zeros]
        for ref in mended:
            text = self.spellings.get(ref) or self.book.spelled_out(
                self.book.formulas[ref].text, ref
            )
            self.spellings[ref] = f"{helpers.PLAIN_ZERO}({text})"
        self._with_plain_zeros.update(mended)
        return bool(mended)

    def _spelling(self, pattern: str, setting: _Setting) -> _Spelling:
        key = pattern, setting
        if key not in self._known:
            try:
                self._known[key] = self._spelled(*key)
            except UnprovenError as error:
                self._known[key] = _Spelling(pattern, [], doubt=str(error))
            except RecursionError:
                self._known[key] = _Spelling(pattern, [], doubt="it is nested too deeply")
        return self._known[key]

    def _spelled(self, pattern: str, setting: _Setting) -> _Spelling:
        sheet, is_array, is_tested = setting

        def cut_at(last_row: int) -> _Spelling:
            speller = Respeller(
                self.book, sheet, is_array=is_array, is_tested=is_tested, last_row=last_row
            )
            return _Spelling(speller.formula(pattern).text, speller.range_checks, last_row)

        try:
            return cut_at(0)
        except WholeColumnError:
            last_row = min(self._last_row_read(pattern, sheet) + _SPARE_ROWS, SHEET_ROWS - 1)
        shorter, longer = cut_at(last_row), cut_at(last_row + 1)
        return shorter._replace(
            text=f"{helpers.SAME}({helpers.NUMBER},{shorter.text},{longer.text})"
        )

    def _last_row_read(self, formula: str, home: str) -> int:
        names, sheets = self.book.names, self.book.sheets
        tokens = (x for x, _ in names.tokens_behind(formula, home) if x.kind is Kind.CELLS)
        titles = {names.sheet_of(token, home) for token in tokens}
        return max(sheet.last_row for title, sheet in sheets.items() if title in titles)
