"""Cutting lines into cells, at tabs, semicolons, bars, commas, colons or spaces."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise

from xlchop.inputs.clauses import has_pattern
from xlchop.inputs.headings import Fit, Role, header_roles, heading
from xlchop.inputs.listing import Row
from xlchop.inputs.origins import error_at
from xlchop.inputs.sizes import is_figure
from xlchop.inputs.tokens import Kind, tokens_of
from xlchop.inputs.words import pattern

MARKS = ("\t", ";", "|", ",")
ALIGNED, SPACE = "  ", " "
_SAMPLE_LINES = 200
_WITH_UNITS = (Kind.AMOUNT, Kind.MONEY, Kind.CHIPS, Kind.BIG_BLINDS, Kind.PERCENT)
_OF_ANY_LIST = {Role.PLACE, Role.NAME, Role.CHIPS}
_EXCELS_HINT = re.compile(r'(?i)"?sep=([^"\w])"?')
_HEADING = (
    r"(?:(?:total|current) )?"
    r"(?:<stack> (?:counts?|sizes?)\b|% <payout>\b"
    r"|(?!<place>|<rank>|<seat>)\S+ (?:name|money|blinds)\b|\S+)"
    r"(?: \(\S+\))?"
)
_SPACED_COMMAS = re.compile(r'(?:[^,"]|, |(?<=\d),\d)*,?')  # Ann, 45,500, Peru
_ALIGNED_CELL = re.compile(r"[^ ]+(?: [^ ]+)*")


def declared(lines: list[str]) -> str:
    """The separator that a first line of sep=; names, or that a header row has."""
    if hint := _EXCELS_HINT.fullmatch(lines[0]):
        return hint[1]
    sample = [line for line in lines[:_SAMPLE_LINES] if line.strip()]
    found = [
        (mark, line, below)
        for mark in (*MARKS, ":", ALIGNED, SPACE)
        for line, below in pairwise([*sample, ""])
        if mark in line and _is_header(line, mark, below)
    ]
    # A bar may part two languages in a heading, and a table of prizes may have another separator.
    found.sort(
        key=lambda x: (x[0] not in x[2], Role.CHIPS not in header_roles(_headings(x[1], x[0])))
    )
    return found[0][0] if found else ""


def cut(line: str, separator: str) -> list[str]:
    if separator in (ALIGNED, SPACE):
        return re.split(f"{separator}+", line.strip())
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def rows(source: str, lines: list[str], separator: str) -> Iterator[Row]:
    if _EXCELS_HINT.fullmatch(lines[0]):
        lines = ["", *lines[1:]]
    if separator in (ALIGNED, SPACE):
        yield from _spaced_rows(lines, separator)
        return
    reader = csv.reader((x + "\n" for x in lines), delimiter=separator, skipinitialspace=True)
    # A stray quote swallows the lines after it, players and all, into a cell.
    holds_a_row = re.compile(rf"\n.*{re.escape(separator)} *\W?\d").search
    start = 1
    try:
        for cells in reader:
            line = lines[start - 1]
            if separator == "|" and start < _SAMPLE_LINES:
                cells = _in_one_language(cells, lines[start : start + 2])
            if reader.line_num > start and any(map(holds_a_row, cells)):
                raise error_at(source, start, 'a quotation mark (") is opened and not closed')
            has_spaced_commas = separator == "," and ", " in line and _SPACED_COMMAS.fullmatch(line)
            yield Row(start, line.split(", ") if has_spaced_commas else cells, line)
            start = reader.line_num + 1
    except csv.Error as error:
        raise error_at(source, start, f"this is not a table ({error})") from None


def _in_one_language(cells: list[str], below: list[str]) -> list[str]:
    """A header of Name | Nom | Stack | Tapis has two cells for each one in the rows beneath it."""
    width = next((len(cut(line.rstrip("| "), "|")) for line in below if line.strip()), 0)
    if not header_roles(cells) or len(cut("|".join(cells).rstrip("| "), "|")) <= width:
        return cells
    kept: list[str] = []
    waiting = None  # the role of a heading whose translation may follow
    for cell in cells:
        role = found.role if (found := heading(cell)) else None
        if role and role is waiting:
            waiting = None
        else:
            kept.append(cell)
            waiting = role
    return kept if len(cut("|".join(kept).rstrip("| "), "|")) == width else cells


def _headings(line: str, separator: str) -> list[str]:
    return pattern(_HEADING).findall(line) if separator == SPACE else cut(line, separator)


def _is_header(line: str, separator: str, below: str = "") -> bool:
    """Two headings make a header. So does one, among cells that a mark parts."""
    cells = _headings(line, separator)
    roles = header_roles(cells)
    if separator == SPACE:  # "Chips and prizes" and "Final chips, prizes" are titles
        is_a_title = len(cells) > 2 * len(roles) - 2 or has_pattern(line, "^ EVENT | AND | FIGURE")
        # Under "Name Chips", free lines can tell Ann 450 000 from two cells, where spaces cannot.
        says_no_more = len(cells) == len(roles) and roles.keys() <= _OF_ANY_LIST
        return len(roles) > 1 and not (is_a_title or says_no_more)
    if len(roles) != 1:
        return bool(roles)
    is_exact = any(found.fit < Fit.IN_A_PHRASE for cell in cells if (found := heading(cell)))
    has_a_row_below = len(cut(below, separator)) == len(cells)
    is_in_cells = separator in MARKS and len(cells) > 1 and not re.search(r"\d", line)
    return is_in_cells and (is_exact or has_a_row_below)


def _spaced_rows(lines: list[str], separator: str) -> Iterator[Row]:
    header = ""
    for number, line in enumerate(lines, 1):
        if is_header := _is_header(line, separator):
            header = line
        if separator == ALIGNED:
            cells = _aligned_under(header, line)
        else:
            headings = _headings(header, SPACE)
            cells = headings if is_header else _words_under(headings, _words(line)) or [line]
        yield Row(number, cells, line, is_cut_at_spaces=True)


def _aligned_under(header: str, line: str) -> list[str]:
    """Spaces hide an empty cell, so cells are matched to headings by where they stand."""
    headings, cells = list(_ALIGNED_CELL.finditer(header)), list(_ALIGNED_CELL.finditer(line))
    under = [[x[0] for x in cells if x.start() < y.end() and y.start() < x.end()] for y in headings]
    placed = [cell for column in under for cell in column]
    texts = cut(line, ALIGNED)
    is_numbered = texts[0].isdigit() and placed == texts[1:]  # in a column with no heading
    if len(placed) > 1 and max(map(len, under)) == 1 and (placed == texts or is_numbered):
        return ["".join(column) for column in under]
    return texts


def _words(line: str) -> list[str]:
    """Cut at spaces, but not at one between an amount and its currency or multiplier."""
    spans = [(token.start, token.end) for token in tokens_of(line) if token.kind in _WITH_UNITS]
    cuts = [
        gap.start()
        for gap in re.finditer(" ", line)
        if line[gap.start() - 1 : gap.end() + 1].replace(" ", "").isdecimal()
        or not any(start < gap.start() < end for start, end in spans)
    ]
    return [word for a, b in pairwise([0, *cuts, None]) if (word := line[a:b].strip())]


def _words_under(header: list[str], words: list[str]) -> list[str]:
    """A line's words as cells, if they can be. The name takes those that the figures leave."""
    roles = header_roles(header)
    if Role.NAME not in roles:
        return words if len(words) <= len(header) else []
    start = roles[Role.NAME][0]
    end = start + 1 + max(0, len(words) - len(header))
    between = max(0, min(roles.get(Role.CHIPS, [0])) - start - 1)  # columns, such as a country
    while end + between < len(words) and not is_figure(words[end + between]):
        end += 1
    name = " ".join(words[start:end]).rstrip(" :-–")
    holds_an_amount = re.search(r" \W?([1-9]\d\d|\d\S*[k,]|\d+\.\d)|^[\d.,]{5,}$|^\d{3} ", name)
    if holds_an_amount or re.search(r"\d 0\d\d\b", " ".join(words)):
        return []  # an amount is cut
    return [*words[:start], name, *words[end:]]
