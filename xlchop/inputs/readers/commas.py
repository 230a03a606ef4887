"""With no header, which commas part cells, and which are inside amounts."""

import re

from xlchop.inputs.clauses import clauses_of, has_pattern
from xlchop.inputs.columns import quoted
from xlchop.inputs.listing import TYPED_BY_HAND, Line, Listing
from xlchop.inputs.shapes import Meaning
from xlchop.inputs.sizes import are_falling

# As a program writes one: with no space after it, and where no amount could have it.
_PARTS_CELLS = re.compile(r",(?:(?<=[^\d\s],)\S|[^\d\s-]|\d{4}|(?<=\d{4},)\d{3}\b)")
_OPENS_WITH_A_CELL = re.compile(r"(?:\d{4,}|[^\W\d]{3,}+\d+|\D++(?<= )0\d+),\d")  # bob_99,500
_OTHER_SEPARATOR = re.compile(r"[\t;|]")
_UNQUOTED_COMMA = re.compile(r'"([^"]*)"|,(?! )')
_NAME_AND_GROUPS = re.compile(r'\D+,([^\W\d]{0,2}[$£€]?\d{1,3})((?:,\d{3})+[^\d"]*|,\d\d?[kKmM],*)')
_NUMBER_IN_A_NAME = re.compile(r"([^\d,;|\t]+) (\d+),(?!0\d\d\b)[^;|\t]*$")
_AMOUNT_AT_THE_FIRST_COMMA = re.compile(r"[^,]*[ :$£€][^\W\d]{0,2}\d{1,3},\d")
_NAME_OR_THOUSANDS = re.compile(r"[^\d,:;|\t]+ (\d\d?,([1-9](?:[\d.' ]|,\d{3})*[kKmM]?)),*")
_CUT_THOUSANDS = re.compile(r"\d\t0\d\d\b")
_ADVICE = "add the header row player,chips,prize, or take the commas out of the amounts"


def with_cells_apart(listing: Listing, lines: list[Line]) -> list[Line]:
    """The same lines, with a tab for each comma that parts cells."""
    with_commas = [line for line in lines if "," in line[1]]
    in_cells = [
        (row, line)
        for row, line in with_commas
        if _PARTS_CELLS.search(line) or _OPENS_WITH_A_CELL.match(line)
        if not (_OTHER_SEPARATOR.search(line) or _is_about_the_game(row, line))
    ]
    are_amounts = _hold_whole_amounts(listing, in_cells)
    numbered = _numbered_names(with_commas)
    cut = dict(numbered)
    for row, line in in_cells:
        if not are_amounts:
            cut[row] = _cut(line)
            if _CUT_THOUSANDS.search(cut[row]):
                listing.refuse(row, f"{quoted(line)} has a comma inside an amount; {_ADVICE}")
    if any(re.match(r"[^\d,]+,\d", line) for _, line in in_cells):
        are_cells = 2 * len(cut) > len(with_commas)
        for row, line in with_commas:
            if row not in cut and (found := _NAME_OR_THOUSANDS.fullmatch(line)):
                cut |= _queried(listing, row, found, as_cells=are_cells)
    return [(row, cut.get(row, line)) for row, line in lines] if cut else lines


def _cut(line: str) -> str:
    return _UNQUOTED_COMMA.sub(lambda found: "\t" if found[0] == "," else found[1], line)


def _hold_whole_amounts(listing: Listing, lines: list[Line]) -> bool:
    """Whether lines such as Ann,45,500 each hold one amount. Refused if they could hold two."""
    found = [(row, x) for row, line in lines if (x := _NAME_AND_GROUPS.fullmatch(line))]
    others = [line for _, line in lines if re.search(r"\d{4}|\d,\D?\d", line)]
    if not found or len(others) > len(found):
        return False
    endings = [x[2].removeprefix(",") for _, x in found]
    if are_falling(endings) and not any(re.search(r"\b0\d\d\b", x) for x in endings):
        row, first = found[0]
        both = f"{quoted(first[1])} or of {quoted(first[1] + first[2])}"
        listing.refuse(row, f"this could be chips of {both}; {_ADVICE}")
    return True


def _numbered_names(lines: list[Line]) -> dict[int, str]:
    """Lines such as "Player 1,200" above "Player 2,300", cut after the name."""
    top = [x for _, line in lines[:TYPED_BY_HAND] if (x := _NUMBER_IN_A_NAME.match(line))]
    stems, numbers = {x[1] for x in top}, [int(x[2]) for x in top]
    count_up = len(stems) == 1 < len(numbers) and numbers == list(range(1, len(numbers) + 1))
    if not (stems := {stem for stem in stems if count_up or stem.lower() == "player"}):
        return {}
    found = ((row, _NUMBER_IN_A_NAME.match(line)) for row, line in lines)
    return {row: _cut(x.string) for row, x in found if x and x[1] in stems}


def _is_about_the_game(row: int, line: str) -> bool:
    """Whether it opens with a label and an amount that has a comma: Total: 60,500."""
    label, _, rest = line.partition(",")
    is_one_amount = re.fullmatch(r"[$£€]?\d{1,3}(?:,\d{3})+", rest)  # 1st,$1,500
    is_a_prize = is_one_amount and has_pattern(label, "^ (PLACE | PRIZES COLON?) $")
    if not (is_a_prize or _AMOUNT_AT_THE_FIRST_COMMA.match(line)):
        return False
    meanings = {clause.meaning for clause in clauses_of(row, line)}
    return meanings.isdisjoint((Meaning.PLAYER, Meaning.UNREAD))


def _queried(listing: Listing, row: int, found: re.Match[str], *, as_cells: bool) -> dict[int, str]:
    """Ask about "Dave 2,300" beside "Kim,19600". It is read as most of the lines are written."""
    line, whole, rest = found[0], found[1], found[2]
    if _is_about_the_game(row, line):
        return {}
    both = f"{quoted(line)} could be {whole} chips or {rest}"
    listing.doubt(row, f"{both}, and was read as the {'second' if as_cells else 'first'}")
    return {row: line.replace(",", "\t", 1)} if as_cells else {}
