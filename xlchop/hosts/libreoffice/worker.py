"""Runs the cell functions for Calc, whose own Python may have no numpy.

Each line of standard input is a call, [name, arguments] in JSON. Each answer is a line of rows,
with null for an error.
"""

import json
import sys

from xlchop import udfs
from xlchop.udfs._failures import is_failure
from xlchop.udfs._ranges import as_rows


def serve() -> None:
    for line in sys.stdin:
        name, arguments = json.loads(line)
        rows = as_rows(getattr(udfs, name)(*arguments))
        shown = [[None if is_failure(cell) else cell for cell in row] for row in rows]
        print(json.dumps(shown), flush=True)


if __name__ == "__main__":
    serve()
