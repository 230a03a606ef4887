"""The facts of a deal as text, for the outlines of `engine.wording`. The command has the same."""

from xlchop.engine import slips, wording
from xlchop.engine.chops import FAIR_ONLY_WITH_A_FLOOR, Method
from xlchop.sheets.common.rounding import large_share
from xlchop.sheets.common.sentences import listed
from xlchop.sheets.deal import inputs
from xlchop.sheets.deal.model.whole import Model
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.declarations import Input
from xlchop.sheets.kit.formulas import (
    Part,
    amount_text,
    first_of,
    is_one_of,
    joined,
    percent_text,
    short_percent_text,
    text,
    when,
    words,
)
from xlchop.sheets.prizes import inputs as prizes_sheet

_YES = text(wording.YES)


class Facts(dict[str, Cells]):
    def __init__(self, model: Model) -> None:
        self._model, page, paid = model, model.page, model.payouts
        self._names = page.table("The players concerned", model.typed.rows)
        self._lists = page.table("The lists of the chat line", model.typed.rows)
        self._slips_table = page.table("Likely slips", model.typed.rows)
        page.section("The facts, as text")
        currency = model.typed.terms[inputs.CURRENCY].value
        self._sign = page.step("Before each amount", f'{currency}&IF(LEN({currency})>1," ","")')
        check = model.chip_check
        gap = words(
            wording.CHIP_GAP,
            chips=amount_text(f"ABS({check.gap})"),
            way=f'IF({check.gap}>0,"over","short")',
            share=percent_text(check.share),
        )
        self._add("TRUE", {"chip_gap": gap})
        self._add(paid.ok, self._about_the_inputs() | self._about_a_save())
        self._add(paid.pays, self._about_the_payouts() | self._about_the_terms())
        self._add(paid.pays, self._about_each_player())

    def money(self, amount: Part) -> str:
        return joined(self._sign, amount_text(amount))

    def _add(self, only_if: Part, facts: dict[str, Part]) -> None:
        for name, fact in facts.items():
            self[name] = self._model.page.step(name.replace("_", " "), when(only_if, fact))

    def _named(self, label: str, wanted: Part) -> str:
        return listed(self._names, label, wanted, self._model.typed.label, wording.MOST_NAMED)

    def _about_the_inputs(self) -> dict[str, Part]:
        model, shared = self._model, self._model.page.draft.shared
        typed, money, check = model.typed, model.money, model.chip_check
        pool, prizes = shared(prizes_sheet.POOL), typed.prizes
        exceeds = f"AND({pool}>0,ROUND(SUM({prizes.all})-{pool},6)>0)"
        lacks_bounty = f"AND({model.payouts.bounty_pot}>0,{typed.seated}=1,{typed.bounties}=0)"
        places = f"COUNT({typed.worked_out.all})"
        lacks_places = f"AND({typed.has_ladder},{money.save.paid}<MIN({money.players},{places}))"
        is_nameless = f"AND({typed.seated}>{typed.is_named},SUM({typed.is_named.all})>0)"
        return self._slips() | {
            "event": typed.terms[inputs.EVENT].value,
            "like_percentages": when(f"{prizes.at(1)}<1", _YES),
            "first_prize_cell": words(wording.FROM_CELL, cell=typed.ladder.cell.at(1)),
            "left_out": self._named("Left out", f"{typed.is_named}>{typed.seated}"),
            "nameless": self._named("No name", is_nameless),
            "untyped_places": when(lacks_places, places),
            "exceeded_pool": when(exceeds, amount_text(pool)),
            "large_fee": when(typed.from_prizes_sheet, shared(prizes_sheet.LARGE_FEE)),
            "large_cut": large_share(typed.terms[inputs.CUT], money.cut_is_share),
            "without_bounty": self._named("No bounty", lacks_bounty),
            "check_lacks": when(check.is_asked_for, check.lacks),
            "recount": when(check.recount, self["chip_gap"]),
        }

    def _slips(self) -> dict[str, Part]:
        """`engine.slips`, and a name that is typed twice."""
        typed, players = self._model.typed, self._model.money.players
        stack, prize, place, table = typed.chips, typed.prizes, typed.place, self._slips_table
        name = table.column("Name", when(f"{typed.seated}=1", f"LOWER({typed.label})"))
        is_repeated = f"IF({typed.seated}=1,SUMPRODUCT(({name.all}={name})*1)>1,FALSE)"
        size = table.column("Chips, by size", f"LARGE({stack.all},{place})")
        is_far = f"AND({size}>0,{size.previous}>{slips.STACK_STEP}*{size})"
        is_steep = (
            f"AND({prize}>0,{place}<={players}+1,{prize.previous}>{slips.PRIZE_STEP}*{prize},"
            f"OR({place}=2,{prize.previous}<{prize.at(1)}))"
        )

        def first_with(chips: Part) -> Cells:
            owner = f"INDEX({typed.label.all},MATCH({chips},{stack.all},0))"
            return table.first_so_far("Far apart", when(is_far, owner))

        return {
            "repeated_name": table.first_so_far("Repeated", when(is_repeated, typed.label)),
            "far_ahead": first_with(size.previous),
            "far_behind": first_with(size),
            "steep_place": table.first_so_far("Steep", when(is_steep, f"{place}-1")),
        }

    def _about_a_save(self) -> dict[str, Part]:
        typed, save, paid = self._model.typed, self._model.money.save, self._model.payouts
        amount = self.money(save.amount)
        places, source = typed.terms[inputs.SAVE_PLACES].value, typed.terms[inputs.SAVE_FROM].value
        sources = (
            (f'{source}="{name}"', words(said, paid=save.paid))
            for name, said in wording.SAVE_SOURCES.items()
        )
        signed = f'IF({paid.gain}<0,"-","+")&FIXED(ABS({paid.gain}),2)'
        self.gain = self._lists.column("Gain", when(f"ISNUMBER({paid.gain})", signed))
        return {
            "save": when(paid.saves, amount),
            "saved": when(save.lasts, amount),
            "saved_places": first_of(
                (f"{places}=1", text(wording.ONE_PLACE)),
                otherwise=words(wording.SOME_PLACES, count=places),
            ),
            "save_source": first_of(*sources),
            "saved_prizes": self.prize_list("Saved prizes", save.prizes),
            "gains": self._each("Gains", self.gain),
        }

    def _about_the_payouts(self) -> dict[str, Part]:
        typed, money, paid = self._model.typed, self._model.money, self._model.payouts
        stack, move, unit = typed.chips, typed.adjustments.value, typed.unit.value
        units, decimals = paid.rounded, money.decimals
        unequal = f"({stack.all}={stack})*({units.all}<>{units})*{paid.is_other.all}"
        flagged = {
            "above_first_prize": (
                f"ROUND({paid.payout}+{money.aside}-{money.after_cut.at(1)},{decimals})>0"
            ),
            "below_floor": f"ROUND({paid.payout}-{money.floor},{decimals})<0",
            "unequal_by_rounding": (
                f"AND({paid.is_other}=1,NOT({typed.has_names_alone}),SUMPRODUCT({unequal})>0)"
            ),
            "off_unit": f"ROUND({move}-ROUND({move}/{unit},0)*{unit},{decimals})<>0",
        }
        needs_a_floor = is_one_of(typed.method, FAIR_ONLY_WITH_A_FLOOR)
        return {
            **{x: self._named(x, f"IF({paid.is_paid}=1,{y},FALSE)") for x, y in flagged.items()},
            "on_a_win": when(f"{money.aside}>0", text(wording.ON_A_WIN)),
            "satellite": when(f'AND({paid.seats}>0,{typed.method}<>"{Method.ICM}")', _YES),
            "zero_floor": when(f"AND({money.floor}=0,{needs_a_floor})", _YES),
            "proportional": when(f'{typed.method}="{Method.PROPORTIONAL}"', _YES),
        }

    def _about_the_terms(self) -> dict[str, Part]:
        typed, money, paid = self._model.typed, self._model.money, self._model.payouts
        rule = typed.terms[inputs.BOUNTY_RULE].value

        def if_any(amount: Cells) -> str:
            return when(f"{amount}>0", self.money(amount))

        def deduction(declared: Input, amount: Cells, is_share: Cells, whole: Part) -> str:
            share = typed.terms[declared].value
            is_rounded_up = f"ROUND({amount}-{share}*{whole},6)>=0.01"
            both = words(
                wording.WITH_PERCENTAGE,
                amount=self.money(amount),
                percentage=short_percent_text(share),
                rounded_up=when(is_rounded_up, text(wording.ROUNDED_UP)),
            )
            return first_of((is_share, both), otherwise=if_any(amount))

        rules = ((f'{rule}="{name}"', text(said)) for name, said in wording.BOUNTY_RULES.items())
        return {
            "method": first_of(*((f'{typed.method}="{x}"', text(x.label)) for x in Method)),
            "adjusted": when(f"SUM({typed.is_adjusted.all})>0", text(wording.ADJUSTED)),
            "cut": deduction(inputs.CUT, money.cut, money.cut_is_share, money.total),
            "set_aside": deduction(inputs.SET_ASIDE, money.aside, money.aside_is_share, money.net),
            "lock": when(money.is_locked, self.money(money.floor)),
            "odd_money": if_any(money.units.odd_money),
            "bounty_rule": first_of(*rules),
            "odd_bounty_money": if_any(paid.bounty_odd_money),
            "seat": self.money(money.remaining.at(1)),
        }

    def _about_each_player(self) -> dict[str, Part]:
        typed, paid, table = self._model.typed, self._model.payouts, self._lists

        def as_text(label: str, amount: Cells, size: str = "") -> Cells:
            return table.column(label, when(f"ISNUMBER({amount})", self.money(size or amount)))

        self.payout, self.bounty = as_text("Payout", paid.payout), as_text("Bounty", paid.bounty)
        self.owed = as_text("Owed for a seat", paid.pays_in, f"ABS({paid.pays_in})")
        self.agreed = table.column(
            "Agreed", when(f"{typed.is_agreed}=1", self.money(self._model.money.agreed))
        )
        move = typed.adjustments.value
        signed = joined(f'IF({move}<0,"-","+")', amount_text(f"ABS({move})"))
        self.move = table.column("Adjusted by", when(f"{move}<>0", signed))
        taker = {"name": typed.label, "amount": self.owed}
        for_a_seat = first_of(
            (f"{paid.pays_in}<0", words(wording.TAKES_TOO, **taker)),
            otherwise=words(wording.PAYS_IN, **taker),
        )
        has_seat = f'{self.owed}<>""'
        return {
            "payouts": self._each("Payouts", self.payout),
            "agreed": self._each("Agreed", self.agreed),
            "adjustments": self._each("Adjustments", self.move),
            "bounties": self._each("Bounties", self.bounty),
            "seat_takers": listed(table, "Seats", has_seat, for_a_seat, wording.MOST_LISTED),
            "cash_takers": self._each(
                "Cash", self.payout, f"AND({paid.is_paid}=1,NOT({has_seat}))"
            ),
        }

    def prize_list(self, label: str, prizes: Cells, wanted: str = "TRUE") -> str:
        is_paid, prize = f"AND({prizes}>0,{wanted})", amount_text(prizes)
        return listed(self._lists, label, is_paid, prize, wording.MOST_LISTED, " / ")

    def _each(self, label: str, amount: Cells, wanted: str = "") -> str:
        entry = joined(self._model.typed.label, '" "', amount)
        return listed(self._lists, label, wanted or f'{amount}<>""', entry, wording.MOST_LISTED)
