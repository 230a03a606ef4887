"""Hero's value against the win chance, in seats and in cash."""

from xlchop.sheets.desk.messages import Messages
from xlchop.sheets.desk.model.whole import Model
from xlchop.sheets.kit import charts, theme
from xlchop.sheets.kit.charts import OFF_CHART, Trace
from xlchop.sheets.kit.formulas import number_or, words
from xlchop.sheets.kit.page import Page


def add_plots(page: Page, model: Model, says: Messages) -> None:
    page.next_row(17)
    unit = f'IF({says.seats_are_chances},{says.seat_heading},"Value (% of the top ticket)")'
    page.put("A:F", "=" + words("{unit} against win chance", unit=unit), theme.ROW_HEADING)
    page.put("G:K", "Cash (units) against win chance", theme.ROW_HEADING)
    page.next_row(210)

    table = model.page.table("The charts", 2)
    ends = table.constants("End of the line", [0, 1])
    chance = table.column("Win chance", f"IF({model.ok},{ends},{OFF_CHART})")
    yours = table.column("Yours", f"IF({model.ok},{model.typed.win_chance},{OFF_CHART})")
    ticket = model.seat.prizes.at(1)
    for hero, scale, (left, right), top in (
        (model.seat, f"100/IF({ticket}>0,{ticket},1)*", "AF", 100),
        (model.cash, "", "GK", None),
    ):
        unchanged, win, loss = (f"{scale}{value}" for value in hero.heros)
        level = table.column("Unchanged", unchanged)
        breakeven = table.column("Break-even", number_or(hero.breakeven, OFF_CHART))
        at_yours = table.column("At yours", f"{scale}{hero.weighted}")
        traces = [
            Trace("Weighted", chance, table.column("Weighted", [loss, win]), "solid"),
            Trace("Unchanged", chance, level, "dash"),
            Trace("Break-even", breakeven, level, "diamond"),
            Trace("Your win chance", yours, at_yours, "circle"),
        ]
        charts.add_plot(
            page, f"{left}{page.row}:{right}{page.row}", traces, x_is_chance=True, y_max=top
        )
