"""The rows that look like players and are not: places, titles, facts and totals."""

import re

from xlchop.inputs.columns import quoted
from xlchop.inputs.in_text import has_currency, rough_size
from xlchop.inputs.labels import TITLE_WORD, YEAR, label_of
from xlchop.inputs.listing import Listing, PlayerLine, PrizeLine
from xlchop.inputs.places import is_place_label, places
from xlchop.inputs.readers.labelled_rows import remove_labelled_rows
from xlchop.inputs.words import pattern

_SMALLEST_CHIP = 25
_BEFORE_A_NUMBER = pattern(r"\b<numbered>( no)?\W*$")


def remove_non_players(listing: Listing) -> None:
    if listing.is_short:
        _take_places_as_prizes(listing)
        for line in listing.players:
            if not listing.is_declared and _is_title(listing, line):
                listing.remove([line])
    remove_labelled_rows(listing)


def _take_places_as_prizes(listing: Listing) -> None:
    """Rows called 1st and 2nd, or First and Second, are prizes. Alone, First may be a name."""
    lines = listing.players
    numbered = [line for line in lines if is_place_label(line.name)]
    placed = [x for x in lines if x in numbered or (str(x.name)[:1].isalpha() and places(x.name))]
    if any(places(line.name) == (1, 1) for line in numbered):
        placed = numbered  # beside 1st, Winner is a name
    if len(placed) in (0, len(lines)):
        return
    taken, start = {places(line.place) for line in listing.prizes}, lines.index(placed[0])
    are_untaken = any(taken) and not any(places(x.name) in taken for x in placed)
    completes_the_prizes = are_untaken and (numbered or not placed[0].is_listed)
    is_a_ladder = lines[start : start + len(placed)] == placed and not any(x.prize for x in placed)
    if placed[0].is_listed:  # only as the table's last rows, from first place down
        is_a_ladder &= placed[-1] is lines[-1] and any(1 in (places(x.name) or ()) for x in placed)
    is_sure = numbered or len(placed) > 1 or placed == [x for x in lines if has_currency(x.chips)]
    if completes_the_prizes or (is_a_ladder and is_sure and not listing.prizes):
        listing.prizes += [PrizeLine(x.row, x.name, x.chips) for x in placed]
        listing.remove(placed)
    elif not placed[0].is_listed:
        for line in placed:
            listing.ask_if_a_player(line, counts=True)


def _is_title(listing: Listing, line: PlayerLine) -> bool:
    """Above or beneath the players, two signs make a title: its words, and a count or a year."""
    others = [x for x in listing.players if x.row != line.row and not label_of(x.name)]
    others = [x for x in others if not _title_words(x)] or others
    words, numbered = _title_words(line), _BEFORE_A_NUMBER.search(str(line.name))
    is_above = bool(others) and line.row < others[0].row
    is_beneath = others and words and line.row > others[-1].row
    if not (is_above or is_beneath) or (label_of(line.name) and not (numbered and is_above)):
        return False
    size, stacks = rough_size(line.chips), [rough_size(x.chips) for x in others]
    is_count, is_year = re.fullmatch(r"\d\d?", str(line.chips)), YEAR.fullmatch(str(line.chips))
    is_unlike = bool(is_year or (is_count and max(stacks) >= 1000))
    is_buy_in = has_currency(line.chips) and not any(has_currency(x.chips) for x in others)
    if is_buy_in or (numbered and is_unlike):
        listing.skip(line.row, line.text, "a title", doubtful=not is_above)
        return True
    are_round = len(stacks) > 1 and not any(stack % _SMALLEST_CHIP for stack in stacks)
    is_unround = are_round and size % _SMALLEST_CHIP > 0 and 3 * size < min(stacks)
    is_a_serial_number = numbered and is_count and 3 * size < max(stacks)
    if sum((words, is_unlike, is_unround)) > 1 or is_a_serial_number:
        listing.doubt(line.row, f"{quoted(line.text)} was left out; is it a title?")
        return True
    is_round = len(f"{size:.0f}".strip("0")) <= 2  # as a guarantee of 25,000 is
    if is_above and not line.prize and (is_unlike or (words and is_round)):
        listing.doubt(line.row, f"{quoted(line.name)} counts as a player; is it a title?")
    return False


def _title_words(line: PlayerLine) -> int:
    return len(TITLE_WORD.findall(re.sub(r"\(.*\)", "", str(line.name)[:500])))
