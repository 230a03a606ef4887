"""A deal worked out from its figures, with the other methods beside it."""

import math
from typing import Any

import numpy as np

from xlchop.engine.bounties import BountyRule
from xlchop.engine.chip_check import ChipsIssued
from xlchop.engine.chops import Method
from xlchop.engine.deals import strike, table_of_names
from xlchop.engine.deductions import less_cut
from xlchop.engine.money import as_money
from xlchop.engine.saves import Save, make_save
from xlchop.engine.table import Table
from xlchop.engine.terms import Terms
from xlchop.inputs.figures import Figures
from xlchop.inputs.origins import located
from xlchop.sheets.deal import inputs
from xlchop.sheets.kit.declarations import Input

COMPARED = (Method.FLOOR, Method.ICM, Method.PROPORTIONAL)


class WorkedDeal:
    def __init__(self, figures: Figures) -> None:
        self.figures, self.players = figures, figures.players
        self.terms = terms = _terms(figures)
        stacks = np.fromiter((player.stack for player in self.players), float)
        self.save: Save | None = None
        with located(figures.origins):
            prizes: Any = figures.prizes
            if terms.save:
                self.save = make_save(prizes, len(stacks), terms)
                if not self.save.plays_on:
                    prizes, terms = self.save.prizes, self.save.terms
            self.table = Table.checked(stacks, prizes)
            if not figures.has_chips:
                self.table = table_of_names(len(stacks), prizes, terms)
            self.struck, shared = strike(self.table, terms)
            sold = _given(figures, *inputs.CHIP_CHECK) if figures.has_chips else {}
            self.issued = ChipsIssued(**sold)
        self.method, self.bounty_rule = terms.method_used, BountyRule.named(terms.bounty_rule)
        self.plays_on = bool(self.save and self.save.plays_on)
        self.is_adjusted = any(player.adjustment for player in self.players)
        lowest = less_cut(self.table, float(self.struck.cut)).floor
        self.is_locked = as_money(shared.floor) > as_money(lowest)
        is_ragged = self.struck.cut and not self.is_locked
        self.floor = as_money(round(shared.floor, 2) if is_ragged else shared.floor)
        self.chips = math.fsum(stacks)
        self.needs_recount = self.issued.calls_for_recount(self.chips, stacks.min())
        self.shares = {x: x.shares(shared) for x in COMPARED if figures.has_chips}  # unrounded
        if self.save and self.plays_on:
            self.icm_after_save = Method.ICM.shares(Table.checked(stacks, self.save.prizes))


def _terms(figures: Figures) -> Terms:
    players = figures.players
    moves = np.fromiter((player.adjustment for player in players), float)
    bounties = np.fromiter((player.bounty for player in players), float)
    is_any_agreed = any(player.agreed is not None for player in players)
    return Terms(
        agreed=[player.agreed for player in players] if is_any_agreed else None,
        adjustments=moves,
        bounties=bounties if bounties.any() else None,
        **_given(figures, inputs.METHOD, inputs.UNIT, *inputs.MONEY_TERMS),
    )


def _given(figures: Figures, *declared: Input) -> dict[str, Any]:
    return {x.key: figures.options[x.key] for x in declared if x.key in figures.options}
