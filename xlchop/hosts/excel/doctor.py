"""What stops the cell functions in Excel."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import xlwings

from xlchop import __version__
from xlchop.hosts.excel import addin, vba
from xlchop.hosts.machine import PLAIN_EDITION_WORKS, Finding, Machine, check_interpreter

_REINSTALL = "close Excel and run: xlchop addin install excel"


def examine(machine: Machine, folder: Path | None) -> Iterator[Finding]:
    if machine.platform != "win32":
        yield Finding(
            "the functions run only in Excel for Windows, not on a Mac, on Linux or on the web",
            PLAIN_EDITION_WORKS,
        )
        if not folder:
            return
    if _has_store_excel(machine):
        yield Finding(
            "Excel from the Microsoft Store is installed, and it cannot reach Python",
            f"install Excel from office.com instead, or {PLAIN_EDITION_WORKS}",
        )
    path = (folder or addin.startup_folder(machine)) / addin.FILE_NAME
    built = addin.inspect(path)
    if built is None:
        yield Finding(f"there is no working add-in at {path}", _REINSTALL)
        return
    yield Finding(f"the add-in is at {path}")
    for package, then, now in (
        ("xlwings", built.xlwings_version, xlwings.__version__),
        ("xlchop", built.xlchop_version, __version__),
    ):
        if then != now:
            yield Finding(f"it was built for {package} {then}, and this is {now}", _REINSTALL)
    yield check_interpreter(built.interpreter, _REINSTALL)
    if machine.platform == "win32" and built.interpreter.is_file():
        yield from _check_windows_python(built)


def _has_store_excel(machine: Machine) -> bool:
    local = machine.environ.get("LOCALAPPDATA")
    return bool(local and any(Path(local, "Packages").glob("Microsoft.Office.Desktop*")))


def _base_folder(python: Path) -> str:
    """Where the Python behind a virtual environment is."""
    for folder in python.parents[:2]:
        with suppress(OSError):
            settings = (folder / "pyvenv.cfg").read_text("utf-8", "replace")
            return " ".join(re.findall(r"(?im)^\s*home\s*=(.*)", settings))
    return ""


def _check_windows_python(built: addin.Built) -> Iterator[Finding]:
    python = built.interpreter
    for bits in (64, 32):
        dll = vba.DLL.format(bits=bits, version=built.xlwings_version)
        if not any((folder / dll).is_file() for folder in python.parents[:2]):
            yield Finding(
                f"{dll} is missing from {python.parent}",
                "install xlchop in a virtual environment (pip's --user puts the DLL elsewhere), "
                f"then {_REINSTALL}",
            )
    if "windowsapps" in f"{python} {_base_folder(python)}".lower():
        yield Finding(
            "its Python is from the Microsoft Store, which Excel cannot start",
            f"install Python from python.org and xlchop in it, then {_REINSTALL}",
        )
