"""workbook/xlchop.gs in V8, which is what Apps Script runs. No Google service exists here."""

import json
from datetime import date
from functools import cache

from py_mini_racer import MiniRacer

from tests.support.errors import Error
from tests.support.paths import GOOGLE_SCRIPT

SKIPPED = ...  # nothing between two commas
_IN_A_CELL = "try { JSON.stringify(%s) } catch (x) { JSON.stringify({ thrown: x.message }) }"


class ThrownError(Error):
    """#ERROR!, which shows its `message` to whoever points at it."""

    def __new__(cls, message):
        error = super().__new__(cls, "#ERROR!")
        error.message = message
        return error


@cache
def v8():
    engine = MiniRacer()
    engine.eval(GOOGLE_SCRIPT.read_text("utf-8"))
    return engine


def in_v8(name, *arguments):
    """A range is a list of rows, and None is a blank cell. Errors are as Sheets shows them."""
    call = f"{name}({', '.join(map(_handed_over, arguments))})"
    found = json.loads(v8().eval(_IN_A_CELL % call))
    return ThrownError(found["thrown"]) if isinstance(found, dict) else _with_errors(found)


def _with_errors(value):
    if isinstance(value, list):
        return list(map(_with_errors, value))
    return Error("#NUM!") if value is None else value  # JSON has null for NaN


def column(cells):
    return [[cell] for cell in cells]


def _handed_over(value):
    if isinstance(value, list):
        return f"[{', '.join(map(_handed_over, value))}]"
    if isinstance(value, date):
        return f"new Date({value.year}, {value.month - 1}, {value.day})"
    return "undefined" if value is SKIPPED else json.dumps("" if value is None else value)
