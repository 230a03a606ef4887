"""What the top line says is wrong with the log."""

from collections.abc import Sequence
from typing import NamedTuple

from xlchop.engine.chops import FAIR_ONLY_WITH_A_FLOOR
from xlchop.engine.slips import STACK_STEP
from xlchop.sheets.common.trial import why_it_fails
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.faults import Level, Standing
from xlchop.sheets.kit.formulas import Part, first_of, is_one_of, joined, text, when, words
from xlchop.sheets.kit.page import Page

NO_FUNCTION = (
    "PAYOUT needs Excel 365 or 2024, or the add-in. Without them, type the log, save, and run "
    "xlchop share."
)
_UNLISTED = "The log has more players than the list of winnings has rows."
_IS_BLOCKED = "PAYOUT cannot fill its column. Clear anything that is typed in the green cells."
_UNPAID = "is not paid:"  # this slip and those before it are a FIX


class Log(NamedTuple):
    nights: Cells
    names: Cells
    stacks: Cells
    prizes: Cells
    paid: Cells
    night: Cells  # a number for each, or ""
    player: Cells


def log_arguments(typed: Sequence[Cells], row: Part, method: Cells, unit: Cells) -> str:
    """Those of CHOP_LOG, from the columns of nights, chips and prizes."""
    return f"{','.join(column.all for column in typed)},{row},{method},0,{unit}"


def slips(page: Page, log: Log, method: Cells, unit: Cells, winnings: Cells) -> list[Standing]:
    """From the worst down."""
    of_a_row = _slips_of_a_row(log, method)
    numbered = first_of(*((test, str(n)) for n, test in enumerate(of_a_row.values(), 1)))
    typed = f"{log.nights}&{log.names}&{log.stacks}&{log.prizes}"
    found = page.hidden(when(f'TRIM(IFERROR({typed},1))<>""', numbered), Cells(log.paid.length))
    worst = page.hidden(f"MIN({found.all})")
    position = page.hidden(f"IF({worst}>0,MATCH({worst},{found.all},0),1)")
    slip = f"CHOOSE({worst},{','.join(map(text, of_a_row))})"
    row = f"(ROW({found.at(1)})-1+{position})"
    said = page.hidden(when(worst, words("Row {row} {slip}", row=row, slip=slip)))

    unpaid = list(of_a_row).index(_UNPAID) + 1
    has_failed = f"OR({worst}={unpaid},ISERROR({log.paid.at(1)}))"
    of_that_row = log_arguments((log.nights, log.stacks, log.prizes), position, method, unit)
    why = page.hidden(when(has_failed, why_it_fails("CHOP_LOG", of_that_row)))
    return [
        (f"ISERROR({method}&{unit})", Level.FIX, text("Method or Round to holds an error.")),
        (f"AND({worst}>0,{worst}<{unpaid})", Level.FIX, said),
        (f"ISERROR({why})", Level.FIX, text(NO_FUNCTION)),
        (f"AND({has_failed},LEN({why})=0)", Level.FIX, text(_IS_BLOCKED)),
        (f"{worst}={unpaid}", Level.FIX, joined(said, '" "', why)),
        (has_failed, Level.FIX, why),
        (f"{worst}>0", Level.CHECK, said),
        (f"ROUND(SUM({log.paid.all})-SUM({winnings.all}),2)<>0", Level.CHECK, text(_UNLISTED)),
    ]


def _slips_of_a_row(log: Log, method: Cells) -> dict[str, str]:
    """Each with its test. Few read a payout, since the add-in reads "48k", and Calc does not take
    its blank for "".
    """
    nights, names, stacks, prizes, paid, night, player = log

    def that_night(*conditions: str) -> str:
        return f"COUNTIFS({','.join([night.all, str(night), *conditions])})"

    def above(chips: str) -> str:
        return that_night(stacks.all, f'">"&{chips}')

    def total(amounts: Cells) -> str:
        return f"SUMIF({night.all},{night},{amounts.all})"

    is_text = (f'AND(NOT(ISNUMBER({x})),TRIM({x})<>"")' for x in (stacks, prizes))
    at_an_end = (f'ISNUMBER(FIND({end}(TRIM({nights})),"0123456789"))' for end in ("LEFT", "RIGHT"))
    has_a_time = f"AND({nights}>INT({nights}),COUNTIF({nights.all},INT({nights}))>0)"
    is_text_among_dates = f"AND(OR({','.join(at_an_end)}),COUNT({nights.all})>0)"
    far_above, with_a_prize = above(f"{STACK_STEP}*{stacks}"), that_night(prizes.all, '">=0"')
    with_as_much = that_night(prizes.all, f'">="&{paid}')
    return {
        "holds an error.": f"ISERROR({nights}&{names}&{stacks}&{prizes})",
        "has text for its chips or prize. Type digits, such as 48000.": f"OR({','.join(is_text)})",
        "has a negative amount.": f"MIN({stacks},{prizes})<0",
        "has 0 chips. A player who is out is not in the deal: clear the chips.": (
            f"AND(ISNUMBER({stacks}),{stacks}=0)"
        ),
        _UNPAID: f"IF(ISNUMBER({paid}),FALSE,IFERROR(LEN({paid})>0,TRUE))",
        "has no night.": f'{night}=""',
        "has no chips.": f"NOT(ISNUMBER({stacks}))",
        "has no name.": f'{player}=""',
        "looks like a total, but is paid as a player.": f'LOWER(TRIM({names}))="total"',
        "has its night as text or with a time, unlike other rows. Type the date again.": (
            f"IF(ISNUMBER({nights}),{has_a_time},{is_text_among_dates})"
        ),
        "is alone in its night.": f"{that_night()}=1",
        "has a name that is twice in its night.": f"{that_night(player.all, str(player))}>1",
        f"has a stack over {STACK_STEP} times smaller than the next in its night.": (
            f"AND({far_above}>0,{far_above}={above(str(stacks))})"
        ),
        "is in a night with more players than prizes, so the floor is zero. Use icm.": (
            f"AND({is_one_of(method, FAIR_ONLY_WITH_A_FLOOR)},{with_a_prize}<{that_night()})"
        ),
        "is paid more than first prize. Check the chips, or use capped.": (
            f"IF(ISNUMBER({paid}),{with_as_much}=0,FALSE)"
        ),
        "is in a night whose odd money is not paid. Lower Round to, or a prize.": (
            f"IFERROR(ROUND({total(prizes)}-{total(paid)},8)<>0,FALSE)"
        ),
    }
