"""How `xlchop calc` treats workbooks that Excel saved: python -m benchmarks.excel_saved FOLDER

Each file is recalculated as it is, and again with its stored values taken out, as if a script had
written it. Excel's values are the reference.
"""

import math
import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from xlchop.engine.errors import XlchopError
from xlchop.hosts.recalc.book import Book
from xlchop.hosts.recalc.recalculation import recalculate
from xlchop.xlsx.addresses import CellRef
from xlchop.xlsx.cells import Value
from xlchop.xlsx.package import Package

_CLOCK = re.compile(r"\b(TODAY|NOW)\(")


def measure(path: Path) -> tuple[Counter[str], list[str]]:
    """Counts, and a line for each value that came out other than Excel's and was not named."""
    try:
        saved = Book(Package(path.read_bytes(), path.name))
        excel = {x: saved.stored(x)[0][0] for x in saved.formulas.keys() - saved.uncomputed}
    except XlchopError:
        return Counter(refused=1), []
    clocks = {x for x, formula in saved.formulas.items() if _CLOCK.search(formula.text)}
    by_the_clock = clocks | saved.dependencies.downstream(clocks)  # these are right to change
    emptied = Book(saved.package.copy())
    for ref in excel:
        emptied.sheets[ref.sheet].store(ref.coord, None)

    counts, lines = Counter(files=1, formulas=len(excel)), []
    for state, book in (("as saved", saved), ("emptied", emptied)):
        doubtful = set(recalculate(book).doubtful)
        counts[f"{state}: named as doubtful"] = len(doubtful)
        for ref in excel.keys() - by_the_clock:
            value, now = excel[ref], _value_at(book, ref)
            if not _is_close(value, now) and (state == "as saved" or ref not in doubtful):
                counts[f"{state}: wrong" + ("" if state == "as saved" else ", and not named")] += 1
                formula = book.formulas[ref].text[:80]
                lines.append(f"{path.name}, {state}, {ref}: {formula}: {value!r} -> {now!r}")
    return counts, lines


def _value_at(book: Book, ref: CellRef) -> Value:
    return book.sheets[ref.sheet].stored(ref.coord)


def _is_close(one: Value, other: Value) -> bool:
    if type(one) is float and type(other) is float:
        return math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-9)
    return one == other


if __name__ == "__main__":
    total: Counter[str] = Counter()
    with ProcessPoolExecutor() as pool:
        for counts, lines in pool.map(measure, sorted(Path(sys.argv[1]).rglob("*.xls[xm]"))):
            total.update(counts)
            print(*lines, sep="\n", end="\n" if lines else "", flush=True)
    print(*(f"{count:,} {what}" for what, count in total.items()), sep="\n")
