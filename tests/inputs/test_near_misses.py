"""Files in which a word or a figure looks like something else. Each has one right reading."""

import pytest

from tests.support.pastes import stacks_of
from xlchop.engine.errors import XlchopError

TWO = "Ann 3000\nBo 1000\n"
STACKS = {
    "Ann 3000\nRon 2000\nLei 1000\nEuro 500": [3000, 2000, 1000, 500],
    "Seat 1 45k, Seat 2 30k": [45_000, 30_000],
    "Ann 45k, seat 2\nBo 30k, seat 7": [45_000, 30_000],
    "Sean Winter - 45,000\nBo Lee - 30,000\nJo Cash - 12,000": [45_000, 30_000, 12_000],
    "J.C. Tran 45,000\nT.J. Lee 30,000\nPhil I. 3,000": [45_000, 30_000, 3000],
    "Player 1: Ann 45k\nPlayer 2: Bo 30k": [45_000, 30_000],
    "Ann - Table 3 - Seat 4 - 45k\nBo - Table 2 - Seat 1 - 30k": [45_000, 30_000],
    "1. Ann 3000\n2. Jan 2000\n3. May 1975": [3000, 2000, 1975],
    "Player 123 - 45,000\nPlayer 4567 - 1,500\nAl 300: 700": [45_000, 1500, 700],
    "12000 k smith\n4500 bo": [12_000, 4500],
    "1. ANN 3000\n2. RON 2000\n3. BO 1000": [3000, 2000, 1000],
    "P1 500\nP2 3000\nP100 1000": [500, 3000, 1000],
    "Ann,t9,600\nBo,t7,000": [9600, 7000],
    "bob_99,38 000\nAgent 007,750k": [38_000, 750_000],
    "Name Chips\nAnn 450 000\nBo 120 000": [450_000, 120_000],
    "Ann 1.985k\nBo 905": [1985, 905],
    "1150 Ron\n1530 Will": [1150, 1530],
    "Seat 1: 36.6k; Seat 2: 18.9k": [36_600, 18_900],
    "Player 1,1.785\nPlayer 2,1.550\nPlayer 3,885\nPlayer 4,390": [1785, 1550, 885, 390],
    "Ana 1,2 milhão de fichas\nBia 800 mil fichas": [1_200_000, 800_000],
    "Anna: 1,2 Mio. Chips\nBernd: 800 Tsd. Chips": [1_200_000, 800_000],
    "|1|328,000|Ann\n|2|271,000|Will\n|3|90,000|Pot": [328_000, 271_000, 90_000],
    "4500 Mila\n3000 Bo": [4500, 3000],
    "Ann 500 Ron 300": [500, 300],
    "1330 - Bill\n715 - Ann\n55 - May": [1330, 715, 55],
    "3170 - Seat 1\n4400 - Seat 2": [3170, 4400],
    "Sue:107k\nPlayer 2:67k\nDave 2:29 000": [107_000, 67_000, 29_000],
    "Mark: 44 Jo: 70 Ed: 341": [44, 70, 341],
    "Player 1 500\nPlayer 2 300\nPlayer 3 1200": [500, 300, 1200],
    "Player 1  $970\nPlayer 2  $1,355": [970, 1355],
    "1. Ann 3000\n2. Bounty 2000\n3. Pot 900": [3000, 2000, 900],
    "Soma 8,650 / Bo 1,150": [8650, 1150],
    "Level 21: 1,000/2,000 (2,000)\n" + TWO + "Avg 1,900\nSent from my phone": [3000, 1000],
    "player, chips, country\nAnn, 155,500, Spain\nBo, 45,500, Peru": [155_500, 45_500],
    "Ann  3,000  Peru\nBo   1,000  Chad": [3000, 1000],
    "Player 1,180.5k\nPlayer 2,120k\nPlayer 3,91.5k": [180_500, 120_000, 91_500],
    "Player 1,23\xa0000\nPlayer 2,118\xa0500\nTOTAL,141\xa0500": [23_000, 118_500],
    "Ann 45,500\nAnn 30,200\nBo 10,500": [45_500, 30_200, 10_500],
    "   Chips   Who\n1  39,900  Bill\n2  37,700  Mark": [39_900, 37_700],
}
DEALS = [
    TWO + "1st - 70,00 €\n2nd - 30,00 €",
    TWO + "Prizes 70, 30",
    (TWO + "Platz 1 70 €\nPlatz 2 30 €").replace(" ", "\xa0"),
    "player,chips\nAnn,3000\nBo,1000\n\n1,70\n2,30",
    "player,chips,prize\nAnn,3000,70\nBo,1000,30\nRake,,10",
    TWO + "Payouts: 70,00 € 30,00 €",
    TWO + "Prize pool 100, 1st - 70, 2nd - 30",
    TWO + "\nPool 100\n1st 70\n2nd 30",
    TWO + "Payouts: R$ 70 R$ 30",
    "Ann — 3\xa0000 — 2nd, €30\nBo — 1\xa0000 — 1st, €70",
    "player,chips\nAnn,3000\nBo,1000\nPrizes 70, 30",
    "Ann 3,000, winner, $70\nBo 1,000, runner-up, $30",
    '"Ann","3000"\n"Bo","1000"\n"",""\n"1st","$70"\n"2nd","$30"',
    "player,chips,prize\nAnn,3000,70\nBo,1000,30\nAverage,2000,50",
    "Ann 3.000 R$ 70\nBo 1.000 R$ 30",
    "Joueur Count Prize\nAnn 3000 70\nBo 1000 30",
    "Name Total chips Prize\nAnn 3000 70\nBo 1000 30",
    "Name Chips\n" + TWO + "First place - 70\nSecond place - 30",
    "| 1 | Ann | 3000 | 70 |\n| 2 | Bo | 1000 | 30 |\n|  | Total | 4000 | 100 |",
    "Ann;3000;70\nBo;1000;30\n;4000;100",
    "player,chips,prize\nAnn,3k,70,00 €\nBo,1k,30,00 €",
    "player,chips\nAnn,3000\nBo,1000\nPayouts:,70,30",
    "Player 1,3000,£70\nPlayer 2,1000,£30\nSumme,4000,£100",
    "Ann,3'000,70.00\nBo,1'000,30.00",
    "Ann  3000  70\nBo   1000  30\n     4000  100",
    "Ann|3000|£70\nBo|1000|£30\n|4000|£100",
    "Place\tPrize\n1\t$70\n2\t$30\n\nChips;Player;Seat\n3000;Ann;1\n1000;Bo;2",
    "Final table: 1st $70, 2nd $30\n" + TWO,
    "Pool 100: 1st 70%, 2nd 30%\n" + TWO,
    "Pool 100\n" + TWO + "1st 70%\n2nd 30%",
    "player,chips,%\nAnn,3000,75\nBo,1000,25\nPrizes: 70, 30",
    "player,chips,prize\nAnn,3000,70\nBo,1000,30\nPrize pool,,100",
    "night,player,chips,prize\nFri,Ann,3000,70\n,Bo,1000,30\nTotal,,4000,100",
    "Payouts:\n1) €70\n2) €30\n1;3000;Ann\n2;1000;Bo",
]
QUERIES = {
    "player,chips,country\nAnn,1,900,Peru\nBo,2,500,Chad": "row 2: .* a comma inside an amount",
    "player,chips,country\nAnn,1,000,\nBo,900,Chad": "row 2: .* a comma inside an amount",
    "Name Chips Prize Rebuys\nAnn 3000 70 2\nBo 1000 1": 'row 3: a cell is missing; is "1" a prize',
    "1 Ann Peru 45,000 112\n2 Bo Spain 30,000 75": "row 1: .* read as chips, then prize",
    "player,chips,prize\nAnn,3000,70\nBo,1000,30\nAverage,900,9": 'row 4: is "Average" a player',
    "Kim,730,000\nDave 2,182,500": "row 2: .* could be 2,182,500 chips or 182,500",
    "Ann 1.200k\nBo 850k\nCy 950": "row 1: .* could be 1200 or 1200000",
    "player,chips\nAnn,1030,000\nBo,45000": "row 2: .* a comma inside an amount",
    "Name Chips Prize Table %\nAnn 3000 70 1 75%\nBo 1000 1 25%": "row 3: a cell is missing",
    "Player 1 has 1755\nPlayer 2 has 1490\nPlayer 3 has 40": "row 3: ",
    "Player 2-1435\nMay-1005\nLee-600": "row 1: ",
    "Ann 45k/30k\nBo 20k\nCy 10k": "row 1: ",
    "1.2 M Ann\n850 K Bo": 'row 1: .*"1.2 M" is not an amount',
    "ann 1200 k bo 900 k": "row 1: ",
    "Ann 1M 250k\nBo 850k": 'row 1: the chips could be "1M" or "250k"',
    "Ann;3000;70\nBo;;30\nCy;1000;20": "row 2: ",
    "Ann;3000;700\nBo;2000;500\nCy;n/a;300": "row 3: .* has no chips",
    "Ann 1985 (45000)\nBo 3000": 'row 1: the chips could be "45000" or "1985"',
    "1. Ann 3000\n2. Jan 1985\n3. Bo 900": "row 2: .* stands among the players",
    "Ann 45000 - 1,500\nBo 30000 - 900": 'row 1: the chips could be "45000" or "1,500"',
    "45 Ann 500\n30 Bo 300": 'row 1: the chips could be "45" or "500"',
    "Ann 5 225\nBo 900": "row 1: .* was read as the first",
    'player,chips\n"Ann,3000\nBo,1000\nCy",500': "row 2: a quotation mark",
    "Ann\t1\t2\nChips\t3000\t1000": "row 2: .* has no name",
    TWO + "Jo 900 (busted)": 'row 3: is "Jo 900 .busted." out',
    "player,chips,status\nAnn,3000,in\nJo,900,OUT": "row 3: .* out",
    "Pot £400\n" + TWO + "1st 70\n2nd 30": "read as percentages of the pool",
    TWO + "Suma 4100": 'row 3: is "Suma" a player',
}


@pytest.mark.parametrize("text", STACKS)
def test_stacks(read, text):
    figures = read(text)
    assert (stacks_of(figures), figures.prizes, figures.doubts) == (STACKS[text], [], [])


@pytest.mark.parametrize("text", DEALS)
def test_stacks_and_prizes(read, text):
    figures = read(text)
    assert (stacks_of(figures), figures.prizes, figures.doubts) == ([3000, 1000], [70, 30], [])


def test_an_empty_cell_among_aligned_columns(read):
    figures = read("Name  Chips  Prize  Rebuys\nAnn   3000   70     2\nBo    1000          1")
    assert (stacks_of(figures), figures.prizes, figures.doubts) == ([3000, 1000], [70], [])


def test_a_player_called_second_is_no_prize_in_a_table(read):
    figures = read("rank,player,chips,prize\n1,Ann,3000,70\n2,Second,2000,\n3,Bo,1000,")
    assert (stacks_of(figures), figures.prizes) == ([3000, 2000, 1000], [70])


@pytest.mark.parametrize(
    ("text", "stacks", "prizes"),
    [
        ("player,chips\nAnn,500\nBo,100\nPayouts:,600", [500, 100], [600]),
        ("Name Chips\nAnn 500\nBo 100\nPayouts: 600", [500, 100], [600]),
        (TWO + "Payouts: 100,50 €", [3000, 1000], [100.5]),
        ("Ann,131 500,920 EUR\nBo,105 000,", [131_500, 105_000], [920]),
        ("Ann,1590,520€\nBo,10,290€\nBuy-in $50,,", [1590, 10], [520, 290]),
    ],
)
def test_a_separator_is_told_from_a_part_of_an_amount(read, text, stacks, prizes):
    figures = read(text)
    assert (stacks_of(figures), figures.prizes) == (stacks, prizes)


def test_a_winner_called_tip_is_not_dropped_in_silence(read):
    with pytest.raises(XlchopError, match='row 1: is "Tip \\$700" a prize'):
        read("Tip $700\nRaj $300", players=False)


def test_a_name_with_a_title_word_keeps_its_prize(read):
    assert read("Mark - 700\nSunday Smith - 300\nMax - 99", players=False).prizes == [700, 300, 99]


@pytest.mark.parametrize("text", QUERIES)
def test_what_is_doubtful_is_refused_or_queried(read, text):
    with pytest.raises(XlchopError, match=QUERIES[text]):
        raise XlchopError(" ".join(read(text).doubts))


@pytest.mark.parametrize(
    ("text", "encoding"), [("Ann 3\xa0000\nBo 1\xa0000", "mac_roman"), (TWO + "1st £70", "cp850")]
)
def test_a_refusal_that_an_old_encoding_may_have_caused_says_so(read, text, encoding):
    with pytest.raises(XlchopError, match=r"was read as cp1252; .* give --encoding"):
        read(text, encoding)


def test_prizes_that_make_100_beside_a_pool_are_its_percentages(read):
    assert read(TWO + "Prize pool 400\nPayouts 70/30").prizes == [280, 120]
    assert read(TWO + "Prize pool $400\nPayouts $70/$30").prizes == [70, 30]
