"""Reading a user's file whole, within the limits."""

import sys
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from xlchop.engine.errors import XlchopError

STANDARD_INPUT = Path("-")
MAX_FILE_BYTES = 250_000_000
MAX_ROWS = 3_000_000


def source_name(path: Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)


def read_bytes(path: Path) -> bytes:
    source = source_name(path)
    if path.name.startswith(("~$", ".~lock.")):
        raise XlchopError(f"{source} is the lock file of an open workbook; give the workbook")
    try:
        if path == STANDARD_INPUT:
            data = _all_of(sys.stdin.buffer) if sys.stdin else b""
        else:
            with path.open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        advice = "; close it in Excel if it is open" if isinstance(error, PermissionError) else ""
        raise XlchopError(f"{source} cannot be read: {error.strerror}{advice}") from None
    if not data:
        raise XlchopError(f"{source} is empty")
    if len(data) > MAX_FILE_BYTES:
        raise XlchopError(f"{source} is larger than the limit of {MAX_FILE_BYTES // 10**6} MB")
    return data


@lru_cache(maxsize=1)
def _all_of(stream: BinaryIO) -> bytes:
    """Standard input can be read only once, and a command may ask twice."""
    return stream.read(MAX_FILE_BYTES + 1)


def require_within_row_limit(source: str, rows: int) -> None:
    if rows > MAX_ROWS:
        raise XlchopError(f"{source} has more than the limit of {MAX_ROWS:,} rows")
