"""Freezing a call to xlchop: turning it into its value, and leaving all else alone."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from xlchop import udfs
from xlchop.books.share.notice import add_notice
from xlchop.engine.errors import XlchopError
from xlchop.hosts.recalc.book import Book, built_in_functions
from xlchop.hosts.recalc.recalculation import READS_A_DOUBT, Recalculation, recalculate
from xlchop.inputs.columns import quoted
from xlchop.xlsx import links
from xlchop.xlsx.addresses import CellRef, cells_text
from xlchop.xlsx.package import tag_of
from xlchop.xlsx.rules import rules
from xlchop.xlsx.spills import name_spilled_ranges

_ADDIN_FILE = re.compile(r"xlchop[^/\\]*\.xlam\b", re.IGNORECASE)


@dataclass
class Shared:
    """What was done to a workbook to share it."""

    recalculation: Recalculation
    frozen: list[CellRef] = field(default_factory=list)  # with the cells that they spilled over
    notice: str = ""  # the title of the sheet that says so
    links_removed: int = 0
    notes: list[str] = field(default_factory=list)
    is_converted: bool = False  # from the add-in edition to the plain one
    live: int = 0  # formulas that call a built-in function
    not_live: dict[CellRef, str] = field(default_factory=dict)  # with the reason


def freeze_calls(book: Book, *, built_in_too: bool) -> Shared:
    refuse_calls_outside_cells(book, udfs.__all__, built_in_too=built_in_too)
    recalculation = recalculate(book, the_rest=False)
    to_addin = addin_links(book)
    shared = freeze(book, book.calling if built_in_too else book.needing_addin, recalculation)
    shared.links_removed = links.remove_unused_links(book.package, to_addin)
    if built_in_too:
        book.package.remove_entries(built_in_functions(book.package))
    return shared


def freeze(book: Book, refs: set[CellRef], recalculation: Recalculation) -> Shared:
    """Turn these formulas into their stored values, which must be beyond doubt."""
    shared = Shared(recalculation, live=len(book.calling - refs))
    if not refs:
        return shared
    _refuse_doubts(book, refs, recalculation)
    formulas = {ref: formula for ref, formula in book.formulas.items() if ref in refs}
    filled = {ref: [CellRef(ref.sheet, x) for x in formulas[ref].coords] for ref in formulas}
    unguarded = refs - book.tested  # xlchop's own sheets already see a changed input
    read = {x for ref in unguarded for x in book.dependencies.ranges_read[ref]}
    readers = [
        CellRef(ref.sheet, coord)
        for ref in (book.dependencies.downstream(unguarded) if unguarded else ())
        for coord in book.formulas[ref].coords
    ]
    for ref, formula in formulas.items():
        book.sheets[ref.sheet].freeze(formula)
        shared.frozen += filled[ref]
    name_spilled_ranges(book.package, book.names, {ref: x.area for ref, x in formulas.items()})
    book.package.forget_calculation_order()
    _remove_from_tables(book, {formula.text for formula in formulas.values()})
    if unguarded:
        cells = [x for ref in unguarded for x in filled[ref]]
        shared.notice = add_notice(book, cells, read, readers)
    return shared


def _refuse_doubts(book: Book, refs: set[CellRef], recalculation: Recalculation) -> None:
    doubts = recalculation.kept | recalculation.unconfirmed
    if not (stale := refs & doubts.keys()):
        return
    behind = (stale | book.dependencies.upstream(stale)) & doubts.keys()
    cause = min(behind, key=lambda ref: (doubts[ref] == READS_A_DOUBT, ref))
    raise XlchopError(
        f"{book.source}: {cells_text(stale)} may be out of date, so no copy was made. {cause} "
        f"could not be confirmed: {doubts[cause]}. Change that formula, or recalculate in a "
        "spreadsheet program and paste its value over it"
    )


def addin_links(book: Book) -> set[int]:
    """The numbers of the links that lead to the add-in, whatever its file is called."""
    targets = links.link_targets(book.package)
    by_name = {number for number, target in targets.items() if _ADDIN_FILE.search(target)}
    calls = (book.calls.within(book.formulas[x].text, x.sheet) for x in book.calling)
    return by_name | ({call.link for found in calls for call in found} - {0})


def refuse_calls_outside_cells(
    book: Book, to_freeze: Collection[str], *, built_in_too: bool = False
) -> None:
    """A call to one of the functions `to_freeze` can be frozen only in a cell, or a table's."""
    for rule in rules(book.package):
        calls = (book.calls.within if built_in_too else book.calls.to_addin)(rule.text, rule.sheet)
        called = (book.calls.function_of(x, rule.sheet) for x in calls)
        function = next((x for x in called if x in to_freeze), None)
        if function and rule.table_column is None:
            user = (
                f"the name {quoted(rule.name)}" if rule.name else "a formatting or validation rule"
            )
            raise XlchopError(
                f"{book.source}: {user} calls {function}, and only a cell can hold a "
                "value; put the call in a cell, and refer to that"
            )


def _remove_from_tables(book: Book, frozen: set[str]) -> None:
    """Excel repairs a file whose table lists a formula that its cells no longer have."""
    for rule in rules(book.package):
        if rule.table_column is not None and rule.text in frozen:
            rule.table_column.remove(rule.element)
            if tag_of(rule.element) == "totalsRowFormula":
                rule.table_column.attrib.pop("totalsRowFunction", None)
