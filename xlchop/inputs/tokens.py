"""A line of text, cut into tokens: amounts, places, seats, words and marks.

Every character but spaces and decoration is in one token. A token's kind depends on how it is
written, and never on the size of its number.
"""

import re
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from xlchop.inputs import amounts
from xlchop.inputs.amounts import (
    CHIPS,
    CURRENCY,
    CURRENCY_SIGN,
    LETTER_SIGN,
    MULTIPLIER_WORD,
    TIMES_A_THOUSAND,
)
from xlchop.inputs.places import ENDING, MEDALS, NOUN, PLACE_WORDS, THROUGH
from xlchop.inputs.words import pattern, unaccented, words_for


class Kind(IntEnum):
    # Figures.
    NUMBER = auto()  # 7 or 29: as often an age, a seat or a part of a name as an amount
    DIGITS = auto()  # 4500
    YEAR = auto()  # 1985
    AMOUNT = auto()  # 45,000 or 45k
    CHIPS = auto()  # 45,000 in chips, t2,400
    MONEY = auto()  # $500, R$ 18 mil
    TAG = auto()  # t2400 or P500, which may be a name
    PERCENT = auto()
    BIG_BLINDS = auto()
    SIGNED = auto()  # +2,000
    ARROW = auto()  # ▲2,000
    MIXED = auto()  # digits, then letters that are no currency or multiplier: 3Ok, 2pac
    UNCLEAR = auto()  # the same with a point or a comma, which no name has: x2,400

    # Numbers that are no amounts.
    CODE = auto()  # 007
    TIME = auto()  # or a date
    INDEX = auto()  # 3. or #3
    PLACE = auto()  # 3rd, Platz 3, 4-6
    SEAT = auto()
    TABLE = auto()  # Table 2
    SERIAL = auto()  # Day 2, Level 12

    # Words. Those that are known are in words.toml.
    WORD = auto()
    LOWER_WORD = auto()
    MULTIPLIER = auto()
    TOTAL = auto()
    POOL = auto()
    FACT = auto()
    COST = auto()
    BLIND = auto()
    POSITION = auto()
    PRIZES = auto()
    STACKS = auto()
    BOUNTY = auto()
    SUM = auto()  # a total, or a name
    POT = auto()  # the pool, or a name
    UNSURE = auto()
    ORDINAL = auto()  # First, Winner
    EVENT = auto()
    SMALL_TALK = auto()
    TALK = auto()
    OUT = auto()
    EMPTY = auto()
    AND = auto()
    LINK = auto()
    PAYS = auto()
    REMARK = auto()

    # Marks.
    COLON = auto()
    DASH = auto()
    COMMA = auto()
    CELL = auto()  # a tab, a bar or a semicolon
    GAP = auto()  # several spaces
    SLASH = auto()
    OPEN = auto()
    CLOSE = auto()
    STOP = auto()
    SIGN = auto()  # any other, such as + or a $ by itself


class Token(NamedTuple):
    kind: Kind
    start: int
    end: int


# The keys of words.toml for each kind. A word that is listed twice has the first.
_KNOWN_WORDS = {
    Kind.TOTAL: ("total", "in_play"),
    Kind.POOL: ("pool",),
    Kind.FACT: ("fact", "average", "entries"),
    Kind.COST: ("cost", "blinds"),
    Kind.BLIND: ("blind", "big_blinds"),
    Kind.POSITION: ("position",),
    Kind.SUM: ("total_or_name",),
    Kind.POT: ("pool_or_name",),
    Kind.UNSURE: ("unsure", "kitty", "table", "seat", "place", "currency", "dealer"),
    Kind.PRIZES: ("prize", "prizes", "payout", "paying"),
    Kind.STACKS: ("stack", "chips", "count"),
    Kind.BOUNTY: ("bounty",),
    Kind.MULTIPLIER: ("thousand", "lakh", "million", "crore", "billion"),
    Kind.ORDINAL: PLACE_WORDS,
    Kind.EVENT: ("title", "numbered"),
    Kind.OUT: ("out",),
    Kind.EMPTY: ("empty",),
    Kind.AND: ("and",),
    Kind.PAYS: ("pays",),
    Kind.LINK: ("link",),
    Kind.REMARK: ("remark",),
    Kind.TALK: ("talk",),
    Kind.SMALL_TALK: ("small_talk", "counted", "today"),
}
_LONGEST_PHRASE = 4  # words

_EMOJI = r"\u2190\u2194-\u21ff\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff"
_INVISIBLE = r"\x00-\x08\x0b-\x1f\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0f"
_DECORATION = rf"[*†‡•·▪◦●‣►~≈\"“”„«»¡¿{_EMOJI}{_INVISIBLE}\U000e0020-\U000e007f]"
_MARKS = {
    Kind.COLON: r"[-=]+>|[:：=→>]",
    Kind.DASH: r"[-–—−]+|\.{2,}|…+|_{2,}",
    Kind.COMMA: "[,，、]",
    Kind.CELL: "[\t|;；]",
    Kind.SLASH: "/",
    Kind.OPEN: r"[(\[（]",
    Kind.CLOSE: r"[)\]）]",
    Kind.STOP: "[.!?。]",
}
# Accents and vowel signs are letters too, though no regular expression says so.
_LETTER = r"(?:[^\W\d]|[\u0300-\u036f\u0900-\u0e3e\u0e40-\u0eff\u200c\u200d])"
_WORD = (
    rf"(?:(?:[^\W\d_]\.)*[^\W\d_]|mrs?|[jsd]r|st)\.(?= |$)|\?\?+|[@#'’]?[^\W\d]"
    rf"(?:{_LETTER}|\d|['’]|[-.@$&](?={_LETTER}))*+(?!(?<=\d)[.,']\d)"
)
# The end of a figure; and the end of a number that no unit or multiplier follows.
_ENDS = r"(?![^\W_]|[.,'’]\d)"
_NO_AMOUNT = rf"{_ENDS}(?! ?(?:%|{MULTIPLIER_WORD}|<big_blinds>|<chips>\W*$)(?!\w))"

# Times and dates.
_YEAR = r"(?!1950|1975|2000)(?:19[4-9]|20[0-3])\d"  # "3. Jan 2000" is a player
YEARS = frozenset(filter(re.compile(_YEAR).fullmatch, map(str, range(1900, 2100))))
_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?:\s?[ap]\.?m\b\.?| uhr)?"
_DAY = r"\d{1,4}[-/.]\d\d?(?:[-/.]\d{1,4})?"
_DATE = (
    rf"\d\d?[-/.]\d\d?[-/.]{_YEAR}|{_YEAR}[-/.]\d\d?[-/.]\d\d?|\d\d?\.\d\d?\.\d\d"
    rf"|\d\d?(?:{ENDING}|\.)?[ -](?:de |of )?<month>\.?,?[ -](?:de )?{_YEAR}"
    rf"|<month>\.? \d\d?(?:{ENDING})?,? {_YEAR}"
)
_TIME = (
    rf"(?:{_DAY},?[ T](?:{_CLOCK}|\d\d\.\d\d(?:\.\d\d)?)|{_DATE}|{_CLOCK}, {_DAY}"
    rf"|(?:<today> )?{_CLOCK}(?! \d{{3}})|\d\d? ?[ap]m){_ENDS}"
)

# Places, and the numbering of a list.
_ORDINAL = rf"(?:\d{{1,3}}(?:,\d{{3}})+|\d{{1,7}}){ENDING}"
_BEFORE_A_PRIZE = r"(?=[:\t|;=]| (?!\d{3}\b)\W*\w*\W*\d)"
_NO_NUMBER_OF_ITS_OWN = r"(?! ?\d\d?\b(?![.,]\d)(?! ?[$£€k]))"
_PLACES = (
    rf"{NOUN} ?#?\d{{1,4}}(?:[-–]\d{{1,4}})?{_NO_AMOUNT}",  # Platz 4-6
    rf"(?:^\d{{1,4}}\.?{THROUGH}|(?<=[,;:] )\d\d?[-–]){_ORDINAL}",  # 4-6th
    rf"{_ORDINAL}(?:{THROUGH}{_ORDINAL}|[-–]\d{{1,4}}{_BEFORE_A_PRIZE})?",  # 4th-6th
    rf"(?:\d{{1,4}}\.?[-–])?\d{{1,4}}\.?(?= ?<place>\b{_NO_NUMBER_OF_ITS_OWN})",  # 1. Platz
    r"\d{1,4}\.[-–]\d{1,4}\.(?!\d)",  # 4.-6.
    rf"(?:^\d{{1,4}} <to> |(?<![\w.,-])\d{{1,4}}[-–])\d{{1,4}}{_ENDS}(?![-–]\d)",  # 4-6
    rf"^\d{{1,4}} [-–&] \d{{1,4}}{_BEFORE_A_PRIZE}",  # 4 - 6: $50
)
_SPELLED_PLACE = "|".join(f"<{word}>" for word in PLACE_WORDS)
_LONE_MEDAL = rf"[{MEDALS}](?! ?(?:#?\d+(?:{ENDING}|[.):] )|<first>|<second>|<third>))"
_INDEX = r"\d{1,7}(?:\.?\)|\.(?![\d.-]))(?=.*\w)|\d\ufe0f?\u20e3"

# Figures: a number, with any currency, multiplier and unit.
_ARROWS, _SIGNS = "▲▼↑↓", "-+−"
_SPACE = r"[^\S\t]"
_SPACED_GROUPS = "|".join(
    rf"(?:{gap}\d{{3}}(?!\d|[.,'’]\d{{3}})){{1,4}}" for gap in " \xa0\u2009\u202f"
)
_DIGITS = rf"[1-9]\d{{0,2}}(?:{_SPACED_GROUPS})(?:[.,]\d\d?)?|\.?\d(?:[\d.,'’]{{0,30}}\d)?"
_NO_NAME = r"(?!(?-i:(?=[A-Z][a-z]))<also_names>(?!\w))"
# After a space, K and M may be initials: 12000 K Smith. With a small number, nobody can tell.
_BEFORE_A_NAME = r"(?:\.? (?!(?:<chips>|<currency>|<and>|<remark>)\b)[^\W\d]|[.'’][^\W\d])"
_INITIAL_OR_MULTIPLIER = rf"\d{{1,3}}(?:[.,]\d\d?)? [km](?={_BEFORE_A_NAME})"
_LONE_LETTER = rf"(?:(?-i: [km])|(?<!\d{{4}})(?<![.,]\d{{3}})(?-i: [KMB]))(?!{_BEFORE_A_NAME})"
_MULTIPLIER = rf"e[-+]?\d\d?|mm| ?bn|[kmbl]|{_SPACE}?{_NO_NAME}(?:{MULTIPLIER_WORD})|{_LONE_LETTER}"
_AFTER_A_PLACE = r"(?<=\d(?:st|nd|rd|th) )|(?<=\d(?:st|nd|rd|th): )"  # 1st RON 500, but 2. RON 45k
_CURRENCY_BEFORE = (
    rf"(?:(?:{_AFTER_A_PLACE}|(?!<also_names> )){_NO_NAME}(?:{CURRENCY}){_SPACE}?|{LETTER_SIGN})"
)
# German writes 500 Euro, with the capital.
_CURRENCY_AFTER = rf"euro|(?![a-z]+\${_SPACE}?\d){_NO_NAME}(?:<in> |d['’])?(?:{CURRENCY})"
_UNIT = rf"[%％]|{CHIPS}|(?<! )<big_blinds>|<big_blinds>(?! ante|[:=]| \d)|<blinds>(?!:? ?\d)"
_NUMBER = rf"(?:{_DIGITS})(?:[.,]--?)?(?:(?:{_MULTIPLIER})(?!\w))?"
_FIGURE = (
    rf"(?:{_CURRENCY_BEFORE}{_NUMBER}(?:{_SPACE}?(?:{_UNIT}|{_NO_NAME}<currency>(?! ?\d)))?"
    rf"|{_NUMBER}(?:{_SPACE}?(?:{_UNIT}|{_CURRENCY_AFTER}))?){_ENDS}"
)
_UNCLEAR = rf"(?:{CURRENCY_SIGN})?\w*?\d(?:\w|[.,'’]\d)*"

# At each point in a line, the first of these to match is the next token.
_WITH_DIGITS: tuple[tuple[Kind | None, str], ...] = (
    (Kind.TIME, _TIME),
    (Kind.MULTIPLIER, rf"(?:[$£€]?['’]?000['’]?s?|{TIMES_A_THOUSAND}){_ENDS}"),
    (Kind.SEAT, rf"(?!<place>)<seat> ?#?\d\d?(?:{_NO_AMOUNT}|(?=,))"),
    (Kind.TABLE, rf"<table> ?#?\d{{1,3}}{_NO_AMOUNT}"),
    (Kind.SERIAL, rf"<numbered>(?: no\.?)? ?(?:#\d+|\d\d?[a-f]?){_NO_AMOUNT}(?! \d{{3}}\b)"),
    (Kind.PLACE, rf"(?:{'|'.join(_PLACES)})(?: ?{NOUN}\b)?"),
    (Kind.INDEX, rf"#\d{{1,7}}{_ENDS}"),
    (Kind.UNCLEAR, _INITIAL_OR_MULTIPLIER),
    (Kind.AMOUNT, rf"(?:[{_ARROWS}] ?|(?<![^\s(|;])[{_SIGNS}])?{_FIGURE}"),
)
_OTHERS: tuple[tuple[Kind | None, str], ...] = (
    (Kind.GAP, rf"{_SPACE}{{2,}}"),
    (Kind.PLACE, rf"{_LONE_MEDAL}|(?:{_SPELLED_PLACE}) {NOUN}\b"),
    (Kind.WORD, _WORD),
    (Kind.MIXED, r"\d\w*+(?![.,'’]\d)"),
    (Kind.UNCLEAR, _UNCLEAR),
    *_MARKS.items(),
    (None, rf"{_SPACE}|{_DECORATION}"),
    (Kind.SIGN, "(?s:.)"),
)


def tokens_of(line: str) -> list[Token]:
    """
    >>> [token.kind.name for token in tokens_of("Seat 2: Ann Lee - R$ 18 mil*")]
    ['SEAT', 'COLON', 'WORD', 'WORD', 'DASH', 'MONEY']
    """
    return list(_with_known_words(line, _cut(line)))


def _cut(line: str) -> list[Token]:
    tokens: list[Token] = []
    # The patterns for figures are slow to compile, and a table's names have no need of them.
    forms = _WITH_DIGITS + _OTHERS if re.search(r"\d", line) else _OTHERS
    position = 0
    while position < len(line):
        found = ((kind, pattern(form).match(line, position)) for kind, form in forms)
        kind, end = next((kind, match.end()) for kind, match in found if match)
        if kind is Kind.AMOUNT:
            index = re.compile(_INDEX).match(line, position)
            if index and _could_be_an_index(index[0], tokens):
                kind, end = Kind.INDEX, index.end()
            else:
                kind = _kind_of_figure(line[position:end])
        if kind:
            tokens.append(Token(kind, position, end))
        position = end
    return tokens


def _could_be_an_index(text: str, before: list[Token]) -> bool:
    """As 2. is in "1. Ann 45k, 2. Bo 30k"; but not in "Down to 2. Ann 45k" or "Ann (2) 45k"."""
    kinds = [token.kind for token in before[-8:]]
    if set(kinds) <= {Kind.GAP, Kind.CELL, Kind.DASH}:
        return True
    is_in_brackets = kinds.count(Kind.OPEN) > kinds.count(Kind.CLOSE)
    return len(text) <= 3 and kinds[-1] not in (Kind.WORD, Kind.DASH) and not is_in_brackets


def _kind_of_figure(text: str) -> Kind:
    if text[0] in _ARROWS + _SIGNS:
        return Kind.ARROW if text[0] in _ARROWS else Kind.SIGNED
    if text.isdecimal():
        if text.startswith("0") and len(text) > 1:
            return Kind.CODE
        if len(text) <= 2:
            return Kind.NUMBER
        return Kind.YEAR if re.fullmatch(_YEAR, text) else Kind.DIGITS
    count = str(amounts.without_big_blinds(text))
    if not (amount := amounts.parse(count)):
        return Kind.UNCLEAR
    if count != text:
        return Kind.BIG_BLINDS
    if text[0].isalpha() and text[1:].isdecimal():
        return Kind.TAG
    if amount.in_chips:
        return Kind.CHIPS
    if amount.percent:
        return Kind.PERCENT
    return Kind.MONEY if amount.currency else Kind.AMOUNT


def _with_known_words(line: str, tokens: list[Token]) -> Iterator[Token]:
    """Each word with its kind. A known phrase, such as "prize pool", is one token."""
    index = 0
    while index < len(tokens):
        token, length = tokens[index], 1
        if token.kind is Kind.WORD:
            for length in range(min(_LONGEST_PHRASE, len(tokens) - index), 0, -1):
                end = tokens[index + length - 1].end
                if kind := known_kind(line[token.start : end]):
                    break
            unknown = Kind.LOWER_WORD if line[token.start].islower() else Kind.WORD
            token = Token(kind or unknown, token.start, end)
        yield token
        index += length


@lru_cache(maxsize=4096)
def known_kind(phrase: str) -> Kind | None:
    """With a capital, the small words are names: Kim Won, Jan De, Ed A."""
    key = _plain(phrase)
    kind = Kind.MULTIPLIER if phrase in ("k", "m") else _vocabulary().get(key)
    is_small = kind in (Kind.LINK, Kind.AND, Kind.TALK) and len(key) <= 4
    is_a_name = key in words_for("also_names") or key == "chip"
    return None if is_a_name or (is_small and phrase.istitle()) else kind


def _plain(phrase: str) -> str:
    return unaccented(phrase).replace("-", " ").replace("’", "'")


@cache
def _vocabulary() -> dict[str, Kind]:
    kinds: dict[str, Kind] = {}
    for kind, keys in _KNOWN_WORDS.items():
        for phrase in (_plain(word) for key in keys for word in words_for(key)):
            kinds.setdefault(phrase, kind)
            kinds.setdefault(phrase.replace(" ", ""), kind)
    return kinds
