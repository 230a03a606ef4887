"""Runs xlwings' Windows code anywhere, with pywin32 and Excel's objects replaced.

It must load before xlwings, so it is a process of its own. It reads a pickled list of calls,
makes each through the COM server's CallUDF, and writes the answers and xlwings' own wrappers.
"""

import asyncio
import ctypes
import importlib
import io
import pickle
import sys
from datetime import datetime
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

# These choose their code by platform, so they must load before the platform is disguised.
LOADED_FIRST = ("numpy", "subprocess", "tempfile", "uuid")
PYWIN32 = (
    "pythoncom pywintypes win32api win32con win32event win32gui win32process win32timezone "
    "win32com win32com.client win32com.client.dynamic win32com.server win32com.server.dispatcher "
    "win32com.server.policy win32com.server.util"
)
RANGE_INTERFACE = "{00020846-0000-0000-C000-000000000046}"


class ComObject:
    pass


def replace_pywin32():
    for name in PYWIN32.split():
        sys.modules[name] = MagicMock(name=name)
        parent, _, child = name.rpartition(".")
        if parent:
            setattr(sys.modules[parent], child, sys.modules[name])
    sys.modules["pywintypes"].configure_mock(IID=str, TimeType=datetime, com_error=OSError)
    sys.modules["win32com.server.util"].unwrap.side_effect = ValueError
    for name in ("CDispatch", "CoClassBaseClass", "DispatchBaseClass"):
        setattr(sys.modules["win32com.client"], name, ComObject)
    sys.modules["pythoncom"].__file__ = "pythoncom.dll"
    ctypes.oledll = ctypes.windll = ctypes.PyDLL = MagicMock()


def excel_range(rows):
    """Excel gives one cell's Value bare, and any other range's as a tuple of rows."""
    cells = MagicMock()
    cells._oleobj_.GetTypeInfo().GetTypeAttr().iid = RANGE_INTERFACE
    cells.Value = rows[0][0] if len(rows) == len(rows[0]) == 1 else tuple(map(tuple, rows))
    cells.Worksheet.Name, cells.Row, cells.Column = "Sheet1", 1, 1
    cells.Rows.Count, cells.Columns.Count = len(rows), len(rows[0])
    return cells


if __name__ == "__main__":
    for module in LOADED_FIRST:
        importlib.import_module(module)
    asyncio.new_event_loop().close()  # the first one chooses the kind for the platform
    replace_pywin32()
    with patch("sys.platform", "win32"):
        import xlwings.com_server
    from xlchop import udfs

    server, wrappers = xlwings.com_server.XLPython(), io.StringIO()
    answers = [
        server.CallUDF(
            udfs.__name__, name, [excel_range(x) if isinstance(x, list) else x for x in arguments]
        )
        for name, arguments in pickle.load(sys.stdin.buffer)
    ]
    xlwings.udfs.generate_vba_wrapper(
        udfs.__name__, udfs, wrappers, SimpleNamespace(Name="book.xlsm")
    )
    pickle.dump((answers, wrappers.getvalue()), sys.stdout.buffer)
