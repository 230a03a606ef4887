"""The Season sheet, with its built-in CHOP_LOG in IronCalc. The payouts are worked by hand."""

import ironcalc
import openpyxl
import pytest
from pypdf import PdfReader

from tests.support.live import InCalc, open_in
from tests.support.paths import FUNCTIONS_BOOK

SEASON, FIRST_FREE_ROW = 1, 13
# Heads up, each gets second prize and their share of the rest: 250 and 150.
AUGUST = [["Aug", "Flo", 3000, 100], ["Aug", "Bo", 1000, 300]]


def with_rows(rows, method="icm"):
    model = ironcalc.load_from_xlsx(str(FUNCTIONS_BOOK), "en", "UTC")
    model.set_user_input(SEASON, 2, 2, method)
    for row, cells in enumerate(rows, FIRST_FREE_ROW):
        for column, cell in enumerate(cells, 1):
            if cell is not None:
                model.set_user_input(SEASON, row, column, str(cell))
    model.evaluate()
    return lambda row, column: model.get_cell_value(SEASON, row, column)


def test_a_new_night_is_paid_and_the_standings_follow():
    value = with_rows([*AUGUST, ["Sep", "Gus", 5, 300], ["Sep", "Hal", 5, 200]])
    assert value(1, 1).startswith("Ready")
    assert [value(row, 5) for row in (4, 5, 6, 13, 14, 17)] == [340, 385, 275, 250, 150, ""]
    standings = [[value(row, column) for column in (7, 8, 9)] for row in range(4, 13)]
    assert standings[0] == ["Bo", 385 + 210 + 150, 3]
    assert standings[5:] == [["Flo", 250, 1], ["Gus", 250, 1], ["Hal", 250, 1], ["", "", ""]]


# What is typed in row 15, under August's two, and the method.
SLIPS = [
    (["Aug", "Cy", -5, 50], "icm", "FIX: Row 15 has a negative amount"),
    (["Sep", "Cy", 5, None], "icm", "FIX: Row 15 is not paid: prizes: there are no prizes"),
    (["Aug", "Cy", 500, 50], "icn", "FIX: Row 4 is not paid: method: "),
    (["Aug", "Cy", 500, 50], "=NA()", "FIX: Method or Round to holds an error"),
    (["Aug", "Cy", "=1/0", 50], "icm", "FIX: Row 15 holds an error"),
    (["Aug", "Cy", "48k", 50], "icm", "FIX: Row 15 has text"),
    (["Aug", "Cy", 500, "1k"], "icm", "FIX: Row 15 has text"),
    ([None, "Cy", 500, 50], "icm", "CHECK: Row 15 has no night"),
    (["Aug", "Cy", None, 50], "icm", "CHECK: Row 15 has no chips"),
    (["Aug", None, 500, 50], "icm", "CHECK: Row 15 has no name"),
    (["August", "Cy", 500, 50], "icm", "CHECK: Row 15 is alone"),
    (["aug ", " bo ", 500, 50], "icm", "CHECK: Row 14 has a name that is twice"),
    (["Aug", "Cy", 9.5, 50], "icm", "CHECK: Row 15 has a stack over 100 times smaller"),
    (["Aug", "Cy", 10, 50], "icm", "Ready"),
    (["Aug", "Cy", 500, 53], "icm", "CHECK: Row 13 is in a night whose odd money"),
    (["Aug", "Cy", 500, None], "floor", "CHECK: Row 13 is in a night with more players"),
    (["Aug", "Cy", 500, None], "icm", "Ready"),
    (["Aug", "B?", 500, 50], "floor", "Ready"),
    (["Aug", "Cy", 500, -50], "icm", "FIX: Row 15 has a negative amount"),
    (["Aug", "Cy", 90_000, 50], "floor", "CHECK: Row 15 is paid more than first prize"),
    (["Aug", "Cy", 90_000, 50], "capped", "Ready"),
    (["Aug", "TOTAL", 4000, 400], "icm", "CHECK: Row 15 looks like a total"),
    (["Aug", "Cy", 0, 50], "icm", "FIX: Row 15 has 0 chips"),
]


@pytest.mark.parametrize("program", ["formualizer", "LibreOffice"], ids="Season in {}".format)
def test_a_slip_is_named(program, request):
    book = open_in(program, FUNCTIONS_BOOK, request)

    def status(rows, method="icm"):
        typed = [("Season", f"A{n}:D{n}", x) for n, x in enumerate(rows, FIRST_FREE_ROW)]
        book._enter([*typed, ("Season", "B2", [method])])
        return book.rows("Season")[0][0]

    for row, method, expected in SLIPS:
        assert status([*AUGUST, row], method).startswith(expected)
    for twin in ("2026-01-09", "Jan 9", 46_031.75):
        nights = [46_031, 46_031, twin, twin]
        rows = [[night, *x[1:]] for night, x in zip(nights, AUGUST * 2, strict=True)]
        assert status(rows).startswith("CHECK: Row 15 has its night as text or with a time")


@pytest.mark.parametrize(("row", "method", "status"), [SLIPS[1], SLIPS[3], SLIPS[5], SLIPS[14]])
def test_a_slip_is_named_beside_the_built_in_function(row, method, status):
    assert with_rows([*AUGUST, row], method)(1, 1).startswith(status)


def test_libreoffice_without_the_addin_says_fix_and_its_file_can_be_frozen(
    bare_office, xlchop, tmp_path
):
    (printed,) = bare_office.convert([FUNCTIONS_BOOK], "pdf", tmp_path)
    assert "winnings\nFIX: PAYOUT needs" in PdfReader(printed).pages[1].extract_text()
    (saved,) = bare_office.convert([FUNCTIONS_BOOK], "xlsx", tmp_path)
    assert "CHECK" not in xlchop("share", saved, "--frozen", "-o", "out.xlsx").text
    frozen = openpyxl.load_workbook("out.xlsx", data_only=True)["Season"]
    assert (frozen["A1"].value[:11], frozen["E5"].value) == ("FROZEN COPY", 385)


def test_spaces_and_capitals_make_no_second_player():
    value = with_rows([["Aug", "ann\N{NO-BREAK SPACE}", 3000, 100], ["Aug", "Bo ", 1000, 300]])
    standings = [[value(row, column) for column in (7, 8, 9)] for row in (4, 5, 9)]
    assert standings == [["Ann", 340 + 365 + 250, 3], ["Bo", 385 + 210 + 150, 3], ["", "", ""]]


def test_a_frozen_copy_says_so_and_shows_no_stale_winnings(xlchop):
    assert "CHECK" not in xlchop("share", FUNCTIONS_BOOK, "--frozen", "-o", "out.xlsx").text
    model = ironcalc.load_from_xlsx("out.xlsx", "en", "UTC")
    assert model.get_cell_value(SEASON, 1, 1).startswith("FROZEN COPY")
    model.set_user_input(SEASON, 5, 3, "1000")
    model.evaluate()
    assert model.get_cell_value(SEASON, 1, 1).startswith("OUT OF DATE")
    assert model.get_cell_value(SEASON, 4, 8) == ""


@pytest.mark.round_trip
def test_in_libreoffice_with_the_addin_and_then_shared(office, xlchop, tmp_path):
    book = InCalc(office, FUNCTIONS_BOOK)
    for row, cells in enumerate(AUGUST, FIRST_FREE_ROW):
        book.do("set", "Season", f"A{row}:D{row}", cells)
    book.do("sort", "Season", "A4:D14", 3)
    assert book.rows("Season")[3][5:8] == ["Bo", 745, 3]
    book.save(tmp_path / "saved.xlsx")
    assert "CHECK" not in xlchop("share", "saved.xlsx", "--live", "-o", "live.xlsx").text
    model = ironcalc.load_from_xlsx("live.xlsx", "en", "UTC")
    model.set_user_input(SEASON, 5, 3, "1000")  # Flo's, now that the log is in order of chips
    model.evaluate()
    assert model.get_cell_value(SEASON, 5, 5) == 200
