"""A row is a total when its figures add up to one. One that is only called so is queried."""

import math
from collections.abc import Callable

from xlchop.engine.table import show
from xlchop.inputs.clauses import has_pattern
from xlchop.inputs.columns import is_blank, is_percentage, quoted
from xlchop.inputs.listing import TYPED_BY_HAND, Listing, PlayerLine
from xlchop.inputs.sizes import has_currency, rough_size, sizes_of, total_of

NEARLY_ALL = 0.9  # of the chips, as a total has that was not kept up to date


def check(listing: Listing, row: int, text: str, figure: object) -> None:
    """Note a total. If it is not the players' or the prizes', someone may be missing."""
    size, players = rough_size(figure), listing.players
    listing.skip(row, text, "a total")
    is_money = has_currency(figure) and players and not has_currency(players[0].chips)
    if not players or is_money or is_percentage(figure):
        return
    whole = chips_of(players)
    adds_up = any(math.isclose(size, x) for x in (whole, total_of(listing.prizes)))
    # A lone total of only the last rows is that of a second table.
    is_one_of_several = listing.has_had_a_total or row < players[-1].row
    listing.has_had_a_total = True
    if not (adds_up or (is_one_of_several and is_a_subtotal(players, row, size))):
        listing.doubt(row, f"the total says {quoted(figure)}, but the players have {show(whole)}")


def is_a_subtotal(players: list[PlayerLine], row: int, size: float) -> bool:
    """Whether some rows straight above this one add up to it."""
    running = 0.0
    for line in reversed(players[:TYPED_BY_HAND]):
        if line.row < row and math.isclose(running := running + rough_size(line.chips), size):
            return True
    return False


def remove_unlabelled_total(listing: Listing, query: Callable[[int, str], None]) -> None:
    """Take out a last row that sums the others, if its name or its prize agrees that it does."""
    if len(listing.players) < 3:
        return
    last = listing.players[-1]
    size = rough_size(last.chips)
    if size < NEARLY_ALL * chips_of(listing.players[-TYPED_BY_HAND:-1]):
        return
    others = listing.players[:-1]
    whole, prize = chips_of(others), rough_size(last.prize)
    has_the_next_prize = 0 < prize <= rough_size(others[-1].prize)
    is_called_so = has_pattern(str(last.name), "^ SUM $") and not has_the_next_prize
    if not math.isclose(size, whole):
        if is_called_so and size > NEARLY_ALL * whole:
            advice = f"If it is a total, delete it; the others have {show(whole)}"
            query(last.row, f"is {quoted(last.name)} a player? {advice}")
        return
    is_unnamed = is_blank(last.name) and not any(is_blank(line.name) for line in others)
    sums_prizes = prize > 0 and math.isclose(prize, math.fsum(rough_size(x.prize) for x in others))
    if is_called_so or is_unnamed or sums_prizes:
        listing.skip(last.row, last.text, "a total")
        listing.players.pop()
        listing.prizes = [line for line in listing.prizes if line.row != last.row]
    elif len(others) > 2:
        listing.doubt(last.row, "counted as a player, though its chips are the sum of the others")


def chips_of(players: list[PlayerLine]) -> float:
    return math.fsum(sizes_of([line.chips for line in players]))
