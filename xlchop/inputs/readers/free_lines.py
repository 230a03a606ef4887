"""Lines under no header, as people type them in a chat or publish them. Guessing is kept here."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from xlchop.inputs import in_text, labels
from xlchop.inputs.columns import is_amount, quoted
from xlchop.inputs.headings import Role, heading
from xlchop.inputs.in_text import figures_in, has_currency, is_figure, without_asides
from xlchop.inputs.labels import EVENT_WORD, SURE_LABELS, Label, label_of, opening_label
from xlchop.inputs.listing import Listing, PlayerLine, PrizeLine, Row, Wanted
from xlchop.inputs.readers import headerless, mentioned_prizes, non_players, separators
from xlchop.inputs.readers.doubtful_players import query_free_lines
from xlchop.inputs.readers.player_lines import players_on
from xlchop.inputs.readers.skipped_lines import DATE, NO_NAME, account_for
from xlchop.inputs.words import pattern

_NUMBERED_AMOUNT = re.compile(r"([1-9]\d?\d?)(?:[.):]| [-|]) (\W*\d[\d.,']*[kKmM%]?\W*)")
_NAME_ALONE = re.compile(r"(?!.*\b\d[\d.,' ]{2,}).*[^\W\d]")  # with no long number: Player 2
_CHANGE = re.compile(r"(?:[-+−–]|[▲▼↑↓] ?)\d[\d.,' ]*[kKmM%]?")
_OPENING_SENTENCE = re.compile(r"(?:\D|\b\d\b)*[!.] (?=[^\W\d].*\d\S*, .*\d)")  # Final 4 tonight!


class _Line(NamedTuple):
    row: int
    text: str
    players: list[PlayerLine]
    result: PrizeLine | None = None  # a place and prize after the chips


def read(listing: Listing, rows: list[Row], wanted: Wanted) -> None:
    """Add these rows to a listing: as cells where they stand in columns, else as words."""
    if not wanted.players:
        _take_named_prizes(listing, [_in_words(row) for row in rows])
        return
    lines = _without_numbered_prizes(listing, [*_lines(listing, rows)])
    lines = _with_names_above(listing, _without_changes(listing, lines))
    listing.players = _with_numbers_in_names([x for line in lines for x in line.players])
    listing.mentioned_prizes += [x.result for x in lines if x.result and x.result.amount]
    non_players.remove_non_players(listing)
    query_free_lines(listing, {line.row: line.text for line in lines if line.players})
    headerless.take_second_amounts(listing, wanted)
    for line in lines:
        if line.text and not line.players:
            account_for(listing, line.row, line.text)


def _lines(listing: Listing, rows: list[Row]) -> Iterator[_Line]:
    """Words about the event, above a table's first row, are its title."""
    in_cells = separators.guessed_rows(rows) if all(row.line for row in rows) else rows
    in_columns = headerless.players_in_columns(listing, in_cells)
    top = min(in_columns, default=0)
    for row in rows:
        if row.number in in_columns:
            yield _Line(row.number, "", [in_columns[row.number]])
        else:
            line, is_title = _in_words(row), row.number < top and EVENT_WORD.search(row.text)
            yield line._replace(players=[]) if is_title else line


def _in_words(row: Row) -> _Line:
    text, bounty = in_text.split_bounty(in_text.plain_line(row.line or row.text))
    text = without_asides(text)
    if re.match(r"(?i)level \d\d?[:,]?[ (-]+\w", text) or DATE.search(text):
        return _Line(row.number, text, [])
    if (opening := _OPENING_SENTENCE.match(text[:200])) and NO_NAME.search(opening[0]):
        text = text[opening.end() :]
    title, _, rest = text.partition(": ")
    names_chips = (found := heading(title)) and found.role is Role.CHIPS
    is_a_title = (names_chips or labels.TITLE_WORD.search(title)) and not figures_in(title)
    if is_a_title and not is_figure(rest):  # Stacks: 45k, 30k
        stacks = re.split(r", | ?[/;] ?| ", rest)
        if names_chips and title != "Chip" and all(map(is_amount, stacks)):
            return _Line(row.number, text, [PlayerLine(row.number, "", x) for x in stacks])
        text = rest if rest[:1].isalpha() and figures_in(rest) else text
    head, result = mentioned_prizes.split_result(row.number, text)
    players = players_on(row.number, without_asides(head))
    if result and len(players) != 1:
        players, result = players_on(row.number, text), None
    are_names = all(str(x.name).istitle() and not label_of(x.name) for x in players[1:])
    if labels.fact_label(text) and (re.search(r"\d[kKmM]? ?/ ?\d", text) or not are_names):
        players = []
    return _Line(row.number, text, [player._replace(bounty=bounty) for player in players], result)


def _without_numbered_prizes(listing: Listing, lines: list[_Line]) -> list[_Line]:
    """Take lines such as "1. 500" as prizes, if other lines have players with names."""
    numbered = {x.row: found for x in lines if (found := _NUMBERED_AMOUNT.fullmatch(x.text))}
    rest = [line for line in lines if line.row not in numbered]
    if sum(bool(player.name) for line in rest for player in line.players) < 2:
        return lines
    listing.prizes += [PrizeLine(row, found[1], found[2]) for row, found in numbered.items()]
    return rest


def _with_names_above(listing: Listing, lines: list[_Line]) -> list[_Line]:
    """Give each lone figure the name on the line above, as on a web page or in a chat."""
    bare = [i for i, x in enumerate(lines) if len(x.players) == 1 and not x.players[0].name]
    above = {i: pattern(in_text.SENT_AT).sub("", lines[i - 1].text[:200]) for i in bare if i}
    names = {i: x for i, x in above.items() if _NAME_ALONE.match(x) and not is_figure(x)}
    extra = [lines[i] for i in bare if i - 1 in names and lines[i - 1].row == lines[i].row - 1]
    if extra and sum(not EVENT_WORD.search(name) for name in names.values()) > 1:
        cause = f"{quoted(extra[0].text)} has no name above it; leave one figure under each name"
        listing.cannot_explain(extra[0].row, cause)
    if len(names) < max(2, len(bare)):
        return lines
    for index, name in names.items():
        lines[index].players[0] = lines[index].players[0]._replace(name=name.rstrip(":"))
    return [line for index, line in enumerate(lines) if index + 1 not in names]


def _without_changes(listing: Listing, lines: list[_Line]) -> list[_Line]:
    """A lone figure with a sign is a gain or a loss, unless the signs are a list's bullets."""
    kept = [line for line in lines if not _CHANGE.fullmatch(line.text)]
    if sum(len(line.players) for line in kept) < 2:
        return lines
    stacks = {y.row for x, y in pairwise(lines) if not x.players and is_figure(y.text)}
    for line in lines:
        if _CHANGE.fullmatch(line.text):
            is_under_a_stack = line.row - 1 in stacks
            listing.skip(line.row, line.text, "a gain or a loss", doubtful=not is_under_a_stack)
    return kept


def _with_numbers_in_names(players: list[PlayerLine]) -> list[PlayerLine]:
    """Give its number back to a name: "Player 2 500" beside Player 1, or "Bo 2 $500" in money."""
    namesakes = Counter(str(player.name).rstrip("0123456789 ") for player in players)
    in_money = any(has_currency(x.chips) and not label_of(x.name) for x in players)
    for index, player in enumerate(players):
        number, _, rest = str(player.chips).partition(" ")
        is_numbered = player.name and namesakes[str(player.name)] > 1 and number == str(index + 1)
        is_small = re.fullmatch(r"\d\d?|0\d+", str(player.chips))
        if is_numbered and re.match(r"[1-9]", rest):
            players[index] = player._replace(name=f"{player.name} {number}", chips=rest)
        elif is_small and has_currency(player.prize) and (in_money or is_numbered):
            players[index] = player._replace(name=player.text, chips=player.prize, prize=None)
    return players


def _take_named_prizes(listing: Listing, lines: list[_Line]) -> None:
    """In a file of prizes, take lines such as "Ann $500", unless other lines have places."""
    first_prize = listing.prizes[0].row if listing.prizes else None
    for row, text, players, result in lines:
        label, is_in_the_list = opening_label(text), bool(listing.prizes) or text.startswith("1. ")
        could_be_title = (first_prize or not is_in_the_list) and (label or EVENT_WORD.search(text))
        is_title = could_be_title or label in SURE_LABELS or DATE.search(text)
        is_placed = re.match(r"\d+(st|nd|rd|th|[.:)])", text)
        if result and result.amount:
            listing.mentioned_prizes.append(result)
        elif not first_prize and not is_title and len(players) == 1:
            listing.prizes.append(PrizeLine(row, None, players[0].prize or players[0].chips))
        elif is_placed and not is_title and re.search(r"\W \W?[\d.,]+\W*$", text):
            advice = "write a place, then one amount"
            listing.cannot_explain(row, f"{quoted(text)} has no clear prize; {advice}")
        else:
            has_amount = len(figures_in(text)) > (1 if is_placed else 0) and not is_title
            is_lost = has_amount and row > (first_prize or row)
            is_a_name = label is Label.FACT_OR_NAME and players and not EVENT_WORD.search(text)
            listing.skip(row, text, "no prize", doubtful=bool(is_lost or is_a_name))
