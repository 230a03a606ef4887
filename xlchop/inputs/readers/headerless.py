"""Columns with no header above them, judged from what they hold."""

import re

from xlchop.inputs import in_text
from xlchop.inputs.columns import is_blank, is_percentage, quoted
from xlchop.inputs.headings import Fit, Heading, Role, heading
from xlchop.inputs.in_text import are_falling, figures_in, has_currency, is_figure, rough_size
from xlchop.inputs.labels import SURE_LABELS, fact_label, label_of
from xlchop.inputs.listing import Listing, PlayerLine, PrizeLine, Row, Wanted
from xlchop.inputs.places import is_place_label

_ADD_HEADER = "add the header row player,chips,prize"
_SAMPLE_ROWS = 500
_SEATS = range(1, 13)


def players_in_columns(listing: Listing, rows: list[Row]) -> dict[int, PlayerLine]:
    """By row, those who fit: the first column of words has names, the first of amounts chips."""
    rows = [row._replace(cells=[*map(in_text.bare_figure, row.cells)]) for row in rows]
    rows = [row for row in rows if any(map(is_figure, row.cells))]
    sample = [row for row in rows[:_SAMPLE_ROWS] if fact_label(row.text) not in SURE_LABELS] or rows
    words, numbers = _columns(sample)
    titles = [x.filled[0] for x in sample[:3] if str(x.filled[0]).lower().split()[0] != "chip"]
    if len(numbers) > 1 and Heading(Fit.EXACT, Role.CHIPS) in map(heading, titles):  # not Chip
        listing.cannot_explain(rows[0].number, "the table runs across; give a row per player")
    if len(numbers) not in (1, 2) or (len(sample) == 1 and len(words) > 1):
        return {}
    players: dict[int, PlayerLine] = {}
    for row in rows:
        name, chips = row.cell(min(words, default=None)), row.cell(numbers[0])
        second = row.cell(numbers[1]) if numbers[1:] else None
        if _is_out_of_line(row, words, numbers) or (fact_label(row.text) and not label_of(name)):
            continue
        if is_figure(chips):
            is_numbered = len(row.filled) > 2 and rough_size(row.filled[0]) == len(players) + 1
            players[row.number] = PlayerLine(row.number, name, chips, second, is_numbered)
        elif is_figure(second) and f"{name}, {chips}" not in row.line:  # not Smith, Cy,500
            listing.cannot_explain(row.number, f"{quoted(row.text)} has no clear chip count")
    could_be_cut = words[:1] == [0] and _could_be_cut_amounts(rows, players)
    surely_cut = any(re.search(r",\d+,0\d\d\b", row.line) for row in sample)  # Bo,30,000
    if could_be_cut and not surely_cut and (first := _first_prize(listing, [*players.values()])):
        both = f"{quoted(first.chips)} or of {quoted(f'{first.chips},{first.prize}')}"
        advice = f"{_ADD_HEADER}, or take the commas out of the amounts"
        listing.cannot_explain(first.row, f"this could be chips of {both}; {advice}")
    return {} if could_be_cut else players


def take_second_amounts(listing: Listing, wanted: Wanted) -> None:
    """Take the amounts beside the chips as prizes, if they fall from the top row."""
    given = [line for line in listing.players if not is_blank(line.prize)]
    if not given:
        return
    first, are_prizes = given[0], _first_prize(listing, listing.players)
    lacks_pool = is_percentage(first.prize) and wanted.pool is None and listing.pool is None
    are_in_step = _follow_the_chips(listing.players)  # as big blinds do
    if are_in_step and (lacks_pool or not are_prizes):
        listing.note(first.row, "skipped the second amounts, which are the stacks in another unit")
    elif are_prizes and not _could_be_chips(given, listing.players):
        has_sign = has_currency(first.prize) or is_percentage(first.prize)
        is_clear = has_sign or (len(given) > 1 and not (are_in_step and wanted.prizes))
        report = (
            listing.note if is_clear and not str(first.prize).startswith("+") else listing.doubt
        )
        report(first.row, "no header, so the amounts were read as chips, then prize")
        listing.prizes += [PrizeLine(line.row, None, line.prize) for line in given]
    else:
        cause = f"the chips could be {quoted(first.chips)} or {quoted(first.prize)}; {_ADD_HEADER}"
        listing.cannot_explain(first.row, cause)


def _first_prize(listing: Listing, players: list[PlayerLine]) -> PlayerLine | None:
    """The top row, if second amounts fall from it and there are no other prizes."""
    given = [line for line in players if not is_blank(line.prize)]
    fall = given and given == players[: len(given)] and are_falling(x.prize for x in given)
    return given[0] if fall and not listing.has_prizes else None


def _could_be_cut_amounts(rows: list[Row], players: dict[int, PlayerLine]) -> bool:
    """Whether each pair of amounts could be one that its comma has cut, as in Ann,45,500."""
    pairs = [(f"{x.chips},{x.prize}", row.line) for row in rows if (x := players.get(row.number))]
    pairs = [(pair, line) for pair, line in pairs if not pair.endswith(",None")]
    is_one_amount = re.compile(r"(?i)\W?\d{1,3},(\d{3}\b(?!\.)|\d+[km])\D*").fullmatch
    return bool(pairs) and all(is_one_amount(pair) and pair in line for pair, line in pairs)


def _could_be_chips(given: list[PlayerLine], players: list[PlayerLine]) -> bool:
    """Whether second amounts could be the stacks, after ages or after a number in one name."""
    first, largest = given[0], max(rough_size(line.chips) for line in players)
    size = 0 if has_currency(first.prize) else rough_size(first.prize)
    is_like_the_others = len(given) == 1 and size <= 3 * largest
    return size > max(999, rough_size(first.chips)) and (largest < 100 or is_like_the_others)


def _follow_the_chips(lines: list[PlayerLine]) -> bool:
    pairs = [(rough_size(line.chips), rough_size(line.prize)) for line in lines]
    scale = sum(second for _, second in pairs) / (sum(chips for chips, _ in pairs) or 1)
    in_step = all(abs(second - scale * chips) <= 1 for chips, second in pairs)
    return len(lines) > 1 and scale < 1 and in_step and not any(is_blank(x.prize) for x in lines)


def _is_out_of_line(row: Row, words: list[int], numbers: list[int]) -> bool:
    """Whether a row has a figure or a place where the columns have none, or a cut amount."""
    texts = [in_text.plain_line(str(row.cell(x) or "")[:200]) for x in words]
    in_words = [figure[0] for text in texts if " " in text for figure in figures_in(text)]
    return (
        any(rough_size(figure) > 99 for figure in in_words)
        or any(map(is_figure, [*texts[1:], *row.cells[max(words + numbers) + 1 :]]))
        or any(map(is_place_label, row.cells[numbers[0] + 1 :]))
        or any(re.match(r"0\d\d\b", str(row.cell(column))) for column in numbers)  # Ann,20,000
        or bool(re.match(r'[^"\t;|]*, \d\d, [^\W\d]', row.line))  # Ann, 29, Spain
    )


def _columns(sample: list[Row]) -> tuple[list[int], list[int]]:
    """Those of words, and those of amounts; but not row numbers, seats or big blinds."""
    words: list[int] = []
    numbers: list[int] = []
    for column in range(max((len(row.cells) for row in sample), default=0)):
        cells = [row.cell(column) for row in sample if not is_blank(row.cell(column))]
        if not all(is_place_label(x) or re.fullmatch(r"\d+[.)]|#\d+", str(x)) for x in cells):
            share = sum(map(is_figure, cells)) / len(cells)
            (numbers if share > 0.5 or (share == 0.5 and words) else words).append(column)
    in_chips = [c for c in numbers if not str(sample[0].cell(c)).lower().endswith(("bb", "bbs"))]
    numbers = in_chips or numbers
    if len(numbers) > 1:
        firsts = [rough_size(x.cell(numbers[0])) for x in sample if is_figure(x.cell(numbers[0]))]
        counts_up = firsts in ([*range(1, len(firsts) + 1)], [*range(len(firsts))])
        are_seats = len(set(firsts)) == len(firsts) and set(firsts) <= set(_SEATS)
        if counts_up or (are_seats and numbers[0] < min(words, default=0)):
            del numbers[0]
    return words, numbers
