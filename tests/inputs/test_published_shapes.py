"""Chip counts and payouts in the shapes that reports, forums, clubs and poker sites give them."""

from pathlib import Path

import pytest

from tests.support.pastes import stacks_of
from xlchop.cli.any_file import read_figures
from xlchop.engine.errors import XlchopError
from xlchop.inputs.listing import Wanted

TWO = "Ann 3000\nBo 1000\n"
STACKS = {
    "Ann - 31,350,000 (78 bb)\nBo - 10,600,000 (27 bb)": [31_350_000, 10_600_000],
    "Seat 1: Ann (Town, Country) - 1,134,000\nSeat 2: Bo (Town, Land) - 664,000": [1134000, 664000],
    "Ann, 29, Spain - 17500000\nBo, 41, Norway - 32775000": [17_500_000, 32_775_000],
    "Smith, Ann 45,500\nJones, Bo 30,250": [45_500, 30_250],
    "Smith, Ann, 45,500\nJones, Bo, 30,750": [45_500, 30_750],
    "Ann (29) 45,500\nBo (41) 30,250": [45_500, 30_250],
    "Ann 215,300\nBo 198,100": [215_300, 198_100],
    "Player 1,200\nPlayer 2,300": [200, 300],
    "Ann 450k\nDave 2: 300k\nCy 120k": [450_000, 300_000, 120_000],
    "Agent 007 4500\nbob_99 3000\nBob 1985: 2500": [4500, 3000, 2500],
    "45000 Ann\n30000 Bob\n12000 K Smith": [45_000, 30_000, 12_000],
    "45000 A\n30000 B\n12000 M": [45_000, 30_000, 12_000],
    "45k Ann, 30k Bo": [45_000, 30_000],
    "Ann 12 500\nBo 30 250": [12_500, 30_250],
    "Ann 500, Bo 90, Cy 410": [500, 90, 410],
    "Ann 1.375M\nBo 950k": [1_375_000, 950_000],
    "Ann 6.875k\nBo 8.4k": [6875, 8400],
    "1) Ann – $1,250,000 in chips\n2) Bo – $600,000 in chips": [1_250_000, 600_000],
    "Seat 1: Ann - 1,134,000 (28)\nSeat 2: Bo - 664,000 (16)": [1_134_000, 664_000],
    "Ann: 45 BB (45,000)\nBo: 30 BB (30,000)": [45_000, 30_000],
    "Table 1\nAnn 45k\nTable 2\nBo 30k": [45_000, 30_000],
    "player,chips %\nAnn,60%\nBo,40%": [60, 40],
    "Ann 1.2M\nBo 450.000": [1_200_000, 450_000],
    "Ann 200.000\nBo 120.000\nTotal: 320.000": [200_000, 120_000],
    "Ann 200.000\nBo 120.000\nTotal: 320,000": [200_000, 120_000],
    "Ann 12.5\nBo 7.25\nCy 3.125": [12.5, 7.25, 3.125],
    "Seat 1: Big Blind (1,500 in chips)\nSeat 2: Dealer (1,400 in chips)\n"
    "Seat 3: Small Blind (1,600 in chips)": [1500, 1400, 1600],
    "Seat 1: Ann ( 1,500 )\nSeat 2: First ( 900 )\nFirst: posts small blind 50": [1500, 900],
    "player,chips\nAnn,45000\nBo,42000\nStarting stack,3000\nEntries,29": [45_000, 42_000],
    "Ann 45k\nBo 30k\nAverage stack: 37,500\nBlinds: 1,000/2,000\n2 players left": [45_000, 30_000],
    "Ann 45k\nBo 30k\nEntries 29": [45_000, 30_000],
    "Level 21: 1,000/2,000 (2,000)\nAnn 45k\nBo 30k": [45_000, 30_000],
    "Event #5: $1,500 No-Limit Hold'em\n1. Ann 45,000\n2. Bo 30,000": [45_000, 30_000],
    "SEAT\tNAME\tSTACK\n1.\tAnn\t2,950,000 (15bb)\n2.\tBo\t24,800,000 (124bb)": [2950000, 24800000],
    "Seat\tPlayer\tCountry\tChip Count\tBig Blinds\n1\tAnn\tPeru\t900,000\t9\n"
    "2\tBo\tChad\t500,000\t5": [900_000, 500_000],
    "1\tAnn\tPeru\t900,000\t9\n2\tBo\tChad\t1,500,000\t15": [900_000, 1_500_000],
    "Rank Player Chips BB\n1 Ann Lee 45,000 45\n2 Bo 30,000 30": [45_000, 30_000],
    "Name      Chip count\nAnn Lee   45 000\nBo        30 000": [45_000, 30_000],
    "[12/03/2026, 21:14:03] Ann: 45k\n[12/03/2026, 21:14:40] Bo: 30k": [45_000, 30_000],
    "12/03/2026, 21:14 - Ann: 45k\n12/03/2026, 21:15 - Bo: 30k": [45_000, 30_000],
    "• Ann – 45,000* (45 big blinds)\n• Bo – 30,000 / 30 BB": [45_000, 30_000],
    "1st Ann 45,000\n2nd Bo 30,000": [45_000, 30_000],
    "Ann 45,000 - chip leader\nBo 30,000 chips": [45_000, 30_000],
    "Ann\n45,000\nBo\n30,000": [45_000, 30_000],
    "A 50%\nB 30%\nC 20%": [50, 30, 20],
    "Ann 45k 60%\nBo 30k 40%": [45_000, 30_000],
    "Ann 30bb\nBo 12.5 BB": [30, 12.5],
    "Stacks: 45k, 30k, 12k": [45_000, 30_000, 12_000],
    "Nom | Name\tJetons | Chips\nAnn\t3000\nBo\t1000": [3000, 1000],
    "Spieler;Startstack;Aktueller Chipstand\nAnn;500;3.000\nBo;500;1.000": [3000, 1000],
    "Posição,Jogador,Contagem de fichas\n1,Ann,3000\n2,Bo,1000": [3000, 1000],
    "Nombre del jugador,Starting chips,End of day chips\nAnn,500,3000\nBo,500,1000": [3000, 1000],
}
DEALS = [
    TWO + "Platz 1: $70\nPlatz 2: $30",
    TWO + "1. Platz 70 €\n2. Platz 30 €",
    TWO + "1er : 70€\n2ème : 30€",
    "Ann 3000 (30 bb)\nBo 1000 (10 bb)\n\n1st: $70*\n2nd: $30",
    "Player\tChips\nAnn\t3000\nBo\t1000\n\n1st: $70\n2nd: $30",
    "player,chips\nAnn,3000\nBo,1000\nPayouts\n70\n30",
    "player,chips\nWinner,3000\nBo,1000\n1st,70\n2nd,30",
    TWO + "1: $70\n2: $30",
    TWO + "1st gets 70, 2nd gets 30",
    "#\tPlayer\tChips\tPrize\n1\tAnn\t3,000\t$70*\n2\tBo\t1,000\t$30\n*plus a seat",
    TWO + "1. 70\n2. 30",
    TWO + "First 70\nSecond 30",
    TWO + "Payouts:\n70 30",
    TWO + "1st $70, 2nd $30",
    TWO + "Remaining payouts: $70 / $30",
    "Payouts\n70\n30\n\n" + TWO,
    "1st place - $70 (70%)\n2nd place - $30 (30%)\n" + TWO,
    "Place,Prize\n1,70\n2,30\n\nAnn,3000\nBo,1000",
    "Ann 3000 $70\nBo 1000 $30",
    "Stack Sizes:\tPayouts:\n3000\t70\n1000\t30",
    "Giocatore\tStack\tPremio potenziale\tICM "
    "Value\nAnn\t3.000\t€70\t€60,00\nBo\t1.000\t€30\t€40,00",
]
GRID = "Place\t3-27\t28-45\n1st\t50%\t37%\n2nd\t30%\t22%\n3rd\t20%\t15%\n4th\t\t14%\n5th\t\t12%"
PRIZE_FILES = {
    "Friday payouts\nEntries: 120 | Prize Pool: $10,000\n------\n1st   $5,600\n2nd   $3,400\n"
    "3rd-4th   $500": [5600, 3400, 500, 500],
    "Tournament #1, No Limit Hold'em\nBuy-In: $20.00/$2.00\n276 players\n"
    " 1: player0 (Town), $1518.00 (27.50%)\n 2: player1 (Town), $966.00 (17.50%)\n"
    " 3: player2 (Town), still playing": [1518, 966],
    '{"folders": [], "structures": [{"prizes": {"1": 566.0, "3": 429.0, "4": 325}}]}': [
        566, 566, 429, 325,
    ],
    "1st - Ann Lee, Peru - $5,600\n2nd - Bo, Chad - $3,400": [5600, 3400],
    "1\tAnn\tPeru\t€1.250\n2\tBo\tChad\t€750": [1250, 750],
    "Place,Player,Prize,%\n1,Ann,700,70\n2,Bo,300,30\nTotal,,1000,100": [700, 300],
    "1st 70% $700\n2nd-3rd 15% $150 each": [700, 150, 150],
    "1,$700\n2,$300": [700, 300],
    "1 1500\n2 900\n3 60": [1500, 900, 60],
    "Prize pool $1,000\nPlace % Payout\n1 70%\n2 30%\n3 -": [700, 300],
    "Final table 1st $50 2nd $35": [50, 35],
    "Summary $10 + $1 Sit & Go (2281), 1r+1a\n6 Entries\n1: 89 (US), $42.90\n2: x<3y, $23.10\n"
    "3: 3ndy\n4: Al 2000\nAl finished in 4th place": [42.9, 23.1],
    "Sat to the $1M #4471, 2x chance\n1st: Ann - $700\n2nd: Bo - $300": [700, 300],
    "1. ART-89 (Peru) $700\n2. Bo (Chad) $300": [700, 300],
    "1;700\n2;300": [700, 300],
    "1,700\n2,300": [700, 300],
    "Place,1,2,3\nPrize,700,300,100": [700, 300, 100],
    "1st\t2nd\n700\t300": [700, 300],
    "1st: 50% ($500)\n2nd: 30% ($300)": [500, 300],
    "Ann $700\nBo $300": [700, 300],
    "Place Name Prize\n1 Ann Lee $700\n2 Bo $300*": [700, 300],
    "1\tAnn\tPeru\t$700\t120\n2\tBo\tChad\t$300\t100": [700, 300],
    "Die Payouts\n1. Ann mit 70.000 Dollar\n2. Bo mit 30.000 Dollar": [70_000, 30_000],
    "Ann 45k\nBo 30k\n1st $700\n2nd $300\nKitty $50": [700, 300],
    "1 500\n2 300\n3 200": [500, 300, 200],
    "12 500\n7 250": [12_500, 7250],
    "500,300,200": [500, 300, 200],
    "1,500\n900": [1500, 900],
    "Prize pool: $1,000\n1st 70%\n2nd 30%": [700, 300],
}  # fmt: skip
QUERIES = {
    "player,chips,prize\nAnn,45000,500\nBo,30000,300\nCy,12,250": 'row 4: "Cy 12" counts as',
    "Ann,45,500\nBo,30,300": 'row 1: this could be chips of "45" or of "45,500"',
    "Ann 215,300\nBo 198,000\nCy 130,00": 'row 3: "130,00" reads as 130',
    "Ann 215300\nBo 198000\nCy 130,00": 'row 3: "130,00" reads as 130',
    "Ann 1,215,300\nBo 198.000": 'row 2: "198.000" could be 198 or 198000',
    TWO + "1st 1,250\n2nd 1,100\n3rd 1,00": 'row 5: "1,00" reads as 1',
    "Ann 4500\nDave 2 300\nCy 1200": 'row 2: "Dave 2 300" could be 2 300 chips or 300',
    "Ann 450 000\nDave 2 300 000\nCy 120 000": "row 2: ",
    "Ann 45k\nBo 30k\nDoor prizes won 6": "row 3: ",
    "Ann 45k\nBo 30k\nCy 12": "row 3: ",
    "Ann 45k, was 30k\nBo 30k": "row 1: ",
    "Ann 45,000 (from 30,000)\nBo 30k": "row 1: ",
    "Bob 1985 45000\nAnn 30000": 'row 1: the chips could be "1985" or "45000"',
    "Ann\t29\t45000\nBo\t41\t30000": "row 1: ",
    "Ann 30bb\nBo 45000": "row 1: ",
    TWO + "Our usual payout is $70 for 1st and $30 for 2nd": "has no prize that is clear",
    TWO + "Prizes: 1 000 600": "could be one prize or several",
    TWO + "\n700\n300": "row 4: ",
    "player,chips,prize\nAnn,9000,\nBo,8575,\nTotal,17,575": 'row 4: the total says "17"',
    "Ann 45 70\nBo 30 30": 'the chips could be "45" or "70"',
    "A 50%\nB 30%": "add up to 80%",
    "Player\tChips\nAnn\t45000\nBo 30000\nCy\t9000": "row 3: ",
    "Seat 1: Ann (1,500 in chips)\nSeat 2: Bo (1,400 in chip\nSeat 3: Cy (9 in chips)": "row 2: ",
}


@pytest.mark.parametrize("text", STACKS)
def test_stacks(read, text):
    figures = read(text)
    assert (stacks_of(figures), figures.prizes, figures.doubts) == (STACKS[text], [], [])


@pytest.mark.parametrize("text", DEALS)
def test_stacks_and_prizes(read, text):
    figures = read(text)
    assert (stacks_of(figures), figures.prizes, figures.doubts) == ([3000, 1000], [70, 30], [])


@pytest.mark.parametrize("text", PRIZE_FILES)
def test_a_file_of_prizes(read, text):
    figures = read(text, players=False)
    assert (figures.prizes, figures.doubts) == (PRIZE_FILES[text], [])


@pytest.mark.parametrize("text", QUERIES)
def test_what_is_doubtful_is_refused_or_warned_of(read, text):
    try:
        said = " ".join(read(text).doubts)
    except XlchopError as error:
        said = str(error)
    assert QUERIES[text] in said


@pytest.mark.parametrize(
    "grid",
    [
        GRID,
        GRID.replace("\t", ",").replace("%", ""),
        GRID.replace("\t", "  "),
        "Our payouts\nPlayers;1st;2nd;3rd;4th;5th\nup to 27;50%;30%;20%;;\n28+;37%;22%;15%;14%;12%",
    ],
)
def test_a_grid_is_chosen_by_the_entries(xlchop, grid):
    Path("grid.txt").write_text(grid)
    command = ["deal", "--stacks", *[1] * 5, "--prizes-from", "grid.txt", "--pool", 1000, "--json"]
    for entries, prizes in ((27, [500, 300, 200]), (40, [370, 220, 150, 140, 120])):
        wanted = Wanted(players=False, pool=1000, entries=entries)
        assert read_figures(Path("grid.txt"), wanted).prizes == prizes
    assert xlchop(*command, "--entries", 9).json["prize_total"] == 1000
    assert "choose with --entries" in xlchop(*command).refusal


@pytest.mark.parametrize(
    "text",
    [
        "Seat 1: Ann (3000 in chips, $12.50 bounty)\nSeat 2: Bo (1000 in chips, $5 bounty) out",
        "Seat 1: Ann (3000, 12.50€ bounty)\nSeat 2: Bo (1000, 5€ bounty)",
        "player,chips,bounty\nAnn,3000,12.5\nBo,1000,5",
        "Ann 3000 ($12.50 bounty)\nBo 1000, bounty $5",
    ],
)
def test_bounties(read, text):
    assert [(x.stack, x.bounty) for x in read(text).players] == [(3000, 12.5), (1000, 5)]


def test_a_long_line_is_refused(read):
    with pytest.raises(XlchopError, match="row 2: the line is longer than the limit"):
        read("Ann 5\n" + "Bo 1 " * 1_600_000)


def test_one_skipped_line_is_singular(read):
    (note,) = read("Hand #1\nSeat 1: Ann (30 in chips)\nSeat 2: Bo (10 in chips)").notes
    assert note.endswith("skipped 1 line besides the seats")
