"""Noticing a result that was typed over, since not every program keeps a sheet's protection."""

from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.faults import Fault, Level, Status
from xlchop.sheets.kit.formulas import text
from xlchop.sheets.kit.working import Working


def watching(page: Working, status: Status, columns: dict[Cells, Cells]) -> Status:
    """The status, but FIX if a column does not show the figures that it should."""
    faults, cause = [status.fault], text("was typed over or moved. Undo that.")
    for shown, figures in columns.items():
        table = page.table(f"Does {shown.sheet} show these figures?", shown.length)
        fault = Fault(text(shown.sheet), table.constants("Cell", shown.address), cause)
        faults.append(table.first_fault([(f'IFERROR({shown}&""<>{figures}&"",FALSE)', fault)]))
    first = page.first_fault("What to fix", *faults)
    level = page.step("Status", f"IF({first.is_found},{Level.FIX:d},{status.level})")
    return Status(level, status.message, first)
