"""The figures in a FILE of any kind: a workbook, a hand history, or other text."""

from pathlib import Path

from xlchop.engine.errors import InputError, XlchopError
from xlchop.hands.history import chosen_hand
from xlchop.hands.listings import HandFigures, of_the_replay, of_the_seats
from xlchop.inputs.figures import Figures, take_players, take_prizes
from xlchop.inputs.files import read_bytes, source_name
from xlchop.inputs.listing import Listing, Wanted
from xlchop.inputs.readers import holdem_resources
from xlchop.inputs.readers.text import decoded, lines_of, read_lines
from xlchop.xlsx import OLE_START, ZIP_START

_UNCONFIRMED = (
    "{}: could not confirm the formulas in {}; open it in a spreadsheet program, and save it"
)


def read_figures(path: Path, wanted: Wanted, hand: str | None = None) -> Figures:
    """`hand` says which to replay: "" for the only one, and None to read just the seats."""
    data, source = read_bytes(path), source_name(path)
    if data.startswith((ZIP_START, OLE_START)):
        return _from_workbook(data, source, wanted)
    if wanted.sheet:
        raise XlchopError(f"--sheet is for workbooks, and {source} is text")
    text, guess = decoded(data, source, wanted.encoding)
    try:
        figures = _from_text(text, source, wanted, hand)
    except InputError as error:
        if guess and not error.cause.isascii():
            raise InputError(error.argument, f"{error.cause}. {guess}") from None
        raise
    figures.notes[:0] = [guess] if guess else []
    return figures


def _from_text(text: str, source: str, wanted: Wanted, hand: str | None) -> Figures:
    if structure := holdem_resources.read(source, text):
        return _filled_in(Figures(), [structure], source, wanted)
    lines = lines_of(source, text)
    if wanted.players and hand is not None and (replay := chosen_hand(source, lines, hand)):
        return _filled_in(HandFigures(hand=replay), [of_the_replay(replay, wanted)], source, wanted)
    seats = of_the_seats(source, lines, wanted) if wanted.players else None
    return _filled_in(Figures(), [seats or read_lines(source, lines, wanted)], source, wanted)


def _from_workbook(data: bytes, source: str, wanted: Wanted) -> Figures:
    # Imported here, so that a deal from a text file does not wait for openpyxl and formualizer.
    from xlchop.books.manifests import SavedBook
    from xlchop.books.read.boxes import Filled
    from xlchop.books.read.deal import SHEETS, FilledFigures
    from xlchop.hosts.recalc.book import UNKNOWN_NAME
    from xlchop.hosts.recalc.recalculation import recalculate
    from xlchop.inputs.workbooks import workbook_listings
    from xlchop.xlsx.addresses import cells_text
    from xlchop.xlsx.package import Package

    book = SavedBook(Package(data, source))
    if book.is_template and wanted.sheet in (None, *SHEETS):
        filled = Filled(book)
        figures, doubtful = FilledFigures(filled, wanted.mark).read(wanted.sheet), filled.doubtful
    else:
        # A formula with no stored value would read as a blank, or as 0.
        report = recalculate(book, calls=False, the_rest=False)
        for ref in report.emptied:
            book.store(ref, [[UNKNOWN_NAME] * len(row) for row in book.stored(ref)])
        doubtful = report.doubtful
        try:
            figures = _filled_in(Figures(), workbook_listings(book.package, wanted), source, wanted)
        except XlchopError as error:
            if not report.emptied:
                raise
            raise XlchopError(
                f"{error}. {_UNCONFIRMED.format(source, cells_text(doubtful))}"
            ) from None
    if doubtful:
        figures.doubts.append(_UNCONFIRMED.format(source, cells_text(doubtful)))
    return figures


def _filled_in(figures: Figures, listings: list[Listing], source: str, wanted: Wanted) -> Figures:
    with_players = [listing for listing in listings if listing.players and wanted.players]
    if len(with_players) > 1:
        raise XlchopError(f"{source} has players on more than one sheet; choose one with --sheet")
    for listing in with_players:
        take_players(figures, listing, wanted.mark)

    with_prizes = [x for x in with_players if x.has_prizes] or [x for x in listings if x.has_prizes]
    if wanted.prizes and len(with_prizes) > 1:
        raise XlchopError(f"{source} has prizes on more than one sheet; copy one table to a file")
    for listing in with_prizes if wanted.prizes else ():
        take_prizes(figures, listing, wanted.pool, wanted.mark)
    figures.notes[:0] = [note for listing in listings for note in listing.notes]
    figures.doubts[:0] = [doubt for listing in listings for doubt in listing.doubts]
    return figures
