"""Lines in a player's shape whose name has a word about the game: Kitty 200, Winter Open 2026.

One is a player if a seat or a list's numbering says so. It is left out if its figure cannot be a
stack. Otherwise the reader cannot know, and asks.
"""

import math
import re
from typing import NoReturn

from xlchop.inputs.clauses import Clause, Form
from xlchop.inputs.columns import is_percentage, quoted
from xlchop.inputs.listing import Listing
from xlchop.inputs.places import places
from xlchop.inputs.shapes import Meaning
from xlchop.inputs.sizes import has_currency, rough_size, total_of
from xlchop.inputs.words import words_for

_OUTSIDE_BRACKETS = "^ ((?! OPEN) .)*"
LABELLED = f"""(?! FACT NUMBER $) {_OUTSIDE_BRACKETS}
    ((?! SUM) LABEL | ORDINAL | EVENT | TALK | PAYS)"""  # but not Spieler 1
ONLY_LABELS = "^ (LABEL | ORDINAL | FILLER)+ $"
_A_SURNAME = "^ WORD ANY_WORD IN_BRACKETS? (COLON | DASH | CELL | OPEN)+ STACK"
RECENT_YEAR = r"20[1-3]\d"
_SAMPLE = 100  # stacks
_TALK = f"{_OUTSIDE_BRACKETS} (TALK | PAYS)"
_BLIND = "^ (POSITION (MARK | SLASH)*)? BLIND ((MARK | SLASH)* POSITION)? IN_BRACKETS? $"


def players_among(listing: Listing, clauses: list[Clause]) -> list[Clause]:
    """Those that are players, or that a table's header would have to take for players."""
    forms = {clause.form for clause in clauses}
    is_numbered = 2 * sum("index" in clause.fields for clause in clauses) > len(clauses)
    labelled = {x for x in forms if x.has(LABELLED, "name") and not _is_listed(x, is_numbered)}
    if not labelled:
        return clauses
    plain = [(x.row, x.fields["chips"]) for x in clauses if x.form not in labelled]
    plain = plain or [(line.row, str(line.chips)) for line in listing.players]
    by_position = any(form.has("POSITION", "name") for form in forms)
    stakes = _blinds_that_could_be_stakes(clauses, by_position)
    kept = []
    for clause in clauses:
        if clause.form in labelled:
            if _is_left_out(listing, clause, plain):
                continue
            if clause.form.has(_TALK, "name"):
                advice = "leave one line for each player, with a name and the chips"
                listing.refuse(clause.row, f"{quoted(clause.text)} is a message; {advice}")
            if clause in stakes or not _is_a_player(clause, plain, by_position):
                refuse_as_unsure(listing, clause)
        kept.append(clause)
    return kept


def require_clear_places(listing: Listing, clauses: list[Clause], players: list[Clause]) -> None:
    """First and Winner are names too, and "2. 300" among the players may have lost its name."""
    if not players:
        return
    prizes = [x for x in clauses if x.meaning is Meaning.PRIZE and not x.form.has("PLACE", "place")]
    spans = [places(x.place) for x in listing.prizes if x.place] if prizes else []
    taken = {line[:2] for line in listing.prizes}
    for clause in (x for x in prizes if (x.row, x.fields["place"]) in taken):
        is_money = clause.form.has("MONEY", "prize") and not players[0].form.has("MONEY", "chips")
        is_a_ladder = len(spans) > 1 and (1, 1) in spans
        is_repeated = clause.form.has("ORDINAL") and spans.count(places(clause.fields["place"])) > 1
        is_among_players = players[0].row < clause.row < players[-1].row
        if not is_money and (is_among_players or is_repeated or not is_a_ladder):
            advice = 'Write a prize as "1st: 500", and a player as "Seat 1: Ann 500"'
            listing.refuse(clause.row, f"is {quoted(clause.text)} a prize or a player? {advice}")


def refuse_as_unsure(listing: Listing, clause: Clause, reason: str = "") -> NoReturn:
    advice = 'If so, start it with a seat, as in "Seat 1: Ann 45k"; if not, delete it'
    if listing.players:
        advice = "If so, write it like the other players; if not, delete it"
    listing.refuse(clause.row, f"is {quoted(clause.text)} a player{reason}? {advice}")


def _is_listed(form: Form, is_numbered: bool) -> bool:
    return form.has("SEAT", "index") or (is_numbered and "index" in form.fields)


def _is_left_out(listing: Listing, clause: Clause, plain: list[tuple[int, str]]) -> bool:
    """Whether its figure shows that it is no player. If so, it is noted."""
    form, figure = clause.form, clause.fields["chips"]
    stacks = [chips for _, chips in plain[:_SAMPLE]]
    is_money = form.has("MONEY", "chips") and not any(map(has_currency, stacks))
    if form.has("^ POT $", "name") and listing.pool is None:
        in_percent = any(is_percentage(line.amount) for line in listing.prizes[:9])
        if is_money or in_percent or math.isclose(rough_size(figure), total_of(listing.prizes)):
            listing.take_pool(clause.row, figure)
            return True
    is_a_count = form.has("NUMBER", "chips") and min(map(rough_size, stacks), default=0) >= 1000
    is_a_year = re.fullmatch(RECENT_YEAR, figure)
    is_a_title = form.has("EVENT", "name") and (is_a_count or is_a_year)
    is_a_cost = is_money and form.has(f"{ONLY_LABELS} | EVENT", "name")
    if (is_a_cost and not form.has(_TALK, "name")) or (is_a_title and not _is_among(clause, plain)):
        listing.skip(clause.row, clause.text, "not a player")
        return True
    return False


def _is_a_player(clause: Clause, plain: list[tuple[int, str]], by_position: bool) -> bool:
    """A blind is a position. Johnny Cash is a name between other players, or with a fair stack."""
    form = clause.form
    if form.has(_BLIND, "name"):
        return True
    if clause.fields["name"].lower() in words_for("dealer"):
        return by_position or not plain
    smallest = min((rough_size(chips) for _, chips in plain[:_SAMPLE]), default=0)
    is_a_person = form.has(_A_SURNAME) and 3 * rough_size(clause.fields["chips"]) >= smallest
    return is_a_person or (_is_among(clause, plain) and not form.has(ONLY_LABELS, "name"))


def _is_among(clause: Clause, plain: list[tuple[int, str]]) -> bool:
    return bool(plain) and plain[0][0] < clause.row < plain[-1][0]


def _blinds_that_could_be_stakes(clauses: list[Clause], by_position: bool) -> list[Clause]:
    """SB 500 and BB 1,000 may be the level; and so may a small lone blind among people's names."""
    blinds = [x for x in clauses if x.form.has(_BLIND, "name")]
    others = [x for x in clauses if not x.form.has(_BLIND, "name")]
    if not blinds or not others:
        return []
    sizes = sorted(rough_size(x.fields["chips"]) for x in blinds)
    stacks = [rough_size(x.fields["chips"]) for x in others]
    mean = math.fsum(stacks) / len(stacks)
    if len(blinds) == 2 and all(x.form.has("^ POSITION", "name") for x in others):
        is_stakes = sizes[1] == 2 * sizes[0] and sizes[1] < mean / 20  # someone must be in them
    elif len(blinds) == 1:
        is_stakes = sizes[0] < mean / (20 if by_position else 3)
    else:
        is_double = sizes[1] == 2 * sizes[0] and sizes[1] < mean / 2
        is_stakes = len(blinds) > 2 or is_double or sizes[1] < mean / 10
    return blinds if is_stakes else []
