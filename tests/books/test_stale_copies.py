"""A frozen copy sees every change to what it froze, or says that it cannot."""

import openpyxl
import pytest
import xlsxwriter

from tests.support.files import replace_in_part

SHARE = ("share", "in.xlsx", "-o", "out.xlsx")
CALLS = [
    "=CHOP_DEAL(Players[Chips],D1:D200,1,F1)+IFERROR(E1,0)+_xlfn.IFNA(E2,0)+N(E3)+LEN(E4)",
    "=ICM_EQUITY(G:G,D1:D2,1)",
]
CHANGES = {
    "none": ({}, False),
    "a cell that no call reads": ({"A2": "Flo", "E5": 1, "F2": 1}, False),
    "a stack": ({"B2": 20_001}, True),
    "a stack that is cleared": ({"B3": None}, True),
    "a number that is now text": ({"B2": "20000"}, True),
    "a row under the table": ({"A4": "Cy", "B4": 10_000}, True),
    "a prize in the empty end of a range": ({"D150": 5}, True),
    "a stack far down a whole column": ({"G5000": 5}, True),
    "a gap that is filled with 0": ({"G2": 0}, True),
    "an error that is mended": ({"E1": 4}, True),
    "an error of another kind": ({"E2": "=1/0"}, True),
    "a new error": ({"E3": "=NA()"}, True),
    "a number beside errors": ({"E3": 8}, True),
    "capitals": ({"E4": "WORD"}, True),
}


def write_night(calls):
    with xlsxwriter.Workbook("in.xlsx") as workbook:
        sheet = workbook.add_worksheet("Night")
        table = {"name": "Players", "columns": [{"header": "Name"}, {"header": "Chips"}]}
        sheet.add_table("A1:B3", table | {"data": [["Ann", 20_000], ["Bo", 30_000]]})
        sheet.write_column("D1", [500, 300])
        sheet.write_column("E1", ["=1/0", "=NA()", 7, "word"])
        sheet.write("F1", "icm")
        sheet.write_column("G1", [1, None, 3])
        sheet.write_column("J1", calls)


def changed_copy(path, cells):
    shared = openpyxl.load_workbook("out.xlsx")
    for cell, value in cells.items():
        shared["Night"][cell] = value
    shared.save(path)
    return path


def is_out_of_date(path):
    line = openpyxl.load_workbook(path, data_only=True)["Frozen copy"]["A1"].value
    assert line.startswith(("FROZEN COPY", "OUT OF DATE"))
    return line.startswith("OUT OF DATE")


@pytest.mark.parametrize(("cells", "is_a_change"), CHANGES.values(), ids=CHANGES)
def test_in_calc(xlchop, cells, is_a_change):
    write_night(CALLS)
    assert "and sees a changed input" in xlchop(*SHARE).text
    assert "could not confirm" not in xlchop("calc", changed_copy("copy.xlsx", cells)).text
    assert is_out_of_date("copy.xlsx") == is_a_change


def test_in_libreoffice(xlchop, bare_office, tmp_path):
    write_night(CALLS)
    xlchop(*SHARE)
    copies = [changed_copy(tmp_path / f"{name}.xlsx", x) for name, (x, _) in CHANGES.items()]
    (tmp_path / "done").mkdir()
    seen = map(is_out_of_date, bare_office.convert(copies, "xlsx", tmp_path / "done"))
    assert dict(zip(CHANGES, seen, strict=True)) == {name: x for name, (_, x) in CHANGES.items()}


def test_a_table_that_has_grown_past_an_empty_row(xlchop):
    write_night(CALLS)
    xlchop(*SHARE)
    shared = openpyxl.load_workbook(changed_copy("copy.xlsx", {"B5": 10_000}))
    shared["Night"].tables["Players"].ref = "A1:B5"
    shared.save("copy.xlsx")
    xlchop("calc", "copy.xlsx")
    assert is_out_of_date("copy.xlsx")


def test_a_column_of_calls_that_each_read_an_empty_cell_needs_one_watch(xlchop):
    with xlsxwriter.Workbook("in.xlsx") as workbook:
        sheet = workbook.add_worksheet("Night")
        for row in range(1, 51):
            sheet.write_row(f"A{row}", [2, 3, None, None, f"=ICM_EQUITY(A{row}:C{row},100,1)"])
    xlchop(*SHARE)
    assert openpyxl.load_workbook("out.xlsx")["Frozen copy working"].max_column == 3
    xlchop("calc", changed_copy("copy.xlsx", {"C37": 4}))
    assert is_out_of_date("copy.xlsx")


def test_a_sheet_on_view_is_marked_whatever_it_is_called(xlchop):
    with xlsxwriter.Workbook("in.xlsx") as workbook:
        workbook.add_worksheet("My working").write_column("A1", [2, 3, "=ICM_EQUITY(A1:A2,500,1)"])
    xlchop(*SHARE)
    rules = openpyxl.load_workbook("out.xlsx")["My working"].conditional_formatting
    assert [str(rule.sqref) for rule in rules] == ["A3"]


def test_what_feeds_a_hidden_sheet_is_watched(xlchop):
    with xlsxwriter.Workbook("in.xlsx") as workbook:
        night, sums = map(workbook.add_worksheet, ("Night", "Sums"))
        night.write_column("A1", [2, 3, "=ICM_EQUITY(Sums!A1:A2,500,1)"])
        sums.write_column("A1", ["=Night!A1*10", "=Night!A2*10"])
        sums.hide()
    xlchop(*SHARE)
    xlchop("calc", changed_copy("copy.xlsx", {"A2": 4}))
    assert is_out_of_date("copy.xlsx")


def test_a_copy_does_not_claim_to_watch_a_range_that_is_worked_out(xlchop):
    with xlsxwriter.Workbook("in.xlsx") as workbook:
        sheet = workbook.add_worksheet("Night")
        sheet.write_column("A1", [2, 3, 500])
        sheet.write_formula("C1", "=ICM_EQUITY(OFFSET(A1,0,0,2),A3,1)", None, 200)
    as_a_script_saves = 'calcId="124519" fullCalcOnLoad="1"'
    replace_in_part("in.xlsx", "xl/workbook.xml", as_a_script_saves, 'calcId="191029"')
    said = xlchop(*SHARE).text
    assert "cannot see a change to what Night!C1 read" in said
    assert "sees a changed input" not in said
    assert (
        "cannot see every change" in openpyxl.load_workbook("out.xlsx")["Frozen copy"]["A5"].value
    )
