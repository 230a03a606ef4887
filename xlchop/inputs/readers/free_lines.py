"""Lines under no header, as people type them in a chat or publish them.

Each clause ends as a player, as a prize, in a note that names its row, or in a refusal.
"""

import math

from xlchop.engine.table import MAX_PLAYERS, require_within_player_limit
from xlchop.inputs.amounts import shows_mil_is_a_thousand
from xlchop.inputs.clauses import Clause, clauses_of, having
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import TYPED_BY_HAND, Line, Listing, PlayerLine, PrizeLine, Wanted
from xlchop.inputs.places import places
from xlchop.inputs.readers import labelled_lines, nameless, one_shape, other_lines, totals
from xlchop.inputs.readers.commas import with_cells_apart
from xlchop.inputs.readers.one_entry import UNKNOWN_REMARK
from xlchop.inputs.readers.prize_lines import PrizeLines
from xlchop.inputs.readers.second_amounts import take_second_amounts
from xlchop.inputs.readers.spaced_amounts import settle_spaced_amounts
from xlchop.inputs.shapes import Meaning
from xlchop.inputs.sizes import rough_size


def read(listing: Listing, lines: list[Line], wanted: Wanted, *, has_table: bool) -> None:
    """Add these lines to a listing. With `has_table`, its players have been read already."""
    listing.mil_is_a_thousand |= any(shows_mil_is_a_thousand(x) for _, x in lines[:TYPED_BY_HAND])
    clauses = _clauses(listing, with_cells_apart(listing, lines))
    clauses = nameless.with_lines_above(listing, clauses, has_names=not has_table)
    prize_lines = PrizeLines(listing, only_prizes=not wanted.players and not has_table)
    has_players = has_table or any(x.meaning is Meaning.PLAYER for x in clauses)
    rest = prize_lines.take(clauses, has_players=has_players)
    candidates = [x for x in rest if x.meaning is Meaning.PLAYER]
    others = [x for x in rest if x.meaning is not Meaning.PLAYER]
    if not wanted.players:
        _take_named_prizes(listing, candidates)
    elif has_table:
        for clause in labelled_lines.players_among(listing, candidates):
            advice = "if it is a player, write it like the others; if not, delete it"
            listing.refuse(clause.row, f"{quoted(clause.text)} does not fit the table; {advice}")
    else:
        players = labelled_lines.players_among(listing, candidates)
        labelled_lines.require_clear_places(listing, clauses, players)
        players = settle_spaced_amounts(listing, players)
        one_shape.require(listing, players, by_table=bool(having(clauses, "TABLE")))
        _take_players(listing, players)
        others = nameless.take_stacks(listing, others)
        totals.remove_unlabelled_total(listing, listing.refuse)
        take_second_amounts(listing, wanted)
    other_lines.account_for(listing, others, clauses)
    prize_lines.finish(are_wanted=wanted.prizes)


def _clauses(listing: Listing, lines: list[Line]) -> list[Clause]:
    clauses: list[Clause] = []
    for row, line in lines:
        found = clauses_of(row, line)
        if found and found[0].meaning is Meaning.UNREAD:
            other_lines.refuse_unread(listing, found[0])
        clauses += found
        if len(found) > 1 and len(clauses) > 2 * MAX_PLAYERS:  # too many to be worth reading on
            players = sum(x.meaning is Meaning.PLAYER for x in clauses)
            require_within_player_limit(listing.source, players)
    return clauses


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


def _take_named_prizes(listing: Listing, clauses: list[Clause]) -> None:
    """In a file of prizes, "2. Ann $500" is one. So is "Ann 500", if the file has no others."""
    clauses = labelled_lines.winners_among(listing, clauses)
    has_others = listing.has_prizes or any("prize" in clause.fields for clause in clauses)
    field = "second" if any("second" in clause.fields for clause in clauses) else "chips"
    field = "chips" if having(clauses, "MONEY", "chips") else field
    needs_a_place = has_others or any(map(_place_of, clauses))
    first_row = min((line.row for line in listing.prizes), default=math.inf)
    has_chip_counts = _are_chip_counts(clauses)
    for clause in clauses:
        place, is_money = _place_of(clause), clause.form.has("MONEY", field)
        if "prize" in clause.fields:
            continue
        is_a_title = clause.row < first_row and not (place and is_money)
        if has_others and (is_a_title or (has_chip_counts and not (place and is_money))):
            listing.skip(clause.row, clause.text, "no prize")
        elif needs_a_place and not place:
            advice = 'If so, give it a place, as in "3rd: 200"; if not, delete it'
            listing.refuse(clause.row, f"is {quoted(clause.text)} a prize? {advice}")
        else:
            prize = clause.fields.get(field)
            listing.prizes.append(PrizeLine(clause.row, place, prize))
            if len(clause.fields.keys() & {"chips", "second", "bounty", "remark"}) > 1:
                listing.note(clause.row, f"took only {quoted(prize)} from {quoted(clause.text)}")


def _are_chip_counts(clauses: list[Clause]) -> bool:
    """Whether a file of prizes has the players' stacks too: a list that is not in money."""
    counts = having(clauses, "^ (?! MONEY)", "chips")
    return len(counts) > 1 and places(_place_of(counts[0])) in (None, (1, 1))


def _place_of(clause: Clause) -> str | None:
    return None if clause.form.has("SEAT", "index") else clause.fields.get("index")
