"""A trial call, by which a sheet finds out whether the add-in is answering.

The trial returns a checksum of the inputs. In a copy whose calls were frozen to values, that
checksum stops following the inputs, so the sheet can say that its figures are stale.
"""

from collections.abc import Sequence

from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.faults import Fault
from xlchop.sheets.kit.formulas import Part, text, when
from xlchop.sheets.kit.working import Working
from xlchop.udfs._why import WHY

NEEDS_ADDIN = "This edition needs the xlchop add-in. Without it, use the plain xlchop.xlsx."
NEEDS_LAMBDAS = "These functions need Excel 365 or 2024, and this program cannot run them."
_STALE = "This copy's figures are fixed, and an input has changed. Undo that, or use the original."


def checksum(positions: Cells, runs: Sequence[Cells], figures: Sequence[Part] = ()) -> str:
    """A sum that changes with any cell of `runs`, which lie beside `positions`, or any figure."""
    terms = [*(f"SUMPRODUCT({run.all}/({positions.all}+PI()))" for run in runs), *figures]
    return "+".join(f"{term}*SQRT({weight})" for weight, term in enumerate(terms, 2))


def addin_fault(
    page: Working,
    ready: Cells,
    function: str,
    arguments: str,
    inputs: str,
    if_missing: str = NEEDS_ADDIN,
) -> Fault:
    """What stops a call to the function. `inputs` is a `checksum`."""
    page.section("The add-in")
    now = page.step("Checksum of the inputs", f"IF({ready},{inputs},0)")
    answered = f"0*{function}({arguments})+{now}"
    trial = page.step("The same, after a trial call", f"IF({ready},{answered},0)")
    why = page.step("Why that fails", when(f"ISERROR({trial})", why_it_fails(function, arguments)))
    return page.first_fault(
        "What stops the add-in",
        (f"ISERROR({why})", Fault(cause=text(if_missing))),
        (f'{why}<>""', Fault(cause=why)),
        (f"ISERROR({trial})", Fault(cause=text(if_missing))),
        (f"ABS({trial}-{now})>{now}*1E-13", Fault(cause=text(_STALE))),
    )


def why_it_fails(function: str, arguments: str) -> str:
    """It is an error itself only where the functions are missing."""
    return f"{WHY}({text(function)},{arguments})"
