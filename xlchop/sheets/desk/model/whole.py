"""The whole model of the desk. It is plain formulas in every edition."""

from xlchop.engine.branches import STABLE_GAP, NoBreakeven
from xlchop.sheets.common.subsets import Subsets
from xlchop.sheets.desk.inputs import HERO, PLAYERS
from xlchop.sheets.desk.model.fractions import Fractions
from xlchop.sheets.desk.model.typed import Typed
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.draft import Draft
from xlchop.sheets.kit.formulas import first_of, text, when
from xlchop.sheets.kit.working import Working

_EXPLANATION = (
    "This sheet reads and checks each input of the Branch desk, moves the chips, and values the "
    "three states by ICM. A fraction is found by multiplying a value by a number that its "
    "denominator must divide, and only when that number is small enough for the result to be exact."
)


class Model:
    def __init__(self, draft: Draft) -> None:
        self.page = page = Working(draft, "Desk", _EXPLANATION)
        self.typed = typed = Typed(page)
        self.ok = typed.ready
        self.sets = {
            state: Subsets(page, f"Sets of players who take the top places: {state}", stacks)
            for state, stacks in typed.stacks.items()
        }
        table = page.table("Hero's chance of each place. With no chips, it is last", len(PLAYERS))
        self.heros_places = {x: table.column(x.title(), self._places(x)) for x in self.sets}
        page.section("Hero's chips")
        self.chips_change = page.step("Change", f"(2*{typed.win_chance}-1)*{typed.transfer}")
        self.chips_weighted = page.step(
            "Weighted", f"{typed.stacks['unchanged'].at(HERO)}+{self.chips_change}"
        )
        self.chips_breakeven = page.step(
            "Break-even", f"IF({typed.transfer}=0,{text(NoBreakeven.NOT_UNIQUE)},1/2)"
        )
        self.fractions = Fractions(page, typed)
        self.seat, self.cash = (Profile(self, *named) for named in typed.prizes.items())

    def _places(self, state: str) -> list[str]:
        is_out, chance = f"{self.typed.stacks[state].at(HERO)}=0", self.sets[state].place_chance
        return [f"IF({is_out},{int(k == len(PLAYERS))},{chance(HERO, k)})" for k in PLAYERS]


class Profile:
    """The desk under one set of prizes."""

    def __init__(self, model: Model, name: str, prizes: Cells) -> None:
        page, typed, self.prizes = model.page, model.typed, prizes
        table = page.table(f"ICM: {name}. A player with no chips takes last place", len(PLAYERS))
        self.values: dict[str, Cells] = {}  # of the four players, by state
        for state, stacks in typed.stacks.items():
            equities = model.sets[state].equities(name.title(), prizes)
            values = [f"IF({stacks}=0,{prizes.last},{equity})" for equity in equities]
            self.values[state] = table.column(state.title(), values)
        self.heros = unchanged, win, loss = [values.at(HERO) for values in self.values.values()]

        page.section(f"Hero's {name} value")
        self.gain = page.step("A win gains", f"MAX(0,{win}-{unchanged})")
        self.cost = page.step("A loss costs", f"MAX(0,{unchanged}-{loss})")
        weighted = f"{typed.win_chance}*{win}+(1-{typed.win_chance})*{loss}"
        self.weighted = page.step("Weighted", f"IF({model.ok},{weighted},0)")
        self.change = page.step("Change", f"ROUND({self.weighted}-{unchanged},12)")
        breakeven = first_of(
            (f"{typed.transfer}=0", text(NoBreakeven.NOT_UNIQUE)),
            (f"{win}-{loss}<={STABLE_GAP:G}*{prizes.at(1)}", text(NoBreakeven.UNSTABLE)),
            otherwise=f"{self.cost}/({win}-{loss})",
        )
        self.breakeven = page.step("Break-even", when(model.ok, breakeven))
        self.exactly = model.fractions.of(prizes, [*self.heros, self.weighted], self.breakeven)
