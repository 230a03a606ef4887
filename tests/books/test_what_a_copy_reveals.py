"""A copy shows nothing that its source did not, and says nothing of its sender."""

import openpyxl
import pytest
import xlsxwriter

from tests.support.club_book import CALL, SHEET, write_club_book
from tests.support.files import parts_of, replace_in_part, write_parts
from tests.support.format_rules import faults

SHARE = ("share", "in.xlsx", "-o", "out.xlsx")
REMARK = "owes the club 200"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def values_on(sheets):
    return {cell.value for sheet in sheets for row in sheet.iter_rows() for cell in row}


@pytest.mark.parametrize("flags", [[], ["--live"]])
@pytest.mark.parametrize("hidden_by", ["hide", "very_hidden", "rows", "column"])
def test_nothing_hidden_comes_on_view(xlchop, hidden_by, flags):
    with xlsxwriter.Workbook("in.xlsx") as workbook:
        front, private = map(workbook.add_worksheet, ("Night", "Private"))
        front.write("A1", "=BRANCH_FRACTION(Private!A1:A2,Private!A4:A5,1)")
        private.write_column("A1", [2001, 3001, REMARK, 501, 301, "a second remark"])
        private.write("B1", "=ICM_EQUITY(A1:A2,A4:A5,1)")
        if hidden_by == "rows":
            private.set_default_row(hide_unused_rows=True)
        elif hidden_by == "column":
            private.set_column("A:A", None, None, {"hidden": True})
        else:
            getattr(private, hidden_by)()
    said = xlchop(*SHARE, *flags).text
    added = openpyxl.load_workbook("out.xlsx").worksheets[2:]
    assert not values_on(x for x in added if x.sheet_state != "veryHidden") & {2001, 3001, 501, 301}
    assert not values_on(added) & {REMARK, "a second remark"}
    is_sheet_hidden = hidden_by in ("hide", "very_hidden")
    assert ("which its reader can open: Private" in said) == is_sheet_hidden
    assert ("watches no input on a hidden sheet" in said) == is_sheet_hidden
    if is_sheet_hidden:  # deleting it must leave nothing of it
        assert not values_on(added) & {2001, 3001, 501, 301}
        assert "Private" not in str(values_on(added))


def write_as_excel_saves_it():
    workbook = openpyxl.load_workbook(write_club_book("in.xlsx", C1=f"={CALL}"))
    workbook.properties.creator = workbook.properties.lastModifiedBy = "treasurer"
    workbook.create_sheet("xlwings.conf").append(["Interpreter_Win", "C:/Users/treasurer/py.exe"])
    workbook.active.page_setup.orientation = "landscape"
    workbook.save("in.xlsx")
    folder = (
        '<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/'
        '2006"><mc:Choice xmlns:x15="http://schemas.microsoft.com/office/spreadsheetml/2010/11/'
        'main" Requires="x15"><x15ac:absPath url="C:/Users/treasurer/" xmlns:x15ac="http://'
        'schemas.microsoft.com/office/spreadsheetml/2010/11/ac"/></mc:Choice></mc:AlternateContent>'
    )
    replace_in_part("in.xlsx", "xl/workbook.xml", "<workbookProt", folder + "<workbookProt")
    replace_in_part("in.xlsx", SHEET, "<pageSetup ", f'<pageSetup xmlns:p="{OFFICE}" p:id="p" ')
    links, printer = "xl/worksheets/_rels/sheet1.xml.rels", "xl/printerSettings/one.bin"
    link = f'<Relationship Id="p" Type="{OFFICE}/printerSettings" Target="/{printer}"/>'
    replace_in_part("in.xlsx", links, "</Relationships>", link + "</Relationships>")
    write_parts("in.xlsx", parts_of("in.xlsx") | {printer: b"the treasurer's printer"})


@pytest.mark.parametrize("flags", [[], ["--live"]])
def test_no_part_of_a_copy_names_its_sender(xlchop, flags):
    write_as_excel_saves_it()
    assert sum(b"treasurer" in part for part in parts_of("in.xlsx").values()) == 4
    xlchop(*SHARE, *flags)
    assert [name for name, part in parts_of("out.xlsx").items() if b"treasurer" in part] == []
    shared = openpyxl.load_workbook("out.xlsx")
    assert ("xlwings.conf" in shared, shared.active.page_setup.orientation) == (False, "landscape")
    assert set(faults("out.xlsx")) <= set(faults(write_club_book("clean.xlsx")))


def test_calc_leaves_all_that_in_the_owners_own_file(xlchop):
    write_as_excel_saves_it()
    xlchop("calc", "in.xlsx")
    assert sum(b"treasurer" in part for part in parts_of("in.xlsx").values()) == 4
