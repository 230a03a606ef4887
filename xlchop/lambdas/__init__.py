"""The cell functions as named LAMBDAs, which travel inside a workbook.

Each .lambda file holds definitions in Excel's own language, with // comments:

    NAME = LAMBDA(first, second, formula);

$module.NAME stands for a constant of that module, and $NAME for one in `definitions.py`. A cell
function is written under its own name, with the arguments of its declaration. There, an argument
that was left out is "", and a refusal is a line of text; `wrappers.py` stands between that and a
cell. Every other name starts XLCHOP_, and is a helper.
"""
