"""The sources, turned into defined names as Excel stores them."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from string import Template
from typing import NamedTuple

from xlchop import udfs
from xlchop.engine import allins, branches, deals, grid, icm, ladders, money, room, table, terms
from xlchop.engine.chops import Method
from xlchop.lambdas import limits
from xlchop.lambdas.ownership import HELPER
from xlchop.udfs import _deals, _prizes
from xlchop.udfs._declaration import ERROR_PREFIX, FUNCTIONS, CellFunction
from xlchop.xlsx.formula import Bracket, Kind, Node, parse, without_spaces

_DEFINITION = re.compile(r"((?:^//.*\n)*)^(\w+) = (LAMBDA\((?s:.*?)\));$", re.MULTILINE)
_COMMENT = re.compile(r"^ *// ?(.*)\n", re.MULTILINE)
_LONGEST_COMMENT = 250  # a longer one damages the file
# How a file stores a bound name, and declares an optional one. IronCalc takes a bound name for the
# workbook's own if it has the same, such as `stacks`, so each ends in an underscore.
_BOUND, _OPTIONAL = "_xlpm.{}_", "_xlop.{}_"
_OR_NOTHING = 'IF(_xlfn.ISOMITTED({0}),"",IF(ISBLANK({0}),"",{0}))'  # IF can turn a blank into 0

# What $module.NAME and $NAME stand for in a source, so that each figure keeps its one home.
_HOMES = allins, branches, deals, grid, icm, ladders, limits, money, room, table, terms
_CONSTANTS: dict[str, object] = {
    **{
        f"{module.__name__.rpartition('.')[2]}.{name}": f"{x:.15G}" if isinstance(x, float) else x
        for module in (*_HOMES, _deals, _prizes)
        for name, x in vars(module).items()
    },
    **limits.REFUSALS,
    **{label.name: label.value for label in branches.NoBreakeven},
    "PREFIX": ERROR_PREFIX,
    "BAND_ENDS": ";".join(map(str, room.bands(limits.MAX_PLACES))),
    "BAND_WEIGHTS": ";".join(f"{x:.12f}" for x in room.bands(limits.MAX_PLACES).values()),
    **{f"CLUB_SHARES_{n}": ";".join(map(str, x)) for n, x in room.CLUB_SHARES.items()},
    "METHODS": ",".join(f'"{method}"' for method in Method),
    "METHOD_NAMES": ", ".join(Method),
}


class _Source(Template):
    idpattern = r"\w+(?:\.\w+)?"


class Definition(NamedTuple):
    formula: str
    comment: str


@cache
def definitions() -> dict[str, Definition]:
    """Every function and helper, by its defined name."""
    sources = (x for x in files(__package__).iterdir() if x.name.endswith(".lambda"))
    found: dict[str, Definition] = {}
    for source in sources:
        found |= definitions_in(source.read_text("utf-8"))
    return dict(sorted(found.items()))


def definitions_in(source: str) -> dict[str, Definition]:
    text, found = _Source(source).substitute(_CONSTANTS), {}
    for comment, name, body in _DEFINITION.findall(text):
        formula = _stored(parse(_COMMENT.sub("", body)), set())
        summary = " ".join(_COMMENT.findall(comment)) or f"The working of {name}."
        if name in udfs.__all__:
            found[name] = _as_called(FUNCTIONS[name], formula)
            name = HELPER + name
        found[name] = Definition(formula, summary[:_LONGEST_COMMENT])
    return found


@cache
def excel_functions() -> dict[str, str]:
    """Each of Excel's functions, with the prefix that it has in a file."""
    listed = tomllib.loads((files(__package__) / "excel_functions.toml").read_text("utf-8"))
    return {name: prefix for prefix, names in listed.items() for name in names.split()}


def _as_called(function: CellFunction, working: str) -> Definition:
    """The name that a cell calls. It turns each argument that is blank or left out into ""."""
    parameters, declared, passed = "", [], []
    for argument in function.arguments:
        name = _BOUND.format(argument.name)
        parameters += f"{name},"
        declared.append(_OPTIONAL.format(argument.name) if argument.optional else name)
        passed.append(_OR_NOTHING.format(name) if argument.optional else name)
    if not re.match(rf"_xlfn\.LAMBDA\({parameters}(?!_xlpm\.\w+,)", working):
        raise ValueError(f"the LAMBDA of {function.name} has other arguments than its declaration")
    call = f"{HELPER}{function.name}({','.join(passed)})"
    return Definition(f"_xlfn.LAMBDA({','.join(declared)},{call})", function.help)


def _stored(nodes: list[Node], bound: set[str]) -> str:
    """Without spaces, and with the marks of a file. `bound` are the names of LET and LAMBDA."""
    pieces = []
    for node in without_spaces(nodes):
        if isinstance(node, Bracket):
            pieces.append(_stored_bracket(node, bound))
        elif node.kind is Kind.NAME:
            if node.text not in bound:
                raise ValueError(f"a LAMBDA uses {node.text}, which nothing binds")
            pieces.append(_BOUND.format(node.text))
        else:
            pieces.append(re.sub(r'("[^"]*")|\s', r"\1", node.text))
    return "".join(pieces)


def _stored_bracket(bracket: Bracket, bound: set[str]) -> str:
    name, arguments, inner = bracket.opener.body, [], set(bound)
    for index, argument in enumerate(bracket.arguments):
        is_last = index == len(bracket.arguments) - 1
        if not is_last and (name == "LAMBDA" or (name == "LET" and index % 2 == 0)):
            (declared,) = (x.text for x in without_spaces(argument) if not isinstance(x, Bracket))
            if declared in inner:
                raise ValueError(f"a LAMBDA binds {declared} twice")
            if declared.upper() in excel_functions():
                raise ValueError(f"a LAMBDA binds {declared}, which Excel reserves")
            inner.add(declared)
        arguments.append(_stored(argument, inner))
    is_known = name in bound or name.startswith(HELPER) or name in excel_functions()
    if bracket.opener.kind is Kind.FUNCTION and not is_known:
        raise ValueError(f"a LAMBDA calls {name}, which Excel lacks")
    opener = excel_functions().get(name, "") + bracket.opener.text
    if name in bound:
        opener = _BOUND.format(name) + "("
    return f"{opener}{','.join(arguments)})"
