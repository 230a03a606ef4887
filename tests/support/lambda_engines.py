"""Two engines that know named LAMBDAs, reading a file as it is written."""

from functools import cache

import ironcalc
from pyopenvba.apps.excel import ExcelApplication

from tests.support.errors import Error
from xlchop.books.share.live import add_definitions
from xlchop.xlsx.package import Package


def with_functions(path):
    package = Package(path.read_bytes(), path.name)
    add_definitions(package)
    path.write_bytes(package.to_bytes())
    return path


def in_ironcalc(path):
    """A function that gives the value of a cell of the first sheet, from its row and column."""
    model = ironcalc.load_from_xlsx(str(path), "en", "UTC")
    model.evaluate()

    def value(row, column):
        found = model.get_cell_value(0, row, column)
        is_error = model.get_cell_type(0, row, column) == ironcalc.CellType.ErrorValue
        return Error(found) if is_error else found

    return value


def in_pyopenvba(path):
    workbook = ExcelApplication.open(path, with_vba=False).workbook
    workbook.calculator.rebuild()
    names = workbook.calculator.engine_book
    names.defined_name = cache(names.defined_name)  # else it searches for each name at each use
    title = workbook.sheets_[0].name

    def value(row, column):
        found = workbook.calculator.value_of(title, row, column)
        if isinstance(found, str | float):
            return found
        return Error(found) if str(found).startswith("#") else None

    return value
