"""Checks on a table of players and prizes, which several sheets make."""

from collections.abc import Iterator

from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.faults import Check, Fault
from xlchop.sheets.kit.formulas import text
from xlchop.sheets.kit.reading import Reading, Rule, Rules
from xlchop.sheets.kit.working import Working


def in_order(place: Cells) -> Rules:
    """Prizes run from first place down, with no gaps."""

    def rules(prize: Reading) -> Iterator[Rule]:
        above = prize.number.previous
        yield f"AND({place}>1,NOT(ISNUMBER({above})))", "follows a blank prize. Leave no gaps."
        rises = f"AND({place}>1,{prize.number}>{above})"
        yield rises, "is more than the prize before it. Start with first place."

    return rules


def range_arithmetic_check(page: Working, place: Cells, one: Cells, other: Cells) -> Check:
    """A program that cannot work out such a formula keeps its last value, which then disagrees."""
    page.section("Can this program do arithmetic on ranges?")
    at_once = page.step("With it", f"SUMPRODUCT(({one.all}+{other.all})*{place.all})")
    sums = (f"SUMPRODUCT({run.all},{place.all})" for run in (one, other))
    apart = page.step("Without it", "+".join(sums))
    cause = (
        "This program cannot do arithmetic on ranges, so no figure here can be trusted. Open the "
        "file in a newer version, or in Excel, LibreOffice or ONLYOFFICE."
    )
    return f"IFERROR(ABS({at_once}-{apart})>1E-9*ABS({apart}),TRUE)", Fault(cause=text(cause))
