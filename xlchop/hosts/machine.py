"""The computer that an add-in is installed on, and what a check of it finds."""

import os
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

# No variable and no working folder, such as a workbook's, may add to the Python path.
ISOLATED = ("-E", "-P")
NO_ANSWER = "Python did not answer; run xlchop addin doctor"
PLAIN_EDITION_WORKS = "use the plain edition, xlchop.xlsx, which needs nothing installed"

_PROBE_SECONDS = 60


@dataclass(frozen=True)
class Machine:
    platform: str = sys.platform
    interpreter: Path = Path(sys.executable)
    environ: Mapping[str, str] = field(default_factory=lambda: os.environ)


class Finding(NamedTuple):
    text: str
    fix: str = ""  # none if all is well


def check_interpreter(interpreter: Path, reinstall: str) -> Finding:
    """Whether the Python that an add-in was built for can still run the functions."""
    if not interpreter.is_file():
        return Finding(f"its Python, {interpreter}, was moved or removed", reinstall)
    probe = [str(interpreter), *ISOLATED, "-c", "import xlchop.udfs"]
    try:
        subprocess.run(probe, capture_output=True, check=True, timeout=_PROBE_SECONDS)
    except (OSError, subprocess.SubprocessError):
        return Finding(
            f"its Python, {interpreter}, cannot load xlchop",
            f"install xlchop there with pip, or {reinstall}",
        )
    return Finding(f"its Python, {interpreter}, loads xlchop")
