"""The Agreement, for the players and the director to sign.

It is one list of lines, so that it has no gap: the sentences that apply, the players, their total,
the director and the date.
"""

from xlchop.sheets.deal import inputs
from xlchop.sheets.deal.messages import WE_AGREE, Messages
from xlchop.sheets.deal.model.whole import Model
from xlchop.sheets.deal.views.rows import WholeNotes, pages
from xlchop.sheets.deal.views.typed_over import watching
from xlchop.sheets.kit import theme
from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.faults import Level, Status
from xlchop.sheets.kit.formulas import first_of, joined, shown_if, text, when, words
from xlchop.sheets.kit.page import Page

TITLE = "Agreement"

_WIDTHS = {"A": 35, "B": 10.5, "C": 11, "D": 2, "E": 44}  # a phone shows A and B
_DOUBLE_LINES, _ROOMY_LINES = 8, 17
_LAST_LINES = ("Total", "Tournament director", "Date")


def add_agreement(model: Model, says: Messages, status: Status) -> None:
    page = Page(model.page.draft, TITLE, _WIDTHS, order=4)
    page.next_row(48)
    in_order = status.fault.is_absent
    chat = page.put("A:B", shown_if(in_order, says.chat), theme.TO_COPY.but(size=9))
    page.draft.name("deal_summary", chat)
    page.next_row(14)
    page.put("A:B", "Copy the box above for the club's chat.", theme.NOTE.but(size=9))

    page.next_row(26)
    top, event = page.row, model.typed.terms[inputs.EVENT].value
    title = joined('"Deal agreement"', when(f'{event}<>""', words(": {event}", event=event)))
    page.put("A:B", f"={title}", theme.TITLE.but(size=16))
    lines = _Lines(model, says, f"AND({model.payouts.ok},{in_order})")
    status = watching(model.page, status, {lines.shown: lines.to_pay})
    when_ready = status.is_at(Level.READY), text(WE_AGREE)
    page.status_line("A:B", status, 58, unless=[when_ready], fill=None, indent=0)
    lines.lay_out(page)
    page.print_up_to("E", pages(model), margin=0.3, first_cell=f"A{top}")


class _Lines:
    def __init__(self, model: Model, says: Messages, is_shown: str) -> None:
        self._model, self._facts, working, typed = model, says.facts, model.page, model.typed
        table = working.table("The sentences of the agreement", len(says.agreement))
        self._sentence = table.column("Sentence", says.agreement)
        self._said = table.running("So far", lambda before: f'{before}+IF({self._sentence}="",0,1)')
        table = working.table("The players of the agreement", typed.rows)
        self._who = table.column("Who", when(f"{typed.seated}=1", self._name_and_notes()))
        paid = model.payouts
        with_bounty = f'{paid.payout}+IF({paid.bounty}="",0,{paid.bounty})'
        self._total = table.column(
            "In all", when(f"{paid.is_paid}=1", f"ROUND({with_bounty},{model.money.decimals})")
        )

        self._count = len(says.agreement) + 1 + typed.rows + len(_LAST_LINES)
        table = working.table("The lines of the agreement", self._count)
        self._line = table.numbering("Line")
        # 0 is the players' heading, and the sentences come before it.
        self._past_heading = table.column(
            "Past the heading", f"IF({is_shown},{self._line}-{self._said.last}-1,{self._count})"
        )
        currency = typed.terms[inputs.CURRENCY].value
        to_pay = when(paid.pays, f'TRIM("To pay "&{currency})')
        in_all = when(paid.pays, f"ROUND(SUM({self._total.all}),{model.money.decimals})")
        self.to_pay = table.column("To pay", self._column('""', to_pay, self._total, in_all))
        self.shown = Cells(self._count)

    def _column(self, sentence: str, heading: str, run: Cells, *last: str) -> str:
        past, players = self._past_heading, self._model.money.players
        row = f"MATCH({past},{self._model.typed.number.all},0)"
        return first_of(
            (f"{past}<0", sentence),
            (f"{past}=0", heading),
            (f"{past}<={players}", f"INDEX({run.all},{row})"),
            *((f"{past}={players}+{n}", x) for n, x in enumerate(last, 1)),
        )

    def lay_out(self, page: Page) -> None:
        model, count, line, past = self._model, self._count, self._line, self._past_heading
        players = model.money.players
        whole_notes = WholeNotes(page, model)
        doubled = [line < _DOUBLE_LINES for line in range(count)]
        page.next_rows(
            [28 if x else 20 if n < _ROOMY_LINES else 13.5 for n, x in enumerate(doubled)]
        )

        sentence = f"INDEX({self._sentence.all},MATCH({line},{self._said.all},0))"
        who = "=" + self._column(sentence, '"Player"', self._who, *map(text, _LAST_LINES))
        names = page.down("A", count, who, [theme.TEXT.but(wrap=x) for x in doubled])
        payable = theme.FIGURE.but(number=theme.PAYABLE, bold=True)
        totals = page.down("B", count, f"={self.to_pay}", payable, self.shown)
        stacks = model.typed.stacks.number
        chips = "=" + self._column(
            '""', '"Chips"', stacks, when(f"COUNT({stacks.all})>0", model.money.chips)
        )
        counted = page.down("C", count, chips, theme.FIGURE.but(number=theme.WHOLE))
        signatures = page.down("E", count, shown_if(f"{past}=0", '"Signature"'), theme.TEXT)

        kinds = first_of(
            (f"OR({past}=0,{past}={players}+1)", '"heading"'),
            (f"AND({past}>0,{past}<={players}+{len(_LAST_LINES)})", '"signed"'),
        )
        kind = page.hidden(kinds, Cells(count))
        is_heading, is_whole = f'{kind}="heading"', whole_notes.applies_to(totals)
        page.highlight(totals, f"AND({is_heading},{is_whole})", theme.WHOLE_HEADED)
        for cells in (names, totals, counted, signatures):
            page.highlight(cells, is_heading, theme.HEADED)
        page.highlight(totals, is_whole, theme.NO_CENTS)
        page.highlight(signatures, f'{kind}="signed"', theme.RULED)

    def _name_and_notes(self) -> str:
        facts, paid = self._facts, self._model.payouts
        way = f'IF({paid.pays_in}<0,"takes","pays in")'
        notes = {
            f'{facts.agreed}<>""': words(", agreed {x}", x=facts.agreed),
            f'{facts.move}<>""': words(", adjusted {x}", x=facts.move),
            f'{facts.owed}<>""': words(", a seat; {way} {x}", way=way, x=facts.owed),
            f'AND({paid.seats}>0,{facts.owed}="")': text(", cash"),
            f'{facts.bounty}<>""': words(", {x} + bounty {y}", x=facts.payout, y=facts.bounty),
            f'{facts.gain}<>""': words(", {x} by ICM", x=facts.gain),
        }
        return joined(self._model.typed.label, *(when(x, note) for x, note in notes.items()))
