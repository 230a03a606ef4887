"""A line that gave no player and no prize: a note, a CHECK or a refusal, by what it could hide."""

import math
import re

from xlchop.inputs.columns import quoted
from xlchop.inputs.headings import header_roles
from xlchop.inputs.in_text import figures_in, has_currency, rough_size
from xlchop.inputs.labels import EVENT_WORD, SURE_LABELS, TITLE_WORD, YEAR, opening_label
from xlchop.inputs.listing import Listing, PlayerLine
from xlchop.inputs.words import pattern

DATE = pattern(
    r"(?:\d(?:st|nd|rd|th|\.)? <month>\w*|\b<month>\w* \d\d?(?:st|nd|rd|th)?),? (?:19|20)\d\d$"
    r"|\b\d{1,4}[-/.]\d\d?[-/.]\d\d(?:\d\d)?\b(?![.,]\d)|\b\d\d?:\d\d\b(?![.,]\d)"
)
NO_NAME = pattern(rf"{TITLE_WORD.pattern}|\b<small_talk>\b")
_LIKE_PRIZES = pattern(r"\W*\d+<ordinal_ending>\b\W*\d*[$£€]|.*\d\W?(?: ?/ ?\W?\d+\W?){2}")
_NUMBER = r"\d[\d.,km]*"
_EXPLAINED_FIGURES = (
    DATE.pattern,
    YEAR.pattern,
    rf"{_NUMBER}(?:/{_NUMBER})+(?: \({_NUMBER}\))?",  # 500/1000 (1000)
    rf"(?:{TITLE_WORD.pattern}|\b<numbered>|<chips> <in_play>)(?: <joining>| stack| at| are)?"
    rf"[:# ]+{_NUMBER}",  # level 12
    rf"{_NUMBER} (?!<remark>)(?:{TITLE_WORD.pattern}|<counted>|<month>\w*|min\w*)\b",  # 120 entries
)


def account_for(listing: Listing, row: int, text: str) -> None:
    if len(header_roles(text.split())) > 1:
        return
    players, label = listing.players, opening_label(text)
    first, last = (players[0].row, players[-1].row) if players else (0, 0)
    is_like_the_last = any(_letters(x.text) == _letters(text) for x in players[-1:])  # Player 9
    is_among_players = first < row < last or is_like_the_last
    is_a_heading = EVENT_WORD.search(text[:500]) or YEAR.search(text) or text.endswith(":")
    is_no_player = label or DATE.search(text) or (is_a_heading and not is_among_players)
    has_a_large_figure = any(rough_size(figure[0]) > 99 for figure in figures_in(text))
    ends_like_chips = any(re.match(r"#[A-Z]|\W?\d", word) for word in text.split()[-2:])
    is_about_prizes = not is_no_player and _LIKE_PRIZES.match(text[:500])
    if (is_no_player or listing.is_declared) and re.search(r"\d", text):
        is_out_of_place = is_among_players and (has_a_large_figure or not is_no_player)
        is_doubtful = could_hold_a_stack(text, players) or is_out_of_place or bool(is_about_prizes)
        listing.skip(row, text, "not a player", doubtful=is_doubtful and label not in SURE_LABELS)
    elif is_about_prizes:
        advice = 'give one amount for each place, as in "1st: 300" or "Prizes: 300/180/120"'
        listing.cannot_explain(row, f"{quoted(text)} has no prize that is clear; {advice}")
    elif ends_like_chips or has_a_large_figure:
        advice = "write a name, then the chips"
        listing.cannot_explain(row, f"{quoted(text)} has no chip count that is clear; {advice}")
    else:
        is_a_name = text[0].isalpha() and len(text.split()) <= 4 and not NO_NAME.search(text)
        is_named = is_a_name and row >= first - 1 and label not in SURE_LABELS
        is_doubtful = is_named or (is_among_players and not label)
        listing.skip(row, text, "no chips", doubtful=is_doubtful or bool(re.search(r"\d\d", text)))


def could_hold_a_stack(text: str, players: list[PlayerLine]) -> bool:
    """Whether a line has a figure of a stack's size that none of its words accounts for."""
    for explained in _EXPLAINED_FIGURES:
        text = pattern(explained).sub("", text[:500])
    text = text.replace("-", " ")
    in_money = bool(players) and has_currency(players[0].chips)
    sizes = [rough_size(x[0]) for x in figures_in(text) if in_money or not has_currency(x[0])]
    smallest = min((rough_size(x.chips) for x in players[:200]), default=math.inf)
    return any(size > min(2000, smallest / 3) for size in sizes)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))
