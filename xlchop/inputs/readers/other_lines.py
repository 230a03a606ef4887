"""The clauses that gave no player and no prize. Each is noted, or refused if it may hide one."""

import math
from typing import NoReturn

from xlchop.inputs.clauses import Clause
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import TYPED_BY_HAND, Listing
from xlchop.inputs.places import places
from xlchop.inputs.readers import totals
from xlchop.inputs.shapes import Meaning
from xlchop.inputs.tokens import Kind, tokens_of

_OF_A_TITLE = "EVENT | FACT | COST | TOTAL | POOL | PRIZES | STACKS | SERIAL | TABLE"
_ABOUT_THE_GAME = f"{_OF_A_TITLE} | SMALL_TALK | TIME | BOUNTY"
_NUMBERED = "^ (SEAT | INDEX | PLACE | NUMBER MARK)"
_NOBODY = "^ SEAT MARK* OPEN? EMPTY CLOSE? $ | (?<= .) (?<! TALK) OUT (LINK? PLACE)? $"
_UNREAD_PRIZES = "PRIZES .* COLON FIGURE | (PLACE JOIN* MONEY | MONEY LINK PLACE) .* PLACE"
_LIKE_A_PRIZE = f"^ (PLACE | ORDINAL | PRIZES | MONEY | FIGURE SLASH) | {_UNREAD_PRIZES}"
_IN_ANOTHER_UNIT = "(LINK | OPEN) SIGN? MULTIPLIER"  # Prizes in thousands
_SEVERAL_STACKS = "^ NUMBER FACT LINK? (AMOUNT | DIGITS | CHIPS | BIG_BLINDS)"  # 2 players on 10k
_UNKNOWN_WORD = "(WORD | LOWER_WORD | POSITION | BLIND)"
_LONGEST_NAME = 3  # words


def refuse_unread(listing: Listing, clause: Clause) -> NoReturn:
    form, text = clause.form, quoted(clause.text)
    if form.has(_IN_ANOTHER_UNIT):
        cause = f"{text} has a multiplier with no amount"
        advice = "write each amount in full, as 45,000 or 45k, and take the multiplier out"
    elif form.has(_LIKE_A_PRIZE):
        cause = f"{text} has no prize that is clear"
        advice = 'give one amount for each place, as in "1st: 300" or "Prizes: 300/180/120"'
    elif form.has("FIGURE | NO_AMOUNT"):
        cause = f"{text} has no chip count that is clear"
        advice = 'write a player as "Ann: 45,000", and delete a line that is not one'
    else:
        cause = f"{text} has no chips"
        advice = "give a player's chips, or 0 if they are out, and delete a line that is not one"
    listing.refuse(clause.row, f"{cause}{_unknown_unit(clause.text)}; {advice}")


def account_for(listing: Listing, others: list[Clause], clauses: list[Clause]) -> None:
    """`others` are among `clauses`, which are all that the text has outside its tables."""
    if not others:
        return
    page = _Page(listing, clauses)
    for clause in others:
        if clause.meaning is Meaning.TOTAL:
            totals.check(listing, clause.row, clause.text, clause.amounts[0])
        elif not _could_hide_a_prize(clause, page) and _is_no_player(clause, page):
            if clause.form.shape != "a heading" or clause.form.has("NUMBER | SERIAL"):
                listing.skip(clause.row, clause.text, "not a player or a prize")
        elif page.is_among_players(clause) and clause.form.has(_ABOUT_THE_GAME):
            advice = "leave one list, with a line for each player"
            listing.refuse(clause.row, f"{quoted(clause.text)} stands among the players; {advice}")
        else:
            refuse_unread(listing, clause)


class _Page:
    """Where the players and the prizes stand, and how the players are written."""

    def __init__(self, listing: Listing, clauses: list[Clause]) -> None:
        players = listing.players
        self.rows = {line.row for line in players}
        self.first, self.last = min(self.rows, default=0), max(self.rows, default=0)
        self.names = {str(line.name).casefold() for line in players[:TYPED_BY_HAND]}
        self.first_prize = min((line.row for line in listing.prizes), default=math.inf)
        firsts = (line.row for line in listing.prizes[:1] if places(line.place) == (1, 1))
        self.first_place = next(firsts, 0)
        forms = {x.form for x in clauses if x.meaning is Meaning.PLAYER and x.row in self.rows}
        self.has_table = not forms and any(self.names)
        self.is_numbered = bool(forms) and all("index" in form.fields for form in forms)
        self.has_bare_full_names = any(form.has("^ ANY_WORD{2,} STACK") for form in forms)
        self.has_senders = self.rows <= {x.row for x in clauses if x.meaning is Meaning.WORDS}
        self._spacing = max(1, players[1].row - players[0].row) if players[1:] else 1
        self._next_row = min((x.row for x in clauses if x.row > self.last), default=None)

    def is_among_players(self, clause: Clause) -> bool:
        return self.first < clause.row < self.last

    def is_next_to_players(self, clause: Clause) -> bool:
        is_just_above = 0 < self.first - clause.row <= self._spacing
        return bool(self.rows) and (is_just_above or clause.row == self._next_row)


def _could_hide_a_prize(clause: Clause, page: _Page) -> bool:
    form = clause.form
    if form.has(_IN_ANOTHER_UNIT) or form.has(_UNREAD_PRIZES):
        return True
    is_loose_money = form.has("MONEY | PERCENT") and not form.has("FACT | COST | TOTAL | POOL")
    opens_with_a_place = form.has("^ (ORDINAL | TIME $)")  # 2:50 may be second prize
    return clause.row > page.first_prize and (is_loose_money or opens_with_a_place)


def _is_no_player(clause: Clause, page: _Page) -> bool:
    """Whether it is known not to be one. Any doubt means that it is refused."""
    form = clause.form
    if clause.meaning is Meaning.FACT:
        return _is_a_plain_fact(clause, page)
    if clause.meaning is Meaning.UNREAD:  # in a file of prizes, where a title may say anything
        return clause.row < page.first_place and not page.rows
    if clause.meaning is Meaning.AMOUNTS:  # in a file of prizes, under another label
        return True
    if clause.meaning is not Meaning.WORDS:
        return False
    if form.has(_NOBODY):
        return True
    if form.has(_NUMBERED):
        if not page.rows:  # in a file of results, a place that nobody has taken yet
            return not form.has("(?<= .) (FIGURE | NO_AMOUNT)")
        is_a_title = form.has(_ABOUT_THE_GAME) and not form.has("SEAT | MONEY")
        return is_a_title and clause.row < page.first
    if clause.row in page.rows and page.has_senders and form.has("^ ANY_WORD+ NUMBER? $"):
        return True
    has_a_loose_figure = form.has("FIGURE | CODE | PLACE | MULTIPLIER") and not form.has(
        _OF_A_TITLE
    )
    return not has_a_loose_figure and _is_no_name(clause, page)


def _is_a_plain_fact(clause: Clause, page: _Page) -> bool:
    """Among the players, a fact may be a nickname, or the heading of a second list."""
    if clause.row > page.first and clause.form.has(_SEVERAL_STACKS):
        return False
    is_a_clock = clause.form.has("TIME") and ":" in clause.text  # 3. Jan 1985 may be a player
    may_stand_anywhere = clause.form.has("^ TABLE | SLASH") or is_a_clock or clause.row in page.rows
    return may_stand_anywhere or not page.is_among_players(clause)


def _is_no_name(clause: Clause, page: _Page) -> bool:
    """Whether words are known not to be the name of a player whose chips are missing."""
    form, words = clause.form, clause.text.casefold().split()
    if clause.row in page.rows:  # the sender of a message, or a heading
        return form.has(_ABOUT_THE_GAME) or clause.row == page.first
    if any(" ".join(words[:n]).strip(":,") in page.names for n in range(1, _LONGEST_NAME + 1)):
        return not form.has("FIGURE")  # a remark by someone who is counted already
    if page.is_among_players(clause):
        return form.has("^ TABLE")
    if page.is_numbered or not page.is_next_to_players(clause):
        return True
    is_a_message = form.has(f"^ {_UNKNOWN_WORD}{{1,3}} (COLON | DASH) .")  # Di: hang on
    if form.has(f"^ {_UNKNOWN_WORD} .* TALK") or (is_a_message and not form.has(_OF_A_TITLE)):
        return False
    if clause.row > page.last:
        return not form.has(f"^ {_UNKNOWN_WORD}") or form.has(f"(?! STACKS) ({_ABOUT_THE_GAME})")
    could_be_a_name = len(words) <= (_LONGEST_NAME if page.has_bare_full_names else 1)
    return form.has(_ABOUT_THE_GAME) or page.has_table or not could_be_a_name


def _unknown_unit(text: str) -> str:
    """Names a word that follows an amount, and is no currency or multiplier."""
    tokens = tokens_of(text)
    amounts = (Kind.NUMBER, Kind.DIGITS, Kind.YEAR, Kind.AMOUNT, Kind.MONEY)
    for before, token in zip([None, *tokens], tokens, strict=False):
        word = quoted(text[token.start : token.end])
        if token.kind in (Kind.MIXED, Kind.UNCLEAR):
            return f" ({word} is not an amount)"
        is_last_word = token is tokens[-1] and token.kind in (Kind.WORD, Kind.LOWER_WORD)
        if is_last_word and before and before.kind in amounts:
            return f" ({word} is no currency or multiplier that is known)"
    return ""
