"""The tables in a workbook that is not one of xlchop's own."""

from collections.abc import Iterator
from typing import Any

from xlchop.engine.errors import XlchopError
from xlchop.inputs.columns import quoted
from xlchop.inputs.files import require_within_row_limit
from xlchop.inputs.headings import header_roles
from xlchop.inputs.listing import Listing, Row, Wanted
from xlchop.inputs.plurals import plural
from xlchop.inputs.readers import payout_grid, table
from xlchop.xlsx.loading import opened
from xlchop.xlsx.package import Package


def workbook_listings(package: Package, wanted: Wanted) -> list[Listing]:
    """A listing for each sheet that counts: `sheet`, else those with a header, else all."""
    source, sheet = package.source, wanted.sheet
    for part in package.sheet_parts().values():
        require_within_row_limit(source, package.parts.get(part, b"").count(b"<row"))
    with opened(package) as workbook:
        names = [page.title for page in workbook.worksheets]
        pages = {
            page.title: list(_rows(page, source))
            for page in workbook.worksheets
            if (page.title == sheet if sheet else page.sheet_state == "visible")
        }
    if sheet and not pages:
        listed = ", ".join(map(quoted, names))
        raise XlchopError(f"{source} has no sheet {quoted(sheet)}, only {listed}")
    sources = {x: f"{source}, sheet {quoted(x)}" if len(names) > 1 else source for x in pages}
    grids = {x: payout_grid.read(sources[x], rows, wanted) for x, rows in pages.items()}
    if not wanted.prizes:
        pages = {name: rows for name, rows in pages.items() if not grids[name]}
    chosen = [x for x, rows in pages.items() if grids[x] or _has_header(rows)] or list(pages)
    listings = [grids[x] or table.read(sources[x], pages[x], wanted) for x in chosen]
    unread = [quoted(name) for name in names if name not in chosen and pages.get(name, True)]
    if unread and listings and not sheet:
        skipped = f"skipped the {plural(len(unread), 'sheet')} {', '.join(unread)}"
        listings[0].notes.append(f"{source}: {skipped}")
    return listings


def _has_header(rows: list[Row]) -> bool:
    return any(len(header_roles(row.cells)) > 1 for row in rows[:100])


def _rows(page: Any, source: str) -> Iterator[Row]:
    page.reset_dimensions()  # the size that a file declares is often wrong
    for number, cells in enumerate(page.iter_rows(), 1):
        require_within_row_limit(source, number)  # openpyxl makes up the rows that a file skips
        values = [_value(cell) for cell in cells]
        if any(value is not None for value in values):
            yield Row(number, values)


def _value(cell: Any) -> object:
    if type(cell.value) in (int, float) and "%" in cell.number_format:
        return f"{cell.value * 100:.13f}".rstrip("0").rstrip(".") + "%"
    return cell.value
