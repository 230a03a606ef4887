"""A club's payouts for each size of field, with the places down the side or along the top."""

import math
from typing import NamedTuple

from xlchop.engine.table import show
from xlchop.inputs import amounts
from xlchop.inputs.columns import is_blank, is_percentage
from xlchop.inputs.listing import Listing, PrizeLine, Row, Wanted
from xlchop.inputs.places import places
from xlchop.inputs.readers.separators import ALIGNED, MARKS, SPACE, cut
from xlchop.inputs.sizes import has_currency, is_figure, total_of
from xlchop.inputs.words import pattern

_NOUNS = pattern(r"\b<entries>\b|,")
_FIELD_SIZE = pattern(
    r"(?P<at_most><up_to>|<=?|≤)? ?(?P<low>\d{1,7})"
    r"(?: ?(?:-|<to>) ?(?P<high>\d{1,7})| ?(?P<or_more>\+|<or_more>)| (?P<or_fewer><or_fewer>))?"
)
_HEADER_ROWS, _MOST_ROWS = 20, 2000


class _Ladder(NamedTuple):
    label: str
    sizes: tuple[float, float]
    prizes: list[PrizeLine]


def read_text(source: str, lines: list[str], wanted: Wanted) -> Listing | None:
    for mark in (*MARKS, ALIGNED, SPACE):
        cells = enumerate((cut(line.strip("| "), mark) for line in lines[:_MOST_ROWS]), 1)
        rows = [Row(n, x, is_cut_at_spaces=mark not in MARKS) for n, x in cells if len(x) > 1]
        if grid := read(source, rows, wanted):
            return grid
    return None


def read(source: str, rows: list[Row], wanted: Wanted) -> Listing | None:
    for index, header in enumerate(rows[:_HEADER_ROWS]):
        if places(header.cell(0)) or is_figure(header.cell(0)):
            continue
        columns = [c for c, cell in enumerate(header.cells) if not (c and is_blank(cell))]
        body = [x for x in rows[index + 1 : _MOST_ROWS] if any(map(is_figure, x.cells[1:]))]
        down = [_padded(row, len(header.cells)) for row in (header, *body)]
        down = [Row(row.number, [*map(row.cell, columns)]) for row in down]
        across = [Row(header.number, [row.cell(c) for row in (header, *body)]) for c in columns]
        if ladders := _ladders(*down) or (columns and _ladders(*across)):
            listing = Listing(source)
            return _chosen(listing, header.number, ladders, wanted) if wanted.prizes else listing
    return None


def _padded(row: Row, width: int) -> Row:
    """Spaces lose a row's empty cells, which are its first: the small fields pay fewer places."""
    lost = [None] * (width - len(row.cells)) if row.is_cut_at_spaces else []
    return Row(row.number, [*row.cells[:1], *lost, *row.cells[1:]])


def _field_sizes(cell: object) -> tuple[float, float] | None:
    text = f"{cell:.15g}" if isinstance(cell, float) else amounts.tidy(str(cell)[:60]).lower()
    if not (found := _FIELD_SIZE.fullmatch(_NOUNS.sub("", text).strip())):
        return None
    low = int(found["low"])
    if found["at_most"] or found["or_fewer"]:
        return 0, low - 1 if found["at_most"] == "<" else low
    return low, math.inf if found["or_more"] else int(found["high"] or low)


def _ladders(top: Row, *rows: Row) -> list[_Ladder]:
    """One for each column, if the top row has sizes of field and the first column has places."""
    body = [row for row in rows if places(row.cell(0))]
    sizes = [size for cell in top.cells[1:] if (size := _field_sizes(cell))]
    are_fields = len(sizes) == len(top.cells) - 1 > 1 and sizes == sorted(set(sizes))
    if not are_fields or sizes[0][1] < 2 or len(body) < 2 or places(body[0].cell(0)) != (1, 1):
        return []
    ladders = []
    for column, size in enumerate(sizes, 1):
        lines = [PrizeLine(row.number, row.cell(0), row.cell(column)) for row in body]
        paid = [x for x in lines if not is_blank(x.amount) and str(x.amount).strip() not in "-–—"]
        ladders.append(_Ladder(str(top.cell(column)).strip(), size, paid))
    return ladders


def _chosen(listing: Listing, row: int, ladders: list[_Ladder], wanted: Wanted) -> Listing:
    fitting = [x for x in ladders if x.sizes[0] <= (wanted.entries or -1) <= x.sizes[1]]
    if all(x.sizes[0] == 0 for x in fitting):  # "up to 10", "up to 20"
        fitting = fitting[:1]
    if len(fitting) != 1:
        listed = ", ".join(ladder.label for ladder in ladders[:12])
        advice = "choose with --entries"
        if wanted.entries:
            advice = f"{show(wanted.entries)} entries are not in just one of them"
        listing.refuse(row, f"these payouts depend on the field ({listed}); {advice}")
    ((label, _, prizes),) = fitting
    listing.note(row, f"took the payouts for a field of {label}")
    total = total_of(prizes)
    unmarked = not any(is_percentage(x.amount) or has_currency(x.amount) for x in prizes)
    if unmarked and math.isclose(total, 100, abs_tol=0.5):
        prizes = [line._replace(amount=f"{line.amount}%") for line in prizes]
    elif any(is_percentage(x.amount) for x in prizes) and abs(total - 100) > 0.5:
        listing.doubt(row, f"the percentages for {label} add up to {show(round(total, 2))}%")
    listing.prizes = prizes
    return listing
