"""What COUNTIF, SUMIFS and their kin need, beyond the shapes of their arguments."""

from xlchop.hosts.recalc.checks import Check
from xlchop.hosts.recalc.formualizer_helpers import IN_ORDER, NUMBER, for_each
from xlchop.hosts.recalc.parts import Part, Speller, require_same_size
from xlchop.hosts.recalc.proven import PROVEN, Takes
from xlchop.xlsx import SHEET_ROWS

CONDITIONAL = [name for name in PROVEN if name.endswith(("IF", "IFS")) and name[:2] != "IF"]
ANY_TEXT = '"*"'

_IN_ORDER = ('"<"', '"<="', '">"', '">="')
_NEVER_BELIEVED = Part('"="')  # as a criterion


def with_checks(speller: Speller, name: str, parts: list[Part]) -> list[Part]:
    kinds = PROVEN[name].taking(len(parts)) or ()
    criteria = [n for n, kind in enumerate(kinds) if kind is Takes.CRITERION]
    require_same_size(name, (part for n, part in enumerate(parts) if n not in criteria))
    if not name.startswith("COUNT"):
        summed = kinds.index(Takes.CELLS) if Takes.CELLS in kinds else 0
        parts[summed] = speller.checked(parts[summed], Check.SUMMED)
    if speller.is_tested:
        return parts
    if name == "COUNTIFS":  # formualizer stops at the sheet's last filled row
        surest = next((n for n in criteria if '"<>' not in parts[n].text), criteria[0])
        parts[surest] = speller.checked(parts[surest], Check.NOT_MET_BY_BLANKS)
    for n in (n for n in criteria if parts[n].text == ANY_TEXT):
        parts[n - 1] = speller.checked(parts[n - 1], Check.NO_EMPTY_TEXT)
    doubted = speller.checked(_NEVER_BELIEVED, Check.CRITERIA).text
    for n in (n for n in criteria if parts[n].is_one and not parts[n].is_constant):
        # formualizer does not show a helper an error, so it is found here.
        parts[n] = parts[n]._replace(text=f"IF(ISERROR({parts[n].text}),{doubted},{parts[n].text})")
    return parts


def by_the_alphabet(speller: Speller, name: str, parts: list[Part]) -> str:
    """For a tie-break such as COUNTIF(names,"<"&A1): whether A1 is text, and the count if so."""
    ordering = [
        (n, *part.condition)
        for n, part in enumerate(parts)
        if part.condition and part.condition[0].text in _IN_ORDER and part.condition[1].may_be_text
    ]
    if not name.startswith("COUNT") or not ordering or not all(x.is_one for x in parts[1::2]):
        return ""
    if any(not part.size or part.size[0] == SHEET_ROWS for part in parts):
        return ""
    n, sign, value = ordering[-1]
    texts = [part.text for part in with_checks(speller, name, list(parts))]
    texts[n - 1 : n + 1] = f"{IN_ORDER}({NUMBER},{texts[n - 1]},{sign.text},{value.text})", "1"
    return f"ISTEXT({value.text}),{for_each(name, [False, True] * (len(parts) // 2), texts)}"
