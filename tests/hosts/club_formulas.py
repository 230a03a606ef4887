"""A seeded league workbook, and formulas of the kinds that clubs write beside it."""

import random
import re
from datetime import date, timedelta
from typing import NamedTuple

import xlsxwriter

ROWS = 24  # of the log, under its headings
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Zoë", "O'Hara", "Big Al"]
HEADINGS = ["Night", "Player", "Place", "Points", "Paid", "Won"]
POINTS = [10, 7.5, 5, 3, 2, 1]  # by place
# What creeps into a real log.
ODD_NAMES = ["ann", "BO ", "Cy\xa0", "Zoe", "ZOË", "Éric Weiß", "C*", "Di?", "A~n"]
ODD_NAMES += ["7", "1-2", "TRUE", "", "#N/A"]
ODD_NUMBERS = ["", "-", "DNP", "12", "7.5", True, "#N/A", "#DIV/0!", 0.1 + 0.2, 0.3, -5, 0]


class Formula(NamedTuple):
    text: str
    is_array: bool
    in_libreoffice: str  # the same in older functions, where LibreOffice 7.4 lacks one


# A <slot> is filled afresh each time, but a numbered one, as <name1>, is the same all through.
# {Braces} round a formula enter it as an array, and one after " == " is for LibreOffice.
IDIOMS = """
SUMPRODUCT(LARGE(<points>,ROW(1:<few>)))
SUMPRODUCT(SMALL(<points>,ROW($A$1:$A$<few>)))
SUM(LARGE(<points>,{1,2,3}))
SUM(LARGE(<points>,{1;2}))
AVERAGE(SMALL(<points>,{1,2,3,4}))
SUMPRODUCT(LARGE(<points>,ROW(INDIRECT("1:"&<k>))))
SUMPRODUCT(LARGE(<points>,ROW(INDIRECT("1:"&MIN(<k>,COUNT(<points>))))))
SUMPRODUCT(LARGE(<points>,COLUMN(A:C)))
{SUM(LARGE(<points1>,_xlfn.SEQUENCE(<k1>)))} == SUMPRODUCT(LARGE(<points1>,ROW(INDIRECT("1:"&<k1>))))
SUMPRODUCT(LARGE((<players>=<name>)*<points>,{1,2,3}))
SUMPRODUCT(LARGE((<players>=<name>)*<points>,ROW(1:<few>)))
{SUM(LARGE(IF(<players>=<name>,<points>,0),{1,2,3}))}
{SUM(IFERROR(LARGE(IF(<players>=<name>,<points>),ROW(1:<few>)),0))}
SUM(<points1>)-SMALL(<points1>,1)-SMALL(<points1>,2)
IF(COUNT(<points1>)<3,SUM(<points1>),SUM(LARGE(<points1>,{1,2,3})))
SUMIF(<points1>,">="&LARGE(<points1>,<k>))
LARGE(<amounts>,<k>)
SUM(<amounts>)
SUM(<amounts>,<amounts>,<number>)
AVERAGE(<amounts>)
MEDIAN(<amounts>)
MAX(<amounts>)-MIN(<amounts>)
PRODUCT(<number>,<number>)
COUNT(<amounts>)&"/"&COUNTA(<players>)
COUNTBLANK(<amounts>)
ROWS(<players>)*COLUMNS(<block>)
SUBTOTAL(109,<amounts>)
SUMIF(<players>,<name>,<amounts>)
SUMIF(<amounts>,<test>)
SUMIF(<players>,<pattern>,<amounts>)
SUMIFS(<amounts>,<players>,<name>,<nights>,">="&<night>)
SUMIFS(<amounts>,<places>,<test>,<players>,<pattern>)
COUNTIF(<players>,<name>)
COUNTIF(<players>,<pattern>)
COUNTIF(<amounts>,<test>)
COUNTIFS(<players>,<name>,<places>,<test>)
COUNTIFS(<nights>,<night>)
IFERROR(AVERAGEIF(<players>,<name>,<amounts>),0)
IFERROR(AVERAGEIFS(<amounts>,<players>,<name>,<places>,<test>),"")
_xlfn.MAXIFS(<amounts>,<players>,<name>)
_xlfn.MINIFS(<places>,<players>,<name>,<nights>,"<="&<night>)
SUM(SUMIF(<players>,{"Ann","Bo"},<amounts>))
SUM(COUNTIFS(<players>,<name>,<places>,{1,2,3}))
SUMPRODUCT(SUMIF(<players>,<roster>,<amounts>))
SUMPRODUCT(COUNTIFS(<players>,<name>,<places>,<ladder>),<scores>)
SUMPRODUCT((<players1><>"")/COUNTIF(<players1>,<players1>&""))
SUMPRODUCT((<players>=<name>)*<amounts>)
SUMPRODUCT(--(<players>=<name>),--(<places><=<k>),<amounts>)
SUMPRODUCT((<players>=<name>)*(<amounts>-<paid>))
SUMPRODUCT((MONTH(<nights>)=<k>)*<amounts>)
SUMPRODUCT(--ISNUMBER(<amounts>))
SUMPRODUCT(--ISNUMBER(SEARCH("o",<players>)))
SUMPRODUCT(--ISNUMBER(MATCH(<roster>,<players>,0)))
SUMPRODUCT(--(LEN(TRIM(<players>))>0))
SUMPRODUCT(ROUND(<amounts>/3,2))
SUMPRODUCT(MAX((<players>=<name>)*<nights>))
{MAX(IF(<players>=<name>,<amounts>))}
{MIN(IF((<players>=<name>)*(<places>>0),<places>))}
{SUM(IF(ISNUMBER(<amounts1>),<amounts1>))}
{IFERROR(AVERAGE(IF(<nights>=<night>,<amounts>)),0)}
{SUM((<nights>>=<night>)*<amounts>)}
{SUM(TRANSPOSE(<scores>)*(<places>=TRANSPOSE(<ladder>)))}
STDEV(<amounts>)
EDATE(<night>,<k>)+EOMONTH(<night>,-<k>)+QUOTIENT(<number>,<k>)
SUMPRODUCT(ISNUMBER(SEARCH("Ë",<players>))*<points>)
SUMPRODUCT((TRIM(<players>)=<name>)*<points>)
LARGE(<points>,MIN(3,ROWS(A$1:A999)))+COLUMNS($A1:B1)
COUNTIFS(Log!$D$2:$D$25,<k>,Log!$B$2:$B$25,"<"&<name>)
COUNTIF(<roster>,"<="&<name>)
SUMPRODUCT((Log!$D$2:$D$25=<k>)*(Log!$B$2:$B$25<<name>))
RANK(<own1>,<column1>)
_xlfn.RANK.EQ(<own1>,<column1>,1)
RANK(<own1>,<column1>)+COUNTIF(<above1>,<own1>)-1
RANK(<own1>,<column1>)+SUMPRODUCT((<column1>=<own1>)*(<amounts>><number>))
COUNTIF(<column1>,">"&<own1>)+1
COUNTIFS(<nights>,<night>,<column1>,">"&<own1>)+1
SUMPRODUCT((<column1>><own1>)*1)+1
<own1>+ROW()/10^6
IF(COUNTIF(<column1>,<own1>)>1,"T","")&RANK(<own1>,<column1>)
INDEX(<players>,MATCH(LARGE(<amounts1>,<k>),<amounts1>,0))
INDEX(<players>,MATCH(MAX(<amounts1>),<amounts1>,0))
IFERROR(INDEX(<amounts>,MATCH(<name>,<players>,0)),"none")
INDEX(<block>,<k>,MATCH("Points",<headings>,0))
SUM(INDEX(<block>,0,4))
{IFERROR(INDEX(<amounts>,MATCH(1,(<players>=<name>)*(<nights>=<night>),0)),0)}
{IFERROR(INDEX(<nights>,SMALL(IF(<players1>=<name>,ROW(<players1>)-1),<k>)),"")}
IFERROR(VLOOKUP(<place>,<pairs>,2,FALSE),0)
VLOOKUP(<k>,<pairs>,2,)+MATCH(<k>,<ladder>,)+IF(<condition>,,1)+SUM(INDEX(<block>,,3))
_xlfn.IFNA(VLOOKUP(<name>,<by_player>,3,0),"")
VLOOKUP(<k>+0.5,<pairs>,2)
VLOOKUP(<k>,<pairs>,2,TRUE)
HLOOKUP("Won",<with_headings>,<k>+1,FALSE)
MATCH(<k>+0.5,<ladder>)
MATCH(<k>,<scores>,-1)
LOOKUP(<k>,<ladder>,<scores>)
LOOKUP(<number>,{-99,5,50},{"low","mid","high"})
LOOKUP(2,1/(<players>=<name>),<amounts>)
_xlfn.XLOOKUP(<name1>,<players1>,<amounts1>,"none") == _xlfn.IFNA(INDEX(<amounts1>,MATCH(<name1>,<players1>,0)),"none")
_xlfn.XLOOKUP(<k1>,<ladder>,<scores>) == INDEX(<scores>,MATCH(<k1>,<ladder>,0))
{SUM(_xlfn._xlws.FILTER(<amounts1>,<players1>=<name1>,0))} == {SUM(IF(<players1>=<name1>,<amounts1>,0))}
CHOOSE(MIN(<k>,3),"Gold","Silver",<name>)
_xlfn.IFS(<k1>=1,10,<k1><4,5,TRUE,1)
IF(<number><compare><number>,<number>,<text>)
IF(AND(<condition>,NOT(<condition>)),"yes","no")
IF(OR(<condition>,<condition>),1)
IF(<cell1>="","",<cell1>*2)
IF(SUM(<amounts>)=SUM(<amounts>),"balanced","short")
IF(ROUND(SUM(<amounts>)-SUM(<paid>),2)=0,"ok","check")
IF(ISBLANK(<cell>),NA(),N(<cell>))
ISERR(<cell1>)+ISERROR(<cell1>)+ISNA(<cell1>)+ISTEXT(<cell1>)+ISLOGICAL(<cell1>)+FALSE()*TRUE()
ROUND(10*SQRT(<k>+6)/SQRT(<k>),2)
ROUND(SQRT(<k>*20)*(1+LOG10(<k>))/POWER(<k>,0.5)+LN(<k>)+LOG(<k>,2)+EXP(-<k>),3)
ROUND(<number>*35%,<decimals>)
ROUNDDOWN(<number>*1.15,<decimals>)+ROUNDUP(<number>*1.1,<decimals>)
INT(<number>*100)+TRUNC(<number>*1.1)+MOD(<number>,5)
MROUND(ABS(<number>)*0.3,5)+CEILING(ABS(<number>),5)+FLOOR(ABS(<number>)*1.1,0.5)
SIGN(<number>-<number>)*GCD(<k>,12)*LCM(<k>,4)
{SUM(SIN(<ladder>)*COS(<ladder>)+TAN(<ladder>)+EXP(-<ladder>)+ATAN2(<ladder>,PI()))+NORMSINV(1/(1+<k>))}
<number>/<number>
-<number>^2+<number>
YEAR(<night>)*100+MONTH(<night>)+DAY(<night>)+WEEKDAY(<night>,2)
<night>-DATE(2026,<k>,1)
TODAY()><night>-9999
<text>&" won "&<number>
CONCATENATE(<text>,": ",<number>/3)
UPPER(LEFT(<text>))&LOWER(RIGHT(<text>,2))&MID(<text>,2,<k>)&PROPER(<text>)
TRIM(SUBSTITUTE(<text>," ","  "))&REPT("|",<k>)&LEN(<text>)
IFERROR(FIND("o",<text>),0)+EXACT(<text>,<text>)+CODE("A")
TEXT(<number>,"0.00")&TEXT(<number>,"$#,##0")&TEXT(<number>/100,"0.0%")&FIXED(<number>*100,1)
VALUE(LEFT(<k>&"th",1))
ADDRESS(ROW(<cell1>),COLUMN(<cell1>),4)
"""
# Where programs differ, or xlchop may not follow. Each must be right, or named.
AWKWARD = """
SUM(<amounts>*<paid>)
SUM(IF(<players>=<name>,<amounts>))
SUMPRODUCT(IF(<players>=<name>,<amounts>,0))
SUM(LARGE(<points>,ROW(1:3)))
<amounts>*2
<cell>+<cell>
<cell><compare><cell>
<cell>&""
<text><compare><text>
VLOOKUP(<name>,<by_player>,3)
MATCH(<number>,<amounts>)
LOOKUP(<name>,<players>,<amounts>)
MATCH(<cell>,<amounts>,0)
MATCH(<pattern>,<players>,0)
COUNTIF(<amounts>,<cell>)
COUNTIF(<players>,<cell>)
COUNTIF(<amounts>,"<>"&<cell>)
COUNTIF(<amounts>,"")+COUNTIF(<amounts>,"<>")+COUNTIF(<amounts>,"=")
COUNTIF(<players>,">C")
COUNTIF(<nights>,">=2026-02-01")
SUMIF(<players>,<name>,<cell>)
SUMPRODUCT(1/COUNTIF(<players1>,<players1>))
SUMPRODUCT(--(<amounts><5))
SUMPRODUCT(--(<players><><name>))
SUMPRODUCT(<amounts>,<ladder>)
SUMPRODUCT(<amounts>*<ladder>)
SUMPRODUCT(<players>=<name>)
SUMPRODUCT(N(<amounts>))
SUMPRODUCT(VLOOKUP(<ladder>,<pairs>,2,0))
MATCH(1,INDEX((<players>=<name>)*(<places>=1),0),0)
INDEX(<amounts>,<k>*9)
INDEX(Log!1:1,<k>*3)
{SUM(-<amounts>)+SUM(<amounts>%)+SUM(<amounts>^2)+SUM(2^<places>)}
{SUM(ABS(-<amounts>))}
{SUM(COS(<amounts>*2))}
INDEX(<block>,<k>)
INDEX(<headings>,<k>)
INDEX(<amounts>,0)
LARGE(<amounts>,<number>)
RANK(<number>,<amounts>)
SUM(<cell>,<text>)
COUNT(<cell>,<text>,<condition>)
COUNTA(<cell>,<text>)
MAX(<cell>,<cell>)
AVERAGE(<cell>,<number>)
AND(<amounts>)
OR(<cell>,<cell>)
IF(<cell>,1,2)
IF(<condition>,<cell>)&"."
ISBLANK(IF(<condition>,<cell>,<cell>))
NOT(<cell>)
ROUND(<cell>,0)
MOD(<number>,<number>)
MOD(<number>,0.1)
FLOOR(<number>,<number>)
CEILING(<number>,<number>)
MROUND(<number>,0.05)
CEILING(<number>,0.01)+FLOOR(<number>,0.05)
IFERROR(VLOOKUP(<cell>,<pairs>,2,0),-1)
SEARCH("Ë",<text>)&FIND("c",<text>)&CODE(RIGHT(<text>))
<number>^(<k>/2)
<cell>^<cell>
VALUE(<cell>)
<text>*1
LEFT(<cell>,<number>)
SEARCH(<pattern>,<text>)
TEXT(<night>,"mmm")
TEXT(<cell>,"0")
SUM(OFFSET(<cell>,0,0,<k>))
SUM(INDIRECT("Log!D2:D"&<k>+2))
SUM(<cell>:INDEX(<amounts>,<k>))
AGGREGATE(14,6,<amounts>,<k>)
VAR(<amounts>)
"Owes "&-<cell>&ROUND(-0.4,0)&COUNTIF(<amounts>,">"&-<cell>)&SUMIF(<amounts>,-<cell>,<paid>)
FIND(<name>,"Ann and Bo",<k>)
AVERAGE(<number>,INDEX(<amounts>,<k>))
MIN(<number>,IF(<condition>,<cell>,99),CHOOSE(<k>,<cell>,<cell>,<cell>,1,2))
COUNTIFS(<players>,"<>Ann")
COUNTIFS(<amounts>,"",<players>,<pattern>)
SUMIFS(<paid>,<amounts>,"")+SUMIFS(<paid>,<amounts>,"<>50")
COUNT(MATCH(<name>,<players>,0))
SUMPRODUCT(--(<players><<name>))
POWER(<cell>,<cell>)+LOG(<k>,<cell>)
PERCENTILE(<amounts>,0.5)
MODE(<places>)
_xlfn.TEXTJOIN(", ",TRUE,<roster>)
SUM(FREQUENCY(<amounts>,<ladder>))
{SUM(<amounts>*1)}
{COUNT(1/(<amounts>>3))}
{COUNTA(IF(<amounts>>3,<players>))}
{SUM(IFERROR(<amounts>*1,0))}
{SUM(LEN(<amounts>))}
{SUM(--ISBLANK(<amounts>))}
{MAX(<amounts>&"")}
{MATCH(TRUE,<amounts>>5,0)}
{MATCH(<name>&<night>,<players>&<nights>,0)}
{OR(<players>=<name>)}
{SUM(RANK(<column1>,<column1>))}
{SUM(IF(<condition>,<amounts>,<paid>))}
{SUM(CHOOSE({1,2},<number>,<number>))}
{INDEX(<amounts>*2,<k>)}
{MEDIAN(IF(<players>=<name>,<amounts>))}
{MIN(IF(<amounts1>>0,<amounts1>))}
{SUM(_xlfn.IFNA(MATCH(<players>,<roster>,0),0))}
{LARGE(IF(<players>=<name>,<amounts>,""),<k>)}
"""


class Writer:
    """It fills the slots of one formula. All its ranges are spelled in one way, so they line up."""

    def __init__(self, rng, spelling):
        self._rng, self._spelling, self._same = rng, spelling, {}
        self._ranked = rng.choice("DF"), rng.randint(2, ROWS + 1)

    def filled(self, template):
        return re.sub(r"<([a-z_]+)(\d?)>", self._slot, template)

    def _slot(self, found):
        if not found[2]:
            return self._drawn(found[1])
        return self._same.setdefault(found[0], self._drawn(found[1]))

    def _drawn(self, slot):
        pick, (ranked, own_row) = self._rng.choice, self._ranked
        row = self._rng.randint(2, ROWS + 1)
        columns = {"nights": "A", "players": "B", "places": "C", "points": "D", "paid": "E"}
        columns |= {"amounts": pick("DF"), "column": ranked}
        if slot in columns:
            return self._column(columns[slot])
        choices = {
            "own": [f"Log!{ranked}{own_row}"],
            "above": [f"Log!{ranked}$2:{ranked}{own_row}"],
            "block": [f"Log!$A$2:$F${ROWS + 1}", "Results[[Night]:[Won]]"],
            "with_headings": [f"Log!$A$1:$F${ROWS + 1}"],
            "headings": ["Log!$A$1:$F$1", "Log!A1:F1"],
            "by_player": [f"Log!$B$2:$F${ROWS + 1}", "Log!B:F"],
            "roster": ["Club!$D$1:$D$9", "Club!D1:D3"],
            "ladder": ["Club!$A$1:$A$6"],
            "scores": ["Club!$B$1:$B$6", "scores"],
            "pairs": ["Club!$A$1:$B$6", "Club!A:B"],
            "cell": [f"Log!{column}{row}" for column in "CDDFF"],
            "night": [f"Log!A{row}"],
            "place": [f"Log!C{row}"],
            "name": [f"Log!B{row}", f"Club!$D${1 + row % 9}", '"Ann"', '"bo"', '"ZOË"', '"Nobody"'],
            "pattern": ['"A*"', '"<>Ann"', '"??"', '"*o*"', '"<>"', '"*"', '"=Bo"'],
            "test": ['">0"', '"<=3"', '"<>0"', "1", '"=5"', '">="&<k>', '">"&<number>'],
            "few": ["2", "3", "5"],
            "k": ["1", "2", "3", "4", "best_nights", "Club!$A$5"],
            "decimals": ["0", "1", "2", "-1"],
            "compare": ["=", "<>", "<", ">", "<=", ">="],
            "text": ["<name>", "<name>", '"a b"', "UPPER(<name>)"],
            "condition": ["<number><compare><number>", "<name>=<name>", "ISNUMBER(<cell>)"],
            "number": [
                *("<cell>", "<cell>", f"Log!E{row}", "<k>", "4.35", "2.675", "(0.1+0.2)"),
                *("SUM(<amounts>)", "SUMIF(<players>,<name>,<amounts>)", "(<cell>/3)"),
            ],
        }
        return self.filled(pick(choices[slot]))

    def _column(self, letter):
        heading = HEADINGS["ABCDEF".index(letter)]
        return {
            "fixed": f"Log!${letter}$2:${letter}${ROWS + 1}",
            "long": f"Log!{letter}2:{letter}200",
            "whole": f"Log!{letter}:{letter}",
            "table": f"Results[{heading}]",
            "named": f"all_{heading.lower()}",
        }[self._spelling]


def drawn(rng, templates, count):
    """Every template in turn. Whole columns are few, since LibreOffice is slow with them."""
    listed = templates.strip().splitlines()
    for n in range(count):
        ours, _, theirs = listed[n % len(listed)].partition(" == ")
        takes_hours = re.search(r"(<[a-z]+1>),\1", ours)  # each of a million cells with each other
        spellings = {"fixed": 4, "long": 3, "table": 2, "named": 2, "whole": not takes_hours}
        writer = Writer(rng, *rng.choices(list(spellings), weights=spellings.values()))
        text, in_libreoffice = writer.filled(ours), writer.filled(theirs) if theirs else ""
        yield Formula(text, text.startswith("{"), in_libreoffice or text)


def log_rows(rng, *, is_tidy):
    rows = []
    for row in range(ROWS):
        night, place = date(2026, 1, 9) + timedelta(weeks=2 * (row // 6)), 1 + row % 6
        won = rng.choice([None, 0, 20, 50, 33.33, 66.67, 125.5])
        rows.append([night, rng.choice(NAMES), place, rng.choice(POINTS), 20, won])
    for _ in range(0 if is_tidy else rng.randint(2, 5)):
        column = rng.choice([1, 2, 3, 5])
        rng.choice(rows)[column] = rng.choice([None, *(ODD_NAMES if column == 1 else ODD_NUMBERS)])
    return rows


def write_league(path, rows, formulas):
    """As a script writes one, with no values. The formulas run down the sheet Sums."""
    with xlsxwriter.Workbook(path, {"default_date_format": "d mmm"}) as workbook:
        sums, log, club = map(workbook.add_worksheet, ("Sums", "Log", "Club"))
        headings = [{"header": heading} for heading in HEADINGS]
        log.add_table(0, 0, ROWS, 5, {"name": "Results", "columns": headings})
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells):
                if isinstance(cell, str) and cell[:1] in ("", "#"):  # only a formula gives these
                    log.write_formula(row, column, cell or '""', None, "")
                else:
                    log.write(row, column, cell)
        for column, cells in (("A", range(1, 7)), ("B", POINTS), ("D", NAMES), ("F", [3])):
            club.write_column(f"{column}1", cells)
        for letter, heading in zip("ABCDEF", HEADINGS, strict=True):
            workbook.define_name(f"all_{heading.lower()}", f"=Log!${letter}$2:${letter}${ROWS + 1}")
        workbook.define_name("scores", "=Club!$B$1:$B$6")
        workbook.define_name("best_nights", "=Club!$F$1")
        for row, formula in enumerate(formulas):
            sums.write_formula(row, 0, formula.replace("{", "{=", formula[0] == "{"), None, "")
    return path


def league(seed, templates, count, *, is_tidy):
    rng = random.Random(seed)
    return log_rows(rng, is_tidy=is_tidy), list(drawn(rng, templates, count))
