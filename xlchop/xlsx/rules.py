"""Formulas that no cell holds: in names, format and validation rules, tables and charts."""

import re
from collections.abc import Callable
from typing import NamedTuple

from xlchop.xlsx.package import Element, Package

_TAGS = ("f", "formula", "formula1", "formula2", "calculatedColumnFormula", "totalsRowFormula")
_TABLE_OR_CHART = re.compile(r"(tables/[^/]+|charts/chart[^/]*)\.xml$")


class Rule(NamedTuple):
    element: Element  # to change the rule, change its text
    text: str
    part: str
    sheet: str = ""  # the one that it is on
    name: str = ""  # if it is a defined name's

    @property
    def table_column(self) -> Element | None:
        return next(self.element.iterancestors("{*}tableColumn"), None)


def rules(package: Package) -> list[Rule]:
    names = package.name_elements()
    found = [Rule(x, x.text or "", package.workbook_part, name=x.get("name", "")) for x in names]
    roots = [(part, title, package.frame(title)) for title, part in package.sheet_parts().items()]
    roots += [(x, "", package.xml(x)) for x in filter(_TABLE_OR_CHART.search, package.parts)]
    for part, title, root in roots:
        elements = root.iter(*(f"{{*}}{tag}" for tag in _TAGS))
        found += [Rule(x, x.text, part, title) for x in elements if x.text]
    return found


def rewrite_formulas(package: Package, rewrite: Callable[[str, str], str]) -> None:
    """Pass every formula, in a cell or not, through `rewrite(text, its sheet)`."""
    for title, sheet in package.sheets().items():
        for formula in list(sheet.formulas.values()):
            if (text := rewrite(formula.text, title)) != formula.text:
                sheet.set_formula(formula.coord, text, formula.array_area)
    for rule in rules(package):
        rule.element.text = rewrite(rule.text, rule.sheet)
