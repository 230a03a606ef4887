"""The Deal sheet: payouts, players and prizes, on the first screen of a phone.

A link can select only one block of cells, and Delete works only if none of them is locked. So for
one Clear to take every box, PAYOUT stands first, and a prize's place is part of its format.
"""

from typing import Any

from xlchop.sheets.deal import inputs
from xlchop.sheets.deal.messages import Messages
from xlchop.sheets.deal.model.whole import Model
from xlchop.sheets.deal.views.rows import FINAL_TABLE, WholeNotes, heights, pages
from xlchop.sheets.deal.views.typed_over import watching
from xlchop.sheets.edition import PLAIN_PLAYERS
from xlchop.sheets.kit import forms, theme
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.faults import Status
from xlchop.sheets.kit.formulas import (
    amount_text,
    is_whole,
    joined,
    ordinals,
    shown_if,
    text,
    when,
    words,
)
from xlchop.sheets.kit.page import Page

# A to E are 320 to 360 pixels, by program.
_WIDTHS = {"A": 8, "B": 6.5, "C": 12.5, "D": 9, "E": 9.5, "F:H": 9}
_BAND = theme.BAND.but(size=10, align="right")
_RARELY: dict[str, Any] = {"size": 10, "fill": theme.RARE_INPUT_FILL}


def add_deal(model: Model, says: Messages) -> Status:
    """It gives the status, which allows for a result that someone has typed over."""
    page, box = Page(model.page.draft, inputs.DEAL, _WIDTHS, order=1), model.page.draft.box
    payouts = Cells(model.typed.rows)
    prize_row = page.draft.shared(inputs.PRIZE_ROW, model.typed.rows)
    watched = {payouts: model.payouts.payout, prize_row: model.typed.listed}
    status = watching(model.page, says.status, watched)
    page.draft.name("deal_status", page.status_line("A:E", status, 52, size=10))
    _totals_and_method(page, model)
    page.next_row(16)
    forms.add_clear(page, "A:D", box(inputs.AGREED), box(inputs.BOUNTIES))
    # One Enter or Tab too many after the method lands here, and not on first prize.
    page.put("E", None, theme.TEXT.but(locked=False), model.typed.stop_on_deal)
    page.next_row(35)
    page.put("A:E", f"={says.in_force}", theme.NOTE.but(size=9, top=True))
    _table(page, model, payouts)
    page.start_at(box(inputs.NAMES))
    page.print_up_to("H", pages(model), margin=0.3)
    return status


def _totals_and_method(page: Page, model: Model) -> None:
    typed, money = model.typed, model.money
    so_far = f"ROUND(SUM({typed.prizes.all}),6)"
    prizes = model.page.step("The prizes to show", f"IF({money.complete},{money.total},{so_far})")
    chips = model.page.step("The chips to show", f"SUM({typed.stacks.value.all})")
    totals = words("Prizes {x}   Chips {y}", x=amount_text(prizes), y=amount_text(chips))
    page.next_row(22)
    page.put("A:C", f"={totals}", theme.TEXT.but(bold=True, size=10))
    page.put("D", "Method ", theme.ASIDE.but(size=10))
    page.box("E", inputs.METHOD, shows=inputs.METHOD.default)


def _table(page: Page, model: Model, payouts: Cells) -> None:
    rows = payouts.length
    players, paid = model.money.players, model.money.save.paid
    on_the_bubble = when(f"AND({paid}>0,{players}>{paid})", text(": bubble"))
    page.next_row(18)
    page.across("A", 2, ["PAYOUT", "Agreed"], _BAND)
    page.put("C", "Player", _BAND.but(align="left", indent=1))
    page.put("D", "Chips", _BAND.but(indent=1))
    heading = joined('"Prizes"', on_the_bubble)
    page.put("E", f"={heading}", _BAND.but(fill=theme.MUTED, align="center"))
    page.across("F", 2, ["Adjust + -", "Bounty"], _BAND)
    is_taken = model.typed.from_prizes_sheet
    page.put("H", shown_if(is_taken, '"From Prizes"'), theme.ASIDE.but(size=9, bold=True))
    whole_notes = WholeNotes(page, model)
    left = page.hidden(f"IF({players}>1,{players},{rows})")
    page.freeze_rows_down_to_here()

    page.next_rows(heights(rows, 26, 15))
    style = theme.FIGURE.but(number=theme.PAYABLE, bold=True)
    page.down("A", rows, f"={model.payouts.payout}", style, payouts)
    page.draft.name("deal_payouts", payouts)
    page.highlight(payouts, whole_notes.applies_to(payouts), theme.WHOLE_ANSWER)
    page.highlight(payouts, f'{payouts}<>""', theme.ANSWER)
    page.box("B", inputs.AGREED, rows, **_RARELY)
    names = page.box("C", inputs.NAMES, rows, size=10, wrap=True, indent=1)
    stacks = page.box("D", inputs.STACKS, rows, divider=True, size=10, indent=1)
    places = [f'" {place} "* ' for place in ordinals(PLAIN_PLAYERS)] + [""] * rows
    formats = [f"{place}General_ ;-General;0;{place}@_ " for place in places[:rows]]
    ladder = page.box("E", inputs.LADDER, rows, formats=formats, divider=True, size=10)
    page.box("F", inputs.ADJUSTMENTS, rows, **_RARELY)
    page.box("G", inputs.BOUNTIES, rows, **_RARELY)
    # Not General: LibreOffice 7.4 would pick a format while it prints the cell, and crash.
    aside = theme.ASIDE.but(number=theme.PAYABLE)
    taken = page.down("H", rows, shown_if(is_taken, model.typed.listed), aside)

    above = f"ROW()-ROW({stacks.at(1)})"
    for prizes in (ladder, taken):
        page.highlight(prizes, f'AND({prizes}<>"",{above}>={left})', theme.CROSSED_OUT)
    page.highlight(taken, is_whole(taken), theme.NO_CENTS)
    for box in (ladder, names, stacks):
        is_spare = f'AND({box}="",{above}>MAX({FINAL_TABLE - 1},COUNTA({box.all})))'
        page.highlight(box, is_spare, theme.UNUSED)
