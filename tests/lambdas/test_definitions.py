"""The built-in functions, read from a file by two engines that know named LAMBDAs."""

import random
import re
from io import BytesIO
from itertools import zip_longest

import openpyxl
import pytest
import xlsxwriter
from pytest import approx

from references.icm import direct_icm
from tests.support.club_book import SHEET
from tests.support.examples import CALLS, flat
from tests.support.files import replace_in_part, write_sheets
from tests.support.lambda_engines import in_ironcalc, in_pyopenvba, with_functions
from tests.support.paths import FUNCTIONS_BOOK
from xlchop import udfs
from xlchop.lambdas.definitions import definitions, definitions_in, excel_functions
from xlchop.lambdas.limits import WITHOUT_A_LAMBDA
from xlchop.udfs._declaration import FUNCTIONS

BUILT_IN = [name for name in FUNCTIONS if name not in WITHOUT_A_LAMBDA]


@pytest.fixture(params=[in_ironcalc, in_pyopenvba], ids=["IronCalc", "pyOpenVBA"])
def evaluate(request, tmp_path):
    """The value of each call. The file stores a wrong one, so that reading it back would fail."""

    def values(calls):
        path = write_sheets(tmp_path / "calls.xlsx", Sheet=[["=" + x] for x in calls])
        replace_in_part(path, SHEET, "<v></v>", "<v>-7</v>")
        value = request.param(with_functions(path))
        return [value(row, 1) for row in range(1, len(calls) + 1)]

    return values


def typed(argument):
    if isinstance(argument, list):
        rows = argument if isinstance(argument[0], list) else [argument]
        return "{" + ";".join(",".join(map(typed, row)) for row in rows) + "}"
    return (
        "0"
        if argument is None
        else f'"{argument}"'
        if isinstance(argument, str)
        else repr(argument)
    )


def call(name, *arguments):
    return f"{name}({','.join(map(typed, arguments))})"


def test_every_function_is_built_in_or_says_why_not():
    assert {name for name in definitions() if name in FUNCTIONS} == set(BUILT_IN)
    assert all(WITHOUT_A_LAMBDA.values())


def test_the_functions_workbook_has_an_example_of_each():
    sheet = openpyxl.load_workbook(FUNCTIONS_BOOK)["Functions"]
    formulas = " ".join(str(getattr(x, "text", x)) for row in sheet.values for x in row)
    assert [name for name in BUILT_IN if f"{name}(" not in formulas] == []


def test_each_is_within_excels_limits_and_marks_newer_functions_as_a_file_must():
    for name, (formula, comment) in definitions().items():
        assert (len(formula) < 8192, len(comment) <= 255) == (True, True), name
        bare = re.findall(
            r"(?<![\w.])(LET|LAMBDA|MAP|REDUCE|SCAN|SEQUENCE|FILTER|TOCOL)\(", formula
        )
        assert bare == [], name


def test_the_answers_worked_by_hand(evaluate):
    first = {False: "{}", True: "INDEX({},1,1)"}
    calls = [first[len(flat(CALLS[x][1])) > 1].format(call(x, *CALLS[x][0])) for x in BUILT_IN]
    assert evaluate(calls) == approx([CALLS[name][1][0][0] for name in BUILT_IN])


def test_icm_to_eleven_places(evaluate):
    rng, calls, expected = random.Random(13), [], []
    for players, ratio in ((2, 10), (6, 10**9), (9, 100), (21, 1), (14, 10**6)):
        stacks = [round(ratio ** rng.random()) for _ in range(players)]
        prizes = [1, *sorted((round(rng.random(), 3) for _ in stacks[::2]), reverse=True)]
        calls.append(call("ICM_EQUITY", stacks, prizes, 2))
        expected.append(direct_icm(stacks, prizes[:players])[1])
    assert evaluate(calls) == approx(expected, rel=0, abs=1e-11)


def test_icm_for_a_hundred_players(tmp_path):
    stacks, prizes = [round(1.1**n) for n in range(100)], [1 / k for k in range(1, 31)]
    rows = [*map(list, zip_longest(stacks, prizes)), ["=ICM_EQUITY(A1:A100,B1:B30,70)"]]
    path = write_sheets(tmp_path / "field.xlsx", Sheet=[*rows, ["end"]])
    found = in_ironcalc(with_functions(path))(101, 1)
    assert found == approx(direct_icm(stacks, prizes)[69], rel=0, abs=1e-11)


def test_bad_rows_of_outcomes_are_named_as_the_addin_names_them(evaluate):
    slips = [([[6, 0, 0]], [1]), ([[6, 0], [0, 6]], [0.5, 0.3, 0.2]), ([[6, 1]], [1])]
    calls = [("OUTCOME_EQUITY", [5, 1], [9], *slip, 1) for slip in slips]
    found = evaluate([call("CHOP_WHY", *x) for x in calls])
    for causes in (found, [udfs.CHOP_WHY(*x) for x in calls]):
        assert [re.match(r"\w+", x)[0] for x in causes] == ["outcomes", "chances", "outcomes"]


def test_an_error_spreads_to_a_total_and_iferror_catches_it(evaluate):
    log = call("CHOP_LOG", [1, 2], [5, -5], [9, 9])
    held = "ICM_EQUITY(NA(),{9})"
    calls = [f"SUM({log})", f"INDEX({log},1,1)", f"IFERROR(SUM({log}),7)", f"_xlfn.IFNA({held},7)"]
    assert evaluate(calls) == ["#VALUE!", 9, 7, 7]


def test_a_chance_may_be_text(evaluate):
    calls = [
        call("BRANCH_EQUITY", [25] * 4, [1, 1, 1], 25, "70%"),
        call("OUTCOME_EQUITY", [10, 10], [70, 30], [[20, 0], [0, 20]], ["75%", "25 %"], 1),
    ]
    assert evaluate(calls) == approx([0.7, 60])


def test_thirty_rows_of_prizes_padded_with_zeros(evaluate):
    stacks, prizes = [[2], [3], [1]] + [[""]] * 27, [[500], [300], [200]] + [[0]] * 27
    arguments = stacks, prizes, 1, "floor", 0.1, 5
    assert [*evaluate([call("CHOP_DEAL", *arguments)]), udfs.CHOP_DEAL(*arguments)] == [300, 300]


@pytest.mark.parametrize("name", ["result", "Return", "value", "argument", "exec", "else", "group"])
def test_a_name_that_excel_reserves_fails_the_build(name):
    with pytest.raises(ValueError, match=f"binds {name}, which Excel reserves"):
        definitions_in(f"XLCHOP_APPLY = LAMBDA({name}, {name}(1));")


def test_a_function_that_excel_lacks_fails_the_build():
    with pytest.raises(ValueError, match="calls SUMM, which Excel lacks"):
        definitions_in("XLCHOP_TOTAL = LAMBDA(cells, SUMM(cells));")


def test_each_prefix_is_the_one_that_xlsxwriter_writes():
    sheet = xlsxwriter.Workbook(BytesIO(), {"use_future_functions": True}).add_worksheet()
    theirs = {name: sheet._prepare_formula(f"{name}(1)") for name in excel_functions()}
    marked = {name: text for name, text in theirs.items() if text.startswith("_")}
    assert len(marked) > 140
    assert marked == {name: f"{excel_functions()[name]}{name}(1)" for name in marked}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (
            '"ICM_EQUITY",_xlfn.SEQUENCE(201),{1},1',
            "stacks: the limit is 200 players; for more, use",
        ),
        ('"PRIZE_SAVE",_xlfn.SEQUENCE(5001,1,9,0),1', "prizes: the limit is 5000 filled rows"),
        ('"BRANCH_FRACTION",{1,1},{1},1', "BRANCH_FRACTION is not built in, since exact fractions"),
    ],
)
def test_what_only_the_addin_takes(evaluate, arguments, cause):
    assert evaluate([f"CHOP_WHY({arguments})"])[0].startswith(cause)
