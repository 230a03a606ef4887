"""The prizes after a save: `engine.saves`, in formulas."""

from collections.abc import Iterator

from xlchop.engine.money import CENT
from xlchop.engine.saves import STANDS_ALONE
from xlchop.engine.terms import SaveSource
from xlchop.sheets.common.rounding import amount_of, at_most, is_share, off_the_top, sound_decimals
from xlchop.sheets.deal import inputs
from xlchop.sheets.deal.model.typed import Typed
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.faults import Check
from xlchop.sheets.kit.formulas import Part, first_of
from xlchop.sheets.kit.working import Working


class Save:
    def __init__(self, page: Working, typed: Typed, players: Cells) -> None:
        self._page, self._typed = page, typed
        prizes, place = typed.prizes, typed.place
        save, places = typed.terms[inputs.SAVE], typed.terms[inputs.SAVE_PLACES].value
        page.section("The save")
        total = f"SUM({prizes.all})"
        self._decimals = decimals = sound_decimals(page, total)
        self.is_share = page.step("It is a percentage", is_share(save, total))
        self.amount = each = page.step(
            "For each place", amount_of(save, self.is_share, total, str(CENT), decimals)
        )
        self.paid = paid = page.step("Places first paid", f"SUMPRODUCT(({prizes.all}>0)*1)")
        self.plays_on = page.step("It is still the bubble", f"AND({each}>0,{players}>{paid})")
        self.lasts = page.step("The bubble has burst", f"AND({each}>0,{players}<={paid})")
        self._is_from_each = page.step(
            "It comes off each prize", f'{typed.terms[inputs.SAVE_FROM].value}="{SaveSource.EACH}"'
        )
        cost = page.step("What it costs", f"ROUND({each}*{places},{decimals})")

        table = page.table("The prizes after the save", typed.rows)
        levelled = off_the_top(table, place, prizes, cost, each)
        page.section("In whole cents")
        alike = page.step("Prizes levelled", f"SUMPRODUCT(({levelled.all}={levelled.at(1)})*1)")
        theirs = page.step("Their sum", f"ROUND({alike}*{levelled.at(1)},{decimals})")
        off_each = table.column(
            "With the same off each", f"IF({place}>{paid},0,{prizes}-{self._evenly(cost, paid)})"
        )
        saved = first_of(
            (f"{each}=0", "0"),
            (f"{place}>{paid}", f"IF({place}<={paid}+{places},{each},0)"),
            # An odd cent must not make equal prizes rise.
            (self._is_from_each, f"LARGE({off_each.all},{place})"),
            (f"{place}<={alike}", self._evenly(theirs, alike)),
            otherwise=levelled,
        )
        self.prizes = table.column("Prize", f"ROUND({saved},{decimals})")
        self.to_play_for = table.column(
            "To play on for", f"IF(AND({self.plays_on},{place}<={players}),{self.prizes},0)"
        )

    def checks(self) -> Iterator[Check]:
        typed, prizes, paid = self._typed, self._typed.prizes, self.paid
        save, places = typed.terms[inputs.SAVE], typed.terms[inputs.SAVE_PLACES].value
        amounts = (typed.terms[x].value for x in (inputs.CUT, inputs.SET_ASIDE, inputs.LOCK))
        by_player = f"SUM({typed.is_agreed.all},{typed.is_adjusted.all})"
        has_terms = f"OR({typed.is_rest},{'+'.join(map(str, amounts))}+{by_player}>0)"
        yield f"AND({self.plays_on},{has_terms})", save.fault(f"is a save: {STANDS_ALONE}.")
        is_cut_short = f"AND({typed.from_prizes_sheet},COUNT({typed.worked_out.all})>{typed.rows})"
        fault = save.fault(f"is a save, and this sheet holds only {typed.rows} of the prizes.")
        yield f"AND({save.value}>0,{is_cut_short})", fault
        last = f"INDEX({prizes.all},MAX(1,{paid}))"
        pool = f"IF({self._is_from_each},{last}*{paid},SUM({prizes.all}))"
        most = f"MIN({last},{pool}/({paid}+{places}))"
        fault = save.fault("can be at most {x}, or the prizes rise.", x=at_most(self._page, most))
        yield f"ROUND({self.amount}-{most},{self._decimals})>0", fault

    def _evenly(self, amount: Part, parts: Cells) -> str:
        """Each place's part of an amount, in whole cents, with the spare ones first."""
        place = self._typed.place
        cents = self._page.step("Cents", f"INT(ROUND({amount}/{CENT},{self._decimals}-2))")
        each = f"INT({cents}/MAX(1,{parts}))"
        spare = f"IF({place}<={cents}-{parts}*{each},1,0)"
        return f"(({each}+{spare})*{CENT}+IF({place}=1,{amount}-{cents}*{CENT},0))"
