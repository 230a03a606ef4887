"""The VBA in an add-in file, read, and run by pyOpenVBA with Windows and the server replaced."""

import re

from oletools.olevba import VBA_Parser
from pyopenvba.interpreter import Interpreter
from pyopenvba.interpreter._objects import VBAObject, method
from pyopenvba.interpreter._values import MISSING, VBAArray, VBAErrorValue

from tests.support.errors import Error
from xlchop import udfs

# The numbers that CVErr takes.
ERRORS = {2000: "#NULL!", 2007: "#DIV/0!", 2015: "#VALUE!", 2023: "#REF!", 2029: "#NAME?"}
ERRORS |= {2036: "#NUM!", 2042: "#N/A"}

# An address is the text itself. The DLL lies in the folder that is given, and notes how it is run.
_WINDOWS = """
Public dllFolder As String, currentFolder As String, startedIn As String, startedBy As String
Public folderIsGone As Boolean
Public Const xlErrNull = 2000, xlErrDiv0 = 2007, xlErrValue = 2015, xlErrRef = 2023
Public Const xlErrName = 2029, xlErrNum = 2036, xlErrNA = 2042
Dim buffer As String

Function StrPtr(ByVal text As String) As String
    StrPtr = IIf(Left(text, 1) = vbNullChar, "the buffer", text)
End Function

Function LoadLibraryW(ByVal path As String) As Long
    LoadLibraryW = IIf(Left(path, InStrRev(path, "\\") - 1) = dllFolder, 1, 0)
End Function

Function GetCurrentDirectoryW(ByVal room As Long, ByVal path As String) As Long
    buffer = currentFolder
End Function

Function SetCurrentDirectoryW(ByVal path As String) As Long
    If folderIsGone Then Exit Function
    currentFolder = IIf(path = "the buffer", buffer, path)
    SetCurrentDirectoryW = 1
End Function

Function XLPyDLLActivateAuto(ByRef server As Variant, ByVal command As String, ByVal mode As Long)
    startedIn = currentFolder
    startedBy = command
    Set server = CreateObject("the server")
    XLPyDLLActivateAuto = 0
End Function

Sub Arrange(ByVal withDll As String, ByVal excels As String, ByVal isGone As Boolean)
    dllFolder = withDll
    currentFolder = excels
    folderIsGone = isGone
End Sub

Function Observed()
    Observed = Array(startedIn, startedBy, currentFolder)
End Function
"""


def modules_in(path):
    return {
        name.partition(".")[0]: code for *_, name, code in VBA_Parser(str(path)).extract_macros()
    }


class Server(VBAObject):
    """It answers as xlwings' own does: one cell bare, one row flat, and others as a block."""

    @method
    def CallUDF(self, module, name, arguments):  # noqa: N802
        given = [None if x is MISSING else getattr(x, "rows", x) for x in arguments.items]
        answer = getattr(udfs, name)(*given)
        if not isinstance(answer, list):
            return answer
        rows = answer if isinstance(answer[0], list) else [answer]
        if len(rows) == 1:
            return VBAArray([(0, len(rows[0]) - 1)], items=rows[0]) if rows[0][1:] else rows[0][0]
        by_column = [cell for column in zip(*rows, strict=True) for cell in column]
        return VBAArray([(0, len(rows) - 1), (0, len(rows[0]) - 1)], items=by_column)


class Range(VBAObject):
    def __init__(self, rows):
        self.rows = rows


class AddIn(Interpreter):
    def __init__(self, path, dll_folder, excels_folder="C:\\Club", folder_is_gone=False):
        super().__init__()
        modules = modules_in(path)
        bridge = re.sub(r"(?m)^ *Private Declare .*$", "", modules["xlwings"])
        self.add_module(bridge, name="xlwings")
        wrappers = re.sub(
            r"(?m)^Attribute \w+\.VB_Description .*$", "", modules["xlchop_functions"]
        )
        self.add_module(wrappers, name="xlchop_functions")
        self.add_module(_WINDOWS, name="windows")
        self.run("Arrange", [dll_folder, excels_folder, folder_is_gone])

    def create_com(self, class_name):
        return Server()

    def in_a_cell(self, name, *arguments):
        """A list of rows is a range. It gives rows, with each error as its name."""
        given = [
            MISSING if x is None else Range(x) if isinstance(x, list) else x for x in arguments
        ]
        answer = self.run(name, given)
        if not isinstance(answer, VBAArray):
            return [[_shown(answer)]]
        height = answer.bounds[0][1] + 1 if answer.dimensions == 2 else 1
        return [list(map(_shown, answer.items[row::height])) for row in range(height)]

    def start(self):
        """The folder in which Python is started, the command, and Excel's folder afterwards."""
        self.in_a_cell("ICM_EQUITY", 1.0, 1.0)
        return self.run("Observed").items


def _shown(value):
    return Error(ERRORS[value.number]) if isinstance(value, VBAErrorValue) else value
