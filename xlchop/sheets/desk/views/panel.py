"""The input panel: a default, the user's own figure, and the one that is used."""

from xlchop.sheets.desk import inputs
from xlchop.sheets.desk.inputs import LINES
from xlchop.sheets.desk.model.typed import Typed
from xlchop.sheets.kit import forms, theme
from xlchop.sheets.kit.page import Page

_DEFAULT = theme.ASIDE.but(number="General")
_USED = _DEFAULT.but(colour=theme.INK)


def add_panel(page: Page, typed: Typed) -> None:
    """It stands beside other blocks, so it leaves the heights of the rows to them."""
    page.row += 1
    page.put("A:D", "INPUTS", theme.BAND)
    page.row += 1
    page.put("A", "A blank uses the default", theme.ROW_HEADING.but(bold=False))
    page.across("B", 3, ["Default", "Yours", "Used"], theme.HEADING)

    def styled(style: theme.Style) -> list[theme.Style]:
        in_percent = style.but(number=theme.PERCENT)
        return [in_percent if line.declared is inputs.WIN_CHANCE else style for line in LINES]

    page.row += 1
    page.down("A", len(LINES), [line.label for line in LINES], theme.TEXT)
    page.down("B", len(LINES), [line.default for line in LINES], styled(_DEFAULT))
    page.down("C", len(LINES), None, styled(theme.INPUT), typed.boxes)
    is_sound = f"{typed.reading.failed}+{typed.failed}=0"
    page.down("D", len(LINES), f'=IF({is_sound},{typed.used},"?")', styled(_USED))
    page.point_at_faults(typed.boxes)
    page.row += len(LINES)
    forms.add_clear(page, "A:D", typed.boxes, typed.boxes, "Reset")
