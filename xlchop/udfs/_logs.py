"""CHOP_LOG: a deal for each night of a log."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from threading import Lock
from typing import Any

import numpy as np
from cachetools import LRUCache, cached

from xlchop.engine import deals, logs
from xlchop.engine.errors import InputError
from xlchop.engine.money import checked_unit
from xlchop.engine.table import MAX_AMOUNT, MIN_AMOUNT, Table, checked_amounts
from xlchop.engine.terms import Terms
from xlchop.inputs.columns import is_blank, is_error, quoted, read_column
from xlchop.udfs._deals import TypedTerms, has_names_alone
from xlchop.udfs._declaration import cell_function
from xlchop.udfs._failures import failure
from xlchop.udfs._ranges import Line, read_position
from xlchop.xlsx import SHEET_ROWS

Rows = tuple[int, ...]  # those of one night, from 0


@cell_function(
    nights="The night of each row: text, a number or a date, in any order. A blank is no row.",
    stacks="Beside nights: each player's chips. A blank is no player.",
    prizes="Beside nights: each night's prizes, in any of its rows and in any order.",
    i="Which row, by position in nights. Leave out, or give 0, for all of them.",
    method="As in CHOP_DEAL, for every night: floor if left out.",
    set_aside="As in CHOP_DEAL, for every night.",
    unit="As in CHOP_DEAL: 0.01 if left out.",
    cut="As in CHOP_DEAL, for every night.",
    examples={
        '=CHOP_LOG({"May","June","May","June"},{2,1,3,4},{300,100,500,200},0,"icm")': (
            "380, 120, 420, 180"
        )
    },
)
def CHOP_LOG(
    nights: object,
    stacks: object,
    prizes: object,
    i: object = None,
    method: object = None,
    set_aside: object = None,
    unit: object = None,
    cut: object = None,
) -> object:
    """What CHOP_DEAL pays each row of a season's log. Rows with the same night are one table."""
    line = Line.read("nights", nights)
    log = read_log(line, Line.read("stacks", stacks), Line.read("prizes", prizes))
    typed = TypedTerms.read(method, set_aside, unit, cut, None)
    position = read_position("i", i, len(line.cells))
    if position is not None:
        return log.payouts([position], typed)[0]
    return line.shaped(log.payouts(range(len(line.cells)), typed))


class Log:
    """It keeps what it has solved, so that a column of calls solves each night once."""

    def __init__(self, nights: Line, stacks: Line, prizes: Line) -> None:
        self.nights, self.stacks, self.prizes = nights.cells, stacks.cells, prizes.cells
        for argument, cells in (("stacks", self.stacks), ("prizes", self.prizes)):
            if len(cells) != len(self.nights):
                raise InputError(argument, f"it needs {len(self.nights):,} cells, as nights has")
        by_night = defaultdict(list)
        for row, night in enumerate(self.nights):
            if not is_blank(night):
                by_night[row if is_error(night) else _spelled(night)].append(row)
        self.night_of = {row: rows for rows in map(tuple, by_night.values()) for row in rows}
        self.night_of.pop(self._row_of_headings(), None)
        self._paid: dict[TypedTerms, dict[int, object]] = defaultdict(dict)

    def payouts(self, rows: Sequence[int], typed: TypedTerms) -> list[object]:
        paid = self._paid[typed]
        unsolved = (self.night_of[row] for row in rows if row in self.night_of and row not in paid)
        by_first_row = {night[0]: night for night in unsolved}
        paid |= self._solve(by_first_row.values(), typed)  # at once: another thread may read it
        return [paid.get(row, "") for row in rows]

    def _row_of_headings(self) -> int:
        """A whole column has one: the first with chips, if that and its prize are words; or -1."""
        row = next((row for row, chips in enumerate(self.stacks) if not is_blank(chips)), -1)
        if self.night_of.get(row) != (row,):
            return -1
        cells = self.stacks[row], self.prizes[row]
        return row if all(has_names_alone([cell]) for cell in cells) else -1

    def _solve(self, nights: Iterable[Rows], typed: TypedTerms) -> dict[int, object]:
        """What each row of these nights shows."""
        unit, method = checked_unit(typed.unit), typed.terms(0).method_used
        shown: dict[int, object] = {}
        sound: dict[Rows, logs.Night] = {}
        for night in nights:
            shown |= dict.fromkeys(night, "")
            players = tuple(row for row in night if not is_blank(self.stacks[row]))
            if not players:
                continue
            try:
                sound[players] = logs.Night.checked(*self._deal(night, players, typed), unit)
            except InputError as error:
                among = players if error.argument == "stacks" else night
                position = error.position and among[error.position - 1] + 1
                in_the_log = InputError(error.argument, error.cause, position)
                shown |= dict.fromkeys(players, failure(in_the_log))
        payouts = logs.payouts(list(sound.values()), method, unit)
        shown.update(zip(chain(*sound), map(float, chain(*payouts)), strict=True))
        return shown

    def _deal(self, night: Rows, players: Rows, typed: TypedTerms) -> tuple[Table, Terms]:
        if is_error(self.nights[night[0]]):
            raise InputError("nights", f"{quoted(self.nights[night[0]])} is an error value", 1)
        stacks, cells = [self.stacks[row] for row in players], [self.prizes[row] for row in night]
        is_plain = any(cells) and _are_plain([*stacks, *(x for x in cells if x is not None)])
        listed: list[Any] = cells if is_plain else read_column("prizes", cells)
        prizes = sorted((x or 0.0 for x in listed), reverse=True)[: len(players)]
        terms = typed.terms(sum(prizes))
        if is_plain:  # as nearly all are
            return Table(np.array(stacks), np.array(prizes)), terms
        checked_amounts("prizes", [x or 0.0 for x in listed])  # unsorted, so as to name the row
        if all(map(is_blank, cells)):
            prizes = []
        if has_names_alone(stacks):
            return deals.table_of_names(len(stacks), prizes, terms), terms
        return Table.checked([x or 0 for x in read_column("stacks", stacks)], prizes), terms


_logs: LRUCache[object, Log] = LRUCache(
    3 * SHEET_ROWS, getsizeof=lambda log: 3 * len(log.nights) + 1000
)


@cached(_logs, key=lambda *lines: tuple(line.key for line in lines), lock=Lock())
def read_log(nights: Line, stacks: Line, prizes: Line) -> Log:
    return Log(nights, stacks, prizes)


def _are_plain(cells: list[object]) -> bool:
    return all(type(cell) is float and MIN_AMOUNT <= cell <= MAX_AMOUNT for cell in cells)


def _spelled(night: object) -> str:
    """Alike for "May" and "may ", and for the number 1 and the text "1"."""
    return f"{night:.15g}" if isinstance(night, float) else " ".join(str(night).lower().split())
