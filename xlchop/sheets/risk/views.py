"""The Risk sheet: a coloured grid of every pair, and one Hero's break-even by stack."""

from openpyxl.formatting.rule import ColorScale, FormatObject, Rule
from openpyxl.styles.colors import Color

from xlchop.sheets.kit import charts, theme
from xlchop.sheets.kit.charts import Trace
from xlchop.sheets.kit.faults import Status
from xlchop.sheets.kit.formulas import number_or, ordinals, shown_if, text
from xlchop.sheets.kit.page import Page
from xlchop.sheets.risk import inputs
from xlchop.sheets.risk.inputs import PLAYERS
from xlchop.sheets.risk.messages import CAVEATS
from xlchop.sheets.risk.model import Model

_WIDTHS = {"A": 5, "B": 10, "C": 12, "D": 10, "E": 2, "F": 11, "G": 9, "H:Q": 8}
_GRID_COLUMNS = "HIJKLMNOPQ"
_CELL = theme.FIGURE.but(number="0.0%", align="center", size=10)


def add_risk(model: Model, status: Status) -> None:
    page = Page(model.page.draft, inputs.TITLE, _WIDTHS)
    page.next_row(26)
    page.put("A:G", "Risk premiums", theme.TITLE)
    page.draft.name("risk_status", page.status_line("A:Q", status))
    page.next_row(6)
    page.band("A:D", "THE TABLE")
    page.put("F:Q", "RISK PREMIUM OF EACH HERO (down) AGAINST EACH OPPONENT (across)", theme.BAND)
    page.next_row(18)
    page.across("A", 4, [None, "Prize", "Player", "Chips"], theme.HEADING)
    page.across("F", 2, ["Hero", "Chips"], theme.HEADING)
    page.across("H", PLAYERS, f"={model.label}", theme.HEADING.but(align="center", wrap=False))
    page.next_row(19, PLAYERS)
    page.down(
        "A", PLAYERS, ordinals(PLAYERS), theme.ASIDE.but(size=10, align="center", fill=theme.MIST)
    )
    prizes = page.box("B", inputs.PRIZES, PLAYERS, divider=True)
    page.box("C", inputs.NAMES, PLAYERS, indent=1)
    page.box("D", inputs.STACKS, PLAYERS, number=theme.AS_NEEDED)
    _grid(page, model)
    page.row += PLAYERS - 1
    page.next_row(30)
    page.put("F:Q", CAVEATS, theme.NOTE)
    page.band("A:D", "FOR THE CHART")
    page.put("F:Q", "HERO'S BREAK-EVEN AGAINST THAT OPPONENT, BY HERO'S STACK", theme.BAND)
    top = page.row + 1
    for declared in (inputs.HERO, inputs.OPPONENT):
        page.next_row(19)
        page.put("A:C", declared.label + declared.if_blank)
        page.box("D", declared)
    page.next_row(170)
    trace = Trace("Break-even", model.heros_stack, model.breakeven, "solid")
    charts.add_plot(page, f"F{top}:Q{page.row}", [trace], y_max=1, y_format="0%")
    page.start_at(prizes)
    page.print_up_to("Q")


def _grid(page: Page, model: Model) -> None:
    is_in = f"AND({model.ok},{model.chips}>0)"
    page.down("F", PLAYERS, shown_if(is_in, model.label), theme.TEXT.but(align="right", bold=True))
    page.down("G", PLAYERS, shown_if(is_in, model.chips), theme.ASIDE.but(number=theme.AS_NEEDED))
    columns = []
    for opponent, (letter, premium) in enumerate(zip(_GRID_COLUMNS, model.against, strict=True), 1):
        is_pair = f"AND({is_in},{model.chips.at(opponent)}>0,{model.row}<>{opponent})"
        shown = shown_if(is_pair, number_or(premium, text("unstable")))
        columns.append(page.down(letter, PLAYERS, shown, _CELL))
    ends = [FormatObject("min"), FormatObject("max")]
    colours = [Color(theme.WHITE), Color(theme.WARM)]
    page.add_rule(columns[0], columns[-1], Rule("colorScale", colorScale=ColorScale(ends, colours)))
