"""Amounts as people write them: 45k, 1.2M, $1,250.00, 1.250,00 €, 12 500, 1'250, 30%."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from xlchop.inputs.words import pattern

DecimalMark = Literal["point", "comma"]

MAX_LENGTH = 60
CURRENCY_SIGN = r"(?:us|au|ca|nz|hk|mx|nt|ar|[acrstu])?[$£¤¥֏฿\u20a0-\u20c0]"
CURRENCY = rf"{CURRENCY_SIGN}|<currency>\.?"
CHIPS = r"(?:<in>\ )?(?:<chips>|<points>)"
# Tournament chips as t2,400; pesos, rand, naira and soles. P1 is a player.
LETTER_SIGN = r"(?:[tprn]|s/\.?\ ?)(?=\d[\d.,km]{2}|\d[km])|[tr](?=\d\d?\s\d{3}\b)"
MULTIPLIER_WORD = "<billion>|<crore>|<million>|<lakh>|<thousand>"
TIMES_A_THOUSAND = r"(?<!\w)[x×]\ ?1[,.]?000"  # in a heading

_POWERS = {"thousand": 3, "lakh": 5, "million": 6, "crore": 7, "billion": 9}
_AMOUNT = rf"""(?x)
    (?P<sign>[-+])?\ ?(?P<before>{CURRENCY}|{LETTER_SIGN})?\ ?(?P<inner_sign>[-+])?
    (?P<digits>[.,]?[0-9](?:[0-9.,'\ ]*[0-9])?)(?:[.,]-{{1,2}})?
    (?:e(?P<exponent>[-+]?[0-9]{{1,2}}))?
    \ ?(?:(?P<thousand>k|<thousand>)|(?P<lakh>(?<!\ )l|<lakh>)|(?P<million>mm?|<million>)
        |(?P<crore><crore>)|(?P<billion>bn?|<billion>))?
    \ ?(?:(?P<percent>%)|(?:<in>\ |d')?(?P<after>{CURRENCY})|(?P<chips>{CHIPS}))?
"""
# "Mil" is a thousand in Spanish and Portuguese, and a million in English.
_SHOWS_MIL_IS_A_THOUSAND = re.compile(
    r"r\$|reais|pesos|soles|d[oó]lares|ficha|pontos|puntos|milh|mill[oó]n(?:es)?\b|\d,\d\d? ?mil\b"
    r"|\d\.?[º°ª]|jugador|jogador|pr[eêé]mi[oa]|lugar|puesto|asiento|assento|\d\.\d{3}\b(?! ?mil)",
    re.IGNORECASE,
)
# Thousands come in threes, or in the Indian twos and a three, and never start with a zero.
_WHOLE = (
    r"[0-9]*|[1-9][0-9]{{0,2}}(?P<gap>[{gap}' ])[0-9]{{3}}(?:(?P=gap)[0-9]{{3}})*"
    r"|[1-9][0-9]?(?:[{gap}][0-9]{{2}}(?=,))+,[0-9]{{3}}"
)
_FORMS: dict[DecimalMark, re.Pattern[str]] = {
    "point": re.compile(rf"(?P<whole>{_WHOLE.format(gap=',')})(?:\.(?P<part>[0-9]+))?"),
    "comma": re.compile(rf"(?P<whole>{_WHOLE.format(gap='.')})(?:,(?P<part>[0-9]+))?"),
}
_LOOKALIKES = str.maketrans("−–—’‘`´", "---''''", "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff")


class AmountError(ValueError):
    """Why a text is not one amount. The caller adds where it stood."""


@dataclass(frozen=True)
class Amount:
    """A written amount, with its value under each decimal mark that can read it."""

    text: str
    readings: dict[DecimalMark, float]
    percent: bool = False
    currency: str = ""
    scaled: bool = False
    in_chips: bool = False  # by its own words
    in_mil: bool = False

    @property
    def proves(self) -> DecimalMark | None:
        """The writer's decimal mark, if this shows it. People write 1.2M beside 450.000."""
        return next(iter(self.readings)) if len(self.readings) == 1 and not self.scaled else None

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.readings.values())) > 1

    def value(self, mark: DecimalMark | None = None) -> float:
        """The value, given the writer's decimal mark if it is known."""
        values = self.readings.values()
        if not self.is_ambiguous:
            return min(values)
        if mark:
            return self.readings[mark]
        if "," in self.text and not self.scaled and not self.percent:
            return self.readings["point"]  # nobody counts chips or money to three decimals
        if self.percent:
            return min(values, key=abs)
        low, high = (f"{value:.15g}" for value in sorted(values, key=abs))
        raise AmountError(f'"{self.text}" could be {low} or {high}; write the one you mean')

    def as_whole(self, mark: DecimalMark | None = None) -> float:
        """The value of a count of chips, in which three digits after a mark are thousands."""
        if mark or self.scaled or self.percent:
            return self.value(mark)
        return max(self.readings.values(), key=abs)


@lru_cache(maxsize=4096)
def parse(text: str) -> Amount | None:
    """The amount written in `text`, or None if it is anything else.

    >>> parse("1.250,00 €").value(), parse("45k").value(), parse("Ann")
    (1250.0, 45000.0, None)
    """
    plain = tidy(text[: 20 * MAX_LENGTH]).lower().removeprefix("'")
    if len(plain) > MAX_LENGTH or len(text) > 20 * MAX_LENGTH:
        return None
    if plain.startswith('="') and plain.endswith('"'):  # how exports keep a number as text
        plain = plain[2:-1]
    if plain.startswith("(") and plain.endswith(")"):  # an accountant's minus
        plain = "-" + plain[1:-1]
    found = pattern(_AMOUNT).fullmatch(plain)
    if not found or (found["sign"] and found["inner_sign"]):
        return None
    sign = found["sign"] or found["inner_sign"] or ""
    scale = sum(power for word, power in _POWERS.items() if found[word])
    power = scale + int(found["exponent"] or 0) - (2 if found["percent"] else 0)
    readings: dict[DecimalMark, float] = {}
    for mark, digits in _FORMS.items():
        if form := digits.fullmatch(found["digits"]):
            whole = re.sub("[^0-9]", "", form["whole"])
            readings[mark] = float(f"{sign}0{whole}.{form['part'] or 0}e{power}")
    currency = (found["before"] or found["after"] or "").rstrip(".")
    if not readings:
        return None
    return Amount(
        tidy(text),
        readings,
        percent=bool(found["percent"]),
        currency="" if currency == "t" else currency,
        scaled=bool(scale or found["exponent"]),
        in_chips=currency == "t" or bool(found["chips"]),
        in_mil=found["thousand"] == "mil",
    )


def without_big_blinds(cell: object) -> object:
    """30 bb as 30."""
    ends_in_a_word = isinstance(cell, str) and cell[-1:].isalpha()
    return pattern(r"\s?(?:<big_blinds>|<blinds>)$").sub("", str(cell)) if ends_in_a_word else cell


def shows_mil_is_a_thousand(text: str) -> bool:
    """Whether a text is Spanish or Portuguese, by its words or the way it writes numbers."""
    return bool(_SHOWS_MIL_IS_A_THOUSAND.search(text))


def decimal_mark(amounts: Iterable[Amount]) -> DecimalMark | None:
    """The decimal mark that a column proves, if it proves just one."""
    proven = {amount.proves for amount in amounts} - {None}
    return proven.pop() if len(proven) == 1 else None


def tidy(text: str) -> str:
    """Text with ordinary digits, dashes, quotes and single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", re.sub("[²³¹⁰-₉]", "?", text.translate(_LOOKALIKES)))
    return " ".join(text.split())
