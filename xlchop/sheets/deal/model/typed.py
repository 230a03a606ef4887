"""A deal's inputs, read and checked."""

from xlchop.engine.bounties import BountyRule
from xlchop.engine.chops import Method
from xlchop.engine.terms import REST, TopPrizes
from xlchop.sheets.common.tables import in_order, range_arithmetic_check
from xlchop.sheets.deal import inputs
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.faults import RECORD, Fault
from xlchop.sheets.kit.formulas import Part, first_of, number_or, words
from xlchop.sheets.kit.reading import Reading, Rule, overrun, read_run, read_singles
from xlchop.sheets.kit.working import Working
from xlchop.sheets.prizes import inputs as prizes_sheet

_IS_OUT = "is 0. A player who is out is not in the deal: clear the name and chips, but no prize."


class Typed:
    def __init__(self, page: Working, rows: int) -> None:
        self.rows = rows
        self._page = page
        self.stop_on_deal = Cells()
        self.stops_on_terms = [Cells() for _ in inputs.BLOCKS]
        self._read_prizes()
        self._read_terms()
        self._read_players()
        arithmetic = range_arithmetic_check(page, self.place, self.chips, self.prizes)
        runs = (self.ladder, self.names, self.stacks)
        self.fault = page.first_fault(
            "The first thing to fix in the inputs",
            *(run.first_fault for run in runs),
            self._term_fault,
            arithmetic,
            *(run.first_fault for run in (self.agreed, self.adjustments, self.own_bounties)),
            *overrun([self.stop_on_deal, *self.stops_on_terms]),
            self._ladder_check,
        )

    def _read_prizes(self) -> None:
        page, draft, rows = self._page, self._page.draft, self.rows
        self.place = place = page.table("Rows and places", rows).numbering("Row, or place")

        self.ladder = read_run(page, inputs.LADDER, rows, in_order(place))
        self.worked_out = worked_out = draft.shared(prizes_sheet.LADDER, prizes_sheet.MOST_PLACES)
        page.section("Where the prizes come from")
        self.has_ladder = page.step("Typed on Deal", f"COUNT({self.ladder.number.all})>0")
        table = page.table("The prizes in use", rows)
        self.listed = table.column(
            "Prize",
            first_of(
                (self.has_ladder, self.ladder.number),
                (f"{place}<={worked_out.length}", f"INDEX({worked_out.all},{place})"),
            ),
        )
        self.prizes = table.column(
            "Prize, or 0", f"IF({self.has_ladder},{self.ladder.value},{number_or(self.listed, 0)})"
        )
        page.section("The Prizes sheet")
        self.from_prizes_sheet = page.step(
            "Its ladder is used", f"AND(NOT({self.has_ladder}),COUNT({self.listed.all})>0)"
        )
        its_fault = Fault.held_in(draft.shared(prizes_sheet.FAULT, len(RECORD)))
        self._ladder_check = f"IF({self.has_ladder},FALSE,{its_fault.is_found})", its_fault

    def _read_terms(self) -> None:
        page = self._page
        on_terms = [declared for block in inputs.BLOCKS.values() for declared in block]
        self.terms, self._term_fault = read_singles(
            page,
            "Terms, as typed",
            [inputs.METHOD, *on_terms, *inputs.COUNTS],
            {inputs.TOLERANCE: lambda x: [(f"{x.number}>=1", "must be under 100%.")]},
        )
        self.unit = self.terms[inputs.UNIT]
        page.section("The method")
        self.is_rest = page.step("The rest is played for", self.terms[inputs.SET_ASIDE].says(REST))
        self.method = page.step(
            "Method used", f'IF({self.is_rest},"{Method.EVEN}",{self.terms[inputs.METHOD].value})'
        )
        self.pools_bounties = page.step(
            "Bounties go by chips", f'{self.terms[inputs.BOUNTY_RULE].value}="{BountyRule.CHIPS}"'
        )

    def _read_players(self) -> None:
        page, rows = self._page, self.rows
        self.names = read_run(page, inputs.NAMES, rows)
        self.stacks = read_run(page, inputs.STACKS, rows, lambda x: [(f"{x.number}=0", _IS_OUT)])
        table, row, name = page.table("The players", rows), self.place, self.names.value
        self.is_named = table.column("Has a name", f'IF({name}="",0,1)')
        page.section("Will names alone do?")
        seats = page.step("Seats among so many", self.seats_among(f"SUM({self.is_named.all})"))
        on_the_bubble = f"SUM({self.is_named.all})>SUMPRODUCT(({self.prizes.all}>0)*1)"
        values_a_save = f"AND({self.terms[inputs.SAVE].value}>0,{on_the_bubble})"
        self.has_names_alone = page.step(
            "No chips are typed, and none are needed",
            f'AND(COUNT({self.stacks.number.all})=0,{self.method}="{Method.EVEN}",'
            f"NOT({self.pools_bounties}),NOT({values_a_save}),{seats}=0)",
        )
        self.chips = stack = table.column(
            "Chips, or 1 each", f"IF({self.has_names_alone},{self.is_named},{self.stacks.value})"
        )
        self.seated = table.column("In the deal", f"IF({stack}>0,1,0)")
        self.number = table.running("Number, without gaps", lambda x: f"{x}+{self.seated}")
        self.label = table.column(
            "Shown as", f'IF({name}="",{words("Player {row}", row=row)},{name})'
        )
        ahead = f"SUMPRODUCT(({stack.all}>{stack})+({stack.all}={stack})*({row.all}<{row}))"
        self.chip_rank = table.column("Rank by chips", f"IF({self.seated}=1,1+{ahead},0)")

        def on_a_player(amount: Reading) -> list[Rule]:
            has_nobody = f"AND({amount.number}<>0,{self.seated}=0)"
            return [(has_nobody, "is for a row that has no chips. Clear it, or type them.")]

        self.agreed, self.adjustments, self.own_bounties = (
            read_run(page, x, rows, on_a_player)
            for x in (inputs.AGREED, inputs.ADJUSTMENTS, inputs.BOUNTIES)
        )
        own, usual = self.own_bounties, self.terms[inputs.BOUNTY].value
        self.bounties = table.column(
            "Bounty", f"{self.seated}*IF({own.is_given},{own.value},{usual})"
        )
        self.is_agreed = table.column(
            "Payout is agreed", f"IF({self.agreed.is_given},{self.seated},0)"
        )
        self.is_adjusted = table.column("Is adjusted", f"IF({self.adjustments.value}=0,0,1)")

    def seats_among(self, players: Part) -> str:
        """How many seats are at stake: `engine.deals.seat_count`. After a save there are none."""
        prize = self.prizes
        alike = f"SUMPRODUCT(({prize.all}={prize.at(1)})*1)"
        are_seats = f'{self.terms[inputs.TOP_PRIZES].value}="{TopPrizes.SEATS}"'
        no_save = f"{self.terms[inputs.SAVE].value}=0"
        return f"IF(AND({are_seats},{no_save},{alike}>1,{alike}<{players}),{alike},0)"
