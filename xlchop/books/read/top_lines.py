"""What xlchop's own sheets say in their top lines."""

from xlchop.hosts.recalc.book import Book
from xlchop.sheets.edition import NOTICE_NAME
from xlchop.xlsx.addresses import corners

_NAMES = [f"{family}_status" for family in ("deal", "prizes", "desk", "field", "risk", "allin")]
_READY = ("Ready", "FROZEN COPY")


def unready_top_lines(book: Book) -> dict[str, str]:
    """By sheet."""
    places = [book.names.range_of(name, "") for name in _NAMES]
    if season := book.names.range_of(NOTICE_NAME, ""):  # its top line has no name of its own
        places.insert(0, (season[0], "A1"))
    titles = book.package.sheet_parts()
    lines = {
        title: book.package.sheet_called(title).stored(corners(area)[0])
        for title, area in filter(None, places)
        if title in titles
    }
    return {x: str(line) for x, line in lines.items() if line and not str(line).startswith(_READY)}
