"""Ranges that formualizer hands to Python once, however many calls read them.

A cell of the scratch copy calls `keep` with the range, and the calls read that cell in its place.
"""

from datetime import date
from typing import Any

from xlchop.hosts.recalc.book import Book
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
_LOG_COLUMNS = 3  # the first arguments of CHOP_LOG, of which the first may hold dates


class KeptRanges:
    """It keeps a log, which is long, and a range with a date, which would arrive as a number."""

    def __init__(self, book: Book) -> None:
        self._book, self._date_styles = book, date_styles(book.package)
        self._dates: dict[tuple[str, str], list[Coord]] = {}
        self._rows: dict[tuple[str, str, bool], int] = {}  # of _SHEET
        self._kept: list[Any] = []

    def passed(self, argument: str, home: str, function: str, position: int) -> str:
        """What a call is given in place of an argument."""
        cells = self._book.names.range_of(argument, home)
        is_of_a_log = function == "CHOP_LOG" and position < _LOG_COLUMNS
        if not cells or cells[0] not in self._book.sheets:
            return argument
        if not (is_of_a_log or self._dates_in(*cells)):
            return argument
        takes_dates = is_of_a_log and position == 0
        row = self._rows.setdefault((*cells, takes_dates), len(self._rows) + 1)
        return f"{sheet_prefix(_SHEET)}A{row}"

    def add_to(self, scratch: Package) -> None:
        if self._rows:
            add_sheet(scratch, _SHEET, SHEET_XML % b"<sheetData/>")
        self._listed = list(self._rows)
        for (title, area, _), row in self._rows.items():
            call = f"{KEEP}({sheet_prefix(title)}{area},{row})"
            scratch.sheet_called(_SHEET).set_formula((row, 1), call)

    def keep(self, cells: Any, number: float) -> str:
        """Put a range by, and give the text that stands for it."""
        title, area, takes_dates = self._listed[int(number) - 1]
        block = as_rows(cells)
        if size(area)[0] == SHEET_ROWS:  # each whole column arrives cut at its own last cell
            missing = self._book.sheets[title].last_row - len(block)
            block += [[None] * len(block[0]) for _ in range(missing)]
        for row, column in [] if takes_dates else self._dates_in(title, area):
            block[row][column] = date.min
        self._kept.append(Line.read("", block) if 1 in (len(block), len(block[0])) else block)
        return f"{_KEPT}{len(self._kept) - 1}"

    def restored(self, argument: Any) -> Any:
        if isinstance(argument, str) and argument.startswith(_KEPT):
            return self._kept[int(argument.removeprefix(_KEPT))]
        return argument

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
