"""The players on one line of words: "Ann 45k", "45k Ann", "Ann, 29, Spain - 45,000, Bo 30k"."""

import re

from xlchop.inputs.columns import is_percentage
from xlchop.inputs.in_text import figures_in, has_currency, is_figure, rough_size
from xlchop.inputs.listing import PlayerLine
from xlchop.inputs.words import pattern

_ROW_NUMBERS = (
    r"<seat> ?#?\d\d?\b(?!:? \d\S* ?[,;/] <seat>)[ :.)|,–-]*",  # Seat 3:
    r"#?\d{1,4}(?:st|nd|rd|th|º|°)?(?:[.):] ?| [-–|] )(?!\d)",  # 3.
    r"#?\d{1,3}(?:st|nd|rd|th|º|°)?,? (?!\d{3}\b)",  # 3rd
)
_NAME_AND_FIGURE = r"(?=.*[^\W\d_].*\W\d)"
_NUMBERING = pattern(
    rf"(?:{'|'.join(_ROW_NUMBERS)}){_NAME_AND_FIGURE}|#?\d{{1,3}}[.)] |seat \d\d?: (?=\w+ [^/]*\d)"
)
_LATER_NUMBERING = re.compile(r"(?<=[,;] )(?:[2-9][.)]?|Seat \d\d?:) (?=[^\W\d])")
_NO_NAME = pattern(r"(\+|<no_name>)\b(?! (?-i:[A-Z]))")
_REMARK = pattern(r"\)?$|\)? ?[-–—,;|(] ?\D*$| <remark>$")
_LETTER = re.compile(r"[^\W\d]")
_IN_A_NAME = re.compile(r"\d\d?|0\d+")  # an age, a seat, Agent 007
_AMOUNT_IN_A_NAME = re.compile(r"\d,\d|\d\.\d{3}|[, ][\d.]+[kKmM]$")
_AROUND_A_NAME = ":：=,;-–—(|/~→> "
_LIST_BREAK = re.compile(r" ?[,;/|] ?| and ")
_COUNTED = pattern(r"(<counted>|<entries>)\b(?! \d)")


def players_on(row: int, text: str) -> list[PlayerLine]:
    """Nobody, unless every number on the line is accounted for.

    >>> [x.text for x in players_on(1, "Seat 2: Ann, 29, Spain - 1,134,000")]
    ['Ann, 29, Spain 1,134,000']
    """
    if not (numbering := _NUMBERING.match(text[:300])):
        return _players(row, text)
    players = _players(row, _LATER_NUMBERING.sub("", text[numbering.end() :]))
    could_be_chips = re.fullmatch(r"\d{3,4}( -)? ", numbering[0])  # 188 Ed, 195 Lee
    is_unlikely = all(_IN_A_NAME.fullmatch(str(player.chips)) for player in players)
    if could_be_chips and is_unlikely and (unnumbered := _players(row, text)):
        return unnumbered
    return [player._replace(is_listed=True) for player in players]


def _players(row: int, text: str) -> list[PlayerLine]:
    figures = figures_in(text)
    if not figures or not all(is_figure(x[0]) and not _is_cut(x) for x in figures):
        return []
    if _LETTER.search(text[: figures[0].start()]) or not _LETTER.search(_after(figures, 0)):
        return _names_first(row, text, figures)
    return _amounts_first(row, figures)


def _after(figures: list[re.Match[str]], index: int) -> str:
    """The text between a figure and the next."""
    end = figures[index + 1].start() if index + 1 < len(figures) else None
    return figures[index].string[figures[index].end() : end]


def _is_cut(figure: re.Match[str]) -> bool:
    """Whether a figure is two cells that a comma parts, as 2000,50 is in Ann,2000,50."""
    follows_comma = figure.string[: figure.start()].endswith(",")
    is_odd = follows_comma and "," in figure[0] and not re.fullmatch(r"\d{1,3}(,\d{3})+", figure[0])
    return is_odd or bool(re.search(r"^0\d+,|,\d{4}", figure[0]))


def _names_first(row: int, text: str, figures: list[re.Match[str]]) -> list[PlayerLine]:
    large = sum(not _IN_A_NAME.fullmatch(figure[0]) for figure in figures)
    players, start, amounts = list[PlayerLine](), 0, list[re.Match[str]]()
    for index, figure in enumerate(figures):
        is_last, gap = index == len(figures) - 1, _after(figures, index)
        if not amounts and not is_last and _is_part_of_name(figures, index, large):
            continue
        amounts.append(figure)
        if not is_last and not _LETTER.search(gap):
            continue
        name = text[start : amounts[0].start()].strip(_AROUND_A_NAME).removeprefix("and ")
        is_remark = players and _NO_NAME.match(name)
        is_no_name = is_remark or _AMOUNT_IN_A_NAME.search(name)
        if len(amounts) > 2 or is_no_name or (is_last and not _REMARK.match(gap)):
            return []
        players.append(PlayerLine(row, name, amounts[0][0], amounts[1][0] if amounts[1:] else None))
        start, amounts = figure.end() + gap.startswith(")"), []
    return players


def _is_part_of_name(figures: list[re.Match[str]], index: int, large: int) -> bool:
    """Whether a figure is an age or the like. `large` counts the line's figures that cannot be."""
    figure, gap, following = figures[index], _after(figures, index), figures[index + 1][0]
    before = figure.string[max(0, figure.start() - 2) : figure.start()]
    if before == "| " or (before == ": " and gap[1:2].isupper()):  # Ann: 44 Bo: 300
        return False
    if not _IN_A_NAME.fullmatch(figure[0]):
        # A bare number that a colon or a dash parts from the chips, as in "Bob 1985: 45k".
        is_set_apart = re.fullmatch(r"\)? ?[:=]\D*|\) ?[-–—]? ?| [-–—] ", gap)
        is_attached = re.fullmatch(r"[^\W\d] | \(", before)
        is_larger = rough_size(following) > rough_size(figure[0]) and not has_currency(following)
        return bool(figure[0].isdigit() and is_attached and is_set_apart and is_larger)
    if not _LETTER.search(gap):
        return not (has_currency(following) or is_percentage(following)) or ":" in gap
    if before.endswith((", ", "(")) or figure[0].startswith("0"):
        return True
    if _LIST_BREAK.match(gap):
        return large == 1 and rough_size(figures[-1][0]) >= 1000
    return large > 0


def _amounts_first(row: int, figures: list[re.Match[str]]) -> list[PlayerLine]:
    stacks = figures[:1] + [x for x in figures[1:] if not _IN_A_NAME.fullmatch(x[0])]
    gaps = (_after(stacks, index) for index in range(len(stacks)))
    names = [gap.strip(_AROUND_A_NAME).removesuffix(" and") for gap in gaps]
    if not all(map(_LETTER.search, names)) or any(map(_COUNTED.match, names)):
        return []
    if len(stacks) < len(figures) and rough_size(stacks[0][0]) < 100:
        return []
    return [PlayerLine(row, name, x[0]) for name, x in zip(names, stacks, strict=True)]
