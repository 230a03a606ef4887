"""What is no player is left out with a note. What may be one is refused, until it is retyped."""

import pytest

from tests.support.pastes import stacks_of
from xlchop.engine.errors import XlchopError

THREE = "Ann 45,000\nBo 30,000\nCy 12,000\n"
TABLE = "player,chips,prize\nAnn,45000,500\nBo,30000,300\nCy,12000,200\n"
SEATS = "Seat 1: Ann (45,000 in chips)\nSeat 2: Bo (30,000 in chips)\n"
STACKS = [45_000, 30_000, 12_000]

# Each with its row.
NO_PLAYER = {
    THREE + "Rake 5,000": 4,
    THREE + "Fee 50": 4,
    THREE + "Kitty $200": 4,
    THREE + "Dealer tip 100": 4,
    THREE + "Di - busted": 4,
    THREE + "Total\n87,000": 5,
    "Main Event 25,000\n" + THREE: 1,
    "Freezeout 7\n" + THREE: 1,
    "Xmas 2026\n" + THREE: 1,
    "Riverside Rounders\n" + THREE: 1,
    "10th Anniversary Cup\n" + THREE: 1,
    "Seat 1: Ann 45k\nSeat 2: empty\nSeat 3: Bo 30k\nSeat 4: Cy 12k": 2,
    TABLE + "Entries,20000,": 5,
    TABLE + "Rake,15000,": 5,
    TABLE + "Fee,,50": 5,
    TABLE + "Kitty,$50,": 5,
    TABLE + "Di,out,": 5,
}
MAY_BE_A_PLAYER = {
    THREE + "Kitty 2,000": 4,
    THREE + "Pool 12k": 4,
    THREE + "Dealer 5,000": 4,
    THREE + "Club fund 5,000": 4,
    THREE + "Bar tab 4,500": 4,
    THREE + "Big blind 2000": 4,
    THREE + "SB 500\nBB 1000": 4,
    THREE + "Di $200": 4,
    THREE + "Di 12": 4,
    THREE + "\nBar Tab 4,500": 5,
    THREE + "Everyone else 10,000": 4,
    THREE + "2 players on 10,000": 4,
    THREE + "1: 100\n2: 80\n3:50": 6,
    THREE + "Di": 4,
    THREE + "Di 5th": 4,
    THREE + "Di is still counting her chips": 4,
    THREE + "Di has about forty thousand": 4,
    THREE + "Second 9,000": 4,
    "Di\n" + THREE: 1,
    "Di: ?\n" + THREE: 1,
    "Gain 2,700\n" + THREE: 1,
    "Game 118\n" + THREE: 1,
    "The Crown 2026\n" + THREE: 1,
    "Red Lion 5000\n" + THREE: 1,
    "Red Lion 5,000\n\n" + THREE: 1,
    "Red Lion 5,000\nAnn: 3,000\nBo: 1,000": 1,
    "Ann 5,500\nLevel 2,700\nBo 3,000": 2,
    "Ann 5,500\nRake 2,700\nBo 3,000": 2,
    "1. Ann 45k\n2. Bo 30k\nCy 12k": 3,
    "Ann\n42,000\nBo\n31,000\nDi": 5,
    "Seat 1: Ann 45k\nSeat 2: Di\nSeat 3: Bo 30k": 2,
    SEATS + "Cy 12,000": 3,
    TABLE + "Di,,": 5,
    TABLE + "Di,,100": 5,
    TABLE + "Kitty,200,": 5,
    TABLE + "Di 20000": 5,
    "Di,20000\n" + TABLE: 1,
}
TWO_LISTS = {
    TABLE + TABLE: 5,
    TABLE + "\nName,Stack\nDi,7000": 6,
    TABLE + "Week 2,,\nDi,7000,": 5,
    THREE + "Week 2\nDi 5,000\nEd 6,000": 4,
    THREE + THREE: 4,
    "1. Ann 45k\n2. Bo 30k\n1. Cy 5k\n2. Di 3k": 3,
    "Name Chips\n" + THREE + "Name Chips\nDi 5,000": 5,
}


@pytest.mark.parametrize("text", NO_PLAYER)
def test_what_is_known_not_to_be_a_player_is_noted(read, text):
    figures = read(text)
    assert (stacks_of(figures), figures.doubts) == (STACKS, [])
    assert any(f"row {NO_PLAYER[text]}: skipped" in note for note in figures.notes)


@pytest.mark.parametrize(("text", "row"), (MAY_BE_A_PLAYER | TWO_LISTS).items())
def test_what_may_be_a_player_is_refused(read, text, row):
    with pytest.raises(XlchopError, match=f", row {row}: "):
        read(text)


@pytest.mark.parametrize("name", ["Kitty", "Pool", "Rake", "Big blind", "Second", "Bar tab"])
def test_a_seat_makes_a_player_as_the_refusal_says(read, name):
    figures = read(f"{THREE}Seat 1: {name} 12")
    assert (figures.players[-1][:2], figures.doubts) == ((name, 12), [])


def test_the_players_of_two_tables_are_one_list(read):
    figures = read("Table 1\n1. Ann 45k\n2. Bo 30k\nTable 2\n1. Cy 12k")
    assert (stacks_of(figures), figures.doubts) == (STACKS, [])


def test_a_prize_may_stand_beneath_the_last_player(read):
    assert read(TABLE + ",,100").prizes == [500, 300, 200, 100]


@pytest.mark.parametrize("prize", ["1st: $1,500", "1: $1,500", "1st P1,500", "1st,$1,500"])
def test_a_prize_that_its_comma_cuts_is_no_row_of_the_table(read, prize):
    figures = read(f"player,chips\nAnn,45000\nBo,30000\n{prize}")
    assert (stacks_of(figures), figures.prizes) == ([45_000, 30_000], [1500])


@pytest.mark.parametrize(
    "text",
    [
        THREE + "Prizes in thousands\n1st 3\n2nd 2",
        THREE + "Payouts ($000)\n1st 3\n2nd 2",
        THREE + "1st: 3 (thousand)",
        TABLE.replace("prize", "prize (k)"),
    ],
)
def test_a_multiplier_apart_from_its_amounts_is_refused(read, text):
    with pytest.raises(XlchopError, match="take the multiplier out"):
        read(text)


def test_dave_2_is_an_amount_among_spaced_stacks(read):
    figures = read("Ann 1 250 000\nDave 2 174 000\nBo 980 000")
    assert (figures.players[1][:2], figures.doubts) == (("Dave", 2_174_000), [])


@pytest.mark.parametrize(
    "other", ["Dave 980 000", "dave: 980 000", "Dave B 980 000", "Dave1 9 000"]
)
def test_unless_there_is_a_second_dave(read, other):
    with pytest.raises(XlchopError, match=r"row 2: .* could be 2 174 000 chips or 174 000"):
        read(f"Ann 1 250 000\nDave 2 174 000\n{other}")
    assert read(f"Ann 1 250 000\nDave 2: 174 000\n{other}").players[1][:2] == ("Dave 2", 174_000)


@pytest.mark.parametrize("command", [["deal"], ["allin", "--hero", "Ann", "--opponent", "Bo"]])
def test_a_player_typed_beneath_the_seats_of_a_hand(xlchop, tmp_path, command):
    (tmp_path / "in.txt").write_text(f"{SEATS}Cy 12,000\nAnn: posts small blind 50")
    outcome = xlchop(command[0], "in.txt", *command[1:], "--prizes", 70, 30)
    assert 'row 3: "Cy 12,000" stands among the seats' in outcome.refusal


@pytest.mark.parametrize(("top", "line"), [("player,chips", "Al {0},{0}000"), ("", "Al {0}: {0}k")])
def test_a_long_list_is_held_to_the_same_rules(read, top, line):
    text = "\n".join([top, *map(line.format, range(1, 501))])
    figures = read(f"{text}\nTotal,125250000\nEntries,900\n1st: $1,500")
    assert (stacks_of(figures), figures.prizes) == ([*range(1000, 500_001, 1000)], [1500])
    assert not figures.doubts
    for footer in ("Kitty,200", "Di"):
        with pytest.raises(XlchopError, match="row 502: "):
            read(f"{text}\n{footer}")
