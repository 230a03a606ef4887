"""No name that xlchop declares is one that a host reserves. Each list is another project's."""

import re

import pytest
from py_mini_racer import JSEvalException, MiniRacer
from pyvbaanalysis.lexer.keyword_table import RESERVED_IDENTIFIERS

from tests.support.paths import GOOGLE_SCRIPT
from xlchop.lambdas.definitions import definitions, excel_functions
from xlchop.udfs._declaration import FUNCTIONS

PARAMETERS = {x.parameter for function in FUNCTIONS.values() for x in function.arguments}
DECLARED = sorted({*FUNCTIONS, *PARAMETERS})


def vba_reserves(name):
    """The list is that of [MS-VBAL] 3.3.5.2."""
    return name.lower() in {word.lower() for word in RESERVED_IDENTIFIERS}


def excel_reserves(name):
    """A function, a constant, or what looks like a cell in either style."""
    like_a_cell = re.fullmatch(r"[A-Z]{1,3}\d+|R\d*|C\d*|R\d*C\d*", name.upper())
    return bool(like_a_cell) or name.upper() in excel_functions()


def javascript_reserves(name):
    """V8 knows its own list, which is longest in a strict, asynchronous generator."""
    with MiniRacer() as v8:
        try:
            v8.eval(f'(async function* ({name}) {{ "use strict"; }}); 0')
        except JSEvalException:
            return True
        return v8.eval(f'"{name}" in globalThis')


@pytest.mark.parametrize(
    ("is_reserved", "examples"),
    [
        (vba_reserves, "lock Open seek Circle DefInt"),
        (excel_reserves, "value Result r c tax2026 true"),
        (javascript_reserves, "class yield await static arguments Math"),
    ],
)
def test_no_function_or_argument_has_a_reserved_name(is_reserved, examples):
    assert all(map(is_reserved, examples.split()))
    assert list(filter(is_reserved, DECLARED)) == []


def test_nor_has_anything_in_the_lambdas():
    formulas = " ".join(formula for formula, _ in definitions().values())
    bound = set(re.findall(r"_xl(?:pm|op)\.(\w+)", formulas))
    assert len(bound) > 100
    assert list(filter(excel_reserves, [*bound, *definitions()])) == []


def test_the_script_declares_those_names():
    declared = re.findall(
        r"^function ([A-Z]+_[A-Z]+)\((.*)\)", GOOGLE_SCRIPT.read_text("utf-8"), re.M
    )
    assert {x for name, listed in declared for x in (name, *listed.split(", "))} <= {*DECLARED}
