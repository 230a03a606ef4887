"""Payouts that are agreed outright, and how the other players share what is left."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

import numpy as np

from xlchop.engine.deductions import Deductions
from xlchop.engine.errors import InputError
from xlchop.engine.money import amount_of, as_money, rounded_down, show_money
from xlchop.engine.table import Array, Number, checked_amounts


def checked_agreed(
    agreed: Sequence[Number | str | None] | None,
    players: int,
    taken: Deductions,
    unit: Decimal,
    kept: float,
) -> dict[int, Decimal]:
    """The amounts, by player. Each of the others must be left with at least `kept`."""
    if agreed is None:
        return {}
    to_share = taken.to_share
    as_amounts = [
        amount_of("agreed", x, taken.after_the_cut, unit) if isinstance(x, str) else x
        for x in agreed
    ]
    amounts = checked_amounts("agreed", [0 if amount is None else amount for amount in as_amounts])
    if len(amounts) != players:
        raise InputError("agreed", f"there are {len(amounts):,} for {players:,} players")
    by_player = {n: as_money(amounts[n]) for n, amount in enumerate(agreed) if amount is not None}
    total, others = sum(by_player.values(), Decimal(0)), players - len(by_player)
    if not others and total != to_share:
        cause = f"they come to {show_money(total)}, and must come to {show_money(to_share)}"
        raise InputError("agreed", f"everyone's is agreed, but {cause}")
    most = to_share - as_money(kept * others)
    if by_player and total > most:
        cause = f"in all it can be at most {show_money(rounded_down(most))}"
        raise InputError("agreed", f"{cause}, or the others get less than the floor")
    return by_player


def shared_by_the_others(shares: Array, kept: Any, left: Any, *, is_level: bool) -> Array:
    """Each keeps `kept`, and the rest of what is `left` goes by their shares above that."""
    above = np.maximum(shares - kept, 0)
    if is_level or not above.any():
        above = above * 0 + 1
    theirs: Array = kept + max(left - kept * len(shares), 0) * above / above.sum()
    return theirs
