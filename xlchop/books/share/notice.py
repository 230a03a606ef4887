"""The sheet by which a frozen copy says that it is one, and sees a change to an input.

It keeps the inputs as they were. Once one differs, no figure that rests on them is shown.
"""

from itertools import count

from xlchop.hosts.recalc.book import Book
from xlchop.hosts.recalc.recalculation import recalculate
from xlchop.sheets.edition import CHANGES_NAME, NOTICE_NAME
from xlchop.xlsx.addresses import CellRef, area_between, blocks, cells_text, corners
from xlchop.xlsx.cells import Cell, ErrorValue
from xlchop.xlsx.formula import sheet_prefix
from xlchop.xlsx.highlights import flag
from xlchop.xlsx.tabs import SHEET_XML, add_sheet

NAME = "xlchop_frozen_copy"  # of the cells that count the changed inputs

_TITLE = "Frozen copy"
_EMPTY_SHEET = SHEET_XML % (
    b'<sheetPr><tabColor rgb="FFA3261C"/></sheetPr><sheetViews><sheetView '
    b'showGridLines="0" workbookViewId="0"/></sheetViews><sheetFormatPr defaultColWidth="18" '
    b'defaultRowHeight="15"/><sheetData/><sheetProtection sheet="1"/>'
)
_UNCHANGED = "FROZEN COPY: its figures will not follow a change."
_CHANGED = "OUT OF DATE: an input of this frozen copy has changed."
_IN_PLACE_OF_A_FIGURE = "outdated"  # short enough for a column of the usual width
_HEADINGS, _CHANGES, _VALUES = 9, 10, 11  # rows
_ROWS_TO_GROW = 1000  # of a whole column, those watched below the last that is used
_WIDEST = 1000  # columns of a whole row


def add_notice(book: Book, formulas: set[CellRef]) -> str:
    """For `formulas` that were frozen. It gives the sheet's title, which `book.sheets` lacks."""
    package, taken = book.package, {tab.get("name", "").lower() for tab in book.package.tabs()}
    titles = ((f"{_TITLE} {n}", f"{NAME}_{n}") if n > 1 else (_TITLE, NAME) for n in count(1))
    title, name = next(x for x in titles if x[0].lower() not in taken and x[1] not in book.names)
    add_sheet(package, title, _EMPTY_SHEET)
    sheet = package.sheet_called(title)
    for place, ((source, column), rows) in enumerate(_rows_read(book, formulas).items(), 1):
        values = [book.sheets[source].stored((row, column)) for row in rows]
        if any(isinstance(value, ErrorValue) for value in values):  # it equals nothing
            continue
        for row, value in enumerate(values, _VALUES):
            sheet.put((row, place), Cell({}).holding(None if value == "" else value))
        now = sheet_prefix(source) + area_between((rows[0], column), (rows[-1], column))
        then = area_between((_VALUES, place), (_VALUES + len(rows) - 1, place))
        sheet.store((_HEADINGS, place), now)
        sheet.set_formula((_CHANGES, place), f"IFERROR(SUMPRODUCT(--({now}<>{then})),1)")
        sheet.store((_CHANGES, place), 0.0)

    sheet.set_formula((1, 1), f'IF(SUM({_CHANGES}:{_CHANGES}),"{_CHANGED}","{_UNCHANGED}")')
    lines = {
        1: _UNCHANGED,
        3: "The figures are on the other tabs. These cells are plain values:",
        4: cells_text(book.cells_of(formulas)),
        5: f'If an input changes, they and their totals read "{_IN_PLACE_OF_A_FIGURE}". Undo it.',
        6: "For new figures, ask whoever has the original.",
        8: "The inputs, how many have changed, and what they were:",
    }
    for row, line in lines.items():
        sheet.store((row, 1), line)
    # A highlight reaches another sheet only through a name.
    prefix = sheet_prefix(title)
    package.add_name(name, f"{prefix}${_CHANGES}:${_CHANGES}")
    position = str(len(package.tabs()) - 1)
    package.add_name("_xlnm.Print_Area", f"{prefix}$A$1:$D$6", localSheetId=position)
    readers = book.dependencies.downstream(formulas)
    stale = blocks([*book.cells_of(formulas | readers), CellRef(title, (1, 1))])
    for source in dict.fromkeys(x for x, _ in stale):
        areas = [area for x, area in stale if x == source]
        flag(package, source, areas, f"SUM({name})>0", _IN_PLACE_OF_A_FIGURE)
    _repeat_in_a_status_line(book, prefix, {x.sheet for x in formulas})
    return title


def _repeat_in_a_status_line(book: Book, prefix: str, frozen_sheets: set[str]) -> None:
    repeated = {NOTICE_NAME: f"{prefix}$A$1", CHANGES_NAME: f"SUM({prefix}${_CHANGES}:${_CHANGES})"}
    places = {x: place for x in repeated if (place := book.names.range_of(x, ""))}
    if frozen_sheets & {title for title, _ in places.values()}:
        for name, (title, area) in places.items():
            sheet, coord = book.package.sheet_called(title), corners(area)[0]
            sheet.set_formula(coord, repeated[name])
            sheet.store(coord, None)  # so that it is computed, with what reads it
        recalculate(Book(book.package), calls=False, the_rest=False)


def _rows_read(book: Book, formulas: set[CellRef]) -> dict[tuple[str, int], range]:
    """For each column of a sheet, from the first row that is read to the last."""
    spans: dict[tuple[str, int], range] = {}
    last_rows = {title: sheet.last_row + _ROWS_TO_GROW for title, sheet in book.sheets.items()}
    for title, area in {x for ref in formulas for x in book.dependencies.ranges_read[ref]}:
        (top, left), (bottom, right) = corners(area)
        bottom = min(bottom, max(top, last_rows[title]))
        for column in range(left, min(right, left + _WIDEST) + 1):
            rows = spans.get((title, column), range(top, top))
            spans[title, column] = range(min(rows.start, top), max(rows.stop, bottom + 1))
    return dict(sorted(spans.items()))
