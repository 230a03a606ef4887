"""The shapes that a line under no header can have. This table is all that is understood.

A shape is a regular expression over the kinds of `tokens`, in which a word in capitals is a kind
or one of the pieces below. Its groups are its fields. A line is one shape or several in a row,
and the earlier of two shapes that fit is taken. The manual shows the same table.
"""

from enum import Enum, auto
from typing import NamedTuple


class Meaning(Enum):
    PLAYER = auto()
    PRIZE = auto()
    POOL = auto()
    TOTAL = auto()
    FACT = auto()  # about the tournament, and known not to be a player
    AMOUNTS = auto()  # stacks or prizes, by the heading above
    CHANGE = auto()
    WORDS = auto()  # with no figure that could be a stack
    UNREAD = auto()  # no shape fits


class Shape(NamedTuple):
    meaning: Meaning
    example: str
    pattern: str


SHAPES = {
    "the pool": Shape(
        Meaning.POOL,
        "Prize pool: $1,000 (50/30/20)",
        """(FILLER | TOTAL)* POOL (JOIN | REMARK)* (?P<pool>PRIZE)
        ((JOIN | OPEN | PRIZES)* (?P<amounts>PRIZE (BREAK* PRIZE)+) CLOSE? AT_A_BREAK)?""",
    ),
    "the pool, amount first": Shape(
        Meaning.POOL, "$1,000 prize pool", "(?P<pool>PRIZE) (FACT | TOTAL)? POOL"
    ),
    "a total": Shape(
        Meaning.TOTAL,
        "Total chips: 87,000",
        """(STACKS | PRIZES)? TOTAL (TOTAL | STACKS | PRIZES | FILLER | MARK)*
        (?P<amounts>FIGURE (MARK* FIGURE)*) TOTAL? AT_A_BREAK""",
    ),
    "a total, amount first": Shape(
        Meaning.TOTAL, "87,000 chips in play", "(?P<amounts>FIGURE) TOTAL AT_A_BREAK"
    ),
    "a heading": Shape(
        Meaning.WORDS,
        "Payouts (top 3):",
        """(?P<words>FILLER* (PRIZES | STACKS)
            (FILLER | PRIZES | STACKS | NUMBER FACT | OPEN (FILLER | NUMBER)+ CLOSE)*)
        (?= BREAK | FIGURE | PLACE | INDEX | $)""",
    ),
    "a fact": Shape(
        Meaning.FACT,
        "Level 21: 1,000/2,000, 120 entries",
        """(?! FACT NUMBER MARK* FIGURE)
        (?P<words>ABOUT_THE_GAME{0,20}? SURE_LABEL ABOUT_THE_GAME{0,40})
        (?= BREAK | PLACE | $)""",
    ),
    "places along the top": Shape(
        Meaning.FACT,
        "Place | 1 | 2 | 3",
        "^ (?P<words>UNSURE (CELL (NUMBER | PLACE)){3,}) BREAK* $",
    ),
    "a result from a poker site": Shape(
        Meaning.PRIZE,
        "2: 4ever_al (Leeds), $966.00 (17.50%)",
        """^ (?P<place>NUMBER | DIGITS) COLON (?P<name>((?! MONEY) .)+) COMMA (?P<prize>MONEY)
        (OPEN PERCENT CLOSE)? $""",
    ),
    "chips, then a name, in a numbered list": Shape(
        Meaning.PLAYER,
        "1 | 328,000 | Ann",
        """(?P<index>INDEX | NUMBER) MARK* (?P<chips>DIGITS | YEAR | AMOUNT | CHIPS)
        MARK* (?P<name>NAME_AFTER_CHIPS) (?P<remark>ASIDES)""",
    ),
    "a place and its prize": Shape(
        Meaning.PRIZE,
        "4th-6th: $50 each",
        """(?P<place>PLACE | INDEX | ORDINAL | NUMBER (?= COLON) | (?<! FIGURE) NUMBER)
        (JOIN | PAYS | PRIZES | STOP)* (OPEN? PERCENT CLOSE? MARK*)? OPEN? (?P<prize>PRIZE) CLOSE?
        LINK* (MARK* OPEN? PERCENT CLOSE?)? (?P<remark>IN_BRACKETS? LAST_WORDS?)
        (?! BREAK* FIGURE (?! COLON))""",
    ),
    "a prize and its place": Shape(
        Meaning.PRIZE,
        "$500 for 1st",
        """(?P<prize>MONEY | PRIZE (?= LINK)) (JOIN | OPEN)* (?P<place>PLACE | ORDINAL) CLOSE?""",
    ),
    "a result": Shape(
        Meaning.PRIZE,
        "1st - Ann Lee, Peru - $5,600",
        """(?P<place>PLACE | ORDINAL (?= COLON | DASH)) MARK* (?P<name>NAME) (JOIN | PAYS)*
        OPEN? (?P<prize>MONEY) CLOSE? (OPEN PERCENT CLOSE)? (?P<remark>IN_BRACKETS? LAST_WORDS?)
        (?! BREAK* FIGURE)""",
    ),
    "a player, with an age and a country": Shape(
        Meaning.PLAYER,
        "Seat 2: Ann, 29, Spain - 664,000*",
        """NUMBERING (?P<name>WORDS_OF_A_NAME AGE
        WORDS_OF_A_NAME) JOIN* OPEN? (?P<chips>DIGITS | YEAR | AMOUNT | CHIPS) AFTER_CHIPS
        (?= BREAK* $)""",
    ),
    "a player": Shape(
        Meaning.PLAYER,
        "3. Ann Lee — 900,500 (45 bb) — 3rd, $20,500",
        """NUMBERING (?P<name>NAME) (JOIN | STOP | SLASH | STACKS | TABLE | SEAT)*
        (BIG_BLINDS (?= OPEN STACK))? OPEN? (?P<chips>STACK) (?! COLON ANY_WORD) AFTER_CHIPS""",
    ),
    "a seat": Shape(
        Meaning.PLAYER,
        "Seat 1: (210,500) Hero",
        """(?P<index>SEAT) STOP? MARK* OPEN? (?P<chips>STACK) CLOSE?
        (DASH? (?P<name>NAME_AFTER_CHIPS) (?! MARK* FIGURE))? AFTER_CHIPS""",
    ),
    "chips, then a name": Shape(
        Meaning.PLAYER,
        "12000 K Smith",
        """(?! NUMBER COLON) OPEN? (?P<chips>STACK) CLOSE? MARK* (?P<name>NAME_AFTER_CHIPS | SEAT)
        (?P<remark>ASIDES)""",
    ),
    "a result, name first": Shape(
        Meaning.PRIZE,
        "Ed finished 5th for $200",
        """^ (?P<name>(WORD | LOWER_WORD){1,4} IN_BRACKETS?) (JOIN | OUT | OPEN)* (?P<place>PLACE)
        (JOIN | PAYS | OPEN | CLOSE)* (?P<prize>MONEY) CLOSE? (?= BREAK* $)""",
    ),
    "amounts alone": Shape(
        Meaning.AMOUNTS,
        "500 / 300 / 200",
        """(?P<amounts>STACK ((MARK | SLASH | AND)* STACK)*) (OPEN (BIG_BLINDS | PERCENT) CLOSE)?
        LINK* (?= STOP | BREAK* $ | BREAK+ (PRIZES | POOL | SURE_LABEL))""",
    ),
    "a gain or a loss": Shape(Meaning.CHANGE, "-200,000", "^ (?P<words>SIGNED | ARROW) $"),
    "words before a colon": Shape(
        Meaning.WORDS,
        "Here is where we are: Ann 45k",
        """(?! SEAT | INDEX | NUMBER COLON)
        (?P<words>((?! PLACE | MONEY) NO_STACK){1,30}?) (?= COLON .* (FIGURE | PLACE))""",
    ),
    "a sentence": Shape(
        Meaning.WORDS,
        "Welcome to the Red Lion, week 12",
        "(^ | (?<= STOP | COLON)) (?P<words>(NO_STACK | COLON)++) (?= STOP | $)",
    ),
}

# What stands between two shapes, and before the first: bullets, and the time of a message.
BETWEEN_SHAPES = "BREAK*"
BEFORE_A_LINE = "(BREAK | SIGN)* (?P<sent>OPEN TIME+ CLOSE | TIME (?= BREAK* ANY_WORD))? BREAK*"

PIECES = {
    "MARK": "COLON | DASH | COMMA | CELL | GAP",
    "BREAK": "MARK | SLASH | STOP | AND",
    "AT_A_BREAK": "(?= BREAK | $)",
    "JOIN": "MARK | LINK",
    "PRIZE": "NUMBER | DIGITS | YEAR | AMOUNT | MONEY | TAG | PERCENT",
    "STACK": "PRIZE | CHIPS | BIG_BLINDS",
    "FIGURE": "STACK | SIGNED | ARROW",
    "NO_AMOUNT": "MIXED | UNCLEAR | CODE",
    "FILLER": "EVENT | SMALL_TALK | LINK | AND | REMARK | SERIAL",
    "LABEL": """TOTAL | POOL | FACT | COST | BLIND | PRIZES | STACKS | BOUNTY | SUM | POT
        | UNSURE""",
    "ANY_WORD": """WORD | LOWER_WORD | LABEL | MULTIPLIER | POSITION | ORDINAL | EVENT
        | SMALL_TALK | TALK | OUT | EMPTY | AND | LINK | PAYS | REMARK""",
    # Facts and titles.
    "SURE_LABEL": """FACT | COST | SERIAL | TABLE | TIME | EVENT EVENT
        | NUMBER (REMARK | SMALL_TALK)""",
    "ABOUT_THE_GAME": """FACT | COST | TOTAL | STACKS | UNSURE | BOUNTY | BLIND (?! MARK* FIGURE)
        | FILLER | TABLE | TIME | CODE | FIGURE | MARK | SLASH | OPEN | CLOSE | SIGN""",
    "STAKES": """COST ANY_WORD{0,4} MARK* FIGURE ((SLASH | DASH) FIGURE)+
        (JOIN* (UNSURE FIGURE | FIGURE UNSURE))? | FIGURE SLASH BIG_BLINDS""",
    "NO_STACK": """STAKES | (FACT | COST | BLIND | TOTAL) (JOIN | STACKS)* FIGURE (SLASH FIGURE)*
        | FIGURE (SLASH FIGURE)* (FACT | COST | TOTAL) | NUMBER | YEAR | MONEY | PERCENT
        | ANY_WORD | CODE | TIME | INDEX | PLACE | SEAT | TABLE | SERIAL
        | DASH | COMMA | CELL | GAP | SLASH | OPEN | CLOSE | SIGN""",
    # What comes before a name, and the name. A number may end it, or stand in brackets after it.
    "NUMBERING": """(TABLE MARK*)?
        (?P<index>SEAT | INDEX | PLACE | NUMBER | CODE | ORDINAL (?= COLON)
            | (?<! FIGURE) (DIGITS | YEAR))? ((?<= SEAT | PLACE) STOP)? MARK*""",
    "WORDS_OF_A_NAME": """(ANY_WORD | TAG | MIXED)
        ((DASH | COMMA | CELL | GAP | SLASH | SIGN)* (ANY_WORD | IN_BRACKETS)){0,12}?""",
    "AGE": """COMMA NUMBER COMMA | CELL NUMBER CELL | DASH NUMBER DASH | COLON NUMBER COLON
        | GAP NUMBER GAP | OPEN NUMBER CLOSE MARK*""",
    "NAME": """WORDS_OF_A_NAME
        ((NUMBER | CODE | INDEX | (?<= POSITION) SIGN NUMBER) IN_BRACKETS? | OPEN NUMBER CLOSE
            | (DIGITS | YEAR) (?= COLON (?! MONEY) STACK | DASH (AMOUNT | CHIPS)))?""",
    "NAME_AFTER_CHIPS": """(?! LINK | AND | REMARK | PAYS | MULTIPLIER (?! ANY_WORD)) ANY_WORD
        (COMMA? (?! AND | REMARK) ANY_WORD | IN_BRACKETS | COMMA NUMBER (?= COMMA WORD)){0,6}
        ((NUMBER | CODE) (?! BREAK* ANY_WORD))?""",
    "IN_BRACKETS": """OPEN (?! LINK? MULTIPLIER) (?= (NUMBER | MARK)* (ANY_WORD | SEAT | TABLE))
        (ANY_WORD | SEAT | TABLE | NUMBER | MARK | SLASH | STOP | SIGN){1,20}
        (?<! MULTIPLIER) CLOSE""",
    # What may follow the chips.
    "AFTER_CHIPS": """(?! FACT | COST | TOTAL) (?P<remark>ASIDES)
        ((MARK | OPEN | SIGN)* (?P<bounty>MONEY | DIGITS | AMOUNT | NUMBER) BOUNTY CLOSE?
            | (MARK | OPEN | SIGN)* BOUNTY JOIN* (?P<bounty_>PRIZE) CLOSE?)?
        (RESULT | MARK* (?P<second>PRIZE) (?! ANY_WORD | COLON))?
        (?P<remark_>ASIDES LAST_WORDS?)""",
    "RESULT": """(JOIN | OPEN)* (?P<place>PLACE | ORDINAL) (JOIN | PAYS | OPEN | CLOSE)*
            ((?P<prize>PRIZE) CLOSE? | (?= BREAK* $))
        | (JOIN | PAYS)* (?P<prize_>MONEY) (JOIN | OPEN)* (?P<place_>PLACE) CLOSE? (?= BREAK* $)""",
    "ASIDE": """BIG_BLINDS | PERCENT | SIGNED | ARROW | NUMBER | DIGITS | SEAT | TABLE
        | (BLIND | COST) MARK* (NUMBER | DIGITS | AMOUNT)""",
    "ASIDES": """(CLOSE | REMARK | OPEN ASIDE (MARK+ ASIDE)* CLOSE | MARK* IN_BRACKETS
        | (MARK | SLASH)* (BIG_BLINDS | ARROW) (?! ANY_WORD) | CELL+ SIGNED
        | JOIN* (TABLE MARK*)? (SEAT | TABLE | OUT | REMARK) (?= BREAK* $))*""",
    "LAST_WORDS": """(DASH | CELL | GAP)+ (?! LINK? MULTIPLIER) ANY_WORD (MARK* ANY_WORD)*
        (?<! MULTIPLIER) (?= BREAK* $)""",
}
