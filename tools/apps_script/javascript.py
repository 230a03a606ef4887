"""A LAMBDA as JavaScript. Each function and operator becomes a call to one in excel.js."""

import json
import re
from pathlib import Path
from textwrap import indent

from xlchop.lambdas.ownership import HELPER
from xlchop.xlsx.formula import Bracket, Kind, Node, Token, parse

RUNTIME = (Path(__file__).parent / "excel.js").read_text("utf-8")
_PARAMETERS = dict(re.findall(r"^(?:const|function) ([A-Z\d_]+)\b.*?\(([^()]*)\)", RUNTIME, re.M))
_LOOSEST_FIRST = (
    {"=": "EQ", "<>": "NE", "<": "LT", "<=": "LE", ">": "GT", ">=": "GE"},
    {"&": "JOIN"},
    {"+": "ADD", "-": "MINUS"},
    {"*": "MULTIPLY", "/": "DIVIDE"},
    {"^": "POWER"},
)
_BOUND = "_xlpm."  # a file's mark on a bound name. The _ at its end keeps it from being a keyword
_WIDTH = 84  # before indenting


def translated(formula: str) -> str:
    """From a formula as a file stores it."""
    return _expression(parse(formula))


def _expression(nodes: list[Node]) -> str:
    for operators in _LOOSEST_FIRST:
        for n in reversed(range(1, len(nodes))):
            if _sign(nodes[n]) in operators and not _sign(nodes[n - 1]):
                operands = [_expression(nodes[:n]), _expression(nodes[n + 1 :])]
                return _call(operators[_sign(nodes[n])], operands)
    match nodes:
        case [Token(text="-"), Token(kind=Kind.CONSTANT, text=number)] if number[0].isdigit():
            return f"-{number}"
        case [Token(text="-"), *operand]:  # in Excel, it binds more tightly than ^
            return _call("NEGATIVE", [_expression(operand)])
        case [Bracket() as bracket]:
            return _bracket(bracket)
        case [Token(kind=Kind.NAME, text=name)]:
            return name.removeprefix(_BOUND)
        case [Token(kind=Kind.ARRAY, text=array)]:
            return _array(array)
        case [Token(kind=Kind.CONSTANT, text=constant)] if constant[0] != "#":
            return _constant(constant)
    raise ValueError(f"a LAMBDA has {nodes or 'an empty argument'}, which the script cannot say")


def _sign(node: Node) -> str:
    return node.text if isinstance(node, Token) and node.kind is Kind.SIGN else ""


def _constant(text: str) -> str:
    if text.startswith('"'):
        return json.dumps(text[1:-1].replace('""', '"'), ensure_ascii=False)
    return text.lower()


def _array(text: str) -> str:
    rows: list[list[str]] = [[]]
    for item in re.findall(r'(?:"[^"]*")+|[^,;]+|;', text[1:-1]):
        if item == ";":
            rows.append([])
        else:
            rows[-1].append(_constant(item))
    return _call("ARRAY", [f"[{', '.join(row)}]" for row in rows])


def _bracket(bracket: Bracket) -> str:
    name, arguments = bracket.opener.function.replace(".", "_"), bracket.arguments
    if bracket.opener.text == "(":
        return _expression(*arguments)
    if name == "LAMBDA":
        return _arrow([_expression(x) for x in arguments[:-1]], arguments[-1])
    if name == "LET":
        return f"({_arrow([], [bracket])})()"
    if bracket.opener.body.startswith(_BOUND):
        name = bracket.opener.body.removeprefix(_BOUND)
    elif not name.startswith(HELPER):
        _require_in_runtime(name, len(arguments) if arguments != [[]] else 0)
    if name == "IF":
        return _call(name, [_expression(arguments[0]), *(_arrow([], x) for x in arguments[1:])])
    return _call(name, [_expression(x) for x in arguments] if arguments != [[]] else [])


def _require_in_runtime(name: str, count: int) -> None:
    if name not in _PARAMETERS:
        raise ValueError(f"a LAMBDA calls {name}, which excel.js lacks")
    parameters = [x for x in _PARAMETERS[name].split(",") if x]
    needed = [x for x in parameters if "=" not in x]
    if count < len(needed) or (count > len(parameters) and "..." not in _PARAMETERS[name]):
        raise ValueError(f"a LAMBDA gives {name} {count} arguments, which excel.js does not take")


def _arrow(parameters: list[str], body: list[Node]) -> str:
    head = f"({', '.join(parameters)}) =>"
    match body:
        case [Bracket(opener, [*pairs, result])] if opener.function == "LET":
            bound = zip(pairs[::2], pairs[1::2], strict=True)
            lines = [f"const {_expression(x)} = {_expression(y)};\n" for x, y in bound]
            block = "".join(lines) + f"return {_expression(result)};\n"
            return f"{head} {{\n{indent(block, '  ')}}}"
    return f"{head} {_expression(body)}"


def _call(name: str, arguments: list[str]) -> str:
    """On one line, or with only a last block below it; or else in as few lines as will hold it."""
    together = f"{name}({', '.join(arguments)})"
    first_line, _, below = together.partition("\n")
    ends_in_a_block = first_line.endswith("{") and not any("\n" in x for x in arguments[:-1])
    if len(first_line) <= _WIDTH and (not below or ends_in_a_block):
        return together
    lines = arguments[:1]
    for argument in arguments[1:]:
        joined = f"{lines[-1]}, {argument}"
        if len(joined) <= _WIDTH - 12 and "\n" not in joined:
            lines[-1] = joined
        else:
            lines.append(argument)
    return f"{name}(\n" + indent(",\n".join(lines), "  ") + ")"
