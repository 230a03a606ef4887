"""A CHECK, or a refusal, for each player who may have been misread."""

import re
from collections import Counter
from statistics import median

from xlchop.inputs.columns import is_blank, quoted
from xlchop.inputs.in_text import are_falling, has_currency, rough_size
from xlchop.inputs.listing import TYPED_BY_HAND, Listing, Row, sizes_of
from xlchop.inputs.words import pattern

_OUT_OF_SCALE = 400  # times larger or smaller than the usual stack
_TALK = pattern(r"(?<!\S)(?:<talk>[,!]?(?!\S)|<pronoun>(?= (?-i:[a-z])))")
_MARKED_AS_OUT = pattern(r"\d.*(?<!sitting )\b<out>\W*$")
_MARK_AFTER_A_NAME = re.compile(r"[:|=] | [-–—] ")


def query_free_lines(listing: Listing, texts: dict[int, str]) -> None:
    """`texts` has each player's line by its row, or "" if that was read as cells."""
    if listing.is_short:
        _query_talk(listing)
    query_the_unlike(listing)
    _query_spaced_amounts(listing, texts)
    _query_commas_in_amounts(listing, texts)
    if len(players := listing.players) > 1:
        _query_a_title(listing, texts)
        for row, _, amount in listing.prizes:
            if players[0].row < row < players[-1].row and not has_currency(amount):
                listing.doubt(row, f"{quoted(amount)} is among the players; is it a prize?")


def query_if_out(listing: Listing, row: Row) -> None:
    if row.number < TYPED_BY_HAND and _MARKED_AS_OUT.search(row.text[-40:]):
        listing.doubt(row.number, f"is {quoted(row.text)} out? If so, delete the row")


def query_the_unlike(listing: Listing) -> None:
    lines = [x for x in listing.players if rough_size(x.chips)] if listing.is_short else []
    sizes = sizes_of(lines)
    usual = max(sizes) if len(sizes) == 2 else median(sizes or [0])
    in_money = 2 * sum(has_currency(line.chips) for line in lines) > len(lines)
    stems = {found[1] for x in lines if (found := re.fullmatch(r"(.*\w) \d\d?", str(x.name)))}
    all_have_numbers = len(stems) == len(lines) > 1  # Ann 45 70, Bo 30 30
    could_be_prizes = all_have_numbers and are_falling(sizes) and not listing.is_declared
    for line, size in zip(lines, sizes, strict=True):
        signs = {
            "the other stacks are far larger": 0 < size < min(usual / _OUT_OF_SCALE, 1000),
            "the other stacks are far smaller": len(lines) > 2 and size > _OUT_OF_SCALE * usual,
            "it is money and the others are chips": has_currency(line.chips) and not in_money,
            "it has no name": is_blank(line.name) and any(x.name for x in lines),
            "its two numbers could be chips and a prize": could_be_prizes and size < 1000,
        }
        if (why := next(filter(signs.get, signs), "")) and line.row not in listing.doubted_rows:
            listing.doubt(line.row, f"{quoted(line.text)} counts as a player, though {why}")


def _query_talk(listing: Listing) -> None:
    """A message with a figure in it: "Bo: sorry 33k", "I want at least 2000"."""
    names = {str(player.name).lower() for player in listing.players if player.name}
    all_have_senders = all(": " in name for name in names)
    for index, player in enumerate(listing.players):
        rest, is_talk = _TALK.subn("", name := str(player.name))
        sender = re.split(r": |,? (?=[a-z])", name)[0]
        is_seated = any(x != name and x.lower() in names for x in (sender, rest.strip(" ,:")))
        if is_talk and is_seated:
            advice = "leave one line for each player, with a name and the chips"
            listing.cannot_explain(player.row, f"{quoted(player.text)} is a message; {advice}")
        elif is_talk or is_seated or (": " in name and index and not all_have_senders):
            listing.ask_if_a_player(player, counts=True)


def _query_spaced_amounts(listing: Listing, texts: dict[int, str]) -> None:
    """Ask about "Dave 2 300", unless others write chips with spaces and he is the only Dave."""
    spaced = [player for player in listing.players if re.search(r"\d \d", str(player.chips))]
    names = Counter(player.name for player in spaced)
    runner_up = sorted(rough_size(x.chips) for x in listing.players)[-2:][0] if spaced else 0
    for player in spaced:
        text, (first, _, rest) = texts[player.row], str(player.chips).partition(" ")
        if rest.startswith("0") or not player.name or f"{player.name} {first}" not in text:
            continue
        both = f"{quoted(text)} could be {player.chips} chips or {rest}"
        is_the_style = len(spaced) > 1 or re.search(r"\d \d", rest)
        if names[player.name] > 1 or (not is_the_style and runner_up >= 1000):
            listing.cannot_explain(player.row, f"{both}; put a colon after each name")
        elif not is_the_style or (len(first) == 1 and rough_size(player.chips) > 3 * runner_up):
            listing.doubt(player.row, f"{both}, and was read as the first")


def _query_commas_in_amounts(listing: Listing, texts: dict[int, str]) -> None:
    """Ask about "Dave 2,300" beside "Kim,19600", whose comma parts two cells."""
    if any(re.fullmatch(r"\D+[^\W\d],\d[\d,' ]*", text) for text in texts.values()):
        for player in listing.players:
            if found := re.fullmatch(r"\D+ \d\d?,([1-9][\d,']+)", texts[player.row]):
                both = f"{quoted(found[0])} could be {player.chips} chips or {found[1]}"
                listing.doubt(player.row, f"{both}, and was read as the first")


def _query_a_title(listing: Listing, texts: dict[int, str]) -> None:
    """Ask about a first row of several words that stands apart, or lacks the others' colon."""
    first, second, *_ = players = listing.players
    are_together = players[-1].row - second.row == len(players) - 2
    is_apart = len(players) > 2 and are_together and second.row - first.row > 1
    marked = [not texts[x.row] or _MARK_AFTER_A_NAME.search(texts[x.row]) for x in players]
    is_unlike = len(players) > 3 and not marked[0] and all(marked[1:])
    if (is_apart or is_unlike) and " " in str(first.name) and first.row not in listing.doubted_rows:
        listing.doubt(first.row, f"{quoted(first.name)} counts as a player; is it a title?")
