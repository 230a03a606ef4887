"""Seeded formulas of the kinds that clubs write, computed by `calc` and by LibreOffice."""

import math
import re
from collections import Counter
from typing import NamedTuple

import openpyxl
import pytest

from tests.hosts.club_formulas import AWKWARD, IDIOMS, league, write_league
from tests.support.files import write_sheets
from xlchop.hosts.recalc.book import Book
from xlchop.hosts.recalc.proven import PROVEN
from xlchop.hosts.recalc.recalculation import recalculate
from xlchop.xlsx.addresses import CellRef
from xlchop.xlsx.package import Package

TURNS = 2  # of every template, in each workbook
WORKBOOKS = [
    (seed, templates, is_tidy)
    for templates, is_tidy, seeds in (
        (IDIOMS, True, range(3)),
        (IDIOMS, False, range(3, 8)),
        (AWKWARD, True, range(8, 10)),
        (AWKWARD, False, range(10, 14)),
    )
    for seed in seeds
]
NOT_IN_LIBREOFFICE = {"ANCHORARRAY"}  # tests/books has A1#, with values worked by hand


class Outcome(NamedTuple):
    formula: str
    template: str
    is_everyday: bool  # a common idiom, beside a tidy log
    ours: object
    theirs: object
    doubt: str

    @property
    def is_right(self):
        ours, theirs = self.ours, self.theirs
        if isinstance(ours, str) and isinstance(theirs, str) and ours[:1] == theirs[:1] == "#":
            return True  # the programs name their errors differently
        if isinstance(ours, str) or isinstance(theirs, str):
            return ours == (theirs or "")
        return math.isclose(ours, theirs or 0, rel_tol=1e-11, abs_tol=1e-11)


@pytest.fixture(scope="module")
def outcomes(bare_office, tmp_path_factory):
    folder, done = tmp_path_factory.mktemp("leagues"), tmp_path_factory.mktemp("computed")
    found = []
    for seed, templates, is_tidy in WORKBOOKS:
        listed = templates.strip().splitlines()
        rows, formulas = league(seed, templates, TURNS * len(listed), is_tidy=is_tidy)
        path = write_league(folder / "league.xlsx", rows, [x.in_libreoffice for x in formulas])
        (computed,) = bare_office.convert([path], "xlsx", done)
        theirs = Package(computed.read_bytes(), "theirs").sheet_called("Sums")
        book = Book(Package(write_league(path, rows, [x.text for x in formulas]).read_bytes(), ""))
        doubts = recalculate(book).doubtful
        for n, formula in enumerate(formulas):
            ref, template = CellRef("Sums", (n + 1, 1)), listed[n % len(listed)]
            values = book.stored(ref)[0][0], theirs.stored(ref.coord)
            is_everyday = is_tidy and templates is IDIOMS
            found.append(Outcome(formula.text, template, is_everyday, *values, doubts.get(ref, "")))
    return found


@pytest.mark.round_trip
def test_none_is_wrong_in_silence(outcomes):
    believed = [x for x in outcomes if not x.doubt]
    print(f"{len(believed):,} of {len(outcomes):,} were computed")
    assert len(believed) >= 2000
    assert [x for x in believed if not x.is_right] == []


@pytest.mark.round_trip
def test_the_common_idioms_are_computed_and_not_only_named(outcomes):
    everyday = [x for x in outcomes if x.is_everyday]
    figures = Counter(x.template for x in everyday if not x.doubt and str(x.theirs)[:1] != "#")
    assert [x for x in IDIOMS.strip().splitlines() if not figures[x]] == []
    for named in (x for x in everyday if x.doubt):  # only where a cell that it asks about is empty
        assert re.search("has no number|an empty cell|not in the list", named.doubt), named


@pytest.mark.round_trip
def test_every_function_of_the_table_was_compared(outcomes):
    believed = " ".join(x.formula for x in outcomes if not x.doubt)
    used = {*re.findall(r"([A-Z][A-Z\d.]*)\(", believed)}
    assert PROVEN.keys() - used == NOT_IN_LIBREOFFICE


def test_a_function_outside_the_table_is_named_and_gets_no_value(xlchop):
    rows, _ = league(0, IDIOMS, 0, is_tidy=True)
    write_league("in.xlsx", rows, ["VAR(Log!D2:D25)", "A1*2", "COUNT(Log!D2:D25)"])
    said = xlchop("calc", "in.xlsx").text
    assert "no value, since xlchop could not confirm: Sums!A1: it uses VAR" in said
    sums = openpyxl.load_workbook("in.xlsx", data_only=True)["Sums"]
    assert [cell.value for cell in sums["A"]] == [None, None, len(rows)]


@pytest.mark.parametrize(
    ("formula", "odd", "cause"),
    [
        ("COUNTIF(A1:A3,12)", "12", 'reads "12" as a number'),
        ("A3*2", "1,5", 'reads "1,5" as a number'),
        ("A3+1", "1/2", 'reads "1/2" as a number'),
        ("SUM(A1:A3)", True, "TRUE or FALSE among numbers"),
        ("RANK(A1,A1:A3)", 12.000000000001, "nearly equal"),
        ("VLOOKUP(7,A1:A3,1)", 1, "not among sorted numbers"),
        ('SUMIF(A1:A3,">6")', "=NA()", "its range holds #N/A"),
    ],
)
def test_a_value_on_which_the_programs_differ_is_named(xlchop, formula, odd, cause):
    write_sheets("in.xlsx", Log=[[12, f"={formula}"], [5], [odd]])
    said = xlchop("calc", "in.xlsx").text
    assert re.search(f"could not confirm: Log!B1: .*{cause}", said)
