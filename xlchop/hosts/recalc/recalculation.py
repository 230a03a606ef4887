"""Storing fresh values, without ever putting a guess in the place of a program's own result.

formualizer computes the workbook, and IronCalc is asked about each result that differs from the
one that a spreadsheet program saved. A formula whose result cannot be trusted is settled: it is
held at its saved value, or at the best guess if it has none, and the workbook is computed again.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from xlchop.hosts.recalc import near_ties, with_formualizer, with_ironcalc
from xlchop.hosts.recalc.book import UNKNOWN_NAME, Block, Book
from xlchop.hosts.recalc.trust import Trust
from xlchop.udfs._failures import cause_of, is_failure
from xlchop.xlsx.addresses import CellRef
from xlchop.xlsx.cells import ErrorValue, Value
from xlchop.xlsx.charts import store_chart_data
from xlchop.xlsx.package import reporting_damage

_CAREFUL_ROUNDS = 3  # after these, doubts are settled all at once, not from the top down
READS_A_DOUBT = "it reads a cell that could not be confirmed"
_NEAR_TIE = "it compares numbers that are nearly equal; round them first"
_DISAGREEMENT = "two ways of computing it disagree"
_DECIMAL = re.compile(r"\d+\.\d+")
_NUMBER_MARKS = re.compile(r"(?<=\d)[.,'’\s](?=\d)")


@dataclass
class Recalculation:
    formulas: int = 0
    changed: list[CellRef] = field(default_factory=list)  # another value was stored there
    # What is doubtful, and why: left as last saved, or with nothing to keep.
    kept: dict[CellRef, str] = field(default_factory=dict)
    unconfirmed: dict[CellRef, str] = field(default_factory=dict)
    errors: dict[CellRef, str] = field(default_factory=dict)

    @property
    def doubtful(self) -> dict[CellRef, str]:
        return self.kept | self.unconfirmed


def compute(book: Book) -> None:
    """Store every value of a workbook that xlchop has just made, whose formulas are tested."""
    for ref, block in with_formualizer.results(book, {}).items():
        book.store(ref, block)
    store_chart_data(book.package, book.names, book.sheets)


def recalculate(book: Book, *, calls: bool = True, the_rest: bool = True) -> Recalculation:
    """Store fresh values: for what has none, for xlchop's `calls`, and for `the_rest`.

    So is what the calls and their readers read, and whatever reads a formula that is computed.
    """
    with reporting_damage(book.source):
        open_to_change = set(book.formulas)
        if not the_rest:
            open_to_change = {*book.uncomputed, *(book.calling if calls else ())}
            if open_to_change and book.tested >= book.formulas.keys():
                open_to_change = set(book.formulas)  # quicker than finding what reads them
            elif 0 < len(open_to_change) < len(book.formulas):
                if calls:  # a total of fresh payouts must not rest on a stale cell beside them
                    readers = book.dependencies.downstream(book.calling)
                    open_to_change |= book.dependencies.upstream(book.calling | readers)
                open_to_change |= book.dependencies.downstream(open_to_change)
        if not open_to_change:
            return Recalculation(len(book.formulas))
        report = _Recalculator(book, open_to_change).run()
        if report.doubtful:
            book.package.workbook_element("calcPr").set("fullCalcOnLoad", "1")
        if report.changed or book.uncomputed:
            sheets = {x.sheet for x in (*report.changed, *book.uncomputed)}
            store_chart_data(book.package, book.names, sheets, only_to_refresh=True)
        book.uncomputed.clear()
        return report


class _Recalculator:
    def __init__(self, book: Book, open_to_change: set[CellRef]) -> None:
        self._book, self._open = book, open_to_change
        self._trust = Trust(book)
        self._stored = {ref: book.stored(ref) for ref in book.formulas}
        self._settled = {x: block for x, block in self._stored.items() if x not in open_to_change}
        self._never_computed = book.uncomputed | self._saved_without_the_addin()
        self._doubtful: dict[CellRef, str] = {}
        # That a result is as stored proves nothing if an earlier run stored it, as a guess.
        self._unvouched = book.calling - book.uncomputed if book.is_by_script else set()
        if self._unvouched:
            self._unvouched |= book.dependencies.upstream(self._unvouched)

    def run(self) -> Recalculation:
        results, rounds = self._stored, 0
        while len(self._settled) < len(self._stored):
            results = with_formualizer.results(self._book, self._settled)
            rounds += 1
            if not self._settle_doubts(results, from_the_top=rounds < _CAREFUL_ROUNDS):
                break
        return self._store(results | self._settled)

    def _saved_without_the_addin(self) -> set[CellRef]:
        """The errors that a program stored because it could not call xlchop."""
        failed = {x for x in self._book.calling if isinstance(self._stored[x][0][0], ErrorValue)}
        if failed:
            failed |= self._book.dependencies.downstream(failed)
        return {x for x in failed if isinstance(self._stored[x][0][0], ErrorValue)}

    def _settle_doubts(self, results: dict[CellRef, Block], *, from_the_top: bool) -> bool:
        """Fix the value of each formula whose result is not trusted. False if there is none."""
        book = self._book
        unsettled = results.keys() - self._settled.keys()
        differing = {x for x in unsettled if not self._is_as_saved(x, results[x])}
        unvouched = self._unvouched & unsettled
        if not (differing or unvouched) or (not self._doubtful and unsettled <= book.tested):
            return False
        moved = differing | {x for x in self._settled if not self._is_as_saved(x, results[x])}
        after_a_change = set()
        is_all_new = moved <= self._never_computed and differing == unsettled
        if not is_all_new:  # else the slow search for readers would add nothing
            after_a_change = book.dependencies.downstream(moved) & unsettled
        in_question = (differing | after_a_change | unvouched) - book.tested
        # Where a result is as saved, the saved digits are the ones that its readers saw.
        known = {x: results[x] if x in moved else self._stored[x] for x in results}
        by_ironcalc = with_ironcalc.opinions(book, in_question - book.calling, known)
        if_equal = near_ties.results_if_equal(book, in_question, results)

        suspects = {}
        if self._doubtful:
            on_doubts = book.dependencies.downstream(self._doubtful) & differing
            suspects = dict.fromkeys(on_doubts - self._never_computed, READS_A_DOUBT)
        for ref in in_question:
            # With its inputs as they were, a value is stale only if a script changed the file.
            expected = ref in after_a_change or ref in self._never_computed or ref in unvouched
            if ref in if_equal and not _is_same(if_equal[ref], results[ref]):
                suspects[ref] = _NEAR_TIE
            elif doubt := self._doubt(ref, results[ref], by_ironcalc.get(ref), expected):
                suspects[ref] = doubt
        chosen = set(suspects)
        if from_the_top and suspects:
            # One that reads another suspect may come right once that is settled.
            topmost = chosen - book.dependencies.downstream(chosen)
            if topmost:  # there is none if they read each other in a circle
                chosen = topmost
        for ref in chosen:
            self._settle(ref, results[ref], by_ironcalc.get(ref), suspects[ref])
        return bool(chosen)

    def _doubt(self, ref: CellRef, result: Block, by_ironcalc: Block | None, expected: bool) -> str:
        """Why a result is not trusted, or ""."""
        if misleading := self._trust.misleading(ref):
            return misleading
        if _to_excels_digits(result) != result:
            return "it puts a long decimal into text; round it first"
        if by_ironcalc is not None and _is_same(result, by_ironcalc):
            return "" if expected else self._trust.unproven(ref)
        if unproven := self._trust.unproven(ref):
            return unproven
        value = result[0][0]
        if isinstance(value, ErrorValue) and (value == UNKNOWN_NAME or not expected):
            return f"xlchop gets {value} for it, which a spreadsheet program may not"
        return "" if by_ironcalc is None else _DISAGREEMENT

    def _settle(self, ref: CellRef, result: Block, by_ironcalc: Block | None, doubt: str) -> None:
        if ref in self._never_computed:
            # Beyond the proven functions, IronCalc is the more often right of the two.
            best = result if doubt == _DISAGREEMENT else by_ironcalc or result
            if isinstance(best[0][0], ErrorValue) and result[0][0] != UNKNOWN_NAME:
                best = result
            self._settled[ref], self._doubtful[ref] = _to_excels_digits(best), doubt
            return
        self._settled[ref] = self._stored[ref]
        confirmed = by_ironcalc is not None and _is_same(
            _to_excels_digits(by_ironcalc), self._stored[ref]
        )
        if not confirmed or self._trust.misleading(ref):
            self._doubtful[ref] = doubt

    def _is_as_saved(self, ref: CellRef, result: Block) -> bool:
        return ref not in self._never_computed and _is_same(result, self._stored[ref])

    def _store(self, results: dict[CellRef, Block]) -> Recalculation:
        book, doubtful = self._book, self._doubtful
        if doubtful:
            readers = book.dependencies.downstream(doubtful)
            readers &= self._never_computed | book.calling
            doubtful = dict.fromkeys(readers, READS_A_DOUBT) | doubtful
        report = Recalculation(len(book.formulas))
        for ref in filter(self._open.__contains__, book.formulas):
            block, stored = results[ref], self._stored[ref]
            is_new = not _is_same(block, stored)
            as_array = self._trust.needs_array_entry(ref)
            if is_new or as_array or ref in book.uncomputed:
                book.store(ref, block, as_array=as_array)
            elif book.formulas[ref].array_area:  # a script may have marked its text as typed
                book.store(ref, stored)
            if is_new and ref not in book.uncomputed:
                report.changed.append(ref)
            if ref in doubtful:
                is_guess = ref in self._never_computed
                (report.unconfirmed if is_guess else report.kept)[ref] = doubtful[ref]
            for cell, error in _errors_in(book, ref, block):
                if is_new or ref in book.calling or error == UNKNOWN_NAME:
                    report.errors[cell] = error
        return report


def _errors_in(book: Book, ref: CellRef, block: Block) -> Iterator[tuple[CellRef, str]]:
    """Each cell of a formula that holds an error, and its cause if a call failed."""
    values, lines = [*chain(*block)], book.failed_calls.get(ref, [])
    if len(lines) != len(values):  # the formula does more than call
        lines = [next(filter(is_failure, lines), "")] * len(values)
    for coord, value, line in zip(book.formulas[ref].coords, values, lines, strict=False):
        if isinstance(value, ErrorValue) or is_failure(value):
            yield CellRef(ref.sheet, coord), cause_of(line) if is_failure(line) else str(value)


def _to_excels_digits(block: Block) -> Block:
    """Both libraries put 17 digits of a number into text, where Excel puts 15."""

    def shortened(value: Value) -> Value:
        if type(value) is not str:
            return value
        return _DECIMAL.sub(lambda x: f"{float(x[0]):.15g}" if len(x[0]) > 16 else x[0], value)

    return [[shortened(value) for value in row] for row in block]


def _is_same(one: Block, other: Block) -> bool:
    if len(one) != len(other) or len(one[0]) != len(other[0]):
        return False
    return all(map(_is_same_value, chain(*one), chain(*other)))


def _is_same_value(one: Value, other: Value) -> bool:
    if one is None or other is None:
        return not one and not other
    if type(one) is float and type(other) is float:
        return math.isclose(one, other, rel_tol=1e-12, abs_tol=1e-9)
    if type(one) is str and type(other) is str:  # 1,5 in one language is 1.5 in another
        return one == other or _NUMBER_MARKS.sub(".", one) == _NUMBER_MARKS.sub(".", other)
    return type(one) is type(other) and one == other
