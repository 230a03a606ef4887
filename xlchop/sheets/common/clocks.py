"""ICM in ordinary formulas for a larger table: the race of clocks, on a fixed grid of times.

docs/method.md has the sum. Against the engine it is within 1e-11 of first prize, for stacks up to
MAX_RATIO apart.
"""

from xlchop.engine.grid import FIRST_LOG_TIME, LONGEST_STEP, NEGLIGIBLE, STEP_BY_DEVIATION
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.working import Working

MAX_RATIO = 1e9
EXPLANATION = (
    "Give each player a clock that rings at a random time, sooner for a larger stack: the order of "
    "ringing is the ICM order. At each time, the number of clocks that have rung is described by "
    "its spectrum, the product of a factor for each player. Dividing by a player's own factor "
    "leaves the others, whose count decides that player's place."
)

_TIMES = 180  # enough for MAX_RATIO; most tables use a third of them


class Clocks:
    """`stacks` has no gaps, and 0 after the last player. Nothing is worked out unless `in_use`."""

    def __init__(self, page: Working, stacks: Cells, players: Cells, in_use: Cells) -> None:
        self._page, self._players, self._in_use = page, players, in_use
        table = page.table("The clocks", stacks.length)
        self._before = table.numbering("Places above", start=0)
        self._rate = table.column(
            "Share of the chips", f"IF({in_use},{stacks}/SUM({stacks.all}),0)"
        )
        pace = table.running(
            "Pace, shortest stacks first",
            lambda before: f"{before}+SMALL({self._rate.all},{self._before}+1)",
        )
        is_awaited = f"AND({in_use},{self._before}>{stacks.length}-{players})"
        wait = table.column("Mean wait for a place", f"IF({is_awaited},1/{pace},0)")
        page.section("The grid")
        horizon = f"MAX(1,2*SUM({wait.all})+{NEGLIGIBLE}*MAX({wait.all}))"
        self._last_log_time = page.step("Last log time", f"LN({horizon})")
        step = page.step(
            "Step in log time", f"MIN({LONGEST_STEP},{STEP_BY_DEVIATION}/SQRT(MAX(1,{players})))"
        )
        self._width = page.step("Odd number of places", f"2*INT({players}/2)+1")

        self._spectrum = spectrum = page.table("The frequencies", stacks.length // 2 + 1)
        self._number = spectrum.numbering("Number", start=0)
        self._is_used = spectrum.column("Used", f"AND({in_use},2*{self._number}<{self._width})")
        self._angle = spectrum.column("Angle", f"2*PI()*{self._number}/{self._width}")
        self._versine = spectrum.column("1 - cosine", f"1-COS({self._angle})")
        self._sine = spectrum.column("Sine", f"SIN({self._angle})")
        self._lay_out_times(step)

    def equities(self, label: str, prizes: Cells) -> list[str]:
        """A formula for each player."""
        table, versine, sine = self._spectrum, self._versine, self._sine
        floor = f"INDEX({prizes.all},MAX(1,{self._players}))"
        above_floor = f"({prizes.all}-{floor})*({self._before.all}<{self._players})"
        is_wanted = table.column(f"{label}: wanted", f"AND({self._is_used},{prizes.at(1)}>0)")
        scale = f"IF({self._number}=0,1,2)/{self._width}"
        turns = f"{self._angle}*{self._before.all}"
        cosines, sines = (
            table.column(
                f"Its {wave} part",
                f"IF({is_wanted},{scale}*SUM({above_floor}*{wave}({turns})),0)",
                array="each",
            )
            for wave in ("COS", "SIN")
        )

        def without(player: int, rung: str) -> Cells:
            on_real = f"{cosines}-{rung}*({versine}*{cosines}+{sine}*{sines})"
            on_imaginary = f"{sines}+{rung}*({sine}*{cosines}-{versine}*{sines})"
            sums = [
                f"IF(AND({is_wanted},{self._rate.at(player)}>0),SUMPRODUCT({real}*({on_real})+"
                f"{imaginary}*({on_imaginary}),(1-{rung})/(1-2*{versine}*{rung}*(1-{rung}))),0)"
                for real, imaginary in self._waves
            ]
            return table.column(f"Per chip, for player {player}", sums)

        return [
            f"{floor}+{self._rate.at(player)}*SUM({without(player, rung.all).all})"
            for player, rung in enumerate(self._rung, 1)
        ]

    def _lay_out_times(self, step: Cells) -> None:
        times = self._page.table("The times", _TIMES)
        log_time = times.column("Log time", f"{FIRST_LOG_TIME}+{step}*{times.numbering(start=0)}")
        is_needed = f"AND({self._in_use},{log_time}-{step}<{self._last_log_time})"
        time = times.column("Time", f"IF({is_needed},EXP({log_time}-EXP(-{log_time})),0)")
        weight = times.column("Weight", f"{step}*{time}*(1+EXP(-{log_time}))")
        self._rung = [
            times.column(f"Chance that {n} has rung", f"1-EXP(-{time}*{self._rate.at(n)})")
            for n in range(1, self._rate.length + 1)
        ]
        everyone = f"{self._rung[0]}:{self._rung[-1]}"
        self._waves = [(weight.all, "0")]  # at frequency 0, every factor is 1
        for k in range(2, self._number.length + 1):
            is_used, versine, sine = (x.at(k) for x in (self._is_used, self._versine, self._sine))
            size = f"{weight}*SQRT(PRODUCT(1-2*{versine}*{everyone}*(1-{everyone})))"
            phase = f"SUM(ATAN2(1-{versine}*{everyone},{sine}*{everyone}))"
            # As ordinary formulas on a size and a phase, these two went stale in LibreOffice 7.4.
            real = times.column(
                f"Real part at {k - 1}",
                f"IF({is_used}*{time}>0,{size}*COS({phase}),0)",
                array="each",
            )
            imaginary = times.column(
                "Imaginary part", f"IF({real}=0,0,{real}*TAN({phase}))", array="each"
            )
            self._waves.append((real.all, imaginary.all))
