"""A piece of a formula, respelled, with what is known of it before it is computed."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeAlias

from xlchop.hosts.recalc.book import Book
from xlchop.hosts.recalc.checks import Check

Size: TypeAlias = tuple[int, int] | None  # rows and columns; None if only computing will tell
ONE_CELL = 1, 1

NEEDS_AN_ARRAY = (
    "it has a range where one value goes, and programs differ on that; "
    "enter it with Ctrl+Shift+Enter, or use CHOP_LOG for a log"
)


class UnprovenError(Exception):
    """Its text says what a formula has that is not in the table."""

    @classmethod
    def using(cls, what: str) -> "UnprovenError":
        return cls(f"it uses {what}, which xlchop is not proven to compute as Excel does")


class Part(NamedTuple):
    text: str
    size: Size = ONE_CELL
    cells: tuple[str, str] | None = None  # the sheet and the area, if it is a plain reference
    is_range: bool = False  # several cells, which Excel cuts down to one unless it expects an array
    may_be_text: bool = False
    is_truth: bool = False  # the result of a comparison
    is_constant: bool = False
    condition: tuple["Part", "Part"] | None = None  # the two halves of ">"&A1

    @property
    def is_one(self) -> bool:
        return self.size == ONE_CELL

    @property
    def is_quoted(self) -> bool:
        return self.is_constant and self.text.startswith('"')

    @property
    def is_zero(self) -> bool:
        return self.text.upper() in ("0", "FALSE", "FALSE()")


class Speller(Protocol):
    book: Book
    is_tested: bool

    def checked(self, part: Part, check: Check) -> Part: ...


def require_same_size(name: str, parts: Iterable[Part]) -> None:
    if len({part.size for part in parts} - {None}) > 1:
        raise UnprovenError.using(f"{name} with ranges of different sizes")


def joint_size(parts: Iterable[Part]) -> Size:
    """Of a result that is worked out cell by cell. A single row or column repeats."""
    sizes = [part.size for part in parts]
    known = [size for size in sizes if size]
    rows, columns = ({size[way] for size in known} - {1} for way in (0, 1))
    if len(rows) > 1 or len(columns) > 1:
        raise UnprovenError("it joins ranges of different sizes")
    return None if None in sizes else (max(rows, default=1), max(columns, default=1))
