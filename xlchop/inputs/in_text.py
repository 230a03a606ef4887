"""Finding the figures in a line of words, and taking off what people write around them."""

import re
from collections.abc import Iterable
from itertools import pairwise

from xlchop.inputs import amounts
from xlchop.inputs.amounts import CHIPS, CURRENCY
from xlchop.inputs.columns import is_amount
from xlchop.inputs.words import pattern

_STARTS = r"(?<![\w$£€'’#@])(?<!\d[.,:/-])(?:(?<= )[-+])?"
_LEADING_CURRENCY = rf"(?!(?-i:[A-Z][a-z][a-z]))(?:{CURRENCY}) ?"  # RON 500, but Ron is a player
_DIGITS = r"[1-9]\d{0,2}(?: \d{3}){1,4}(?:[.,]\d\d?)?(?![\dkm]|[.,']\d)|\d(?:[\d.,'’]{0,30}\d)?"
_SCALE_WORD = "<thousand>|<million>|<billion>"
_LONE_CAPITAL = r"(?<!\d{4})(?<![.,]\d{3})(?-i: [KMB])(?=$|[,;)])"  # Ann 12 K, not 12000 K Smith
_SCALE = rf"e[-+]?\d\d?|[kmb]|mm|bn| ?(?:{_SCALE_WORD})|(?-i: [km])|{_LONE_CAPITAL}"
_NO_UNIT = r"[a-z]+\$ ?\d|(?-i:[A-Z][a-z][a-z])\b"  # 500 R$ 70, or 500 Ron
_UNIT = rf"%|(?!{_NO_UNIT})(?:{CURRENCY})|{CHIPS}|<big_blinds>"
FIGURE = (
    rf"{_STARTS}(?:{_LEADING_CURRENCY})?(?:{_DIGITS})(?:[.,]--?)?(?:{_SCALE})?(?: ?(?:{_UNIT}))?"
    r"(?![\w%]|[.,:/-]\d)"
)

_CLOCK = r"\d\d?[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?m\.?)?"
_DAY = r"\d{1,4}[-/.]\d\d?(?:[-/.]\d{1,4})?"
SENT_AT = rf"[ ,|—–-]+\[?(?:<today> |{_DAY},? )?(?=\d+:){_CLOCK}(?: uhr)?\]?$"
_BEFORE_A_LINE = (
    r"^[\[(](?=[^\])]*\d:\d)[\d:/., apm\u202f-]{4,30}[\])]\s*",  # [12/03/2026, 21:14:03]
    rf"^{_DAY},? {_CLOCK}(?: -)?\s*",  # 12/03/2026, 21:14 -
    rf"^(?=\d+:){_CLOCK}(?: -)? (?=[^\W\d])",  # 21:14 Ann
    r"^(?:[-–—*>+] +|[•·▪◦●‣►]\s*)+",
)
_COLON_BEFORE_CHIPS = r"[^\W\d]\d\d?:(?=\d)| \d\d?:(?=\d+[,.' ]?\d{3}|\d{3}|[\d.,]+[km]\b)"

_BIG_BLINDS = r"[~≈]?\d[\d.,]* ?(?:<big_blinds>|<blinds>|bb's|big blind|bigs)\b"
_SHARE_OR_CHANGE = r"\d[\d.,]* ?%|[-+▲▼↑↓] ?\d[\d.,]*[km]?"
_SEAT = r"(?:seat|table) \d{1,3}\b(?![\d,.:]| \d\S*[\dkm](?:$|,))"
_IN_BRACKETS = rf"{_BIG_BLINDS}|(?:bbs?|m)[:= ]+\d[\d.,]*|{_SHARE_OR_CHANGE}|{_SEAT}|[^\d()\[\]]*"
_ASIDE = (
    rf"\*+|[†‡]| ?[(\[] ?(?:{_IN_BRACKETS}) ?[)\]]"
    rf"|(?: ?[/|=–—-] ?|,? ){_BIG_BLINDS}|(?<!^\d),? (?:in |at )?{_SEAT}"
    r"| [▲▼↑↓] ?\d[\d.,]*[km]?"
)
# Each keeps its first group, which is the stack or its end. Alone, "30 bb" is the stack itself.
_STACK_WITH_ASIDES = (
    rf"(?<![\d.,]){_BIG_BLINDS} \((\d[\d.,]*[km]?(?: {CHIPS})?)\)",  # 45 BB (45,000)
    r"([\dkm])[.,; (–—-]+blinds:? \d[\d.,km]*(?:/\d[\d.,km]*)+\)?$",  # 45k, blinds 1k/2k
    r"(\d[,.]\d{3}|\dk) \(\d{1,3}\)$",  # 45,000 (28)
    rf"(\d(?:[km%]| ?(?:{CURRENCY}|{_SCALE_WORD}))?(?: {CHIPS})?)(?:{_ASIDE})+",
)
_MONEY = rf"(?:{CURRENCY})?\d[\d.,]*(?: ?[$£€])?"
_BOUNTY = rf"[ ,(+]+(?:bounty:? ?({_MONEY})|({_MONEY}) bounty)\)?$"
_EMOJI = r"\u2600-\u27bf\U0001f000-\U0001f946\U0001f94a-\U0001faff\ufe0f"  # but not the medals
_FLOURISH = rf"(?<![a-z] [A-Z])[\s.,;!{_EMOJI}]+$"  # Phil I. keeps his point
_LONGEST = 2000  # the patterns would be slow on more


def plain_line(line: str) -> str:
    """A line without its time stamp or bullet, with single spaces, and a | for each tab."""
    line = line.strip().lstrip("\u200e")
    line = re.sub('"[,;]"', "\t", line[1:-1]) if re.fullmatch('".*"[,;]".*"', line) else line
    for before in _BEFORE_A_LINE:
        line = pattern(before).sub("", line)
    line = re.sub(r"(?<=\d)[\xa0\u2009\u202f](?=\d{3}\b)", "'", line)  # surely a thousands mark
    line = pattern(_COLON_BEFORE_CHIPS).sub(r"\g<0> ", line.replace("**", ""))
    return " ".join(re.sub(r"\t|(?<=\d)  (?= *\d)", " | ", line).split()).strip("| ")


def without_asides(text: str) -> str:
    """Text without what follows its figures.

    >>> without_asides("2,950,000 (15bb)"), without_asides("$70*"), without_asides("30 bb")
    ('2,950,000', '$70', '30 bb')
    """
    if len(text) > _LONGEST:
        return text
    for with_asides in _STACK_WITH_ASIDES:
        text = pattern(with_asides).sub(r"\1", text)
    return re.sub(_FLOURISH, "", text)


def bare_figure(cell: object) -> object:
    if not isinstance(cell, str) or cell.isdigit() or not re.search(r"\d", cell):
        return cell
    return without_asides(cell.strip().strip("*~≈"))


def split_bounty(text: str) -> tuple[str, str | None]:
    """A line without the bounty at its end, and that bounty."""
    could_have_one = "bounty" in text.lower() and len(text) < _LONGEST
    found = pattern(_BOUNTY).search(text) if could_have_one else None
    has_player = found and re.search(r"[^\W\d]|^\W*$", text[: found.start()])  # not 4. Bounty 500
    return (text[: found.start()], found[1] or found[2]) if found and has_player else (text, None)


def figures_in(text: str) -> list[re.Match[str]]:
    """Each number that stands by itself. 12 500 is one.

    >>> [x[0] for x in figures_in("bob_99, 29, Spain - 12 500")]
    ['29', '12 500']
    """
    return list(pattern(FIGURE).finditer(text))


def without_big_blinds(cell: object) -> object:
    has_words = isinstance(cell, str) and not cell.isdigit()
    return pattern(" ?<big_blinds>$").sub("", str(cell)) if has_words else cell


def is_figure(cell: object) -> bool:
    """An amount, or a count of big blinds."""
    return is_amount(without_big_blinds(cell))


def has_currency(cell: object) -> bool:
    amount = amounts.parse(cell) if isinstance(cell, str) and not cell.isdigit() else None
    return bool(amount and amount.currency)


def rough_size(cell: object) -> float:
    """What a cell most likely means, for telling a stack from an age. 0 if it is no figure."""
    if isinstance(cell, int | float) or (isinstance(cell, str) and cell.isdecimal()):
        return float(cell)
    amount = amounts.parse(str(without_big_blinds(cell)))
    if not amount:
        return 0
    if amount.scaled:
        return amount.value("point")
    return 100 * amount.value() if amount.percent else max(amount.readings.values())


def are_falling(cells: Iterable[object]) -> bool:
    return all(higher >= lower for higher, lower in pairwise(map(rough_size, cells)))
