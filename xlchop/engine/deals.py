"""A deal as it is struck: its terms applied in order, down to amounts that can be paid."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal, localcontext
from fractions import Fraction
from typing import Any, cast

import numpy as np

from xlchop.engine.agreed import checked_agreed, shared_by_the_others
from xlchop.engine.bounties import BountyRule, paid_bounties
from xlchop.engine.chops import FAIR_ONLY_WITH_A_FLOOR, NEED_ICM, Method
from xlchop.engine.deductions import Deductions, less_cut
from xlchop.engine.errors import InputError
from xlchop.engine.flags import Flag
from xlchop.engine.icm import MAX_EXACT_PLAYERS
from xlchop.engine.money import (
    EXACT,
    MAX_FLOAT_UNITS,
    as_money,
    checked_unit,
    count_units,
    whole_units,
)
from xlchop.engine.table import Array, Number, Numbers, Table, checked_amounts, checked_choice
from xlchop.engine.terms import DEFAULT_UNIT, Terms, TopPrizes

NEEDS_CHIPS = (
    "the chips are needed; names alone will do only for an even split, or when the rest is left "
    "to play for, with no seats or shared bounties"
)

_MAX_PLAYERS_IN_FRACTIONS = 5000


@dataclass(frozen=True)
class Deal:
    """Payouts + set_aside + cut + odd_money - imbalance equal prize_total exactly.

    Bounties are a second pot: bounty_payouts + bounty_odd_money equal the bounties.
    """

    payouts: tuple[Decimal, ...]
    set_aside: Decimal
    odd_money: Decimal  # what is left under one unit
    imbalance: Decimal  # the sum of the adjustments: 0 in a deal that can be paid
    prize_total: Decimal
    flags: dict[Flag, tuple[int, ...]]  # with the indexes of the players concerned, if any
    cut: Decimal = Decimal(0)
    bounty_payouts: tuple[Decimal, ...] = ()
    bounty_odd_money: Decimal = Decimal(0)
    seats: tuple[tuple[int, Decimal], ...] = ()  # who takes one, and what they pay in for it


def deal(
    stacks: Numbers | Sequence[str],
    prizes: Numbers,
    *,
    method: str = "floor",
    set_aside: Number | str = 0,
    unit: Number = DEFAULT_UNIT,
    adjustments: Numbers | None = None,
    cut: Number | str = 0,
    bounties: Numbers | None = None,
    bounty_rule: str = "own",
    lock: Number | str = 0,
    agreed: Sequence[Number | str | None] | None = None,
    top_prizes: str = "seats",
) -> Deal:
    """Amounts to pay in a deal, which add up to the prizes exactly.

    The cut comes off first, then the set-aside, and then the lock raises the floor. The method
    shares the prizes, and any agreed payouts take the place of those shares. Every other share is
    rounded down, and the spare units go to the largest remainders: ties to the larger stack, then
    to the earlier player. The adjustments are added last.

    Args:
        stacks: The chips of each player, all above 0; or their names, if chips cannot matter.
        prizes: From first place down. After a save, give what `prize_save` returns.
        method: floor, icm, blend (the mean of those two), capped, even or proportional.
        set_aside: Money left to play for, or a percentage of the prizes after the cut, as "10%".
            It comes off first prize, then off first and second alike, and so on. "rest" is all
            that is above the lock or the floor, so that each is paid just that.
        unit: The smallest amount paid. A percentage is rounded up to it.
        adjustments: An amount to add for each player. They should sum to 0.
        cut: Money for the house or the dealers, or a percentage of the prizes, as "3%". It comes
            off every prize in proportion.
        bounties: The bounty on each player's head, paid on top.
        bounty_rule: own (each keeps theirs) or chips (all are shared by chips).
        lock: What everyone gets at least, or a percentage of the prizes after the cut. What each
            prize has above the floor shrinks to fund it.
        agreed: A payout for each player who has agreed one, and None for the others. They keep the
            floor or the lock, and share what is left as the method would share what is above it.
            A percentage is of the prizes after the cut.
        top_prizes: Two or more equal top prizes are a satellite's seats, unless this is "cash".

    Returns:
        A Deal, with its amounts as Decimals.

    Raises:
        InputError: An argument is unusable, or a term cannot be met.

    >>> struck = deal([20_000, 30_000, 10_000], [500, 300, 200], set_aside="10%", unit=5)
    >>> [int(payout) for payout in struck.payouts]
    [300, 350, 250]
    """
    terms = Terms(
        cut=cut,
        set_aside=set_aside,
        method=method,
        unit=unit,
        adjustments=adjustments,
        bounties=bounties,
        bounty_rule=bounty_rule,
        lock=lock,
        agreed=agreed,
        top_prizes=top_prizes,
    )
    if isinstance(stacks, list | tuple) and stacks and all(map(is_a_name, stacks)):
        return strike(table_of_names(len(stacks), prizes, terms), terms)[0]
    return strike(Table.checked(cast(Numbers, stacks), prizes), terms)[0]


def table_of_names(players: int, prizes: Numbers, terms: Terms) -> Table:
    """A table whose chips were not counted."""
    table = Table.checked(np.ones(players), prizes)
    shares_bounties = BountyRule.named(terms.bounty_rule) is BountyRule.CHIPS
    values_a_save = terms.save and not table.floor
    is_even = terms.method_used is Method.EVEN
    if not is_even or shares_bounties or values_a_save or seat_count(table, terms):
        raise InputError("stacks", NEEDS_CHIPS)
    return replace(table, is_counted=False)


def strike(table: Table, terms: Terms) -> tuple[Deal, Table]:
    """The deal, and the table that its method shared: the prizes after the deductions."""
    method, unit, players = terms.method_used, checked_unit(terms.unit), len(table.stacks)
    moves = _checked_adjustments(terms.adjustments, players)
    with localcontext(EXACT):
        taken = Deductions.checked(table, terms, unit)
        playing = taken.applied_to(table)
        agreed = checked_agreed(terms.agreed, players, taken, unit, _kept(playing, method))
        left = taken.to_share - sum(agreed.values())
        units, odd_money = count_units(left, unit)

        shared = playing
        if units > MAX_FLOAT_UNITS and _fits_fractions(table, method):
            exact = Table.checked(table.stacks.tolist(), table.prizes.tolist(), exact=True)
            shared = taken.applied_to(exact)
        counts = _counts(shared, method, agreed, taken.to_share, unit)
        amounts = {count: count * unit for count in set(counts.tolist())}
        payouts = [amounts[count] for count in counts.tolist()]
        for player in agreed.keys() | moves.keys():
            payouts[player] = agreed.get(player, payouts[player]) + moves.get(player, 0)
        imbalance = sum(moves.values(), Decimal(0))

        ceiling = as_money(less_cut(table, float(taken.cut)).prizes[0]) - taken.set_aside
        limits = as_money(playing.floor), ceiling
        flags = dict(_player_flags(table, counts, payouts, limits, unit, agreed, moves))
        seats = _seats(table, seat_count(table, terms), payouts)
        if playing.floor == 0 and method in FAIR_ONLY_WITH_A_FLOOR:
            flags[Flag.ZERO_FLOOR] = ()
        if imbalance:
            flags[Flag.UNBALANCED] = ()
        if seats and method is not Method.ICM:
            flags[Flag.SATELLITE] = ()
        on_top = paid_bounties(table, terms.bounties, BountyRule.named(terms.bounty_rule), unit)
    total, cut, set_aside, _ = taken
    struck = Deal(
        tuple(payouts), set_aside, odd_money, imbalance, total, flags, cut, *on_top, seats
    )
    return struck, playing


def seat_count(table: Table, terms: Terms) -> int:
    """How many seats are at stake; 0 if this is no satellite, or if everyone has won one."""
    if checked_choice("top_prizes", TopPrizes, terms.top_prizes) is TopPrizes.CASH:
        return 0
    alike = int((table.prizes == table.prizes[0]).sum())
    return alike if 2 <= alike < len(table.prizes) else 0


def is_a_name(stack: object) -> bool:
    return isinstance(stack, str) and not stack[:1].isdigit()


def _kept(table: Table, method: Method) -> Any:
    """What each player keeps, whatever is agreed with the others."""
    return 0 if method is Method.PROPORTIONAL else table.floor


def _counts(
    table: Table, method: Method, agreed: dict[int, Decimal], to_share: Decimal, unit: Decimal
) -> Array:
    """How many units each player is paid, with 0 for those whose payout is agreed."""
    number = Fraction if table.prizes.dtype == object else float
    shares, left = method.shares(table), to_share - sum(agreed.values())
    units, _ = count_units(left, unit)
    if not agreed:
        return whole_units(shares / number(unit), units, table.stacks)
    counts, kept = np.zeros(len(shares), np.int64), _kept(table, method)
    others = np.delete(np.arange(len(shares)), list(agreed))
    if len(others):
        is_level = as_money(kept * len(shares)) >= to_share
        theirs = shared_by_the_others(shares[others], kept, number(left), is_level=is_level)
        counts[others] = whole_units(theirs / number(unit), units, table.stacks[others])
    return counts


def _fits_fractions(table: Table, method: Method) -> bool:
    most = MAX_EXACT_PLAYERS if method in NEED_ICM else _MAX_PLAYERS_IN_FRACTIONS
    return len(table.stacks) <= most


def _checked_adjustments(adjustments: Numbers | None, players: int) -> dict[int, Decimal]:
    if adjustments is None:
        return {}
    moves = checked_amounts("adjustments", adjustments, signed=True)
    if len(moves) != players:
        raise InputError("adjustments", f"there are {len(moves):,} for {players:,} players")
    return {int(player): as_money(moves[player]) for player in np.flatnonzero(moves)}


def _seats(table: Table, seats: int, payouts: list[Decimal]) -> tuple[tuple[int, Decimal], ...]:
    """Seats cannot be split. The largest stacks take them, and pay in what they are not owed."""
    if not seats:
        return ()
    takers = np.sort(np.argsort(-table.stacks, kind="stable")[:seats]).tolist()
    seat = as_money(table.prizes[0])
    return tuple((player, seat - payouts[player]) for player in takers)


def _player_flags(
    table: Table,
    counts: Array,
    payouts: list[Decimal],
    limits: tuple[Decimal, Decimal],
    unit: Decimal,
    agreed: dict[int, Decimal],
    moves: dict[int, Decimal],
) -> Iterator[tuple[Flag, tuple[int, ...]]]:
    floor, ceiling = limits
    above, below = counts > math.floor(ceiling / unit), counts < math.ceil(floor / unit)
    for player in agreed.keys() | moves.keys():
        above[player], below[player] = payouts[player] > ceiling, payouts[player] < floor
    concerned = {
        Flag.ABOVE_FIRST_PRIZE: np.flatnonzero(above).tolist(),
        Flag.BELOW_FLOOR: np.flatnonzero(below).tolist(),
        Flag.UNEQUAL_BY_ROUNDING: _split_by_rounding(table, counts, agreed),
        Flag.NEGATIVE_PAYOUT: [player for player in moves if payouts[player] < 0],
        Flag.OFF_UNIT: [player for player, move in moves.items() if move % unit],
    }
    return ((flag, tuple(players)) for flag, players in concerned.items() if players)


def _split_by_rounding(table: Table, counts: Array, agreed: dict[int, Decimal]) -> list[int]:
    if not table.is_counted:
        return []
    others = np.delete(np.arange(len(counts)), list(agreed))
    _, alike = np.unique(table.stacks[others], return_inverse=True)
    best_paid = np.zeros_like(counts)
    np.maximum.at(best_paid, alike, counts[others])
    split_groups = alike[counts[others] < best_paid[alike]]
    split: list[int] = others[np.isin(alike, split_groups)].tolist()
    return split
