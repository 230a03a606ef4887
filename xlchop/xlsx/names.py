"""What the defined names and the sheet names in a formula stand for."""

from collections.abc import Callable, Iterator
from functools import cache

from xlchop.xlsx.addresses import CellRef
from xlchop.xlsx.formula import Kind, Token, distinct_tokens, scan
from xlchop.xlsx.package import Package
from xlchop.xlsx.tables import Table, Tables


class Names:
    def __init__(self, package: Package, is_opaque: Callable[[str, str], bool]) -> None:
        """`is_opaque(name, formula)` tells the functions that `tokens_behind` need not enter."""
        self._is_opaque = is_opaque
        self.range_of = cache(self._range_of)  # a column of calls has the same arguments
        self.tables = Tables(package)
        titles = [x.get("name", "") for x in package.tabs()]
        self._titles = {title.lower(): title for title in titles}
        self._texts, self._with_tables = {}, {}
        for element in package.name_elements():
            scope = element.get("localSheetId")
            sheet = titles[int(scope)] if scope and int(scope) < len(titles) else ""
            text = self.tables.as_ranges(element.text or "")
            self._texts[sheet, element.get("name", "").upper()] = text
            if text != (element.text or ""):
                self._with_tables[text] = element.text or ""

    def __contains__(self, name: str) -> bool:
        return any(name.upper() == defined for _, defined in self._texts)

    def sheet_of(self, token: Token, home: str) -> str | None:
        """None for another file's sheet, a span of sheets, or one that is gone."""
        return self._titles.get(token.sheet.lower()) if token.prefix else home

    def meaning(self, token: Token, home: str) -> str | None:
        """The formula behind a name. A sheet's own name hides the workbook's."""
        if token.kind not in (Kind.NAME, Kind.FUNCTION) or token.link:
            return None
        name = token.body.upper()
        own = self._texts.get((self.sheet_of(token, home) or "", name))
        return self._texts.get(("", name)) if own is None else own

    def _range_of(self, text: str, home: str) -> tuple[str, str] | None:
        """The sheet and the cells, if `text` is one range, or the name of one."""
        tokens = scan(text.strip())
        if len(tokens) == 1 and tokens[0].kind is Kind.NAME:
            tokens = scan(self.meaning(tokens[0], home) or "")
        if len(tokens) != 1 or tokens[0].kind is not Kind.CELLS:
            return None
        sheet = self.sheet_of(tokens[0], home)
        return (sheet, tokens[0].body.replace("$", "")) if sheet else None

    def tables_behind(self, formula: str, home: CellRef) -> set[Table]:
        """Those that a formula reads, itself or through a name."""
        tokens = [token for token, _ in self.tokens_behind(formula, home.sheet)]
        meanings = [self.meaning(token, home.sheet) or "" for token in tokens]
        tokens += [x for text in meanings for x in scan(self._with_tables.get(text, ""))]
        return {table for token in tokens if (table := self.tables.behind(token, home))}

    def tokens_behind(self, formula: str, home: str) -> Iterator[tuple[Token, bool]]:
        """Each token of a formula and of the names that it uses, and whether it is a name's."""
        waiting, seen = [formula], {formula}
        while waiting:
            text = waiting.pop()
            for token in distinct_tokens(text):
                if token.kind is Kind.CONSTANT:
                    continue
                yield token, text is not formula
                meaning = self.meaning(token, home)
                if meaning and meaning not in seen and not self._is_opaque(token.body, meaning):
                    seen.add(meaning)
                    waiting.append(meaning)
