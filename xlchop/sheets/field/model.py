"""The Field sheet's inputs, read and checked, and its calls to ICM_EQUITY."""

from collections.abc import Iterator
from typing import NamedTuple

from xlchop.engine.fields import SPREAD
from xlchop.inputs.places import PLACE_WORDS
from xlchop.sheets.common.trial import addin_fault, checksum
from xlchop.sheets.field import inputs
from xlchop.sheets.field.inputs import PAYOUT_LINES, PLAYERS
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.draft import Draft
from xlchop.sheets.kit.faults import NO_FAULT, Check, Fault
from xlchop.sheets.kit.formulas import first_of, number_or, replaced, text
from xlchop.sheets.kit.reading import Reading, Rule, read_run, read_singles
from xlchop.sheets.kit.working import Working

_EXPLANATION = (
    "This sheet reads and checks each input of the Field sheet, and turns the payout table into a "
    "prize for each place. It gives the unlisted players equal stacks, and then a spread of them. "
    "For each it calls ICM_EQUITY twice: with the prizes, and with 1 for each paid place."
)
_TIDY_PLACES = {
    **{word: str(place) for place, word in enumerate(PLACE_WORDS, 1)},
    **dict.fromkeys(("through", "–", "to"), "-"),
    **dict.fromkeys(("places", "place", "prize", "st", "nd", "rd", "th", *" ,.:#)º°"), ""),
}


class Valuation(NamedTuple):
    worth: Cells  # equity, or the chance of a seat
    paid: Cells  # the chance of being paid
    chance: str  # of a seat, or else of being paid
    cash: str


class Model:
    def __init__(self, draft: Draft) -> None:
        self.page = page = Working(draft, inputs.TITLE, _EXPLANATION)
        self._typed, setting_fault = read_singles(page, "Settings, as typed", inputs.SETTINGS)
        self.seats, self.leftover, self.seat_value = (
            self._typed[x].value for x in (inputs.SEATS, inputs.LEFTOVER, inputs.SEAT_VALUE)
        )
        line_faults = self._read_payout_table()
        self.stacks = read_run(page, inputs.STACKS, PLAYERS)
        draft.box(inputs.NAMES, PLAYERS)
        self._count_the_field()
        wrong = page.first_fault(
            "What is wrong", setting_fault, *line_faults, self.stacks.first_fault, *self._clashes()
        )
        self.ready = page.step(
            "The inputs are sound",
            f"AND({wrong.is_absent},{self._known_chips}>0,{self.seats}+{self.places_paid}>0)",
        )
        self._value_the_field(wrong)

    def _read_payout_table(self) -> list[Fault]:
        page = self.page
        self._last_place, self._lowest_prize = Cells(PAYOUT_LINES), Cells(PAYOUT_LINES)
        before = self._last_place.previous

        def not_rising(prize: Reading) -> list[Rule]:
            rises = f"AND({before}>0,{prize.number}>{self._lowest_prize.previous})"
            return [(rises, "is more than the prize above it.")]

        places = read_run(page, inputs.PLACES, PAYOUT_LINES)
        each = read_run(page, inputs.PRIZES, PAYOUT_LINES, not_rising)
        table = page.table("The payout table", PAYOUT_LINES)
        tidy = table.column(
            "Places, tidied",
            f'IF({places.value}="","",{replaced(f"LOWER({places.value})", _TIDY_PLACES)})',
        )
        dash = f'FIND("-",{tidy}&"-")'
        first = table.column(
            "From", f'IF({places.value}="",{before}+1,IFERROR(VALUE(LEFT({tidy},{dash}-1)),0))'
        )
        last = table.column(
            "To", f"IF({dash}>LEN({tidy}),{first},IFERROR(VALUE(MID({tidy},{dash}+1,20)),0))"
        )
        table.column("Places so far", f"IF({each.is_given},{last},{before})", self._last_place)
        table.column(
            "Lowest prize so far",
            number_or(each.number, self._lowest_prize.previous),
            self._lowest_prize,
        )
        self.places_paid = self._last_place.last
        due = table.column("The next place", f"{before}+1")
        is_out_of_turn = f"OR({first}<>{due},{last}<{first},{last}<>INT({last}))"
        cause = "should start at place {due}. Type a range as text, like 10-12."
        of_a_line = [
            (f'AND({each.number}="",{places.value}<>"")', each.fault("needs a prize.")),
            (f"AND({each.is_given},{is_out_of_turn})", places.fault(cause, due=due)),
        ]
        return [places.first_fault, each.first_fault, table.first_fault(of_a_line)]

    def _count_the_field(self) -> None:
        page = self.page
        left, chips = self._typed[inputs.PLAYERS_LEFT], self._typed[inputs.CHIPS_IN_PLAY]
        page.section("The field")
        self.known = page.step("Players listed", f"COUNT({self.stacks.number.all})")
        self._known_chips = page.step("Their chips", f"SUM({self.stacks.value.all})")
        self.unknown = page.step("Other players", f"MAX(0,{left.value}-{self.known})")
        self.average = page.step(
            "Their average stack",
            f"IF({self.unknown}>0,({chips.value}-{self._known_chips})/{self.unknown},0)",
        )
        self.is_satellite = page.step("Seats are the prizes", f"{self.seats}>0")
        self.pays_cash = page.step(
            "Cash is shown", f"OR({self.leftover}+{self.seat_value}>0,NOT({self.is_satellite}))"
        )

    def _clashes(self) -> Iterator[Check]:
        left, chips, seats, _, _ = self._typed.values()
        both = Fault(cause=text("Give either seats or a payout table, not both."))
        yield f"AND({self.is_satellite},{self.places_paid}>0)", both
        lacks_seats = f"AND({self.leftover}+{self.seat_value}>0,NOT({self.is_satellite}))"
        yield lacks_seats, seats.fault("needs the number of seats.")
        yield f"{left.value}+{chips.value}=0", NO_FAULT
        is_too_few = f"{left.value}<{self.known}"
        yield is_too_few, left.fault("needs the players left, counting those listed.")
        is_too_many = f"{left.value}>{PLAYERS}"
        yield is_too_many, left.fault(f"is over {PLAYERS:,}. For more, use xlchop deal.")
        leaves_none = f"AND({self.unknown}>0,{chips.value}<={self._known_chips})"
        yield leaves_none, chips.fault("needs all the chips in play, more than are listed.")
        differs = f"AND({self.unknown}=0,{chips.value}>0,{chips.value}<>{self._known_chips})"
        yield differs, chips.fault("differs from the stacks, yet no other player is left.")

    def _value_the_field(self, wrong: Fault) -> None:
        page, stack, is_listed = self.page, self.stacks.value, self.stacks.is_given
        table = page.table("The players, and the places", PLAYERS)
        self.row = row = table.numbering("Row, or place")
        empty = table.running("Empty rows so far", lambda before: f"{before}+IF({is_listed},0,1)")
        middle = f"({empty}-0.5)/{self.unknown}"
        size = table.column(
            "Size in the spread",
            f"IF(OR({is_listed},{empty}>{self.unknown}),0,EXP({SPREAD}*NORMSINV({middle})))",
        )
        equal = table.column(
            "Stack, the others equal", f"IF({size}>0,{self.average},{self.stacks.number})"
        )
        share = f"{self.average}*{self.unknown}*{size}/SUM({size.all})"
        spread = table.column(
            "Stack, the others spread", f"IF({size}>0,{share},{self.stacks.number})"
        )
        line = f'COUNTIF({self._last_place.all},"<"&{row})+1'
        prize = table.column(
            "Prize for this place",
            first_of(
                (f"NOT({self.ready})", "0"),
                (self.is_satellite, f"IF({row}<={self.seats},1,0)"),
                (f"{row}>{self.places_paid}", "0"),
                otherwise=f"INDEX({self._lowest_prize.all},{line})",
            ),
        )
        is_paid = table.column(
            "This place is paid",
            f"IF(OR({prize}>0,AND({self.leftover}>0,{row}={self.seats}+1)),1,0)",
        )

        trial = f"{equal.all},{prize.all},MATCH(MAX({stack.all}),{stack.all},0)"
        sums = checksum(row, [stack, prize, is_paid], [self.unknown, self.average])
        stopped = addin_fault(page, self.ready, "ICM_EQUITY", trial, sums)
        self.fault = page.first_fault("What to fix", wrong, stopped)
        self.ok = page.step("All is well", f"AND({self.ready},{self.fault.is_absent})")
        self.is_partly_known = page.step(
            "Some stacks are not known", f"AND({self.ok},{self.unknown}>0)"
        )
        rate = page.step("Cash for a prize of 1", f"IF({self.is_satellite},{self.seat_value},1)")

        def valued(how: str, stacks: Cells, wanted: Cells) -> Valuation:
            # One call for a whole column, since each call from Excel costs a round trip to Python.
            worth, paid = (
                table.column(
                    f"{label}, {how}",
                    f"IF({wanted},ICM_EQUITY({stacks.all},{run.all}),0)",
                    array="one",
                )
                for label, run in (("Equity or seat chance", prize), ("Chance paid", is_paid))
            )
            cash = f"{rate}*{worth}+{self.leftover}*MAX(0,{paid}-{worth})"
            return Valuation(worth, paid, f"IF({self.is_satellite},{worth},{paid})", cash)

        self.if_equal = valued("equal", equal, self.ok)
        self.if_spread = valued("spread", spread, self.is_partly_known)
