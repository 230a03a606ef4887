"""Turning a prize pool into a ladder of prizes (docs/method.md)."""

import math
from decimal import Decimal, localcontext
from enum import StrEnum

import numpy as np

from xlchop.engine.errors import InputError
from xlchop.engine.money import (
    EXACT,
    amount_of,
    as_money,
    checked_unit,
    count_units,
    show_money,
    whole_units,
)
from xlchop.engine.room import room_ladder
from xlchop.engine.table import (
    Array,
    Number,
    Numbers,
    checked_amount,
    checked_choice,
    checked_count,
    checked_prizes,
    show,
)

DEFAULT_UNIT = 1
# The usual first prize is LEAST + (1 - LEAST) / places ^ DECAY of the pool.
FIRST_LEAST, FIRST_DECAY = 0.18, 0.85
MIN_CASH_OF_AVERAGE = 0.15
PAID_SHARE = 0.15  # of the entries
ENTRIES_FOR_TWO, ENTRIES_FOR_THREE = 5, 8  # paid places, in a small game
NEWTON_STEPS = 12
SHARES_TOLERANCE = 1e-9


class Shape(StrEnum):
    ROOM = "room"
    CURVE = "curve"


def prize_ladder(
    pool: Number,
    places: int,
    *,
    first: Number | str | None = None,
    min_cash: Number | str | None = None,
    unit: Number = DEFAULT_UNIT,
    shape: str = "curve",
) -> tuple[Decimal, ...]:
    """Prizes that never rise, are whole units, and sum to the pool exactly.

    The shape "room" has the steps of real events, bands past ninth place, and round figures; first
    prize takes the remainder, or second if first is given. The shape "curve" follows a power law,
    whose exponent is solved to fit the pool:

        prize = min_cash + (first - min_cash) / place ^ exponent

    See Musco, Sviridenko and Thaler, "Determining Tournament Payout Structures for Daily Fantasy
    Sports", 2016.

    Args:
        pool: The money to pay out. Any part under one unit goes to first place.
        places: How many are paid.
        first: First prize, in whole units. The default suits the number of places.
        min_cash: Last prize, in a room's ladder. On a curve no prize is less, and the default is
            15% of the average prize.
        unit: The smallest note. A percentage of the pool, as "20%", may be given for first or
            min_cash, and is rounded up to it.
        shape: room or curve.

    Returns:
        A Decimal for each place, from first down.

    Raises:
        InputError: An argument is unusable, or cannot be met; it says what can be.

    >>> [int(prize) for prize in prize_ladder(1000, 3, unit=10)]
    [500, 290, 210]
    >>> [int(prize) for prize in prize_ladder(2100, 5, shape="room")]
    [800, 500, 350, 260, 190]
    """
    step, count = checked_unit(unit), checked_count("places", places)
    is_room = checked_choice("shape", Shape, shape) is Shape.ROOM
    with localcontext(EXACT):
        total = as_money(checked_amount("pool", pool))
        units, odd_money = count_units(total, step)
        first = None if first is None else amount_of("first", first, total, step)
        min_cash = None if min_cash is None else amount_of("min_cash", min_cash, total, step)
        if count > units:
            cause = f"the pool pays at most {units:,} in units of {show_money(step)}"
            raise InputError("places", cause)
        if is_room:
            ends = _given_ends(units, count, step, first, min_cash)
            return _as_prizes(np.array(room_ladder(units, count, step, *ends)), step, odd_money)
        top, least = _ends(units, count, step, first, min_cash)
        counts = whole_units(_power_law(units, count, top, least), units, -np.arange(count))
        return _as_prizes(counts, step, odd_money)


def ladder_by_shares(pool: Number, shares: Numbers, unit: Number) -> tuple[Decimal, ...]:
    """A club's own percentages, as shares of 1, rounded as any ladder is."""
    step, listed = checked_unit(unit), checked_prizes(shares)
    if abs(listed.sum() - 1) > SHARES_TOLERANCE:
        total = show(round(100 * listed.sum(), 9))
        raise InputError("prizes", f"the percentages add up to {total}%, not to 100%")
    listed = listed[listed > 0]
    with localcontext(EXACT):
        units, odd_money = count_units(as_money(checked_amount("pool", pool)), step)
        counts = whole_units(listed * units, units, -np.arange(len(listed)))
        if not counts[-1]:
            raise InputError("unit", f"place {len(counts)} would get nothing; use a smaller unit")
        return _as_prizes(counts, step, odd_money)


def usual_places(entries: float) -> int:
    small_game = 1 + (entries >= ENTRIES_FOR_TWO) + (entries >= ENTRIES_FOR_THREE)
    return max(small_game, math.floor(round(PAID_SHARE * entries, 6) + 0.5))


def _ends(
    units: int, places: int, unit: Decimal, first: Decimal | None, min_cash: Decimal | None
) -> tuple[int, int]:
    """First prize and the minimum cash, in units."""
    least = 1
    if min_cash is not None:
        least = max(1, math.ceil(min_cash / unit))
        if least * places > units:
            most = show_money(units // places * unit)
            raise InputError("min_cash", f"with {places:,} paid, it can be at most {most}")
    lowest, highest = -(-units // places), units - (places - 1) * least
    if first is None:
        share = FIRST_LEAST + (1 - FIRST_LEAST) / places**FIRST_DECAY
        top = min(max(math.floor(units * share + 0.5), lowest), highest)
    else:
        top = _in_units("first", first, unit, lowest, highest)
    if min_cash is None and places > 1:
        usual = math.floor(round(MIN_CASH_OF_AVERAGE * units / places, 6))
        least = max(1, min(usual, (units - top) // (places - 1)))
    return top, least


def _given_ends(
    units: int, places: int, unit: Decimal, first: Decimal | None, min_cash: Decimal | None
) -> tuple[int, int]:
    """A first prize and a last that can be paid exactly, in units; 0 for one that is not given."""
    top = last = 0
    lowest = -(-units // places)
    if min_cash:
        last = _in_units("min_cash", min_cash, unit, units if places == 1 else 1, units // places)
        lowest = -(-(units - last) // (places - 1)) if places > 1 else units
    if first is not None:
        top = _in_units("first", first, unit, lowest, units - (places - 1) * max(1, last))
    return top, last


def _in_units(argument: str, amount: Decimal, unit: Decimal, lowest: int, highest: int) -> int:
    units, odd_part = divmod(amount, unit)
    if odd_part or not lowest <= units <= highest:
        limits = f"from {show_money(lowest * unit)} to {show_money(highest * unit)}"
        raise InputError(argument, f"it must be {limits}, in units of {show_money(unit)}")
    return int(units)


def _power_law(units: int, places: int, top: int, least: int) -> Array:
    shares = np.full(places, float(least))
    shares[0] = top
    above_least = units - top - (places - 1) * least
    if above_least:
        logs, wanted = np.log(np.arange(2, places + 1)), above_least / (top - least)
        exponent = 0.0
        for _ in range(NEWTON_STEPS):  # on the logarithm of the sum, which is nearly straight
            terms = np.exp(-exponent * logs)
            exponent += math.log(terms.sum() / wanted) * terms.sum() / (terms @ logs)
        shares[1:] += (top - least) * np.exp(-exponent * logs)
    return shares


def _as_prizes(counts: Array, unit: Decimal, odd_money: Decimal) -> tuple[Decimal, ...]:
    prizes = [count * unit for count in counts.tolist()]
    prizes[0] += odd_money
    return tuple(prizes)
