"""What a club puts beside its log is computed without doubt. The values are worked by hand."""

from datetime import date

import openpyxl
import pytest
import xlsxwriter
from pytest import approx

from tests.support.club_book import column, write_club_book
from tests.support.files import replace_in_part, write_sheets

MAY, JUNE = date(2026, 5, 1), date(2026, 6, 5)
LOG = [
    [MAY, "Ann", 20_000, 500],
    [MAY, "Bo", 30_000, 300],
    [JUNE, "Bo", 10_000, 200],
    [JUNE, "Cy", 40_000, 100],
]
# E holds 380, 420, 120 and 180, and then "". A formula in braces is entered as an array.
BESIDE = {
    'SUMIFS(E2:E7,B2:B7,"Bo",A2:A7,">="&A2)': 540,
    "SUMIF(B:B,B3,E:E)": 540,
    "COUNTIF(A2:A7,A4)": 2,
    'COUNTIFS(A2:A7,A2,E2:E7,">"&E2)+1': 2,
    "RANK(E5,E2:E7)": 3,
    "_xlfn.RANK.EQ(E5,E2:E7,1)": 2,
    "INDEX(B2:B7,MATCH(LARGE(E2:E7,3),E2:E7,0))": "Cy",
    "_xlfn.MAXIFS(E2:E7,A2:A7,A4)": 180,
    'AVERAGEIFS(E2:E7,B2:B7,"Bo")': 270,
    '_xlfn.XLOOKUP("Cy",B2:B7,E2:E7)': 180,
    "SUM(_xlfn._xlws.FILTER(E2:E7,A2:A7=A4))": 300,
    "{SUM(IF(A2:A7=A4,E2:E7,0))}": 300,
    '{MAX(IF((A2:A7>0)*(B2:B7="Bo"),E2:E7))}': 420,
    '{INDEX(E2:E7,MATCH(1,(A2:A7=A4)*(B2:B7="Bo"),0))}': 120,
    'IF(SUM(E2:E7)=SUM(D2:D7),"balanced","short")': "balanced",
}


def write_log():
    with xlsxwriter.Workbook("in.xlsx", {"default_date_format": "d mmm"}) as workbook:
        sheet = workbook.add_worksheet("Log")
        for row, cells in enumerate(LOG, 1):
            sheet.write_row(row, 0, cells)
        for row in range(2, 8):
            night = f"A$2:A$7=A{row}"
            prizes = f"_xlfn._xlws.FILTER(D$2:D$7,{night})"
            call = f'ICM_EQUITY(IF({night},C$2:C$7,""),{prizes},ROWS(C$2:C{row}))'
            sheet.write_formula(f"E{row}", f'IF(A{row}="","",{call})')
        for row, formula in enumerate(BESIDE, 1):
            sheet.write_formula(f"G{row}", formula.replace("{", "{=", 1))


def beside_the_log():
    return [x.value for x in openpyxl.load_workbook("in.xlsx", data_only=True).active["G"]]


def test_it_is_computed_and_then_follows_a_change(xlchop):
    write_log()
    assert "CHECK" not in xlchop("calc", "in.xlsx").text
    assert beside_the_log() == approx([*BESIDE.values()])
    replace_in_part("in.xlsx", "xl/workbook.xml", 'calcId="124519"', 'calcId="191029"')
    replace_in_part("in.xlsx", "xl/worksheets/sheet1.xml", "<v>20000</v>", "<v>90000</v>")
    text = xlchop("calc", "in.xlsx").text
    assert ("Changed the values stored in Log!E2:E3" in text, "CHECK" in text) == (True, False)
    assert beside_the_log()[:4] == approx([470, 470, 2, 1])


@pytest.mark.parametrize(
    "formula",
    [
        "=SUMIFS([Chips],[Night],[@Night])",
        "=SUMIFS(Log[Chips],Log[Night],Log[@Night])",
        "=SUMIFS(Log[[Chips]],Log[[#Data],[Night]],Log[@[Night]])+0*ROW(Log[#Headers])",
    ],
)
def test_a_tables_references_as_xlsxwriter_writes_them(xlchop, formula):
    columns = [{"header": "Night"}, {"header": "Chips"}, {"header": "All", "formula": formula}]
    with xlsxwriter.Workbook("in.xlsx") as workbook:
        table = {"name": "Log", "columns": columns, "data": [["a", 1], ["b", 2], ["a", 4]]}
        workbook.add_worksheet().add_table("E1:G4", table)
    assert "CHECK" not in xlchop("calc", "in.xlsx").text
    assert beside_the_log() == ["All", 5, 2, 5]


@pytest.mark.parametrize(
    ("formula", "expected"), [("=COUNTIF(A1:A3,A1:A2)", [2, 1]), ("=SUM(--ISTEXT(A1:A3))", [3])]
)
def test_several_values_where_one_goes(xlchop, formula, expected):
    with xlsxwriter.Workbook("in.xlsx") as workbook:
        sheet = workbook.add_worksheet("Log")
        sheet.write_column("A1", ["Ann", "Bo", "Ann"])
        sheet.write_dynamic_array_formula("G1", formula)
    assert "CHECK" not in xlchop("calc", "in.xlsx").text
    assert beside_the_log()[: len(expected)] == expected


@pytest.mark.parametrize("best", ["SUMPRODUCT(LARGE(A1:A5,ROW(1:3)))", "SUM(LARGE(A1:A5,{1,2,3}))"])
def test_the_awards_that_follow_from_the_best_three_nights(xlchop, best):
    awards = "=CHOP_FLOOR(B1:B2,C1:C2)"
    write_sheets("in.xlsx", Log=[[8, f"={best}", 300, awards], [3, 7.5, 100], [7.5], [1], [7]])
    assert "CHECK" not in xlchop("share", "in.xlsx", "-o", "out.xlsx").text
    sheet = openpyxl.load_workbook("out.xlsx", data_only=True).active
    assert [sheet[cell].value for cell in ("B1", "D1", "D2")] == [22.5, 250, 150]


@pytest.mark.parametrize("flags", [[], ["--live"]])
def test_a_filter_of_whole_columns(xlchop, flags):
    stacks, prizes = (f'_xlfn._xlws.FILTER({x}:{x},A:A="May")' for x in "BC")
    rows = [["Night", "Chips", "Prize", *[None] * 3, f"=ICM_EQUITY({stacks},{prizes})"]]
    write_sheets("in.xlsx", Log=[*rows, ["June", 5, 50], ["May", 2, 500], ["May", 3]])
    assert "CHECK" not in xlchop("share", "in.xlsx", *flags, "-o", "out.xlsx").text
    sheet = openpyxl.load_workbook("out.xlsx", data_only=True).active
    assert [sheet["G1"].value, sheet["G2"].value] == approx([200, 300])


def test_a_formula_that_counts_its_own_rows_is_no_circle(xlchop):
    rows = [[x, f"=LARGE(A$1:A$3,ROWS(B$1:B{n}))*ROW(B{n})"] for n, x in enumerate([5, 9, 7], 1)]
    write_sheets("in.xlsx", Log=rows)
    assert "CHECK" not in xlchop("calc", "in.xlsx").text
    sheet = openpyxl.load_workbook("in.xlsx", data_only=True).active
    assert [cell.value for cell in sheet["B"]] == [9, 14, 15]


def test_minus_nothing_is_nothing(xlchop):
    counts = [
        '=COUNTIF(B1:B4,"<0")',
        "=COUNTIF(B1:B4,0)",
        '="Owes "&B1',
        '=SUMIF(B1:B4,">=0",A1:A4)',
    ]
    rows = [[x, f"=-A{n + 1}", *[None] * 4, counts[n]] for n, x in enumerate([0, 5, -3, 0])]
    write_sheets("in.xlsx", Log=rows)
    assert "CHECK" not in xlchop("calc", "in.xlsx").text
    assert beside_the_log() == [1, 2, "Owes 0", -3]


def test_each_cell_of_an_array_has_its_own_row(xlchop):
    with xlsxwriter.Workbook("in.xlsx") as workbook:
        sheet = workbook.add_worksheet("Log")
        sheet.write_column("B1", [10, 20, 30, 40])
        sheet.write_array_formula("G1:G3", "{=LARGE(B1:B4,ROW())+COLUMN()}")
    assert "CHECK" not in xlchop("calc", "in.xlsx").text
    assert beside_the_log() == [47, 37, 27, None]


def test_whole_columns_that_end_in_different_rows(xlchop):
    call = "=CHOP_LOG(A:A,B:B,C:C,ROW())"
    rows = [["Night", "Chips", "Prize"], [MAY, 2, 500], [MAY, 3]]
    write_sheets("in.xlsx", Log=[[*row, *[None] * (6 - len(row)), call] for row in rows])
    xlchop("calc", "in.xlsx")
    assert beside_the_log()[1:] == [200, 300]


def test_a_log_stays_live_unless_the_built_in_function_would_refuse_a_night(xlchop):
    calls = [f"=CHOP_LOG(A1:A3,B1:B3,C1:C3,{row})" for row in (1, 2, 3)]
    write_sheets("in.xlsx", Log=[[1, 5, 9, calls[0]], [2, 1, 7, calls[1]], [2, "4k", 1, calls[2]]])
    said = xlchop("share", "in.xlsx", "--live", "-o", "out.xlsx").text
    assert "1 live formula" in said
    assert "D2:D3 cannot stay live: the embedded function refuses it (stacks, position 3" in said


def test_a_comment_does_not_stand_in_the_way(xlchop):
    write_club_book("in.xlsx", C1="=MEDIAN(B1:B3)")
    assert "CHECK" not in xlchop("calc", "in.xlsx").text
    assert column("in.xlsx", "C")[0] == 300
