"""The functions, and the shapes of their arguments, that xlchop is proven to compute rightly.

`tests/hosts/test_club_formulas.py` draws formulas that use every row and every argument of this
table, and compares them with LibreOffice. Add a row only together with formulas there.
"""

from enum import Enum, auto
from typing import NamedTuple


class Takes(Enum):
    """What an argument may be. Given an array for one of the first five, the function repeats."""

    NUMBER = "number"
    ROUNDED = "rounded"  # a number that is rounded, so that its last digits matter
    TEXT = "text"
    VALUE = "value"
    CRITERION = "criterion"  # what is looked for, or a condition such as ">5"
    ONE = "one"  # value, and never an array: programs differ on that
    INDEX = "index"  # one number
    CELL = "cell"  # where a cell is, and not what it holds
    CELLS = "cells"  # a range, or one cell
    KEYS = "keys"  # a range in which something is looked for
    LIST = "list"  # a range or an array
    SEARCHED = "searched"  # a list in which something is looked for
    ARRAY = "array"  # a list that is worked out cell by cell, even in a formula that is no array


class Gives(Enum):
    NUMBER = auto()
    ANYTHING = auto()  # one value, which may be text
    ARRAY = auto()


class Shape(NamedTuple):
    needed: tuple[Takes, ...]
    optional: tuple[Takes, ...]
    repeated: tuple[Takes, ...]  # any number of times, after those
    gives: Gives

    def taking(self, count: int) -> tuple[Takes, ...] | None:
        """What each of so many arguments may be. None if that is a wrong count."""
        listed = self.needed + self.optional
        if len(self.needed) <= count <= len(listed):
            return listed[:count]
        if count < len(listed) or not self.repeated or (count - len(listed)) % len(self.repeated):
            return None
        return listed + self.repeated * ((count - len(listed)) // len(self.repeated))


# The arguments, with [optional ones] and any that repeat after "...".
_GIVING_NUMBERS = {
    "": "FALSE PI TODAY TRUE",
    "number": "ABS COS DAY EXP LN LOG10 MONTH NORMSINV SIN SQRT TAN YEAR",
    "rounded": "INT SIGN",
    "number number": "ATAN2 CEILING FLOOR POWER",
    "number [number]": "LOG",
    "rounded number": "MOD MROUND QUOTIENT ROUND ROUNDDOWN ROUNDUP",
    "rounded [number]": "TRUNC",
    "index index": "EDATE EOMONTH GCD LCM",
    "index index index": "DATE",
    "index [index]": "WEEKDAY",
    "value": "ISBLANK ISERR ISERROR ISLOGICAL ISNA ISNUMBER ISTEXT NOT",
    "one": "N",
    "text": "CODE LEN",
    "text text": "EXACT",
    "text text [number]": "FIND SEARCH",
    "[cell]": "COLUMN ROW",
    "list": "COLUMNS ROWS",
    "cells ... cells": "COUNTA",
    "list ... list": "AND AVERAGE COUNT MAX MEDIAN MIN OR PRODUCT STDEV SUM",
    "array ... array": "SUMPRODUCT",
    "list number": "LARGE SMALL",
    "number keys [index]": "RANK RANK.EQ",
    "cells": "COUNTBLANK",
    "index cells": "SUBTOTAL",
    "keys criterion": "COUNTIF",
    "keys criterion [cells]": "AVERAGEIF SUMIF",
    "keys criterion ... keys criterion": "COUNTIFS",
    "cells keys criterion ... keys criterion": "AVERAGEIFS MAXIFS MINIFS SUMIFS",
    "criterion searched [index]": "MATCH",
}
_GIVING_ANYTHING = {
    "": "NA",
    "value value [value]": "IF",
    "value value": "IFERROR IFNA",
    "one one ... one one": "IFS",
    "index one ... one": "CHOOSE",
    "text": "LOWER PROPER TRIM UPPER VALUE",
    "text [number]": "LEFT RIGHT",
    "text number": "REPT",
    "text number number": "MID",
    "text text text [number]": "SUBSTITUTE",
    "text ... text": "CONCATENATE",
    "rounded text": "TEXT",
    "rounded [number]": "FIXED",
    "index index [index]": "ADDRESS",
    "array index [index]": "INDEX",
    "one searched index [one]": "HLOOKUP VLOOKUP",
    "one array [array]": "LOOKUP",
    "one array array [one]": "XLOOKUP",
}
_GIVING_ARRAYS = {
    "array array [one]": "FILTER",
    "index": "SEQUENCE",
    "array": "TRANSPOSE",
    "cell": "ANCHORARRAY",  # how a file spells A1#
}


def _shape(arguments: str, gives: Gives) -> Shape:
    listed, _, repeated = (part.split() for part in arguments.partition("..."))
    needed = tuple(Takes(x) for x in listed if not x.startswith("["))
    optional = tuple(Takes(x.strip("[]")) for x in listed if x.startswith("["))
    return Shape(needed, optional, tuple(map(Takes, repeated)), gives)


PROVEN = {
    name: _shape(arguments, gives)
    for table, gives in (
        (_GIVING_NUMBERS, Gives.NUMBER),
        (_GIVING_ANYTHING, Gives.ANYTHING),
        (_GIVING_ARRAYS, Gives.ARRAY),
    )
    for arguments, names in table.items()
    for name in names.split()
}
# formualizer repeats only these over an array. For the others it takes the first cell, or fails.
REPEATED_BY_THE_ENGINE = ("COS", "IF", "IFERROR", "SIN", "TAN")
# A plain formula cuts their arguments down to one cell in Excel, even inside SUMPRODUCT.
NEED_ARRAY_ENTRY = ("IF", "IFERROR", "IFNA", "TRANSPOSE")
MAY_HAVE_EMPTY_ARGUMENTS = ("HLOOKUP", "IF", "INDEX", "MATCH", "VLOOKUP")  # each is a 0
