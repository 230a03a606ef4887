"""The whole script: the cell functions with their help, then the runtime and the LAMBDAs."""

import json
import re
from pathlib import Path
from string import Template
from textwrap import fill

from tools.apps_script.javascript import RUNTIME, translated
from xlchop.lambdas.definitions import CANNOT_BE_WORKED_OUT, definitions
from xlchop.lambdas.limits import LONG, WITHOUT_A_LAMBDA, not_built_in
from xlchop.lambdas.ownership import HELPER
from xlchop.lambdas.wrappers import working_of
from xlchop.udfs._declaration import FUNCTIONS, CellFunction
from xlchop.udfs._failures import ERROR_PREFIX
from xlchop.udfs._why import NO_SUCH_FUNCTION, TOO_MANY_ARGUMENTS, WHY

SCRIPT = """\
// xlchop's cell functions, for Google Sheets. Paste this whole file into Extensions > Apps Script,
// and save. It uses no Google service, so it asks for no permission.
//
// Generated from xlchop/lambdas by tools/refresh.py. Change those, and not this.

{offered}
// The working, kept apart from the formula bar and from the spreadsheet's other scripts.
const xlchop_ = (() => {{
"use strict";

{runtime}
{sheets}
// The LAMBDAs.

{lambdas}
const functions = {{
{workings}}};
const notBuiltIn = new Map({not_built_in});

return {{ call, why }};
}})();
"""


def script() -> str:
    offered = [FUNCTIONS[name] for name in definitions() if name in FUNCTIONS]
    functions = [function for function in offered if function.name != WHY]
    sheets = Template((Path(__file__).parent / "sheets.js").read_text("utf-8")).substitute(
        PREFIX=ERROR_PREFIX,
        TALL=LONG,
        CANNOT_BE_WORKED_OUT=CANNOT_BE_WORKED_OUT,
        NO_SUCH_FUNCTION=NO_SUCH_FUNCTION,
        TOO_MANY_ARGUMENTS=TOO_MANY_ARGUMENTS,
    )
    return SCRIPT.format(
        offered="\n".join(map(_offered, offered)),
        runtime=RUNTIME,
        sheets=sheets,
        lambdas="\n".join(map(_lambda, _needed_by([working_of(x.name) for x in functions]))),
        workings="".join(map(_working, functions)),
        not_built_in=json.dumps([[name, not_built_in(name)] for name in WITHOUT_A_LAMBDA]),
    )


def _needed_by(names: list[str]) -> list[str]:
    """These LAMBDAs and all that they call. sheets.js does the job of the rest."""
    found = list(names)
    for name in found:  # it grows as it is read
        called = re.findall(rf"{HELPER}\w+(?=\()", definitions()[name].formula)
        found += [x for x in dict.fromkeys(called) if x not in found]
    return sorted(found)


def _offered(function: CellFunction) -> str:
    """Sheets shows the comment as help while the function is typed."""
    call = "why([...arguments])"
    if function.name != WHY:
        call = f'call("{function.name}", [...arguments])'
    lines = [
        "/**",
        f" * {function.help}",
        " *",
        *(
            f" * @param {{any}} {f'[{x.parameter}]' if x.optional else x.parameter} {x.help}"
            for x in function.arguments
        ),
        " * @customfunction",
        " */",
        f"function {function.name}({', '.join(x.parameter for x in function.arguments)}) {{",
        f"  return xlchop_.{call};",
        "}",
    ]
    return "\n".join(lines) + "\n"


def _working(function: CellFunction) -> str:
    names = json.dumps([argument.name for argument in function.arguments])
    return f"  {function.name}: {{ working: {working_of(function.name)}, names: {names} }},\n"


def _lambda(name: str) -> str:
    formula, comment = definitions()[name]
    comment = fill(comment, 100, initial_indent="// ", subsequent_indent="// ")
    return f"{comment}\nconst {name} = {translated(formula)};\n"
