"""A header, with rows that have its number of cells, is believed."""

import csv
import io
import random

import pytest

from tests.support.pastes import NAMES, stacks_of
from xlchop.engine.errors import XlchopError

AWKWARD = [
    "Soma", "Suma", "Pot", "Level", "Table", "Winner", "Second",
    "Player", "Chips", "1500", "Week 12", "Main Event 2026", 'Al "Ace" Ray', "a;b|c",
    "Bo 45k", "=1+1", "-", "12 March 2026", "Seat 1: Ann", "$5",
]  # fmt: skip
# Last in a table with no prizes, these are a footer. Anywhere else they too are believed.
FOOTER_WORDS = ["Total", "Entries", "Prize pool", "Starting stack", "1st", "Platz 2", "Rake"]
AMOUNTS = [
    lambda rng: rng.randint(1, 999),
    lambda rng: rng.randint(1, 10 ** rng.randint(2, 12)),
    lambda rng: rng.randint(1, 10**7) / 100,
]


def test_any_table_that_a_program_writes_reads_back_the_same(read):
    for seed in range(300):
        rng = random.Random(seed)
        last, *names = rng.sample(NAMES + AWKWARD, rng.randint(2, 8))
        names = [*rng.sample(FOOTER_WORDS, rng.randint(0, 1)), *names, last]
        if last in ("Pot", "Level", "Table", "Chips") or not set(names[1:]) & set(NAMES[:10]):
            names.append("Lee")
        stacks = [rng.choice(AMOUNTS)(rng) for _ in names]
        prizes = sorted((rng.choice(AMOUNTS)(rng) for _ in names), reverse=True)
        prizes = prizes[: rng.randint(0, len(names))]
        columns = {"player": names, "chips": stacks, "prize": prizes + [""] * len(names)}
        order = rng.sample(list(columns), 3)
        text = io.StringIO()
        quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        writer = csv.writer(text, delimiter=rng.choice(",,;\t|"), quoting=quoting)
        writer.writerows([order, *zip(*(columns[key] for key in order), strict=False)])

        figures = read(text.getvalue())
        assert [x[:2] for x in figures.players] == list(zip(names, stacks, strict=True)), seed
        assert figures.prizes == prizes, seed


@pytest.mark.parametrize(
    ("rows", "players"),
    [
        ("Ann,52000,900\nBo,41000,500\nDi,700,300", ["Ann", "Bo", "Di"]),
        ("Soma,52000,900\nBo,41000,500\nKitty,33000,400", ["Soma", "Bo", "Kitty"]),
        ("Ann,500,90\nBo,400,50\nSuma,900,40", ["Ann", "Bo", "Suma"]),
        ("Ann,500,90\nBo,400,50\nSuma,900,140", ["Ann", "Bo"]),
        ("Ann,500,90\nSoma,400,50\nTotal,900,140", ["Ann", "Soma"]),
        ("Total,900,\nAnn,500,90\nBo,400,50", ["Ann", "Bo"]),
        ("Ann,5,9\nBo,4,\nSubtotal,9,\nCy,3,\nDi,4,\nSubtotal,7,", ["Ann", "Bo", "Cy", "Di"]),
        ("Ann,5000,90\nBo,4500,50\nTotal: 9,500", ["Ann", "Bo"]),
    ],
)
def test_a_row_is_a_total_when_its_figures_add_up_to_one(read, rows, players):
    figures = read(f"player,chips,prize\n{rows}")
    assert ([player.name for player in figures.players], figures.doubts) == (players, [])


@pytest.mark.parametrize(
    "text",
    [
        "player,chips,prize\nDi,0,\nAnn,500,70\nBo,300,30",
        "player,chips,prize\nDi,0,70\nAnn,500,30\nBo,300,",
        "Ann 500\nDi 0\nBo 300\nPrizes: 70, 30",
    ],
)
def test_a_player_with_no_chips_left_is_out(read, text):
    figures = read(text)
    assert ([x[:2] for x in figures.players], figures.prizes) == (
        [("Ann", 500), ("Bo", 300)],
        [70, 30],
    )
    assert not figures.doubts
    assert figures.notes[0].endswith('skipped "Di" (out, with 0 chips)')


def test_an_error_still_names_its_row_when_a_player_is_out(xlchop, tmp_path):
    (tmp_path / "in.csv").write_text("player,chips\nDi,0\nAnn,500\nBo,-300")
    assert "row 4: -300 is negative" in xlchop("deal", tmp_path / "in.csv", "--prizes", 9).refusal


def test_a_heading_may_hold_a_number(read):
    figures = read("Player\tChips after level 12\tPrize (top 2)\nAnn\t500\t70\nBo\t300\t30")
    assert ([x.stack for x in figures.players], figures.prizes) == ([500, 300], [70, 30])


def test_a_last_row_called_total_is_a_player_if_it_adds_up_nothing_and_has_the_next_prize(read):
    figures = read("player,chips,prize\nAnn,500,50\nBo,300,30\nTotal,1400,20")
    assert ([x.stack for x in figures.players], figures.prizes) == ([500, 300, 1400], [50, 30, 20])
    assert 'is "Total" a player? It was counted' in figures.doubts[0]


@pytest.mark.parametrize("more", ["", ",bounty"])
def test_a_long_table_keeps_its_prizes_and_refuses_a_gap_in_them(read, more):
    rows = [f"Al {n},{n}00,{1000 - n if n <= 300 else ''}{more and ',5'}" for n in range(1, 401)]
    figures = read("\n".join([f"player,chips,prize{more}", *rows]))
    assert (stacks_of(figures), figures.prizes) == (
        [*range(100, 40_001, 100)],
        [*range(999, 699, -1)],
    )
    rows[249] = rows[249].replace(",750", ",")
    with pytest.raises(XlchopError, match="row 251: place 250 is blank"):
        read("\n".join([f"player,chips,prize{more}", *rows]))
