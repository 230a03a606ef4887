"""The tables in a workbook that is not one of xlchop's own."""

import re
from typing import Any, NamedTuple

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import WorkSheetParser

from xlchop.engine.errors import XlchopError
from xlchop.inputs.columns import quoted
from xlchop.inputs.files import require_within_row_limit
from xlchop.inputs.headings import Role, header_roles
from xlchop.inputs.listing import Listing, Row, Wanted
from xlchop.inputs.plurals import plural
from xlchop.inputs.readers import payout_grid, table
from xlchop.inputs.readers.marks import refuse_crossed_out
from xlchop.inputs.sizes import rough_size
from xlchop.xlsx.loading import opened
from xlchop.xlsx.package import Package

_HEADER_ROWS = 100
_VISIBLE = 0.5  # the least height or width
_PAID_ON = (Role.CHIPS, Role.PRIZE, Role.PERCENT, Role.ADJUSTMENT, Role.BOUNTY)
# A format that shows 5 as 5k. With a comma after the digits, it would show 5000 so.
_ADDS_A_MULTIPLIER = re.compile(r'[0#][\\" ]+([km])(?:"|$|;|_)', re.IGNORECASE)


class _Page(NamedTuple):
    """A sheet's filled rows, with only the columns that have something in them."""

    shown: list[Row]
    hidden: list[Row]
    struck: list[Row]  # with only the cells that are struck through
    hidden_columns: dict[int, str]  # the letters, by the place in a row

    @property
    def header(self) -> dict[Role, list[int]]:
        found = (header_roles(row.cells) for row in self.shown[:_HEADER_ROWS])
        return next((roles for roles in found if len(roles) > 1), {})


def workbook_listings(package: Package, wanted: Wanted) -> list[Listing]:
    """A listing for each sheet that counts: `sheet`, else those with a header, else all."""
    source, sheet = package.source, wanted.sheet
    for part in package.sheet_parts().values():
        require_within_row_limit(source, package.parts.get(part, b"").count(b"<row"))
    with opened(package) as workbook:
        names = [page.title for page in workbook.worksheets]
        pages = {
            page.title: _filled_part(page, source)
            for page in workbook.worksheets
            if (page.title == sheet if sheet else page.sheet_state == "visible")
        }
    if sheet and not pages:
        listed = ", ".join(map(quoted, names))
        raise XlchopError(f"{source} has no sheet {quoted(sheet)}, only {listed}")
    sources = {x: f"{source}, sheet {quoted(x)}" if len(names) > 1 else source for x in pages}
    grids = {x: payout_grid.read(sources[x], page.shown, wanted) for x, page in pages.items()}
    empty = [name for name, page in pages.items() if not (page.shown or page.hidden)]
    if not wanted.prizes:
        pages = {name: page for name, page in pages.items() if not grids[name]}
    chosen = [x for x, page in pages.items() if grids[x] or page.header] or list(pages)
    listings = [grids[x] or table.read(sources[x], pages[x].shown, wanted) for x in chosen]
    for name, listing in zip(chosen, listings, strict=True):
        _account_for_hidden_rows(listing, pages[name], wanted)
        _refuse_hidden_columns(listing, pages[name])
        _refuse_struck_cells(listing, pages[name])
    unread = [quoted(name) for name in names if name not in chosen + empty]
    if unread and listings and not sheet:
        skipped = f"skipped the {plural(len(unread), 'sheet')} {', '.join(unread)}"
        listings[0].notes.append(f"{source}: {skipped}")
    return listings


def _account_for_hidden_rows(listing: Listing, page: _Page, wanted: Wanted) -> None:
    """A filter hides players who are still in as readily as those who are out."""
    roles = [Role.CHIPS] * wanted.players + [Role.PRIZE, Role.PERCENT] * wanted.prizes
    header = page.header if page.hidden else {}
    columns = [column for role in roles for column in header.get(role, [])]
    for row in page.hidden:
        has_a_figure = any(map(rough_size, map(row.cell, columns) if header else row.cells))
        if has_a_figure or (not header and any(map(str.isdigit, row.text))):
            advice = "unhide it if it counts, or else delete it"
            listing.refuse(row.number, f"{quoted(row.text)} is in a hidden row; {advice}")
        listing.skip(row.number, row.text, "a hidden row")


def _refuse_hidden_columns(listing: Listing, page: _Page) -> None:
    """One that is read must be on view, since it may be an old count."""
    header = page.header if page.hidden_columns else {}
    for column, letter in page.hidden_columns.items():
        if not header or any(column in header.get(role, []) for role in _PAID_ON):
            raise XlchopError(
                f"{listing.source}: column {letter} is hidden; unhide it if it counts, or else "
                "delete it"
            )


def _refuse_struck_cells(listing: Listing, page: _Page) -> None:
    refuse_crossed_out(listing.source, ((row.number, row.text) for row in page.shown))
    header = page.header if page.struck else {}
    columns = [x for role in (Role.NAME, *_PAID_ON) for x in header.get(role, [])]
    for row in page.struck:
        if not header or any(row.cell(column) is not None for column in columns):
            advice = "delete it, or take the line off if it counts"
            listing.refuse(row.number, f"{quoted(row.text)} is struck through; {advice}")


def _filled_part(sheet: Any, source: str) -> _Page:
    """From openpyxl's parser, since its rows make up every empty cell to the left of a last one."""
    book, filled, struck = sheet.parent, {}, {}
    styles = enumerate(book._cell_styles)
    striking = {n for n, style in styles if book._fonts[style.fontId].strike}
    with sheet._get_source() as xml:
        parser = WorkSheetParser(
            xml,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        for number, cells in parser.parse():
            require_within_row_limit(source, number)
            if values := {x["column"]: _value(sheet, x) for x in cells if x["value"] is not None}:
                filled[number] = values
            if striking and (marked := {x["column"] for x in cells if x["style_id"] in striking}):
                struck[number] = {x: values[x] for x in marked & values.keys()}
    columns = sorted(set().union(*filled.values()))
    hidden = [x for x in parser.column_dimensions.values() if _is_hidden(x, "width")]
    letters = {
        place: get_column_letter(column)
        for place, column in enumerate(columns)
        if any(int(x["min"]) <= column <= int(x["max"]) for x in hidden)
    }
    crossed = [Row(n, [*map(values.get, columns)]) for n, values in struck.items() if values]
    page = _Page([], [], crossed, letters)
    for number, values in filled.items():
        is_hidden = _is_hidden(parser.row_dimensions.get(str(number), {}), "ht")
        (page.hidden if is_hidden else page.shown).append(Row(number, [*map(values.get, columns)]))
    return page


def _is_hidden(dimension: dict[str, str], size: str) -> bool:
    return dimension.get("hidden") in ("1", "true") or float(dimension.get(size, 1)) < _VISIBLE


def _value(sheet: Any, cell: dict[str, Any]) -> object:
    """As it is shown, where a format changes what it means."""
    value = cell["value"]
    if not (cell["style_id"] and type(value) in (int, float)):
        return value
    number_format = ReadOnlyCell(sheet, **cell).number_format
    if "%" in number_format:
        return f"{value * 100:.13f}".rstrip("0").rstrip(".") + "%"
    if multiplier := _ADDS_A_MULTIPLIER.search(number_format):
        return value * (1000 if multiplier[1] in "kK" else 1_000_000)
    return value
