"""xlchop's functions, as formualizer calls them."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from xlchop.engine.errors import InputError
from xlchop.hosts.recalc.book import Book
from xlchop.hosts.recalc.formualizer_ranges import KeptRanges
from xlchop.hosts.recalc.formualizer_values import as_formualizers
from xlchop.lambdas import limits
from xlchop.udfs._declaration import CellFunction
from xlchop.udfs._failures import error_for, failure, is_failure
from xlchop.udfs._ranges import as_rows
from xlchop.udfs._why import WHY, call_in_question, first_cause
from xlchop.xlsx.addresses import CellRef


class Caller:
    def __init__(self, book: Book, formulas: Sequence[CellRef], ranges: KeptRanges) -> None:
        self._book, self._formulas, self._ranges = book, formulas, ranges

    def call(self, function: CellFunction, number: float | None, *arguments: Any) -> object:
        """`number` is that of the formula that makes the call; a defined name has none."""
        ref = None if number is None else self._formulas[int(number)]
        is_built_in = function.name in self._book.built_in
        if function.name == WHY:
            return first_cause(self._in_question(arguments, ref, is_built_in))
        result = self._result(function, arguments, ref, is_built_in)
        rows = as_rows(result)
        if not any(map(is_failure, chain(*rows))):
            return result
        if ref:
            self._book.failed_calls[ref] = [*chain(*rows)]
        if is_built_in and self._book.looks_for_failures_as_text:
            return result
        return [
            [as_formualizers(error_for(x)) if is_failure(x) else x for x in row] for row in rows
        ]

    def _in_question(
        self, arguments: Sequence[Any], ref: CellRef | None, is_built_in: bool
    ) -> object:
        """The result of the call that CHOP_WHY is asked about."""
        name, *given = arguments
        try:
            function, taken = call_in_question(self._ranges.restored(name), given)
        except InputError as error:
            return failure(error)
        if is_built_in and function.name in limits.WITHOUT_A_LAMBDA:
            return failure(limits.not_built_in(function.name))
        missing = [None] * (len(function.arguments) - len(taken))
        return self._result(function, [*taken, *missing], ref, is_built_in)

    def _result(
        self, function: CellFunction, given: Sequence[Any], ref: CellRef | None, is_built_in: bool
    ) -> object:
        arguments = [
            self._ranges.restored(argument, takes_dates=declared.name == "nights")
            for declared, argument in zip(function.arguments, given, strict=False)
        ]
        result, refusals = function.call(*arguments), self._book.lambda_refusals
        if is_built_in and (earlier := self._book.earlier_functions):
            sizes = list(map(self._ranges.cells_in, given))
            result = earlier.refusal(function, arguments, sizes) or result
        if is_built_in:
            return limits.as_built_in(function, arguments, result)
        if refusals is None or ref is None:
            return result
        if cause := limits.cause_of_refusal(function, arguments, result):
            refusals[ref] = cause
        return result
