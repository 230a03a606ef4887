"""The Field sheet: a whole tournament's stacks, against a payout table or a number of seats."""

from xlchop.sheets.field import inputs
from xlchop.sheets.field.inputs import PAYOUT_LINES, PLAYERS
from xlchop.sheets.field.messages import Messages
from xlchop.sheets.field.model import Model
from xlchop.sheets.kit import charts, theme
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.charts import OFF_CHART, Trace
from xlchop.sheets.kit.formulas import Part, shown_if, when, words
from xlchop.sheets.kit.page import Page

_PRINTED_PLAYERS = 60
_CHART_ROWS = 12
_WIDTHS = {"A": 5.5, "B": 15, "C:H": 11.5, "I": 2, "J:L": 12, "M": 30}
_CHANCE = theme.FIGURE.but(number='[>0.9999]">99.99%";[<0.0001]"<0.01%";0.00%')


def add_field(model: Model, says: Messages) -> None:
    page = Page(model.page.draft, inputs.TITLE, _WIDTHS)
    page.next_row(26)
    page.put("A:D", inputs.TITLE, theme.TITLE)
    about = f"ICM for up to {PLAYERS:,} players. The first {_PRINTED_PLAYERS} rows print."
    page.put("E:M", about, theme.ASIDE)
    page.draft.name("field_status", page.status_line("A:M", says.status, 31))
    _settings(page, says)
    page.next_row(6)
    page.band("A:F", "PLAYERS")
    varied = shown_if(model.is_partly_known, '"IF THE OTHERS VARY"')
    page.put("G:H", varied, theme.BAND.but(align="right"))
    page.put("J:K", "PAYOUT TABLE", theme.BAND)
    page.put("L:M", "VALUE AGAINST CHIPS", theme.BAND.but(indent=1))
    page.next_row(28)
    page.put("A:B", "Name", theme.ROW_HEADING)
    headings = ["Chips", "Seat chance", f"={says.cash_heading}", "Chance paid"]
    page.across("C", len(headings), headings, theme.HEADING)
    page.put("G", shown_if(model.is_partly_known, says.chance_heading), theme.HEADING)
    page.put("H", shown_if(model.is_partly_known, says.cash_heading), theme.HEADING)
    page.across("J", 2, ["Places, as 1st or 10-12", "Prize each"], theme.HEADING)
    with page.beside():
        cash = _charts(page, model, says)
    page.row += 1
    _players(page, model, cash)
    places = page.box("J", inputs.PLACES, PAYOUT_LINES, align="right")
    prizes = page.box("K", inputs.PRIZES, PAYOUT_LINES)
    names, stacks = page.draft.box(inputs.NAMES), page.draft.box(inputs.STACKS)
    for box, counted in ((names, stacks), (stacks, stacks), (places, prizes), (prizes, prizes)):
        page.highlight(
            box, f"ROW()-ROW({counted.at(1)})>MAX(9,COUNTA({counted.all}))", theme.UNUSED
        )
    page.start_at(names)
    page.print_up_to("M", last_row=page.row + _PRINTED_PLAYERS - 1)


def _settings(page: Page, says: Messages) -> None:
    page.next_row(4)
    page.next_row(15)
    page.put("A:H", "IF YOU KNOW ONLY SOME OF THE STACKS", theme.ROW_HEADING)
    page.put("J:M", "FOR A SATELLITE, IN PLACE OF A PAYOUT TABLE", theme.ROW_HEADING)
    columns = dict(zip("CDJKL", inputs.SETTINGS, strict=True))
    page.next_row(13)
    for column, declared in columns.items():
        page.put(column, declared.label, theme.ASIDE.but(size=9))
    page.next_row(18)
    page.put("A:B", "Whole tournament", theme.NOTE)
    for column, declared in columns.items():
        page.box(column, declared)
    hint = theme.NOTE.but(size=9, wrap=False, indent=1)
    page.put("M", "Leftover goes to the first to miss out.", hint)
    page.next_row(28)
    page.put("A:M", f"={says.assumption}", theme.NOTE)


def _players(page: Page, model: Model, cash: Cells) -> None:
    look = theme.ASIDE.but(number="0", size=9, align="center")
    row = page.down("A", PLAYERS, shown_if(model.stacks.is_given, model.row), look)
    page.box("B", inputs.NAMES, PLAYERS)
    page.box("C", inputs.STACKS, PLAYERS)

    def result(column: str, name: str, figure: Part, style: theme.Style, wanted: Part) -> None:
        is_shown = model.page.step(f"Column {column} is shown", f"AND({model.ok},{wanted})")
        shown = shown_if(f"AND(ISNUMBER({row}),{is_shown})", figure)
        page.draft.name(f"field_{name}", page.down(column, PLAYERS, shown, style))

    equal, spread, is_guessed = model.if_equal, model.if_spread, model.is_partly_known
    model.page.section("The results")
    result("D", "seat_chance", equal.worth, _CHANCE.but(bold=True), model.is_satellite)
    result("E", "equity", cash, theme.FIGURE.but(bold=True), model.pays_cash)
    result("F", "paid_chance", equal.paid, _CHANCE, "TRUE")
    result("G", "spread_chance", spread.chance, _CHANCE, is_guessed)
    result("H", "spread_equity", spread.cash, theme.FIGURE, f"{is_guessed},{model.pays_cash}")


def _charts(page: Page, model: Model, says: Messages) -> Cells:
    """It gives the cash that is charted, which the sheet also shows."""
    table = model.page.table("The charts", PLAYERS)
    is_listed = f"AND({model.ok},{model.stacks.is_given})"
    chips = table.column("Chips", f"IF({is_listed},{model.stacks.value},{OFF_CHART})")

    def plot(title: str, figure: str, top: float | None) -> Cells:
        page.put("L:M", f"={title}", theme.ROW_HEADING.but(indent=1))
        values = table.column("Value", f"IF({chips}<0,0,{figure})")
        area = f"L{page.row + 1}:M{page.row + _CHART_ROWS}"
        charts.add_plot(page, area, [Trace("Value", chips, values, "circle")], y_max=top)
        page.row += _CHART_ROWS + 2
        return values

    plot(words("{chance} (%)", chance=says.chance_heading), f"100*{model.if_equal.chance}", 100)
    no_cash = when(f"NOT({model.pays_cash})", '": there is none"')
    return plot(f"{says.cash_heading}&{no_cash}", model.if_equal.cash, None)
