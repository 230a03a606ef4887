"""Formulas that spill over the cells beside them, and references to what they spill over."""

from collections.abc import Collection, Mapping

from openpyxl.utils import absolute_coordinate

from xlchop.xlsx.addresses import CellRef, corners
from xlchop.xlsx.formula import Bracket, parse, sheet_prefix, spelled
from xlchop.xlsx.names import Names
from xlchop.xlsx.package import Package
from xlchop.xlsx.rules import rewrite_formulas

_KIND = "XLDAPR"
_METADATA = f"""<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<metadata xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" \
xmlns:xda="http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray">\
<metadataTypes count="1"><metadataType name="{_KIND}" minSupportedVersion="120000" copy="1" \
pasteAll="1" pasteValues="1" merge="1" splitFirst="1" rowColShift="1" clearFormats="1" \
clearComments="1" assign="1" coerce="1" cellMeta="1"/></metadataTypes>\
<futureMetadata name="{_KIND}" count="1"><bk><extLst>\
<ext uri="{{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}}">\
<xda:dynamicArrayProperties fDynamic="1" fCollapsed="0"/></ext></extLst></bk></futureMetadata>\
<cellMetadata count="1"><bk><rc t="1" v="0"/></bk></cellMetadata></metadata>"""


def make_dynamic(package: Package, refs: Collection[CellRef]) -> None:
    """Mark formulas as ones that Excel lets spill, unless the file has metadata of another kind."""
    if refs and not package.workbook_parts("sheetMetadata"):
        package.add_workbook_part("sheetMetadata", "xl/metadata.xml", _METADATA.encode())
    metadata = package.workbook_parts("sheetMetadata").values()
    if any(_KIND.encode() in package.parts[part] for part in metadata):
        sheets = package.sheets()
        for title, coord in refs:
            formula = sheets[title].formulas[coord]
            sheets[title].set_formula(coord, formula.text, formula.area, is_dynamic=True)


def name_spilled_ranges(package: Package, names: Names, areas: Mapping[CellRef, str]) -> None:
    """Replace A1#, which a file writes as ANCHORARRAY(A1), with the range that `areas` gives.

    A formula that is turned into its values no longer has a spill to refer to.
    """

    def rewrite(formula: str, home: str) -> str:
        def as_range(bracket: Bracket, arguments: list[str]) -> str | None:
            found = bracket.opener.function == "ANCHORARRAY" and names.range_of(arguments[0], home)
            if not found or (anchor := CellRef(found[0], corners(found[1])[0])) not in areas:
                return None
            prefix = "" if anchor.sheet == home else sheet_prefix(anchor.sheet)
            return prefix + absolute_coordinate(areas[anchor])

        return spelled(parse(formula), as_range) if "ANCHORARRAY" in formula else formula

    rewrite_formulas(package, rewrite)
