"""Building xlchop.oxt from the functions' declarations."""

import json
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from string import Template
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from xlchop import __version__
from xlchop.hosts.calls import CALC_SERVICE
from xlchop.hosts.libreoffice import worker
from xlchop.hosts.libreoffice.own_python import BRIDGE_NAME, OwnPython
from xlchop.hosts.machine import ISOLATED, NO_ANSWER, Machine
from xlchop.udfs._declaration import FUNCTIONS, Argument, CellFunction
from xlchop.udfs._why import WHY

FILE_NAME = "xlchop.oxt"
IDENTIFIER = "org.xlchop"
DESCRIPTION = "Poker deals and ICM in cells, run by the Python at "

_JOB = f"{IDENTIFIER}.OnLoad"
_ROWS = "sequence<sequence<any> >"
# The arguments of one cell for which 0 and a blank give different answers.
_ZERO_IS_NOT_BLANK = ("unit", "bounty_cash", "transfer", "win_chance", "call_chance")
_COMPONENT = "xlchop_calc.py"
_LIBRARY, _MODULE = "xlchop", "Loading"  # of Basic
_MEDIA_TYPES = {
    "functions.idl": "uno-typelibrary;type=RDB",
    "xlchop.components": "uno-components",
    "CalcAddIns.xcu": "configuration-data",
    "Events.xcu": "configuration-data",
    f"{_LIBRARY}/": "basic-library",
}


def build(machine: Machine, own_python: OwnPython) -> bytes:
    parts = {
        "META-INF/manifest.xml": _manifest(),
        "description.xml": _description(),
        "functions.idl": _interface(),
        _COMPONENT: _source(_COMPONENT),
        "xlchop.components": _components(),
        "CalcAddIns.xcu": _function_help(),
        "Events.xcu": _event_on_load(),
        **_basic_library(own_python),
        "settings.json": json.dumps(_settings(machine)),
        "description.txt": DESCRIPTION + json.dumps(str(machine.interpreter)),
    }
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, text in parts.items():
            archive.writestr(ZipInfo(name), text, ZIP_DEFLATED)
    return buffer.getvalue()


def is_extension(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return _COMPONENT in archive.namelist()
    except (OSError, BadZipFile):
        return False


def _settings(machine: Machine) -> dict[str, object]:
    return {
        "command": [str(machine.interpreter), *ISOLATED, "-m", worker.__name__],
        "service": CALC_SERVICE,
        "job": _JOB,
        "functions": list(FUNCTIONS),
        "zero_is_not_blank": {
            name: [n for n, x in enumerate(function.arguments) if x.name in _ZERO_IS_NOT_BLANK]
            for name, function in FUNCTIONS.items()
        },
        "why": WHY,
        "no_answer": NO_ANSWER,
    }


def _manifest() -> str:
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{name}" '
        f'manifest:media-type="application/vnd.sun.star.{kind}"/>'
        for name, kind in _MEDIA_TYPES.items()
    )
    namespace = "http://openoffice.org/2001/manifest"
    return f'<manifest:manifest xmlns:manifest="{namespace}">{entries}</manifest:manifest>'


def _description() -> str:
    return (
        '<description xmlns="http://openoffice.org/extensions/description/2006" '
        'xmlns:xlink="http://www.w3.org/1999/xlink">'
        f'<identifier value="{IDENTIFIER}"/><version value="{__version__}"/>'
        '<display-name><name lang="en">xlchop cell functions</name></display-name>'
        '<extension-description><src xlink:href="description.txt" lang="en"/>'
        "</extension-description></description>"
    )


def _components() -> str:
    """Listed here, they are registered without starting Python.

    Neither is offered as com.sun.star.sheet.AddIn. Calc starts each of those for every workbook,
    and opens none if one fails. It finds the functions in CalcAddIns.xcu when it needs them.
    """
    listed = "".join(
        f'<implementation name="{name}"><service name="{name}"/></implementation>'
        for name in (CALC_SERVICE, _JOB)
    )
    return (
        '<components xmlns="http://openoffice.org/2010/uno-components">'
        f'<component loader="com.sun.star.loader.Python" uri="./{_COMPONENT}">{listed}'
        "</component></components>"
    )


def _interface() -> str:
    def declared(function: CellFunction) -> str:
        # Calc takes an argument to be optional if its type is `any`.
        parameters = _parameters(function).items()
        listed = ", ".join(f"[in] {'any' if x.optional else _ROWS} {n}" for n, x in parameters)
        return f"  {_ROWS} {function.name}({listed});\n"

    methods = "".join(map(declared, FUNCTIONS.values()))
    return f"module org {{ module xlchop {{ interface XFunctions {{\n{methods}}}; }}; }};\n"


def _parameters(function: CellFunction) -> dict[str, Argument]:
    """Numbered, since IDL does not allow a name such as set_aside."""
    return {f"argument{number}": x for number, x in enumerate(function.arguments)}


def _function_help() -> str:
    def described(function: CellFunction) -> str:
        arguments = (
            _node(parameter, _text("DisplayName", x.name), _text("Description", x.help))
            for parameter, x in _parameters(function).items()
        )
        return _node(
            function.name,
            _text("DisplayName", function.name),
            _text("Description", function.help),
            _text("Category", "Add-In", language=""),
            _text("CompatibilityName", function.name),
            _group("Parameters", *arguments),
        )

    functions = _group("AddInFunctions", *map(described, FUNCTIONS.values()))
    return _configuration("CalcAddIns", _group("AddInInfo", _node(CALC_SERVICE, functions)))


def _event_on_load() -> str:
    macro = f"vnd.sun.star.script:{_LIBRARY}.{_MODULE}.OnLoad?language=Basic&location=application"
    binding = _node("OnLoadFinished", _text("BindingURL", macro, language=""))
    return _configuration("Events", _group("ApplicationEvents", _group("Bindings", binding)))


def _basic_library(own_python: OwnPython) -> dict[str, str]:
    code = Template(_source("loading.bas")).substitute(
        names="|".join(FUNCTIONS), job=_JOB, library=own_python.library, bridge=BRIDGE_NAME
    )
    library = (
        '<library:library xmlns:library="http://openoffice.org/2000/library" '
        f'library:name="{_LIBRARY}" library:readonly="true" library:passwordprotected="false">'
        "{}</library:library>"
    )
    return {
        f"{_LIBRARY}/script.xlb": library.format(f'<library:element library:name="{_MODULE}"/>'),
        f"{_LIBRARY}/dialog.xlb": library.format(""),
        f"{_LIBRARY}/{_MODULE}.xba": (
            '<script:module xmlns:script="http://openoffice.org/2000/script" '
            f'script:name="{_MODULE}" script:language="StarBasic">{escape(code)}</script:module>'
        ),
    }


def _source(name: str) -> str:
    return (files(__package__) / "extension" / name).read_text("utf-8")


def _configuration(name: str, *content: str) -> str:
    return (
        '<oor:component-data xmlns:oor="http://openoffice.org/2001/registry" '
        f'oor:package="org.openoffice.Office" oor:name="{name}">{"".join(content)}'
        "</oor:component-data>"
    )


def _group(name: str, *content: str) -> str:
    return _node(name, *content, operation="modify")


def _node(name: str, *content: str, operation: str = "replace") -> str:
    return f'<node oor:name="{name}" oor:op="{operation}">{"".join(content)}</node>'


def _text(name: str, value: str, language: str = "en-US") -> str:
    in_language = language and f' xml:lang="{language}"'
    return f'<prop oor:name="{name}"><value{in_language}>{escape(value)}</value></prop>'
