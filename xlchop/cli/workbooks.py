"""xlchop new, calc and share"""

from argparse import Namespace
from pathlib import Path

from xlchop.books.earlier_formats import refuse_cents_taken_for_a_percentage
from xlchop.books.manifests import SavedBook
from xlchop.books.share.frozen import Shared
from xlchop.books.share.live import share_live
from xlchop.books.share.plain_edition import share_without_addin
from xlchop.books.storage import require_writable, write_atomically
from xlchop.books.write import empty_book
from xlchop.cli.printing import say
from xlchop.engine.errors import XlchopError
from xlchop.hosts.recalc.recalculation import Recalculation, recalculate
from xlchop.inputs.files import STANDARD_INPUT, read_bytes, source_name
from xlchop.inputs.plurals import counted
from xlchop.sheets.edition import Edition
from xlchop.xlsx.addresses import CellRef, cells_text
from xlchop.xlsx.package import Package, reporting_damage
from xlchop.xlsx.strings import share_strings


def new(args: Namespace) -> None:
    require_writable(args.output, force=args.force)
    edition = Edition(args.edition)
    write_atomically(args.output, empty_book(edition), replace=args.force)
    say(f"Wrote {args.output}, the {edition} edition.")


def calc(args: Namespace) -> None:
    if args.book == STANDARD_INPUT and not args.output:
        raise XlchopError("a workbook from standard input needs -o")
    data = read_bytes(args.book)
    book = SavedBook(Package(data, source_name(args.book)))
    output = args.output or args.book
    replace = args.force or not args.output
    require_writable(output, force=replace, suffix=_suffix(args.book))
    as_read = data if output.resolve() == args.book.resolve() else b""
    report = recalculate(book)
    refuse_cents_taken_for_a_percentage(book)
    write_atomically(output, book.package.to_bytes(), replace=replace, as_read=as_read)
    say(f"Recalculated {counted(report.formulas, 'formula')}, and saved {output}.")
    _warn(report)


def share(args: Namespace) -> None:
    require_writable(args.output, force=args.force, suffix=_suffix(args.book), sources=[args.book])
    book = SavedBook(Package(read_bytes(args.book), source_name(args.book)))
    with reporting_damage(book.source):
        if args.live:
            shared = share_live(book)
        else:
            shared = share_without_addin(book, built_in_too=args.frozen)
        share_strings(book.package)
    write_atomically(args.output, book.package.to_bytes(), replace=args.force)
    if args.live:
        live = counted(shared.live, "live formula")
        say(f"Wrote {args.output}, with the functions inside and {live}.")
    elif shared.is_converted:
        say(f"Wrote {args.output}, the plain edition, with every input kept.")
    elif shared.frozen:
        say(f"Wrote {args.output}. The frozen cells no longer follow their inputs.")
    else:
        say(f"Wrote {args.output}. No cell needs the add-in, so nothing was frozen.")
    _explain(shared, args)
    _warn(shared.recalculation)


def _explain(shared: Shared, args: Namespace) -> None:
    for note in shared.notes:
        say(f"Note: {note}")
    for reason, cells in _grouped(shared.not_live):
        say(f"CHECK: {cells} cannot stay live: {reason}")
    if shared.frozen:
        say(f"Froze {cells_text(shared.frozen)}")
    if shared.notice:
        say(f"The sheet {shared.notice} says so, and sees a changed input.")
    if shared.links_removed:
        say("Removed the link to the add-in.")
    if shared.live and not args.live:
        say("Its built-in functions need Excel 365 or 2024. For anyone else, add --frozen.")
    elif shared.frozen and not (args.live or args.frozen):
        say("With --live, calls stay live for people who have Excel 365 or 2024.")


def _suffix(book: Path) -> str:
    """Excel refuses a workbook with macros under the name .xlsx, and the reverse."""
    return book.suffix if book.suffix.lower() in (".xlsm", ".xltx", ".xltm") else ".xlsx"


def _warn(report: Recalculation) -> None:
    if report.changed:
        say(f"Changed the values stored in {cells_text(report.changed)}")
    for error, cells in _grouped(report.errors):
        say(f"CHECK: errors in {cells}: {error}")
    for reason, cells in _grouped(report.kept):
        say(f"CHECK: could not confirm, so left as last saved: {cells}: {reason}")
    for reason, cells in _grouped(report.unconfirmed):
        say(f"CHECK: computed, but could not confirm: {cells}: {reason}")
    if report.doubtful:
        say("To be sure of those, open the file in a spreadsheet program and recalculate it.")


def _grouped(said_of: dict[CellRef, str]) -> list[tuple[str, str]]:
    """Each thing that is said, with the cells that it is said of."""
    groups: dict[str, list[CellRef]] = {}
    for ref, said in said_of.items():
        groups.setdefault(said, []).append(ref)
    return [(said, cells_text(refs)) for said, refs in groups.items()]
