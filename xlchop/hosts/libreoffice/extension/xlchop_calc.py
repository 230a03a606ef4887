"""Runs inside LibreOffice, in its own Python: only the standard library and UNO are to hand."""

from __future__ import annotations

import json
import re
import struct
import subprocess
import threading
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import uno
import unohelper
from com.sun.star.awt import XCallback
from com.sun.star.lang import Locale, XServiceInfo, XServiceName
from com.sun.star.sheet import XAddIn
from com.sun.star.task import XJob
from org.xlchop import XFunctions

SETTINGS = json.loads(Path(__file__).with_name("settings.json").read_text("utf-8"))
SERVICES = (SETTINGS["service"], "com.sun.star.sheet.AddIn")
WHY, ZERO_IS_NOT_BLANK = SETTINGS["why"], SETTINGS["zero_is_not_blank"]
MINDS_BLANKS = re.compile("|".join([WHY, *filter(ZERO_IS_NOT_BLANK.get, ZERO_IS_NOT_BLANK)]), re.I)
# Calc keeps an error as a NaN that carries its number, which for #VALUE! is 519.
(VALUE_ERROR,) = struct.unpack("<d", struct.pack("<Q", 0x7FF8 << 48 | 519))
WHOLE_COLUMN, ROWS_KEPT = 1_048_576, 10_000
# Text, which is passed over; or an argument, after the first, that may name one cell.
LONE_ARGUMENT = re.compile(r""""[^"]*"|(?<=;) *((?:\$?'(?:[^']|'')+'\.)?[$\w.]+)(?= *[;)])""")


class Worker:
    """xlchop's own Python, started at the first call. It ends when LibreOffice does."""

    def __init__(self) -> None:
        self._process: Any = None
        self._lock = threading.Lock()

    def call(self, name: str, arguments: list[object]) -> tuple[tuple[object, ...], ...]:
        with self._lock:
            try:
                if self._process is None or self._process.poll() is not None:
                    self._process = self._start()
                print(json.dumps([name, arguments]), file=self._process.stdin, flush=True)
                rows = json.loads(self._process.stdout.readline())
            except (OSError, ValueError):
                self._process = None
                rows = [[SETTINGS["no_answer"] if name == WHY else None]]
        return tuple(tuple(VALUE_ERROR if cell is None else cell for cell in row) for row in rows)

    def _start(self) -> subprocess.Popen[str]:
        return subprocess.Popen(
            SETTINGS["command"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


WORKER = Worker()


class Functions(unohelper.Base, XFunctions, XAddIn, XServiceName, XServiceInfo):
    """Names and help come from CalcAddIns.xcu, so XAddIn's own are never asked for."""

    def __init__(self, context: object) -> None:
        self._locale = Locale("en", "US", "")

    def getServiceName(self) -> str:
        return str(SERVICES[0])

    getImplementationName = getServiceName

    def getSupportedServiceNames(self) -> tuple[str, ...]:
        return SERVICES

    def supportsService(self, service: str) -> bool:
        return service in SERVICES

    def getLocale(self) -> object:
        return self._locale

    def setLocale(self, locale: object) -> None:
        self._locale = locale


def method(name: str) -> Callable[..., object]:
    def call(self: object, *given: object) -> object:
        arguments = without_empty_ends(given)
        zeros = [x for x in minding_blanks(name, given[0]) if given[x] in (0, ((0,),))]
        if zeros and BLANKS.may_be_passed_to(name):
            for position in zeros:
                arguments[position] = ""
        return WORKER.call(name, arguments)

    return call


def minding_blanks(name: str, first: Any) -> list[int]:
    """The positions of the arguments for which 0 and a blank give different answers."""
    if name != WHY:
        return list(ZERO_IS_NOT_BLANK[name])
    return [x + 1 for x in ZERO_IS_NOT_BLANK.get(str(first[0][0]).strip().upper(), ())]


def without_empty_ends(arguments: tuple[Any, ...]) -> list[Any]:
    """A whole column has a million rows, nearly all of them empty. All are cut to one length."""
    columns = [x for x in arguments if is_a_whole_column(x)]
    rows = ROWS_KEPT
    for column in columns:
        empty = ("",) * len(column[0])
        while column[rows:].count(empty) < len(column) - rows:
            rows *= 2
    return [x[:rows] if is_a_whole_column(x) else x for x in arguments]


def is_a_whole_column(argument: object) -> bool:
    return isinstance(argument, tuple) and len(argument) >= WHOLE_COLUMN


for function in SETTINGS["functions"]:
    setattr(Functions, function, method(function))


class Blanks(unohelper.Base, XCallback):
    """Calc passes the blank cell B1 as 0, but the range B1:B1 as a blank.

    So a 0 that may be a blank is taken as one for now. Once Calc is idle, each such reference is
    entered again as a range, and every call is made afresh.
    """

    def __init__(self) -> None:
        self._waiting: set[str] = set()

    def may_be_passed_to(self, name: str) -> bool:
        if name not in self._waiting and any(Calls(x, name).needs_entering() for x in workbooks()):
            self._waiting.add(name)
            service("com.sun.star.awt.AsyncCallback").addCallback(self, name)
        return name in self._waiting

    def notify(self, name: str) -> None:
        self._waiting.discard(name)
        for document in workbooks():
            Calls(document, name).enter_again()


BLANKS = Blanks()


class OnLoad(unohelper.Base, XJob):
    """Calc does not know an extension's functions in an xlsx file until they are entered again."""

    def __init__(self, context: object) -> None:
        pass

    def execute(self, arguments: Any) -> None:
        document = arguments[0].Value
        if Calls(document, "|".join(SETTINGS["functions"]), is_loading=True).enter_again():
            document.setModified(False)


class Calls:
    """The formulas of a workbook that call the functions in `names`, a pattern."""

    def __init__(self, document: Any, names: str, *, is_loading: bool = False) -> None:
        self._document, self._names = document, names
        self._as_saved = saved_calls(document) if is_loading else None

    def needs_entering(self) -> bool:
        return any(any(self._changes(sheet)) for sheet in self._document.Sheets)

    def enter_again(self) -> bool:
        document = self._document
        automatic = document.isAutomaticCalculationEnabled()
        document.enableAutomaticCalculation(False)
        try:
            entered = [enter(sheet, list(self._changes(sheet))) for sheet in document.Sheets]
        finally:
            document.enableAutomaticCalculation(automatic)
        if any(entered):
            document.calculateAll()
        return any(entered)

    def _changes(self, sheet: Any) -> Iterator[tuple[Any, str, str]]:
        """Each cell that needs entering again, with its formula as it is and as it should be."""
        search = sheet.createSearchDescriptor()
        search.SearchString, search.SearchRegularExpression = rf"^\{{?=.*({self._names})\(", True
        as_range = lru_cache(None)(lambda argument: self._as_range(sheet, argument))
        for area in sheet.findAll(search) or ():
            for row, formulas in enumerate(area.getFormulaArray()):
                for column, formula in enumerate(formulas):
                    entered = self._as_saved.sub(in_full, formula) if self._as_saved else formula
                    if MINDS_BLANKS.search(formula):
                        entered = LONE_ARGUMENT.sub(lambda x: as_range(x[1]) or x[0], entered)
                    # Text that only looks like a formula must stay text.
                    cell = entered != formula and area.getCellByPosition(column, row)
                    if cell and cell.Type.value == "FORMULA":
                        yield cell, formula, entered

    def _as_range(self, sheet: Any, argument: str | None) -> str:
        """B1:B1, if the argument names one blank cell."""
        document = self._document
        try:
            if document.NamedRanges.hasByName(argument):
                cell = document.NamedRanges[argument].ReferredCells
            elif "." in str(argument):
                (cell,) = document.Sheets.getCellRangesByName(argument)
            else:
                cell = sheet.getCellRangeByName(argument)
            return f"{argument}:{argument}" if cell.Type.value == "EMPTY" else ""
        except Exception:  # it is text, a number or a larger range
            return ""


def saved_calls(document: Any) -> re.Pattern[str]:
    """Calls to the add-in, as Excel saves them. A name of the workbook's own hides xlchop's."""
    names = document.NamedRanges
    hidden = [
        function
        for function in SETTINGS["functions"]
        if names.hasByName(function) and not names.hasByName(f"XLCHOP_{function}")
    ]
    ours = "|".join(x for x in SETTINGS["functions"] if x not in hidden)
    return re.compile(rf'(?i)"[^"]*"|(?<![\w.])(?:_xludf\.|\[\d+\]!)?({ours})\(')


def in_full(call: re.Match[str]) -> str:
    """By its service, since an embedded name, which Calc cannot run, would come first."""
    return f"{SERVICES[0]}.{call[1].upper()}(" if call[1] else call[0]


def enter(sheet: Any, changes: list[tuple[Any, str, str]]) -> bool:
    protected = bool(changes) and sheet.isProtected()
    if protected:
        try:
            sheet.unprotect("")
        except Exception:  # it has a password, so its calls stay as they are
            return False
    try:
        for cell, formula, entered in changes:
            if not formula.startswith("{"):
                cell.setFormula(entered)
            elif cell.getFormula() == formula:  # else its array has just been entered
                array = sheet.createCursorByRange(cell)
                array.collapseToCurrentArray()
                array.setArrayFormula(entered[1:-1])
    finally:
        if protected:
            sheet.protect("")
    return bool(changes)


def service(name: str) -> Any:
    return uno.getComponentContext().ServiceManager.createInstance(name)


def workbooks() -> list[Any]:
    return [x for x in service("com.sun.star.frame.Desktop").Components if hasattr(x, "Sheets")]


g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(Functions, SERVICES[0], SERVICES)
g_ImplementationHelper.addImplementation(OnLoad, SETTINGS["job"], (SETTINGS["job"],))
