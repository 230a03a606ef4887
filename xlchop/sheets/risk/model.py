"""The Risk sheet's inputs, read and checked, and its calls."""

from xlchop.sheets.common.tables import in_order
from xlchop.sheets.common.trial import NEEDS_ADDIN, NEEDS_LAMBDAS, addin_fault, checksum
from xlchop.sheets.edition import Edition
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.charts import OFF_CHART
from xlchop.sheets.kit.draft import Draft
from xlchop.sheets.kit.formulas import first_text, number_or, when, words
from xlchop.sheets.kit.page import Contents
from xlchop.sheets.kit.reading import read_run, read_singles
from xlchop.sheets.kit.working import Table, Working
from xlchop.sheets.risk import inputs
from xlchop.sheets.risk.inputs import PLAYERS

# Hero's stack in the chart, as a multiple of the opponent's.
SIZES = (0.1, 0.2, 0.35, 0.5, 0.75, 1, 1.25, 1.5, 2, 3)

_EXPLANATION = (
    "This sheet reads and checks each input of the Risk sheet. It calls RISK_PREMIUM for each "
    "opponent, and BRANCH_BREAKEVEN for each size of Hero's stack."
)


class Model:
    def __init__(self, draft: Draft, edition: Edition) -> None:
        self.page = page = Working(draft, inputs.TITLE, _EXPLANATION)
        table = page.table("The table", PLAYERS)
        self.row = row = table.numbering("Row, or place")
        names, stacks = (read_run(page, x, PLAYERS) for x in (inputs.NAMES, inputs.STACKS))
        prizes = read_run(page, inputs.PRIZES, PLAYERS, in_order(row))
        seats, seat_fault = read_singles(page, "The two players", (inputs.HERO, inputs.OPPONENT))
        hero, opponent = seats.values()
        self.hero, self.opponent = hero.value, opponent.value

        page.section("Can it be worked out?")
        self.is_example = page.step(
            "Nothing is typed", f"COUNT({stacks.number.all},{prizes.number.all})=0"
        )

        def or_else(label: str, typed: Cells, example: Contents) -> Cells:
            shown = table.constants("Example", example)
            return table.column(label, f"IF({self.is_example},{shown}+0,{typed})")

        self.chips = or_else("Chips", stacks.value, inputs.EXAMPLE_STACKS)
        self.prizes = amounts = or_else("Prize", prizes.value, inputs.EXAMPLE_PRIZES)
        self.label = table.column(
            "Shown as",
            when(f"{self.chips}>0", first_text(names.value, words("Player {row}", row=row))),
        )
        cause = "must be the row of a player with chips."
        wrong = page.first_fault(
            "What is wrong",
            *(run.first_fault for run in (names, stacks, prizes)),
            seat_fault,
            (f"{amounts.at(1)}=0", prizes.at(1).fault("needs first prize.")),
            (f"IFERROR(INDEX({self.chips.all},{self.hero}),0)=0", hero.fault(cause)),
            (f"IFERROR(INDEX({self.chips.all},{self.opponent}),0)=0", opponent.fault(cause)),
            (f"{self.hero}={self.opponent}", opponent.fault("is the same player as Hero.")),
        )
        ready = page.step("The inputs are sound", wrong.is_absent)
        trial = f"{{1,1}},{amounts.all},1"
        sums = checksum(row, [self.chips, amounts], [self.hero, self.opponent])
        if_missing = NEEDS_LAMBDAS if edition is Edition.FUNCTIONS else NEEDS_ADDIN
        stopped = addin_fault(page, ready, "CHOP_FLOOR", trial, sums, if_missing)
        self.fault = page.first_fault("What to fix", wrong, stopped)
        self.ok = page.step("All is well", self.fault.is_absent)

        premium = f"RISK_PREMIUM({self.chips.all},{amounts.all},0,{{}})"
        self.against = [
            table.column(
                f"Against {n}",
                f"IF(AND({self.ok},{self.chips.at(n)}>0),{premium.format(n)},{row.all}*0)",
                array="one",
            )
            for n in range(1, PLAYERS + 1)
        ]
        self._vary_heros_stack(table)

    def _vary_heros_stack(self, players: Table) -> None:
        table = self.page.table("Hero's break-even by stack", len(SIZES))
        theirs = f"INDEX({self.chips.all},{self.opponent})"
        self.heros_stack = table.column(
            "Hero's stack", f"IF({self.ok},{table.constants('Size', SIZES)}*{theirs},{OFF_CHART})"
        )
        calls = []
        for n in range(1, len(SIZES) + 1):
            own = self.heros_stack.at(n)
            stacks = players.column(
                f"Chips at size {n}", f"IF({self.row}={self.hero},{own},{self.chips})"
            )
            call = (
                f"BRANCH_BREAKEVEN({stacks.all},{self.prizes.all},MIN({own},{theirs}),{self.hero},"
                f"{self.opponent})"
            )
            calls.append(f"IF({self.ok},{call},0)")
        self.breakeven = table.column(
            "As a number", number_or(table.column("Break-even", calls), 0)
        )
