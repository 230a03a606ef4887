"""The Branch desk: inputs on the left; stacks, then Hero's values, on the right."""

from collections.abc import Callable, Mapping, Sequence

from openpyxl.worksheet.pagebreak import Break

from xlchop.engine import desk
from xlchop.sheets.desk import inputs
from xlchop.sheets.desk.inputs import HERO, PLAYER_LABELS, PLAYERS
from xlchop.sheets.desk.messages import ALL_BUT_CERTAIN, Messages, chance_text, listed
from xlchop.sheets.desk.model.whole import Model
from xlchop.sheets.desk.views.panel import add_panel
from xlchop.sheets.desk.views.plots import add_plots
from xlchop.sheets.kit import theme
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.formulas import NOTHING, Part, ordinals, shown_if
from xlchop.sheets.kit.page import Page

_WIDTHS = {"A": 21, "B:D": 9.5, "E": 1.5, "F": 18, "G:K": 13.5}
_CHIPS = theme.FIGURE.but(number=theme.WHOLE)
_VALUE = theme.FIGURE.but(number="#,##0.0000")
_WEIGHTED = theme.RESULT, theme.RESULT.but(number=_VALUE.number)
_CHANGE = (
    theme.RESULT.but(number=theme.SIGNED),
    theme.RESULT.but(number="+#,##0.0000;-#,##0.0000;0.0000"),
)
_BREAKEVEN = theme.RESULT.but(number="0.0000%", wrap=True)
_EXACT = theme.ASIDE.but(number="General")


class Front:
    def __init__(self, model: Model, says: Messages) -> None:
        self._model, self._says = model, says
        self._page = page = Page(model.page.draft, inputs.TITLE, _WIDTHS)
        page.next_row(26)
        page.put("A:D", inputs.TITLE, theme.TITLE)
        page.put("F:K", "What a gamble for chips does to a seat, and to cash", theme.ASIDE)
        page.draft.name("desk_status", page.status_line("A:K", says.status, 31))
        page.next_row(4)
        with page.beside():
            add_panel(page, model.typed)
        page.band("F:K", "STACKS")
        self._by_state("Chips", model.typed.stacks, _CHIPS)
        weighted_seats = self._hero()
        page.sheet.row_breaks.append(Break(page.row))
        add_plots(page, model, says)
        page.next_row(8)
        with page.beside():
            self._named_results(weighted_seats)
        self._everyone()
        page.next_row(8)
        page.band("A:K", "STUDY NOTE (copy the cell below)")
        page.next_row(72)
        page.draft.name("desk_note", page.put("A:K", f"={says.note}", theme.TO_COPY))
        page.start_at(model.typed.boxes)
        page.print_up_to("K", pages=0, margin=0.25, landscape=True)

    def _shown(self, formula: Part) -> str:
        return shown_if(self._model.ok, formula)

    def _by_state(
        self,
        title: str,
        runs: Mapping[str, Cells],
        style: theme.Style,
        as_text: Callable[[Part, Part], Part] = lambda value, _settled: value,
        *,
        total: str = "{}",
        headings: Sequence[str] = PLAYER_LABELS,
    ) -> None:
        """A row for each state: the four cells of its run, and their total."""
        page = self._page
        page.next_row(17)
        page.put("F", title, theme.ROW_HEADING.but(wrap=False))
        page.across("G", len(headings) + 1, [*headings, "Total"], theme.HEADING)
        for state, run in runs.items():
            cells = [as_text(run.at(player), self._says.settled[state]) for player in PLAYERS]
            cells.append(total.format(f"SUM({run.all})"))
            page.next_row()
            page.put("F", state.title())
            page.across("G", len(cells), [self._shown(cell) for cell in cells], style)

    def _hero(self) -> Cells:
        """It gives the cell that shows the weighted seat value."""
        page, model, says, line = self._page, self._model, self._says, self._line
        seat, cash, transfer = model.seat, model.cash, model.typed.transfer
        page.next_row()
        page.band("F:K", "HERO")
        page.next_row()
        headings = [None, "Chips", f"={says.seat_heading}", "exactly", "Cash (units)", "exactly"]
        page.across("F", len(headings), headings, theme.HEADING)
        line("Prizes", (NOTHING, listed(seat.prizes), listed(cash.prizes)), (_EXACT, _EXACT))
        for state, stacks in model.typed.stacks.items():
            seats = says.seat_text(seat.values[state].at(HERO), says.settled[state])
            figures = stacks.at(HERO), seats, cash.values[state].at(HERO)
            line(state.title(), figures, exactly=state)
        line("A win gains", (transfer, says.seat_gap_text(seat.gain), cash.gain))
        line("A loss costs", (transfer, says.seat_gap_text(seat.cost), cash.cost))
        seats = says.seat_text(seat.weighted, says.settled["weighted"])
        weighted = line(
            "Weighted", (model.chips_weighted, seats, cash.weighted), _WEIGHTED, "weighted"
        )
        seats = says.seat_gap_text(seat.change, signed=True)
        line("Change", (model.chips_change, seats, cash.change), _CHANGE, "change")
        breakevens = model.chips_breakeven, seat.breakeven, cash.breakeven
        line("Break-even chance", breakevens, (_BREAKEVEN, _BREAKEVEN), "break-even", height=44)

        page.next_row(15)
        rounding = "Decimals are rounded. A fraction is exact, and is shown where it is short."
        page.put("F:K", rounding, theme.NOTE)
        page.next_row(46)
        page.put("F:K", "\n".join(desk.CAVEATS), theme.NOTE.but(top=True))
        return weighted

    def _line(
        self,
        label: str,
        figures: tuple[Part, Part, Part],
        styles: tuple[theme.Style, theme.Style] = (_CHIPS, _VALUE),
        exactly: str = "",
        height: float = 16,
    ) -> Cells:
        """Hero's chips, seats and cash. It gives the cell of the seats."""
        page, (chips, seats, cash), (for_chips, for_value) = self._page, figures, styles
        page.next_row(height)
        page.put("F", label, theme.TEXT.but(bold=for_value.bold))
        page.put("G", self._shown(chips), for_chips)
        page.put("J", self._shown(cash), for_value)
        if exactly:
            page.put("I", self._shown(self._model.seat.exactly[exactly]), _EXACT)
            page.put("K", self._shown(self._model.cash.exactly[exactly]), _EXACT)
        return page.put("H", self._shown(seats), for_value)

    def _everyone(self) -> None:
        model, says = self._model, self._says
        self._page.row += 1
        self._page.put("F:K", "ALL FOUR PLAYERS", theme.BAND)
        heading, seats = f"={says.seat_heading}", 'ROUND({},4)&" seats"'
        self._by_state(heading, model.seat.values, _VALUE, says.seat_text, total=seats)
        self._by_state("Cash (units)", model.cash.values, _VALUE)
        places, percent = ordinals(len(PLAYERS)), _VALUE.but(number="0%")
        self._by_state("Hero's finish", model.heros_places, percent, chance_text, headings=places)

    def _named_results(self, weighted_seats: Cells) -> None:
        page, seat, cash = self._page, self._model.seat, self._model.cash
        page.row += 1
        page.put("A:D", "AS PLAIN NUMBERS, FOR FORMULAS", theme.BAND)
        for name, label, result in (
            ("desk_seat_weighted", "Weighted value, seats", seat.weighted),
            ("desk_cash_weighted", "Weighted value, cash", cash.weighted),
            ("desk_seat_breakeven", "Break-even, seats", seat.breakeven),
            ("desk_cash_breakeven", "Break-even, cash", cash.breakeven),
        ):
            page.row += 1
            page.put("A", label)
            shown = page.put("B:D", self._shown(result), _EXACT)
            page.draft.name(name, shown)
            if result is seat.weighted:  # even in full, a chance can round to 1
                page.highlight(shown, f'{weighted_seats}="{ALL_BUT_CERTAIN}"', theme.NEARLY_ONE)
