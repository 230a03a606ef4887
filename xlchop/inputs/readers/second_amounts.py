"""A second amount beside each stack, with no header to say what it is."""

from xlchop.inputs.columns import is_percentage, quoted
from xlchop.inputs.listing import Listing, PlayerLine, PrizeLine, Wanted
from xlchop.inputs.sizes import are_falling, has_currency, rough_size


def take_second_amounts(listing: Listing, wanted: Wanted) -> None:
    """They are the stacks in another unit, or prizes that fall from the top row, or refused."""
    players = listing.players
    if not (given := [line for line in players if line.prize]):
        return
    first = given[0]
    has_sign = has_currency(first.prize) or is_percentage(first.prize)
    fall = given == players[: len(given)] and are_falling(line.prize for line in given)
    are_prizes = (
        fall and not listing.has_prizes and (has_sign or not _could_be_chips(players, given))
    )
    lacks_pool = is_percentage(first.prize) and wanted.pool is None and listing.pool is None
    are_in_step = _follow_the_chips(players)  # as big blinds do
    if are_in_step and (lacks_pool or not are_prizes):
        listing.note(first.row, "skipped the second amounts, which are the stacks in another unit")
    elif are_prizes:
        is_clear = has_sign or (len(given) > 1 and not (are_in_step and wanted.prizes))
        report = listing.note if is_clear else listing.doubt
        report(first.row, "no header, so the amounts were read as chips, then prize")
        listing.prizes += [PrizeLine(line.row, None, line.prize) for line in given]
    else:
        both = f"{quoted(first.chips)} or {quoted(first.prize)}"
        advice = "leave one amount on each line, or add the header row player,chips,prize"
        listing.refuse(first.row, f"the chips could be {both}; {advice}")


def _could_be_chips(players: list[PlayerLine], given: list[PlayerLine]) -> bool:
    """Whether second amounts could be the stacks, after ages or after a number in one name."""
    are_ages = all(rough_size(line.chips) < 100 for line in players)
    is_larger = rough_size(given[0].prize) > rough_size(given[0].chips)
    is_its_end = str(given[0].prize)[-1].isalpha()  # 1M 250k
    return (is_larger and are_ages) or (len(given) == 1 and (is_larger or is_its_end))


def _follow_the_chips(lines: list[PlayerLine]) -> bool:
    pairs = [(rough_size(line.chips), rough_size(line.prize)) for line in lines]
    scale = sum(second for _, second in pairs) / (sum(chips for chips, _ in pairs) or 1)
    in_step = all(abs(second - scale * chips) <= 1 for chips, second in pairs)
    return len(lines) > 1 and scale < 1 and in_step and all(line.prize for line in lines)
