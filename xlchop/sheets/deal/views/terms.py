"""The Terms sheet: tonight's, which Clear takes, and the club's, which stay."""

from xlchop.sheets.common.rounding import how_it_was_read
from xlchop.sheets.deal import inputs
from xlchop.sheets.deal.messages import Messages
from xlchop.sheets.deal.model.whole import Model
from xlchop.sheets.kit import forms, theme
from xlchop.sheets.kit.faults import Status
from xlchop.sheets.kit.formulas import words
from xlchop.sheets.kit.page import Page

_CHIP_CHECK = (
    "Chip check: {verdict}. It takes the chips in play; or the starting stack, with the entries "
    "on Prizes."
)


def add_terms(model: Model, says: Messages, status: Status) -> None:
    page = Page(model.page.draft, inputs.TERMS, forms.WIDTHS, order=3)
    page.status_line("A:C", status, 52, names_this_sheet=True, size=10)
    money, terms, ok = model.money, model.typed.terms, model.payouts.ok
    notes = {
        declared: how_it_was_read(terms[declared], part, ok, declared.described)
        for declared, part in money.parts.items()
    }
    forms.add_form(page, inputs.BLOCKS, model.typed.stops_on_terms, notes)
    page.next_row(42)
    page.put("A:C", "=" + words(_CHIP_CHECK, verdict=says.chip_verdict), theme.NOTE)
    page.print_up_to("C")
