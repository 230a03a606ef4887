"""The add-in's VBA.

Of xlwings' own module only the licence and one DLL declaration are kept. The rest looks for
settings in the active workbook and its folder, which would let any workbook choose what runs.
"""

import re
from importlib.resources import files
from itertools import groupby
from string import Template

from xlchop import __version__, udfs
from xlchop.engine.errors import XlchopError
from xlchop.hosts.machine import ISOLATED, NO_ANSWER
from xlchop.udfs._declaration import CATEGORY, FUNCTIONS, CellFunction
from xlchop.udfs._failures import ERROR_PREFIX, ERRORS
from xlchop.udfs._why import WHY

BRIDGE, WRAPPERS = "xlwings", "xlchop_functions"  # module names
DLL = "xlwings{bits}-{version}.dll"  # the bits are Excel's, which need not be Python's

_EXPLICIT = "Option Explicit\n"
# What the bridge relies on in xlwings' VBA.
_SERVE = "xlwings.serve('$(CLSID)')"
_ACTIVATE = (
    'XLPyDLLActivateAuto Lib "{dll}" (ByRef Result As Variant, Optional ByVal Config As String '
    '= "", Optional ByVal mode As Long = 1) As Long'
)
_ACTIVATION = "XLPyDLLActivateAuto(XLPy, XLPyCommand, 1)"
_LICENCE_ENDS = "POSSIBILITY OF SUCH DAMAGE."

_ERROR_CONSTANTS = ("Null", "Div0", "Value", "Ref", "Name", "Num", "NA")  # in the order of ERRORS
_VERSION = r'Const {}_VERSION As String = "([^"]+)"'
_PATH_PIECE = re.compile(
    r'^    XLPyPython = XLPyPython & (?:"(.*)"|ChrW\((\d+)\))\r?$', re.MULTILINE
)

# No workbook is passed on: xlwings would search it for sheets of Python code.
_WRAPPER = Template("""\
Function $name($parameters)
Attribute $name.VB_Description = $help
    On Error GoTo failed
    $name = XLChopShown(XLPy.CallUDF("$module", "$name", Array($arguments)))
    Exit Function
failed:
    $name = $without_python
End Function
""")

# Excel refuses MacroOptions in a hidden workbook, which an add-in is.
_EVENTS = Template("""\
Private Sub Workbook_Open()
    On Error Resume Next
    Application.ScreenUpdating = False
    ThisWorkbook.IsAddin = False
$descriptions
    ThisWorkbook.IsAddin = True
    ThisWorkbook.Saved = True
    Application.ScreenUpdating = True
End Sub
""")


def bridge(stock: str, xlwings_version: str, interpreter: str) -> str:
    """The module that starts Python, from xlwings' `stock` module."""
    dlls = {bits: DLL.format(bits=bits, version=xlwings_version) for bits in (32, 64)}
    declarations = {bits: _ACTIVATE.format(dll=dll) for bits, dll in dlls.items()}
    for statement in (*declarations.values(), _ACTIVATION, _SERVE, _LICENCE_ENDS):
        if statement not in stock:
            raise XlchopError(
                f"the VBA of xlwings {xlwings_version} is not what xlchop expects (it lacks "
                f"{statement}); install xlchop again with pip, which brings the right xlwings"
            )
    name, _, licence = stock[: stock.index(_LICENCE_ENDS)].partition("\n")
    licence = re.sub("#Const App .*\n", "", licence)  # only the dropped code used it
    errors = (
        f"        Case InStr(shown, {_literal(error)}) > 0: XLChopOrError = CVErr(xlErr{constant})"
        for error, constant in zip(ERRORS, _ERROR_CONSTANTS, strict=True)
    )
    own = Template((files(__package__) / "bridge.bas").read_text("utf-8")).substitute(
        {f"dll_{bits}": dll for bits, dll in dlls.items()}
        | {f"activate_{bits}": text for bits, text in declarations.items()},
        xlwings_version=xlwings_version,
        xlchop_version=__version__,
        interpreter="\n".join(f"    XLPyPython = XLPyPython & {x}" for x in _pieces(interpreter)),
        flags=" ".join(ISOLATED),
        serve=_SERVE,
        prefix=ERROR_PREFIX,
        errors="\n".join(errors),
        no_answer=NO_ANSWER,
    )
    options = f"{_EXPLICIT}Option Private Module\n"
    return _with_crlf(f"{name}\n{options}{licence}{_LICENCE_ENDS}\n\n{own}")


def wrappers() -> str:
    return _with_crlf("\n".join([_EXPLICIT, *map(_wrapper, FUNCTIONS.values())]))


def workbook_events() -> str:
    descriptions = "\n".join(map(_description, FUNCTIONS.values()))
    return _with_crlf(_EXPLICIT + _EVENTS.substitute(descriptions=descriptions))


def version_in(bridge_module: str, package: str) -> str:
    found = re.search(_VERSION.format(package.upper()), bridge_module)
    return found[1] if found else ""


def interpreter_in(bridge_module: str) -> str:
    text = "".join(
        chr(int(unit)) if unit else literal.replace('""', '"')
        for literal, unit in _PATH_PIECE.findall(bridge_module)
    )
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _wrapper(function: CellFunction) -> str:
    return _WRAPPER.substitute(
        name=function.name,
        help=_literal(function.help),
        module=udfs.__name__,
        parameters=", ".join("Optional " * x.optional + x.parameter for x in function.arguments),
        arguments=", ".join(argument.parameter for argument in function.arguments),
        without_python=(
            "XLChopNoAnswer(Err.Description)" if function.name == WHY else "CVErr(xlErrValue)"
        ),
    )


def _description(function: CellFunction) -> str:
    arguments = ", _\n            ".join(_literal(x.help) for x in function.arguments)
    return (
        f'    Application.MacroOptions Macro:="\'" & ThisWorkbook.Name & "\'!{function.name}", _\n'
        f"        Description:={_literal(function.help)}, Category:={_literal(CATEGORY)}, _\n"
        f"        ArgumentDescriptions:=Array({arguments})"
    )


def _pieces(text: str) -> list[str]:
    """VBA source is kept in a code page, so anything but ASCII goes in by number."""
    pieces = []
    for is_plain, run in groupby(text, key=lambda char: " " <= char <= "~"):
        if is_plain:
            pieces.append(_literal("".join(run)))
        else:
            units = memoryview("".join(run).encode("utf-16", "surrogatepass")).cast("H")[1:]
            pieces += [f"ChrW({unit})" for unit in units]
    return pieces


def _literal(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _with_crlf(source: str) -> str:
    return re.sub("\r?\n", "\r\n", source)
