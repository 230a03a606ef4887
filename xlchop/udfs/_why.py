"""CHOP_WHY: the cause of another function's error, in words."""

from collections.abc import Sequence
from itertools import chain

from xlchop.engine.errors import InputError
from xlchop.udfs._declaration import FUNCTIONS, CellFunction, cell_function
from xlchop.udfs._failures import cause_of, is_failure
from xlchop.udfs._ranges import as_rows

WHY = "CHOP_WHY"
MOST_ARGUMENTS = 11  # of any other function
NO_SUCH_FUNCTION = "give the name of one of xlchop's functions first, in quotes"
TOO_MANY_ARGUMENTS = "there are more arguments than it takes, which is"


@cell_function(
    name='The name of the function that gave an error, in quotes, as "CHOP_DEAL".',
    **{f"argument{n}": f"Argument {n} of that call." for n in range(1, MOST_ARGUMENTS + 1)},
    examples={
        '=CHOP_WHY("ICM_EQUITY",{20000,-5},{500,300})': "stacks, position 2: -5 is negative",
    },
)
def CHOP_WHY(name: object, *arguments: object, **keywords: object) -> object:
    """Why a call gives an error, in words; or "" if it does not. Give the call's own arguments."""
    try:
        function, given = call_in_question(name, arguments)
    except InputError as error:
        return str(error)
    missing = {x.name: None for x in function.arguments[len(given) :]}
    return first_cause(function.call(*given, **missing | keywords))


def call_in_question(
    name: object, arguments: Sequence[object]
) -> tuple[CellFunction, Sequence[object]]:
    """A host may pass a blank for each argument that is left out."""
    cells = [*chain(*as_rows(name))]
    function = FUNCTIONS.get(str(cells[0]).strip().upper()) if len(cells) == 1 else None
    if function is None or function.name == WHY:
        raise InputError("name", NO_SUCH_FUNCTION)
    most = len(function.arguments)
    if any(as_rows(extra) not in ([[None]], [[""]]) for extra in arguments[most:]):
        raise InputError(function.name, f"{TOO_MANY_ARGUMENTS} {most}")
    return function, arguments[:most]


def first_cause(result: object) -> str:
    return cause_of(next(filter(is_failure, chain(*as_rows(result))), ""))
