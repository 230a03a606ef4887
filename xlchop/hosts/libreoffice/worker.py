"""Runs the cell functions for Calc, whose own Python may have no numpy.

Each line of standard input is a call, [name, arguments] in JSON. Each answer is a line of rows.
"""

import json
import sys

from xlchop import udfs
from xlchop.udfs._ranges import as_rows


def serve() -> None:
    for line in sys.stdin:
        name, arguments = json.loads(line)
        print(json.dumps(as_rows(getattr(udfs, name)(*arguments))), flush=True)


if __name__ == "__main__":
    serve()
