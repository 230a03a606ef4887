"""Tables in other people's workbooks, and files that cannot be read."""

import re
import struct
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from tests.support.club_book import SHEET, add_excel_parts, write_club_book
from tests.support.files import parts_of, replace_in_part, write_parts, write_sheets
from tests.support.paths import EXAMPLE_CSV, EXAMPLE_XLSX
from tests.support.tables import DEAL, paid

HEADER = ["Player", "Chips", "Prize"]
ROWS = [["Ann", 20_000, 500], ["Bo", 30_000, 300], ["Cy", 10_000, 200]]
PLAYERS = [row[:2] for row in [HEADER, *ROWS]]
OLE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)


@pytest.mark.parametrize(
    "sheets",
    [
        {"Sheet": ROWS},
        {
            "Cover": [["Club night"]],
            "Table": [["Friday"], [], *([None, *x] for x in [HEADER, *ROWS])],
        },
        {"Sheet": [HEADER, *ROWS, ["Total", "=SUM(B2:B4)", "=SUM(C2:C4)"]]},
        {"Sheet": [HEADER, ["Ann", "=20*1000", "500"], ["Bo", "30k", 300], ROWS[2]]},
        {"Chips": PLAYERS, "Payouts": [["Place", "Prize"], [1, 500], [2, 300], ["3-5", 200]]},
    ],
    ids=["no header", "offset", "totals", "formulas and text", "two sheets"],
)
def test_a_table_in_any_workbook(xlchop, sheets):
    assert paid(xlchop("deal", write_sheets("in.xlsx", **sheets), "--json")) == DEAL


def test_the_two_examples_are_one_deal(xlchop):
    assert xlchop("deal", EXAMPLE_XLSX).text == xlchop("deal", EXAMPLE_CSV).text


def test_a_copy_saved_by_libreoffice(xlchop, bare_office, tmp_path):
    (copy,) = bare_office.convert([EXAMPLE_XLSX], "xlsx", tmp_path)
    assert xlchop("deal", copy).text == xlchop("deal", EXAMPLE_CSV).text


def test_cells_formatted_as_percentages(xlchop):
    rows = [HEADER, *([*row[:2], row[2] / 1000] for row in ROWS)]
    workbook = openpyxl.load_workbook(write_sheets("in.xlsx", Sheet=rows))
    for cell in workbook.active["C"]:
        cell.number_format = "0%"
    workbook.save("in.xlsx")
    assert paid(xlchop("deal", "in.xlsx", "--pool", 1000, "--json")) == DEAL


def hide(row):
    workbook = openpyxl.load_workbook("in.xlsx")
    workbook.active.row_dimensions[row].hidden = True
    workbook.save("in.xlsx")


@pytest.mark.parametrize("header", [[HEADER], [[]]])
def test_a_hidden_player_is_asked_about(xlchop, header):
    write_sheets("in.xlsx", Sheet=[*header, *ROWS, ["Di", 5000]])
    hide(5)
    assert 'row 5: "Di 5000" is in a hidden row' in xlchop("deal", "in.xlsx").refusal


@pytest.mark.parametrize("chips", [0, None, "out"])
def test_a_hidden_row_with_no_chips_is_noted(xlchop, chips):
    write_sheets("in.xlsx", Sheet=[HEADER, ROWS[0], ["Di", chips], *ROWS[1:]])
    hide(3)
    outcome = xlchop("deal", "in.xlsx", "--json")
    assert paid(outcome) == DEAL
    assert re.search('row 3: skipped "Di.*a hidden row', outcome.json["warnings"][0])


def test_cells_far_to_the_right(xlchop):
    workbook = openpyxl.load_workbook(write_sheets("in.xlsx", Sheet=PLAYERS))
    for row, cells in enumerate([HEADER, *ROWS], 1):
        workbook.active[f"XFC{row}"] = cells[2]
        workbook.active[f"XFD{row}"].number_format = "0.00"
    workbook.save("in.xlsx")
    assert paid(xlchop("deal", "in.xlsx", "--json")) == DEAL


def test_three_decimals_in_a_cell_are_not_thousands(xlchop):
    write_sheets("in.xlsx", Sheet=[["Ann", 1.125], ["Bo", 3.375]])
    report = xlchop("deal", "in.xlsx", "--prizes", 10, "--json").json
    assert [player["stack"] for player in report["players"]] == [1.125, 3.375]


def test_two_tables_need_a_choice(xlchop):
    write_sheets("in.xlsx", May=[HEADER, *ROWS[:2]], June=[HEADER, *ROWS])
    assert "choose one with --sheet" in xlchop("deal", "in.xlsx").refusal
    assert 'only "May", "June"' in xlchop("deal", "in.xlsx", "--sheet", "July").refusal
    assert paid(xlchop("deal", "in.xlsx", "--sheet", "June", "--json")) == DEAL


def test_a_range_of_places_that_became_a_date(xlchop):
    write_sheets("in.xlsx", Sheet=[*PLAYERS, [], ["Place", "Prize"], [1, 5], [date(2026, 2, 3), 4]])
    assert "row 8: the place was turned into a date" in xlchop("deal", "in.xlsx").refusal


@pytest.mark.parametrize("command", [["deal"], ["calc"], ["share", "-o", "out.xlsx"]])
@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (EXAMPLE_XLSX.read_bytes()[:2000], "damaged or incomplete"),
        (OLE, "old .xls"),
        (OLE + "EncryptedPackage".encode("utf-16-le"), "save a copy without the password"),
    ],
    ids=["truncated", "xls", "encrypted"],
)
def test_a_file_that_cannot_be_opened(xlchop, command, content, advice):
    Path("in.xlsx").write_bytes(content)
    assert advice in xlchop(*command, "in.xlsx").refusal
    assert [path.read_bytes() for path in Path().iterdir()] == [content]


@pytest.mark.parametrize("part", parts_of(EXAMPLE_XLSX))
@pytest.mark.parametrize("command", ["deal", "calc"])
def test_damage_to_any_part_is_harmless_or_refused(xlchop, command, part):
    parts = parts_of(EXAMPLE_XLSX)
    for damaged in (
        {**parts, part: parts[part][:-40]},
        {x: parts[x] for x in parts.keys() - {part}},
    ):
        write_parts("in.xlsx", damaged)
        outcome = xlchop(command, "in.xlsx")
        if outcome.status:
            assert "in.xlsx" in outcome.refusal
        elif command == "deal":
            assert outcome.text == xlchop("deal", EXAMPLE_CSV).text


def test_a_workbook_that_unpacks_past_the_limit(xlchop):
    data = bytearray(EXAMPLE_XLSX.read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 2 * 10**9)  # its unpacked size
    Path("in.xlsx").write_bytes(data)
    assert "unpacks to more than the limit" in xlchop("deal", "in.xlsx").refusal


def test_a_row_numbered_past_the_limit(xlchop):
    write_sheets("in.xlsx", Sheet=ROWS)
    replace_in_part("in.xlsx", SHEET, '<row r="3"', '<row r="99999999999"')
    assert "limit of 3,000,000 rows" in xlchop("deal", "in.xlsx").refusal


def test_a_file_locked_by_excel(xlchop, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Permission denied")

    assert "is the lock file" in xlchop("deal", "~$in.xlsx").refusal
    monkeypatch.setattr(Path, "open", locked)
    assert "close it in Excel" in xlchop("deal", EXAMPLE_XLSX).refusal


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        (SHEET, '<row r="1"', '<row r="x"'),
        (SHEET, "<f>", '<f t="array" ref="A1:XFD1048576">'),
        ("xl/workbook.xml", "officeDocument/2006/relationships", "elsewhere"),
        ("xl/workbook.xml", "added1", "nothing"),
    ],
)
def test_nonsense_inside_well_formed_parts(xlchop, part, old, new):
    add_excel_parts(write_club_book("in.xlsx", C1="=[1]!ICM_EQUITY(chips,B1:B3)"), "xlchop.xlam")
    replace_in_part("in.xlsx", part, old, new)
    assert "in.xlsx is damaged" in xlchop("share", "in.xlsx", "-o", "out.xlsx").refusal
