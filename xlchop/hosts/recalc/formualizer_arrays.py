"""formualizer's results as a file stores them, with each array kept to its own range."""

from typing import Any

from xlchop.hosts.recalc.book import LARGEST_SPILL, Block, Book, area_of
from xlchop.hosts.recalc.formualizer_values import OtherError, as_formualizers, as_stored
from xlchop.udfs._ranges import as_rows
from xlchop.xlsx import SHEET_COLUMNS, SHEET_ROWS
from xlchop.xlsx.addresses import CellRef, coords, corners, size

_NOT_AVAILABLE = as_formualizers("#N/A")


class ArrayResults:
    """formualizer calls `fit` or `spill` with a formula's result, and that formula's number.

    It must not refer back to the workbook: Python cannot see such a cycle, and would never free it.
    """

    def __init__(self, book: Book) -> None:
        self._book = book
        self.formulas: list[CellRef] = []
        self.too_large: dict[CellRef, Block] = {}

    def number(self, ref: CellRef) -> int:
        self.formulas.append(ref)
        return len(self.formulas) - 1

    def fit(self, result: Any, number: float) -> Any:
        """Fill a fixed range as Excel does: repeat a single row or column, and pad with #N/A."""
        ref, block = self.formulas[int(number)], as_rows(result)
        rows, columns = size(self._book.formulas[ref].area)

        def cell(row: int, column: int) -> Any:
            row = 0 if len(block) == 1 else row
            column = 0 if len(block[0]) == 1 else column
            fits = row < len(block) and column < len(block[0])
            return block[row][column] if fits else _NOT_AVAILABLE

        return self._unless_too_large(
            ref, [[cell(r, c) for c in range(columns)] for r in range(rows)]
        )

    def spill(self, result: Any, number: float) -> Any:
        return self._unless_too_large(self.formulas[int(number)], as_rows(result))

    def _unless_too_large(self, ref: CellRef, block: list[list[Any]]) -> Any:
        """A block that formualizer cannot spill is put by in `too_large`, and 0 stands for it."""
        if len(block) * len(block[0]) <= LARGEST_SPILL:
            return block
        if self._is_blocked(ref, area_of(ref, block)):
            self.too_large[ref] = [[OtherError.of_kind("Spill")]]
        else:
            self.too_large[ref] = [[as_stored(value) for value in row] for row in block]
        return 0

    def _is_blocked(self, ref: CellRef, area: str) -> bool:
        _, (bottom, right) = corners(area)
        own = set(coords(self._book.formulas[ref].area))
        return (
            bottom > SHEET_ROWS
            or right > SHEET_COLUMNS
            or any(
                coord not in own and (cell.content is not None or cell.formula is not None)
                for coord, cell in self._book.sheets[ref.sheet].cells(area)
            )
        )
