"""How a call fails. Python gives a line of text, and each host turns that into a real error."""

from typing import TypeGuard

ERROR_PREFIX = "#XLCHOP!"
# Excel's errors, in the order of ERROR.TYPE.
ERRORS = ("#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A")
USUAL_ERROR = "#VALUE!"


def failure(cause: object) -> str:
    return f"{ERROR_PREFIX} {cause}"


def is_failure(cell: object) -> TypeGuard[str]:
    return isinstance(cell, str) and cell.startswith(ERROR_PREFIX)


def cause_of(line: str) -> str:
    return line.removeprefix(f"{ERROR_PREFIX} ")


def error_for(line: str) -> str:
    """An error that an argument holds is passed on, and the line quotes it.

    >>> error_for(failure('stacks: "#N/A" is an error value')), error_for(failure("i: it is blank"))
    ('#N/A', '#VALUE!')
    """
    return next((error for error in ERRORS if error in line), USUAL_ERROR)
