"""Files filled with openpyxl, then recalculated by three programs, against the engine."""

import random
import shutil
from pathlib import Path

import openpyxl
import pytest
from pytest import approx

from tests.conformance.seeded import METHODS
from tests.support import names
from tests.support.files import Stored, fill, parts_with_errors
from tests.support.live import open_in
from tests.support.paths import TEMPLATES
from tests.support.programs import gnumeric_recalculated
from tests.support.tables import random_desk, with_gaps
from xlchop import branch, deal, floor_chop, icm_equity
from xlchop.cli import main
from xlchop.engine.branches import number_or_label

# Players, prizes, and what is special about the table or its desk.
SHAPES = [
    (2, 2, {"desk_transfer": 0}),
    (
        10,
        10,
        {"desk_stacks": [10**6, 10**6, 1, 1], "desk_transfer": 1, "desk_seat_prizes": [1, 1, 1, 0]},
    ),
    (30, 12, {"desk_stacks": [25] * 4, "desk_transfer": 25}),
]


def make_case(seed):
    players, places, desk = SHAPES[seed]
    rng = random.Random(seed)
    stacks = [10**6, 1, *(rng.randint(1, 10**6) for _ in range(players - 2))]
    return {
        "deal_stacks": with_gaps(stacks, 30, rng),
        "deal_ladder": sorted((rng.randint(1, 10**6) / 100 for _ in range(places)), reverse=True),
        "deal_method": METHODS[seed],
        **random_desk(seed),
        **desk,
    }


CASES = [make_case(seed) for seed in range(len(SHAPES))]


def headless(path):
    target = path.with_name(f"calc-{path.name}")
    assert main(["calc", str(path), "-o", str(target)]) == 0
    return target


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    workbook, folder = openpyxl.load_workbook(TEMPLATES["plain"]), tmp_path_factory.mktemp("cases")
    paths = [folder / f"{number}.xlsx" for number in range(len(CASES))]
    for case, path in zip(CASES, paths, strict=True):
        fill(workbook, **case).save(path)
    return paths


@pytest.fixture(scope="module")
def saved_by_libreoffice(bare_office, filled):
    return bare_office.convert(filled[-1:], "xlsx", filled[0].parent / "saved")[0]


# The conformance cases cover the sums in the other two, so there one file shows that it opens.
@pytest.mark.parametrize(
    ("program", "number"),
    [*(("Gnumeric", n) for n in range(len(CASES))), ("formualizer", -1), ("LibreOffice", -1)],
)
@pytest.mark.round_trip
def test_the_plain_edition_matches_the_engine(filled, request, program, number):
    if program == "LibreOffice":
        path = request.getfixturevalue("saved_by_libreoffice")
    else:
        path = (headless if program == "formualizer" else gnumeric_recalculated)(filled[number])
    case, sheet = CASES[number], Stored(path)
    table = [stack for stack in case["deal_stacks"] if stack], case["deal_ladder"]

    def column(name):
        return [value for value in sheet[name] if value != ""]

    close = {"rel": 0, "abs": 1e-9 * case["deal_ladder"][0]}
    assert column("deal_icm") == approx(icm_equity(*table).tolist(), **close)
    assert column("deal_floor_chop") == approx(floor_chop(*table).tolist(), **close)
    payouts = deal(*table, method=case["deal_method"]).payouts
    assert column("deal_payouts") == approx(list(map(float, payouts)), **close)
    for profile in ("seat", "cash"):
        prizes = case[f"desk_{profile}_prizes"]
        gamble = branch(case["desk_stacks"], prizes, case["desk_transfer"], exact=True)
        weighted = float(gamble.weighted(case["desk_win_chance"]))
        assert sheet[f"desk_{profile}_weighted"] == approx(weighted, abs=1e-9 * prizes[0])
        assert sheet[f"desk_{profile}_breakeven"] == approx(
            number_or_label(gamble.breakeven), abs=1e-9
        )
    assert not parts_with_errors(path)


def test_the_two_editions_agree_on_every_named_result():
    for case in CASES:
        plain, addin = (open_in("formualizer", x, None).fill(**case) for x in TEMPLATES.values())
        for name in names.DEAL_RESULTS + names.DESK_RESULTS:
            assert plain[name] == approx(addin[name]), name


def test_a_copy_saved_by_libreoffice_still_works(xlchop, filled, saved_by_libreoffice, tmp_path):
    saved = Path(shutil.copy(saved_by_libreoffice, tmp_path))
    assert xlchop("deal", saved, "--json").json == xlchop("deal", filled[-1], "--json").json
    changed = {"deal_stacks": [2, 3, 1], "deal_ladder": [500, 300, 200], "deal_method": "icm"}
    fill(openpyxl.load_workbook(saved), **changed).save(saved)
    assert Stored(headless(saved))["deal_payouts"] == [340, 385, 275]
