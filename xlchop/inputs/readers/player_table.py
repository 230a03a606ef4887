"""The rows under a header that names a column of chips."""

import math
import re
from collections import deque
from typing import NoReturn

from xlchop.inputs.clauses import clauses_of, has_pattern
from xlchop.inputs.columns import is_blank, quoted
from xlchop.inputs.headings import Role
from xlchop.inputs.listing import TYPED_BY_HAND, Line, Listing, PlayerLine, Row, Wanted
from xlchop.inputs.places import places
from xlchop.inputs.readers import totals
from xlchop.inputs.readers.one_entry import figure_and_remark
from xlchop.inputs.readers.prize_table import PrizeTable
from xlchop.inputs.shapes import Meaning
from xlchop.inputs.sizes import has_currency, is_figure, rough_size
from xlchop.inputs.words import pattern, words_for

_NIGHT = r"\W*(?:<night>[\W_]*){1,2}(?:no|number|id|name)?\W*"
_STATUS = r"\W*(?:<status>|<out>)\W*"
_SURE = "(TOTAL | POOL | FACT | COST | PRIZES)"
_ONLY = "(LABEL | FILLER | IN_BRACKETS | MARK)*"
# What a row has in place of a name.
_FOOTER = f"^ ({_ONLY} {_SURE} {_ONLY} | PLACE MARK?) $"
_TOTAL = f"^ ((STACKS | TABLE)? TOTAL) {_ONLY} $"
_MAY_BE_A_FEE = f"^ {_ONLY} ((?! SUM) LABEL | EVENT) {_ONLY} $"
_NUMBERED = "(PLACE | INDEX | NUMBER (?= COLON | DASH | MONEY)) MARK*"
_LABEL_AND_FIGURE = f"^ (FILLER* {_SURE} {_ONLY} | {_NUMBERED}) FIGURE"  # Total: 60,500
_OUT = "^ OPEN? OUT CLOSE? $"
_IN_PLAIN_DIGITS = re.compile(r"[1-9][0-9,.]*").fullmatch
_FAIR_SHARE = 1 / 3  # of the smallest stack


class PlayerTable(PrizeTable):
    """Players, with or without prizes beside them."""

    def __init__(
        self, listing: Listing, header: Row, roles: dict[Role, list[int]], wanted: Wanted
    ) -> None:
        super().__init__(listing, header, roles)
        self._chips, self._wanted = self._column[Role.CHIPS], wanted
        self._adjustment, self._bounty = map(self._column.get, (Role.ADJUSTMENT, Role.BOUNTY))
        nights = (n for n, x in enumerate(header.cells) if pattern(_NIGHT).fullmatch(str(x)))
        self._night_column, self._night = next(nights, None), ""
        statuses = (n for n, x in enumerate(header.cells) if pattern(_STATUS).fullmatch(str(x)))
        self._statuses: dict[int, str | None] = dict.fromkeys(statuses)  # the first player's
        blank = (n for n, x in enumerate(header.cells) if is_blank(x))
        self._unheaded = [column for column in blank if column not in self._names]
        self._last_rows: deque[Row] = deque(maxlen=TYPED_BY_HAND)
        has_extras = (self._adjustment, self._bounty, self._night_column) != (None, None, None)
        self._is_simple = len(self._names) == 1 and not (has_extras or header.is_cut_at_spaces)

    def take(self, row: Row) -> bool:
        cells = row.cells
        # Most rows of a long file need no thought. Its footers are looked for at the end.
        if len(cells) == self._width and len(self._listing.players) > TYPED_BY_HAND:
            chips = cells[self._chips]
            if type(chips) is str and _IN_PLAIN_DIGITS(chips):
                self._take_plain_row(row, chips)
                return True
        chips = figure_and_remark(row.cell(self._chips))[0]
        if not is_figure(chips) or self._is_a_free_line(row):
            return False
        self._take_player(row, self._figure(row, self._chips))
        return True

    def take_misfit(self, row: Row) -> bool:
        name, chips = self._name(row), row.cell(self._chips)
        is_a_sentence = len(row.filled) == 1 and (self._names or " " in row.text)
        is_a_sentence = is_a_sentence and not is_figure(row.cell(self._prize))
        if is_a_sentence or self._is_a_free_line(row) or has_pattern(str(name), _FOOTER):
            return False
        if has_pattern(str(name), _MAY_BE_A_FEE) and not is_figure(row.cell(self._prize)):
            return False
        if not is_blank(name) and has_pattern(str(chips), _OUT):
            self._take_player(row, "0")
        elif not is_blank(chips):
            self._take_player(row, chips)  # refused when the chips are read
        elif not is_blank(name) and self._wanted.players:
            advice = "give their chips, or 0 if they are out, or delete the row"
            self._listing.refuse(row.number, f"{quoted(name)} has no chips; {advice}")
        elif not self._take_prize(row):
            self._listing.skip(row.number, row.text, "no name and no chips")
        return True

    def without_footers(self) -> list[Line]:
        """Take totals and footers out of the players. It gives the rows that are free lines."""
        listing, footers = self._listing, list[Row]()
        while len(self._last_rows) > 1 and self._is_a_footer(self._last_rows[-1], footers):
            footers.append(self._last_rows.pop())
            listing.players.pop()
        listing.remove_rows(row.number for row in footers)
        totals.remove_unlabelled_total(listing, listing.doubt)
        self._remove_totals()
        self._query_labels()
        return [(x.number, x.line if self._is_a_free_line(x) else x.text) for x in footers]

    def _is_a_free_line(self, row: Row) -> bool:
        """Such as "1st: $1,500", which only looks like a row since its comma has cut it."""
        first = str(row.filled[0]) if row.line and row.filled else ""
        if row.is_cut_at_spaces:
            is_labelled = has_pattern(row.line, f"{_LABEL_AND_FIGURE} | ^ (PLACE | ORDINAL) MARK")
        else:
            is_cut = first[-1:].isdigit() and row.line.startswith(f"{first},")
            is_labelled = first.endswith(":") or len(row.filled) > self._width
            is_labelled |= is_cut and has_pattern(row.line, _LABEL_AND_FIGURE)
        meanings = {x.meaning for x in clauses_of(0, row.line)} if is_labelled else {Meaning.PLAYER}
        return meanings.isdisjoint((Meaning.PLAYER, Meaning.UNREAD))

    def _is_a_footer(self, row: Row, beneath: list[Row]) -> bool:
        name, players = str(self._name(row)), self._listing.players
        if self._is_a_free_line(row):
            return True
        if has_currency(players[-1].chips) and not has_currency(players[0].chips):
            return has_pattern(name, f"{_MAY_BE_A_FEE} | ^ (PLACE | ORDINAL | NUMBER | INDEX)")
        if _count_up_from_one(players):  # 1,500 above 2,300
            return True
        if has_pattern(name, "^ ORDINAL $") and not players[-1].prize:  # alone, it may be a name
            neighbours = [players[-2].name, *map(self._name, beneath[-1:])]
            return any(has_pattern(str(x), "^ ORDINAL $") for x in neighbours)
        above = players[-2]
        has_the_next_prize = 0 < rough_size(players[-1].prize) <= rough_size(above.prize)
        is_paid = has_the_next_prize and not has_pattern(str(above.name), _FOOTER)
        return has_pattern(name, _FOOTER) and not (is_paid and len(players) > 2)

    def _remove_totals(self) -> None:
        """Those above or among the players, if they add up."""
        listing, words = self._listing, words_for("total")
        lines = listing.players
        called = [x for x in lines[:TYPED_BY_HAND] if has_pattern(str(x.name), _TOTAL)]
        called += [x for x in lines[TYPED_BY_HAND:] if str(x.name).lower() in words]
        if not called:
            return
        rows = {line.row for line in called}
        others = [line for line in lines if line.row not in rows]
        whole, found = totals.chips_of(others), []
        for line in called:
            size = rough_size(line.chips)
            if math.isclose(size, whole) or totals.is_a_subtotal(others, line.row, size):
                listing.skip(line.row, line.text, "a total")
                listing.has_had_a_total = True
                found.append(line.row)
        listing.remove_rows(found)

    def _query_labels(self) -> None:
        """A row called Entries is believed, with a CHECK. A small Kitty, unpaid, is refused."""
        listing, lines = self._listing, self._listing.players
        if len(lines) > TYPED_BY_HAND:
            lines = lines[:20] + lines[-20:]
        in_money = [x for x in lines if has_currency(x.chips)]
        if 0 < 2 * len(in_money) < len(lines):
            self._refuse_as_unsure(in_money[0], "write the chips as the others are")
        plain = [x for x in lines if not has_pattern(str(x.name), _MAY_BE_A_FEE)]
        smallest = min(filter(None, (rough_size(x.chips) for x in plain)), default=0)
        for line in (x for x in lines if x not in plain):
            is_small = 0 < rough_size(line.chips) < _FAIR_SHARE * smallest
            if is_small and not rough_size(line.prize) and _stands_as_a_fee_does(line, plain):
                self._refuse_as_unsure(line, "add a surname to the name")
            if is_small or has_pattern(str(line.name), _FOOTER):
                question = f"is {quoted(line.name)} a player?"
                listing.doubt(line.row, f"{question} It was counted; if not, delete the row")

    def _refuse_as_unsure(self, line: PlayerLine, remedy: str) -> NoReturn:
        advice = f"If so, {remedy}; if not, delete it"
        self._listing.refuse(line.row, f"is {quoted(line.text)} a player? {advice}")

    def _name(self, row: Row) -> object:
        if len(self._names) == 1:
            return "" if (name := row.cell(self._names[0])) is None else name
        return " ".join(str(row.cell(x)) for x in self._names if not is_blank(row.cell(x)))

    def _take_plain_row(self, row: Row, chips: str) -> None:
        """As `_take_player`, in half the time where there are only names, chips and prizes."""
        if not self._is_simple:
            self._take_player(row, chips)
            return
        prize = None if self._prize is None else row.cells[self._prize]
        line = PlayerLine(row.number, row.cells[self._names[0]], chips, prize)
        self._listing.players.append(line)
        self._last_rows.append(row)
        if prize or (self._prize is not None and not self._gap):
            self._take_prize(row)

    def _take_player(self, row: Row, chips: object) -> None:
        listing, name, prize = self._listing, self._name(row), row.cell(self._prize)
        if len(listing.players) <= TYPED_BY_HAND:
            self._query_a_typed_row(row, name, chips)
        if row.is_cut_at_spaces:
            self._query_a_row_cut_at_spaces(row, name, chips)
        if self._night_column is not None:
            self._query_another_night(row, name, prize)
        extras = row.cell(self._adjustment), row.cell(self._bounty)
        listing.players.append(PlayerLine(row.number, name, chips, prize, *extras))
        self._last_rows.append(row)
        has_a_place = self._prize is not None and (prize or not self._gap)
        is_in = chips not in (0, "0") or rough_size(prize)  # one who is out leaves no gap
        if not (has_a_place and is_in and self._take_prize(row)):
            self._require_whole_amounts(row)

    def _query_a_typed_row(self, row: Row, name: object, chips: object) -> None:
        listing = self._listing
        others = (x for n, x in enumerate(row.cells) if n not in self._names and not is_figure(x))
        if rough_size(chips) and any(has_pattern(str(x), "OUT CLOSE? $") for x in others):
            listing.doubt(row.number, f"is {quoted(row.text)} out? If so, delete the row")
        elif rough_size(chips) and self._has_another_status(row):
            advice = "if anyone is out, give them 0 chips"
            listing.doubt(row.number, f"{quoted(row.text)} is marked unlike the first; {advice}")
        if unheaded := [x for x in map(row.cell, self._unheaded) if not is_blank(x)]:
            cells = quoted(Row(0, unheaded).text)
            listing.note(row.number, f"skipped {cells} and all beneath it, as it has no heading")
            self._unheaded = []
        is_tiny = listing.players and 100 * rough_size(chips) < rough_size(listing.players[0].chips)
        if is_tiny and re.search(rf",{re.escape(str(chips))},\d{{3}}\b", row.line) and chips != "0":
            both = f"{quoted(f'{name} {chips}')} counts as a player"
            listing.doubt(row.number, f"{both}; has a comma cut the chips in two?")

    def _has_another_status(self, row: Row) -> bool:
        """In a column such as Busted, or Still in."""
        now = {x: str(row.cell(x) or "").strip().casefold() for x in self._statuses}
        if None in self._statuses.values():
            self._statuses.update(now)
        return now != self._statuses

    def _query_a_row_cut_at_spaces(self, row: Row, name: object, chips: object) -> None:
        listing, prize = self._listing, row.cell(self._prize)
        if len(row.cells) < self._width and is_figure(prize) and rough_size(prize) < 100:
            listing.doubt(row.number, f"a cell is missing; is {quoted(prize)} a prize?")
        both = f"{name} {chips}"
        could_be_one_amount = both in row.line and re.search(r" \d{1,3} \d{3}$", both)
        is_numbered = re.fullmatch(rf"\D+ {len(listing.players) + 1}", str(name))  # Player 2 500
        if could_be_one_amount and not is_numbered:
            advice = "put a tab, a comma or two spaces between the columns"
            listing.refuse(row.number, f"{quoted(both)} could be {chips} chips or more; {advice}")

    def _query_another_night(self, row: Row, name: object, prize: object) -> None:
        """A second night is a CHECK, as it may be a date of joining; refused if prizes restart."""
        night, listing = row.cell(self._night_column), self._listing
        if is_blank(night) or self._night == str(night):
            return
        if not self._night:
            self._night = str(night)
        elif not has_pattern(f"{night} {name}", "TOTAL"):
            starts_again = rough_size(prize) > rough_size(listing.players[-1].prize)
            report = listing.refuse if starts_again else listing.doubt
            advice = "a deal is for one night, and CHOP_LOG in a workbook pays a log of several"
            report(row.number, f"{quoted(night)} looks like another night; {advice}")
            self._night_column = None


def _stands_as_a_fee_does(line: PlayerLine, players: list[PlayerLine]) -> bool:
    """Any label does at the foot, a cost does beneath any player, and a kitty does anywhere."""
    is_a_cost = line.row > players[0].row and has_pattern(str(line.name), "COST | POOL")
    is_a_kitty = pattern(r"\b<kitty>\b").search(str(line.name))
    return line.row > players[-1].row or is_a_cost or bool(is_a_kitty)


def _count_up_from_one(players: list[PlayerLine]) -> bool:
    """Whether the last rows have places in place of names, beneath players who have names."""
    last = str(players[-1].name).rstrip(".")
    count = int(last) if last.isdecimal() and len(last) < 3 else 0
    if not 0 < count < len(players) or is_figure(players[0].name):
        return False
    return [places(x.name) for x in players[-count:]] == [(n, n) for n in range(1, count + 1)]
