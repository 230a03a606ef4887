"""Lines under no header, as people type them in a chat or publish them.

Each clause ends as a player, as a prize, in a note that names its row, or in a refusal.
"""

from xlchop.engine.table import require_within_player_limit
from xlchop.inputs.amounts import shows_mil_is_a_thousand
from xlchop.inputs.clauses import Clause, clauses_of, having
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import TYPED_BY_HAND, Line, Listing, PlayerLine, Wanted
from xlchop.inputs.readers import (
    labelled_lines,
    named_prizes,
    nameless,
    one_shape,
    other_lines,
    totals,
    two_figures,
)
from xlchop.inputs.readers.commas import with_cells_apart
from xlchop.inputs.readers.one_entry import UNKNOWN_REMARK
from xlchop.inputs.readers.prize_lines import PrizeLines
from xlchop.inputs.readers.spaced_amounts import settle_spaced_amounts
from xlchop.inputs.shapes import Meaning
from xlchop.inputs.sizes import rough_size
from xlchop.inputs.words import pattern


def read(listing: Listing, lines: list[Line], wanted: Wanted, *, has_table: bool) -> None:
    """Add these lines to a listing. With `has_table`, its players have been read already."""
    listing.mil_is_a_thousand |= any(shows_mil_is_a_thousand(x) for _, x in lines[:TYPED_BY_HAND])
    clauses = _clauses(listing, with_cells_apart(listing, lines), wanted)
    if not wanted.players:
        clauses = named_prizes.without_the_rest_of_a_summary(listing, clauses)
    clauses = nameless.with_lines_above(listing, clauses, has_names=not has_table)
    prize_lines = PrizeLines(listing, only_prizes=not wanted.players and not has_table)
    has_players = has_table or any(x.meaning is Meaning.PLAYER for x in clauses)
    rest = prize_lines.take(clauses, has_players=has_players)
    candidates = [x for x in rest if x.meaning is Meaning.PLAYER]
    others = [x for x in rest if x.meaning is not Meaning.PLAYER]
    if not wanted.players:
        named_prizes.take_named_prizes(listing, candidates)
    elif has_table:
        for clause in labelled_lines.players_among(listing, candidates):
            advice = "if it is a player, write it like the others; if not, delete it"
            listing.refuse(clause.row, f"{quoted(clause.text)} does not fit the table; {advice}")
    else:
        _take_players(listing, _players_among(listing, candidates, clauses))
        others = nameless.take_stacks(listing, others)
        totals.remove_unlabelled_total(listing, listing.refuse)
        two_figures.take_second_amounts(listing, wanted)
    other_lines.account_for(listing, others, clauses)
    prize_lines.finish(are_wanted=wanted.prizes)
    if wanted.prizes and any(pattern("<buy_in>").search(x.text) for x in others):
        prize_lines.query_a_total_of_100()


def _clauses(listing: Listing, lines: list[Line], wanted: Wanted) -> list[Clause]:
    clauses: list[Clause] = []
    players = 0  # on lines that have several, which a count of the lines has missed
    for row, line in lines:
        found = clauses_of(row, line)
        if wanted.players and found and found[0].meaning is Meaning.UNREAD:
            other_lines.refuse_unread(listing, found[0])
        if len(found) > 1:
            players += sum(clause.meaning is Meaning.PLAYER for clause in found)
            require_within_player_limit(listing.source, players)
        clauses += found
    return clauses


def _players_among(
    listing: Listing, candidates: list[Clause], clauses: list[Clause]
) -> list[Clause]:
    players = labelled_lines.players_among(listing, candidates)
    labelled_lines.require_clear_places(listing, clauses, players)
    players = settle_spaced_amounts(listing, players)
    two_figures.require_clear_chips(listing, players)
    one_shape.require(listing, players, by_table=bool(having(clauses, "TABLE")))
    return players


def _take_players(listing: Listing, clauses: list[Clause]) -> None:
    for clause in clauses:
        fields = clause.fields
        name, bounty = fields.get("name") or fields["index"], fields.get("bounty")
        line = PlayerLine(clause.row, name, fields["chips"], fields.get("second"), None, bounty)
        listing.players.append(line)
    for clause in having(clauses, "(?<= .) OUT"):
        if rough_size(clause.fields["chips"]):
            listing.doubt(clause.row, f"is {quoted(clause.text)} out? If so, delete the row")
    for clause in having(clauses, f"(?! OUT) ({UNKNOWN_REMARK})", "remark"):
        listing.skip(clause.row, clause.fields["remark"].lstrip(") "), "after the chips")
