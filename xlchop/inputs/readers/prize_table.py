"""The rows under a header that names a column of prizes."""

import re

from xlchop.inputs.amounts import TIMES_A_THOUSAND
from xlchop.inputs.clauses import has_pattern
from xlchop.inputs.columns import is_blank, is_percentage, quoted
from xlchop.inputs.headings import Fit, Role, heading
from xlchop.inputs.listing import Listing, PrizeLine, Row
from xlchop.inputs.places import places
from xlchop.inputs.plurals import plural
from xlchop.inputs.readers.one_entry import figure_and_remark
from xlchop.inputs.sizes import is_figure
from xlchop.inputs.words import pattern

_CUT_THOUSANDS = re.compile(r"0\d\d\b")
_IN_THOUSANDS = rf"\b(?:k|m|000s?|<thousand>|<lakh>|<million>|<crore>)\b|{TIMES_A_THOUSAND}"
_A_LABEL = "^ FILLER* (TOTAL | POOL | FACT | COST | POT | SUM | UNSURE | BOUNTY) (?! WORD)"


class PrizeTable:
    def __init__(self, listing: Listing, header: Row, roles: dict[Role, list[int]]) -> None:
        self._listing, self._width = listing, len(header.cells)
        columns = _columns_to_read(listing, header, roles)
        self._names = columns.get(Role.NAME, [])
        self._column = first = {role: group[0] for role, group in columns.items() if group}
        self._place = first.get(Role.PLACE)
        self._prize = first.get(Role.PRIZE, first.get(Role.PERCENT))
        self._gap: PrizeLine | None = None  # a row with no prize
        self._has_ended = False  # at a blank row, or other line, beneath its rows

    def take(self, row: Row) -> bool:
        """Whether the row has a figure where the header has one."""
        self._has_ended |= not row.filled and bool(self._listing.prizes)
        place = row.cell(self._place)
        if is_blank(place) and has_pattern(row.text, _A_LABEL):
            return False
        is_a_name = self._has_ended and str(place).isalpha()  # a player called First
        is_placed = is_blank(place) or (places(place) and not is_a_name)
        is_paid = is_figure(figure_and_remark(row.cell(self._prize))[0])
        return bool(is_placed and is_paid) and self._take_prize(row)

    def take_misfit(self, row: Row) -> bool:
        """Whether any other row is of this table. Its fault is named when the prizes are read."""
        place = row.cell(self._place)
        is_placed = places(place) or (str(place)[:1].isdigit() and is_figure(row.cell(self._prize)))
        if is_placed and not self._has_ended:
            if not self._take_prize(row):
                self._listing.skip(row.number, row.text, "no prize")
            return True
        self._has_ended = bool(self._listing.prizes)
        return False

    def _take_prize(self, row: Row) -> bool:
        place, amount = row.cell(self._place), self._figure(row, self._prize)
        if is_blank(amount) or amount in ("-", "–", "—"):
            self._gap = self._gap or PrizeLine(row.number, place, None)
            return False
        self._require_whole_amounts(row)
        if isinstance(place, str) and place.isalpha() and has_pattern(place, "^ TOTAL $"):
            self._listing.skip(row.number, f"{place} {amount}", "a total")
            return True
        if not is_blank(last := row.cell(self._column.get(Role.LAST_PLACE))):
            place = f"{place}-{last}"
        if Role.PRIZE not in self._column and not is_percentage(amount):
            amount = f"{amount}%"
        if self._gap:  # refused later, unless the prizes have places
            self._listing.prizes.append(self._gap)
            self._gap = None
        self._listing.prizes.append(PrizeLine(row.number, place, amount))
        return True

    def _figure(self, row: Row, column: int | None) -> object:
        figure, remark = figure_and_remark(row.cell(column))
        if remark:
            self._listing.skip(row.number, remark, "after an amount")
        return figure

    def _require_whole_amounts(self, row: Row) -> None:
        """An amount that was cut at its comma leaves a cell too many, or one of 000.

        Only a last cell such as "00 €" changes nothing.
        """
        if len(row.cells) <= self._width and not _CUT_THOUSANDS.match(str(row.cell(self._prize))):
            return
        extra = [cell for cell in row.cells[self._width :] if not is_blank(cell)]
        has_cut_form = re.search(r"\b\d{1,3},\d{3}\b" if extra else r"\b\d{1,3},0\d\d\b", row.line)
        is_cut = has_cut_form and not any(has_cut_form[0] in str(x) for x in row.cells)
        has_more = any(
            has_pattern(str(x), "FIGURE | MULTIPLIER") and x[:3] != "00 " for x in map(str, extra)
        )
        if is_cut or (row.line and has_more):
            cause = "has a comma inside an amount, or more figures than the header has columns"
            advice = "quote the amount, or take its comma out"
            self._listing.refuse(row.number, f"{quoted(row.line)} {cause}; {advice}")
        if extra:
            self._listing.skip(row.number, Row(0, extra).text, "beyond the header's columns")


def _columns_to_read(
    listing: Listing, header: Row, columns: dict[Role, list[int]]
) -> dict[Role, list[int]]:
    for role in (Role.CHIPS, Role.PRIZE, Role.ADJUSTMENT, Role.BOUNTY):
        titles = [quoted(header.cells[column]) for column in columns.get(role, [])]
        if len(titles) > 1:
            both = f"both {titles[0]} and {titles[1]} could be the {role.value} column"
            listing.refuse(header.number, f"{both}; rename or remove one")
        is_scaled = titles and pattern(_IN_THOUSANDS).search(titles[0])
        if is_scaled and role is Role.CHIPS:
            listing.note(
                header.number, f"{titles[0]} was not multiplied out, which changes no share"
            )
        elif is_scaled:
            advice = "write the amounts in full, and take the multiplier out of the heading"
            listing.refuse(header.number, f"{titles[0]} scales its column; {advice}")
    if Role.PERCENT in columns:
        is_bare = str(header.cells[columns[Role.PERCENT][0]]).strip() == "%"
        is_share_of_chips = is_bare and Role.CHIPS in columns and Role.PLACE not in columns
        if Role.PRIZE in columns or is_share_of_chips:
            del columns[Role.PERCENT]
    used = {column for group in columns.values() for column in group}
    if unused := [x for c, x in enumerate(header.cells) if c not in used and not is_blank(x)]:
        names = ", ".join(map(quoted, unused[:8]))
        listing.note(header.number, f"skipped the {plural(len(unused), 'column')} {names}")
    for title in filter(_could_be_the_count, unused if Role.CHIPS in columns else ()):
        counted = quoted(header.cells[columns[Role.CHIPS][0]])
        listing.doubt(header.number, f"the chips are from {counted}; should {quoted(title)} count?")
    return columns


def _could_be_the_count(title: object) -> bool:
    found = heading(title)
    return bool(found and found.role is Role.CHIPS and found.fit < Fit.SECOND_BEST)
