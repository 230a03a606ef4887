"""The cases as calls to the cell functions."""

import re

from tests.conformance.callers import Call
from tests.conformance.cases import Refusal, save_arguments
from tests.conformance.typing_in import in_cells, without_gaps
from tests.support.errors import Error
from xlchop.udfs._declaration import FUNCTIONS

# For each job: its function, and the figure that it gives.
CALLS = {
    "deal": ("CHOP_DEAL", "payouts"),
    "save": ("PRIZE_SAVE", "unrounded"),
    "ladder": ("PRIZE_LADDER", "prizes"),
    "showdown": ("POT_STACKS", "stacks"),
    "all_in": ("ALLIN_BREAKEVEN", "breakeven"),
    "gain": ("ALLIN_GAIN", "gain"),
}
_IN_A_SAVE = {"amount": "save", "places": "save_places", "source": "save_from"}
_PLAYER_ROWS = 8


def by_calls(caller, cases, request):
    shown = caller([_call(case, style) for style, case in enumerate(cases)], request)
    return [_figures(case, *each) for case, each in zip(cases, shown, strict=True)]


def _call(case, style):
    """An argument that is left out may be a blank cell."""
    function, given = CALLS[case.job][0], case.given
    typed = in_cells(given, style, _PLAYER_ROWS)
    names = [x.name for x in FUNCTIONS[function].arguments]
    if case.job == "save":
        names = [_IN_A_SAVE.get(name, name) for name in names]
    arguments = [typed.get(name) for name in names]
    while style % 4 == 0 and arguments[-1] is None:
        arguments.pop()
    if case.job == "deal" and "save" in given:
        arguments[1] = Call("PRIZE_SAVE", list(save_arguments(typed)))

    if case.job in ("all_in", "gain") or isinstance(case.by_hand, Refusal):
        return Call(function, arguments)
    if case.job == "save":
        return Call(function, arguments, len(given["prizes"]) + given.get("save_places", 1))
    return Call(function, arguments, given["places"] if case.job == "ladder" else len(arguments[0]))


def _figures(case, cells, why):
    """A refusal is an error in every cell, of which CHOP_WHY names the argument."""
    if why:
        assert all(isinstance(cell, Error) for cell in cells), (why, cells)
        argument = re.match(r"(\w+)[:,]", why)[1]
        return Refusal(_IN_A_SAVE.get(argument, argument) if case.job == "save" else argument)
    return {CALLS[case.job][1]: cells[0] if case.job in ("all_in", "gain") else without_gaps(cells)}
