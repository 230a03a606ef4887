"""The figures of a deal, from one of xlchop's own workbooks."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal

from xlchop.books.read.boxes import Box, Filled
from xlchop.books.read.ladder import ladder_of, pool_of
from xlchop.books.read.one_input import read_entry
from xlchop.engine import wording
from xlchop.engine.chops import Method
from xlchop.engine.errors import XlchopError
from xlchop.engine.money import as_a_cell_means, as_money, as_percentage, show_money
from xlchop.engine.slips import large_share
from xlchop.inputs.amounts import DecimalMark
from xlchop.inputs.columns import is_percentage, read_column, without_trailing_blanks
from xlchop.inputs.figures import Figures, Player, as_name
from xlchop.inputs.origins import Origin, error_at, located
from xlchop.inputs.payouts import read_payouts
from xlchop.sheets.deal import inputs as deal
from xlchop.sheets.field import inputs as field
from xlchop.sheets.kit.declarations import CURRENCY_SIGNS, Input
from xlchop.sheets.prizes import inputs as prizes
from xlchop.xlsx.addresses import address

SHEETS = (deal.DEAL, deal.CHOP, field.TITLE)  # that `--sheet` may name

_DIFFER = "The prizes across Chop, which are used, differ from Deal's at cell {}."
# From this format on, these stay from night to night, and so do not ask for a chip check.
_KEEPS_CLUB_SETTINGS = 3
_ONLY_WITH_ENTRIES = {x.key for x in (deal.STARTING_STACK, deal.REBUY_CHIPS, deal.ADDON_CHIPS)}


class FilledFigures:
    def __init__(self, filled: Filled, mark: DecimalMark | None) -> None:
        self._filled, self._source, self._mark = filled, filled.source, mark
        self._figures = Figures()

    def read(self, sheet: str | None) -> Figures:
        """From `sheet`; else from Deal, unless only Field is filled."""
        only_field = self._filled.count(field.STACKS) and not self._filled.count(deal.STACKS)
        if sheet == field.TITLE or (not sheet and only_field):
            self._read_field()
        else:
            self._read_deal()
        return self._figures

    def _read_deal(self) -> None:
        figures = self._figures
        seated = self._take_players(
            deal.NAMES, deal.STACKS, deal.ADJUSTMENTS, deal.BOUNTIES, deal.AGREED
        )
        agreed_from = figures.origins[deal.AGREED.key]
        figures.origins[deal.AGREED.key] = agreed_from._replace(source=f"{self._source}, Agreed")
        self._take_deals_prizes()
        total = math.fsum(figures.prizes[: len(figures.players)])
        for n, row in enumerate(seated):
            if (agreed := figures.players[n].agreed) is not None:
                meant = self._as_meant(deal.AGREED, self._filled[deal.AGREED][row], agreed, total)
                figures.players[n] = figures.players[n]._replace(agreed=meant)
        options = self._options(deal.SINGLES, figures.origins, total)
        options |= self._options([deal.SAVE], figures.origins, math.fsum(figures.prizes))
        if deal.ENTRIES.key not in options and self._filled.manifest.format >= _KEEPS_CLUB_SETTINGS:
            options = {x: y for x, y in options.items() if x not in _ONLY_WITH_ENTRIES}
        figures.options = options

    def _read_field(self) -> None:
        if not self._filled.count(field.STACKS):
            raise XlchopError(f"{self._source} has no stacks on {field.TITLE}")
        if any(map(self._filled.count, field.SETTINGS)):
            raise XlchopError(
                f"{self._source}: a deal needs every stack and a payout table, not seats or "
                "players left; xlchop calc works the sheet out as it is"
            )
        self._take_players(field.NAMES, field.STACKS)
        self._take_prizes(self._filled[field.PRIZES], self._filled.values(field.PLACES))
        self._figures.options[deal.METHOD.key] = Method.ICM

    def _take_players(self, names: Input, stacks: Input, *extras: Input) -> list[int]:
        """It gives the row of each."""
        labels, chips = self._filled[names], self._amounts(self._filled[stacks], whole=True)
        columns = [
            self._amounts(self._filled[x], percent=x.takes_percentages) or [None] * len(chips)
            for x in extras
        ]
        if {len(labels), *map(len, columns)} != {len(chips)}:
            raise XlchopError(f"{self._source}: cells were cut or dragged; undo that, and copy")
        has_names_alone = not self._filled.count(stacks)
        usual_bounty = self._options([deal.BOUNTY], {}, 0).get(deal.BOUNTY.key) if extras else None
        players, seated, nameless = [], [], []
        for row, (label, stack) in enumerate(zip(labels, chips, strict=True)):
            if isinstance(label.value, dict):
                raise error_at(self._source, label.where, "the cell holds an error value")
            name, amounts = as_name(label.value), [column[row] for column in columns]
            if stack is not None or (has_names_alone and name):
                move, bounty, agreed = amounts or (None, None, None)
                bounty = float(usual_bounty or 0) if bounty is None else bounty
                if not name:
                    name = f"Player {row + 1}"
                    nameless.append(name)
                players.append(Player(name, stack or 0.0, move or 0.0, bounty, agreed))
                seated.append(row)
            elif stray := [x for x, amount in zip(extras, amounts, strict=True) if amount]:
                box = self._filled[stray[0]][row]
                raise error_at(self._source, box.where, "it is for a row that has no chips")
            elif name:
                self._figures.left_out.append(name)
        self._figures.players = players
        self._figures.nameless = nameless if self._filled.count(names) else []
        if has_names_alone:
            self._figures.seat_by_name(players)
        for declared in (stacks, *extras):
            boxes = self._filled[declared]
            self._figures.origins[declared.key] = self._origin(boxes[x] for x in seated if boxes)
        return seated

    def _take_deals_prizes(self) -> None:
        """Up to format 3, the row across Chop is an input too, and has the last word."""
        row, ladder = self._filled.named(deal.PRIZE_ROW), self._filled[deal.LADDER]
        if not row and (typed_over := self._filled.typed_over(deal.PRIZE_ROW)):
            cause = f"{deal.PRIZE_ROW} is a result; put the prizes in {deal.LADDER.name}"
            raise error_at(self._source, typed_over.where, cause)
        row = row or [box._replace(is_passed_through=True) for box in ladder]
        if ladder and not self._filled.count(deal.LADDER) and any(x.is_passed_through for x in row):
            amounts, fee = self._prizes_sheet()
            self._figures.workbook_facts["large_fee"] = large_share(fee)
            padded = [*map(float, amounts), *[None] * len(ladder)]
            ladder = [box._replace(value=x) for box, x in zip(ladder, padded, strict=False)]
        used = [ladder[x] if box.is_passed_through else box for x, box in enumerate(row)]
        self._take_prizes(used, [None] * len(used))
        facts = self._figures.workbook_facts
        if self._filled.count(deal.LADDER):
            pairs = zip(ladder, self._amounts(ladder), self._amounts(used), strict=False)
            if differing := [box for box, down, across in pairs if down != across]:
                self._figures.doubts.append(_DIFFER.format(address(differing[0].ref.coord)))
            with suppress(XlchopError):  # the Prizes sheet is not in use, and need not be sound
                worked_out = self._prizes_sheet()[0]
                if 0 < (pool := sum(worked_out)) < as_money(math.fsum(self._figures.prizes)):
                    facts["exceeded_pool"] = show_money(Decimal(pool))
                typed = sum(map(bool, self._figures.prizes))
                if typed < min(len(self._figures.players), len(worked_out)):
                    facts["untyped_places"] = str(len(worked_out))
        first_cell = address((ladder or row)[0].ref.coord)
        facts["first_prize_cell"] = wording.FROM_CELL.format(cell=first_cell)

    def _prizes_sheet(self) -> tuple[Sequence[Decimal], float | str]:
        """Its ladder, if it has been begun, and its fee."""
        has_takings = self._filled.count(prizes.BUY_IN) and self._filled.count(prizes.ENTRIES)
        if not has_takings and not self._filled.count(prizes.GUARANTEE):
            return (), 0
        origins = {"prizes": self._origin(self._filled[prizes.PERCENTAGES])}
        declared = prizes.COUNTS + prizes.PRICES + prizes.SHAPE
        with located(origins):
            options = self._options(declared, origins, 0)
            takings = pool_of(options | {prizes.FEE.key: 0, prizes.GUARANTEE.key: 0}).total
            options = self._options(declared, origins, float(takings))
            options |= self._options(prizes.SHAPE, origins, float(pool_of(options).total))
            typed = self._filled.values(prizes.PERCENTAGES)
            percentages = read_column("prizes", typed, mark=self._mark, percent=True)
            shares = without_trailing_blanks("prizes", percentages)
            ladder = ladder_of(pool_of(options).total, options, shares)
        return ladder, options.get(prizes.FEE.key, 0)

    def _take_prizes(self, boxes: list[Box], places: list[object]) -> None:
        with located({"prizes": self._origin(boxes)}):
            amounts, lines = read_payouts(places, [box.value for box in boxes], None, self._mark)
        self._figures.prizes = amounts
        self._figures.origins["prizes"] = self._origin(boxes[line] for line in lines)

    def _options(
        self, inputs: Sequence[Input], origins: dict[str, Origin], whole: float
    ) -> dict[str, float | str]:
        """`whole` is what a percentage would be a part of."""
        options = {}
        for declared in inputs:
            for box in self._filled[declared]:
                origins[declared.key] = self._origin([box])
                with located({declared.key: origins[declared.key]}):
                    value = read_entry(declared, box.value, self._mark)
                if value is not None:
                    options[declared.key] = self._as_meant(declared, box, value, whole)
        return options

    def _as_meant(self, declared: Input, box: Box, value: float | str, whole: float) -> float | str:
        """A number under 1 may stand for a percentage of `whole`."""
        if isinstance(value, str) or not self._filled.manifest.takes_percentages(declared):
            return value
        if is_percentage(box.value):
            return as_percentage(value)
        has_a_sign = any(sign in str(box.value) for sign in CURRENCY_SIGNS)
        return value if has_a_sign else as_a_cell_means(value, whole)

    def _amounts(
        self, boxes: list[Box], *, whole: bool = False, percent: bool = False
    ) -> list[float | None]:
        cells = [box.value for box in boxes]
        with located({"boxes": self._origin(boxes)}):
            return read_column("boxes", cells, mark=self._mark, whole=whole, percent=percent)

    def _origin(self, boxes: Iterable[Box]) -> Origin:
        return Origin(self._source, [box.where for box in boxes])
