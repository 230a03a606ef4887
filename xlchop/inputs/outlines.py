"""A line's outline: the line with a stand-in for each number and each unknown word.

An outline is cut into the same tokens as its line. A long list has few outlines, however many
names it has, so each needs to be worked out only once.
"""

import re
from functools import cache

from xlchop.inputs.tokens import YEARS
from xlchop.inputs.words import every_word, unaccented

# Letters, digits, or one other character. The commonest marks take their spaces, for speed.
_RUNS = re.compile(r"[^\W\d_]+|\d+|[:,] (?! )| - (?! )|.", re.DOTALL)
_WEB_PAGE_SPACE = re.compile(r"(?<!\d)[\xa0\u2009\u202f]|[\xa0\u2009\u202f](?!\d{3})")
_OWN_STAND_INS = (" - ", "000", "1000")
_WORDS_IN_PATTERNS = {"uhr", "mrs"}  # those of `tokens` that words.toml lacks
_SHORT = 2  # letters, as in k, bb and pm


def runs_of(line: str) -> list[str]:
    """A no-break space is a space, except between digits, where it surely marks thousands."""
    return _RUNS.findall(line if line.isascii() else _WEB_PAGE_SPACE.sub(" ", line))


def outline_of(runs: list[str]) -> tuple[str, ...]:
    """
    >>> "".join(outline_of(runs_of("Seat 2: Ann Lee - 45,000 chips")))
    'Seat 1: Xxx Xxx - 11,000 chips'
    """
    return tuple(map(_stand_ins().__getitem__, runs))


class _StandIns(dict[str, str]):
    """It keeps the runs that are sure to come again, and works out the others each time."""

    def __init__(self) -> None:
        super().__init__({run: run for run in _OWN_STAND_INS})
        words = every_word() | _WORDS_IN_PATTERNS
        joined = {re.sub(r"[ -]", "", word) for word in words}
        self._known = {run for word in words | joined for run in runs_of(word)}

    def __missing__(self, run: str) -> str:
        if run.isdecimal():
            if run in YEARS:
                return "2020"
            stand_in = ("0" if run[0] == "0" else "1").ljust(len(run), "1")
            if len(run) > 3:
                return stand_in
        elif len(run) <= _SHORT or unaccented(run) in self._known:
            stand_in = run
        else:
            return "xxx" if run[0].islower() else "Xxx"
        self[run] = stand_in
        return stand_in


_stand_ins = cache(_StandIns)
