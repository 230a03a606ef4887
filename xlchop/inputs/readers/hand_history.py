"""The players and prizes of a hand history: replayed for an all-in, or its seats for a deal."""

import re

from xlchop.inputs.columns import quoted
from xlchop.inputs.hands.history import chosen_hand
from xlchop.inputs.hands.seats import has_seats, read_seat
from xlchop.inputs.listing import Listing, Wanted
from xlchop.inputs.plurals import counted
from xlchop.inputs.readers.mentioned_prizes import take_mentioned_prizes
from xlchop.inputs.readers.prize_lines import PrizeLines


def read(source: str, lines: list[str], wanted: Wanted) -> Listing | None:
    listing = Listing(source, is_declared=True)
    payouts = PrizeLines(listing)
    if wanted.hand is not None and (hand := chosen_hand(source, lines, wanted.hand)):
        listing.hand, listing.players = hand, list(hand.seats)
        for row, line in hand.other_lines if wanted.prizes else ():
            payouts.take(row, line)
    elif has_seats(lines):
        _take_seats(listing, lines, payouts)
    else:
        return None
    payouts.finish()
    take_mentioned_prizes(listing, Wanted())
    return listing


def _take_seats(listing: Listing, lines: list[str], payouts: PrizeLines) -> None:
    """A deal needs no bets, so a hand is read even if they are not understood."""
    listing.players = [seat for row, x in enumerate(lines, 1) if (seat := read_seat(row, x))]
    seated, skipped, is_dealt = {line.row for line in listing.players}, 0, False
    speakers = tuple(f"{line.name}{x}" for line in listing.players[:10] for x in ": ")
    for row, line in enumerate(lines, 1):
        is_dealt |= "***" in line or "summary" in line.lower() or " posts " in line
        if row in seated or not line.strip():
            continue
        if "in chips" in line or (not is_dealt and re.match(r"\s*Seat \d+: .*\d", line)):
            listing.cannot_explain(row, f"{quoted(line.strip())} is not a seat that can be read")
        elif line.startswith(speakers) or not payouts.take(row, line):
            skipped += 1
    if len({line.name for line in listing.players}) < len(listing.players):
        listing.cannot_explain(max(seated), "a player is seated twice; paste one hand only")
    if skipped:
        lines_skipped = counted(skipped, "line")
        listing.notes.append(f"{listing.source}: skipped {lines_skipped} besides the seats")
