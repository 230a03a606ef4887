"""A sheet of working: labelled steps and tables, kept behind the sheets that people use."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from xlchop.sheets.kit import theme
from xlchop.sheets.kit.cells import Anchor, Cells, in_row
from xlchop.sheets.kit.draft import Draft
from xlchop.sheets.kit.faults import NO_FAULT, RECORD, Check, Fault, Level, Standing, Status
from xlchop.sheets.kit.formulas import NOTHING, Part, first_of, first_text
from xlchop.sheets.kit.page import Contents, Page
from xlchop.xlsx import WORKING

_PRINTED_ROWS = 70
_BEHIND_THE_OTHERS = 100


class Working(Page):
    def __init__(self, draft: Draft, subject: str, explanation: str) -> None:
        super().__init__(draft, subject + WORKING, {"A": 40, "B:AD": 13}, _BEHIND_THE_OTHERS)
        self.sheet.sheet_properties.tabColor = theme.RULE
        self.next_row(28)
        self.put("A:H", self.title, theme.TITLE)
        self.next_row(64)
        self.put("A:H", f"Nothing here is for typing in. {explanation}", theme.PARAGRAPH)
        self.print_up_to("L", last_row=_PRINTED_ROWS)

    def section(self, title: str) -> None:
        self.next_row(8)
        self.band("A:H", title, 16)

    def step(self, label: str, formula: Part, into: Cells | None = None) -> Cells:
        """One figure, on a row of its own."""
        self.next_row(14)
        self.put("A", label, theme.WORKING.but(align="left"))
        return self.put("B", f"={formula}", theme.WORKING, into)

    def first_fault(self, title: str, *checks: Check | Fault, into: Cells | None = None) -> Fault:
        """The record of the first check that fails. `into` has a cell for each of `RECORD`.

        A fault that is already recorded stands for the check that there is one.
        """
        self.section(title)
        cases, faults = [(x.is_found, x) if isinstance(x, Fault) else x for x in checks], [NO_FAULT]
        return self.record(_first_failed(cases, faults), faults, into)

    def record(self, which: str, faults: list[Fault], into: Cells | None = None) -> Fault:
        """The sheet, cell and cause of the one of `faults` that has the number `which`."""
        self.next_row(14)
        self.across("B", 4, ["Check that fails", *RECORD], theme.HEADING.but(wrap=False))
        number = self.step("The first fault", which)
        fields = zip(*((x.sheet, x.cell, x.cause) for x in faults), strict=True)
        formulas = [f"=CHOOSE({number}+1,{','.join(map(str, field))})" for field in fields]
        return Fault.held_in(self.across("C", len(RECORD), formulas, theme.WORKING, into))

    def status(self, fault: Fault, *cases: Standing) -> Status:
        level, message = Status.formulas((fault.is_found, Level.FIX, NOTHING), *cases)
        legend = ", ".join(f"{x:d} {x.name.lower()}" for x in Level)
        self.section("The status line")
        return Status(self.step(legend, level), self.step("Its message", message), fault)

    def table(self, title: str, rows: int) -> "Table":
        self.section(title)
        self.next_row(40)
        table = Table(self, self.row, rows)
        self.next_row(4)
        self.row += rows
        return table


class Table:
    """A formula to a column. The empty row under the headings starts any running figure."""

    def __init__(self, page: Working, heading_row: int, rows: int) -> None:
        self._page, self._heading_row, self.rows = page, heading_row, rows
        self._column = 1

    def column(
        self,
        label: str,
        formulas: Part | Sequence[Part],
        into: Cells | None = None,
        *,
        array: Literal["each", "one", None] = None,
    ) -> Cells:
        """One formula for every row, or one for each."""
        content = f"={formulas}" if isinstance(formulas, Part) else [f"={x}" for x in formulas]
        return self._add(label, content, into, array)

    def constants(self, label: str, values: Contents) -> Cells:
        return self._add(label, values, None, None)

    def numbering(self, label: str = "Row", start: int = 1) -> Cells:
        return self.constants(label, list(range(start, start + self.rows)))

    def running(self, label: str, formula: Callable[[str], str]) -> Cells:
        """A column whose formula is given the cell above it."""
        cells = Cells(self.rows)
        return self.column(label, formula(cells.previous), cells)

    def first_so_far(self, label: str, *texts: Part) -> Cells:
        """The first of the texts, in any row, that is not empty."""
        return self.running(label, lambda before: first_text(before, *texts)).last

    def first_fault(self, *rows: Sequence[Check], into: Cells | None = None) -> Fault:
        """The topmost fault, given the checks of every row, or of each.

        A row holds only the number of the check that it fails, so the words are written once.
        """
        faults = [NO_FAULT]
        failed = self.column("Check that fails", [_first_failed(x, faults) for x in rows], into)
        tops = (f"IFERROR(MATCH({n},{failed.all},0),{self.rows})" for n in range(1, len(faults)))
        row = self._page.step("The first row that fails one, or the last", f"MIN({','.join(tops)})")
        there = [Fault(*(in_row(str(x), row) for x in (y.sheet, y.cell, y.cause))) for y in faults]
        return self._page.record(f"INDEX({failed.all},{row})", there)

    def _add(
        self, label: str, content: Contents, into: Cells | None, array: Literal["each", "one", None]
    ) -> Cells:
        self._column += 1
        page, row = self._page, self._heading_row
        page.write(Cells(), Anchor(page.title, (row, self._column)), label, theme.HEADING)
        anchor = Anchor(page.title, (row + 2, self._column), has_blank_before=True)
        return page.write(into or Cells(self.rows), anchor, content, theme.WORKING, array)


def _first_failed(checks: Iterable[Check], faults: list[Fault]) -> str:
    """The place in `faults` of the first that is found. Any that the list lacks are added."""
    cases = []
    for broken, fault in checks:
        if fault not in faults:
            faults.append(fault)
        cases.append((broken, str(faults.index(fault))))
    return first_of(*cases, otherwise=0)
