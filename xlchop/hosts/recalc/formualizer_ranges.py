"""Ranges that formualizer hands to Python once, however many calls read them.

A cell of the scratch copy calls `keep` with the range, and the calls read that cell in its place.
"""

import math
from datetime import date
from typing import Any, NamedTuple

from xlchop.hosts.recalc.book import Book
from xlchop.hosts.recalc.formualizer_values import with_errors_named
from xlchop.udfs._ranges import Line, as_rows
from xlchop.xlsx import SHEET_ROWS
from xlchop.xlsx.addresses import Coord, corners, size
from xlchop.xlsx.formula import sheet_prefix
from xlchop.xlsx.package import Package
from xlchop.xlsx.styles import date_styles
from xlchop.xlsx.tabs import SHEET_XML, add_sheet

KEEP = "XLCHOP.KEEP"

_KEPT = "\x00kept"  # no cell can hold this text
_SHEET = "xlchop ranges"
_SHORT = 10  # cells; a range of no more is quick to hand over for each call


class _Kept(NamedTuple):
    with_dates_as_numbers: object
    with_dates_marked: object
    cells: int


class KeptRanges:
    """It keeps a long range, and one with a date, which would arrive as a number."""

    def __init__(self, book: Book) -> None:
        self._book, self._date_styles = book, date_styles(book.package)
        self._dates: dict[tuple[str, str], list[Coord]] = {}
        self._rows: dict[tuple[str, str], int] = {}  # of _SHEET
        self._kept: list[_Kept] = []

    def passed(self, argument: str, home: str) -> str:
        """What a call is given in place of an argument."""
        cells = self._book.names.range_of(argument, home)
        if not cells or cells[0] not in self._book.sheets:
            return argument
        if max(size(cells[1])) <= _SHORT and not self._dates_in(*cells):
            return argument
        return f"{sheet_prefix(_SHEET)}A{self._rows.setdefault(cells, len(self._rows) + 1)}"

    def add_to(self, scratch: Package) -> None:
        if self._rows:
            add_sheet(scratch, _SHEET, SHEET_XML % b"<sheetData/>")
        self._listed = list(self._rows)
        for (title, area), row in self._rows.items():
            call = f"{KEEP}({sheet_prefix(title)}{area},{row})"
            scratch.sheet_called(_SHEET).set_formula((row, 1), call)

    def keep(self, cells: Any, number: float) -> str:
        """Put a range by, and give the text that stands for it."""
        title, area = self._listed[int(number) - 1]
        block = as_rows(with_errors_named(cells))
        if size(area)[0] == SHEET_ROWS:  # each whole column arrives cut at its own last cell
            missing = self._book.sheets[title].last_row - len(block)
            block += [[None] * len(block[0]) for _ in range(missing)]
        as_numbers = as_dates = _as_an_argument(block)
        if dates := self._dates_in(title, area):
            block = [list(row) for row in block]
            for row, column in dates:
                if isinstance(block[row][column], int | float):
                    block[row][column] = date.min
            as_dates = _as_an_argument(block)
        self._kept.append(_Kept(as_numbers, as_dates, math.prod(size(area))))
        return f"{_KEPT}{len(self._kept) - 1}"

    def restored(self, argument: Any, *, takes_dates: bool = False) -> Any:
        """An argument as the functions take it. Where no date belongs, one is marked as such."""
        if isinstance(argument, str) and argument.startswith(_KEPT):
            kept = self._kept[int(argument.removeprefix(_KEPT))]
            return kept.with_dates_as_numbers if takes_dates else kept.with_dates_marked
        return with_errors_named(argument)

    def cells_in(self, argument: Any) -> int:
        """As it is written, with all the empty end of a whole column."""
        if isinstance(argument, str) and argument.startswith(_KEPT):
            return self._kept[int(argument.removeprefix(_KEPT))].cells
        return sum(map(len, as_rows(argument)))

    def _dates_in(self, title: str, area: str) -> list[Coord]:
        """Where they stand within the range, counted from 0."""
        if self._date_styles and (title, area) not in self._dates:
            (top, left), _ = corners(area)
            self._dates[title, area] = [
                (row - top, column - left)
                for (row, column), cell in self._book.sheets[title].cells(area)
                if cell.kind == "n"
                and (cell.content or cell.formula is not None)
                and cell.attributes.get("s") in self._date_styles
            ]
        return self._dates.get((title, area), [])


def _as_an_argument(block: list[list[Any]]) -> object:
    """A line remembers its key, so that a column of calls does not read it again and again."""
    return Line.read("", block) if 1 in (len(block), len(block[0])) else block
