"""Reading large files, and refusing those past the limit: python -m benchmarks.reading

Each time is the least CPU time of three runs. A command's includes starting Python.
"""

import csv
import random
import resource
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

import xlsxwriter

from benchmarks.commands import Cost, cost_of
from benchmarks.tables import print_table

MILLION = 1_000_000

_RUNS = 3
_MEMORY_CAP = 2 * 2**30
_PRIZES = ("--prizes", "500", "300", "200")

Row = tuple[str, str, str, str]


def report() -> None:
    with TemporaryDirectory() as folder:
        rows = list(_rows(Path(folder) / "in"))
    print_table(("work", "time (s)", "peak (MB)", "compared"), rows)


def _rows(path: Path) -> Iterator[Row]:
    for players in (100_000, MILLION):
        _write(path, players, lambda _, name, chips: f"{name},{chips}", "player,chips")
        headed = _deal(path, *_PRIZES)
        yield _row(f"`deal` on a headed CSV of {players:,} players", headed)
        _write(path, players, _as_a_seat)
        free = _deal(path, *_PRIZES)
        ratio = f"{free.seconds / headed.seconds:.1f} times the CSV"
        yield _row("the same as `Seat 1: Ann Lee - 1,001`", free, ratio)
    _write(path, MILLION + 1, _as_a_seat)
    yield _row("refusing 1,000,001 such lines, under a 2 GB cap", _capped(path))
    for empty_cells in (0, 20_000):
        _write_workbook(path, empty_cells)
        work = f"a workbook of 3 players, and {empty_cells:,} empty formatted cells in column XFD"
        yield _row(work, _deal(path))
    _write(path, MILLION, _with_a_prize, "player,chips,prize")
    whole = _deal(path)
    # Last, since a child's peak memory counts its parent's.
    bare = min(_csv_reader_seconds(path) for _ in range(_RUNS))
    ratio = f"{whole.seconds / bare:.1f} times `csv.reader` into a list"
    yield _row("`deal` on a CSV of 1,000,000 players, 15% of them paid", whole, ratio)


def _row(work: str, cost: Cost, compared: str = "") -> Row:
    return work, f"{cost.seconds:.1f}", f"{cost.megabytes:.0f}", compared


def _deal(*arguments: object, status: int = 0) -> Cost:
    return min(cost_of("deal", *arguments, status=status) for _ in range(_RUNS))


def _capped(path: Path) -> Cost:
    """The command inherits the cap. Running out of memory is a refusal too, so see the peak."""
    limits = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_CAP, limits[1]))
    try:
        return _deal(path, *_PRIZES, status=2)
    finally:
        resource.setrlimit(resource.RLIMIT_AS, limits)


def _csv_reader_seconds(path: Path) -> float:
    started = time.process_time()  # not timeit, which would switch the garbage collector off
    list(csv.reader(path.read_text().splitlines()))
    return time.process_time() - started


def _as_a_seat(number: int, name: str, chips: int) -> str:
    return f"Seat {number % 9 + 1}: {name} - {chips:,}"


def _with_a_prize(number: int, _: str, chips: int) -> str:
    return f"Player {number},{chips},{MILLION // number if number <= 0.15 * MILLION else ''}"


def _write(
    path: Path, players: int, line: Callable[[int, str, int], str], header: str = ""
) -> None:
    """Nearly every name is different, so that nothing is gained by remembering them."""
    rng = random.Random(0)
    with path.open("w") as file:
        print(header, file=file)
        for number in range(1, players + 1):
            first, last = ("".join(rng.choices(ascii_lowercase, k=k)).title() for k in (6, 8))
            print(line(number, f"{first} {last}", 1000 + number * 7919 % 900_000), file=file)


def _write_workbook(path: Path, empty_cells: int) -> None:
    rows = [("Player", "Chips", "Prize"), ("Ann", 2000, 50), ("Bo", 3000, 30), ("Cy", 1000, 20)]
    with xlsxwriter.Workbook(path) as workbook:
        sheet, yellow = workbook.add_worksheet(), workbook.add_format({"bg_color": "yellow"})
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        for number in range(empty_cells):
            sheet.write_blank(f"XFD{number + 1}", None, yellow)


if __name__ == "__main__":
    report()
