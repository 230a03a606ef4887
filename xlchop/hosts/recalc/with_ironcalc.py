"""A second opinion, from IronCalc.

It runs in a process of its own, since some workbooks make it hang or crash.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from xlchop.hosts.recalc.book import UNKNOWN_NAME, Block, Book, area_of
from xlchop.xlsx.addresses import CellRef, corners
from xlchop.xlsx.cells import ErrorValue, Value
from xlchop.xlsx.package import relationships_part

MAX_BYTES = 30_000_000  # of sheets, unpacked; it needs many times as much memory
MAX_SECONDS = 30

_WORKER = Path(__file__).with_name("ironcalc_worker.py")
_STORED_ERRORS = ("#DIV/0!", "#N/A", "#NULL!", "#NUM!", "#REF!", "#VALUE!")
_OTHER_FAULTS = ("#SPILL!", "#CALC!")


def opinions(book: Book, wanted: set[CellRef], known: dict[CellRef, Block]) -> dict[CellRef, Block]:
    """What IronCalc makes of the `wanted` formulas, if all others give their `known` results.

    A formula that it cannot compute is left out.
    """
    if not wanted:
        return {}
    scratch = book.scratch_copy({x: block for x, block in known.items() if x not in wanted})
    for part in scratch.sheet_parts().values():  # IronCalc reads an empty "number" cell as 0
        scratch.write(part, scratch.read(part).replace(b' t="n"', b""))
        scratch.parts.pop(relationships_part(part), None)  # and fails on openpyxl's comments
    refs = sorted(wanted)
    asked = [(x.sheet, *corners(area_of(x, known[x]))) for x in refs]
    cell_bytes = sum(len(scratch.parts[part]) for part in scratch.sheet_parts().values())
    answers = _ask(scratch.to_bytes(packed=False), asked) if cell_bytes <= MAX_BYTES else []
    blocks = ([[_value(x) for x in row] for row in answer] for answer in answers)
    return {
        ref: block
        for ref, block in zip(refs, blocks, strict=False)
        if not (isinstance(block[0][0], ErrorValue) and block[0][0] == UNKNOWN_NAME)
    }


def _ask(workbook: bytes, areas: object) -> Any:
    with TemporaryDirectory() as folder:
        path = Path(folder, "scratch.xlsx")
        path.write_bytes(workbook)
        try:
            done = subprocess.run(
                [sys.executable, "-P", _WORKER, path],
                input=json.dumps(areas).encode(),
                capture_output=True,
                timeout=MAX_SECONDS,
                check=True,
            )
        except subprocess.SubprocessError:
            return []
    return json.loads(done.stdout.splitlines()[-1])


def _value(answer: Any) -> Value:
    if not isinstance(answer, list):
        return 0.0 if answer is None else answer
    (error,) = answer
    if error in _OTHER_FAULTS:
        return ErrorValue("#VALUE!")
    return ErrorValue(error) if error in _STORED_ERRORS else UNKNOWN_NAME
