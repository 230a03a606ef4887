"""The clauses that gave no player and no prize. Each is noted, or refused if it may hide one."""

from typing import NoReturn

from xlchop.inputs.clauses import Clause
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import TYPED_BY_HAND, Listing
from xlchop.inputs.readers import totals
from xlchop.inputs.shapes import Meaning
from xlchop.inputs.tokens import Kind, tokens_of

_OF_A_TITLE = "EVENT | FACT | COST | TOTAL | POOL | PRIZES | STACKS | SERIAL | TABLE"
_ABOUT_THE_GAME = f"{_OF_A_TITLE} | SMALL_TALK | TIME | BOUNTY"
_NUMBERED = "^ (SEAT | INDEX | PLACE | NUMBER MARK)"
_LIKE_A_PRIZE = "^ (PLACE | ORDINAL | PRIZES | MONEY | FIGURE SLASH)"
_IN_ANOTHER_UNIT = "(LINK | OPEN) SIGN? MULTIPLIER"  # Prizes in thousands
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
    players = _Players(listing, clauses)
    for clause in others:
        if clause.meaning is Meaning.TOTAL:
            totals.check(listing, clause.row, clause.text, clause.amounts[0])
        elif clause.meaning in (Meaning.WORDS, Meaning.FACT) and _is_harmless(clause, players):
            if clause.form.shape != "a heading" or clause.form.has("NUMBER | SERIAL"):
                listing.skip(clause.row, clause.text, "not a player or a prize")
        elif players.surround(clause) and clause.form.has(_ABOUT_THE_GAME):
            advice = "leave one list, with a line for each player"
            listing.refuse(clause.row, f"{quoted(clause.text)} stands among the players; {advice}")
        else:
            refuse_unread(listing, clause)


class _Players:
    """Where the players stand, and how they are written."""

    def __init__(self, listing: Listing, clauses: list[Clause]) -> None:
        lines = listing.players
        self.rows = {line.row for line in lines}
        self.first, self.last = min(self.rows, default=0), max(self.rows, default=0)
        self.names = {str(line.name).casefold() for line in lines[:TYPED_BY_HAND]}
        self.first_prize = min((line.row for line in listing.prizes), default=None)
        own = [x for x in clauses if x.meaning is Meaning.PLAYER and x.row in self.rows]
        self.are_in_a_table = bool(lines) and not own and any(self.names)
        forms = {x.form for x in own}
        self.are_numbered = bool(own) and all("index" in form.fields for form in forms)
        self.are_bare_full_names = any(x.has("^ ANY_WORD{2,} STACK") for x in forms)
        senders = {x.row for x in clauses if x.meaning is Meaning.WORDS}
        self.all_have_senders = self.rows <= senders
        self._spacing = max(1, lines[1].row - lines[0].row) if lines[1:] else 1
        self._next_row = min((x.row for x in clauses if x.row > self.last), default=None)

    def surround(self, clause: Clause) -> bool:
        return self.first < clause.row < self.last

    def adjoin(self, clause: Clause) -> bool:
        is_just_above = 0 < self.first - clause.row <= self._spacing
        return bool(self.rows) and (is_just_above or clause.row == self._next_row)


def _is_harmless(clause: Clause, players: _Players) -> bool:
    form = clause.form
    if form.has(_IN_ANOTHER_UNIT) or form.has("PRIZES .* COLON FIGURE"):
        return False
    if form.has("^ SEAT MARK* OPEN? EMPTY CLOSE? $") or form.has("(?<= .) OUT (LINK? PLACE)? $"):
        return True
    if clause.meaning is Meaning.FACT:
        # Among the players, a fact may be a nickname, or the heading of a second list.
        is_plain = form.has("^ TABLE | SLASH | TIME") or clause.row in players.rows
        return is_plain or not players.surround(clause)
    is_about_the_game = form.has(_ABOUT_THE_GAME)
    if form.has(_NUMBERED):
        is_a_title = (
            is_about_the_game and clause.row < players.first and not form.has("SEAT | MONEY")
        )
        return is_a_title or not (players.rows or form.has("(?<= .) (FIGURE | NO_AMOUNT)"))
    if form.has("FIGURE | CODE | PLACE | MULTIPLIER") and not form.has(_OF_A_TITLE):
        return False
    if form.has("MONEY | PERCENT") and players.first_prize and clause.row > players.first_prize:
        return form.has("FACT | COST | TOTAL | POOL")
    return _is_no_name(clause, players, is_about_the_game)


def _is_no_name(clause: Clause, players: _Players, is_about_the_game: bool) -> bool:
    """Whether words with no chips are known not to be a player whose chips are missing."""
    form, words = clause.form, clause.text.casefold().split()
    if clause.row in players.rows:  # the sender of a message, or a heading
        return is_about_the_game or clause.row == players.first or players.all_have_senders
    if any(" ".join(words[:n]).strip(":,") in players.names for n in range(1, _LONGEST_NAME + 1)):
        return not form.has("FIGURE")  # a player's remark
    if players.surround(clause):
        return form.has("^ TABLE")
    if not players.adjoin(clause) or players.are_numbered:
        return True
    if form.has("^ (WORD | LOWER_WORD | POSITION) .* TALK"):  # Di is still counting
        return False
    if form.has("^ (WORD | LOWER_WORD){1,3} (COLON | DASH) .") and not form.has(_OF_A_TITLE):
        return False  # Di: hang on
    if clause.row > players.last:
        opens_like_a_name = form.has("^ (WORD | LOWER_WORD | POSITION | BLIND)")
        return not opens_like_a_name or form.has(f"(?! STACKS) ({_ABOUT_THE_GAME})")
    if is_about_the_game:
        return True
    could_be_a_name = len(words) == 1 or (
        players.are_bare_full_names and len(words) <= _LONGEST_NAME
    )
    return players.are_in_a_table or not could_be_a_name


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
