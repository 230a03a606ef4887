"""What each command's help opens with."""

from typing import NamedTuple


class Introduction(NamedTuple):
    summary: str
    needs: str  # the arguments that are not options
    example: str


INTRODUCTIONS = {
    "deal": Introduction(
        "work out a deal from chip counts and prizes",
        "[FILE] ",
        "--stacks Ann=20k Bo=30k Cy=10k --prizes 500 300 200",
    ),
    "ladder": Introduction(
        "work out the prize pool, and the prizes", "", "--entries 20 --buy-in 50 --shape room"
    ),
    "allin": Introduction(
        "find the win chance that an all-in needs",
        "[FILE] ",
        "--stacks 75 30 16 --prizes 65 35 --posted 1 2 --hero 2 --opponent 1",
    ),
    "branch": Introduction(
        "value a gamble on the bubble, in seats and in cash",
        "",
        "--stacks 40 30 20 10 --transfer 30 --win 60%",
    ),
    "new": Introduction("write an empty workbook", "OUT.xlsx ", "friday.xlsx"),
    "calc": Introduction("recalculate a workbook without Excel", "BOOK.xlsx ", "club.xlsx"),
    "share": Introduction(
        "make a copy for any program", "BOOK.xlsx -o OUT.xlsx ", "club.xlsx -o to-send.xlsx"
    ),
    "addin": Introduction(
        "put the cell functions in Excel or LibreOffice",
        "{install,remove,doctor} [PROGRAM] ",
        "install excel --to add-ins",
    ),
}
