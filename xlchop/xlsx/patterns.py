"""Formulas that differ only in single cells, as those of a column do, need be studied only once."""

import re
from functools import lru_cache

_ONE_CELL = re.compile(r"(?<![\w$.:])(\$?[A-Z]{1,3}\$?\d++)(?![\w.(!:\[])")
_STAND_IN = re.compile(r"\bXFD(\d+)\b")
_IN_A_TITLE = re.compile(r"'[^'!]*XFD\d[^'!]*'!")  # as in 'Q1 results'!A1


def pattern_of(formula: str) -> tuple[str, list[str]]:
    """The formula with stand-ins for its single cells; and those cells.

    >>> pattern_of("SUM(A1:A9)*$B$2+'Top ten'!C3")
    ("SUM(A1:A9)*XFD1+'Top ten'!XFD2", ['$B$2', 'C3'])
    >>> pattern_of("'Q1 results'!A1")
    ("'Q1 results'!A1", [])
    """
    pieces = _ONE_CELL.split(formula)
    pattern = _with_stand_ins(tuple(pieces[::2]))
    return (pattern, pieces[1::2]) if pattern else (formula, [])


def with_cells(text: str, cells: list[str]) -> str:
    """The reverse, for the pattern or for any text that was made from it."""
    return _as_a_template(text).format("", *cells) if cells else text


@lru_cache(maxsize=10_000)
def _with_stand_ins(pieces: tuple[str, ...]) -> str:
    """Nothing, if a stand-in could be mistaken."""
    pattern = pieces[0] + "".join(f"XFD{n}{piece}" for n, piece in enumerate(pieces[1:], 1))
    is_unclear = "XFD" in "".join(pieces).upper() or _IN_A_TITLE.search(pattern)
    return "" if is_unclear else pattern


@lru_cache(maxsize=10_000)
def _as_a_template(text: str) -> str:
    return _STAND_IN.sub(r"{\1}", text.replace("{", "{{").replace("}", "}}"))
