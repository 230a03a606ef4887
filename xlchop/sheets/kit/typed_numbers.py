"""Numbers typed as text, such as 512k, 1,2m or $1,250.50, read the same in every language.

VALUE is given only digits, since what it makes of a point or a comma depends on the computer.
"""

from collections.abc import Sequence

from xlchop.sheets.kit.cells import Cells
from xlchop.sheets.kit.declarations import CURRENCY_SIGNS
from xlchop.sheets.kit.formulas import first_of, replaced, text
from xlchop.sheets.kit.working import Table

_POWERS = {"k": 3, "m": 6, "%": -2}
_MARKS = ".,' "  # the last two stand only between thousands
_LOOKALIKES = {"\xa0": " ", "\u202f": " ", "’": "'", "−": "-", "–": "-", ",-": "", ".-": ""}
_LOOKALIKES["%%"] = "%"  # in a box for a percentage, LibreOffice adds a sign to the one typed
_MOST_DIGITS = 14


def read_numbers(table: Table, typed: Cells, are_sizes: Sequence[bool]) -> tuple[Cells, Cells]:
    """Each number, or "" unless it has just one reading; and the power of ten of its ending.

    `are_sizes` is for all the rows, or for each. A size has no decimals, unless it ends in k or m.
    """
    plain = replaced(f"LOWER({typed})", _LOOKALIKES | dict.fromkeys(CURRENCY_SIGNS, ""))
    tidy = table.column("As plain text", f'IF(ISTEXT({typed}),TRIM({plain}),"")')
    endings = ((f"RIGHT({tidy})={text(x)}", str(power)) for x, power in _POWERS.items())
    power = table.column("Power of ten", first_of(*endings, otherwise=0))
    start = f'IF(OR(LEFT({tidy})="-",LEFT({tidy})="+"),2,1)'
    body = table.column(
        "Without sign or ending",
        f"TRIM(MID(LEFT({tidy},LEN({tidy})-IF({power}=0,0,1)),{start},99))",
    )
    digits = table.column("Digits", replaced(body, dict.fromkeys(_MARKS, "")))
    first_marks = ",".join(f'IFERROR(FIND("{mark}",{body}),0)' for mark in ".,")
    tail = table.column("Characters after a point and a comma", f"LEN({body})-MAX({first_marks})")

    def decimals(is_size: bool) -> str:
        has_none = f"OR(LEN({body})=LEN({digits}),RIGHT({body},{tail})<>RIGHT({digits},{tail}))"
        has_other_marks = f"LEN({body})>LEN({digits})+1"
        cannot_be_thousands = f'{tail}<>3,LEN({digits})=3,LEN({digits})>6,LEFT({body})="0"'
        is_thousands = f"{power}=0" if is_size else f'AND({power}=0,LEFT(RIGHT({body},4))=",")'
        return first_of(
            (has_none, "0"),
            (f"OR({has_other_marks},{cannot_be_thousands})", tail),
            (is_thousands, "0"),
            otherwise=-1,
        )

    places = table.column("Decimals, or -1 if unclear", list(map(decimals, are_sizes)))
    whole = table.column(
        "A comma, and the whole part",
        f'","&LEFT({body},LEN({body})-IF({places}>0,{places}+1,0))',
    )
    # In groups of three, every fourth character from the right is a mark, and so comes before "0".
    fourths = ",".join(f"CODE(RIGHT({whole},{4 * n}))" for n in range(1, _MOST_DIGITS // 3 + 1))
    figures = f"LEN({digits})-{places}"
    marks = f"LEN({whole})-1-({figures})"
    in_threes = f"AND({marks}=INT(({figures}-1)/3),MAX({fourths})<48)"
    is_number = (
        f'{digits}<>"",LEN({digits})<={_MOST_DIGITS},{places}>=0,VALUE(1&{digits})&""=1&{digits},'
        f"OR({marks}=0,{in_threes})"
    )
    is_whole = f"OR({power}<>0,AND({places}<>2,MOD(VALUE({digits}),10^{places})=0))"
    size = f"VALUE({digits})*10^MAX(0,{power}-{places})/10^MAX(0,{places}-{power})"

    def number(is_size: bool) -> str:
        is_read = f"AND({is_number},{is_whole})" if is_size else f"AND({is_number})"
        from_text = f'IFERROR(IF({is_read},IF(LEFT({tidy})="-",-1,1)*{size},""),"")'
        return first_of((f"ISNUMBER({typed})", typed), (f'{tidy}<>""', from_text))

    return table.column("Number", list(map(number, are_sizes))), power
