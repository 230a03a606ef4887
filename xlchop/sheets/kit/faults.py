"""What is wrong, and how a sheet stands, as records. Formulas read these, and never a sentence."""

from dataclasses import dataclass
from enum import IntEnum
from typing import TypeAlias

from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.formulas import NOTHING, Part, first_of, joined, text, when, words


class Level(IntEnum):
    """How a sheet stands. It decides the colour and the first word of the status line."""

    WAITING = 0
    READY = 1
    CHECK = 2
    FIX = 3


OPENINGS = {Level.READY: "Ready. ", Level.CHECK: "CHECK: ", Level.FIX: "FIX: "}
FAULT_IN_A_CELL, ON_A_SHEET = "Cell {cell}{on_sheet} {cause}", " on {sheet}"


@dataclass(frozen=True)
class Fault:
    """Each field is a cell or a formula. A fault of no one cell has only a cause."""

    sheet: Part = NOTHING
    cell: Part = NOTHING
    cause: Part = NOTHING

    @classmethod
    def held_in(cls, record: Cells) -> "Fault":
        return cls(record.at(1), record.at(2), record.at(3))

    @property
    def is_found(self) -> str:
        return f'{self.cause}<>""'

    @property
    def is_absent(self) -> str:
        return f'{self.cause}=""'

    def sentence(self, sheet_in_view: str) -> str:
        elsewhere = f"{self.sheet}<>{text(sheet_in_view)}"
        on_sheet = when(elsewhere, words(ON_A_SHEET, sheet=self.sheet))
        in_a_cell = words(FAULT_IN_A_CELL, cell=self.cell, on_sheet=on_sheet, cause=self.cause)
        return first_of((f'{self.cell}=""', self.cause), otherwise=in_a_cell)


NO_FAULT = Fault()
RECORD = ("Sheet", "Cell", "Cause")

Check: TypeAlias = tuple[Part, Fault]  # a condition, and the fault if it holds
Standing: TypeAlias = tuple[Part, Level, Part]  # a condition, and the level and message if it holds


@dataclass(frozen=True)
class Status:
    level: Part
    message: Part  # what is said while there is no fault
    fault: Fault

    @staticmethod
    def formulas(*cases: Standing) -> tuple[str, str]:
        """For the level and the message, by the first case whose condition holds."""
        levels = ((condition, f"{level:d}") for condition, level, _ in cases)
        return first_of(*levels), first_of(*((condition, said) for condition, _, said in cases))

    def is_at(self, level: Level) -> str:
        return f"{self.level}={level:d}"

    def line(self, sheet_in_view: str) -> str:
        opening = first_of(*((self.is_at(level), text(x)) for level, x in OPENINGS.items()))
        fault = self.fault.sentence(sheet_in_view)
        return joined(opening, first_of((self.is_at(Level.FIX), fault), otherwise=self.message))
