"""What a file says of its sender's computer or account, and of nothing else."""

from xlchop.xlsx.package import Element, Package, relationship_id
from xlchop.xlsx.tabs import remove_sheet

_XLWINGS_SETTINGS = ("xlwings.conf", "_xlwings.conf")  # they hold the path of a Python
_PARTS_WITH_PROPERTIES = ("core-properties", "extended-properties")
_PROPERTIES = ("creator", "lastModifiedBy", "Company", "Manager", "HyperlinkBase")
_XLCHOP_AS_AUTHOR = "xlchop"


def remove_traces_of_the_sender(package: Package) -> None:
    for title in [x for x in package.sheet_parts() if x.lower() in _XLWINGS_SETTINGS]:
        if len(package.tabs()) > 1:
            remove_sheet(package, title)
    _remove_whereabouts(package.workbook)
    _remove_accounts(package)
    _remove_printers(package)


def _remove_whereabouts(workbook: Element) -> None:
    """Its folder, and its number in an online drive."""
    for entry in list(workbook):
        if entry.find(".//{*}absPath") is not None or entry in workbook.findall("{*}revisionPtr"):
            workbook.remove(entry)


def _remove_accounts(package: Package) -> None:
    for sharing in package.workbook.iterfind("{*}fileSharing"):
        sharing.attrib.pop("userName", None)
    links = (x for x in package.relationships("") if x.kind in _PARTS_WITH_PROPERTIES)
    for properties in (package.xml(x.target) for x in links if x.target in package.parts):
        for entry in [x for tag in _PROPERTIES for x in properties.findall(f"{{*}}{tag}")]:
            if entry.text and entry.text != _XLCHOP_AS_AUTHOR:
                properties.remove(entry)
    for part in package.workbook_parts("person").values():  # a comment still shows who wrote it
        for person in package.xml(part).iter("{*}person"):
            person.attrib.pop("userId", None)
            person.attrib.pop("providerId", None)


def _remove_printers(package: Package) -> None:
    """The paper, the margins and the scale are in the sheet, and stay."""
    for title, part in package.sheet_parts().items():
        for link in [x for x in package.relationships(part) if x.kind == "printerSettings"]:
            for setup in package.frame(title).iter("{*}pageSetup"):
                if relationship_id(setup) == link.id:
                    del setup.attrib[next(x for x in setup.attrib if str(x).endswith("}id"))]
            package.remove_part(part, link.id)
