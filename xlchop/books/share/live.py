"""Putting the functions into a workbook as LAMBDAs, so that its calls need no add-in."""

from collections.abc import Collection

from xlchop.books.earlier_formats import (
    make_season_look_for_errors,
    refuse_cents_taken_for_a_percentage,
)
from xlchop.books.manifests import SavedBook
from xlchop.books.share.frozen import Shared, freeze, refuse_calls_outside_cells, remove_addin_links
from xlchop.engine.errors import XlchopError
from xlchop.hosts.recalc.book import FROZEN_COPY, Book, built_in_functions
from xlchop.hosts.recalc.recalculation import recalculate
from xlchop.lambdas.definitions import definitions
from xlchop.lambdas.limits import WITHOUT_A_LAMBDA
from xlchop.lambdas.ownership import HELPER
from xlchop.udfs._failures import ERROR_PREFIX
from xlchop.xlsx.addresses import CellRef, cells_text
from xlchop.xlsx.package import Package
from xlchop.xlsx.rules import rewrite_formulas
from xlchop.xlsx.spills import make_dynamic

_NAME_IS_TAKEN = "the workbook has a name of its own that is the same"
_LOOKS_FOR_TEXT = (
    f"{{}} looks for the text {ERROR_PREFIX}, but a call that fails now gives an error; use ISERROR"
)
_NAME_WAS_KEPT = "the workbook's own name {} was kept, so that function was not put in"


def share_live(book: SavedBook) -> Shared:
    package, taken = book.package, _taken_names(book.package)
    left_out = {*WITHOUT_A_LAMBDA, *taken}
    is_updated = bool(book.built_in) and add_definitions(package, left_out)
    if make_season_look_for_errors(book) or is_updated:
        book = SavedBook(package)  # its names and formulas are other now
    refuse_calls_outside_cells(book, left_out)
    # Asked before there are values, which would hide that a script wrote them.
    spills = {x for x in book.calling if book.may_spill(x) and not book.names.tables.holding(x)}
    book.lambda_refusals = {}
    recalculation = recalculate(book, the_rest=False)
    refuse_cents_taken_for_a_percentage(book)

    not_live = _reasons_to_freeze(book, left_out, book.lambda_refusals)
    shared = freeze(book, set(not_live), recalculation)
    rewrite_formulas(package, book.calls.without_prefixes)
    shared.notes = [_NAME_WAS_KEPT.format(name) for name in taken]
    if FROZEN_COPY in book.names and not shared.notice:
        shared.notes.append("what was frozen cannot be made live again; use the original")
    if is_updated:
        shared.notes.append("the functions that it held were brought up to date")
    if guards := [ref for ref, formula in book.formulas.items() if ERROR_PREFIX in formula.text]:
        shared.notes.append(_LOOKS_FOR_TEXT.format(cells_text(guards)))
    add_definitions(package, left_out)
    make_dynamic(package, spills - not_live.keys())
    shared.not_live, shared.links_removed = not_live, remove_addin_links(book)
    return shared


def add_definitions(package: Package, left_out: Collection[str] = ()) -> bool:
    """Put in the functions and their helpers. True if that replaced those of another version."""
    old = {(x.get("name"), x.text) for x in built_in_functions(package)}
    package.remove_entries(built_in_functions(package))
    new = {name: x for name, x in definitions().items() if name not in left_out}
    for name, (formula, comment) in new.items():
        hidden = {"hidden": "1"} if name.startswith(HELPER) else {}  # from the list of functions
        package.add_name(name, formula, comment=comment, **hidden)
    return bool(old) and old != {(name, x.formula) for name, x in new.items()}


def _taken_names(package: Package) -> list[str]:
    """The functions whose names the workbook uses for something else."""
    own = {*package.name_elements()} - {*built_in_functions(package)}
    taken = sorted({x.get("name", "").upper() for x in own} & definitions().keys())
    if helpers := [name for name in taken if name.startswith(HELPER)]:
        raise XlchopError(
            f"{package.source} has a name of its own, {helpers[0]}, that the functions need; "
            "rename it"
        )
    return taken


def _reasons_to_freeze(
    book: Book, left_out: set[str], refused: dict[CellRef, str]
) -> dict[CellRef, str]:
    """A call stays live only if the LAMBDA would give what the add-in gives."""
    reasons = {}
    for ref in sorted(book.needing_addin):
        called = book.calls.functions(book.formulas[ref].text, ref.sheet)
        if lacking := sorted(left_out.intersection(called)):
            why = WITHOUT_A_LAMBDA.get(lacking[0], _NAME_IS_TAKEN)
            reasons[ref] = f"{lacking[0]} is not embedded, since {why}"
        elif ref in refused:
            reasons[ref] = f"the embedded function refuses it ({refused[ref]})"
    return reasons
