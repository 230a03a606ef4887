"""Rows of cells, from a text or a sheet. A row that fits the header above it is believed."""

import re
from collections.abc import Iterable

from xlchop.inputs.columns import is_amount, is_blank, is_percentage, quoted
from xlchop.inputs.headings import Role, header_roles
from xlchop.inputs.in_text import bare_figure, has_currency, is_figure, rough_size
from xlchop.inputs.labels import POOLS, SURE_LABELS, Label, fact_label, label_of, opening_label
from xlchop.inputs.listing import Listing, PlayerLine, PrizeLine, Row, Wanted
from xlchop.inputs.places import is_place_label, places
from xlchop.inputs.plurals import plural
from xlchop.inputs.readers import doubtful_players, free_lines, mentioned_prizes, non_players
from xlchop.inputs.readers.prize_lines import PrizeLines, is_prize_line
from xlchop.inputs.readers.skipped_lines import account_for, could_hold_a_stack
from xlchop.inputs.words import pattern

_CUT_THOUSANDS = re.compile(r"0\d\d\b")
_NIGHT = pattern(r"\W*(?:<night>[\W_]*){1,2}(?:no|number|id|name)?\W*")
# For lower case, since ignoring case is slow on a million rows.
_OPENS_LIKE_A_PRIZE = re.compile(pattern(r'\d|<place> |<prizes>|<payout>|[^":]*+:').pattern)


def read(source: str, rows: Iterable[Row], wanted: Wanted) -> Listing:
    """The tables under headers and the lines of prizes; and, failing those, the free lines."""
    listing = Listing(source)
    prize_lines = PrizeLines(listing, only_prizes=not wanted.players)
    table: _PrizeTable | None = None
    outside: list[Row] = []
    for row in rows:
        doubtful_players.query_if_out(listing, row)
        if _OPENS_LIKE_A_PRIZE.match(row.line.lower()) and _take_cut_prize(prize_lines, row):
            continue
        if (table and table.take(row)) or not row.filled:
            continue
        typed = row.line if row.line and '"' not in row.line else row.text
        roles = header_roles(row.cells) if len(row.filled) > 1 else {}
        # In a table, "Chip,oops" is a bad row.
        if len(roles) > 1 or (roles and not table and not is_prize_line(typed)):
            listing.is_declared |= Role.CHIPS in roles or not wanted.players
            table = (_PlayerTable if Role.CHIPS in roles else _PrizeTable)(listing, row, roles)
        elif not (table and table.has_prize(row)) and prize_lines.take(row.number, typed):
            if Role.PRIZE in header_roles(row.filled):  # a title, such as Payouts
                table = None
        elif not (table and table.take_misfit(row)):
            outside.append(row)
    prize_lines.finish()
    if listing.is_declared:
        for row in outside:
            account_for(listing, row.number, row.text)
        non_players.remove_non_players(listing)
        doubtful_players.query_the_unlike(listing)
    else:
        free_lines.read(listing, outside, wanted)
    mentioned_prizes.take_mentioned_prizes(listing, wanted)
    return listing


def _take_cut_prize(prize_lines: PrizeLines, row: Row) -> bool:
    """Take a line such as "1st: $1,500", which its comma has cut into cells."""
    first = " ".join(str(row.cells[0]).split()) if len(row.cells) > 1 else ""
    is_titled = first.endswith(":") or (row.is_cut_at_spaces and f"{first}:" in row.line)
    is_cut = is_prize_line(row.line) if is_titled else " " in first and is_prize_line(first)
    return is_cut and prize_lines.take(row.number, row.line)


class _PrizeTable:
    def __init__(self, listing: Listing, header: Row, roles: dict[Role, list[int]]) -> None:
        self._listing, self._width = listing, len(header.cells)
        columns = _columns_to_read(listing, header, roles)
        self._names = columns.get(Role.NAME, [])
        self._column = first = {role: group[0] for role, group in columns.items()}
        self._chips, self._place = first.get(Role.CHIPS), first.get(Role.PLACE)
        self._prize = first.get(Role.PRIZE, first.get(Role.PERCENT))
        self._adjustment, self._bounty = first.get(Role.ADJUSTMENT), first.get(Role.BOUNTY)
        nights = (column for column, x in enumerate(header.cells) if _NIGHT.fullmatch(str(x)))
        self._night_column, self._night = next(nights, None), ""
        self._gap: PrizeLine | None = None  # a row with no prize
        self._has_ended = False  # at a blank row, or other line, beneath its rows

    def take(self, row: Row) -> bool:
        """Whether the row has a figure where the header has one."""
        self._has_ended |= not any(row.cells) and bool(self._listing.prizes)
        place = row.cell(self._place)
        is_placed = places(place) or (is_blank(place) and not any(map(label_of, row.cells)))
        if self._has_ended and str(place).isalpha():  # a player called First
            return False
        is_paid = is_placed and is_figure(bare_figure(row.cell(self._prize)))
        return bool(is_paid) and self._take_prize(row)

    def has_prize(self, row: Row) -> bool:
        return self._chips is not None and is_figure(bare_figure(row.cell(self._prize)))

    def take_misfit(self, row: Row) -> bool:
        """Account for any other row, if it is of this table."""
        is_placed = places(row.cell(self._place))
        if not is_placed and opening_label(row.text) in SURE_LABELS:
            self._listing.skip(row.number, row.text, "a total or the like")
            return True
        is_name_and_chips = row.text[0].isalpha() and len(row.filled) == 2
        is_mistyped = self._listing.is_declared and is_figure(row.cell(self._prize))
        if self._has_ended or not (is_placed or (is_mistyped and not is_name_and_chips)):
            self._has_ended = len(self._listing.prizes) > 0
            return False
        if not self._take_prize(row):  # a mistyped place is refused when the prizes are read
            self._listing.skip(row.number, row.text, "no prize")
        return True

    def _take_prize(self, row: Row) -> bool:
        place, amount = row.cell(self._place), bare_figure(row.cell(self._prize))
        if is_blank(amount) or amount in ("-", "–", "—"):
            self._gap = self._gap or PrizeLine(row.number, place, None)
            return False
        self._require_whole_amounts(row)
        if not is_blank(last := row.cell(self._column.get(Role.LAST_PLACE))):
            place = f"{place}-{last}"
        if Role.PRIZE not in self._column and not is_percentage(amount):
            amount = f"{amount}%"
        if self._gap:  # refused later, unless the prizes have places
            self._listing.prizes.append(self._gap)
            self._gap = None
        self._listing.prizes.append(PrizeLine(row.number, place, amount))
        return True

    def _require_whole_amounts(self, row: Row) -> None:
        """An amount that was cut at its comma leaves a cell too many, or one of 000.

        Only a last cell such as "00 €" changes nothing.
        """
        if len(row.cells) <= self._width and not _CUT_THOUSANDS.match(str(row.cell(self._prize))):
            return
        extra = [cell for cell in row.cells[self._width :] if not is_blank(cell)]
        has_cut_form = re.search(r"\b\d{1,3},\d{3}\b" if extra else r"\b\d{1,3},0\d\d\b", row.line)
        is_cut = has_cut_form and not any(has_cut_form[0] in str(x) for x in row.cells)
        if is_cut or (
            row.line and any(is_figure(x) and not str(x).startswith("00 ") for x in extra)
        ):
            cause = "has a comma inside an amount, or more figures than the header has columns"
            advice = "quote the amount, or take its comma out"
            self._listing.cannot_explain(row.number, f"{quoted(row.line)} {cause}; {advice}")


class _PlayerTable(_PrizeTable):
    """Players, with or without prizes beside them."""

    def take(self, row: Row) -> bool:
        name, chips, spare = self._name(row), row.cell(self._chips), len(row.cells) - self._width
        fact = fact_label(row.line)
        if fact and (spare > 0 or label_of(name) is not fact):  # Total: 60,500
            return False
        if spare or not str(chips).isdecimal():  # few rows of a long file need more thought
            self._has_ended |= not any(row.cells) and bool(self._listing.players)
            chips, seated = bare_figure(chips), self._listing.players
            is_money = has_currency(chips) and seated and not has_currency(seated[0].chips)
            if not is_figure(chips) or (is_money and places(name)):
                return False
        is_short = spare < 0 and bool(len(row.filled) <= 2 or fact)
        if is_short and is_place_label(name):
            return False
        self._take_player(row, name, chips, fits=not (is_short or self._has_ended))
        return True

    def take_misfit(self, row: Row) -> bool:
        listing, name, chips = self._listing, self._name(row), row.cell(self._chips)
        label = opening_label(row.text)
        if label in POOLS:
            listing.pool = next(filter(is_amount, row.cells), listing.pool)
        is_aside = is_blank(chips) or "/" in str(chips) or fact_label(row.text)
        is_remark = len(row.filled) == 1 and (self._names or " " in row.text.strip())
        if is_remark and row.line and not label and could_hold_a_stack(row.text, listing.players):
            listing.cannot_explain(row.number, f"{quoted(row.text)} does not fit the header")
        if is_remark or (label and is_aside and not places(row.cell(self._place))):
            return False
        if not is_blank(chips):
            self._take_player(row, name, chips, fits=True)  # refused when the chips are read
        elif not self._take_prize(row):
            listing.skip(row.number, row.text, "no chips", doubtful=not is_blank(name))
        elif not is_blank(name):
            listing.doubt(row.number, f"skipped {quoted(name)} (no chips), but kept the prize")
        return True

    def _name(self, row: Row) -> object:
        if len(self._names) == 1:
            return row.cell(self._names[0])
        return " ".join(str(row.cell(x)) for x in self._names if not is_blank(row.cell(x)))

    def _take_player(self, row: Row, name: object, chips: object, *, fits: bool) -> None:
        listing, prize = self._listing, row.cell(self._prize)
        extras = row.cell(self._adjustment), row.cell(self._bounty)
        if row.is_cut_at_spaces:
            fits = fits and label_of(name) not in (Label.STAKES_OR_NAME, Label.BLIND_OR_NAME)
            if len(row.cells) < self._width and is_figure(prize) and rough_size(prize) < 100:
                listing.doubt(row.number, f"a cell is missing; is {quoted(prize)} a prize?")
            if (both := f"{name} {chips}") in row.line and re.search(r" \d{1,3} \d{3}$", both):
                report = listing.cannot_explain if listing.doubted_rows else listing.doubt
                report(row.number, f"{quoted(both)} was read as {chips} chips; is it more?")
        if self._night_column is not None:
            self._query_another_night(row, name, prize)
        listing.players.append(PlayerLine(row.number, name, chips, prize, fits, *extras))
        if len(row.cells) > self._width:
            self._require_whole_amounts(row)
        has_a_place = self._prize is not None and (prize or not self._gap)
        if has_a_place and (chips not in (0, "0") or rough_size(prize)):  # one out leaves no gap
            self._take_prize(row)

    def _query_another_night(self, row: Row, name: object, prize: object) -> None:
        """A second night is a CHECK, as it may be a date of joining; refused if prizes restart."""
        night, listing = row.cell(self._night_column), self._listing
        if is_blank(night) or Label.TOTAL in (label_of(night), label_of(name)):
            return
        self._night = self._night or str(night)
        if self._night != str(night):
            starts_again = rough_size(prize) > rough_size(listing.players[-1].prize)
            report = listing.cannot_explain if starts_again else listing.doubt
            advice = "a deal is for one night, and CHOP_LOG in a workbook pays a log of several"
            report(row.number, f"{quoted(night)} looks like another night; {advice}")
            self._night_column = None


def _columns_to_read(
    listing: Listing, header: Row, columns: dict[Role, list[int]]
) -> dict[Role, list[int]]:
    for role in (Role.CHIPS, Role.PRIZE, Role.ADJUSTMENT, Role.BOUNTY):
        if len(columns.get(role, [])) > 1:
            both = " and ".join(quoted(header.cells[column]) for column in columns[role][:2])
            cause = f"both {both} could be the {role.value} column; rename or remove one"
            listing.cannot_explain(header.number, cause)
    if Role.PERCENT in columns:
        is_bare = str(header.cells[columns[Role.PERCENT][0]]).strip() == "%"
        is_share_of_chips = is_bare and Role.CHIPS in columns and Role.PLACE not in columns
        if Role.PRIZE in columns or is_share_of_chips:
            del columns[Role.PERCENT]
    used = {column for group in columns.values() for column in group}
    if unused := [x for c, x in enumerate(header.cells) if c not in used and not is_blank(x)]:
        names = ", ".join(map(quoted, unused[:8]))
        listing.note(header.number, f"skipped the {plural(len(unused), 'column')} {names}")
    return columns
