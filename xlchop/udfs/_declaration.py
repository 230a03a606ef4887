"""How a cell function is declared, once, for every program that runs it."""

import functools
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ParamSpec

import xlwings as xw

from xlchop.engine.errors import XlchopError
from xlchop.udfs._failures import failure
from xlchop.udfs._slips import explained

CATEGORY = "xlchop"

_P = ParamSpec("_P")
# One reserved word among its parameters stops a whole VBA module from compiling.
_IN_PLACE_OF_RESERVED = {"lock": "lock_up"}


@dataclass(frozen=True)
class Argument:
    name: str  # in Python, the docs and messages
    help: str
    optional: bool

    @property
    def parameter(self) -> str:
        """As a host's own code declares it."""
        return _IN_PLACE_OF_RESERVED.get(self.name, self.name)


@dataclass(frozen=True)
class CellFunction:
    name: str
    help: str
    arguments: tuple[Argument, ...]
    examples: Mapping[str, str]  # a formula, and what it shows
    call: Callable[..., object]

    @property
    def signature(self) -> str:
        """As the docs give it: the arguments that Python names, and ... for any others."""
        named = inspect.signature(self.call).parameters
        shown = [f"[{x.name}]" if x.optional else x.name for x in self.arguments if x.name in named]
        return ", ".join(shown + ["..."] * (len(shown) < len(self.arguments)))

    @property
    def fewest_arguments(self) -> int:
        return sum(not argument.optional for argument in self.arguments)


FUNCTIONS: dict[str, CellFunction] = {}


def cell_function(
    *, examples: Mapping[str, str], **argument_help: str
) -> Callable[[Callable[_P, object]], Callable[_P, object]]:
    """Register a function, whose docstring is its help, and turn its refusals into text.

    Any help that is left over describes the optional arguments that stand for its `*arguments`.
    """

    def declare(function: Callable[_P, object]) -> Callable[_P, object]:
        name, signature = function.__name__, inspect.signature(function)

        @functools.wraps(function)
        def in_a_cell(*args: _P.args, **kwargs: _P.kwargs) -> object:
            try:
                return function(*args, **kwargs)
            except XlchopError as error:
                given = signature.bind(*args, **kwargs).arguments
                return failure(explained(error, name, given))

        named = {
            x.name: x.default is not x.empty
            for x in signature.parameters.values()
            if x.kind is x.POSITIONAL_OR_KEYWORD
        }
        optional = named | {x: True for x in argument_help if x not in named}
        arguments = tuple(Argument(x, argument_help[x], optional[x]) for x in optional)
        in_a_cell.__doc__ = " ".join(str(function.__doc__).split())
        in_a_cell.__annotations__ = {}  # xlwings would take them for converters
        _declare_to_xlwings(in_a_cell, arguments)
        FUNCTIONS[name] = CellFunction(name, in_a_cell.__doc__, arguments, examples, in_a_cell)
        return in_a_cell

    return declare


def _declare_to_xlwings(function: Any, arguments: tuple[Argument, ...]) -> None:
    """xlwings copies a signature into its VBA, so for a moment it is shown one that VBA allows."""
    parameter = functools.partial(inspect.Parameter, kind=inspect.Parameter.POSITIONAL_OR_KEYWORD)
    function.__signature__ = inspect.Signature(
        [
            parameter(x.parameter, default=None) if x.optional else parameter(x.parameter)
            for x in arguments
        ]
    )
    # Without err_to_str an #N/A arrives as a blank, and its player drops out of the deal.
    # Without ndim a row and a column look alike.
    for argument in arguments:
        xw.arg(argument.parameter, ndim=2, err_to_str=True, doc=argument.help)(function)
    xw.func(category=CATEGORY)(function)
    del function.__signature__
