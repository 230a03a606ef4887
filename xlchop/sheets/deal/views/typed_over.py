"""Noticing a payout that was typed over, since not every program keeps a sheet's protection."""

from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.faults import Fault, Level, Status
from xlchop.sheets.kit.formulas import text
from xlchop.sheets.kit.working import Working


def first_typed_over(page: Working, title: str, shown: Cells, payouts: Cells) -> Fault:
    table = page.table(f"Does {title} show these payouts?", shown.length)
    differs = f'IFERROR({shown}&""<>{payouts}&"",FALSE)'
    cell, cause = table.constants("Cell", shown.address), "was typed over or moved. Undo that."
    return table.first_fault([(differs, Fault(text(shown.sheet), cell, text(cause)))])


def with_faults(page: Working, status: Status, *faults: Fault) -> Status:
    fault = page.first_fault("What to fix", status.fault, *faults)
    level = page.step("Status", f"IF({fault.is_found},{Level.FIX:d},{status.level})")
    return Status(level, status.message, fault)
