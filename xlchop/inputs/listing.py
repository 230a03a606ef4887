"""One reading of a file: its players and prizes as they were written, and what was noted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn, TypeAlias

from xlchop.inputs.amounts import DecimalMark
from xlchop.inputs.columns import is_blank, quoted
from xlchop.inputs.origins import error_at

_MAX_REPORTED = 20
TYPED_BY_HAND = 200  # a longer list is an export, whose smallest stacks are no surprise

Line: TypeAlias = tuple[int, str]  # a row, and its text


@dataclass(frozen=True)
class Wanted:
    """What to take from a file, and how to read it."""

    players: bool = True
    prizes: bool = True
    sheet: str | None = None
    pool: float | None = None
    mark: DecimalMark | None = None
    entries: float | None = None  # chooses from a grid of payouts
    encoding: str | None = None  # of a text; else it is guessed


class Row(NamedTuple):
    number: int  # as an editor or a spreadsheet shows it
    cells: Sequence[object]
    line: str = ""  # as it was typed, if it comes from a text
    is_cut_at_spaces: bool = False  # so its cells are a guess

    @property
    def filled(self) -> list[object]:
        return [cell for cell in self.cells if not is_blank(cell)]

    @property
    def text(self) -> str:
        """The cells with tabs between, so that two numbers cannot run together."""
        return "\t".join(map(_as_text, self.cells)).strip("\t")

    @property
    def typed(self) -> str:
        """As a free line. A comma that has cut it may have been inside an amount."""
        is_as_typed = (
            self.line and '"' not in self.line and ("," in self.line or self.is_cut_at_spaces)
        )
        return self.line if is_as_typed else self.text

    def cell(self, column: int | None) -> object:
        return self.cells[column] if column is not None and column < len(self.cells) else None


def _as_text(cell: object) -> str:
    if not isinstance(cell, float):
        return "" if is_blank(cell) else str(cell).strip()
    text = f"{cell:.15g}"
    return f"{text}0" if text[-4:-3] == "." else text  # else 1.125 could be taken for thousands


class PlayerLine(NamedTuple):
    row: int
    name: object
    chips: object
    prize: object = None  # or whatever second amount stands beside the chips
    adjustment: object = None
    bounty: object = None

    @property
    def text(self) -> str:
        return Row(self.row, [self.name, self.chips]).text.replace("\t", " ")


class PrizeLine(NamedTuple):
    row: int
    place: object
    amount: object


@dataclass
class Listing:
    source: str
    players: list[PlayerLine] = field(default_factory=list)
    prizes: list[PrizeLine] = field(default_factory=list)
    pool: object = None  # a stated prize pool, for percentages
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # notes that could change the money
    mil_is_a_thousand: bool = False  # as the file's language shows
    has_had_a_total: bool = False

    @property
    def has_prizes(self) -> bool:
        return any(not is_blank(line.amount) for line in self.prizes)

    def note(self, row: int, text: str) -> None:
        self._report(self.notes, row, text)

    def doubt(self, row: int, text: str) -> None:
        self._report(self.doubts, row, text)

    def skip(self, row: int, text: str, why: str) -> None:
        self.note(row, f"skipped {quoted(text)} ({why})")

    def remove_rows(self, rows: Iterable[int]) -> None:
        """Take out their players, and the prizes that stood beside those."""
        if gone := set(rows):
            self.players = [line for line in self.players if line.row not in gone]
            self.prizes = [line for line in self.prizes if line.row not in gone]

    def take_pool(self, row: int, pool: object) -> None:
        if self.pool not in (None, pool):
            self.doubt(row, f"the prize pool was given as {quoted(self.pool)} too")
        self.pool = pool
        self.note(row, f"took {quoted(pool)} as the prize pool")

    def refuse(self, row: int, cause: str) -> NoReturn:
        raise error_at(self.source, row, cause)

    def _report(self, reports: list[str], row: int, text: str) -> None:
        if len(reports) < _MAX_REPORTED:
            reports.append(str(error_at(self.source, row, text)))
        elif len(reports) == _MAX_REPORTED:
            reports.append(f"{self.source}: there are more such rows than are listed here")
