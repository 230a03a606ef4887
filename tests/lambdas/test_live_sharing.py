"""xlchop share --live"""

import re
import shutil

import openpyxl
import pytest
from openpyxl.workbook.defined_name import DefinedName
from pytest import approx

from tests.support.club_book import CALL, SHEET, column, write_club_book
from tests.support.files import parts_of, replace_in_part, write_sheets
from tests.support.lambda_engines import in_ironcalc, in_pyopenvba
from tests.support.paths import DATA
from xlchop import udfs
from xlchop.lambdas.definitions import definitions

SHARE = ("share", "in.xlsx", "--live", "-o", "out.xlsx")
WITH_BLANK_ROWS = [340, 385, 275, *[""] * 6]


def stored(path, address):
    return openpyxl.load_workbook(path, data_only=True).active[address].value


@pytest.mark.parametrize("engine", [in_ironcalc, in_pyopenvba])
def test_a_call_follows_its_inputs_with_no_addin(xlchop, engine):
    rows = [[20_000, 500, "=ICM_EQUITY(A1:A3,B1:B3,2)", "Bo"], [30_000, 300], [10_000, 200]]
    write_sheets("in.xlsx", Sheet=rows)
    assert "1 live formula." in xlchop(*SHARE).text
    assert stored("out.xlsx", "C1") == approx(385)
    replace_in_part("out.xlsx", SHEET, "<v>30000</v>", "<v>20000</v>")
    replace_in_part("out.xlsx", SHEET, "<v>10000</v>", "<v>20000</v>")
    assert engine("out.xlsx")(1, 3) == approx(1000 / 3)
    xlchop("calc", "out.xlsx")
    assert stored("out.xlsx", "C1") == approx(1000 / 3)


@pytest.mark.parametrize("engine", [in_ironcalc, in_pyopenvba])
def test_the_owners_names_may_be_those_of_arguments(xlchop, engine):
    workbook = openpyxl.Workbook()
    calls = ["=ICM_EQUITY(chips,prizes,2)", '=CHOP_LOG(nights,chips,prizes,2,"icm")', None]
    for row in zip([1, 1, 1], [20_000, 30_000, 10_000], [500, 300, 200], calls, strict=True):
        workbook.active.append(row)
    others = dict.fromkeys(["nights", "night", "stacks", "method", "unit", "i"], "A")
    for name, x in {"chips": "B", "prizes": "C", **others}.items():
        workbook.defined_names[name] = DefinedName(name, attr_text=f"Sheet!${x}$1:${x}$3")
    workbook.save("in.xlsx")
    xlchop(*SHARE)
    value = engine("out.xlsx")
    assert [value(1, 4), value(2, 4)] == approx([385, 385])


def test_text_in_a_spill_does_not_block_it(xlchop):
    rows = [[], [None, 20_000, 500, "=ICM_EQUITY(B2:B10,C2:C10)"], [None, 30_000, 300]]
    write_sheets("in.xlsx", Sheet=[*rows, [None, 10_000, 200]])
    xlchop(*SHARE)
    value = in_ironcalc("out.xlsx")
    assert [value(row, 4) for row in range(2, 11)] == approx(WITH_BLANK_ROWS)


def test_a_copy_with_the_functions_of_release_2_is_brought_up_to_date(xlchop):
    """Release 2 wrote the fixture. One of its helpers is renamed, to stand for one that is gone."""
    shutil.copy(DATA / "format-2-live.xlsx", "in.xlsx")
    helper = 'name="XLCHOP_BRANCH_BREAKEVEN"'
    replace_in_part("in.xlsx", "xl/workbook.xml", helper, 'name="XLCHOP_RETIRED"')
    text = xlchop(*SHARE).text
    assert ("2 live formulas" in text, "up to date" in text, "CHECK" in text) == (True, True, False)
    names = {x: y.attr_text for x, y in openpyxl.load_workbook("out.xlsx").defined_names.items()}
    assert names.pop("club_chips") == "Night!$B$2:$B$10"
    assert names == {name: x.formula for name, x in definitions().items()}
    value = in_ironcalc("out.xlsx")
    assert [value(row, 4) for row in range(2, 11)] == approx(WITH_BLANK_ROWS)
    assert value(2, 5) == approx(15 / 23)
    assert "up to date" not in xlchop("share", "out.xlsx", "--live", "-o", "again.xlsx").text


def test_what_has_no_lambda_is_frozen_and_named(xlchop):
    write_club_book("in.xlsx", C1="=BRANCH_FRACTION({25,25,25,25},{50,30,20},25)")
    assert "exact fractions" in xlchop(*SHARE).text
    assert openpyxl.load_workbook("out.xlsx").active["C1"].value == "15/23"


def test_sharing_twice_adds_the_functions_once(xlchop):
    write_club_book("in.xlsx", C1=f"={CALL}")
    xlchop(*SHARE)
    xlchop("share", "out.xlsx", "--live", "-o", "again.xlsx")
    names = re.findall(rb'definedName name="([^"]+)"', parts_of("again.xlsx")["xl/workbook.xml"])
    assert (len(names), b"chips" in names) == (len(set(names)), True)


def test_only_the_functions_are_offered_while_typing(xlchop):
    write_sheets("in.xlsx", Sheet=[[1, 3, "=ICM_EQUITY(A1:B1,{70,30},1)"]])
    xlchop(*SHARE)
    names = openpyxl.load_workbook("out.xlsx").defined_names
    offered = {name for name, x in names.items() if not x.hidden}
    assert offered == set(udfs.__all__) - {"BRANCH_FRACTION"}
    assert in_ironcalc("out.xlsx")(1, 3) == approx(40)


def test_a_call_that_the_lambda_would_refuse_is_frozen_alone(xlchop):
    write_club_book("in.xlsx", A2="30k", C1=f"={CALL}", C2="=CHOP_FLOOR({1,3},B1:B2,1)")
    assert "Club night!C1 cannot stay live: the embedded function refuses" in xlchop(*SHARE).text
    frozen, live, _ = column("out.xlsx", "C", values=False)
    assert (frozen, live.text) == (approx(385), "=CHOP_FLOOR({1,3},B1:B2,1)")


def test_the_owners_own_function_keeps_its_name(xlchop):
    workbook = openpyxl.load_workbook(write_club_book("in.xlsx", C1=f"={CALL}"))
    own = "_xlfn.LAMBDA(_xlpm.x,_xlpm.x*2)"
    workbook.defined_names["CHOP_FLOOR"] = DefinedName("CHOP_FLOOR", attr_text=own)
    workbook.save("in.xlsx")
    assert "CHOP_FLOOR" in xlchop(*SHARE).text
    assert openpyxl.load_workbook("out.xlsx").defined_names["CHOP_FLOOR"].attr_text == own


def test_deal_reads_a_table_whose_prizes_come_from_a_built_in_function(xlchop):
    rows = [
        ["Player", "Chips", "Prize"],
        ["Ann", 3, "=ICM_EQUITY({1,1},{100,40},1)"],
        ["Bo", 1, 30],
    ]
    write_sheets("in.xlsx", Sheet=rows)
    xlchop(*SHARE)
    assert [x["payout"] for x in xlchop("deal", "out.xlsx", "--json").json["players"]] == [60, 40]
