"""The arguments that the functions about two players share."""

from collections.abc import Callable
from fractions import Fraction

from xlchop.engine import desk
from xlchop.engine.branches import (
    MAX_ALL_PAIRS,
    AllIns,
    Branch,
    Equity,
    NoBreakeven,
    branch,
    number_or_label,
)
from xlchop.engine.errors import InputError
from xlchop.engine.table import Table
from xlchop.udfs._ranges import Line, Players, read_optional, read_prizes, read_required

_MAX_FRACTION_BITS = 12_000  # about 3,600 digits; Python will not print many more


def read_branch(
    stacks: object,
    prizes: object,
    transfer: object,
    hero: object,
    opponent: object,
    *,
    exact: bool = False,
) -> Branch:
    players = Players.read(stacks)
    with players.counting_blanks():
        return branch(
            players.stacks,
            read_prizes(prizes),
            read_required("transfer", transfer),
            hero=players.chosen("hero", hero, default=desk.HERO + 1),
            opponent=players.chosen("opponent", opponent, default=desk.OPPONENT + 1),
            exact=exact,
        )


def for_pairs(
    stacks: object,
    prizes: object,
    hero: object,
    opponent: object,
    result: Callable[[float | NoBreakeven], float | NoBreakeven],
) -> object:
    """A function of the bubble factor: for one pair, for one player against each, or for all."""
    line = Line.read("stacks", stacks)
    players = Players.read(line)
    with players.counting_blanks():
        table = Table.checked(players.stacks, read_prizes(prizes))

    def player(argument: str, value: object) -> int | None:
        return players.chosen(argument, value) if read_optional(argument, value) else None

    def factor(hero: int, opponent: int) -> object:
        if hero == opponent or not (players.stacks[hero] and players.stacks[opponent]):
            return ""
        return number_or_label(result(all_ins.bubble_factor(hero, opponent)))

    def against_each(hero: int) -> list[object]:
        return players.by_position(lambda opponent: factor(hero, opponent), "")

    one, other = player("hero", hero), player("opponent", opponent)
    if one is not None and other is not None:
        return number_or_label(result(AllIns(table).bubble_factor(one, other)))
    pairs = len(players.stacks) * (len(players.stacks) if one is None and other is None else 1)
    if pairs > MAX_ALL_PAIRS**2 or (one is None and other is None and players.cells > 1000):
        cause = f"too many pairs (the limit is {MAX_ALL_PAIRS**2:,}); give hero and opponent"
        raise InputError("stacks", cause)
    all_ins = AllIns(table, every_pair=len(players.stacks) <= MAX_ALL_PAIRS)
    if one is not None:
        return line.shaped(against_each(one))
    if other is not None:
        return line.shaped(players.by_position(lambda hero: factor(hero, other), ""))
    blank_row: list[object] = [""] * players.cells
    return players.by_position(against_each, blank_row)


def as_fraction_text(ratio: Equity | NoBreakeven) -> str:
    if isinstance(ratio, NoBreakeven):
        return ratio.value
    if Fraction(ratio).denominator.bit_length() > _MAX_FRACTION_BITS:
        raise InputError("stacks", "the exact fraction is too long to show; use BRANCH_BREAKEVEN")
    return str(Fraction(ratio))
