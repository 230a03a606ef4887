"""What a file says of its sender's computer or account, and of nothing else."""

from xlchop.xlsx.package import Element, Package, relationship_id
from xlchop.xlsx.tabs import remove_sheet

_XLWINGS_SETTINGS = ("xlwings.conf", "_xlwings.conf")  # they hold the path of a Python
_PROPERTIES = ("creator", "lastModifiedBy", "Company", "Manager")
_XLCHOP_AS_AUTHOR = "xlchop"


def remove_traces_of_the_sender(package: Package) -> None:
    for title in [x for x in package.sheet_parts() if x.lower() in _XLWINGS_SETTINGS]:
        if len(package.tabs()) > 1:
            remove_sheet(package, title)
    workbook = package.workbook
    for entry in list(workbook):  # the folder, and the document's number in an account
        if entry.find(".//{*}absPath") is not None or entry in workbook.findall("{*}revisionPtr"):
            workbook.remove(entry)
    for sharing in workbook.iterfind("{*}fileSharing"):
        sharing.attrib.pop("userName", None)
    for link in package.relationships(""):
        if link.kind in ("core-properties", "extended-properties") and link.target in package.parts:
            _remove_names(package.xml(link.target))
    for part in package.workbook_parts("person").values():  # a comment still shows who wrote it
        for person in package.xml(part).iter("{*}person"):
            for account in ("userId", "providerId"):
                person.attrib.pop(account, None)
    _remove_printers(package)


def _remove_names(properties: Element) -> None:
    for entry in list(properties.iter(*(f"{{*}}{tag}" for tag in _PROPERTIES))):
        if entry.text and entry.text != _XLCHOP_AS_AUTHOR:
            properties.remove(entry)


def _remove_printers(package: Package) -> None:
    """The paper, the margins and the scale are in the sheet, and stay."""
    for title, part in package.sheet_parts().items():
        for link in [x for x in package.relationships(part) if x.kind == "printerSettings"]:
            for setup in package.frame(title).iter("{*}pageSetup"):
                if relationship_id(setup) == link.id:
                    del setup.attrib[next(x for x in setup.attrib if str(x).endswith("}id"))]
            package.remove_part(part, link.id)
