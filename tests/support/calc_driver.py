"""Runs in a Python that has UNO. Starts LibreOffice, and obeys a line of JSON at a time."""

import json
import os
import subprocess
import sys
import time
import uuid

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.table import TableSortField


def properties(**settings):
    return tuple(PropertyValue(Name=name, Value=value) for name, value in settings.items())


class Office:
    def __init__(self, soffice):
        pipe = f"pipe,name=xlchop{uuid.uuid4().hex}"
        self.has_window = "XLCHOP_WINDOW" in os.environ
        shown = ["--nologo", "--nodefault"] if self.has_window else ["--headless"]
        command = [soffice, *shown, "--norestore", f"--accept={pipe};urp;"]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        local = uno.getComponentContext()
        resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
        for _ in range(300):
            try:
                self.services = resolver.resolve(f"uno:{pipe};urp;StarOffice.ServiceManager")
                break
            except NoConnectException:
                time.sleep(0.2)
        self.desktop = self.services.createInstance("com.sun.star.frame.Desktop")
        self.documents = []

    def open(self, url):
        document = self.desktop.loadComponentFromURL(
            url, "_blank", 0, properties(Hidden=not self.has_window)
        )
        self.documents.append(document)
        return len(self.documents) - 1

    def save(self, book, url):
        self.documents[book].storeToURL(url, properties(FilterName="Calc MS Excel 2007 XML"))

    def export(self, book, url):
        self.documents[book].storeToURL(url, properties(FilterName="calc_pdf_Export"))

    def set_calculation(self, book, is_automatic):
        self.documents[book].enableAutomaticCalculation(is_automatic)

    def area(self, book, sheet, cells):
        return self.documents[book].Sheets[sheet].getCellRangeByName(cells)

    def set(self, book, sheet, cells, values):
        area = self.area(book, sheet, cells)
        size, across = area.Rows.Count * area.Columns.Count, area.Rows.Count == 1
        values = ["" if value is None else value for value in values] + [""] * (size - len(values))
        values = [value if isinstance(value, str) else float(value) for value in values]
        area.setDataArray([values] if across else [[value] for value in values])
        for index, value in enumerate(values):
            if str(value).startswith("="):
                area.getCellByPosition(*((index, 0) if across else (0, index))).Formula = value

    def enter_array(self, book, sheet, cells, formula):
        self.area(book, sheet, cells).setArrayFormula(formula)

    def move(self, book, sheet, cells, target):
        source, corner = self.area(book, sheet, cells), self.area(book, sheet, target)
        self.documents[book].Sheets[sheet].moveRange(corner.CellAddress, source.RangeAddress)

    def select(self, book, sheet, cells):
        """As a tap on the cell would."""
        document = self.documents[book]
        document.CurrentController.select(self.area(book, sheet, cells))
        nothing = document.createInstance("com.sun.star.sheet.SheetCellRanges")
        document.CurrentController.select(nothing)  # the cursor stays

    def selection(self, book):
        return getattr(self.documents[book].CurrentSelection, "AbsoluteName", "")

    def unprotect(self, book, sheet):
        self.documents[book].Sheets[sheet].unprotect("")

    def insert_row(self, book, sheet, row):
        self.documents[book].Sheets[sheet].Rows.insertByIndex(row - 1, 1)

    def sort(self, book, sheet, cells, column):
        field = TableSortField(Field=column - 1, IsAscending=True)
        fields = uno.Any("[]com.sun.star.table.TableSortField", (field,))
        self.area(book, sheet, cells).sort(properties(SortFields=fields))

    def get(self, book, sheet, cells):
        rows = self.area(book, sheet, cells).getDataArray()
        return [["#ERROR" if value is None else value for value in row] for row in rows]

    def shown(self, book, sheet, cell):
        return self.area(book, sheet, cell).String

    def help(self, name):
        descriptions = self.services.createInstance("com.sun.star.sheet.FunctionDescriptions")
        found = {entry.Name: entry.Value for entry in descriptions.getByName(name)}
        arguments = [[x.Name, x.Description, x.IsOptional] for x in found["Arguments"] or ()]
        return found["Description"], arguments


if __name__ == "__main__":
    office = Office(sys.argv[1])
    try:
        for line in sys.stdin:
            action, *arguments = json.loads(line)
            print(json.dumps(getattr(office, action)(*arguments)), flush=True)
    finally:
        for document in office.documents:  # else a window would ask whether to save
            document.close(True)
        office.desktop.terminate()
        office.process.wait(60)
