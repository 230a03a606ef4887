"""What the LAMBDAs of releases 2 and 3, which saved workbooks still hold, do not take."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain

from xlchop.engine.money import as_a_cell_means
from xlchop.inputs.columns import is_blank, is_percentage
from xlchop.udfs._declaration import CellFunction
from xlchop.udfs._failures import failure
from xlchop.udfs._ranges import Line, as_rows
from xlchop.xlsx.formula import Bracket, parse

_MOST_CELLS = 5000  # filled or not
_ONLY_AMOUNTS = ("lock", "agreed", "first", "min_cash", "amount")
_REFUSAL = (
    "{}: this workbook's own functions are an earlier release's, and take no {}; bring them up to "
    "date with xlchop share --live"
)


class EarlierFunctions:
    def __init__(self, definitions: Mapping[str, str]) -> None:
        self._definitions = definitions

    def refusal(
        self, function: CellFunction, arguments: Sequence[object], sizes: Sequence[int]
    ) -> str | None:
        """`sizes` count the cells of each argument as it is written."""
        names = [declared.name for declared in function.arguments]
        given = dict(zip(names, map(_cells_of, arguments), strict=False))
        money = given.get("prizes") or given.get("pool") or []
        whole = sum(cell for cell in money if isinstance(cell, float))
        for position, (name, cells) in enumerate(given.items()):
            if position >= _most_arguments(self._definitions[function.name]):
                return failure(_REFUSAL.format(name, "such argument"))
            if sizes[position] > _MOST_CELLS and name != "outcomes":
                return failure(_REFUSAL.format(name, f"range of over {_MOST_CELLS:,} cells"))
            if lacking := _lacking(function.name, name, cells, whole):
                return failure(_REFUSAL.format(name, lacking))
        return None


@cache
def _most_arguments(definition: str) -> int:
    (function,) = parse(definition)
    assert isinstance(function, Bracket)
    return len(function.arguments) - 1


def _cells_of(argument: object) -> Sequence[object]:
    return argument.cells if isinstance(argument, Line) else [*chain(*as_rows(argument))]


def _lacking(function: str, argument: str, cells: Sequence[object], whole: float) -> str:
    if argument in _ONLY_AMOUNTS and any(_is_a_share(cell, whole) for cell in cells):
        return "percentage there"
    starts_with_text = isinstance(cells[0], str) and not is_blank(cells[0])
    return "heading" if starts_with_text and (function, argument) == ("CHOP_LOG", "stacks") else ""


def _is_a_share(cell: object, whole: float) -> bool:
    if isinstance(cell, float):
        return as_a_cell_means(cell, whole) != cell
    return is_percentage(cell)
