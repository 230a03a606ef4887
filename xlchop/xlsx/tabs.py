"""Adding, replacing, removing and selecting whole sheets."""

import re
from itertools import count

from xlchop.xlsx.formula import Kind, distinct_tokens
from xlchop.xlsx.package import Package, add_child, relationship_id
from xlchop.xlsx.strings import with_own_strings
from xlchop.xlsx.styles import import_styles

SHEET_XML = (
    b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">%s</worksheet>'
)

_STYLE = re.compile(rb'(?<= s=")\d+')
_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


def copy_sheet(source: Package, target: Package, title: str) -> None:
    """Replace the sheet of this title, or add it. It must have no charts."""
    xml = with_own_strings(source, source.sheet_parts()[title])
    numbers = import_styles(source, target, {number.decode() for number in _STYLE.findall(xml)})
    xml = _STYLE.sub(lambda found: numbers[found[0].decode()].encode(), xml)
    if title in target.sheet_parts():
        target.write(target.sheet_parts()[title], xml)
        return
    tabs = target.tabs()
    add_sheet(target, title, xml)
    position = str(_number_of(source, title))
    for own in (x for x in source.name_elements() if x.get("localSheetId") == position):
        target.add_name(own.get("name", ""), own.text or "", localSheetId=str(len(tabs)))


def add_sheet(package: Package, title: str, xml: bytes, **attributes: str) -> None:
    number = max(int(tab.get("sheetId", 0)) for tab in package.tabs()) + 1
    part = f"xl/worksheets/xlchop{number}.xml"
    tab = add_child(package.workbook_element("sheets"), "sheet", name=title, sheetId=str(number))
    tab.attrib.update(attributes)
    tab.set(_ID, package.add_workbook_part("worksheet", part, xml))


def hidden_sheets(package: Package) -> list[str]:
    return [x.get("name", "") for x in package.tabs() if x.get("state", "visible") != "visible"]


def hidden_columns_around(package: Package, title: str, column: int) -> range:
    """The unbroken run that this one is in."""
    hidden = {
        number
        for entry in package.frame(title).iterfind("{*}cols/{*}col")
        if entry.get("hidden") in ("1", "true")
        for number in range(int(entry.get("min", 0)), int(entry.get("max", 0)) + 1)
    }
    before = next(number for number in count(column, -1) if number not in hidden)
    return range(before + 1, next(number for number in count(column) if number not in hidden))


def remove_sheet(package: Package, title: str) -> None:
    """With it go its own names, and those that refer to it."""
    tabs, position = package.tabs(), _number_of(package, title)
    package.remove_workbook_part(relationship_id(tabs[position]))
    package.workbook_element("sheets").remove(tabs[position])
    for name in package.name_elements():
        scope = int(name.get("localSheetId", -1))
        if scope == position or title in sheets_in(name.text or ""):
            package.remove_entries([name])
        elif scope > position:
            name.set("localSheetId", str(scope - 1))
    for view in package.workbook.iterfind("{*}bookViews/{*}workbookView"):
        for setting in ("activeTab", "firstSheet"):
            if (index := int(view.get(setting, 0))) >= position:
                view.set(setting, str(index - 1 if index > position else 0))


def open_on(package: Package, title: str) -> None:
    for other in package.sheet_parts():
        for view in package.frame(other).iter("{*}sheetView"):
            view.set("tabSelected", str(int(other == title)))
    for view in package.workbook.iterfind("{*}bookViews/{*}workbookView"):
        view.set("activeTab", str(_number_of(package, title)))


def sheets_in(formula: str) -> set[str]:
    """The sheets that a formula names."""
    if "!" not in formula:
        return set()
    return {x.sheet for x in distinct_tokens(formula) if x.prefix and x.kind is not Kind.FUNCTION}


def _number_of(package: Package, title: str) -> int:
    return [tab.get("name") for tab in package.tabs()].index(title)
