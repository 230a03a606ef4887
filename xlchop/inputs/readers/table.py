"""Rows of cells, from a text or a sheet. A row that fits the header above it is believed."""

from collections.abc import Iterable
from itertools import chain, islice

from xlchop.inputs.amounts import shows_mil_is_a_thousand
from xlchop.inputs.clauses import has_pattern
from xlchop.inputs.columns import quoted
from xlchop.inputs.headings import Role, header_roles, heading, is_about_something_else
from xlchop.inputs.listing import TYPED_BY_HAND, Line, Listing, Row, Wanted
from xlchop.inputs.places import places
from xlchop.inputs.readers import free_lines
from xlchop.inputs.readers.marks import query_other_nights
from xlchop.inputs.readers.player_table import PlayerTable
from xlchop.inputs.readers.prize_table import PrizeTable


def read(source: str, rows: Iterable[Row], wanted: Wanted) -> Listing:
    """The tables under headers. Every other row is a free line."""
    rows = iter(rows)
    top = list(islice(rows, TYPED_BY_HAND))
    listing = Listing(source)
    listing.mil_is_a_thousand = any(shows_mil_is_a_thousand(row.text) for row in top)
    query_other_nights(listing, ((row.number, row.text) for row in top))
    table: PrizeTable | None = None
    players: PlayerTable | None = None
    outside: list[Line] = []
    for row in chain(top, rows):
        if (table and table.take(row)) or not row.filled:
            continue
        roles = header_roles(row.cells) if len(row.filled) > 1 else {}
        # In a table, "Chip,oops" is a bad row.
        if len(roles) > 1 or (roles and not table):
            if Role.CHIPS in roles:
                table = players = _player_table(listing, row, roles, top, wanted)
            else:
                table = PrizeTable(listing, row, roles)
        elif not (table and table.take_misfit(row)):
            outside.append((row.number, row.typed))
            if has_pattern(row.text, "^ FILLER* PRIZES FILLER* MARK* $") and listing.players:
                table = None
    if players:
        outside = sorted(outside + players.without_footers())
    has_table = bool(players) or (bool(table) and not wanted.players)
    free_lines.read(listing, outside, wanted, has_table=has_table)
    return listing


def _player_table(
    listing: Listing, header: Row, roles: dict[Role, list[int]], top: list[Row], wanted: Wanted
) -> PlayerTable:
    if listing.players:
        advice = "a deal is for one list of players, so delete this row or one of the tables"
        listing.refuse(header.number, f"{quoted(header.text)} starts a second table; {advice}")
    if Role.NAME not in roles:
        below = next((row for row in top if row.number > header.number and row.filled), header)
        roles[Role.NAME] = _unknown_column_of_words(header, below)
        if roles.get(Role.PLACE) == roles[Role.NAME]:  # the Position is SB or Button
            del roles[Role.PLACE]
    return PlayerTable(listing, header, roles, wanted)


def _unknown_column_of_words(header: Row, below: Row) -> list[int]:
    """Where no heading says "player", the names are in the first column that could hold them."""
    for column, title in enumerate(header.cells):
        cell = below.cell(column)
        has_words = isinstance(cell, str) and has_pattern(cell, "^ ANY_WORD")
        found = heading(title)
        is_free = found.role is Role.PLACE if found else not is_about_something_else(title)
        if has_words and is_free and not places(cell):
            return [column]
    return []
