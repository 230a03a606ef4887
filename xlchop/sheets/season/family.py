"""But for the one call, its formulas are of Excel 2010, so a frozen copy opens anywhere."""

from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat
from openpyxl.worksheet.datavalidation import DataValidation

from xlchop.engine.chops import Method
from xlchop.sheets.edition import CHANGES_NAME, NOTICE_NAME, Plan
from xlchop.sheets.kit import charts, theme
from xlchop.sheets.kit.cells import Anchor, Cells
from xlchop.sheets.kit.draft import Draft
from xlchop.sheets.kit.faults import OPENINGS, Fault, Level, Status
from xlchop.sheets.kit.formulas import NOTHING, Part, replaced, shown_if, text, when
from xlchop.sheets.kit.page import Page
from xlchop.sheets.season.slips import NO_FUNCTION, Log, log_arguments, slips

TITLE = "Season"
ROWS, PLAYERS, PRINTED, CHARTED = 1000, 100, 45, 8

_WIDTHS = {"A": 10, "B:C": 9.5, "D": 8, "E": 10.5, "F": 2, "G:H": 12, "I": 7, "J": 2, "K": 60}
_HEADINGS = {"A": "Night", "B": "Player", "C": "Chips", "D": "Prize", "E": "PAYOUT"}
_STANDINGS = {"G": "Player", "H": "Winnings", "I": "Deals"}
_BOXES = (
    theme.INPUT.but(align="left"),
    theme.TEXT_INPUT,
    theme.INPUT.but(number=theme.WHOLE),
    theme.INPUT.but(number=theme.AS_NEEDED),
)
_EXAMPLE: list[tuple[str | float, ...]] = [
    ("May", "Ann", 20_000, 500),
    ("May", "Bo", 30_000, 300),
    ("May", "Cy", 10_000, 200),
    ("June", "Di", 35_000, 600),
    ("June", "Ann", 25_000, 350),
    ("June", "Ed", 12_000, 200),
    ("June", "Bo", 8_000, 100),
    ("July", "Cy", 45_000, 450),
    ("July", "Di", 15_000, 250),
]
_READY = "Add a row for each player in a deal. A night's prizes go in any of its rows."
_SHOWING_NO_FUNCTION = DifferentialStyle(
    font=theme.FIX_HIGHLIGHT.font,
    fill=theme.FIX_HIGHLIGHT.fill,
    numFmt=NumberFormat(304, f";;;{text(OPENINGS[Level.FIX] + NO_FUNCTION)}"),
)


def build(draft: Draft, plan: Plan) -> None:
    page, line, level, message = Page(draft, TITLE, _WIDTHS, order=2), Cells(), Cells(), Cells()
    page.sheet.protection.sheet = False  # it is for building on
    status, paid = Status(level, message, Fault(cause=message)), Cells(ROWS)
    # LibreOffice opens with the stored status, even above a call that it cannot run.
    is_unsaid = f"AND(ISERROR({paid.at(1)}),NOT({status.is_at(Level.FIX)}))"
    page.highlight(line, is_unsaid, _SHOWING_NO_FUNCTION)
    page.status_line("A:E", status, 48, into=line)
    page.put("G:K", "The season's winnings", theme.TITLE)
    notice, changes = page.hidden(NOTHING), page.hidden("0")
    draft.name(NOTICE_NAME, notice)
    draft.name(CHANGES_NAME, changes)
    page.next_row(20)
    method, unit = _terms(page)
    on_paper = page.put("G:K", shown_if(f"NOT({status.is_at(Level.READY)})", line))
    page.highlight(on_paper, is_unsaid, _SHOWING_NO_FUNCTION)
    page.highlight(on_paper, status.is_at(Level.FIX), theme.FIX_HIGHLIGHT)
    page.highlight(on_paper, status.is_at(Level.CHECK), theme.CHECK_HIGHLIGHT)
    page.next_row(18)
    for column, heading in (_HEADINGS | _STANDINGS).items():
        page.put(column, heading, theme.BAND.but(align="left" if column in "ABG" else "right"))
    page.freeze_rows_down_to_here()
    page.next_row(15, ROWS)
    log, is_stale = _log(page, method, unit, paid), f"{changes}>0"
    winnings = _standings(page, log, is_stale)
    page.highlight(winnings, status.is_at(Level.FIX), theme.CROSSED_OUT)
    formulas = Status.formulas(
        (is_stale, Level.WAITING, notice),
        *slips(page, log, method, unit, winnings),
        (f'{notice}<>""', Level.WAITING, notice),
        ("TRUE", Level.READY, text(_READY)),
    )
    for formula, cell in zip(formulas, (level, message), strict=True):
        page.hidden(formula, cell)
    page.start_at(log.nights.at(len(_EXAMPLE) + 1))
    page.print_up_to("K", first_cell="G1", last_row=page.row + PRINTED - 1)


def _terms(page: Page) -> tuple[Cells, Cells]:
    page.put("A", "Method ", theme.ASIDE)
    method = page.put("B", Method.ICM.value, theme.INPUT)
    page.offer(method, tuple(Method))
    page.put("C:D", "Round to ", theme.ASIDE)
    unit = page.put("E", 5, theme.INPUT)
    amounts = DataValidation("decimal", "1E-08", "1E+15")
    page.validate(unit, amounts, "Type an amount, such as 0.01 or 5.")
    return method, unit


def _log(page: Page, method: Cells, unit: Cells, paid: Cells) -> Log:
    empty = [None] * (ROWS - len(_EXAMPLE))
    nights, names, stacks, prizes = (
        page.down(column, ROWS, [*typed, *empty], style)
        for column, typed, style in zip("ABCD", zip(*_EXAMPLE, strict=True), _BOXES, strict=True)
    )
    call = f"=CHOP_LOG({log_arguments((nights, stacks, prizes), '0', method, unit)})"
    page.write(paid, Anchor(TITLE, (page.row, 5)), call, theme.RESULT, "one")
    page.highlight(paid, f"ISERROR({paid})", theme.FIX_HIGHLIGHT)
    night = _first_alike(page, nights)
    player = _first_alike(page, replaced(names, {"\N{NO-BREAK SPACE}": " "}))
    return Log(nights, names, stacks, prizes, paid, night, player)


def _first_alike(page: Page, label: Part) -> Cells:
    """The first position with the same label, whatever its capitals and spaces; or ""."""
    plain = replaced(f'TRIM({label}&"")', {"~": "(t)", "*": "(s)", "?": "(q)"})  # MATCH's wildcards
    spelled = page.hidden(f'IFERROR({plain},"")', Cells(ROWS))
    return page.hidden(when(f'{spelled}<>""', f"MATCH({spelled},{spelled.all},0)"), Cells(ROWS))


def _standings(page: Page, log: Log, is_stale: str) -> Cells:
    """Each player's winnings, from the most down."""
    player, position = log.player, f"ROW()-ROW({log.names.at(1)})+1"
    # In each player's first row. The row breaks a tie, by less than a cent.
    score = f"IFERROR(SUMIF({player.all},{player},{log.paid.all}),0)-ROW()/1E6"
    scores = page.hidden(when(f"{player}={position}", score), Cells(ROWS))
    found = f"MATCH(LARGE({scores.all},{position}),{scores.all},0)"
    listed = page.hidden(when(f"{position}<=COUNT({scores.all})", found), Cells(PLAYERS))

    def column(letter: str, formula: str, style: theme.Style) -> Cells:
        return page.down(letter, PLAYERS, shown_if(f'{listed}<>""', formula), style)

    players = column("G", f"TRIM(INDEX({log.names.all},{listed}))", theme.TEXT)
    won = when(f"NOT({is_stale})", f"SUMIF({player.all},{listed},{log.paid.all})")
    winnings = column("H", won, theme.FIGURE)
    column("I", f"COUNTIF({player.all},{listed})", theme.FIGURE.but(number=theme.WHOLE))
    area = f"K{page.row}:K{page.row + 14}"
    charts.add_bars(page, area, players.part(1, CHARTED), {"Winnings": winnings.part(1, CHARTED)})
    return winnings
