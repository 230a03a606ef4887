"""Every function through xlwings' own server, udfs.py and converters."""

import pickle
import re
import subprocess
import sys
from datetime import datetime
from decimal import Decimal

import pytest
from pytest import approx

from tests.support.examples import CALLS, OF_STACKS, flat, rows
from tests.support.paths import ROOT
from xlchop.hosts.excel import vba
from xlchop.udfs._declaration import FUNCTIONS

MISSING, NOT_AVAILABLE, SPILL = -2147352572, -2146826246, -2146826243


def second_stack(cell):
    return lambda stacks, *rest: [[[stacks[0], cell, *stacks[2:]]], *map(as_range, rest)]


def as_range(argument):
    return rows(argument) if isinstance(argument, list) else argument


def as_currency(argument):
    return (
        [[Decimal(x) for x in row] for row in rows(argument)]
        if isinstance(argument, list)
        else argument
    )


def as_constant(argument):
    """{1,2} arrives as a flat tuple, and {1,2;3,4} as a nested one."""
    return tuple(map(as_constant, argument)) if isinstance(argument, list) else argument


def with_blank_at_end(stacks, *rest):
    """What has a figure for each player gets the blank too."""
    for_each_player = [isinstance(x, list) and len(rows(x)[0]) == len(stacks) for x in rest]
    padded = [
        [[*row, None] for row in rows(x)] if grows else as_range(x)
        for x, grows in zip(rest, for_each_player, strict=True)
    ]
    return [[[*stacks, None]], *padded]


# To the COM stand-in, a list of rows is a range.
GOOD = {
    "rows": lambda *arguments: list(map(as_range, arguments)),
    "single cells": lambda *arguments: [x if x is None else rows(x) for x in arguments],
    "array constants": lambda *arguments: list(map(as_constant, arguments)),
    "currency": lambda *arguments: list(map(as_currency, arguments)),
    "a column": lambda stacks, *rest: [[[x] for x in stacks], *map(as_range, rest)],
    "a blank": with_blank_at_end,
}
FOR_ANY_FUNCTION = ("rows", "single cells", "array constants")
BAD = {
    "#N/A": second_stack(NOT_AVAILABLE),
    "#SPILL!": second_stack(SPILL),
    "#N/A in a constant": lambda stacks, *rest: [
        (stacks[0], NOT_AVAILABLE, *stacks[2:]),
        *map(as_range, rest),
    ],
    "a date": second_stack(datetime(2026, 1, 2)),
    "a boolean": second_stack(True),
}


@pytest.fixture(scope="module")
def xlwings():
    calls = {}
    for name, (arguments, _) in CALLS.items():
        for form, dress in (GOOD | BAD).items():
            if name not in OF_STACKS and form not in FOR_ANY_FUNCTION:
                continue
            given = [MISSING if x is None else x for x in dress(*arguments)]
            calls[name, form] = (
                name,
                given + [MISSING] * (len(FUNCTIONS[name].arguments) - len(given)),
            )
    calls["one stack"] = "ICM_EQUITY", [[[5.0]], [[100.0]], MISSING]
    command = [sys.executable, ROOT / "tests" / "support" / "fake_com.py"]
    output = subprocess.check_output(command, input=pickle.dumps(list(calls.values())))
    answers, wrappers = pickle.loads(output)
    return dict(zip(calls, answers, strict=True), wrappers=wrappers)


@pytest.mark.parametrize(
    ("name", "form"),
    [
        (name, form)
        for name in FUNCTIONS
        for form in (GOOD if name in OF_STACKS else FOR_ANY_FUNCTION)
    ],
)
def test_each_form_of_argument(xlwings, name, form):
    answer = flat(rows(xlwings[name, form]))
    assert [value for value in answer if value != ""] == approx(flat(CALLS[name][1]))


def test_a_result_lies_as_the_stacks_do(xlwings):
    assert list(xlwings["CHOP_DEAL", "a blank"]) == [300, 350, 250, ""]
    assert list(map(list, xlwings["CHOP_DEAL", "a column"])) == [[300], [350], [250]]
    assert xlwings["one stack"] == 100


@pytest.mark.parametrize("form", BAD)
@pytest.mark.parametrize("name", OF_STACKS)
def test_a_bad_stack_is_never_a_missing_player(xlwings, name, form):
    assert re.match(
        r"#XLCHOP! stacks, position 2: .*(error value|date|boolean)", xlwings[name, form]
    )


def test_the_addins_wrappers_call_as_xlwings_own_do(xlwings):
    def calls(source):
        return set(
            re.findall(
                r"^Function \w+\(.*\)|XLPy\.CallUDF\(.*Array\([^)]*\)\)", source, re.MULTILINE
            )
        )

    assert calls(vba.wrappers()) == calls(xlwings["wrappers"])
    assert len(calls(vba.wrappers())) == 2 * len(FUNCTIONS)
    assert "Volatile" not in xlwings["wrappers"] + vba.wrappers()


def test_the_module_that_import_functions_writes_has_no_compile_error(xlwings, tmp_path):
    module = tmp_path / "xlwings_udfs.bas"
    module.write_text(f'Attribute VB_Name = "xlwings_udfs"\n{xlwings["wrappers"]}')
    command = [sys.executable, "-m", "pyvbaanalysis", "--fail-level", "error", module]
    report = subprocess.run(command, capture_output=True, text=True)
    assert report.returncode == 0, report.stdout
