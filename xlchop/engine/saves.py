"""A save: the bubble is paid something out of the other prizes, and play goes on."""

import math
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from xlchop.engine.errors import InputError
from xlchop.engine.money import (
    CENT,
    amount_of,
    as_money,
    count_units,
    off_the_top,
    rounded_down,
    show_money,
)
from xlchop.engine.table import (
    Array,
    Number,
    Numbers,
    checked_choice,
    checked_count,
    checked_prizes,
)
from xlchop.engine.terms import SaveSource, Terms, TopPrizes

STANDS_ALONE = "it pays nobody out; to deal on the bubble, leave it out and give its new prizes"

_AS_TERMS = {"amount": "save", "places": "save_places", "source": "save_from"}


class Save(NamedTuple):
    prizes: list[Decimal]  # in cents, down to the last place saved
    plays_on: bool  # if not, the bubble has burst, and a deal is struck on these prizes
    terms: Terms  # for that deal


def prize_save(
    prizes: Numbers, amount: Number | str, places: int = 1, source: str = "top"
) -> Array:
    """The prizes after a save, in which the next unpaid places each get the amount.

    Args:
        prizes: From first place down. A prize of 0 is an unpaid place.
        amount: What each of the next places gets; or a percentage of the prizes, as "5%", which
            is rounded up to the cent. It may not make the prizes rise.
        places: How many more places are paid.
        source: From "top", it comes off first prize; once first is down to second, off both alike,
            and so on, unrounded. From "each", every prize gives the same, in cents; any odd cents
            come from the highest.

    Returns:
        An array of the paid places' prizes, with the same sum as before.

    Raises:
        InputError: An argument is unusable, or the amount is too large.

    >>> prize_save([500, 300, 200], 50).tolist()
    [450.0, 300.0, 200.0, 50.0]
    >>> prize_save([500, 300, 200], 60, source="each").tolist()
    [480.0, 280.0, 180.0, 60.0]
    """
    listed = checked_prizes(prizes)
    paid = listed[listed > 0]
    each = float(amount_of("amount", amount, as_money(math.fsum(paid)), CENT))
    count = checked_count("places", places)
    from_each = checked_choice("source", SaveSource, source) is SaveSource.EACH
    if not len(paid):
        raise InputError("prizes", "there are no prizes")
    if from_each:
        most = paid[-1] * len(paid) / (len(paid) + count)
    else:
        most = min(paid[-1], math.fsum(paid) / (len(paid) + count))
    if not each or as_money(each) > as_money(most):
        limit = show_money(rounded_down(most))
        raise InputError("amount", f"it must be above 0 and at most {limit}, or the prizes rise")
    cost = each * count
    reduced = _off_each(paid, cost) if from_each else np.maximum(off_the_top(paid, cost), each)
    return np.append(reduced, [each] * count)


def make_save(prizes: Numbers, players: int, terms: Terms) -> Save:
    """A save lasts all night. `prizes` are those of every place that was first paid."""
    try:
        saved = _in_cents(prize_save(prizes, terms.save, terms.save_places, terms.save_from))
    except InputError as error:
        argument = _AS_TERMS.get(error.argument, error.argument)
        raise InputError(argument, error.cause, error.position) from None
    plays_on = players > len(saved) - terms.save_places
    is_adjusted = terms.adjustments is not None and np.any(np.asarray(terms.adjustments))
    if plays_on and (terms.cut or terms.set_aside or terms.lock or terms.agreed or is_adjusted):
        raise InputError("save", STANDS_ALONE)
    # Prizes that a save has levelled are no seats, and seats that paid for one are no longer whole.
    return Save(saved, plays_on, replace(terms, top_prizes=TopPrizes.CASH))


def _off_each(paid: Array, cost: float) -> Array:
    gives = _evenly(as_money(cost), len(paid))
    left = [float(as_money(prize) - part) for prize, part in zip(paid, gives, strict=True)]
    return np.array(sorted(left, reverse=True))  # an odd cent must not make equal prizes rise


def _evenly(amount: Decimal, parts: int) -> list[Decimal]:
    """In whole cents, with the spare ones first."""
    cents, odd_money = count_units(amount, CENT)
    each, spare = divmod(cents, parts)
    split = [(each + (part < spare)) * CENT for part in range(parts)]
    split[0] += odd_money
    return split


def _in_cents(saved: Array) -> list[Decimal]:
    """Levelled prizes that can be paid. The spare cents go to the highest of them."""
    levelled = int((saved == saved[0]).sum())
    top = _evenly(as_money(saved[0] * levelled), levelled)
    return top + [as_money(prize) for prize in saved[levelled:].tolist()]
