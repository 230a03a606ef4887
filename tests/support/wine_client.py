"""Runs in a Windows Python, and does what the add-in's VBA does: load xlwings' DLL, have it
start the COM server with the command given, in its folder, and send each call to
CallUDF."""

import contextlib
import ctypes
import json
import sys
from pathlib import Path

import pythoncom
import xlwings
from win32com.client import Dispatch

MISSING, NOT_AVAILABLE = -2147352572, -2146826246
VT_DISPATCH = 9


class Variant(ctypes.Structure):
    _fields_ = (("kind", ctypes.c_ushort), ("value", ctypes.c_void_p), ("rest", ctypes.c_void_p))


def connect(folder, command):
    dll = ctypes.WinDLL(str(Path(sys.prefix, f"xlwings64-{xlwings.__version__}.dll")))
    result = Variant()
    with contextlib.chdir(folder):
        failed = dll.XLPyDLLActivateAuto(ctypes.byref(result), command.encode("mbcs"), 1)
    if failed or result.kind != VT_DISPATCH:
        sys.exit(ctypes.wstring_at(result.value))
    return Dispatch(pythoncom.ObjectFromAddress(result.value, pythoncom.IID_IDispatch))


def as_com(argument):
    """pywin32 hands the server an error or a missing argument as its code, and so does this."""
    if isinstance(argument, list):
        return tuple(map(as_com, argument))
    return {None: MISSING, "#N/A": NOT_AVAILABLE}.get(argument, argument)


if __name__ == "__main__":
    request, answer = map(Path, sys.argv[1:])
    folder, command, calls = json.loads(request.read_text())
    server = connect(folder, command)
    results = [server.CallUDF("xlchop.udfs", name, as_com(arguments)) for name, arguments in calls]
    answer.write_text(json.dumps(results))
