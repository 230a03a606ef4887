"""The players and prizes of a hand history: from its replay, or from its seats alone."""

import re
from dataclasses import dataclass

from xlchop.hands.replay import Replay
from xlchop.hands.seats import has_seats, read_seat
from xlchop.inputs.columns import quoted
from xlchop.inputs.figures import Figures
from xlchop.inputs.listing import Listing, Wanted
from xlchop.inputs.plurals import counted
from xlchop.inputs.readers.mentioned_prizes import take_mentioned_prizes
from xlchop.inputs.readers.prize_lines import PrizeLines


@dataclass(kw_only=True)
class HandFigures(Figures):
    hand: Replay


def of_the_replay(hand: Replay, wanted: Wanted) -> Listing:
    listing = Listing(hand.source, list(hand.seats))
    _take_prizes(listing, hand.other_lines if wanted.prizes else [])
    return listing


def of_the_seats(source: str, lines: list[str]) -> Listing | None:
    """A deal needs no bets, so a hand is read even if they are not understood."""
    if not has_seats(lines):
        return None
    seats = {row: seat for row, line in enumerate(lines, 1) if (seat := read_seat(row, line))}
    listing, is_dealt = Listing(source, list(seats.values())), False
    for row, line in enumerate(lines, 1):
        is_dealt |= "***" in line or "summary" in line.lower() or " posts " in line
        is_numbered = not is_dealt and re.match(r"\s*Seat \d+: .*\d", line)
        if row not in seats and (is_numbered or "in chips" in line):
            listing.cannot_explain(row, f"{quoted(line.strip())} is not a seat that can be read")
    if len({seat.name for seat in listing.players}) < len(seats):
        listing.cannot_explain(max(seats), "a player is seated twice; paste one hand only")
    speakers = tuple(f"{seat.name}{x}" for seat in listing.players[:10] for x in ": ")
    others = [(row, line) for row, line in enumerate(lines, 1) if row not in seats and line.strip()]
    taken = _take_prizes(listing, [x for x in others if not x[1].startswith(speakers)])
    if skipped := len(others) - taken:
        listing.notes.append(f"{source}: skipped {counted(skipped, 'line')} besides the seats")
    return listing


def _take_prizes(listing: Listing, lines: list[tuple[int, str]]) -> int:
    """It gives how many of the lines were about prizes."""
    payouts = PrizeLines(listing)
    taken = sum(payouts.take(row, line) for row, line in lines)
    payouts.finish()
    take_mentioned_prizes(listing, Wanted())
    return taken
