"""Prizes written as lines: "1st: $500", "Prizes: 500, 300, 200", or amounts under a title."""

import re

from xlchop.inputs import in_text
from xlchop.inputs.columns import is_amount, is_percentage, quoted
from xlchop.inputs.headings import Fit, Role, heading
from xlchop.inputs.in_text import are_falling, figures_in, has_currency, rough_size
from xlchop.inputs.labels import label_of
from xlchop.inputs.listing import Listing, PrizeLine
from xlchop.inputs.places import PLACE, is_place_label
from xlchop.inputs.readers.mentioned_prizes import take_pool_line
from xlchop.inputs.words import pattern

_LIST_BREAK = re.compile(r", | ?[/;|] ?| - | and ")
_POOL = pattern(r"\b<pool>\b")
_PAYS = pattern(r"^ <pays>\b")
# Not "Paying 3", which counts the places.
_PAYING = pattern(r"^<paying>:? ?(?=\d+<ordinal_ending>\b|\W?\d\S*(?: ?€)?(?: ?/|, | \W))")
_AFTER_A_PLACE = r"(?=[ :;=|)–—-]|,(?!\d{3}\b)|(?<=\D),)"
_OPENING_PLACE = pattern(rf"(?!0){PLACE}{_AFTER_A_PLACE}(?=.*\d)")
_BEFORE_NEXT_PLACE = pattern(r"(?:[,;/|] ?| )(?=\d+(?:st|nd|rd|th|er|e|º|°|[:.)] )|platz \d)")
_BEFORE_THE_PRIZES = pattern(r"[.,;!]? (?=<paying>|<prizes>|<payout>)|[.!] (?=<pool>|1st\b)")
# A title has no figure in it but a count, as in "Prizes for 3 players:".
_TITLE = r"[^\W\d](?:(?!R\$)[^\d:$£€|]|\b\d\d?(?= [a-z]+:|\):))*"
_TITLE_AND_REST = pattern(rf"(?P<title>{_TITLE})[:|,; ]+(?P<rest>.*)")
_COULD_BE_A_PLAYER = pattern(r"<prize_or_name>[^\w$£€]+[\d.,' ]+[km]?(?: <chips>)?")
_FIRST_OF_A_LIST = re.compile(r"1[.):;| ].*[^\W\d]{2}")  # of players, straight after the prizes
_LONGEST_LINE = 5000


class PrizeLines:
    """Takes the prizes from among a text's lines."""

    def __init__(self, listing: Listing, *, only_prizes: bool = False) -> None:
        self._listing, self._only_prizes = listing, only_prizes
        self._under_title = only_prizes
        self._above = ""  # the line before, unless it was about prizes
        self._unplaced: list[tuple[int, str]] = []

    def take(self, row: int, line: str) -> bool:
        """Whether the line was about prizes."""
        if len(line) > _LONGEST_LINE:
            return False
        text = _PAYING.sub("Prizes: ", in_text.without_asides(in_text.plain_line(line)))
        has_pool = _POOL.search(text) and take_pool_line(self._listing, row, text)
        if has_pool or self._take_title(text):
            return True
        if self._listing.prizes and _FIRST_OF_A_LIST.match(text) and not self._only_prizes:
            self._under_title = False
        titled = _TITLE_AND_REST.fullmatch(text)
        if titled and _names_prizes(titled["title"], text):
            taken = self._take_prizes(row, titled["rest"], expected=True)
            if taken and _COULD_BE_A_PLAYER.fullmatch(text) and not self._only_prizes:
                self._listing.doubt(row, f"{quoted(text)} was read as a prize; is it a player?")
        else:
            could_be_a_name = pattern("<winner>").match(text) and re.search("[$£€]", self._above)
            is_allowed = self._under_title or not could_be_a_name  # among stacks in money
            taken = is_allowed and self._take_prizes(row, text, expected=self._under_title)
        self._above = "" if taken else text
        if not taken and not self._only_prizes and (figures_in(text) or self._unplaced):
            self._under_title = False
        return taken or take_pool_line(self._listing, row, text)

    def finish(self) -> None:
        """Amounts with no place wait till now, since "500 300" alone is two prizes."""
        texts = [text for _, text in self._unplaced]
        numbered = [re.fullmatch(rf"{n}[ ,](\S+\D*)", text) for n, text in enumerate(texts, 1)]
        are_numbered = all(numbered) and (len(texts) > 1 or re.match(r"1,\d{4}", "".join(texts)))
        for (row, text), found in zip(self._unplaced, numbered, strict=True):
            listed = listed_amounts(text, alone=len(texts) == 1)
            if found and are_numbered:
                listed = [found[1]]
            if len(texts) == 1 and listed == [text] and re.search(r"\d \d{3} (?!000)\d{3}", text):
                cause = f"{quoted(text)} could be one prize or several; put a / between prizes"
                self._listing.cannot_explain(row, cause)
            self._listing.prizes += [PrizeLine(row, None, amount) for amount in listed]

    def _take_title(self, text: str) -> bool:
        found = heading(text)
        if not found or found.role not in (Role.CHIPS, Role.PRIZE, Role.PERCENT):
            return False
        if found.fit is Fit.POSSIBLE and is_amount(self._above):  # Cash, with his chips beneath
            return False
        self._under_title = self._only_prizes or found.role is not Role.CHIPS
        return found.fit < Fit.IN_A_PHRASE  # a longer title is noted, in case it is a name

    def _take_prizes(self, row: int, text: str, *, expected: bool) -> bool:
        listed, figures = listed_amounts(text, alone=True), [x[0] for x in figures_in(text)]
        if listed and (expected or all(has_currency(x) and x in figures for x in listed)):
            self._unplaced.append((row, text))
            return True
        parts = [part for part in _BEFORE_NEXT_PLACE.split(text) if part.strip()]
        for pieces in (parts, [text]):
            placed = [_placed(row, piece, expected=expected) for piece in pieces]
            if placed and all(placed):
                self._listing.prizes += filter(None, placed)
                return True
        return False


def listed_amounts(text: str, *, alone: bool) -> list[str]:
    """The amounts in a line of nothing else. Falling groups of digits are a list if `alone`.

    >>> listed_amounts("500 300 200", alone=True), listed_amounts("12 500", alone=True)
    (['500', '300', '200'], ['12 500'])
    """
    text = text.removesuffix(" each")
    with_signs = re.split(r"(?<=\d) (?=R\$)|(?<=[^\d $]) (?=\d)", text)  # 70 € 30 €
    for listed in (_LIST_BREAK.split(text), text.split(), with_signs, *map(text.split, ",-")):
        if len(listed) < 2 or not all(map(is_amount, listed)):
            continue
        if not is_amount(text):
            has_place = listed == text.split() or re.fullmatch(r"\d{1,3}\.?", listed[0].strip())
            is_a_list = are_falling(listed) and not re.fullmatch(r"\d - \S+", text)
            return listed if is_a_list or not has_place else []
        is_one = any(x.startswith("0") for x in listed) or re.fullmatch(r"\d+,\d\d ?€", text)
        if alone and are_falling(listed) and not is_one:
            return listed
    return [text] if is_amount(text) else []


def _names_prizes(title: str, text: str) -> bool:
    fit, role = heading(title) or (None, None)
    is_clear = fit in (Fit.EXACT, Fit.USUAL) or (fit is Fit.IN_A_PHRASE and ":" in text)
    return role is Role.PRIZE and is_clear and not (label_of(title) or pattern(PLACE).match(text))


def _placed(row: int, text: str, *, expected: bool) -> PrizeLine | None:
    """A place and its prize, perhaps with a name or a percentage beside it."""
    found = _OPENING_PLACE.match(text)
    if not found or not (prize := _prize_in(rest := text[found.end() :])):
        return None
    before, pays = _PAYS.subn("", rest.partition(prize)[0])
    has_name, is_label = bool(re.search(r"[^\W\d]", before)), pays or is_place_label(found[0])
    has_chips = any(rough_size(x[0]) > 99 and x[0] != prize for x in figures_in(rest))
    is_money = has_currency(prize) or (is_percentage(prize) and not has_name)
    # "1. Ann $45,000" is a numbered list of stacks, where "1st Ann $45,000" is a result.
    is_sure = (is_money and is_label) if has_name else (is_money or is_label)
    has_chips |= bool(re.fullmatch(r"\d{3,}", found[0]))  # as a row of totals opens
    is_likely = is_money or not has_name
    if (is_sure and not has_chips) or (is_likely and expected):
        return PrizeLine(row, found[0].strip(), prize)
    return None


def _prize_in(text: str) -> str | None:
    """The one figure that can be the prize: money before a percentage, and not in brackets."""
    figures = figures_in(re.sub(r"^ ?-(?=\S)|^:,", " ", text))
    unbracketed = [x[0] for x in figures if not re.search(r"\([^)]*$", x.string[: x.start()])]
    money = [x for x in unbracketed if not is_percentage(x)]
    money = money or [x[0] for x in figures if not is_percentage(x[0])]
    chosen = [x for x in money if has_currency(x)] or money or unbracketed
    is_multiplied = re.search(r"\d ?[x×]|[x×] ?\d", text) and not re.search(r"[a-wyz]", text)
    return chosen[0] if len(chosen) == 1 and not is_multiplied else None


def with_prizes_apart(line: str) -> list[str]:
    """A line, cut in two if it ends with a sentence of prizes.

    >>> with_prizes_apart("Ann 42k, Bo 31k. Paying 300/180")
    ['Ann 42k, Bo 31k', 'Paying 300/180']
    """
    found = _BEFORE_THE_PRIZES.search(line)
    head, tail = (line[: found.start()], line[found.end() :]) if found else ("", "")
    are_lists = len(figures_in(head)) > 1 and re.search(r"\d\S*[ /].*\d", tail[:99])
    is_apart = are_lists and is_prize_line(tail) and not is_prize_line(head)
    return [head, tail] if is_apart else [line]


def is_prize_line(line: str) -> bool:
    return PrizeLines(Listing("")).take(0, line) and bool(re.search(r"\d", line))
