"""The prizes and the pool among a text's clauses."""

import math
import re
from collections.abc import Iterable

from xlchop.inputs.amounts import CURRENCY_SIGN
from xlchop.inputs.clauses import Clause
from xlchop.inputs.columns import is_amount, is_blank, is_percentage, quoted
from xlchop.inputs.listing import Listing, PrizeLine
from xlchop.inputs.places import places
from xlchop.inputs.shapes import Meaning
from xlchop.inputs.sizes import are_falling, has_currency, rough_size, total_of
from xlchop.inputs.words import pattern

_FEW_PLACES = 10


class PrizeLines:
    """Takes the prizes from clauses in their order, and gives back those that are not prizes."""

    def __init__(self, listing: Listing, *, only_prizes: bool = False) -> None:
        self._listing, self._only_prizes = listing, only_prizes
        self._heading = ""  # "prizes" or "stacks", until the next player
        self._heading_row = self._pool_row = self._words_row = 0
        self._unplaced: list[Clause] = []
        self._mentioned: list[PrizeLine] = []  # on the pool's line, or on a player's

    def take(self, clauses: Iterable[Clause], *, has_players: bool) -> list[Clause]:
        """Without `has_players`, lines such as "1. 45,000" are stacks, if no heading says more."""
        rest = [clause for clause in clauses if not self._take(clause, has_players)]
        self._take_the_unplaced()
        return rest

    def finish(self, *, are_wanted: bool) -> None:
        """Mentioned prizes count unless others start at first place. All are held to the pool."""
        listing = self._listing
        if self._mentioned:
            spans = {places(x.place) or (1, 1) for x in listing.prizes if not is_blank(x.amount)}
            if any(first == 1 for first, _ in spans):
                listing.note(
                    self._mentioned[0].row, "skipped the prizes here, as others are listed"
                )
                self._mentioned = []
            listing.prizes += [x for x in self._mentioned if places(x.place) not in spans]
        if are_wanted and listing.pool and listing.prizes:
            self._hold_to_the_pool()

    def query_a_total_of_100(self) -> None:
        """Beside a buy-in, 50/30/20 is as likely to be percentages."""
        listing, cells = self._listing, [line.amount for line in self._listing.prizes]
        is_bare = not any(has_currency(cell) or is_percentage(cell) for cell in cells)
        if is_bare and len(cells) > 1 and math.isclose(total_of(listing.prizes), 100):
            advice = "if they are percentages, add % and give --pool"
            listing.doubt(listing.prizes[0].row, f"the prizes add up to 100; {advice}")

    def _take(self, clause: Clause, has_players: bool) -> bool:
        match clause.meaning:
            case Meaning.PLAYER:
                is_plain = not self._heading and "prize" not in clause.fields
                return not is_plain and self._take_from_a_player(clause)
            case Meaning.PRIZE:
                return self._take_placed(clause, has_players)
            case Meaning.AMOUNTS:
                return self._take_amounts(clause)
            case Meaning.POOL:
                self._listing.take_pool(clause.row, clause.fields["pool"])
                self._mentioned += [PrizeLine(clause.row, None, x) for x in clause.amounts]
                self._pool_row = clause.row
                return True
            case Meaning.WORDS | Meaning.FACT:
                self._words_row = clause.row
                if clause.form.has("STACKS"):
                    self._heading = "stacks"
                elif clause.form.has("PRIZES") or clause.form.has("^ FILLER* POOL $"):
                    self._heading, self._heading_row = "prizes", clause.row
        return False

    def _take_from_a_player(self, clause: Clause) -> bool:
        fields, form = clause.fields, clause.form
        if self._heading == "prizes" and form.has("^ (INDEX | NUMBER) ((?! STACK) .)* MONEY"):
            self._listing.prizes.append(PrizeLine(clause.row, fields["index"], fields["chips"]))
            self._listing.note(clause.row, f"took {quoted(clause.text)} as a prize, not a player")
            return True
        is_in_the_list = self._heading == "prizes" and clause.row == self._heading_row
        if is_in_the_list and not form.has("^ WORD+ MARK* MONEY"):
            advice = 'list them in figures, as in "Prizes: 300/180/120"'
            self._listing.refuse(clause.row, f"{quoted(clause.text)} is not a prize; {advice}")
        self._heading = ""
        if "prize" in fields:
            self._mentioned.append(PrizeLine(clause.row, fields["place"], fields["prize"]))
        return False

    def _take_placed(self, clause: Clause, has_players: bool) -> bool:
        form, place, prize = clause.form, clause.fields["place"], clause.fields["prize"]
        is_expected = self._heading == "prizes" or self._only_prizes
        is_only_numbered = not form.has("PLACE", "place") and not form.has("MONEY", "prize")
        if is_only_numbered and not is_expected and (self._heading == "stacks" or not has_players):
            return False
        is_a_pair = form.has("^ NUMBER (?! COLON) MARK* NUMBER $") and are_falling((place, prize))
        if is_a_pair and is_expected and not self._listing.prizes:  # 70 30
            self._unplaced.append(clause._replace(amounts=(place, prize)))
            return True
        taken = self._mentioned if clause.row == self._pool_row else self._listing.prizes
        taken.append(PrizeLine(clause.row, place, prize))
        if "name" in clause.fields and not self._only_prizes:
            self._listing.note(clause.row, f"took {quoted(clause.text)} as a prize, not a player")
        elif form.has("ANY_WORD", "remark"):
            self._listing.skip(clause.row, clause.fields["remark"], "after a prize")
        return True

    def _take_amounts(self, clause: Clause) -> bool:
        if self._heading == "stacks":
            return False
        is_money = all(map(pattern(CURRENCY_SIGN).search, clause.amounts))  # 500 RON may be Ron's
        shares_the_pool = self._listing.pool and all(map(is_percentage, clause.amounts))
        is_expected = self._only_prizes or is_money or shares_the_pool
        is_unlabelled = clause.row != self._words_row  # not "Tournament #: 4471"
        if not (self._heading == "prizes" or (is_expected and is_unlabelled)):
            return False
        if clause.row == self._heading_row:
            self._heading = ""  # the list is whole
            if clause.form.has("^ NUMBER $") and int(clause.text) < _FEW_PLACES:
                advice = 'List the prizes, as in "Prizes: 300/180/120", or delete it'
                question = f"is {clause.text} a prize, or how many are paid?"
                self._listing.refuse(clause.row, f"{question} {advice}")
        prizes = self._listing.prizes
        last = places(prizes[-1].place) if prizes else None
        if last and (placed := _as_the_prize_for(last[1] + 1, clause)):
            prizes.append(placed)
        else:
            self._unplaced.append(clause)
        return True

    def _take_the_unplaced(self) -> None:
        """They wait till now, since "1 500" is first prize above "2 300", and 1,500 alone."""
        listing, lists = self._listing, self._unplaced
        placed = [_as_the_prize_for(place, clause) for place, clause in enumerate(lists, 1)]
        if all(placed) and len(placed) + len(listing.prizes) > 1:
            listing.prizes[:0] = filter(None, placed)
            return
        for clause in lists:
            is_alone = len(lists) == len(clause.amounts) == 1
            amounts = self._one_or_several(clause) if is_alone else clause.amounts
            listing.prizes += [PrizeLine(clause.row, None, amount) for amount in amounts]

    def _one_or_several(self, clause: Clause) -> tuple[str, ...]:
        """Alone, 500,300,200 is three prizes, since its groups fall."""
        (text,) = clause.amounts
        groups = re.split("[ ,]", text)
        is_a_list = all(x[:1] in "123456789$£€" and is_amount(x) for x in groups)
        if is_a_list and are_falling(groups) and not re.fullmatch(r"\d+,\d\d ?€", text):
            return tuple(groups)
        if re.search(r"\d \d{3} (?!000)\d{3}", text):
            cause = f"{quoted(text)} could be one prize or several; put a / between prizes"
            self._listing.refuse(clause.row, cause)
        return (text,)

    def _hold_to_the_pool(self) -> None:
        listing = self._listing
        total, (row, _, first) = total_of(listing.prizes), listing.prizes[0]
        whole = 100 if is_percentage(first) else rough_size(listing.pool)
        is_bare = not any(is_percentage(x.amount) or has_currency(x.amount) for x in listing.prizes)
        if is_bare and math.isclose(total, 100) and whole != 100:
            report = listing.note if self._mentioned else listing.doubt
            report(row, "the prizes add up to 100, so they were read as percentages of the pool")
            paid = (line for line in listing.prizes if not is_blank(line.amount))
            listing.prizes = [line._replace(amount=f"{line.amount}%") for line in paid]
        elif self._mentioned and not math.isclose(total, whole):
            listing.doubt(row, f"the prizes do not add up to {quoted(listing.pool)}")


def _as_the_prize_for(place: int, clause: Clause) -> PrizeLine | None:
    """If its first number is that place: 3 200 or 3,200 as 200 for third."""
    found = re.fullmatch(rf"{place}[ ,\t|;]+(?!0\d)(.+)", clause.text)
    return PrizeLine(clause.row, place, found[1]) if found and is_amount(found[1]) else None
