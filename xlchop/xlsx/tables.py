"""References to Excel's tables, such as Players[Chips], as ordinary ranges."""

import re
from dataclasses import dataclass

from openpyxl.utils import absolute_coordinate

from xlchop.xlsx.addresses import NO_CELL, CellRef, Coord, area_between, corners
from xlchop.xlsx.cells import plain_text
from xlchop.xlsx.formula import Kind, Token, rewritten, sheet_prefix
from xlchop.xlsx.package import Element, Package

# XlsxWriter leaves the last one bare: [[#This Row],Night]
_ITEM = re.compile(r"[\[,:]\s*\[?((?:'.|[^\[\]'])*)\]")


@dataclass(frozen=True, order=True)
class Table:
    name: str
    sheet: str
    first: Coord
    last: Coord
    has_header: bool
    has_totals: bool
    columns: tuple[str, ...]

    def area(self, items: list[str], formula_row: int) -> str:
        """The range for what is between a reference's brackets, such as #totals and chips."""
        (top, left), (bottom, right) = self.first, self.last
        rows_of = {
            "#all": [top, bottom],
            "#data": [top + int(self.has_header), bottom - int(self.has_totals)],
            "#headers": [top] if self.has_header else [],
            "#totals": [bottom] if self.has_totals else [],
            "#this row": [formula_row],
        }
        names = [re.sub("'(.)", r"\1", item) for item in items if item and item not in rows_of]
        parts = [item for item in items if item in rows_of] or ["#data"]
        rows = [row for part in parts for row in rows_of[part]]
        if not rows or not set(names) <= set(self.columns):
            return "#REF!"
        columns = [left + self.columns.index(name) for name in names] or [left, right]
        area = area_between((min(rows), min(columns)), (max(rows), max(columns)))
        return sheet_prefix(self.sheet) + absolute_coordinate(area)


class Tables:
    def __init__(self, package: Package) -> None:
        self._by_name = {}
        for sheet, part in package.sheet_parts().items():
            for link in package.relationships(part):
                if link.kind == "table":
                    table = package.xml(link.target)
                    self._by_name[table.get("displayName", "").lower()] = _read(table, sheet)

    def __len__(self) -> int:
        return len(self._by_name)

    def holding(self, ref: CellRef) -> Table | None:
        """The table that a cell is in. Nothing can spill there."""
        row, column = ref.coord
        for table in self._by_name.values():
            (top, left), (bottom, right) = table.first, table.last
            if table.sheet == ref.sheet and top <= row <= bottom and left <= column <= right:
                return table
        return None

    def behind(self, token: Token, home: CellRef) -> Table | None:
        if token.kind not in (Kind.TABLE, Kind.NAME) or token.link:
            return None
        name = token.body.lower().partition("[")[0]
        return self._by_name.get(name) if name else self.holding(home)

    def as_ranges(self, formula: str, home: CellRef = NO_CELL) -> str:
        def as_range(token: Token) -> str:
            table, body = self.behind(token, home), token.body.lower()
            return table.area(_ITEM.findall(body), home.coord[0]) if table else token.text

        return rewritten(formula, as_range) if self._by_name else formula


def _read(table: Element, sheet: str) -> Table:
    return Table(
        table.get("displayName", ""),
        sheet,
        *corners(table.get("ref", "")),
        has_header=table.get("headerRowCount") != "0",
        has_totals=table.get("totalsRowCount", "0") != "0",
        columns=tuple(plain_text(x.get("name", "")).lower() for x in table.iter("{*}tableColumn")),
    )
