"""The tables of docs/performance.md."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.measure import (
    C_LIBRARY,
    DIRECT,
    HAS_C_LIBRARY,
    POKERKIT,
    XLCHOP,
    measure,
)
from benchmarks.tables import print_table

RIVALS = {
    9: (POKERKIT, C_LIBRARY),
    13: (C_LIBRARY,),
    30: (C_LIBRARY,),
    100: (DIRECT, C_LIBRARY),
    1000: (DIRECT, C_LIBRARY),
    10_000: (C_LIBRARY,),
    100_000: (C_LIBRARY,),
    1_000_000: (),
}


def report() -> None:
    from benchmarks.other_work import other_work  # here, to keep it out of the measured memory

    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        found = {
            (players, method): fresh.submit(measure, method, players).result()
            for players, rivals in RIVALS.items()
            for method in (XLCHOP, *rivals)
            if method != C_LIBRARY or HAS_C_LIBRARY
        }
    rows = [
        (f"{players:,}", method, f"{1000 * x.seconds:,.2f}", f"{x.megabytes:.0f}", f"{x.error:.0e}")
        for (players, method), x in found.items()
    ]
    print_table(("players", "method", "time (ms)", "peak (MB)", "error"), rows)
    print_table(("work", "time (s)"), list(other_work()))
