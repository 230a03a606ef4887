"""Cutting lines into cells, at tabs, semicolons, bars, commas, colons or spaces."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from xlchop.inputs.amounts import CHIPS
from xlchop.inputs.headings import Fit, Role, header_roles, heading
from xlchop.inputs.in_text import is_figure
from xlchop.inputs.labels import fact_label
from xlchop.inputs.listing import Row
from xlchop.inputs.origins import error_at
from xlchop.inputs.words import pattern

MARKS = ("\t", ";", "|", ",")
ALIGNED, SPACE = "  ", " "
_SAMPLE_LINES = 200
_EXCELS_HINT = re.compile(r'(?i)"?sep=([^"\w])"?')
_WORD = pattern(rf"(?:R\$ )?[^ ]*\d[^ ]*(?: (?:{CHIPS}|[€£$]|eur|usd)(?!\S))?|[^ ]+")
_HEADING = pattern(
    r"(?:(?:total|current) )?(?:<stack> (?:counts?|sizes?)\b|\S+(?: (?:name|money|blinds)\b)?)"
    r"(?: \(\S+\))?"
)
_SPACED_COMMAS = re.compile(r'(?:[^,"]|, |(?<=\d),\d)*,?')  # Ann, 45,500, Peru
_ALIGNED_CELL = re.compile(r"[^ ]+(?: [^ ]+)*")
# Not the 500 of "Bo,12 500".
_OPENS_AN_AMOUNT = r"(?<![\w.'’\xa0\u202f])(?<!,\d )(?<!,\d\d )(?<!,\d{3} )(?!0\d)"
_AMOUNT_WITH_COMMAS = re.compile(_OPENS_AN_AMOUNT + r"\d{1,3}(?:,\d{1,3}[kKmM]?\b)+")


def declared(lines: list[str]) -> str:
    """The separator that a first line of sep=; names, or that a header row has."""
    if hint := _EXCELS_HINT.fullmatch(lines[0]):
        return hint[1]
    candidates, sample = (*MARKS, ":", ALIGNED, SPACE), lines[:_SAMPLE_LINES]
    # A table of prizes may have another separator, which wins if theirs could cut an amount.
    for mark in "\t;|":
        if any(_is_header(x, mark) and Role.CHIPS in header_roles(cut(x, mark)) for x in sample):
            return mark
    return next((x for x in candidates if any(_is_header(line, x) for line in sample)), "")


def guessed_rows(rows: list[Row]) -> list[Row]:
    """With no header, cut at the mark that gives a figure a cell of its own in half the lines."""
    lines = [row.line for row in rows[:_SAMPLE_LINES] if re.search(r"\d", row.line)]
    sample = [line for line in lines if not fact_label(line)]
    for mark in (*MARKS, ALIGNED):
        parted = [line for line in sample if _has_a_figure_cell(line, mark)]
        is_usual = parted and 2 * len(parted) >= len(sample)
        if is_usual and (mark != "," or _commas_part_cells(parted)):
            # Spaces lose an empty name, which would move a row's figures to other columns.
            kept = [row for row in rows if mark != ALIGNED or re.search(r"[^\W\d]{2}", row.line)]
            return [row._replace(cells=cut(row.line, mark)) for row in kept if mark in row.line]
    return []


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
            if reader.line_num > start and any(map(holds_a_row, cells)):
                raise error_at(source, start, 'a quotation mark (") is opened and not closed')
            has_spaced_commas = separator == "," and ", " in line and _SPACED_COMMAS.fullmatch(line)
            yield Row(start, line.split(", ") if has_spaced_commas else cells, line)
            start = reader.line_num + 1
    except csv.Error as error:
        raise error_at(source, start, f"this is not a table ({error})") from None


def _is_header(line: str, separator: str) -> bool:
    """Two headings make a header. So does one exact heading among cells that a mark parts."""
    cells = _HEADING.findall(line) if separator == SPACE else cut(line, separator)
    roles = header_roles(cells)
    if separator == SPACE:  # "Chips and prizes" and "Final chips, prizes" are titles
        return len(roles) > 1 and len(cells) <= 2 * len(roles) - 2 and cells[0].lower() != "final"
    if len(roles) != 1:
        return bool(roles)
    is_exact = any(found.fit < Fit.IN_A_PHRASE for cell in cells if (found := heading(cell)))
    return is_exact and separator in MARKS and len(cells) > 1 and not re.search(r"\d", line)


def _spaced_rows(lines: list[str], separator: str) -> Iterator[Row]:
    header = ""
    for number, line in enumerate(lines, 1):
        if is_header := _is_header(line, separator):
            header = line
        if separator == ALIGNED:
            cells = _aligned_under(header, line)
        else:
            headings = _HEADING.findall(header)
            cells = headings if is_header else _words_under(headings, _WORD.findall(line)) or [line]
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


def _has_a_figure_cell(line: str, mark: str) -> bool:
    cells = cut(line, mark)
    return len(cells) > 1 and any(is_figure(cell.partition(" (")[0]) for cell in cells)


def _commas_part_cells(lines: list[str]) -> bool:
    """Whether these lines have commas between cells, and not only inside amounts.

    They do in "Ann,45000", and in "Player 1,200" above "Player 2,300"; not in "Ann 45,500".
    """
    if any(", " in x and re.search(r"\d,(\d{3}\b|\d+[kKmM])", x) and '"' not in x for x in lines):
        return False  # a comma with no space after it is inside an amount
    unsure = [x for x in lines if not _has_a_figure_cell(_AMOUNT_WITH_COMMAS.sub("1", x), ",")]
    stems = {line: re.sub(r" \d\d?,\d.*", "", line) for line in lines}
    namesakes = Counter(stems.values())
    are_numbered = all(namesakes[stems[x]] > 1 or stems[x].lower() == "player" for x in unsure)
    return 2 * len(unsure) < len(lines) or are_numbered
