"""Tables already solved, so that a column of calls on one range solves it once."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from xlchop.engine.table import Array
from xlchop.udfs._ranges import Line, Players, read_position, read_prizes
from xlchop.xlsx import SHEET_ROWS


class _Entry(NamedTuple):
    results: list[object]
    cells: int


# Bounded by the cells held: room for one whole-column table, or a few thousand small ones.
_SMALLEST_ENTRY = 1000
_solved: LRUCache[Hashable, _Entry] = LRUCache(3 * SHEET_ROWS, getsizeof=lambda entry: entry.cells)
_lock = Lock()


def per_player(
    solve: Callable[..., Array], stacks: Line, prizes: Line, *options: Hashable
) -> list[object]:
    """`solve(stacks, prizes, *options)` for each cell of `stacks`, with "" for a blank.

    The list is shared between callers and must not be changed.
    """
    key = solve, options, stacks.key, prizes.key
    with _lock:
        if key not in _solved:
            players, amounts = Players.read(stacks), read_prizes(prizes)
            with players.counting_blanks():
                values = solve(players.stacks, amounts, *options).tolist()
            cells = max(_SMALLEST_ENTRY, len(stacks.cells) + len(prizes.cells))
            _solved[key] = _Entry(players.by_position(values.__getitem__, ""), cells)
        return _solved[key].results


def one_or_all(stacks: Line, i: object, results: list[object]) -> object:
    position = read_position("i", i, len(results))
    return stacks.shaped(results) if position is None else results[position]
