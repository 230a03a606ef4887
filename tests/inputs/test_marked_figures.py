"""Figures that their writer has hidden, crossed out or scaled are never paid as they stand."""

import openpyxl
import pytest
from openpyxl.styles import Font

from tests.support.pastes import stacks_of
from xlchop.engine.errors import XlchopError

THREE = "Ann 45k\nBo 31k\nCy 12k\n"
TABLE = [["Player", "Chips", "Prize"], ["Ann", 45_000, 5], ["Bo", 31_000, 3], ["Cy", 12_000, 2]]


def write_table(change, rows=TABLE):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    change(workbook.active)
    workbook.save("in.xlsx")


@pytest.mark.parametrize("rows", [TABLE, TABLE[1:]])
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda x: setattr(x["A3"], "font", Font(strike=True)), "is struck through"),
        (lambda x: setattr(x["B3"], "font", Font(strike=True)), "is struck through"),
        (lambda x: setattr(x.row_dimensions[3], "height", 0.01), "is in a hidden row"),
        (lambda x: setattr(x.column_dimensions["B"], "hidden", True), "column B is hidden"),
    ],
)
def test_in_a_workbook(xlchop, change, cause, rows):
    write_table(change, rows)
    assert cause in xlchop("deal", "in.xlsx").refusal


def test_a_column_that_is_not_read_may_be_hidden_or_struck(xlchop):
    def change(sheet):
        sheet["D1"], sheet["D2"], sheet.column_dimensions["D"].hidden = "Phone", 5550100, True
        sheet["D2"].font = Font(strike=True)

    write_table(change)
    assert xlchop("deal", "in.xlsx", "--json").json["prize_total"] == 10


@pytest.mark.parametrize(
    ("number_format", "total"),
    [('0"k"', 10_000), ('0.0 "M"', 10**7), ('#,##0,"k"', 10), ('0 "kr"', 10)],
)
def test_a_format_that_adds_a_multiplier(xlchop, number_format, total):
    write_table(lambda x: [setattr(cell, "number_format", number_format) for cell in x["C"]])
    assert xlchop("deal", "in.xlsx", "--json").json["prize_total"] == total


@pytest.mark.parametrize(
    "line",
    ["~Di 9k~", "~~Di: 9,000~~", "❌ Di 9k", "Missing 2000", "Break 15m", "Payouts (x1000): 5/3/2"],
)
def test_a_line_that_is_refused(read, line):
    with pytest.raises(XlchopError, match="row 4"):
        read(THREE + line)


@pytest.mark.parametrize("row", ["Kitty,2000,", "Rake,200,", "Cab fare,$200,", "Bar tab,200,"])
def test_a_fee_among_the_players_of_a_table(read, row):
    with pytest.raises(XlchopError, match=r"row 4: is .* a player\?"):
        read(f"player,chips,prize\nAnn,45000,500\nBo,30000,300\n{row}\nCy,12000,")


@pytest.mark.parametrize("mark", [" | ", "\t", "; ", " - ", ": ", ", "])
def test_an_age_and_a_country_are_no_second_player(read, mark):
    rows = [["Seat 1: Ann", "29", "Spain", "450"], ["Seat 2: Bo", "41", "Peru", "300"]]
    assert stacks_of(read("\n".join(map(mark.join, rows)))) == [450, 300]


@pytest.mark.parametrize(
    "text",
    [
        "Ann | 90 | Bo | 450\nCy | 300 | Di | 200",
        "Seat 1: Ann | 29 | Spain | 45\nSeat 2: Bo | 41 | Peru | 30",
    ],
)
def test_a_row_that_is_one_player_or_two(read, text):
    with pytest.raises(XlchopError, match="one player in this row, or more"):
        read(text)


def test_a_big_blind_with_twice_the_small_blinds_stack(read):
    assert stacks_of(read("Button 45000\nSB 10000\nBB 20000")) == [45_000, 10_000, 20_000]


@pytest.mark.parametrize(("top", "line"), [("", "Ann{} 45k"), ("player,chips\n", "Ann{},45000")])
def test_a_cross_far_down_a_long_list(read, top, line):
    lines = [line.format(chr(97 + n % 26) + chr(97 + n // 26)) for n in range(300)]
    with pytest.raises(XlchopError, match="is crossed out"):
        read(top + "\n".join([*lines, "❌ " + line.format("")]))


def test_a_cross_far_down_a_sheet(xlchop):
    write_table(lambda x: x.cell(304, 1, "❌ Di"), [*TABLE, *[["Di", 9000]] * 300])
    assert "is crossed out" in xlchop("deal", "in.xlsx").refusal


def test_rough_counts_are_not_crossed_out(read):
    assert stacks_of(read("Ann ~45k, Bo ~31k, Cy ~12k")) == [45_000, 31_000, 12_000]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Player,Chips,Busted\nAnn,45000,\nBo,31000,\nCy,12000,x", "row 4"),
        ("Player,Chips,Still in?\nAnn,45000,yes\nBo,31000,no\nCy,12000,yes", "row 3"),
        ("Player,Chips,Recount\nAnn,45000,44000\nBo,31000,31000", 'should "Recount" count?'),
        ("Player,Chips\nAnn,450\nBo,310\n\nDi,200\nEd,100\nTotal,300", "the total says"),
        (THREE + "Last week: 1st 400, 2nd 250", "is not about tonight"),
        (THREE + "Payouts 50/30/20\nBuy-in 50, 20 entries", "add up to 100"),
    ],
)
def test_a_doubt(read, text, doubt):
    assert doubt in " ".join(read(text).doubts)


@pytest.mark.parametrize(
    "text",
    [
        THREE + "1. Platz: 500 Euro\n2. Platz: 300 Euro\n3. Platz: 200 Euro",
        THREE + "Payouts: 500/300\n3rd 200",
        THREE + "1st: 500 Franken\n2nd: 300 Franken\n3rd: 200 Franken",
        THREE + "All together 88000\nPayouts: 500/300/200",
        "Player,Chips,Prize\nAnn,45000,500\nBo,31000,300\nTable 1 total,76000,\nCy,12000,200",
    ],
)
def test_what_is_read(read, text):
    figures = read(text)
    assert (stacks_of(figures), figures.prizes) == ([45_000, 31_000, 12_000], [500, 300, 200])
