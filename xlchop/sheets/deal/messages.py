"""What a deal says: the status line, the terms in force, the chat line and the agreement."""

from xlchop.engine import wording
from xlchop.sheets.common.sentences import paragraph, sentences
from xlchop.sheets.deal import inputs
from xlchop.sheets.deal.facts import Facts
from xlchop.sheets.deal.model.whole import Model
from xlchop.sheets.kit.declarations import Input, Kind
from xlchop.sheets.kit.faults import Level, Status
from xlchop.sheets.kit.formulas import (
    Part,
    amount_text,
    first_of,
    joined,
    short_percent_text,
    text,
    when,
    words,
)

WE_AGREE = "We, the players left, all agree to this deal."
# Each takes one line of the Agreement, and only the first eight lines hold a long sentence.
_AGREEMENT: wording.Outline = {
    "warnings": WE_AGREE,  # which a warning has pushed out of the top line
    "save": "A save of {save} for the next {saved_places} comes off {save_source}.",
    "new_prizes": "Play goes on{new_prizes}.",
    "prizes": "The prizes come to {prizes}.",
    "method": "Method: {method}, rounded to {unit}.",
    "agreed": "Agreed payouts stand, and the other players share what is left.",
    **{fact: wording.TERMS[fact] for fact in ("saved", "cut", "set_aside")},
    "winner": "That goes to whoever wins, on top of their payout.",
    **{fact: wording.TERMS[fact] for fact in ("lock", "odd_money")},
    "bounties": "Bounties on top, {bounty_rule}.",
    "odd_bounty_money": wording.CHAT["odd_bounty_money"],
    "seat_takers": "Seats of {seat} go by chips.",
}
_LONGEST_LADDER = 42  # characters, beside other words on such a line
_ALSO = {
    "saved": " The save of {saved} is taken off.",
    "odd_money": " " + wording.TERMS["odd_money"],
    "adjustments": " Adjusted: {adjustments}.",
}


class Messages:
    def __init__(self, model: Model) -> None:
        self._model, page, paid = model, model.page, model.payouts
        self.facts = facts = Facts(model)
        outline = {**wording.ABOUT_THE_INPUTS, **wording.ABOUT_THE_PAYOUTS}
        facts["warnings"] = paragraph(page, "Warnings", outline, facts)
        self.chat = paragraph(page, "For the chat", wording.CHAT, facts)
        self.agreement = self._agreement()

        page.section("The lines of text")
        self.chip_verdict = page.step("The chip check", self._chip_verdict())
        self.in_force = page.step("The terms in force", self._in_force())
        self.prize_note = page.step("Beside the prize pool", when(paid.ok, self._prize_note()))
        self.balance = page.step("The balance", when(paid.pays, self._balance()))
        self.status = self._status()

    def _agreement(self) -> list[str]:
        page, facts = self._model.page, self.facts
        money, paid = self._model.money, self._model.payouts
        prizes = facts.prize_list("Prizes", money.remaining)
        page.section("More facts, for the agreement")
        ladder = page.step("The prizes", prizes)
        saved = facts["saved_prizes"]
        new_prizes = f'", for "&IF(LEN({saved})<={_LONGEST_LADDER},{saved},"the prizes on Save")'
        listed = when(f"LEN({ladder})<={_LONGEST_LADDER}", f'": "&{ladder}')
        more: dict[str, Part] = {
            "new_prizes": when(paid.saves, new_prizes),
            "prizes": when(paid.pays, joined(facts.money(money.total), listed)),
            "unit": facts.money(self._model.typed.unit.value),
            "winner": facts["set_aside"],
        }
        return sentences(_AGREEMENT, facts | {x: page.step(x, y) for x, y in more.items()})

    def _chip_verdict(self) -> str:
        check, gap = self._model.chip_check, self.facts["chip_gap"]
        return first_of(
            (f'{check.lacks}<>""', words("needs {what}", what=check.lacks)),
            (f"{check.issued}=0", text("not made")),
            (f"NOT({self._model.payouts.ok})", text("waiting for the deal")),
            (f"{check.gap}=0", text("the count is exact")),
            (check.recount, words("FAILED, the count is {gap}", gap=gap)),
            otherwise=words("the count is {gap}, normal after colour-ups", gap=gap),
        )

    def _in_force(self) -> str:
        """From the inputs alone, so that last week's terms show before a deal is complete."""
        model, typed, money = self._model, self._model.typed, self._model.money

        def term(declared: Input) -> str:
            value = typed.terms[declared].value
            if declared.is_text:
                shown, usual = str(value), text(str(declared.default or ""))
            else:
                shown, usual = amount_text(value), str(declared.default or 0)
            if declared.kind is Kind.AMOUNT_OR_SHARE:
                may_be_share = (
                    f"OR({money.parts[declared].is_share},AND({value}<1,NOT({money.complete})))"
                )
                shown = f"IF({may_be_share},{short_percent_text(value)},{shown})"
            return when(f"{value}<>{usual}", words(f"; {declared.label.lower()} {{x}}", x=shown))

        is_open = f"OR({typed.place}<={money.players},{money.players}<2)"
        listed = self.facts.prize_list("Passed", typed.prizes, is_open)
        last_out = f"SUMPRODUCT(({typed.place.all}={money.players}+1)*{typed.prizes.all})"
        already = model.page.step("Won by the last out", f"IF({money.players}>1,{last_out},0)")
        from_prizes = words(
            "From the Prizes sheet: {x}{save}{out}. ",
            x=listed,
            save=when(money.save.lasts, text(", before the save")),
            out=when(f"{already}>0", words("; last out gets {x}", x=amount_text(already))),
        )
        terms = model.page.step(
            "Each term",
            joined(
                when(typed.is_rest, text("; the rest left to play for")),
                *map(term, (*inputs.MONEY_TERMS, inputs.BOUNTY, inputs.UNIT, inputs.EVENT)),
                when(f"SUM({typed.is_adjusted.all})>0", text("; adjustments")),
                when(f"COUNT({typed.own_bounties.number.all})>0", text("; bounties")),
            ),
        )
        check = model.chip_check
        return joined(
            when(typed.from_prizes_sheet, from_prizes),
            when(f'{terms}<>""', words("Terms: {terms}. ", terms=f"MID({terms},3,999)")),
            when(
                f"AND({model.payouts.ok},{check.issued}>0,NOT({check.recount}))", '"Chips checked."'
            ),
            when(f'{check.lacks}<>""', words("The chip check needs {what}.", what=check.lacks)),
        )

    def _prize_note(self) -> str:
        money = self._model.money
        return words(
            "The part above the floor, {floor}, which everyone {has}. All the prizes come to "
            "{total}.{extra}",
            has=f'IF({money.is_locked},"locks up","has already won")',
            floor=self.facts.money(f"ROUND({money.floor},2)"),
            total=self.facts.money(money.total),
            extra=when(
                f"COUNT({self._model.typed.listed.all})>{money.players}",
                words(" Places past {players} are already paid.", players=money.players),
            ),
        )

    def _balance(self) -> str:
        money, paid, in_money = self._model.money, self._model.payouts, self.facts.money
        paid_out = self._model.page.step(
            "Paid out", f"ROUND(SUM({paid.payout.all}),{money.decimals})"
        )
        parts = {
            "left to play for": money.aside,
            "cut": money.cut,
            "odd money": money.units.odd_money,
        }
        others = (when(f"{x}>0", words(f" + {y} {{x}}", x=in_money(x))) for y, x in parts.items())
        return words(
            "Payouts {paid}{others} = the prizes, {total}",
            paid=in_money(paid_out),
            others=joined(*others),
            total=in_money(money.total),
        )

    def _status(self) -> Status:
        facts, money, paid = self.facts, self._model.money, self._model.payouts
        what_to_pay = first_of(
            (f"{paid.seats}>0", text("Agreement says who takes a seat, and who takes cash.")),
            (f"{paid.bounty_pot}>0", text("Agreement has each total, with the bounties.")),
            otherwise=text("Pay the green column."),
        )
        bubble = words(" " + wording.ON_THE_BUBBLE, paid=money.save.paid, players=money.players)
        summary = "{method} for {n} players. {what}"
        ready = joined(
            words(summary, method=facts["method"], n=money.players, what=what_to_pay),
            *sentences(_ALSO, facts),
            when(f"{money.players}>{money.save.paid}", bubble),
        )
        typed = self._model.typed
        start = "Type each player's name under Player, the chips, and the prizes from first down."
        tonights = (typed.terms[x].is_given for x in inputs.BLOCKS["TONIGHT"] if not x.is_text)
        is_left_over = f"OR({typed.from_prizes_sheet},{','.join(tonights)})"
        clear = " For a new night, first press Clear on Terms and Prizes too."
        to_type = first_of(
            (f"{money.players}>1", text("Now type the prizes.")),
            (f"{typed.prizes.at(1)}=0", text(start)),
            otherwise=text("Now type the chips of at least two players."),
        )
        to_type = joined(to_type, when(f"AND({money.players}=0,{is_left_over})", text(clear)))
        play_on = "A save pays nobody out: see Save, and play on. Leave it on Terms all night."
        return self._model.page.status(
            paid.fault,
            (f"NOT({money.complete})", Level.WAITING, to_type),
            (f'{facts["warnings"]}<>""', Level.CHECK, facts["warnings"]),
            (paid.saves, Level.READY, text(play_on)),
            ("TRUE", Level.READY, ready),
        )
