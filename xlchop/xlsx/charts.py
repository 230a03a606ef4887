"""The copy of its data that a chart keeps, from which a preview draws it."""

import re
from collections.abc import Collection, Iterable

from xlchop.xlsx.addresses import coords, size
from xlchop.xlsx.cells import Value, xml_text
from xlchop.xlsx.names import Names
from xlchop.xlsx.package import Element, Package, add_child, tag_of

_CHART = re.compile(r"charts/chart[^/]*\.xml$")
_MOST_POINTS = 10_000


def ranges_shown(package: Package, parts: Iterable[str]) -> list[str]:
    """What the charts among these parts show, in order."""
    charts = map(package.xml, filter(_CHART.search, parts))
    return [formula.text or "" for chart in charts for formula in chart.iter("{*}f")]


def store_chart_data(
    package: Package, names: Names, titles: Collection[str], *, only_to_refresh: bool = False
) -> None:
    """Copy into each chart the values that it shows of these sheets."""
    for part in filter(_CHART.search, package.parts):
        for reference in list(package.xml(part).iter("{*}numRef", "{*}strRef")):
            title, area = names.range_of(reference.findtext("{*}f") or "", "") or ("", "")
            if title not in titles or min(size(area)) > 1 or max(size(area)) > _MOST_POINTS:
                continue
            kind = "numCache" if tag_of(reference) == "numRef" else "strCache"
            cache = reference.find(f"{{*}}{kind}")
            if cache is not None or not only_to_refresh:
                values = list(map(package.sheet_called(title).stored, coords(area)))
                _fill(add_child(reference, kind) if cache is None else cache, values)


def switch_off_automatic_titles(package: Package) -> None:
    """Else Excel names a chart of one series after it."""
    for part in filter(_CHART.search, package.parts):
        for chart in package.xml(part).findall("{*}chart"):
            chart.insert(0, add_child(chart, "autoTitleDeleted", val="1"))


def _fill(cache: Element, values: list[Value]) -> None:
    cache[:] = cache.findall("{*}formatCode")
    add_child(cache, "ptCount", val=str(len(values)))
    for index, value in enumerate(values):
        is_number = type(value) is float
        if is_number or (value is not None and tag_of(cache) == "strCache"):
            shown = f"{value:.12g}" if is_number else xml_text(str(value))
            add_child(add_child(cache, "pt", idx=str(index)), "v").text = shown
