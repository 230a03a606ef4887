"""Freezing a call to xlchop: turning it into its value, and leaving all else alone."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import chain

from xlchop import udfs
from xlchop.books.earlier_formats import refuse_cents_taken_for_a_percentage
from xlchop.books.manifests import SavedBook
from xlchop.books.read.top_lines import unready_top_lines
from xlchop.books.share.notice import Notice, add_notice, announce_freezing
from xlchop.engine.errors import XlchopError
from xlchop.hosts.recalc.book import Book, built_in_functions
from xlchop.hosts.recalc.recalculation import READS_A_DOUBT, Recalculation, recalculate
from xlchop.inputs.columns import quoted
from xlchop.inputs.plurals import counted
from xlchop.xlsx import links
from xlchop.xlsx.addresses import CellRef, cells_text
from xlchop.xlsx.package import tag_of
from xlchop.xlsx.rules import rules
from xlchop.xlsx.spills import name_spilled_ranges

_ADDIN_FILE = re.compile(r"xlchop[^/\\]*\.xlam\b", re.IGNORECASE)
_A_RULE = "a formatting or validation rule"


@dataclass
class Shared:
    """What was done to a workbook to share it."""

    recalculation: Recalculation
    frozen: list[CellRef]  # with the cells that they spilled over
    notice: Notice | None = None
    links_removed: int = 0
    notes: list[str] = field(default_factory=list)
    is_converted: bool = False  # from the add-in edition to the plain one
    live: int = 0  # formulas that call a built-in function
    not_live: dict[CellRef, str] = field(default_factory=dict)  # with the reason


def freeze_calls(book: SavedBook) -> Shared:
    refuse_calls_outside_cells(book, udfs.__all__, built_in_too=True)
    announcing = announce_freezing(book)
    recalculation = recalculate(book, the_rest=False)
    recalculation.changed = [ref for ref in recalculation.changed if ref not in announcing]
    refuse_cents_taken_for_a_percentage(book)
    shared = freeze(book, book.calling, recalculation)
    shared.links_removed = remove_addin_links(book)
    book.package.remove_entries(built_in_functions(book.package))
    return shared


def freeze(book: Book, refs: set[CellRef], recalculation: Recalculation) -> Shared:
    """Turn these formulas into their stored values, which must be beyond doubt."""
    shared = Shared(recalculation, book.cells_of(refs), live=len(book.calling - refs))
    if not refs:
        return shared
    _refuse_doubts(book, refs, recalculation.doubtful)
    _refuse_errors(book, shared.frozen, recalculation.errors)
    unguarded = refs - book.tested  # xlchop's own sheets already see a changed input
    for ref in refs:
        book.sheets[ref.sheet].freeze(book.formulas[ref])
    name_spilled_ranges(book.package, book.names, {x: book.formulas[x].area for x in refs})
    book.package.forget_calculation_order()
    _remove_from_tables(book, {book.formulas[x].text for x in refs})
    if unguarded:
        shared.notice = add_notice(book, unguarded)
    return shared


def _refuse_doubts(book: Book, refs: set[CellRef], doubts: dict[CellRef, str]) -> None:
    if not (stale := refs & doubts.keys()):
        return
    behind = (stale | book.dependencies.upstream(stale)) & doubts.keys()
    cause = min(behind, key=lambda ref: (doubts[ref] == READS_A_DOUBT, ref))
    raise XlchopError(
        f"{book.source}: {cells_text(stale)} may be out of date, so no copy was made. {cause} "
        f"could not be confirmed: {doubts[cause]}. Change that formula, or recalculate in a "
        "spreadsheet program and paste its value over it"
    )


def _refuse_errors(book: Book, cells: list[CellRef], errors: dict[CellRef, str]) -> None:
    if failed := sorted(errors.keys() & cells):
        cause = errors[failed[0]]
        alike = [ref for ref in failed if errors[ref] == cause]
        top_line = unready_top_lines(book).get(failed[0].sheet, "")
        cause = f"{failed[0].sheet} says: {top_line}" if top_line.startswith("FIX") else cause
        others = len(failed) - len(alike)
        raise XlchopError(
            f"{book.source}: no copy was made, since there is an error in {cells_text(alike)}: "
            + cause
            + (f" (and another in {counted(others, 'more cell')})" if others else "")
        )


def remove_addin_links(book: Book) -> int:
    """Whatever its file is called. It gives how many went."""
    targets = links.link_targets(book.package)
    by_name = {number for number, target in targets.items() if _ADDIN_FILE.search(target)}
    calls = (book.calls.within(book.formulas[x].text, x.sheet) for x in book.calling)
    return links.remove_unused_links(book.package, by_name | {x.link for x in chain(*calls)})


def refuse_calls_outside_cells(
    book: Book, to_freeze: Collection[str], *, built_in_too: bool = False
) -> None:
    """A call to one of the functions `to_freeze` can be frozen only in a cell, or a table's."""
    for rule in rules(book.package):
        called = book.calls.functions(rule.text, rule.sheet, built_in_too=built_in_too)
        if (stuck := [x for x in called if x in to_freeze]) and rule.table_column is None:
            user = f"the name {quoted(rule.name)}" if rule.name else _A_RULE
            raise XlchopError(
                f"{book.source}: {user} calls {stuck[0]}, and only a cell can hold a value; put "
                "the call in a cell, and refer to that"
            )


def _remove_from_tables(book: Book, frozen: set[str]) -> None:
    """Excel repairs a file whose table lists a formula that its cells no longer have."""
    for rule in rules(book.package):
        if rule.table_column is not None and rule.text in frozen:
            rule.table_column.remove(rule.element)
            if tag_of(rule.element) == "totalsRowFormula":
                rule.table_column.attrib.pop("totalsRowFunction", None)
