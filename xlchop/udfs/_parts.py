"""Arguments that are a part of the prizes. Each may be an amount or a percentage."""

from typing import NamedTuple

from xlchop.engine.money import as_a_cell_means, as_percentage
from xlchop.inputs import amounts
from xlchop.inputs.columns import read_one
from xlchop.udfs._ranges import read_cell


class Part(NamedTuple):
    typed: float | str
    is_bare: bool  # a number with no sign of a currency or a percentage

    @classmethod
    def read(cls, argument: str, value: object) -> "Part":
        """A blank is 0."""
        cell = read_cell(argument, value)
        return cls.in_cell(cell, read_one(argument, cell, percent=True) or 0)

    @classmethod
    def in_cell(cls, cell: object, number: float) -> "Part":
        """`number` is what the cell was read as."""
        written = amounts.parse(cell) if isinstance(cell, str) else None
        if written and written.percent:
            return cls(as_percentage(number), is_bare=False)
        return cls(number, is_bare=not (written and written.currency))

    def of(self, whole: float) -> float | str:
        """As the engine takes it. What a number under 1 means depends on the whole."""
        return as_a_cell_means(float(self.typed), whole) if self.is_bare else self.typed
