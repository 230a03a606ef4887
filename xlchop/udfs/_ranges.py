"""The arguments of a cell function, as each spreadsheet program or Python passes them."""

import pickle
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from xlchop.engine.errors import InputError
from xlchop.engine.table import require_within_player_limit, show
from xlchop.inputs import columns
from xlchop.inputs.columns import is_amount, is_blank, quoted, read_column, read_one
from xlchop.xlsx import SHEET_ROWS

POSITIONS = ("i", "hero", "opponent")  # the arguments that choose a player
GIVE_A_POSITION = "give a position, which MATCH can find from a name"

_T = TypeVar("_T")


class Shape(Enum):
    CELL = auto()
    FLAT = auto()
    ROW = auto()
    COLUMN = auto()


@dataclass(frozen=True)
class Line:
    """A row, a column or one cell."""

    cells: Sequence[object]
    shape: Shape

    @classmethod
    def read(cls, argument: str, value: Any) -> "Line":
        if isinstance(value, Line):
            return value
        if isinstance(value, np.ndarray):
            value = value.tolist()
        elif isinstance(value, range):
            require_within_player_limit(argument, len(value))
            value = list(value)
        if not isinstance(value, list | tuple):
            return cls([value], Shape.CELL)
        if len(value) > SHEET_ROWS:
            require_within_player_limit(argument, len(value))
        if not value or not isinstance(value[0], list | tuple):
            return cls(value, Shape.FLAT)
        if len(value) == 1:
            return cls(value[0], Shape.ROW)
        try:
            return cls([cell for (cell,) in value], Shape.COLUMN)
        except (TypeError, ValueError):
            cause = f"{len(value):,} rows of {len(value[0]):,} cells; give one row or one column"
            raise InputError(argument, cause) from None

    @cached_property
    def key(self) -> Hashable:
        """Far quicker than reading the cells again, and unlike a tuple it tells TRUE from 1."""
        try:
            return pickle.dumps(self.cells)
        except (pickle.PicklingError, TypeError, AttributeError):
            return object()  # such a cell is no number, as reading it will report

    @cached_property
    def filled(self) -> int:
        return sum(cell not in (None, "") for cell in self.cells)

    def shaped(self, values: Sequence[object]) -> object:
        """`values`, one for each cell, lying the same way."""
        if self.shape is Shape.CELL:
            return values[0]
        if self.shape is Shape.COLUMN:
            return [[value] for value in values]
        return [list(values)] if self.shape is Shape.ROW else list(values)


@dataclass(frozen=True)
class Players:
    """The stacks in a range. A blank is no player, but keeps its position."""

    stacks: list[float]
    positions: list[int]  # of each player in the range, from 0
    cells: int

    @classmethod
    def read(cls, stacks: object) -> "Players":
        values = _read_range("stacks", stacks)
        positions = [index for index, value in enumerate(values) if value is not None]
        return cls([value for value in values if value is not None], positions, len(values))

    def chosen(self, argument: str, value: object, default: int = 0) -> int:
        """The player at the position that an argument gives. It and the default count from 1."""
        if not (number := read_count(argument, value, self.cells) or default):
            raise InputError(argument, "it is blank")
        if number - 1 not in self.positions:
            raise InputError(argument, f"there is no player at position {number} of stacks")
        return self.positions.index(number - 1)

    def beside(self, argument: str, amounts: Sequence[float | None]) -> list[float | None]:
        """Each player's own, of amounts that lie beside the stacks."""
        if len(amounts) != self.cells:
            raise InputError(argument, f"it needs {self.cells:,} cells, as stacks has")
        if stray := {index for index, x in enumerate(amounts) if x}.difference(self.positions):
            raise InputError(argument, "stacks has no player there", min(stray) + 1)
        return [amounts[position] for position in self.positions]

    def by_position(self, value_of: Callable[[int], _T], blank: _T) -> list[_T]:
        values = [blank] * self.cells
        for player, position in enumerate(self.positions):
            values[position] = value_of(player)
        return values

    @contextmanager
    def counting_blanks(self, *beside: str) -> Iterator[None]:
        """Make the engine's errors count positions as the range does, and those `beside` it."""
        try:
            yield
        except InputError as error:
            if error.argument not in ("stacks", *beside) or error.position is None:
                raise
            position = self.positions[error.position - 1] + 1
            raise InputError(error.argument, error.cause, position) from None


def as_rows(value: Any) -> list[list[Any]]:
    """A cell's value, a flat list or a block, as a block."""
    if isinstance(value, Line):
        return as_rows(value.shaped(value.cells))
    if not isinstance(value, list):
        return [[value]]
    return value if isinstance(value[0], list) else [value]


def read_prizes(prizes: object) -> list[float]:
    return columns.without_trailing_blanks("prizes", _read_range("prizes", prizes))


def read_cell(argument: str, value: object) -> object:
    line = Line.read(argument, value)
    if len(line.cells) != 1:
        raise InputError(argument, f"{len(line.cells):,} cells; give one")
    return line.cells[0]


def read_word(argument: str, value: object) -> str:
    """A choice, such as a method; "" for a blank, or for the 0 that passes over an argument."""
    cell = read_cell(argument, value)
    return "" if is_blank(cell) or (cell is not False and cell == 0) else str(cell)


def read_optional(argument: str, value: object, *, percent: bool = False) -> float | None:
    return read_one(argument, read_cell(argument, value), percent=percent)


def read_required(argument: str, value: object, *, percent: bool = False) -> float:
    number = read_optional(argument, value, percent=percent)
    if number is None:
        raise InputError(argument, "it is blank")
    return number


def read_count(argument: str, value: object, most: int) -> int | None:
    """A whole number from 1 to `most`; None for 0 or a blank, as in INDEX."""
    cell = read_cell(argument, value)
    if argument in POSITIONS and _is_a_word(cell):
        raise InputError(argument, f"{quoted(cell)} is text; {GIVE_A_POSITION}")
    number = read_optional(argument, value)
    if not number:
        return None
    if not 1 <= number <= most or number % 1:
        raise InputError(argument, f"{show(number)} is not a whole number from 1 to {most:,}")
    return int(number)


def read_position(argument: str, value: object, cells: int) -> int | None:
    """A position in a range, counted from 0; None if it was left out."""
    count = read_count(argument, value, cells)
    return None if count is None else count - 1


def read_outcomes(
    players: Players, outcomes: Any, chances: object
) -> tuple[list[list[float]], list[float]]:
    """Rows of resulting stacks and their chances. An unused row stands in as no change, never."""
    weights = read_column("chances", Line.read("chances", chances).cells, percent=True)
    block = outcomes.tolist() if isinstance(outcomes, np.ndarray) else outcomes
    nested = isinstance(block, list | tuple) and block and isinstance(block[0], list | tuple)
    rows = [Line.read("outcomes", row).cells for row in (block if nested else [block])]
    if any(len(row) != players.cells for row in rows):
        cause = f"each row needs {players.cells:,} cells, as stacks has; TRANSPOSE turns columns"
        raise InputError("outcomes", cause)
    if len(rows) != len(weights):
        raise InputError("chances", f"there are {len(weights):,} for {len(rows):,} outcomes")

    resulting = []
    for number, (row, weight) in enumerate(zip(rows, weights, strict=True), 1):
        unused = not weight and all(map(is_blank, row))
        if weight is None and not unused:
            raise InputError("chances", "it is blank", number)
        resulting.append(players.stacks if unused else _read_outcome(players, row, number))
    return resulting, [weight or 0.0 for weight in weights]


def _read_range(argument: str, value: object) -> list[float | None]:
    cells = Line.read(argument, value).cells
    first = next((cell for cell in cells if not is_blank(cell)), None)
    if _is_a_word(first):
        cause = f"{quoted(first)} is text, not an amount; if it is a heading, leave it out"
        raise InputError(argument, f"{cause} of the range", cells.index(first) + 1)
    return read_column(argument, cells)


def _is_a_word(cell: object) -> bool:
    return isinstance(cell, str) and not (is_blank(cell) or cell.startswith("#") or is_amount(cell))


def _read_outcome(players: Players, row: Sequence[object], number: int) -> list[float]:
    try:
        stacks = players.beside("outcomes", read_column("outcomes", row))
    except InputError as error:
        raise InputError("outcomes", f"column {error.position}: {error.cause}", number) from None
    if None in stacks:
        column = players.positions[stacks.index(None)] + 1
        cause = f"column {column}: it is blank; a player who is out has 0"
        raise InputError("outcomes", cause, number)
    return [stack or 0.0 for stack in stacks]
