"""Finding calls to xlchop in formula text, however a spreadsheet program saved them."""

import re

from xlchop import udfs
from xlchop.lambdas.ownership import is_ours
from xlchop.xlsx.formula import Kind, Token, rewritten, scan
from xlchop.xlsx.names import Names

CALC_SERVICE = "org.xlchop.Functions"

_SAVED_SERVICE = CALC_SERVICE.upper()
_BY_SAVED_NAME = {
    saved: name
    for name in udfs.__all__
    for saved in (
        name,
        f"{_SAVED_SERVICE}.{name}",
        f"{_SAVED_SERVICE}.{name.replace('_', '')}",
    )
}
_MENTION = re.compile("|".join(name.replace("_", "_?") for name in udfs.__all__))


class Calls:
    """Before a call, Excel may write a link to the add-in, the add-in's path, or `_xludf.`."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._found: dict[tuple[str, str], list[Token]] = {}

    def function_of(self, token: Token, sheet: str) -> str | None:
        """The function that a token calls. A name of the workbook's own hides xlchop's."""
        if token.kind is not Kind.FUNCTION or token.function not in _BY_SAVED_NAME:
            return None
        function, own = _BY_SAVED_NAME[token.function], self._own_meaning(token, sheet)
        return None if own and not is_ours(function, own) else function

    def functions(self, formula: str, sheet: str, *, built_in_too: bool = False) -> list[str]:
        """Those that are called and need the add-in, as they are not built into the workbook."""
        calls = self.within(formula, sheet)
        wanted = calls if built_in_too else [x for x in calls if not self._own_meaning(x, sheet)]
        return [_BY_SAVED_NAME[x.function] for x in wanted]

    def within(self, formula: str, sheet: str) -> list[Token]:
        if (formula, sheet) not in self._found:
            upper = formula.upper()
            may_call = "_" in upper or _SAVED_SERVICE in upper  # far quicker than the pattern
            if not (may_call and _MENTION.search(upper)):
                return []
            self._found[formula, sheet] = [x for x in scan(formula) if self.function_of(x, sheet)]
        return self._found[formula, sheet]

    def without_prefixes(self, formula: str, sheet: str, mark: str = "") -> str:
        """`mark` goes before each function's name."""
        plain = {x: f"{mark}{self.function_of(x, sheet)}(" for x in self.within(formula, sheet)}
        if all(token.text == text for token, text in plain.items()):
            return formula
        return rewritten(formula, lambda token: plain.get(token, token.text))

    def _own_meaning(self, token: Token, sheet: str) -> str | None:
        is_here = self._names.sheet_of(token, sheet) is not None
        return self._names.meaning(token, sheet) if is_here else None
