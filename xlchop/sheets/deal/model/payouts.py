"""What each player is paid: the payout, any bounty, and any seat."""

from xlchop.engine.chops import Method
from xlchop.engine.wording import UNPAYABLE
from xlchop.sheets.common.rounding import Units, sound_decimals
from xlchop.sheets.deal.model.money import Money
from xlchop.sheets.deal.model.shares import Shares
from xlchop.sheets.deal.model.typed import Typed
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.faults import NO_FAULT, Fault
from xlchop.sheets.kit.formulas import Part, amount_text, first_of, when, words
from xlchop.sheets.kit.working import Working

COMPARED = (Method.FLOOR, Method.ICM, Method.EVEN)


class Payouts:
    def __init__(self, page: Working, typed: Typed, money: Money, shares: Shares) -> None:
        self._page, self._typed, self._money, self._shares = page, typed, money, shares
        self._table = table = page.table("Payouts", typed.rows)
        self.is_other = table.column(
            "Has no agreed payout", f"{shares.in_play}*(1-{typed.is_agreed})"
        )
        # An unknown method is an error, and never the last of these.
        chosen = first_of(
            *((f'{typed.method}="{x}"', shares.by_method[x]) for x in Method), otherwise="1/0"
        )
        self.rounded, payout = self._paid_by("The chosen method", chosen, money.kept)
        bounty = self._share_the_bounties()
        self._check(payout)
        self.is_paid = table.column("Is paid", f"IF({self.pays},{typed.seated},0)")
        self.payout = table.column("Payout", when(f"{self.is_paid}=1", payout))
        self.bounty = table.column(
            "Bounty", when(f"AND({self.is_paid}=1,{self.bounty_pot}>0)", bounty)
        )
        self.compared = {method: self._compare(method) for method in COMPARED}

        page.section("The seats")
        self.seats = page.step("Seats", f"IF({self.pays},{typed.seats_among(money.players)},0)")
        takes_seat = f"AND({self.is_paid}=1,{typed.chip_rank}<={self.seats})"
        owed = f"ROUND({money.remaining.at(1)}-{self.payout},{money.decimals})"
        self.pays_in = table.column("Pays in for a seat", when(takes_seat, owed))
        gain = f"ROUND({shares.icm_after_save}-{shares.icm},2)"
        self.gain = table.column(
            "Gains by the save", when(f"AND({self.saves},{typed.seated}=1)", gain)
        )

    def _paid_by(self, title: str, share: Part, kept: Cells) -> tuple[Cells, Cells]:
        """A method's shares in whole units; and its payouts, with those agreed and adjusted."""
        typed, money, unit = self._typed, self._money, self._typed.unit.value
        table = self._page.table(title, typed.rows)
        own = table.column("Share", f"IF({self.is_other}=1,{share},0)")
        above = table.column("Above what is kept", f"MAX(0,{own}-{kept})")
        above_all = self._page.step("Their sum", f"SUM({above.all})")
        is_level = f"ROUND({money.to_share}-{money.players}*{kept},{money.decimals})<=0"
        part = f"IF(OR({is_level},{above_all}=0),1/{money.others},{above}/{above_all})"
        of_what_is_left = f"{kept}+MAX(0,{money.left}-{money.others}*{kept})*{part}"
        exact = f"IF({money.others}={money.players},{own},{of_what_is_left})/{unit}"
        units = money.units.shared(table, exact, self.is_other, typed.chip_rank)
        with_the_rest = f"{units}*{unit}+{money.agreed}+{typed.adjustments.value}"
        return units, table.column("Payout", f"ROUND({with_the_rest},{money.decimals})")

    def _compare(self, method: Method) -> Cells:
        money, shares = self._money, self._shares
        share = (
            f"IF({self._typed.is_rest},{shares.by_method[Method.EVEN]},{shares.by_method[method]})"
        )
        _, payout = self._paid_by(method.label, share, money.floor)
        can_be_met = f"ROUND({money.left}-{money.others}*{money.floor},{money.decimals})>=0"
        conditions = [f"{self.is_paid}=1", can_be_met]
        if method is not Method.EVEN:
            conditions.append(f"NOT({self._typed.has_names_alone})")
        if method is Method.ICM:
            conditions.append(str(shares.has_icm))
        return self._table.column(method.label, when(f"AND({','.join(conditions)})", payout))

    def _share_the_bounties(self) -> str:
        page, typed, unit = self._page, self._typed, self._typed.unit
        bounties, pooled = typed.bounties, typed.pools_bounties
        page.section("The bounties")
        decimals = sound_decimals(page, f"SUM({bounties.all})")
        self.bounty_pot = page.step("On all heads", f"ROUND(SUM({bounties.all}),{decimals})")
        self._bounty_units = Units(page, f"IF({pooled},{self.bounty_pot},0)", unit, decimals)
        self.bounty_odd_money = self._bounty_units.odd_money
        table = page.table("The bounties, shared by chips", typed.rows)
        shares_them = table.column("Shares them", f"IF({pooled},{self._shares.in_play},0)")
        by_chips = f"{typed.chips}/{self._money.chips}*{self.bounty_pot}/{unit.value}"
        counts = self._bounty_units.shared(table, by_chips, shares_them, typed.chip_rank)
        return f"IF({pooled},ROUND({counts}*{unit.value},{decimals}),{bounties})"

    def _check(self, payout: Cells) -> None:
        page, typed, money = self._page, self._typed, self._money
        negative = words(UNPAYABLE["negative_payout"], negative_payout=typed.label)
        first_negative = self._table.first_so_far("Below nothing", when(f"{payout}<0", negative))
        page.section("Is all well?")
        moves = f"ROUND(SUM({typed.adjustments.value.all}),{money.decimals})"
        imbalance = page.step("Sum of the adjustments", moves)
        unbalanced = words(UNPAYABLE["imbalance"], imbalance=amount_text(imbalance))
        self.fault = page.first_fault(
            "What to fix",
            money.fault,
            self._shares.fault,
            self._bounty_units.too_many,
            (f"NOT({money.ready})", NO_FAULT),
            (f"{imbalance}<>0", Fault(cause=unbalanced)),
            Fault(cause=first_negative),
        )
        self.ok = page.step("All is well", f"AND({money.ready},{self.fault.is_absent})")
        self.pays = page.step("A deal is paid out", f"AND({self.ok},NOT({money.save.plays_on}))")
        self.saves = page.step("A save is made", f"AND({self.ok},{money.save.plays_on})")
