"""Workbooks as files, filled and read as a user's script would."""

from io import BytesIO
from itertools import zip_longest
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
from openpyxl.utils.cell import range_boundaries

from tests.support.paths import TEMPLATES
from xlchop.hosts.recalc.book import Book
from xlchop.xlsx.addresses import coords
from xlchop.xlsx.package import Package


def place_of(workbook, name):
    ((sheet, area),) = workbook.defined_names[name].destinations
    return sheet, area.replace("$", "")


def spots_in(area):
    left, top, right, bottom = range_boundaries(area)
    return [[(row, x) for x in range(left, right + 1)] for row in range(top, bottom + 1)]


def named_cells(workbook, name):
    sheet, area = place_of(workbook, name)
    return [
        cell for row in workbook[sheet][area if ":" in area else f"{area}:{area}"] for cell in row
    ]


def as_list(value):
    return list(value) if isinstance(value, list | tuple) else [value]


def fill(workbook, **inputs):
    """Set each named range, and blank the rest of it."""
    for name, values in inputs.items():
        cells, values = named_cells(workbook, name), as_list(values)
        for cell, value in zip(cells, values + [None] * (len(cells) - len(values)), strict=True):
            cell.value = value
    return workbook


def filled_template(edition, **inputs):
    return fill(openpyxl.load_workbook(TEMPLATES[edition]), **inputs)


def write_typed(edition, **inputs):
    """As a program would, it leaves the other sheets alone. openpyxl takes seconds for this."""
    book = Book(Package(TEMPLATES[edition].read_bytes(), edition))
    for place, values in inputs.items():
        title, area = book.names.range_of(place, "Deal")
        sheet = book.package.sheet_called(title)
        for coord, value in zip_longest(coords(area), as_list(values)):
            formula = value[1:] if str(value).startswith("=") else None
            sheet.set_formula(coord, formula)
            sheet.store(coord, None if formula else value)
    Path("in.xlsx").write_bytes(book.package.to_bytes())


def tidied(values):
    """One cell as its value; several as a list without the blanks at its end. A blank is ""."""
    values = ["" if value is None else value for value in values]
    if len(values) == 1:
        return values[0]
    while values and values[-1] == "":
        values.pop()
    return values


class Stored:
    """The values stored in a file, by defined name. A sheet is read when it is first needed."""

    def __init__(self, path, *, formulas=False):
        data = BytesIO(Path(path).read_bytes())
        self.workbook = openpyxl.load_workbook(data, read_only=True, data_only=not formulas)
        self._sheets = {}

    def __getitem__(self, name):
        return tidied(self.values(name))

    def values(self, name):
        title, area = place_of(self.workbook, name)
        if title not in self._sheets:
            rows = enumerate(self.workbook[title].values, 1)
            self._sheets[title] = {(r, c): x for r, row in rows for c, x in enumerate(row, 1)}
        return [self._sheets[title].get(spot) for row in spots_in(area) for spot in row]


def parts_of(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def parts_with_errors(path):
    return [name for name, xml in parts_of(path).items() if b' t="e"' in xml]


def write_parts(path, parts):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)


def replace_in_part(path, part, old, new):
    parts = parts_of(path)
    assert old.encode() in parts[part]
    write_parts(path, {**parts, part: parts[part].replace(old.encode(), new.encode())})


def write_sheets(path, **sheets):
    workbook = openpyxl.Workbook()
    del workbook["Sheet"]
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    workbook.save(path)
    return path
