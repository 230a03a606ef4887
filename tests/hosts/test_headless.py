import gc
import re
import weakref
from datetime import date

import openpyxl
import pytest
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.table import Table, TableFormula
from pytest import approx

from tests.support.club_book import ADDIN, CALL, SHEET, add_excel_parts, column, write_club_book
from tests.support.files import parts_of, replace_in_part, write_sheets
from xlchop.hosts.recalc.book import Book
from xlchop.hosts.recalc.with_formualizer import computed
from xlchop.xlsx.package import Package


def test_values_are_stored_and_nothing_else_changes(xlchop):
    write_club_book("club.xlsx", C1=f"={CALL}", C2="=C1*2", C3='=C1&" each"')
    before = parts_of("club.xlsx")
    assert xlchop("calc", "club.xlsx").text.startswith("Recalculated 3 formulas")
    after = parts_of("club.xlsx")
    assert column("club.xlsx", "C") == [approx(385), approx(770), "385 each"]
    assert column("club.xlsx", "C", values=False) == [f"={CALL}", "=C1*2", '=C1&" each"']
    assert [name for name in before | after if before.get(name) != after.get(name)] == [SHEET]


@pytest.mark.parametrize(
    "saved",
    [
        f"[1]!{CALL}",
        f"_xludf.{CALL}",
        f"xlchop.xlam!{CALL}",
        f"'C:\\Users\\O''Hara (club)\\xlchop.xlam'!{CALL}",
        f"ORG.XLCHOP.FUNCTIONS.{CALL}",
        CALL.lower(),
    ],
)
def test_the_prefixes_that_programs_save(xlchop, saved):
    add_excel_parts(write_club_book("club.xlsx", C1=f"={saved}"), ADDIN)
    assert "CHECK" not in xlchop("calc", "club.xlsx", "-o", "out.xlsx").text
    assert column("out.xlsx", "C")[0] == approx(385)
    assert column("out.xlsx", "C", values=False)[0] == f"={saved}"


def test_spills_and_array_formulas_recalculate_twice(xlchop):
    fixed = ArrayFormula("D1:D4", "=CHOP_DEAL(chips,B1:B3,,,,5)")
    write_club_book("club.xlsx", C1="=ICM_EQUITY(chips,B1:B3)", D1=fixed, E1="=SUM(C1:C3)")
    for _ in range(2):
        xlchop("calc", "club.xlsx")
        assert column("club.xlsx", "C")[:3] == approx([340, 385, 275])
        assert column("club.xlsx", "D") == [335, 400, 265, "#N/A"]
        assert column("club.xlsx", "E")[0] == approx(1000)


def test_an_array_of_one_cell_stays_as_libreoffice_wrote_it(xlchop):
    write_club_book("club.xlsx", C1=ArrayFormula("C1:C1", "=SUM(B1:B3*2)"))
    xlchop("calc", "club.xlsx")
    assert b'ref="C1:C1">SUM(B1:B3*2)</f><v>2000<' in parts_of("club.xlsx")[SHEET]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("=NA()", "error value"), (True, "boolean"), (date(2026, 1, 2), "date"), ("lots", "text")],
)
def test_a_bad_stack_is_never_a_missing_player(xlchop, cell, cause):
    write_club_book("club.xlsx", A2=cell, C1=f"={CALL}", C2="=SUM(C1:C1)")
    said = xlchop("calc", "club.xlsx").text
    assert re.search(f"CHECK: errors in Club night!C1: stacks, position 2: .*{cause}", said)
    assert column("club.xlsx", "C")[:2] == ["#N/A" if cell == "=NA()" else "#VALUE!"] * 2


def test_a_call_that_a_program_saved_in_one_cell_does_not_spill(xlchop):
    write_club_book("club.xlsx", C1="=ICM_EQUITY(chips,B1:B3)", C2="taken")
    replace_in_part("club.xlsx", SHEET, "</f><v></v>", "</f><v>1</v>")
    xlchop("calc", "club.xlsx")
    assert column("club.xlsx", "C") == [approx(340), "taken", None]


def test_calls_on_an_excel_table(xlchop):
    deal = "CHOP_DEAL(Final[Chips],final[Prize '[$']],Final[[#This Row],[Seat]])"
    sums = ["=SUM(Final)", "=ROWS(Final[#All])", "=SUM(Final[[Seat]:[Chips]])", '="Final[Seat]"']
    rows = [["Seat", "Chips", "Prize [$]", "Payout"]]
    rows += [[n, *row, f"={deal}"] for n, row in enumerate([(2, 500), (3, 300), (1, 200)], 1)]
    workbook = openpyxl.load_workbook(write_sheets("club.xlsx", Players=rows, Sums=[sums]))
    table = Table(displayName="Final", ref="A1:D4")
    table._initialise_columns()
    for listed, name in zip(table.tableColumns, rows[0], strict=True):
        listed.name = name
    table.tableColumns[-1].calculatedColumnFormula = TableFormula(attr_text=deal)
    workbook["Players"].add_table(table)
    workbook.save("club.xlsx")
    assert "Froze Players!D2:D4" in xlchop("share", "club.xlsx", "-o", "sent.xlsx").text
    sent = openpyxl.load_workbook("sent.xlsx", data_only=True)
    assert [cell.value for cell in sent["Players"]["D"][1:]] == [333.33, 400, 266.67]
    assert list(*sent["Sums"].values) == [approx(2012), 4, 12, "Final[Seat]"]
    assert not any(b"CHOP_DEAL" in part for part in parts_of("sent.xlsx").values())


@pytest.mark.parametrize(
    ("formula", "first"),
    [("=A2:A3", 30_000), ("=B1:B3*2", 1000), ("=SUM(B1:B3*2)", 2000), ('=IF(B1:B3>1,"a")', "a")],
)
def test_an_array_formula_in_one_cell_shows_its_first_value(xlchop, formula, first):
    xlchop("calc", write_club_book("club.xlsx", C3=ArrayFormula("C3", formula), D1="=SUM(C4:C6)"))
    assert (column("club.xlsx", "C")[2], column("club.xlsx", "D")[0]) == (first, 0)


def test_a_function_beyond_the_engine_keeps_its_saved_value(xlchop):
    write_club_book("club.xlsx", C1="=CLUBRAKE(A1)", C2="=C1+1")
    replace_in_part("club.xlsx", SHEET, "CLUBRAKE(A1)</f><v></v>", "CLUBRAKE(A1)</f><v>7</v>")
    assert "left as last saved: Club night!C1" in xlchop("calc", "club.xlsx").text
    assert column("club.xlsx", "C")[:2] == [7, 8]


def test_a_result_of_more_than_ten_thousand_cells(xlchop):
    cells = [[1, "=SUM(D1:D101)", None, "=ICM_PLACES(A1:A101)"]] + [[1]] * 100
    write_sheets("in.xlsx", Field=cells)
    assert "CHECK" not in xlchop("calc", "in.xlsx").text
    sheet = openpyxl.load_workbook("in.xlsx", data_only=True).active
    assert [sheet[x].value for x in ("B1", "D1", "CZ101")] == approx([1, 1 / 101, 1 / 101])


def test_a_large_result_overwrites_nothing(xlchop):
    write_sheets("in.xlsx", Field=[[1, "=ICM_PLACES(A1:A101)"], [1, None, "mine"]] + [[1]] * 99)
    assert "Field!B1: its spill is blocked" in xlchop("calc", "in.xlsx").text
    assert openpyxl.load_workbook("in.xlsx").active["C2"].value == "mine"


def test_an_engine_is_freed_when_it_is_done_with(tmp_path):
    path = write_club_book(tmp_path / "club.xlsx", C1=f"={CALL}")
    book = Book(Package(path.read_bytes(), path.name))
    assert [*computed(book, {}).blocks.values()] == [[[approx(385)]]]
    watched = weakref.ref(book)
    del book
    gc.collect()
    assert watched() is None
