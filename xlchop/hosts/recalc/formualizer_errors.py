"""Error values, as formualizer has them and as a file does."""

from typing import Any

from xlchop.xlsx.cells import ErrorValue

_KINDS = {
    "#DIV/0!": "Div",
    "#N/A": "Na",
    "#NAME?": "Name",
    "#NULL!": "Null",
    "#NUM!": "Num",
    "#REF!": "Ref",
    "#VALUE!": "Value",
}
_NAMES = {kind: name for name, kind in _KINDS.items()} | {"NImpl": "#NAME?"}


def as_formualizers(name: str) -> dict[str, str]:
    return {"type": "Error", "kind": _KINDS[name]}


def with_errors_named(value: Any) -> Any:
    """A cell or a block. The file format has no stored form for the newer errors."""
    if isinstance(value, list):
        return [with_errors_named(x) if isinstance(x, list | dict) else x for x in value]
    if isinstance(value, dict):
        return ErrorValue(_NAMES.get(value.get("kind", ""), "#VALUE!"))
    return value
