"""One reading of a file: its players and prizes as they were written, and what was noted."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn

from xlchop.engine.errors import InputError
from xlchop.inputs.amounts import DecimalMark
from xlchop.inputs.columns import is_blank, quoted
from xlchop.inputs.decimal_marks import read_counts
from xlchop.inputs.in_text import has_currency, rough_size
from xlchop.inputs.origins import error_at
from xlchop.inputs.places import places

_MAX_REPORTED = 20
TYPED_BY_HAND = 200  # a longer list is an export, whose smallest stacks are no surprise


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
        return "\t".join(f"{x:.15g}" if isinstance(x, float) else str(x) for x in self.filled)

    def cell(self, column: int | None) -> object:
        return self.cells[column] if column is not None and column < len(self.cells) else None


class PlayerLine(NamedTuple):
    row: int
    name: object
    chips: object
    prize: object = None  # or whatever second amount stands beside the chips
    is_listed: bool = False  # it fits a header, or has its number in a list
    adjustment: object = None
    bounty: object = None

    @property
    def text(self) -> str:
        return Row(self.row, [self.name, self.chips]).text.replace("\t", " ")

    def is_money_beside(self, other: "PlayerLine") -> bool:
        return has_currency(self.chips) and not has_currency(other.chips)


class PrizeLine(NamedTuple):
    row: int
    place: object
    amount: object


@dataclass
class Listing:
    source: str
    players: list[PlayerLine] = field(default_factory=list)
    prizes: list[PrizeLine] = field(default_factory=list)
    mentioned_prizes: list[PrizeLine] = field(default_factory=list)  # on a line about more
    pool: object = None  # a stated prize pool, for percentages
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # notes that could change the money
    doubted_rows: set[int] = field(default_factory=set)
    is_declared: bool = False  # a header or the like says what the figures are

    @property
    def has_prizes(self) -> bool:
        return any(not is_blank(line.amount) for line in self.prizes)

    @property
    def is_short(self) -> bool:
        return len(self.players) <= TYPED_BY_HAND

    def note(self, row: int, text: str) -> None:
        self._report(self.notes, row, text)

    def doubt(self, row: int, text: str) -> None:
        self.doubted_rows.add(row)
        self._report(self.doubts, row, text)

    def skip(self, row: int, text: str, why: str, *, doubtful: bool = False) -> None:
        report = self.doubt if doubtful else self.note
        report(row, f"skipped {quoted(text)} ({why})")

    def ask_if_a_player(self, line: PlayerLine, *, counts: bool) -> None:
        was = "counted; if not, delete the row" if counts else "left out; if so, change the name"
        self.doubt(line.row, f"is {quoted(str(line.name).strip())} a player? It was {was}")

    def remove(self, lines: list[PlayerLine]) -> None:
        """Take rows out of the players, and with them any amounts in the prize column."""
        if gone := {line[:3] for line in lines}:
            rows = {line.row for line in lines}
            self.players = [line for line in self.players if line[:3] not in gone]
            self.prizes = [x for x in self.prizes if x.row not in rows or places(x.place)]

    def take_pool(self, row: int, pool: object) -> None:
        self.pool = pool
        self.note(row, f"took {quoted(pool)} as the prize pool")

    def cannot_explain(self, row: int, cause: str) -> NoReturn:
        raise error_at(self.source, row, cause)

    def _report(self, reports: list[str], row: int, text: str) -> None:
        if len(reports) < _MAX_REPORTED:
            reports.append(str(error_at(self.source, row, text)))
        elif len(reports) == _MAX_REPORTED:
            reports.append(f"{self.source}: there are more such rows than are listed here")


def sizes_of(players: list[PlayerLine]) -> list[float]:
    """Their chips: as they will be read, or roughly while some rows among them are not chips."""
    with suppress(InputError):
        return [x or 0.0 for x in read_counts("chips", [line.chips for line in players], None)]
    return [rough_size(line.chips) for line in players]


def total_of(prizes: list[PrizeLine]) -> float:
    spans = [places(line.place) or (1, 1) for line in prizes]
    return sum(rough_size(x.amount) * (b - a + 1) for x, (a, b) in zip(prizes, spans, strict=True))
